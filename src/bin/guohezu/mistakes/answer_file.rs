//! Under `--file-io`, it does not use the files that the contest names.

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    words,
    propose,
    mended_by: &[Family::Slip],
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "With --file-io it must open both files itself.",
            "使用 --file-io 时，程序要自己打开输入和输出文件。"
        ),
        tr!("Check their names letter for letter.", "请逐字检查文件名。"),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let Some(stem) = evidence.lab.file_io().filter(|_| !evidence.has_counted()) else {
        return Vec::new();
    };
    let slip = slip(evidence, stem);
    let never_writes = evidence
        .trials
        .iter()
        .all(|trial| trial.run.traces.contains(&Trace::NoAnswerFile));
    let (line, detail) = slip.unzip();
    let see = |_: &Trial| {
        Some(Sighting {
            line,
            detail: detail.clone(),
            ..Sighting::harmful()
        })
    };
    Vec::from_iter(
        (never_writes || line.is_some()).then(|| Hypothesis::trace(evidence, Aspect::Count, see)),
    )
}

/// The line that should open a file that is never opened: it names another, or is commented out.
fn slip(evidence: &Evidence, stem: &str) -> Option<(u32, Text)> {
    let (text, syntax) = evidence.lab.source();
    let code = source::code(text, syntax, true);
    [("in", "stdin"), ("out", "stdout")]
        .into_iter()
        .find_map(|(extension, stream)| {
            let wanted = format!("{stem}.{extension}");
            let opening = |text: &str| {
                let mut calls =
                    pattern!(r#"freopen *\( *"([^"]*)" *,[^,;]*, *(\w+)"#).captures_iter(text);
                let call = calls.find(|call| &call[2] == stream)?;
                Some((
                    source::line_at(text, call.get(0)?.start()),
                    printable(&call[1]),
                ))
            };
            let wanted =
                Some(printable(&wanted)).filter(|_| !code.contains(&format!("\"{wanted}\"")))?;
            match opening(&code) {
                Some((line, name)) => Some((
                    line,
                    text!(
                        "It opens {name}, not {wanted}.",
                        "它打开的是 {name}，而不是 {wanted}。"
                    ),
                )),
                None => Some((
                    opening(text)?.0,
                    text!(
                        "This freopen is commented out.",
                        "这条 freopen 被注释掉了。"
                    ),
                )),
            }
        })
}
