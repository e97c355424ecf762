//! `guohezu completions`: a shell's completion script.

use std::io::{self, Write};
use std::process::ExitCode;

use clap_complete::Shell;

use super::parse;
use crate::terminal::stop::Stop;

pub fn run(shell: Shell, command: clap::Command) -> Result<ExitCode, Stop> {
    // Into memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut parse::complete(command), "guohezu", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
