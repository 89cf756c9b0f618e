use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::input::Input;
use super::{Failure, print};
use crate::export::FileType;
use crate::life::{Budget, LifeError, World};

#[derive(Args)]
#[command(after_help = "Examples:
  lifeboard run gun.rle --generations 1000000000
  lifeboard run acorn.cells --generations 5206 --output ash.mc
  lifeboard run glider.rle --rule B3/S23:T8,8 --output glider.gif
  echo 'bo$2bo$3o!' | lifeboard run - --generations 4 --output -")]
pub struct Run {
    #[command(flatten)]
    input: Input,

    /// How many generations to advance from the file's own
    #[arg(long, short, value_name = "N", default_value_t = 0)]
    generations: u64,

    /// Write the result as .rle, .cells, .mc, .svg, .png or .gif; - prints RLE
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Describe the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    rule: String,
    generation: String,
    population: String,
    width: u64,
    height: u64,
}

impl Run {
    pub fn execute(self) -> Result<(), Failure> {
        let output = self
            .output
            .as_deref()
            .map(|path| file_type(path).map(|file_type| (path, file_type)))
            .transpose()?;
        let budget = self.input.budget();
        let mut pattern = self.input.read(&budget)?;
        if io::stderr().is_terminal() {
            advance_showing_progress(&mut pattern.world, self.generations, &budget)?;
        } else {
            pattern.world.advance(self.generations, &budget)?;
        }
        if let Some((path, file_type)) = output {
            let file = file_type.write(&pattern.world, &pattern.about, &budget)?;
            if path.as_os_str() == "-" {
                return print(&file);
            }
            replace(path, &file).map_err(|error| format!("{}: {error}", path.display()))?;
            if let Some(loss) = file_type.loss(&pattern.world) {
                eprintln!("lifeboard: {loss}");
            }
        }
        print(self.describe(&pattern.world)?.as_bytes())
    }

    fn describe(&self, world: &World) -> serde_json::Result<String> {
        let (width, height) = world.bounds().map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
        let (rule, generation, population) =
            (world.rule().to_string(), world.generation().to_string(), world.population().to_string());
        Ok(if self.json {
            serde_json::to_string(&Summary { rule, generation, population, width, height })? + "\n"
        } else {
            format!("{rule}, generation {generation}: population {population} in {width}x{height}\n")
        })
    }
}

fn file_type(path: &Path) -> Result<FileType, String> {
    let extension =
        if path.as_os_str() == "-" { Some("rle") } else { path.extension().and_then(|name| name.to_str()) };
    extension.and_then(FileType::from_extension).ok_or_else(|| {
        format!(
            "{}: the output must end in one of .{}",
            path.display(),
            FileType::ALL.map(FileType::extension).join(", .")
        )
    })
}

/// A quick run is made in one go. A slow one starts again in strides, which grow while they are quick.
fn advance_showing_progress(world: &mut World, generations: u64, budget: &Budget) -> Result<(), Failure> {
    const QUICK: Duration = Duration::from_millis(500);
    let start = world.clone();
    // Only a board can tell that a jump is hopeless, and only when it is asked for the whole jump.
    let patience = if world.rule().board.is_some() && generations > 1 << 32 { Duration::MAX } else { QUICK };
    match world.advance(generations, &budget.within(patience)) {
        Err(LifeError::OutOfTime { .. }) => world.return_to(&start),
        outcome => return Ok(outcome?),
    }
    let style = ProgressStyle::with_template("{wide_bar} generation {human_pos} of {human_len}, {elapsed}")?;
    let bar = ProgressBar::new(generations).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(QUICK);
    let mut stride: u64 = 1;
    while bar.position() < generations {
        let (started, step) = (Instant::now(), stride.min(generations - bar.position()));
        world.advance(step, budget)?;
        bar.inc(step);
        // HashLife is slowed by short strides, so they are never allowed to fall far behind.
        if started.elapsed() < QUICK || stride < bar.position() / 8 {
            stride = stride.saturating_mul(2);
        }
    }
    Ok(())
}

/// Writes beside the file and then renames, so that the old one stays until the new one is whole.
fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
