//! The report on one program, made to fit a screen: what happened, why, and what to change.

use super::advice::{causes, hint_fields, source_line};
use super::failure::{counterexample, picture, what_happened};
use super::{change, input, mistake, verdict};
use crate::check::{Checked, Examination, Outcome, Verdict};
use crate::judge::Judge;
use crate::terminal::screen::{field, paragraph};
use crate::terminal::stop::Stop;
use crate::terminal::text::{excerpt, printable};

/// The verdict and the failing input, which need not wait for the search for a change. `file_io`
/// is the name of the files that the program was to use.
pub fn head(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Result<String, Stop> {
    let (name, verdict, rules) = (
        printable(&checked.name),
        verdict::painted(checked),
        judge.name,
    );
    let title = tr!("{name}: {verdict}", "{name}：{verdict}");
    let lines = match (
        &checked.outcome,
        verdict::reason(checked),
        verdict::misfit(checked),
    ) {
        (_, Some(reason), _) => vec![tr!("{title}; {reason}", "{title}，{reason}")],
        (_, _, Some(misfit)) => vec![title, paragraph("", &misfit)],
        (Outcome::Rejected(error), ..) if !error.message.is_empty() => {
            let said = field(&tr!("Compiler", "编译器说"), &excerpt(&error.first, 200));
            [title + "\n"]
                .into_iter()
                .chain(source_line(checked, error.line))
                .chain([said])
                .collect()
        }
        (Outcome::Examined(examination), ..) => match (&examination.counterexample, &**examination)
        {
            (
                Some(run),
                Examination {
                    cases,
                    failed,
                    diagnosis,
                    ..
                },
            ) => {
                let title = tr!(
                    "{title}; {failed} of {cases} inputs tried fail (--judge {rules})",
                    "{title}，测试的 {cases} 组输入中有 {failed} 组未通过（--judge {rules}）"
                );
                let happened = paragraph("", &what_happened(run, diagnosis, file_io)) + "\n";
                [
                    vec![title, happened],
                    counterexample(run, diagnosis)?,
                    vec![picture(run, examination)],
                ]
                .concat()
            }
            (None, Examination { cases, .. }) => vec![tr!(
                "{title} on all {cases} inputs tried (--judge {rules})",
                "{title}，测试的 {cases} 组输入全部正确（--judge {rules}）"
            )],
        },
        _ => vec![
            title,
            tr!(
                "Compiling took too long, or too much memory.",
                "编译用的时间太长，或者内存太多。"
            ),
        ],
    };
    Ok(lines.join("\n"))
}

/// The rest: why, what to change, the score and the notes.
pub fn tail(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Vec<String> {
    let mut lines = if checked.misfit.is_some() {
        Vec::new()
    } else {
        advice(checked, judge)
    };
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
    let label = tr!("Note", "提示");
    lines.extend(
        checked
            .notes
            .iter()
            .map(|note| hint_fields(checked, &label, note)),
    );
    if file_io.is_some() && checked.examination().is_some() {
        lines.push(field(
            &label,
            &tr!(
                "Luogu uses no files: remove freopen before you submit there.",
                "洛谷不读写文件：提交到洛谷之前要删掉 freopen。"
            ),
        ));
    }
    if let Some(Examination {
        outside: Some((run, _)),
        failed: 0,
        ..
    }) = checked.examination()
    {
        let input = input::one_line(&run.case, 40);
        lines.push(tr!(
            "For a further challenge, try --judge any, which also gives {input}.",
            "想再进一步，可以试试 --judge any，它还会给出 {input} 这样的输入。"
        ));
    }
    lines
}

fn advice(checked: &Checked, judge: Judge) -> Vec<String> {
    let (warning, mut lines) = (tr!("Warning", "注意"), Vec::new());
    match (&checked.outcome, &checked.repair) {
        (Outcome::Rejected(error), repair) => {
            let label = if repair.is_some() {
                tr!("Mistake", "错误")
            } else {
                tr!("Fix", "改法")
            };
            lines.extend(
                error
                    .clue
                    .as_ref()
                    .map(|clue| field(&label, &clue.text().to_string())),
            );
        }
        (Outcome::Examined(examination), Some(_)) => {
            lines.extend(
                examination
                    .diagnosis
                    .findings
                    .iter()
                    .map(|found| mistake::cause(found, &checked.setting(judge))),
            );
            lines.extend(
                examination
                    .hints()
                    .iter()
                    .map(|hint| field(&warning, &hint.text.to_string())),
            );
        }
        (Outcome::Examined(examination), None) => {
            lines.extend(
                examination
                    .counterexample
                    .iter()
                    .flat_map(|run| causes(checked, run, examination, judge)),
            );
            lines.extend(
                examination
                    .hints()
                    .iter()
                    .map(|hint| hint_fields(checked, &warning, hint)),
            );
        }
        _ => {}
    }
    lines.extend(
        checked
            .repair
            .iter()
            .flat_map(|repair| change::lines(&checked.source, repair)),
    );
    lines
}

pub fn report(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Result<String, Stop> {
    Ok([
        vec![head(checked, judge, file_io)?],
        tail(checked, judge, file_io),
    ]
    .concat()
    .join("\n"))
}
