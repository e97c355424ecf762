//! The report on test data: what it holds, what is wrong with it and what it would catch.

use std::path::Path;

use itertools::Itertools;

use super::mistake;
use crate::check::Coverage;
use crate::judge::data::{self, FILE_LIMIT_MIB, Fault, Test};
use crate::judge::{Case, Judge, LARGEST_ANSWER, Layout, Promise, as_judged};
use crate::terminal::lang;
use crate::terminal::screen::{display_width, padding, paragraph};
use crate::terminal::stop::file_error;
use crate::terminal::text::{excerpt, printable};

pub fn listing(names: &[String], cases: &[Case]) -> String {
    let line = |(name, case): (&String, &Case)| {
        let (name, first) = (printable(name), case.text.lines().take(1).join(""));
        let first = if case.judge.calls() {
            case.on_one_line(30)
        } else {
            first
        };
        format!("{name:>4}.in  {first:11}  {}", excerpt(&case.answer, 40))
    };
    names.iter().zip(cases).map(line).join("\n")
}

/// Says which mistakes would pass the tests, if any.
pub fn gaps(covers: &[Coverage]) -> String {
    let (known, passing) = (covers.len(), covers.iter().filter(|cover| cover.has_gap));
    let said = match passing
        .map(|cover| mistake::label(cover.mistake))
        .join(&tr!(", ", "、"))
    {
        none if none.is_empty() => tr!(
            "They catch all {known} known mistakes. --audit says which test catches which.",
            "已知的 {known} 种错误都能被卡掉。加上 --audit 可以看到各由哪些测试点卡掉。"
        ),
        names => tr!(
            "These mistakes could still pass them: {names}.",
            "这些错误仍有可能通过：{names}。"
        ),
    };
    format!("\n{}", paragraph("", &said))
}

/// Says which tests catch each mistake.
pub fn coverage(covers: &[Coverage], names: &[String]) -> String {
    let mut rows = vec![(tr!("Mistake", "错误"), tr!("Caught by", "能卡掉它的测试点"))];
    for cover in covers {
        let mut tests = Vec::from_iter(cover.caught_by.iter().map(|&i| printable(&names[i])));
        if tests.is_empty() {
            tests.push(tr!("none: it would pass", "无：这种错误能通过"));
        } else if cover.has_gap {
            tests.push(tr!(
                "(some forms of it would pass)",
                "（它的某些写法仍能通过）"
            ));
        }
        rows.push((mistake::label_with_id(cover.mistake), tests.join(" ")));
    }
    let widths = rows.iter().map(|(label, _)| display_width(label) + 2);
    let width = widths.fold(23, usize::max);
    let row = |(label, tests): &(String, String)| {
        "\n".to_owned() + &paragraph(&(label.clone() + &padding(label, width)), tests)
    };
    rows.iter().map(row).collect()
}

/// What to say of data for another problem, in which no one file is at fault.
pub fn other_format(folder: &Path, tests: &[Test], judge: Judge) -> Option<String> {
    let is_malformed = |test: &Test| matches!(test.case, Err(Fault::Malformed(_)));
    if tests.iter().all(|test| test.case.is_ok()) {
        return None;
    }
    let (shown, name) = (printable(folder.display()), judge.name);
    let said = tr!(
        "the data in {shown} is not in the format of --judge {name}",
        "{shown} 里的数据不是 --judge {name} 的格式"
    );
    let other = data::judge_of(folder).filter(|other| other.sample(0).text != judge.sample(0).text);
    match other {
        Some(Judge { name, .. }) => Some(tr!(
            "{said}; it fits --judge {name}",
            "{said}；它符合 --judge {name}"
        )),
        None if tests.len() > 1 && tests.iter().all(is_malformed) => Some(said),
        None => None,
    }
}

pub fn fault(path: &Path, fault: &Fault, judge: Judge) -> String {
    let name = printable(path.display());
    let start = |text: &str| excerpt(&as_judged(text), 33);
    let illegal = |why: String| tr!("{name}: illegal input: {why}", "{name}：输入不合法：{why}");
    match fault {
        Fault::Unreadable(path, error) => file_error(path, error),
        Fault::TooLong(path) => {
            let name = printable(path.display());
            tr!(
                "{name}: longer than {FILE_LIMIT_MIB} MiB",
                "{name}：超过了 {FILE_LIMIT_MIB} MiB"
            )
        }
        Fault::Malformed(error) => illegal(error.message(lang::current())),
        Fault::NotPlain(text) => {
            let text = start(text);
            illegal(tr!(
                "\"{text}\" is not one problem in this judge's plain layout (ASCII, spaces, no BOM)",
                "\"{text}\" 不符合这道题的输入格式（须为一组数据，半角、空格分隔、不带 BOM）"
            ))
        }
        Fault::Illegal(text) => {
            let (text, rules) = (start(text), rules(judge));
            illegal(tr!(
                "{text} breaks the promise: {rules}",
                "{text} 不满足：{rules}"
            ))
        }
        Fault::NoAnswer => tr!(
            "{name}: no .out or .ans file",
            "{name}：缺少 .out 或 .ans 文件"
        ),
        Fault::WrongAnswer { path, found, case } => {
            let (name, text) = (printable(path.display()), start(found));
            let (input, expected) = (case.on_one_line(33), start(&case.answer));
            tr!(
                "{name}: wrong answer: \"{text}\", but {input} gives {expected}",
                "{name}：答案错误：写的是 \"{text}\"，而 {input} 的答案是 {expected}"
            )
        }
    }
}

fn rules(judge: Judge) -> String {
    let (smallest, largest) = (judge.smallest, judge.largest);
    let sides = if judge.is_square { "N" } else { "H, W" };
    let mut rules = vec![match judge.layout {
        Layout::Horse => format!("{smallest} <= n, m <= {largest}; 0 <= x, y <= {largest}"),
        Layout::Open | Layout::Map { .. } | Layout::Matrix => {
            format!("{smallest} <= {sides} <= {largest}")
        }
        Layout::Cells { fewest, most } => {
            format!("{smallest} <= {sides} <= {largest}; {fewest} <= K <= {most}")
        }
    }];
    rules.extend(judge.promises.iter().map(|promise| match promise {
        Promise::FreeStart => tr!("the start is free", "起点可以走"),
        Promise::FreeEnd => tr!("the end is free", "终点可以走"),
        Promise::HorseInside => tr!(
            "the horse is on the board, and not on the start or the end",
            "马在棋盘上，且不在起点或终点"
        ),
        Promise::DistinctCells => tr!("the cells differ", "障碍互不相同"),
        Promise::Reachable => tr!(
            "the end is not the start, and can be reached",
            "终点不是起点，且可以到达"
        ),
        Promise::ShortPaths => format!("H + W <= {}", largest + 1),
        Promise::SmallAnswer => tr!(
            "the answer is at most {LARGEST_ANSWER}",
            "答案不超过 {LARGEST_ANSWER}"
        ),
    }));
    rules.join(&tr!("; ", "；"))
}
