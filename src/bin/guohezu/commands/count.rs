//! `guohezu`: print the count.

use std::io::{self, Write};
use std::process::ExitCode;

use guohezu::Error;

use super::boards;
use crate::terminal::stop::Stop;
use crate::terminal::{progress, values};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "count")]
pub struct Args {
    #[command(flatten)]
    pub board: boards::Args,

    #[arg(long = "mod", value_name = "M", value_parser = values::modulus)]
    #[arg(allow_negative_numbers = true, help = tr!(
        "Count modulo M, from 1 to 2^63-1, such as 100003 or 1e9+7",
        "对 M 取模，M 从 1 到 2^63-1，例如 100003 或 1e9+7"
    ))]
    pub modulus: Option<u64>,
}

impl Args {
    /// The command that counts with these arguments.
    pub fn command_line(&self) -> String {
        let words = ["guohezu".into()].into_iter().chain(self.board.words());
        let words: Vec<String> = words
            .chain(self.modulus.map(|m| format!("--mod {m}")))
            .collect();
        words.join(" ")
    }
}

pub fn run(args: &Args) -> Result<ExitCode, Stop> {
    let label = tr!("Counting", "正在计算");
    for board in args.board.all()? {
        let board = board?;
        let digits = progress::track(&label, |report| {
            // The bar stays short of its end while the digits are worked out.
            let share = if args.modulus.is_some() { 1.0 } else { 0.8 };
            let count = board.count_with_progress(args.modulus, |done| report(done * share));
            count.map(|count| count.to_string())
        });
        let digits = digits.map_err(|error| refusal(error, args.modulus))?;
        writeln!(io::stdout(), "{digits}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn refusal(error: Error, modulus: Option<u64>) -> Stop {
    let stop = Stop::from(error);
    match modulus {
        None => stop.advise(&tr!(
            "for the remainder alone, add --mod 1e9+7",
            "如果只需要余数，可以加上 --mod 1e9+7"
        )),
        Some(_) => stop,
    }
}
