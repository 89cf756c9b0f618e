//! The commands. Bad input exits 1 with one line on standard error; wrong usage exits 2.

mod admin;
mod identify;
mod input;
mod run;
mod serve;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::Settings;

type Failure = Box<dyn std::error::Error>;

/// Conway's Game of Life: a website, and a tool for pattern files.
#[derive(Parser)]
#[command(version, after_help = "With no command, the site is served.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database and serve the site
    Serve(Settings),
    /// Advance a pattern, and describe or convert it
    Run(run::Run),
    /// Say what a pattern is or becomes
    Identify(identify::Identify),
    /// Make an account that can manage users
    CreateAdminUser(admin::CreateAdminUser),
}

pub fn main() -> ExitCode {
    let arguments = if std::env::args_os().len() == 1 {
        Arguments::parse_from(["lifeboard", "serve"])
    } else {
        Arguments::parse()
    };
    let outcome = match arguments.command {
        Command::Serve(settings) => serve::serve(settings),
        Command::Run(run) => run.execute(),
        Command::Identify(identify) => identify.execute(),
        Command::CreateAdminUser(create) => create.execute(),
    };
    outcome.map_or_else(
        |failure| {
            eprintln!("lifeboard: {failure}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Unlike `print!`, takes a reader that stops early, as `head` does, for no fault.
fn print(output: &[u8]) -> Result<(), Failure> {
    match io::stdout().write_all(output) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
