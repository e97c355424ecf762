//! The report for other programs. Scripts rely on its fields.

use serde::Serialize;

use super::program::Style;
use super::{change, mistake, steps, verdict};
use crate::check::{Checked, Outcome, Verdict};
use crate::diagnose::{Goal, Mistake, Setting, Step};
use crate::run::Run;
use crate::source::Part;
use crate::terminal::files::save_input;
use crate::terminal::lang;
use crate::terminal::stop::Stop;

/// A longer input goes to a file.
const INPUT_BYTES: usize = 4096;

#[derive(Serialize)]
struct Object<'a> {
    program: &'a str,
    verdict: Option<Verdict>,
    judge: &'a str,
    cases: usize,
    failed: usize,
    mistakes: Vec<&'static str>,
    wrong_form: bool,
    counterexample: Option<Example<'a>>,
    outside: Option<Outside<'a>>,
    detail: Option<String>,
    line: Option<u32>,
    findings: Vec<Found>,
    suspects: Vec<&'static str>,
    warnings: Vec<Warning>,
    pupil: Option<&'a str>,
    score: Option<usize>,
    tests: Vec<&'static str>,
    repair: Option<Change>,
    parts: Parts,
    steps: Vec<Stage>,
}

#[derive(Serialize)]
struct Stage {
    #[serde(flatten)]
    edit: Edit,
    goal: Goal,
}

#[derive(Serialize)]
struct Change {
    diff: Option<String>,
    inputs: usize,
    edits: Vec<Edit>,
}

#[derive(Serialize)]
struct Edit {
    line: u32,
    why: String,
    mistake: Option<&'static str>,
}

#[derive(Serialize)]
struct Parts {
    right: Vec<Part>,
    wrong: Vec<Part>,
    missing: Vec<Part>,
}

#[derive(Serialize)]
struct Example<'a> {
    input: &'a str,
    expected: &'a str,
    got: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

#[derive(Serialize)]
struct Outside<'a> {
    mistakes: Vec<&'static str>,
    counterexample: Example<'a>,
}

#[derive(Serialize)]
struct Found {
    id: &'static str,
    line: Option<u32>,
    particulars: Option<String>,
}

#[derive(Serialize)]
struct Warning {
    line: Option<u32>,
    message: String,
}

fn example(run: &Run) -> Result<Example<'_>, Stop> {
    let text = run.case.text.trim_end();
    let (mut input, mut file) = (text, None);
    if text.len() > INPUT_BYTES {
        input = text.lines().next().unwrap_or(text);
        file = Some(save_input(&run.case.text)?);
    }
    Ok(Example {
        input,
        expected: &run.case.answer,
        got: format!("{:.200}", run.output),
        file,
    })
}

/// One line of ASCII, which no shell's code page can spoil.
pub fn object(checked: &Checked, style: Style) -> Result<String, Stop> {
    let text = lang::in_english(|| text(checked, style))?;
    // Only a string can hold such a character.
    let escape = |unit: u16| match unit {
        ..0x80 => char::from(unit as u8).into(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(text.encode_utf16().map(escape).collect())
}

fn text(checked: &Checked, Style { judge, is_hint, .. }: Style) -> Result<String, Stop> {
    let (examination, diagnosis) = (checked.examination(), &checked.diagnosis);
    let (named, setting) = (checked.named(), checked.setting(judge));
    let ids = |all: &[&Mistake]| Vec::from_iter(all.iter().map(|mistake| mistake.id));
    let outside = match examination.and_then(|examination| examination.outside.as_ref()) {
        Some((run, mistakes)) => Some(Outside {
            mistakes: ids(mistakes),
            counterexample: example(run)?,
        }),
        None => None,
    };
    let findings = named.iter().map(|finding| Found {
        id: finding.mistake.id,
        line: finding.line,
        particulars: finding.detail.as_ref().map(ToString::to_string),
    });
    let detail = match &checked.outcome {
        Outcome::Rejected(error) if error.message.is_empty() => {
            Some("compiling took over a minute".into())
        }
        Outcome::Rejected(error) => Some(error.message.clone()),
        Outcome::Examined(_) => checked.counterexample().map(|run| run.detail.clone()),
        _ => verdict::reason(checked),
    };
    let proved = diagnosis
        .steps
        .iter()
        .filter(|_| diagnosis.proved.is_some());
    let object = Object {
        program: &checked.name,
        verdict: checked.verdict(),
        judge: judge.name,
        cases: examination.map_or(0, |examination| examination.cases),
        failed: examination.map_or(0, |examination| examination.failed),
        mistakes: named.iter().map(|found| found.mistake.id).collect(),
        wrong_form: examination.is_some_and(|examination| examination.has_wrong_form),
        counterexample: checked.counterexample().map(example).transpose()?,
        outside,
        detail: detail.filter(|text| !text.is_empty()),
        line: checked.line(),
        findings: findings.collect(),
        suspects: diagnosis
            .unmet
            .as_ref()
            .map_or(Vec::new(), |unmet| ids(&unmet.causes.suspects)),
        warnings: warnings(checked, &setting),
        pupil: checked.pupil.as_deref(),
        repair: repair(checked, &setting, is_hint),
        parts: Parts {
            right: diagnosis.right.clone(),
            wrong: diagnosis.wrong_parts(),
            missing: diagnosis.missing.clone(),
        },
        steps: proved
            .map(|step| Stage {
                edit: edit(step, &setting),
                goal: step.goal,
            })
            .collect(),
        score: checked.score(),
        tests: checked
            .tests
            .iter()
            .map(|test| test.abbreviation())
            .collect(),
    };
    Ok(serde_json::to_string(&object).expect("the fields are plain"))
}

fn repair(checked: &Checked, setting: &Setting, is_hint: bool) -> Option<Change> {
    let diagnosis = Some(&checked.diagnosis).filter(|diagnosis| diagnosis.is_mended())?;
    let mut edits = Vec::new();
    for step in &diagnosis.steps {
        for made in &step.edits {
            let whole = edit(step, setting);
            let why = Some(made.why.to_string()).filter(|why| !why.is_empty());
            edits.push(Edit {
                line: made.line,
                why: why.unwrap_or(whole.why),
                ..whole
            });
        }
    }
    edits.sort_by_key(|edit| edit.line);
    let diff = change::unified(checked, &diagnosis.changed_text()?);
    Some(Change {
        diff: (!is_hint).then_some(diff),
        inputs: diagnosis.proved?.inputs,
        edits,
    })
}

fn edit(step: &Step, setting: &Setting) -> Edit {
    Edit {
        line: step.line(),
        why: steps::why(step, setting),
        mistake: step.findings.first().map(|found| found.mistake.id),
    }
}

/// The causes that have no id, and then what is no cause.
fn warnings(checked: &Checked, setting: &Setting) -> Vec<Warning> {
    let mut all = Vec::new();
    let mut add = |message, line| all.push(Warning { line, message });
    for step in checked
        .diagnosis
        .steps
        .iter()
        .filter(|step| step.findings.is_empty())
    {
        add(steps::why(step, setting), Some(step.line()));
    }
    for found in checked
        .diagnosis
        .findings()
        .iter()
        .filter(|found| !found.mistake.has_id())
    {
        add(
            mistake::words(found, setting).join(" ").trim_end().into(),
            found.line,
        );
    }
    let unmet = checked
        .diagnosis
        .unmet
        .iter()
        .flat_map(|unmet| &unmet.warnings);
    let bad_index = checked
        .examination()
        .and_then(|examination| examination.bad_index.as_ref());
    for hint in unmet.chain(bad_index).chain(&checked.notes) {
        add(hint.text.to_string(), hint.line);
    }
    if let Some(said) = verdict::misfit(checked) {
        add(said, None);
    }
    if let Some(error) = checked.unmended_error() {
        add(error.meaning().to_string(), error.line);
    }
    all
}
