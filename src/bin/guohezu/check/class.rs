//! The report on many programs: a row each, then the programs grouped by mistake.

use std::collections::BTreeMap;

use super::outcome::Outcome;
use super::report::painted_verdict;
use crate::terminal::screen::{padding, paragraph};
use crate::terminal::stop::printable;

pub fn row(name: &str, name_width: usize, outcome: &Outcome) -> String {
    let (name, verdict) = (printable(name), painted_verdict(outcome));
    let remark = match (outcome, outcome.counterexample()) {
        (Outcome::Unchecked(why), _) => why.clone(),
        (Outcome::CompileError(text), _) => {
            let first = text
                .lines()
                .find(|line| line.to_lowercase().contains("error"));
            printable(first.or(text.lines().next()).unwrap_or_default())
                .chars()
                .take(60)
                .collect()
        }
        (_, Some(run)) => format!("{:11}  {}", run.case, causes(outcome).join(" ")),
        (Outcome::Ran(findings), None) => {
            let cases = findings.cases;
            let note = findings
                .outside
                .as_ref()
                .map(|_| tr!("; not with --judge any", "；--judge any 下不通过"));
            tr!("{cases} inputs", "{cases} 组输入") + &note.unwrap_or_default()
        }
    };
    format!(
        "{name}{}  {verdict}{}  {remark}",
        padding(&name, name_width),
        padding(&verdict, 13)
    )
}

pub fn summary(results: &[(String, Outcome)]) -> String {
    let (total, accepted) = (
        results.len(),
        results.iter().filter(|(_, o)| o.status() == 0).count(),
    );
    let mut groups: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, outcome) in results {
        for cause in causes(outcome) {
            groups.entry(cause).or_default().push(printable(name));
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, names)| std::cmp::Reverse(names.len()));

    let mut lines = vec![tr!(
        "\n{accepted} of {total} accepted.",
        "\n共 {total} 个程序，{accepted} 个通过。"
    )];
    for (cause, names) in groups {
        let mut known = results.iter().flat_map(|(_, outcome)| outcome.mistakes());
        let mistake = known.find(|mistake| mistake.id() == cause);
        lines.push(format!("\n{cause} ({})", names.len()));
        lines.extend(mistake.map(|mistake| paragraph("  ", &mistake.cause())));
        lines.extend(names.iter().map(|name| format!("    {name}")));
    }
    if accepted < total {
        lines.push(tr!(
            "\nCheck one program alone to see its output, the table and the fix.",
            "\n单独检查某个程序，可以看到它的输出、递推表和改法。"
        ));
    }
    lines.join("\n")
}

/// The groups that a program belongs in.
fn causes(outcome: &Outcome) -> Vec<String> {
    let Some(findings) = outcome.findings() else {
        return vec![outcome.verdict().1];
    };
    let ids = findings
        .mistakes()
        .iter()
        .map(|mistake| mistake.id().to_owned());
    let unknown = findings
        .diagnosis
        .is_none()
        .then(|| tr!("unknown", "原因不明"));
    let form = findings
        .has_wrong_form
        .then(|| tr!("wrong form", "格式错误"));
    ids.chain(unknown).chain(form).collect()
}
