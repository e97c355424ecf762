//! The report on one program, made to fit a screen: what happened, why, and what to change.

use super::advice::{causes, hint_fields, source_line};
use super::failure::{counterexample, picture, what_happened};
use super::{input, verdict};
use crate::check::{Checked, Examination, Outcome, Verdict};
use crate::judge::Judge;
use crate::run::CompileError;
use crate::terminal::screen::{field, paragraph};
use crate::terminal::stop::Stop;
use crate::terminal::text::{excerpt, printable};

/// `file_io` is the name of the files that the program was to use.
pub fn report(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Result<String, Stop> {
    let (name, verdict) = (printable(&checked.name), verdict::painted(checked));
    let mut lines = match &checked.outcome {
        _ if checked.misfit.is_some() && checked.verdict().is_some() => vec![
            tr!("{name}: {verdict}", "{name}：{verdict}"),
            paragraph("", &verdict::misfit(checked).unwrap_or_default()),
        ],
        Outcome::Examined(examination) => examined(checked, examination, judge, file_io)?,
        Outcome::Rejected(error) => [
            vec![tr!("{name}: {verdict}\n", "{name}：{verdict}\n")],
            rejected(checked, error),
        ]
        .concat(),
        _ => {
            let reason = verdict::reason(checked).unwrap_or_default();
            vec![tr!(
                "{name}: {verdict}; {reason}",
                "{name}：{verdict}，{reason}"
            )]
        }
    };
    lines.extend(
        checked
            .notes
            .iter()
            .map(|note| hint_fields(checked, &tr!("Note", "提示"), note)),
    );
    if file_io.is_some() && checked.examination().is_some() {
        lines.push(field(
            &tr!("Note", "提示"),
            &tr!(
                "Luogu uses no files: remove freopen before you submit there.",
                "洛谷不读写文件：提交到洛谷之前要删掉 freopen。"
            ),
        ));
    }
    Ok(lines.join("\n"))
}

fn rejected(checked: &Checked, error: &CompileError) -> Vec<String> {
    if error.message.is_empty() {
        return vec![tr!("Compiling took over a minute.", "编译超过了一分钟。")];
    }
    let mut lines = Vec::from_iter(source_line(checked, error.line));
    lines.push(field(
        &tr!("Compiler", "编译器说"),
        &excerpt(&error.first, 200),
    ));
    lines.extend(
        error
            .clue
            .as_ref()
            .map(|clue| field(&tr!("Fix", "改法"), &clue.text().to_string())),
    );
    lines
}

fn examined(
    checked: &Checked,
    examination: &Examination,
    judge: Judge,
    file_io: Option<&str>,
) -> Result<Vec<String>, Stop> {
    let (name, verdict, rules) = (
        printable(&checked.name),
        verdict::painted(checked),
        judge.name,
    );
    let Examination {
        cases,
        failed,
        diagnosis,
        ..
    } = examination;
    let mut lines = Vec::new();
    if let Some(run) = &examination.counterexample {
        lines.push(tr!(
            "{name}: {verdict}; {failed} of {cases} inputs tried fail (--judge {rules})",
            "{name}：{verdict}，测试的 {cases} 组输入中有 {failed} 组未通过（--judge {rules}）"
        ));
        lines.push(paragraph("", &what_happened(run, diagnosis, file_io)) + "\n");
        lines.extend(counterexample(run, diagnosis)?);
        lines.push(picture(run, examination));
        lines.extend(causes(checked, run, examination, judge));
    } else {
        lines.push(tr!(
            "{name}: {verdict} on all {cases} inputs tried (--judge {rules})",
            "{name}：{verdict}，测试的 {cases} 组输入全部正确（--judge {rules}）"
        ));
    }
    lines.extend(
        examination
            .hints()
            .iter()
            .map(|hint| hint_fields(checked, &tr!("Warning", "注意"), hint)),
    );
    if let Some(score) = checked.score().filter(|_| !checked.tests.is_empty()) {
        let (passed, tests) = (checked.passed_tests(), checked.tests.len());
        let mark = |(number, test): (usize, &Verdict)| format!("#{number}:{}", test.mark());
        let marks = Vec::from_iter((1..).zip(&checked.tests).map(mark)).join(" ");
        lines.push(field(
            &tr!("Score", "得分"),
            &tr!(
                "{score}: {passed} of {tests} tests\n{marks}",
                "{score} 分：{tests} 个测试点通过 {passed} 个\n{marks}"
            ),
        ));
    }
    if let Some((run, _)) = examination.outside.as_ref().filter(|_| *failed == 0) {
        let input = input::one_line(&run.case, 40);
        lines.push(tr!(
            "For a further challenge, try --judge any, which also gives {input}.",
            "想再进一步，可以试试 --judge any，它还会给出 {input} 这样的输入。"
        ));
    }
    Ok(lines)
}
