//! Which frames an animation shows. A pattern that repeats gets exactly one period, so that the
//! picture loops without a jump.

use super::Layout;
use crate::life::{Budget, Fate, Frame, LifeError, Motion, Rect, Viewport, World};

const SIDE: u32 = 512;
const MOST_FRAMES: u64 = 256;
/// For a pattern that is not known to repeat.
const USUAL_FRAMES: u64 = 100;
/// How much of a gun's streams is shown, and the generations that they take to get so far at worst.
const STREAM_CELLS: i64 = 10;
const STREAM_GENERATIONS: u64 = 1024;

pub struct Animation {
    pub(super) layout: Layout,
    /// Each with the pixel at which its picture starts. Behind a ship, the grid scrolls smoothly.
    pub(super) frames: Vec<(Frame, (u32, u32))>,
    /// The pixels on each side that are only there to scroll into view.
    pub(super) margin: u32,
    pub(super) hundredths_a_frame: u16,
}

impl Animation {
    pub fn of(start: &World, budget: &Budget) -> Result<Self, LifeError> {
        let (mut world, mut area) = (start.clone(), None);
        let motion = match Fate::at_a_glance(start, budget)? {
            Fate::Repeats(motion) => motion,
            Fate::Gun { period } => {
                area = Some(start.extent().grown(STREAM_CELLS));
                let stream = start.extent().width().max(start.extent().height()) * 8 + STREAM_GENERATIONS;
                world.advance(stream.next_multiple_of(period), budget)?;
                Motion { period, ..Motion::STILL }
            }
            _ => Motion { period: USUAL_FRAMES, ..Motion::STILL },
        };
        let area = area.map_or_else(|| swept_area(&world, motion, budget), Ok)?;
        let view = Viewport::fitting(area.grown(motion.moves().into()), SIDE);
        let (layout, mut frames) = (Layout::new(view, start.rule().is_hexagonal()), Vec::new());
        let margin = if motion.moves() && view.scale == 0 { layout.block_pixels() } else { 0 };
        follow(&world, motion, budget, |world, [dx, dy]| {
            let frame = world.frame(Viewport { x: view.x + dx as i64, y: view.y + dy as i64, ..view });
            let skew = if layout.hexagonal { dy.fract() / 2.0 } else { 0.0 };
            let pixel = |blocks: f64| (f64::from(margin) * (1.0 + blocks.clamp(-1.0, 1.0))) as u32;
            frames.push((frame, (pixel(dx.fract() - skew), pixel(dy.fract()))));
        })?;
        Ok(Self { layout, frames, margin, hundredths_a_frame: 15 })
    }

    /// Slow enough to follow each cell.
    pub fn slowed(self) -> Self {
        Self { hundredths_a_frame: 50, ..self }
    }
}

/// Everything that a camera moving with the pattern sees during one period.
fn swept_area(start: &World, motion: Motion, budget: &Budget) -> Result<Rect, LifeError> {
    if let Some(board) = start.rule().board {
        return Ok(board.area());
    }
    let mut area = start.extent();
    follow(start, motion, budget, |world, [dx, dy]| {
        area = world.bounds().map_or(area, |bounds| area.union(bounds.moved((-dx as i64, -dy as i64))));
    })?;
    Ok(area.grown(1))
}

/// Visits evenly spaced generations of one period, each with how far the pattern has moved by then.
fn follow(
    start: &World,
    motion: Motion,
    budget: &Budget,
    mut visit: impl FnMut(&World, [f64; 2]),
) -> Result<(), LifeError> {
    let (mut world, mut elapsed) = (start.clone(), 0);
    let frames = motion.period.min(MOST_FRAMES);
    for frame in 0..frames {
        let due = frame * motion.period / frames;
        world.advance(due - elapsed, budget)?;
        budget.check_time()?;
        elapsed = due;
        visit(&world, [motion.dx, motion.dy].map(|distance| distance as f64 * frame as f64 / frames as f64));
    }
    Ok(())
}
