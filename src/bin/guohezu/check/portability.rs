//! Where the judge would treat a program differently than this machine does. No run here can
//! show that, so these few words are looked for in the source.

use itertools::Itertools;

use super::Examination;
use crate::diagnose::Diagnosis;
use crate::judge::Judge;
use crate::mistakes::int32_overflow;
use crate::run::{Hint, Lab, Program, WarningKind};
use crate::source::{self, Syntax};
use crate::terminal::lang::Text;

pub fn notes(
    program: &Program,
    examination: &Examination,
    diagnosis: &Diagnosis,
    judge: Judge,
) -> Vec<Hint> {
    let mut notes = Vec::from_iter(
        program
            .other_standard()
            .map(|standard| other_standard(standard).at(None)),
    );
    let (text, Some(syntax)) = program.source() else {
        return notes;
    };
    let overflows = diagnosis.has(&int32_overflow::MISTAKE);
    let is_for_luogu = judge.is_on_luogu && examination.failed == 0;
    for (number, line) in (1..).zip(source::code(text, Some(syntax), true).lines()) {
        let habit = windows_habit(line, syntax, overflows);
        let text = habit.or(luogu_rule(line).filter(|_| is_for_luogu));
        notes.extend(text.map(|text| text.at(Some(number))));
    }
    let code = source::code(text, Some(syntax), false);
    if is_for_luogu && syntax == Syntax::Java && !pattern!(r"\bclass +Main\b").is_match(&code) {
        let class = pattern!(r"\bpublic +(final +)?class\b").find(&code);
        let text = text!(
            "Luogu needs the class with main to be called Main.",
            "洛谷要求 main 所在的类名叫 Main。"
        );
        notes.push(text.at(class.map(|found| source::line_at(&code, found.start()))));
    }
    if syntax == Syntax::Java && examination.failed == 0 && !judge.calls() {
        notes.extend(unusual_main(&code));
    }
    if overflows && judge.calls() && judge.has_obstacles() && syntax != Syntax::Java {
        let text = text!(
            "The answer fits an int, but a cell that leads nowhere may count more. The statement allows such a grid, though the site's own tests may lack one.",
            "答案不会超出 int，但走不到终点的格子里，条数可能更大。题面允许这样的数据，只是力扣的测试点里不一定有。"
        );
        notes.push(text.at(None));
    }
    let refused = program
        .warnings()
        .into_iter()
        .filter(|warning| match warning.kind {
            WarningKind::Outdated => is_for_luogu,
            // An older GCC runs on past the end of such a function, and the judge's does not.
            WarningKind::MissingReturn => examination.failed == 0 && syntax == Syntax::Cpp,
            _ => false,
        });
    notes.extend(refused.map(|warning| warning.hint));
    notes
        .into_iter()
        .unique_by(|note| note.text.clone())
        .collect()
}

fn luogu_rule(line: &str) -> Option<Text> {
    if pattern!(r"^\s*#\s*pragma +GCC +optimize").is_match(line) {
        return Some(text!(
            "Luogu refuses a source with #pragma GCC optimize. Remove this line, and tick O2 there instead.",
            "洛谷不允许 #pragma GCC optimize，会判编译错误。请删掉这一行，提交时勾选 O2 即可。"
        ));
    }
    if pattern!(r"(__attribute(__)?\s*\(\(.*\b|\[\[.*gnu::)(__)?optimize(__)?\s*\(").is_match(line)
    {
        return Some(text!(
            "Luogu refuses a source with the attribute optimize. Remove it, and tick O2 there instead.",
            "洛谷不允许 optimize 属性，会判编译错误。请删掉它，提交时勾选 O2 即可。"
        ));
    }
    None
}

/// From JDK 25 on, a `main` of almost any form is started.
fn unusual_main(code: &str) -> Option<Hint> {
    let mains = pattern!(r"([\w\s]*)\bvoid\s+main\s*\(([^)]*)").captures_iter(code);
    let mut line = None;
    for found in mains {
        let (_, [before, parameters]) = found.extract();
        if before.contains("public") && before.contains("static") && parameters.contains("String") {
            return None;
        }
        line = Some(source::line_at(code, found.get(2)?.start()));
    }
    let text = text!(
        "Judges run an older Java, which starts only public static void main(String[] args).",
        "评测机的 Java 版本较旧，只认 public static void main(String[] args)。"
    );
    Some(text.at(Some(line?)))
}

fn windows_habit(line: &str, syntax: Syntax, overflows: bool) -> Option<Text> {
    if !matches!(syntax, Syntax::C | Syntax::Cpp) {
        return None;
    } else if line.contains("%I64") {
        return Some(text!(
            "%I64d works only on Windows, and Luogu runs Linux. Write %lld.",
            "%I64d 只在 Windows 上有效，洛谷用的是 Linux，请改成 %lld。"
        ));
    } else if !cfg!(windows) {
        return None;
    }
    if syntax == Syntax::Cpp && pattern!(r"\bgets *\(").is_match(line) {
        return Some(text!(
            "gets was removed in C++14, and is a compile error on Luogu. Read with cin, scanf or fgets.",
            "C++14 已经删除了 gets，在洛谷上会编译错误。请改用 cin、scanf 或 fgets。"
        ));
    }
    let header = captures!(r"(?i)#\s*include\s*.(windows\.h|conio\.h)", line);
    let secure = captures!(r"\b(scanf|printf)_s *\(", line);
    let note = header
        .map(|[header]| text!(
                "{header} exists only on Windows, and Luogu runs Linux, where it is a compile error. Remove it and what needs it, such as getch or Sleep.",
                "{header} 只有 Windows 才有，洛谷用的是 Linux，会编译错误。请删掉它，以及 getch、Sleep 等用到它的语句。"
            ))
        .or(secure.map(|[name]| text!(
                "{name}_s belongs to Visual Studio and Windows, and is a compile error on Luogu. Write {name}.",
                "{name}_s 是 Visual Studio 和 Windows 才有的，在洛谷上会编译错误，请改成 {name}。"
            )))
        .or(line.contains("__int64").then(|| text!(
                "__int64 exists only on Windows, and is a compile error on Luogu. Write long long.",
                "__int64 只有 Windows 才有，在洛谷上会编译错误，请改成 long long。"
            )));
    let has_bare_long =
        pattern!(r"\blong\b").is_match(&pattern!(r"long\s+(?:long|double)").replace_all(line, ""));
    note.or((overflows && has_bare_long).then(|| text!(
            "long has 32 bits on Windows and 64 on Luogu, so this may pass there. long long works on both.",
            "long 在 Windows 上是 32 位，在洛谷上是 64 位，所以提交后可能通过。写成 long long 则两边都对。"
        )))
}

/// For a program that builds only under another standard than the default.
fn other_standard(standard: &str) -> Text {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_usual_main_goes_without_a_note() {
        for (main, line) in [
            ("public static void main(String[] args)", None),
            ("static public\nvoid main(final String... a)", None),
            ("void main() {} public static void main(String a[])", None),
            ("static void main(String[] args)", Some(2)),
            ("public void main(String[] args)", Some(2)),
            ("public static void main()", Some(2)),
        ] {
            let note = unusual_main(&format!("public class Main {{\n{main} {{}} }}"));
            assert_eq!(note.and_then(|note| note.line), line, "{main}");
        }
    }

    #[test]
    fn luogu_refuses_the_attribute_that_optimises() {
        for (line, is_refused) in [
            (r#"__attribute__((optimize("O3"))) int f() {"#, true),
            (r#"int f() __attribute((hot, __optimize__(2)));"#, true),
            (r#"[[gnu::optimize("O3")]] int f() {"#, true),
            ("__attribute__((noinline)) int f() {", false),
            ("optimize(table);", false),
        ] {
            assert_eq!(luogu_rule(line).is_some(), is_refused, "{line}");
        }
    }
}
