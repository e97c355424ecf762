//! The `guohezu` command.

#[macro_use]
mod lang;

mod args;
mod boards;
mod check;
mod count;
mod data;
mod diagnose;
mod explain;
mod paths;
mod progress;
mod screen;
mod stop;
mod values;
mod why;

use std::io::{self, Write};
use std::process::ExitCode;

use args::Command;
use stop::Stop;

fn run() -> Result<ExitCode, Stop> {
    let cli = args::parse()?;
    match &cli.command {
        None => count::run(&cli.count),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Paths(args)) => paths::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Why(args)) => why::run(args),
        Some(Command::Tests(args)) => data::run(args),
        Some(Command::Completions { shell }) => {
            // Into memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut args::command(), "guohezu", &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn main() -> ExitCode {
    run().unwrap_or_else(Stop::report)
}
