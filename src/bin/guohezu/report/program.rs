//! The report on one program, made to fit a screen: what happened, why, and what to change.

use itertools::{Itertools, chain};

use super::advice::{causes, hint_fields, source_line};
use super::failure::{counterexample, picture, what_happened};
use super::{change, mistake, verdict};
use crate::check::{Checked, Outcome, Verdict};
use crate::judge::Judge;
use crate::terminal::screen::{field, paragraph};
use crate::terminal::stop::Stop;
use crate::terminal::text::{excerpt, printable};

/// The verdict and the failing input, which need not wait for the search for a change. `file_io`
/// is the name of the files that the program was to use.
pub fn head(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Result<String, Stop> {
    let (name, verdict) = (printable(&checked.name), verdict::painted(checked));
    let title = tr!("{name}: {verdict}", "{name}：{verdict}");
    if let Some(reason) = verdict::reason(checked) {
        return Ok(tr!("{title}; {reason}", "{title}，{reason}"));
    } else if let Some(misfit) = verdict::misfit(checked) {
        return Ok(format!("{title}\n{}", paragraph("", &misfit)));
    }
    let examination = match &checked.outcome {
        Outcome::Examined(examination) => examination,
        Outcome::Rejected(error) if !error.message.is_empty() => {
            let said = field(&tr!("Compiler", "编译器说"), &excerpt(&error.first, 200));
            return Ok(chain!([title + "\n"], source_line(checked, error.line), [said]).join("\n"));
        }
        _ => {
            return Ok(tr!(
                "{title}\nCompiling took too long, or too much memory.",
                "{title}\n编译用的时间太长，或者内存太多。"
            ));
        }
    };
    let (cases, failed, rules) = (examination.cases, examination.failed, judge.name);
    let Some(run) = &examination.counterexample else {
        return Ok(tr!(
            "{title} on all {cases} inputs tried (--judge {rules})",
            "{title}，测试的 {cases} 组输入全部正确（--judge {rules}）"
        ));
    };
    let title = tr!(
        "{title}; {failed} of {cases} inputs tried fail (--judge {rules})",
        "{title}，测试的 {cases} 组输入中有 {failed} 组未通过（--judge {rules}）"
    );
    let happened = paragraph("", &what_happened(run, &examination.diagnosis, file_io)) + "\n";
    let example = counterexample(run, &examination.diagnosis)?;
    Ok(chain!([title, happened], example, [picture(run, examination)]).join("\n"))
}

/// The rest: why, what to change, the score and the notes.
pub fn tail(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Vec<String> {
    let advice = checked.misfit.is_none().then(|| advice(checked, judge));
    let mut lines = advice.unwrap_or_default();
    if let Some(score) = checked.score().filter(|_| !checked.tests.is_empty()) {
        let (passed, tests) = (checked.passed_tests(), checked.tests.len());
        let mark = |(number, test): (usize, &Verdict)| format!("#{number}:{}", test.mark());
        let marks = (1..).zip(&checked.tests).map(mark).join(" ");
        let said = tr!(
            "{score}: {passed} of {tests} tests\n{marks}",
            "{score} 分：{tests} 个测试点通过 {passed} 个\n{marks}"
        );
        lines.push(field(&tr!("Score", "得分"), &said));
    }
    let (label, notes) = (tr!("Note", "提示"), checked.notes.iter());
    lines.extend(notes.map(|note| hint_fields(checked, &label, note)));
    if file_io.is_some() && checked.examination().is_some() {
        let said = tr!(
            "Luogu uses no files: remove freopen before you submit there.",
            "洛谷不读写文件：提交到洛谷之前要删掉 freopen。"
        );
        lines.push(field(&label, &said));
    }
    if let Some(examination) = checked.examination()
        && let (Some((run, _)), 0) = (&examination.outside, examination.failed)
    {
        let input = run.case.on_one_line(40);
        lines.push(tr!(
            "For a further challenge, try --judge any, which also gives {input}.",
            "想再进一步，可以试试 --judge any，它还会给出 {input} 这样的输入。"
        ));
    }
    lines
}

fn advice(checked: &Checked, judge: Judge) -> Vec<String> {
    let (warning, mut lines) = (tr!("Warning", "注意"), Vec::new());
    let hints = checked.examination().map_or(Vec::new(), |it| it.hints());
    if let Outcome::Rejected(error) = &checked.outcome
        && let Some(clue) = &error.clue
    {
        let label = match checked.repair {
            Some(_) => tr!("Mistake", "错误"),
            None => tr!("Fix", "改法"),
        };
        lines.push(field(&label, &clue.text().to_string()));
    }
    // A change shows the lines itself, and takes the place of advice.
    if let Some(repair) = &checked.repair {
        let findings = checked.diagnosis().into_iter().flat_map(|it| &it.findings);
        lines.extend(findings.map(|found| mistake::cause(found, &checked.setting(judge))));
        lines.extend(hints.iter().map(|it| field(&warning, &it.text.to_string())));
        lines.extend(change::lines(&checked.source, repair));
        return lines;
    }
    if let Some((examination, run)) = checked.examination().zip(checked.counterexample()) {
        lines = causes(checked, run, examination, judge);
    }
    lines.extend(hints.iter().map(|it| hint_fields(checked, &warning, it)));
    lines
}

pub fn report(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Result<String, Stop> {
    let head = head(checked, judge, file_io)?;
    Ok(chain([head], tail(checked, judge, file_io)).join("\n"))
}
