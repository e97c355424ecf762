//! `guohezu why`: the mistakes that would print a given number.

use std::collections::BTreeSet;
use std::process::ExitCode;

use crate::diagnose::{Case, candidates};
use crate::terminal::screen::{field, paragraph, show};
use crate::terminal::stop::Stop;
use crate::terminal::values;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "N M X Y", required = true, allow_negative_numbers = true)]
    #[arg(help = tr!("The program's input", "程序的输入"))]
    numbers: Vec<String>,

    #[arg(long, value_name = "NUMBER", value_parser = values::integer, allow_negative_numbers = true)]
    #[arg(help = tr!("What it printed", "程序输出的数"))]
    got: i128,
}

pub fn run(Args { numbers, got }: &Args) -> Result<ExitCode, Stop> {
    let case = Case::new(&values::numbers(&numbers.join(" "))?).ok_or_else(|| {
        let max = Case::MAX;
        tr!(
            "expected N M X Y, each from 0 to {max}",
            "应为 N M X Y，每个数在 0 到 {max} 之间"
        )
    })?;
    let expected = case.expected();
    let sets = i64::try_from(*got)
        .map(|got| candidates(case, got))
        .unwrap_or_default();
    if *got == i128::from(expected) {
        show(&tr!("{got} is right.", "{got} 是正确答案。"))?;
    } else if sets.is_empty() {
        show(&paragraph(
            "",
            &tr!(
                "The count is {expected}, and no known mistake prints {got}. `guohezu check` can find a smaller failing input.",
                "正确答案是 {expected}，已知的错误都不会输出 {got}。可以用 `guohezu check` 找一组更小的反例。"
            ),
        ))?;
    } else {
        show(&tr!(
            "The count is {expected}. {got} would come from:",
            "正确答案是 {expected}。输出 {got} 可能是因为："
        ))?;
        for set in &sets {
            show(&format!(
                "  {}",
                set.iter().map(|m| m.id()).collect::<Vec<_>>().join(" + ")
            ))?;
        }
        for mistake in BTreeSet::from_iter(sets.into_iter().flatten()) {
            let (id, cause) = (mistake.id(), mistake.cause());
            show(&format!(
                "\n{}",
                field(
                    &tr!("Mistake", "错误"),
                    &tr!("{id}: {cause}", "{id}：{cause}")
                )
            ))?;
            show(&field(&tr!("Fix", "改法"), &mistake.fix()))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
