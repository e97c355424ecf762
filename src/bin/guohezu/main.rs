//! The `guohezu` command.

#[macro_use]
mod lang;

mod args;
mod boards;
mod count;
mod progress;
mod stop;
mod values;

use std::process::ExitCode;

use stop::Stop;

fn run() -> Result<ExitCode, Stop> {
    let cli = args::parse()?;
    count::run(&cli.count)
}

fn main() -> ExitCode {
    run().unwrap_or_else(Stop::report)
}
