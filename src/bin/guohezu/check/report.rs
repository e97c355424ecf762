//! The report on one program, made to fit a screen.

use anstyle::AnsiColor;

use super::examine::Findings;
use super::outcome::Outcome;
use crate::diagnose::{Diagnosis, Fault, Judge, Mistake, Observation};
use crate::draw::{Scene, text};
use crate::terminal::screen::{field, paint, paragraph};
use crate::terminal::stop::{Stop, printable};

const BOARD_ROWS: usize = 7;
const COMPILER_LINES: usize = 16;

pub fn painted_verdict(outcome: &Outcome) -> String {
    let colour = if outcome.status() == 0 {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    };
    paint(colour.on_default().bold(), &outcome.verdict().1)
}

pub fn report(name: &str, outcome: &Outcome, judge: Judge) -> Result<String, Stop> {
    let (name, verdict, judge) = (printable(name), painted_verdict(outcome), judge.name());
    let findings = match outcome {
        Outcome::Ran(findings) => findings,
        Outcome::Unchecked(why) => return Err(why.clone().into()),
        Outcome::CompileError(text) => {
            let lines = text
                .lines()
                .take(COMPILER_LINES)
                .map(|line| printable(line.replace('\t', " ")));
            let lines = lines.map(|line| line.chars().take(200).collect::<String>() + "\n");
            return Ok(format!(
                "{name}: {verdict}\n\n{}",
                lines.collect::<String>().trim_end()
            ));
        }
    };
    let Findings { cases, failed, .. } = **findings;
    let mut lines = Vec::new();
    match &findings.counterexample {
        None => lines.push(tr!(
            "{name}: {verdict} on all {cases} inputs tried (--judge {judge})",
            "{name}：{verdict}，测试的 {cases} 组输入全部正确（--judge {judge}）"
        )),
        Some(run) => {
            lines.push(tr!(
                "{name}: {verdict}; {failed} of {cases} inputs tried fail (--judge {judge})\n",
                "{name}：{verdict}，测试的 {cases} 组输入中有 {failed} 组未通过（--judge {judge}）\n"
            ));
            lines.extend(counterexample(run)?);
            lines.extend(advice(findings, run));
        }
    }
    if let Some((run, mistakes)) = &findings.outside {
        let input = run.case;
        let causes: String = mistakes
            .iter()
            .map(|m| format!(" {} ({})", m.cause(), m.id()))
            .collect();
        lines.push(field(
            &tr!("Note", "提示"),
            &tr!(
                "It fails on {input}, which this judge never gives; --judge any would count that.{causes}",
                "输入 {input} 时会出错，不过这个评测不会给出这种输入；--judge any 则会判错。{causes}"
            ),
        ));
    }
    Ok(lines.join("\n"))
}

fn counterexample(run: &Observation) -> Result<Vec<String>, Stop> {
    let input = run.case.to_string();
    let mut printed: String = printable(&run.got).chars().take(60).collect();
    if printed.len() < printable(&run.got).len() {
        printed += "...";
    }
    if run.got.is_empty() {
        printed = tr!("(nothing)", "（没有输出）");
    } else if run.got.parse::<i64>().is_err() {
        printed = format!("\"{printed}\"");
    }
    let mut lines = vec![
        field(&tr!("Input", "输入"), &input),
        field(&tr!("Printed", "你的输出"), &printed),
        field(
            &tr!("Expected", "正确答案"),
            &run.case.expected().to_string(),
        ),
    ];
    let crash = run.detail.lines().enumerate();
    lines.extend(crash.map(|(i, line)| {
        field(
            &tr!("Crash", "出错信息").repeat(usize::from(i == 0)),
            &printable(line),
        )
    }));

    let scene = Scene::new(run.case.board())?;
    let (table, is_whole) = text::corner(&scene, BOARD_ROWS);
    let key = match is_whole {
        true => text::legend(&scene),
        false => paragraph(
            "   ",
            &tr!(
                "The corner of the table. All of it: guohezu explain {input}",
                "这里只画了右下角，完整的表：guohezu explain {input}"
            ),
        ),
    };
    lines.push(format!("\n{table}{key}\n"));
    Ok(lines)
}

fn advice(findings: &Findings, run: &Observation) -> Vec<String> {
    let (mistake_label, fix_label) = (tr!("Mistake", "错误"), tr!("Fix", "改法"));
    let mut lines = Vec::new();
    match &findings.diagnosis {
        Some(diagnosis) => {
            for &mistake in &diagnosis.mistakes {
                let (id, cause, detail) = (
                    mistake.id(),
                    mistake.cause(),
                    particulars(mistake, diagnosis),
                );
                lines.push(field(
                    &mistake_label,
                    &tr!("{id}: {cause}{detail}", "{id}：{cause}{detail}"),
                ));
                lines.push(field(&fix_label, &mistake.fix()));
            }
        }
        None => {
            let unknown = tr!(
                "Unknown: no known mistakes explain every output.",
                "原因不明：已知的错误都解释不了全部输出。"
            );
            lines.extend([
                field(&mistake_label, &unknown),
                field(&tr!("Next", "下一步"), &next_step(run)),
            ]);
        }
    }
    if findings.has_wrong_form {
        lines.push(field(
            &tr!("Form", "格式"),
            &tr!(
                "A right number is printed in a form that the judge rejects. Print the digits alone: \
                 no prompt, leading space or zero, decimal point or pause.",
                "数值正确，但输出格式不对。只输出答案本身：不要提示语、前导空格或 0、小数点，也不要暂停。"
            ),
        ));
    }
    lines
}

fn particulars(mistake: Mistake, diagnosis: &Diagnosis) -> String {
    match (mistake, diagnosis.jump, diagnosis.bound) {
        (Mistake::MissingJump, Some((dx, dy)), _) => {
            tr!(
                " (x{dx:+},y{dy:+}) is not marked.",
                "(x{dx:+},y{dy:+}) 没有被标记。"
            )
        }
        (Mistake::ArrayTooSmall, _, Some(bound)) => {
            tr!(
                " Numbers up to {bound} are safe.",
                "输入的数不超过 {bound} 时没有问题。"
            )
        }
        _ => String::new(),
    }
}

fn next_step(run: &Observation) -> String {
    match run.fault {
        Some(Fault::TimeLimit) => tr!(
            "Look for a loop that never ends on this input, or one that waits for more input.",
            "检查这组输入下是否有死循环，或者程序是否在等待更多输入。"
        ),
        Some(Fault::OutputLimit) => tr!(
            "Look for printing in a loop that never ends, and remove debugging output.",
            "检查是否在死循环里输出，并删掉调试输出。"
        ),
        Some(Fault::Crash) if run.detail.contains("main.") => tr!(
            "Start from the line that the crash names; main is a copy of your file.",
            "从出错信息指出的那一行查起；其中的 main 就是你的源程序。"
        ),
        Some(Fault::Crash) => tr!(
            "Check the indexes near the edges, and that main returns 0. For C and C++, --sanitize \
             finds the line. If it reads NAME.in, add --file-io NAME.",
            "检查边界附近的下标，以及 main 是否返回 0。C/C++ 可用 --sanitize 找出是哪一行。\
             如果程序读的是 NAME.in，请加上 --file-io NAME。"
        ),
        _ if run.got.contains("e+") => tr!(
            "It prints a floating-point number. Count in 64-bit integers.",
            "输出的是浮点数，请改用 64 位整数计数。"
        ),
        _ if run.got.is_empty() => tr!(
            "Make sure that it prints the answer. If it writes NAME.out, add --file-io NAME.",
            "确认程序输出了答案。如果它写的是 NAME.out，请加上 --file-io NAME。"
        ),
        _ => tr!(
            "Print your table for this input, and find the first count that differs from the one above.",
            "用这组输入打印出你的递推表，和上面的表对照，找到第一个不同的数。"
        ),
    }
}
