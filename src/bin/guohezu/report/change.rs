//! A change to a source: for a learner to read, and for `patch` to apply.

use anstyle::AnsiColor;
use similar::{ChangeTag, TextDiff};

use crate::repair::Repair;
use crate::terminal::screen::{padding, paint, paragraph};
use crate::terminal::text::printable;

pub fn lines(source: &str, repair: &Repair) -> Vec<String> {
    let diff = TextDiff::from_lines(source, &repair.text);
    let (mut lines, mut label) = (Vec::new(), tr!("Change", "改法"));
    for hunk in diff.grouped_ops(0) {
        let changes = Vec::from_iter(hunk.iter().flat_map(|op| diff.iter_changes(op)));
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let shared = changes
            .iter()
            .map(|change| indent(change.value()))
            .min()
            .unwrap_or(0);
        let first = hunk[0].old_range().start;
        for (place, change) in changes.iter().enumerate() {
            let (sign, colour) = if change.tag() == ChangeTag::Delete {
                ('-', AnsiColor::Red)
            } else {
                ('+', AnsiColor::Green)
            };
            // A new line goes above the one whose number it has.
            let number = change
                .old_index()
                .or((place == 0).then_some(first))
                .map(|index| (index + 1).to_string());
            let code = printable(change.value()[shared..].trim_end().replace('\t', "    "));
            let head = std::mem::take(&mut label);
            lines.push(format!(
                "{head}{}{:>4}  {}",
                padding(&head, 7),
                number.unwrap_or_default(),
                paint(colour.on_default(), &format!("{sign} {code}"))
            ));
        }
    }
    let inputs = repair.inputs;
    lines.push(paragraph("", &tr!(
        "With this change your program passes all {inputs} inputs. Your file is as it was.",
        "这样修改后（- 是删掉的行，+ 是加上的行），程序能通过全部 {inputs} 组输入。你的文件没有被改动。"
    )));
    lines
}

/// Against the file's text. A BOM is part of that, and of its first line.
pub fn unified(name: &str, has_bom: bool, source: &str, repair: &Repair) -> String {
    let [old, new] = [source, &repair.text].map(|text| {
        if has_bom {
            format!("\u{feff}{text}")
        } else {
            text.into()
        }
    });
    TextDiff::from_lines(&old, &new)
        .unified_diff()
        .header(name, name)
        .to_string()
}
