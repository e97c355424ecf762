//! `guohezu completions`: a shell's completion script.

use std::io::{self, Write};
use std::process::ExitCode;

use clap_complete::Shell;

use super::parse;
use crate::terminal::lang;
use crate::terminal::stop::Stop;

pub fn run(shell: Shell, command: fn() -> clap::Command) -> Result<ExitCode, Stop> {
    // Into memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    let complete = || parse::complete(command());
    // PowerShell 5 decodes a pipe in the system's code page, so its script must be ASCII.
    let mut command = if shell == Shell::PowerShell {
        lang::in_english(complete)
    } else {
        complete()
    };
    clap_complete::generate(shell, &mut command, "guohezu", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
