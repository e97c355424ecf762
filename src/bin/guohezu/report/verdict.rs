//! Verdicts and crashes, in words.

use std::path::PathBuf;

use anstyle::AnsiColor;
use itertools::Itertools;

use crate::check::{Absence, Checked, Choice, Misfit, Outcome, Verdict};
use crate::judge::Judge;
use crate::run::Crash;
use crate::terminal::screen::paint;
use crate::terminal::text::printable;

pub fn words(verdict: Option<Verdict>) -> String {
    match verdict {
        None => tr!("not checked", "无法检查"),
        Some(Verdict::Accepted) => tr!("accepted", "通过"),
        Some(Verdict::WrongAnswer) => tr!("wrong answer", "答案错误"),
        Some(Verdict::TimeLimit) => tr!("time limit", "运行超时"),
        Some(Verdict::RuntimeError) => tr!("runtime error", "运行错误"),
        Some(Verdict::OutputLimit) => tr!("output limit", "输出超限"),
        Some(Verdict::MemoryLimit) => tr!("memory limit", "内存超限"),
        Some(Verdict::CompileError) => tr!("compile error", "编译错误"),
        Some(Verdict::Absent) => tr!("absent", "未提交"),
        Some(Verdict::Misnamed) => tr!("misnamed", "文件名不对"),
        Some(Verdict::SeveralPrograms) => tr!("several files", "有多个程序"),
    }
}

pub fn painted(checked: &Checked) -> String {
    let colour = match checked.status() {
        0 => AnsiColor::Green,
        _ => AnsiColor::Red,
    };
    paint(colour.on_default().bold(), &words(checked.verdict()))
}

/// Why no program was run. `None` if one was, or if it did not compile.
pub fn reason(checked: &Checked) -> Option<String> {
    let absence = match &checked.outcome {
        Outcome::Examined(_) | Outcome::Rejected(_) => return None,
        Outcome::Unchecked(error) => return Some(super::error::message(error)),
        Outcome::Missing(absence) => absence,
    };
    let within =
        |path: &PathBuf| printable(path.strip_prefix(&checked.name).unwrap_or(path).display());
    let name = checked.file_name();
    let extension = name
        .rsplit_once('.')
        .map(|(_, extension)| extension.to_lowercase());
    Some(match absence {
        Absence::Absent => tr!("no program for this task", "没有这道题的程序"),
        Absence::Loose => tr!(
            "{name} is in no pupil's folder; move it into one",
            "{name} 不在任何学生的文件夹里，请把它放进去"
        ),
        Absence::NotSource => match extension.as_deref() {
            Some("txt") => tr!(
                "{name} ends in .txt; rename it to end in .cpp or the like",
                "{name} 的扩展名是 .txt，请改成 .cpp 等"
            ),
            Some("zip" | "rar" | "7z" | "gz" | "tar") => tr!(
                "{name} is an archive; unpack it first",
                "{name} 是压缩包，请先解压"
            ),
            Some("exe") => tr!(
                "{name} is an executable; hand in its source",
                "{name} 是可执行文件，请交源程序"
            ),
            _ => tr!("{name} is no source file", "{name} 不是源程序"),
        },
        Absence::Misnamed(paths) => {
            let files = paths.iter().map(within).join(", ");
            tr!(
                "no source file has the task's name; found {files}",
                "没有以题目名命名的源程序，只找到 {files}"
            )
        }
        Absence::Several(paths) => {
            let files = paths.iter().map(within).join(", ");
            tr!("keep one of {files}", "只能保留一个：{files}")
        }
    })
}

/// The line before the verdict of a program that was given no judge. P1002 needs none.
pub fn choice(choice: &Choice) -> Option<String> {
    if choice.judge.has_horse() {
        return None;
    }
    let name = choice.judge.name;
    let list = |judges: &[Judge]| judges.iter().map(|judge| judge.name).join(&tr!(", ", "、"));
    let (right, wrong) = (list(&choice.right_for), list(&choice.wrong_for));
    Some(if right.is_empty() {
        tr!(
            "This program seems to be for --judge {name}, and is checked under that.",
            "这个程序做的应该是 --judge {name}，所以按那道题来检查。"
        )
    } else if wrong.is_empty() {
        tr!(
            "This program's answers are right for {right}. It is checked under --judge {name}.",
            "这个程序的答案对 {right} 都正确。下面按 --judge {name} 检查。"
        )
    } else {
        tr!(
            "This program's answers are right for {right}, but not for {wrong}. It is checked under --judge {name}.",
            "这个程序的答案对 {right} 正确，但通不过 {wrong}。下面按 --judge {name} 检查。"
        )
    })
}

/// What to say, in place of any mistake, of a program that is not for this problem.
pub fn misfit(checked: &Checked) -> Option<String> {
    let name = printable(&checked.name);
    Some(match checked.misfit? {
        Misfit::OtherJudge(judge) => {
            tr!(
                "This program is for another problem: it passes the samples of --judge {judge}. Run: guohezu check {name} --judge {judge}",
                "这个程序做的是另一道题：它能通过 --judge {judge} 的样例。请运行：guohezu check {name} --judge {judge}"
            )
        }
        Misfit::CalledBy(judge) => tr!(
            "This is a solution for LeetCode, with the function that --judge {judge} calls. Run: guohezu check {name} --judge {judge}",
            "这是力扣（LeetCode）的写法，里面有 --judge {judge} 要调用的函数。请运行：guohezu check {name} --judge {judge}"
        ),
        Misfit::NoFunction(function) => tr!(
            "LeetCode calls {function}, which in C++, Java and Python is a method of class Solution. Keep the names that the site gives you.",
            "力扣要调用的是 {function}，在 C++、Java 和 Python 里它要写在 class Solution 中。网站给出的名字不能改。"
        ),
        Misfit::NoMain => tr!(
            "This is a class Solution, as LeetCode takes it. Of those, check takes problems 62 and 63, in C, C++, Java, Python or JavaScript. Otherwise it takes whole programs, which read the input and print the answer.",
            "这是力扣（LeetCode）格式的 class Solution。这种写法 check 只支持第 62、63 题，语言是 C、C++、Java、Python 或 JavaScript；其他题要写完整的程序：自己读入数据、输出答案。"
        ),
    })
}

pub fn crash(crash: Crash) -> String {
    match crash {
        Crash::Memory => tr!(
            "it touched memory that is not its own, as a bad index or endless recursion does",
            "访问了不属于它的内存（常见于下标越界或无限递归）"
        ),
        Crash::Stack => tr!(
            "its stack ran out, as in endless recursion",
            "栈溢出（常见于无限递归）"
        ),
        Crash::Arithmetic => tr!("it divided by 0", "做了除以 0 或对 0 取模的运算"),
        Crash::Abort => tr!(
            "a check failed, or an exception was not caught",
            "某项检查没有通过，或者抛出的异常没有被处理"
        ),
        Crash::MissingLibrary => tr!(
            "it needs a DLL that is missing; check its source file instead",
            "缺少它需要的 DLL 文件；请改为检查源程序"
        ),
        Crash::Killed => tr!(
            "the system ended it, perhaps for want of memory",
            "被系统终止了（可能是内存不够）"
        ),
        Crash::Status(code) => {
            let code = u8::try_from(code).map_or(format!("{code:#x}"), |code| code.to_string());
            tr!(
                "its exit code was {code}, and only 0 means success",
                "退出码是 {code}，只有 0 才表示正常结束"
            )
        }
    }
}
