//! The report on many programs: a row each, then the programs grouped by cause.

use itertools::Itertools;

use super::{mistake, steps, verdict};
use crate::check::{Checked, Examination, NearMiss, Outcome, Oversight, Verdict};
use crate::diagnose::{Mistake, Setting};
use crate::judge::Judge;
use crate::terminal::screen::{padding, paragraph};
use crate::terminal::text::printable;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Mistake(&'static Mistake),
    /// A cause that has no id.
    Other,
    Unknown,
    /// It was never run.
    Verdict(Option<Verdict>),
}

impl Group {
    fn all_of(checked: &Checked) -> Vec<Self> {
        let (diagnosis, named) = (&checked.diagnosis, checked.named());
        if checked.examination().is_none() {
            vec![Self::Verdict(checked.verdict())]
        } else if !named.is_empty() || checked.status() == 0 {
            named
                .iter()
                .map(|found| Self::Mistake(found.mistake))
                .collect()
        } else if diagnosis.steps.is_empty()
            && diagnosis.findings().is_empty()
            && checked.misfit.is_none()
        {
            vec![Self::Unknown]
        } else {
            vec![Self::Other]
        }
    }

    fn label(self, label: fn(&Mistake) -> String) -> String {
        match self {
            Self::Mistake(mistake) => label(mistake),
            Self::Other => tr!("other causes", "其他原因"),
            Self::Unknown => tr!("unknown", "原因不明"),
            Self::Verdict(verdict) => verdict::words(verdict),
        }
    }
}

pub fn name(checked: &Checked) -> &str {
    checked.pupil.as_ref().unwrap_or(&checked.name)
}

/// Why it is not accepted, on one line.
pub fn cause(checked: &Checked, label: fn(&Mistake) -> String) -> String {
    if let Some(misfit) = verdict::misfit(checked) {
        return misfit;
    }
    let (diagnosis, groups) = (&checked.diagnosis, Group::all_of(checked));
    let setting = checked.setting(
        checked
            .counterexample()
            .map_or(Judge::ANY, |run| run.case.judge),
    );
    let of_step = diagnosis
        .steps
        .first()
        .map(|step| steps::why(step, &setting));
    match &checked.outcome {
        Outcome::Rejected(error) => of_step.unwrap_or(error.meaning().to_string()),
        Outcome::Examined(_) => {
            let found = diagnosis
                .findings()
                .first()
                .map(|found| mistake::words(found, &setting)[0].clone());
            let warned = diagnosis
                .unmet
                .iter()
                .flat_map(|unmet| &unmet.warnings)
                .next();
            match of_step
                .or(found)
                .or(warned.map(|hint| hint.text.to_string()))
            {
                Some(sentence) if matches!(groups[..], [Group::Other | Group::Unknown]) => sentence,
                _ => groups.into_iter().map(|group| group.label(label)).join(" "),
            }
        }
        _ => verdict::reason(checked).unwrap_or_default(),
    }
}

/// For a pupil who handed in again.
pub fn which_file(checked: &Checked) -> Option<String> {
    let ((latest, is_latest), file) = (checked.latest.as_ref()?, checked.file_name());
    let latest = printable(latest);
    Some(match is_latest {
        true => tr!(
            "{file} is this pupil's latest file.",
            "{file} 是这名学生最新的一份。"
        ),
        false => tr!(
            "{file} is an earlier file; the latest is {latest}.",
            "{file} 是较早的一份，最新的是 {latest}。"
        ),
    })
}

pub fn near_miss(checked: &Checked) -> Option<String> {
    let NearMiss { cause, score } = checked.near_miss?;
    let cause = match cause {
        Oversight::Typo => tr!("its compile errors", "编译错误"),
        Oversight::Freopen => tr!("its use of files", "文件读写的问题"),
        Oversight::FileName => tr!("the file's name", "文件名的问题"),
    };
    Some(tr!(
        "But for {cause} it would score {score}.",
        "如果没有{cause}，可以得 {score} 分。"
    ))
}

pub fn row(checked: &Checked, name_width: usize) -> String {
    let (name, verdict) = (printable(name(checked)), verdict::painted(checked));
    let cause = cause(checked, mistake::label);
    let mut remarks = vec![match (checked.examination(), checked.counterexample()) {
        (_, Some(run)) => format!("{:11}  {cause}", run.case.on_one_line(20)),
        (Some(Examination { cases, .. }), None) => tr!("{cases} inputs", "{cases} 组输入"),
        _ => cause,
    }];
    remarks.extend(which_file(checked));
    remarks.extend(checked.notes.first().map(|note| note.text.to_string()));
    let remark = remarks.join("  ");
    let score = checked
        .score()
        .map_or("-".into(), |score| score.to_string());
    let (gap, wider) = (padding(&name, name_width), padding(&verdict, 13));
    format!("{name}{gap}  {score:>3}  {verdict}{wider}  {remark}")
}

/// Each pupil counts once, by the latest file.
pub fn summary(results: &[Checked], judge: Judge, has_feedback: bool) -> String {
    let results = results
        .iter()
        .filter(|checked| checked.latest.as_ref().is_none_or(|latest| latest.1))
        .collect_vec();
    let total = results.len();
    let accepted = results
        .iter()
        .filter(|checked| checked.status() == 0)
        .count();
    let mut groups: Vec<(Group, Vec<String>)> = Vec::new();
    for checked in &results {
        for group in Group::all_of(checked) {
            let name = printable(name(checked));
            match groups.iter_mut().find(|(known, _)| *known == group) {
                Some((_, names)) => names.push(name),
                None => groups.push((group, vec![name])),
            }
        }
    }
    groups.sort_by_key(|(_, names)| std::cmp::Reverse(names.len()));

    let mut lines = vec![tr!(
        "\n{accepted} of {total} accepted.",
        "\n共 {total} 人，{accepted} 人通过。"
    )];
    for (group, names) in groups {
        let (label, language) = (group.label(mistake::label), None);
        lines.push(format!("\n{label} ({})", names.len()));
        if let Group::Mistake(mistake) = group {
            let [cause, _] = (mistake.words)(&Setting { judge, language });
            lines.push(paragraph("  ", &cause));
        }
        lines.extend(names.iter().map(|name| format!("    {name}")));
    }
    let near = results
        .iter()
        .filter_map(|checked| Some((printable(name(checked)), near_miss(checked)?)))
        .collect_vec();
    if !near.is_empty() {
        let count = near.len();
        lines.push(tr!(
            "\nWould score more but for an oversight ({count})",
            "\n因为小疏忽丢了分 ({count})"
        ));
        lines.extend(
            near.iter()
                .map(|(name, said)| tr!("    {name}: {said}", "    {name}：{said}")),
        );
    }
    if accepted < total && !has_feedback {
        lines.push(tr!(
            "\nFor the table, the line and the change, check one program alone or add --feedback.",
            "\n要看递推表、出错的行和改法，可以单独检查某个程序，或者加上 --feedback。"
        ));
    }
    lines.join("\n")
}
