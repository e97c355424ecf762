//! What a run says on stderr, as typed traces: the witness's reports, and each language's own.

use crate::run::Trace;

/// `file` is the name of the source, if there is one.
pub fn read(stderr: &str, file: Option<&str>, has_crashed: bool) -> Vec<Trace> {
    let mut traces: Vec<Trace> = stderr
        .lines()
        .filter(|line| line.starts_with('@'))
        .filter_map(witnessed)
        .collect();
    if has_crashed {
        let line = file.and_then(|file| crash_line(stderr, file));
        traces.extend(line.map(Trace::Line));
        traces.extend(bad_index(stderr).map(|(index, size)| Trace::Index { line, index, size }));
        let opened = captures!(
            r"(?i)no such file or directory(?::|, open) '([^']+)'",
            stderr
        )
        .or(captures!(
            r"(?:FileNotFoundException: (?:\./)?|NoSuchFileException: )([^/\s]\S*)",
            stderr
        ));
        traces.extend(opened.map(|[name]| Trace::Opened(name.into())));
        traces.extend(
            pattern!(r"Runtime error 2 |EInOutError: File not found")
                .is_match(stderr)
                .then_some(Trace::FileMissing),
        );
        let refused = captures!(r"(?i)permission denied(?::|, open) '([^']+)'", stderr)
            .or(captures!(
                r"Exception: (.+) \((?:Permission denied|Access is denied)\)",
                stderr
            ))
            .or(captures!(r"AccessDeniedException: (.+)", stderr))
            .or(captures!(r"PermissionDenied()", stderr));
        traces.extend(refused.map(|[name]| Trace::Refused(name.trim().into())));
        let imports = pattern!(r"No module named '|Cannot find module '");
        traces.extend(imports.is_match(stderr).then_some(Trace::ModuleMissing));
        let is_deep = pattern!(
            r"RecursionError|StackOverflowError|Maximum call stack|stack overflow|stack-overflow"
        );
        traces.extend(is_deep.is_match(stderr).then_some(Trace::DeepStack));
    }
    traces
}

/// Whether a program that crashed says that it was refused more memory.
pub fn is_out_of_memory(stderr: &str) -> bool {
    pattern!(
        r"std::bad_alloc|MemoryError|heap out of memory|runtime: out of memory|memory allocation of"
    )
    .is_match(stderr)
}

/// A line from `witness.c`.
fn witnessed(report: &str) -> Option<Trace> {
    let own = |line: &str| line.parse().ok().filter(|&line| line > 0);
    Some(match report.splitn(4, ' ').collect::<Vec<_>>()[..] {
        ["@index", line, index, array] => {
            let size = captures!(r"^[^\[]*\[(\d+)\]", array).and_then(|[size]| size.parse().ok());
            Trace::Index {
                line: own(line),
                index: index.parse().ok(),
                size,
            }
        }
        ["@overflow", line, bits] => Trace::Overflow {
            line: own(line),
            bits: bits.parse().ok()?,
        },
        ["@open", ..] => Trace::Opened(report.split_once(' ')?.1.trim().into()),
        ["@stack", ..] => Trace::Stack(
            report
                .split_whitespace()
                .skip(1)
                .map(String::from)
                .collect(),
        ),
        _ => return None,
    })
}

/// The index and the size, as far as the message gives them.
fn bad_index(stderr: &str) -> Option<(Option<i64>, Option<u64>)> {
    // Java and the sanitizer; Rust; Go; Java 8.
    let both = captures!(
        r"[Ii]ndex (-?\d+) out of bounds for (?:length |type '[^\[]*\[)(\d+)",
        stderr
    )
    .or(
        captures!(r"the len is (\d+) but the index is (\d+)", stderr)
            .map(|[size, index]| [index, size]),
    )
    .or(captures!(
        r"index out of range \[(-?\d+)\](?: with length )?(\d*)",
        stderr
    ))
    .or(captures!(
        r"IndexOutOfBoundsException: (?:Index: )?(-?\d+)(?:, Size: )?(\d*)",
        stderr
    ));
    if let Some([index, size]) = both {
        // Rust's unsigned −1 is 2^64 − 1.
        return Some((
            index.parse::<i128>().ok().map(|index| index as i64),
            size.parse().ok(),
        ));
    }
    let unnumbered = pattern!(
        r"IndexError|IndexOutOfBounds|subscript container|of undefined \((?:reading|setting) '-?\d+'|__n < (?:this->)?size\(\)|_M_range_check|Runtime error 201|ERangeError|-buffer-overflow"
    );
    unnumbered.is_match(stderr).then_some((None, None))
}

/// The innermost line of the learner's own in a stack trace.
fn crash_line(stderr: &str, file: &str) -> Option<u32> {
    // Java's file has the name of its class. The library's frames name a module only from 9 on.
    let frames = pattern!(r"\tat (\S+)\([^:()]+\.java:(\d+)\)")
        .captures_iter(stderr)
        .map(|frame| frame.extract().1);
    let of_java = frames
        .filter(|[method, _]| !pattern!(r"^(java|javax|jdk|sun)\.").is_match(method))
        .map(|[_, line]| [line])
        .next();
    let of_pascal = captures!(r"line (\d+) of main\.", stderr);
    match of_java.or(of_pascal) {
        Some([line]) => line.parse().ok(),
        None if stderr.contains("most recent call last") => {
            stderr.lines().rev().find_map(|line| line_in(line, file))
        }
        None => line_in(stderr, file),
    }
}

/// The first line number that follows the name of the file.
pub fn line_in(text: &str, file: &str) -> Option<u32> {
    let after =
        |rest| captures!(r#"^(?::|\(|", line )(\d+)"#, rest).and_then(|[line]| line.parse().ok());
    text.split(file).skip(1).find_map(after)
}

/// The few lines of stderr that most likely say why a program crashed.
pub fn summary(stderr: &str) -> Vec<String> {
    let lines = stderr.lines().map(str::trim);
    let mut lines: Vec<&str> = lines
        .filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"))
        .collect();
    let is_telling = |line: &&str| {
        pattern!(r"[rR]untime error|SUMMARY:|Error:|Exception|panic|, line ").is_match(line)
    };
    if lines.len() > 3 && lines.iter().any(is_telling) {
        lines.retain(is_telling);
    }
    lines[lines.len().saturating_sub(3)..]
        .iter()
        .map(|line| format!("{line:.240}"))
        .collect()
}
