//! Existing test data, read as strictly as a contestant's program and the judge will read it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::show_coverage;
use crate::diagnose::{Case, Judge, as_judged};
use crate::terminal::screen::show;
use crate::terminal::stop::{Stop, printable};

const FILE_LIMIT: u64 = 4096;

pub fn run(folder: &Path, judge: Judge) -> Result<ExitCode, Stop> {
    let listed =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.map_err(|error| Stop::file(folder, &error))?;
    // Shorter names first puts 2.in before 10.in.
    files.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    let inputs: Vec<&PathBuf> = files
        .iter()
        .filter(|path| has_extension(path, &["in"]))
        .collect();
    if inputs.is_empty() {
        let folder = printable(folder.display());
        return Err(tr!("{folder} holds no .in file", "{folder} 里没有 .in 文件").into());
    }

    let mut sound = Vec::new();
    for input in &inputs {
        let stem = input.file_stem().unwrap_or_default();
        let is_answer = |path: &&PathBuf| {
            path.file_stem() == Some(stem) && has_extension(path, &["out", "ans"])
        };
        match audit(
            input,
            &files.iter().filter(is_answer).collect::<Vec<_>>(),
            judge,
        ) {
            Ok(case) => sound.push((stem.display().to_string(), case)),
            Err(Stop::Refused(finding)) => show(&finding)?,
            Err(stop) => return Err(stop),
        }
    }
    let (good, total, name) = (sound.len(), inputs.len(), judge.name());
    show(&tr!(
        "{good} of {total} tests are legal for --judge {name} and have the right answer.",
        "共 {total} 个测试点，{good} 个符合 --judge {name} 的规定且答案正确。"
    ))?;
    let catches_all = show_coverage(&sound, judge)?;
    Ok(u8::from(good < total || !catches_all).into())
}

fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| wanted.iter().any(|w| found.eq_ignore_ascii_case(w)))
}

/// The test's input, or what is wrong with the test.
fn audit(input: &Path, answers: &[&PathBuf], judge: Judge) -> Result<Case, Stop> {
    let (text, name) = (read(input)?, printable(input.display()));
    let numbers: Result<Vec<u64>, _> = text.split_ascii_whitespace().map(str::parse).collect();
    let Some(numbers) = numbers.ok().filter(|numbers| numbers.len() == 4) else {
        let text = excerpt(&text);
        return Err(Stop::from(tr!(
            "{name}: illegal input: \"{text}\" is not four plain numbers (ASCII, spaces, no BOM)",
            "{name}：输入不合法：\"{text}\" 不是四个整数（须为半角、空格分隔、不带 BOM）"
        )));
    };
    let Some(case) = Case::new(&numbers).filter(|&case| judge.allows(case)) else {
        let (text, rules) = (excerpt(&text), judge.rules());
        return Err(tr!(
            "{name}: illegal input: {text} breaks the promise: {rules}",
            "{name}：输入不合法：{text} 不满足：{rules}"
        )
        .into());
    };
    if answers.is_empty() {
        return Err(tr!(
            "{name}: no .out or .ans file",
            "{name}：缺少 .out 或 .ans 文件"
        )
        .into());
    }
    for answer in answers {
        let (text, expected) = (read(answer)?, case.expected());
        if as_judged(&text) != expected.to_string() {
            let (name, text) = (printable(answer.display()), excerpt(&text));
            return Err(Stop::from(tr!(
                "{name}: wrong answer: \"{text}\", but {case} gives {expected}",
                "{name}：答案错误：写的是 \"{text}\"，而 {case} 的答案是 {expected}"
            )));
        }
    }
    Ok(case)
}

fn read(path: &Path) -> Result<String, Stop> {
    let mut bytes = Vec::new();
    let length =
        File::open(path).and_then(|file| file.take(FILE_LIMIT + 1).read_to_end(&mut bytes));
    if length.map_err(|error| Stop::file(path, &error))? as u64 > FILE_LIMIT {
        let name = printable(path.display());
        return Err(tr!(
            "{name}: longer than {FILE_LIMIT} bytes",
            "{name}：超过了 {FILE_LIMIT} 字节"
        )
        .into());
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn excerpt(text: &str) -> String {
    printable(as_judged(text).chars().take(30).collect::<String>())
}
