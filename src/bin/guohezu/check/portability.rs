//! Where C and C++ fare differently on Windows and on the judge, which is Linux. No run on one
//! can show what the other would do, so these few words are looked for in the source.

use std::path::Path;

use super::{Checked, Outcome};
use crate::mistakes::int32_overflow;
use crate::run::Language;
use crate::run::{Clue, Hint, without_comments};
use crate::terminal::lang::Text;

/// Adds the notes that apply.
pub fn review(checked: &mut Checked) {
    let is_c_family = Language::of(Path::new(&checked.name)).is_some_and(Language::is_c_family);
    if !is_c_family || !matches!(checked.outcome, Outcome::Examined(_)) {
        return;
    }
    let overflows = checked
        .diagnosis()
        .is_some_and(|found| found.has(&int32_overflow::MISTAKE));
    let clue = |line: &str| {
        let header =
            captures!(r"(?i)#\s*include\s*.(windows\.h|conio\.h)", line).filter(|_| cfg!(windows));
        let secure = captures!(r"\b(scanf|printf)_s *\(", line).filter(|_| cfg!(windows));
        let has_bare_long = pattern!(r"\blong\b")
            .is_match(&pattern!(r"long\s+(?:long|double)").replace_all(line, ""));
        (header.map(|[header]| Clue::WindowsOnly(header.into()).text()))
            .or(secure.map(|[name]| Clue::SecureFunction(name.into()).text()))
            .or(line.contains("%I64").then(|| text!(
            "%I64d works only on Windows, and Luogu runs Linux. Write %lld.",
            "%I64d 只在 Windows 上有效，洛谷用的是 Linux，请改成 %lld。"
        )))
            .or((cfg!(windows) && overflows && has_bare_long).then(|| text!(
            "long has 32 bits on Windows and 64 on Luogu, so this may pass there. long long works on both.",
            "long 在 Windows 上是 32 位，在洛谷上是 64 位，所以提交后可能通过。写成 long long 则两边都对。"
        )))
    };
    for (line, text) in (1..).zip(without_comments(&checked.source).lines()) {
        if let Some(text) =
            clue(text).filter(|text| checked.notes.iter().all(|note| note.text != *text))
        {
            checked.notes.push(Hint {
                text,
                line: Some(line),
            });
        }
    }
}

/// For a program that builds only under another standard than the default.
pub fn other_standard(standard: &str) -> Text {
    let name = match standard {
        "c++2a" => "C++20".into(),
        "c++2b" => "C++23".into(),
        _ if standard.starts_with('2') => format!("Rust {standard}"),
        _ => standard.replace("gnu", "c").to_uppercase(),
    };
    text!(
        "It compiles as {name}, but not with Luogu's default. Pick {name} when you submit; if that is not offered, change the code.",
        "程序要用 {name} 才能编译，洛谷的默认设置不行。提交时请选择 {name}；没有这个选项就要修改代码。"
    )
}
