//! A test for each file in `tests/programs`, whose folder is named after its mistake. Those in
//! other languages than Rust are ignored by default. To run one mistake's:
//! `cargo test --test programs -- --include-ignored too-slow/`.

mod common;

use std::fs;

use common::programs::{Declared, answer_of};
use common::{objects, run_in};
use libtest_mimic::{Arguments, Trial};
use serde_json::json;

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
    let flags: Vec<&str> = program.flags.iter().map(String::as_str).collect();
    let check = |more: &[&str]| {
        run_in(
            folder.path(),
            &[&["check", &program.path], &flags[..], more].concat(),
        )
    };
    let ran = check(&["--json"]);
    let report = &objects(&ran)[0];
    let found = json!([report["verdict"], report["mistakes"], report["line"]]);
    assert_eq!(
        found,
        json!([program.verdict, program.mistakes, program.line]),
        "{report}"
    );
    assert_eq!(
        ran.status,
        i32::from(program.verdict != "accepted"),
        "{report}"
    );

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
    if let Some(words) = program
        .says
        .as_ref()
        .filter(|words| !ran.out.contains(*words))
    {
        let text = Vec::from_iter(check(&[]).out.split_whitespace()).join(" ");
        assert!(text.contains(words), "{text}");
    }
}
