//! Older and other compilers than this machine's own, played by scripts around it.
#![cfg(all(feature = "cli", target_os = "linux"))]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::common::{ROOT, feed, folder_with, guohezu, objects};
use serde_json::{Value, json};

/// The report on one of `tests/programs`, with a script first on PATH in place of `tool`.
fn report(program: &str, tool: &str, script: &str) -> Value {
    reports(&format!("{ROOT}/tests/programs/{program}"), tool, script).remove(0)
}

fn reports(subject: &str, tool: &str, script: &str) -> Vec<Value> {
    // Rustup's launcher would read what a confined compiler may not.
    let path = std::env::var("PATH").unwrap();
    let cargo = std::path::Path::new(env!("CARGO"));
    let path = format!("{}:{path}", cargo.parent().unwrap().display());
    let folder = folder_with(&[(tool, &format!("#!/bin/sh\nPATH='{path}'\n{script}\n"))]);
    fs::set_permissions(folder.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = guohezu(["check", "--json", subject]);
    // No other test has this compiler, so nothing of it is worth keeping.
    command.env("XDG_CACHE_HOME", "/dev/null");
    objects(&feed(
        command.env("PATH", format!("{}:{path}", folder.path().display())),
        b"",
    ))
}

#[test]
fn a_rust_without_the_2024_edition_uses_the_one_before() {
    // It stands in for the compiler itself, and so names no other as the real one.
    let script = r#"case "$*" in *2024* | *sysroot) echo "error: unstable" >&2; exit 1;; esac; exec rustc "$@""#;
    let right = report("accepted/older.rs", "rustc", script);
    assert_eq!(
        json!([right["verdict"], right["warnings"]]),
        json!(["accepted", []])
    );
    let broken = report("compile-error/broken.rs", "rustc", script);
    assert_eq!(
        json!([broken["verdict"], broken["line"]]),
        json!(["compile-error", 4])
    );
}

#[test]
#[ignore = "needs g++"]
fn without_a_bounds_check_subscripts_are_checked_in_the_text() {
    let script = r#"case "$*" in *-fsanitize=bounds* | *-ftrivial*) exit 1;; esac; exec g++ "$@""#;
    let report = report("array-too-small/array.cpp", "g++", script);
    assert_eq!(
        report["findings"][0]["particulars"],
        "The index is 20, where 0 to 19 is allowed."
    );
    assert_eq!(
        json!([report["mistakes"], report["line"]]),
        json!([["array-too-small"], 5])
    );
}

#[test]
#[ignore = "needs clang and libc++"]
fn clang_without_gccs_header_builds_and_repairs() {
    let report = report(
        "int32-overflow/mend_macros.cpp",
        "g++",
        r#"exec clang++ -stdlib=libc++ "$@""#,
    );
    assert!(
        report["mistakes"] == json!(["int32-overflow"]) && report["repair"].is_object(),
        "{report}"
    );
}

#[test]
fn force_color_colours_a_pipe() {
    let program = format!("{ROOT}/tests/programs/compile-error/broken.rs");
    assert!(
        feed(guohezu([&*program]).env("FORCE_COLOR", "1"), b"")
            .out
            .contains("\x1b[31m")
    );
}

#[test]
#[ignore = "needs g++"]
fn a_precompiled_header_that_will_not_load_changes_nothing() {
    let script = r#"g++ "$@" || exit; case $* in *c++-header*) truncate -s 1M made.out;; esac"#;
    let source = crate::common::text_of("examples/p1002.cpp");
    let class = folder_with(&["a.cpp", "b.cpp", "c.cpp", "d.cpp"].map(|name| (name, &*source)));
    let all = reports(class.path().to_str().unwrap(), "g++", script);
    assert_eq!(
        Vec::from_iter(
            all.iter()
                .map(|report| json!([report["verdict"], report["warnings"]]))
        ),
        [(); 4].map(|()| json!(["accepted", []]))
    );
}

#[test]
fn where_no_build_sees_the_heap_no_range_is_widened() {
    let script = r#"case "$*" in *-fsanitize=address*) exit 1;; esac; exec gcc "$@""#;
    let report = report("last-line-unmarked/heap_edge.c", "gcc", script);
    assert_eq!(
        json!([report["verdict"], report["repair"]]),
        json!(["wrong-answer", null])
    );
}

#[test]
fn globals_lie_as_on_the_judge_whatever_the_compilers_default() {
    let source = r#"#include <stdio.h>
        char zeta[64], alpha[64], mid[64], beta[64];
        int main(void) { printf("%ld,%ld,%ld", alpha - zeta, mid - zeta, beta - zeta); }"#;
    let folder = folder_with(&[("a.c", source)]);
    let printed = |compiler: &str| {
        let mut command = guohezu("check a.c --max 1 --json --no-repair".split(' '));
        let ran = feed(command.current_dir(&folder).env("CC", compiler), b"");
        objects(&ran)[0]["counterexample"]["got"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(printed("cc -fcommon"), printed("cc -fno-common"));
}

#[test]
#[ignore = "needs clang with its sanitizers"]
fn clang_checks_a_source_that_allocates_by_hand() {
    let source = crate::common::text_of("tests/programs/accepted/stray.cpp");
    let folder = folder_with(&[("a.cpp", &(source + "int *spare = new int;"))]);
    let mut command = guohezu("check a.cpp --max 3".split(' '));
    let ran = feed(command.current_dir(&folder).env("CXX", "clang++"), b"");
    assert!(
        ran.status == 0 && ran.out.contains("The index is -"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn before_gcc_12_a_change_keeps_each_initialiser_that_it_needs() {
    let script = r#"case "$*" in *-ftrivial*) exit 1;; esac; exec g++ "$@""#;
    let report = report("uninitialized/locals_unset.cpp", "g++", script);
    let diff = report["repair"]["diff"].as_str().unwrap();
    assert!(
        diff.contains("f[25][25] = {0}") && diff.contains("h[25][25] = {0}"),
        "{diff}"
    );
}
