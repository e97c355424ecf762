//! A test for each file in `tests/programs`, whose folder is named after its mistake. Those in
//! other languages than Rust are ignored by default. To run one mistake's:
//! `cargo test --test programs -- --include-ignored too-slow/`.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::oracle::{Random, horse};
use common::programs::{Declared, answer_of};
use common::{feed, objects, run_in};
use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};

fn main() {
    let trial = |program: Declared| {
        let is_ignored = !program.name.ends_with(".rs");
        let test = Trial::test(program.name.clone(), move || {
            assert_as_declared(&program);
            Ok(())
        });
        test.with_ignored_flag(is_ignored)
    };
    let trials = Declared::all().into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn assert_as_declared(program: &Declared) {
    let folder = tempfile::tempdir().unwrap();
    let mut words = vec!["check", &program.path, "--json", "--feedback", "reports"];
    words.extend(program.flags.iter().map(String::as_str));
    words.extend(program.changed.is_empty().then_some("--no-repair"));
    let ran = run_in(folder.path(), &words);
    let report = &objects(&ran)[0];
    let changed = program
        .changed
        .iter()
        .copied()
        .find(|&line| report["line"] == line)
        .or(program.changed.first().copied());
    let found = json!([report["verdict"], report["mistakes"], report["line"]]);
    assert_eq!(
        found,
        json!([program.verdict, program.mistakes, program.line.or(changed)]),
        "{report}"
    );
    assert_eq!(
        ran.status,
        i32::from(program.verdict != "accepted"),
        "{report}"
    );

    if changed.is_some() {
        assert_mended(program, report, folder.path());
    }

    let example = &report["counterexample"];
    let has_none = ["accepted", "compile-error"].contains(&&*program.verdict);
    assert_eq!(example.is_null(), has_none, "{report}");
    if let Some(input) = example["input"].as_str() {
        let saved = example["file"]
            .as_str()
            .map(|file| fs::read_to_string(folder.path().join(file)).unwrap());
        let expected = answer_of(
            report["judge"].as_str().unwrap(),
            saved.as_deref().unwrap_or(input),
        );
        assert_eq!(example["expected"], expected, "{report}");
    }
    let file = fs::read_dir(folder.path().join("reports")).unwrap().next();
    assert_said(
        program,
        &fs::read_to_string(file.unwrap().unwrap().path()).unwrap(),
        &ran.out,
    );
}

/// The report has the declared words, and gives no cause without an id unless that is the point.
fn assert_said(program: &Declared, text: &str, json: &str) {
    if let Some(words) = &program.says {
        let unwrapped = Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(unwrapped.contains(words) || json.contains(words), "{text}");
    }
    let has_no_id = ["no-id/", "compile-error/"]
        .iter()
        .any(|it| program.name.starts_with(it));
    for cause in text
        .lines()
        .filter_map(|line| line.strip_prefix("Mistake   "))
    {
        let is_declared = program.mistakes.iter().any(|id| cause.starts_with(id));
        assert!(
            has_no_id || is_declared || cause.starts_with("Unknown"),
            "{text}"
        );
    }
}

/// The diff touches just the declared lines, `patch` applies it, and the naive table agrees.
fn assert_mended(program: &Declared, report: &Value, folder: &Path) {
    let diff = report["repair"]["diff"]
        .as_str()
        .unwrap_or_else(|| panic!("{report}"));
    let (mut touched, mut number, mut last) = (Vec::new(), 0, ' ');
    for line in diff.lines().skip(2) {
        let sign = line.chars().next().unwrap();
        if let Some(range) = line.strip_prefix("@@ -") {
            number = range.split([',', ' ']).next().unwrap().parse().unwrap();
        }
        touched.extend((sign == '-' || sign == '+' && last == ' ').then_some(number));
        (number, last) = (number + usize::from(" -".contains(sign)), sign);
    }
    assert_eq!(touched, program.changed, "{diff}");

    let extension = program.name.rsplit('.').next().unwrap();
    let file = format!("Main.{extension}");
    fs::copy(&program.path, folder.join(&file)).unwrap();
    let run = |words: &[&str], input: &str| {
        let ran = feed(
            Command::new(words[0]).args(&words[1..]).current_dir(folder),
            input.as_bytes(),
        );
        assert_eq!(ran.status, 0, "{ran:?}");
        ran.out
    };
    run(&["patch", "--binary", &file], diff);
    let (build, command, rounds): (&[&str], &[&str], usize) = match extension {
        "py" => (&["true"], &["python3", &file], 20),
        "java" => (&["javac", &file], &["java", "Main"], 20),
        _ => (&["g++", "-O2", &file], &["./a.out"], 300),
    };
    run(build, "");
    let (judge, mut random) = (report["judge"].as_str().unwrap(), Random(20));
    for _ in 0..rounds {
        let [n, m, x, y] = [1, 1, 0, 0].map(|least| least + random.up_to(20 - least));
        let input = match judge {
            "luogu" if horse(x, y)(0, 0) => continue,
            "luogu" => format!("{n} {m} {x} {y}\n"),
            _ => {
                let cell = |i, j| if (i, j) == (x + 1, y) { '#' } else { '.' };
                let rows =
                    (0..n + 25).map(|i| String::from_iter((0..m + 25).map(|j| cell(i, j))) + "\n");
                format!("{} {}\n{}", n + 25, m + 25, String::from_iter(rows))
            }
        };
        assert_eq!(
            run(command, &input).trim(),
            answer_of(judge, &input),
            "{input}"
        );
    }
}
