//! The `guohezu` command. Each folder imports only from those after it:
//! `commands`, `report`, `draw`, `run`, `diagnose`, `judge`, `terminal`.

#[macro_use]
mod terminal;

mod check;
mod commands;
mod data;
mod diagnose;
mod draw;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().unwrap_or_else(terminal::stop::Stop::report)
}
