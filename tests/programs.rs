//! A test for each file in `tests/programs`, whose folder is named after its mistake. Those in
//! Rust run by default, and on Linux those in C too. To run all of one mistake's:
//! `cargo test --test programs -- --include-ignored too-slow/`.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use common::facts::{self, Built};
use common::oracle::{Random, horse};
use common::programs::{Declared, answer_of};
use common::{objects, run_in};
use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};

fn main() {
    let trial = |program: Declared| {
        let is_c = cfg!(target_os = "linux") && program.name.ends_with(".c");
        let is_ignored = !is_c && !program.name.ends_with(".rs");
        let test = Trial::test(program.name.clone(), move || {
            assert_as_declared(&program);
            Ok(())
        });
        test.with_ignored_flag(is_ignored)
    };
    let trials = Declared::all().into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// The JSON and the text, in which the verdict and the ids must be as declared.
fn checked(program: &Declared, folder: &Path) -> (Value, String) {
    let mut words = vec!["check", &program.path, "--json", "--feedback", "reports"];
    words.extend(program.flags.iter().map(String::as_str));
    let ran = run_in(folder, &words);
    let report = objects(&ran).remove(0);
    let found = json!([report["verdict"], report["mistakes"], ran.status]);
    let status = i32::from(program.verdict != "accepted");
    assert_eq!(
        found,
        json!([program.verdict, program.mistakes, status]),
        "{report}"
    );
    let file = fs::read_dir(folder.join("reports")).unwrap().next();
    (
        report,
        fs::read_to_string(file.unwrap().unwrap().path()).unwrap(),
    )
}

fn assert_as_declared(program: &Declared) {
    let folder = tempfile::tempdir().unwrap();
    let (report, text) = checked(program, folder.path());
    let steps = report["steps"].as_array().unwrap();
    let step = |step: &Value| format!("{}:{}", step["line"], step["goal"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(steps.iter().map(step)),
        program.steps,
        "{text}"
    );
    let line = steps
        .first()
        .map_or(json!(program.line), |step| step["line"].clone());
    assert_eq!(report["line"], line, "{report}");

    let said = Vec::from_iter(text.split_whitespace()).join(" ") + &report.to_string();
    assert!(
        program.says.iter().all(|words| said.contains(words)),
        "{text}"
    );
    let has_cause = !program.mistakes.is_empty() || !steps.is_empty() || program.says.is_some();
    assert!(
        has_cause || program.verdict == "accepted",
        "it must declare what is said of it"
    );
    if let Some(faults) = &program.faults {
        assert_eq!(
            report["parts"]["wrong"],
            json!(Vec::from_iter(faults.split(' '))),
            "{report}"
        );
    }
    match &program.mended {
        Some(mended) => assert_mended(program, mended, &report),
        None => assert!(report["repair"].is_null(), "{report}"),
    }
    assert_facts(program, &report, &text, folder.path());
}

fn built(program: &Declared, source: &[u8]) -> Option<Built> {
    let file_io = program
        .flags
        .iter()
        .skip_while(|flag| *flag != "--file-io")
        .nth(1);
    Built::new(source, program.name.rsplit('.').next().unwrap(), file_io)
}

fn assert_facts(program: &Declared, report: &Value, text: &str, folder: &Path) {
    let bytes = fs::read(&program.path).unwrap();
    let source = guohezu::decode(&bytes);
    facts::assert_quotes_are_in(&source, report);
    facts::assert_parts_agree(report);
    if let Some(mended) = &program.mended {
        facts::assert_right_parts_stay(&source, &guohezu::decode(mended), report);
    }
    let typed = facts::typed_in(&source, text);
    if let Some((typed, mended)) = typed.as_ref().zip(program.mended.as_ref()) {
        assert_eq!(
            facts::squeezed(typed),
            facts::squeezed(&guohezu::decode(mended)),
            "{text}"
        );
    }

    // What such a program prints depends on where its variables lie.
    let is_steady = !is_undefined(program, report);
    if let Some((input, printed)) = facts::printed_after_steps(text).filter(|_| is_steady) {
        assert_eq!(
            built(program, typed.unwrap().as_bytes())
                .unwrap()
                .output(&input),
            printed,
            "{text}"
        );
    }
    let example = &report["counterexample"];
    let has_none = ["accepted", "compile-error"].contains(&&*program.verdict);
    assert_eq!(example.is_null(), has_none, "{report}");
    let Some(input) = example["input"].as_str() else {
        return;
    };
    let saved = example["file"]
        .as_str()
        .map(|file| fs::read_to_string(folder.join(file)).unwrap());
    let input = saved.unwrap_or(format!("{input}\n"));
    assert_eq!(
        example["expected"],
        answer_of(report["judge"].as_str().unwrap(), &input),
        "{report}"
    );
    if program.verdict == "wrong-answer"
        && is_steady
        && let Some(built) = built(program, &bytes)
    {
        let printed = built.output(&input);
        assert_eq!(example["got"], format!("{printed:.200}"), "{report}");
        for part in report["parts"]["missing"].as_array().unwrap() {
            let is_missing = match part.as_str().unwrap() {
                "print" => printed.is_empty(),
                _ => built.output("6 6 3 3\n") == built.output("6 6 3 2\n"),
            };
            assert!(is_missing, "{report}");
        }
    }
}

fn is_undefined(program: &Declared, report: &Value) -> bool {
    let undefined = [
        "index-out-of-range",
        "array-too-small",
        "factorials-too-short",
        "uninitialized",
        "stdin-not-read",
    ];
    let has_undefined = program.mistakes.iter().any(|id| undefined.contains(&&**id));
    let reads_wrongly = report["parts"]["wrong"][0] == "read";
    (has_undefined || reads_wrongly)
        && !program.name.ends_with(".py")
        && !program.name.ends_with(".java")
}

/// The diff turns it into its twin, and the naive table agrees with the twin.
fn assert_mended(program: &Declared, mended: &[u8], report: &Value) {
    let diff = report["repair"]["diff"]
        .as_str()
        .unwrap_or_else(|| panic!("{report}"));
    assert!(
        applied(diff, &fs::read(&program.path).unwrap()) == mended,
        "{diff}"
    );

    // Many twins differ only in their declarations.
    static TRIED: Mutex<BTreeSet<(String, Vec<String>)>> = Mutex::new(BTreeSet::new());
    let text = guohezu::decode(mended);
    let code = text
        .lines()
        .filter(|line| !line.starts_with("//"))
        .collect();
    if !TRIED.lock().unwrap().insert((code, program.flags.clone())) {
        return;
    }
    let twin = built(program, mended).unwrap();
    let is_interpreted = program.name.ends_with(".py") || program.name.ends_with(".java");
    let (judge, mut random) = (report["judge"].as_str().unwrap(), Random(20));
    for input in
        (0..if is_interpreted { 20 } else { 300 }).filter_map(|_| drawn(judge, &mut random))
    {
        assert_eq!(twin.output(&input), answer_of(judge, &input), "{input}");
    }
}

/// As `patch` would, which not every machine has.
fn applied(diff: &str, source: &[u8]) -> Vec<u8> {
    let mut old = (1..)
        .zip(source.split_inclusive(|&byte| byte == b'\n'))
        .peekable();
    let mut new = Vec::new();
    for line in diff.split_inclusive('\n').skip(2) {
        match line.split_at(1) {
            ("@", range) => {
                let first: usize = range[3..]
                    .split([',', ' '])
                    .next()
                    .unwrap()
                    .parse()
                    .unwrap();
                while let Some((_, kept)) = old.next_if(|&(number, _)| number < first) {
                    new.extend(kept);
                }
            }
            ("+", added) => new.extend(added.as_bytes()),
            (sign, text) => {
                assert_eq!(old.next().unwrap().1, text.as_bytes());
                new.extend(text.bytes().filter(|_| sign == " "));
            }
        }
    }
    new.extend(old.flat_map(|(_, line)| line));
    new
}

/// An input that the judge allows, if the draw gave one.
fn drawn(judge: &str, random: &mut Random) -> Option<String> {
    let [n, m, x, y] = [1, 1, 0, 0].map(|least| least + random.up_to(20 - least));
    let (rows, columns) = (
        n + 25,
        if ["p1176", "cses1638"].contains(&judge) {
            n + 25
        } else {
            m + 25
        },
    );
    let cells = format!("{} {}\n{} {}\n", x + 3, y + 1, x + 2, y + 2);
    let map = |wall| {
        let cell = |i, j| if (i, j) == (x + 1, y) { wall } else { '.' };
        String::from_iter(
            (0..rows).map(|i| String::from_iter((0..columns).map(|j| cell(i, j))) + "\n"),
        )
    };
    Some(match judge {
        "luogu" if horse(x, y)(0, 0) => return None,
        "noip" if x > n || y > m || [(0, 0), (n, m)].contains(&(x, y)) => return None,
        "luogu" | "noip" | "any" => format!("{n} {m} {x} {y}\n"),
        "ybt1194" if n + m > 20 => return None,
        "ybt1194" => format!("{n} {m}\n"),
        "leetcode62" if n + m > 35 => return None,
        "leetcode62" => format!("m = {n}, n = {m}\n"),
        "leetcode63" if n + m > 35 => return None,
        "leetcode63" => {
            let row = |i| Vec::from_iter((0..m).map(|j| u8::from((i, j) == (x % n, y % m))));
            format!("{:?}\n", Vec::from_iter((0..n).map(row)))
        }
        "p1958" if n.max(m) > 16 || x + 1 >= n || y + 2 >= m => return None,
        "p1958" => format!("{n} {m}\n1\n{} {}\n", x + 1, y + 2),
        "p1176" => format!("{rows} 2\n{cells}"),
        "cses1638" => format!("{rows}\n{}", map('*')),
        "dp-h" => format!("{rows} {columns}\n{}", map('#')),
        _ => format!("{rows} {columns} 2\n{cells}"),
    })
}
