//! What a run says on stderr, as typed traces: the checked build's reports, and each language's own.

use itertools::Itertools;

use crate::run::Trace;

/// `file` is the name of the source, if there is one.
pub fn read(stderr: &str, file: Option<&str>, has_crashed: bool) -> Vec<Trace> {
    let reports = stderr.lines().filter(|line| line.starts_with('@'));
    let crash = has_crashed.then(|| of_crash(stderr, file));
    reports
        .filter_map(reported)
        .chain(crash.into_iter().flatten().flatten())
        .collect()
}

fn of_crash(stderr: &str, file: Option<&str>) -> [Option<Trace>; 8] {
    let line = file.and_then(|file| crash_line(stderr, file));
    let opened = captures!(
        r"(?i)no such file or directory(?::|, open) '([^']+)'",
        stderr
    )
    .or(captures!(
        r"(?:FileNotFoundException: (?:\./)?|NoSuchFileException: )([^/\s]\S*)",
        stderr
    ));
    let refused = captures!(r"(?i)permission denied(?::|, open) '([^']+)'", stderr)
        .or(captures!(
            r"Exception: (.+) \((?:Permission denied|Access is denied)\)",
            stderr
        ))
        .or(captures!(
            r"(?:AccessDeniedException: |PermissionDenied.*)(.*)",
            stderr
        ));
    let lacks_file = pattern!(r"Runtime error 2 |EInOutError: File not found");
    let lacks_module = pattern!(r"No module named '|Cannot find module '");
    let is_deep = pattern!(r"RecursionError|StackOverflowError|Maximum call stack|stack.overflow");
    [
        line.map(Trace::Line),
        bad_index(stderr).map(|(index, size)| Trace::Index { line, index, size }),
        opened.map(|[name]| Trace::Opened(name.into())),
        refused.map(|[name]| Trace::Refused(name.trim().into())),
        lacks_file.find(stderr).map(|_| Trace::FileMissing),
        lacks_module.find(stderr).map(|_| Trace::ModuleMissing),
        stderr
            .contains("Main method not found")
            .then_some(Trace::MainMissing),
        is_deep.find(stderr).map(|_| Trace::DeepStack),
    ]
}

/// Whether a program that crashed says that it was refused more memory.
pub fn is_out_of_memory(stderr: &str) -> bool {
    pattern!(
        r"std::bad_alloc|MemoryError|heap out of memory|runtime: out of memory|memory allocation of"
    )
    .is_match(stderr)
}

/// A line from `checks.c`.
fn reported(report: &str) -> Option<Trace> {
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
        ["@stack", ..] => Trace::Stack(report.split_whitespace().skip(1).map_into().collect()),
        _ => return None,
    })
}

/// The index and the size, as far as the message gives them. The sanitizer words it as Java does.
fn bad_index(stderr: &str) -> Option<(Option<i64>, Option<u64>)> {
    let of_java = pattern!(r"[Ii]ndex (-?\d+) out of bounds for (?:length |type '[^\[]*\[)(\d+)");
    let of_go = pattern!(r"index out of range \[(-?\d+)\](?: with length )?(\d*)");
    let of_java_8 = pattern!(r"IndexOutOfBoundsException: (?:Index: )?(-?\d+)(?:, Size: )?(\d*)");
    let found = [of_java, of_go, of_java_8]
        .iter()
        .find_map(|regex| regex.captures(stderr));
    let of_rust = captures!(r"the len is (\d+) but the index is (\d+)", stderr);
    if let Some([index, size]) = found
        .map(|found| found.extract().1)
        .or(of_rust.map(|[a, b]| [b, a]))
    {
        // Rust's unsigned −1 is 2^64 − 1.
        let index = index.parse::<i128>().ok().map(|index| index as i64);
        return Some((index, size.parse().ok()));
    }
    let unnumbered = pattern!(
        r"IndexError|IndexOutOfBounds|subscript container|of undefined \((?:reading|setting) '-?\d+'|__n < (?:this->)?size\(\)|_M_range_check|Runtime error 201|ERangeError|-buffer-overflow"
    );
    unnumbered.is_match(stderr).then_some((None, None))
}

/// The innermost line of the learner's own in a stack trace.
fn crash_line(stderr: &str, file: &str) -> Option<u32> {
    // Java's file has the name of its class. The library's frames name a module only from 9 on.
    let frames = pattern!(r"\tat (\S+)\([^:()]+\.java:(\d+)\)").captures_iter(stderr);
    let is_own = |[method, _]: &[&str; 2]| !pattern!(r"^(java|javax|jdk|sun)\.").is_match(method);
    let of_java = frames
        .map(|frame| frame.extract().1)
        .find(is_own)
        .map(|[_, line]| [line]);
    let of_pascal = captures!(r"line (\d+) of (?:watched.)?main\.", stderr);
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
        |rest| captures!(r#"^(?::|\(|"?, line )(\d+)"#, rest).and_then(|[line]| line.parse().ok());
    text.split(file).skip(1).find_map(after)
}

/// The few lines of stderr that most likely say why a program crashed.
pub fn summary(stderr: &str) -> Vec<String> {
    let lines = stderr.lines().map(str::trim);
    let mut lines = Vec::from_iter(
        lines.filter(|line| !pattern!(r"^$|RUST_BACKTRACE|\.driver\b").is_match(line)),
    );
    let is_telling = |line: &&str| {
        pattern!(r"[rR]untime error|SUMMARY:|Error:|Exception|panic|, line ").is_match(line)
    };
    if lines.len() > 3 && lines.iter().any(is_telling) {
        lines.retain(is_telling);
    }
    let last = lines.iter().tail(3);
    // A sanitizer's address in our executable tells nothing.
    let lines = last.map(|line| pattern!(r" \(\S+\+0x.*").replace(line, ""));
    lines.map(|line| format!("{line:.240}")).collect()
}
