//! Runs the `console` blocks of the docs and the snapshots, and compares what they print.
//!
//! `$ cat FILE` makes the file that it shows. To rewrite the outputs:
//! `UPDATE_DOCS=1 cargo test --test docs -- --ignored`.
#![cfg(feature = "cli")]

mod common;

use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;
use std::{env, fs};

use common::{ROOT, guohezu, run};

/// What one command prints, stdout and stderr together.
fn execute(line: &str, shown: &str, folder: &Path, lang: &str) -> String {
    if let Some(name) = line.strip_prefix("cat ") {
        fs::write(folder.join(name), shown).unwrap();
        return shown.into();
    }
    let (input, line) = line
        .strip_prefix("echo ")
        .map_or(("", line), |l| l.split_once(" | ").unwrap());
    let mut args: Vec<&str> = line
        .strip_prefix("guohezu")
        .unwrap()
        .split_whitespace()
        .collect();
    if !args.contains(&"--lang") {
        args.extend(["--lang", lang]);
    }
    let (output, writer) = io::pipe().unwrap();
    let mut command = guohezu(args);
    command
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stderr(writer.try_clone().unwrap());
    let mut child = command.stdout(writer).spawn().unwrap();
    drop(command);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = io::read_to_string(output).unwrap();
    child.wait().unwrap();
    output
}

/// The page with every command's present output.
fn refreshed(page: &str, lang: &str, is_run: fn(&str) -> bool) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for name in ["examples/my.cpp", "examples/p1002.rs"] {
        fs::copy(Path::new(ROOT).join(name), folder.path().join(name)).unwrap();
    }
    let refresh = |part: &str| {
        let Some(block) = part.strip_prefix("console") else {
            return part.to_owned();
        };
        let commands = block
            .trim_end_matches('\n')
            .split("\n$ ")
            .skip(1)
            .map(|command| {
                let command = format!("{command}\n");
                let (line, shown) = command.split_once('\n').unwrap();
                let output = if is_run(line) {
                    execute(line, shown, folder.path(), lang)
                } else {
                    shown.into()
                };
                format!("$ {line}\n{output}")
            });
        format!("console\n{}", commands.collect::<String>())
    };
    page.split("```")
        .map(refresh)
        .collect::<Vec<_>>()
        .join("```")
}

fn assert_pages_are_true(is_run: fn(&str) -> bool) {
    let folders = [".", "docs", "tests/snapshots"].map(|name| Path::new(ROOT).join(name));
    let files = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    for path in files
        .map(|file| file.unwrap().path())
        .filter(|p| p.extension() == Some("md".as_ref()))
    {
        let page = fs::read_to_string(&path).unwrap();
        let lang = if path.to_string_lossy().ends_with(".zh-CN.md") {
            "zh"
        } else {
            "en"
        };
        let fresh = refreshed(&page, lang, is_run);
        if env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&path, fresh).unwrap();
        } else {
            let difference = page
                .lines()
                .zip(fresh.lines())
                .find(|(old, new)| old != new);
            assert!(page == fresh, "{}: {difference:#?}", path.display());
        }
    }
}

#[test]
fn commands_print_what_is_shown() {
    assert_pages_are_true(|line| !line.contains("my.cpp"));
}

#[test]
#[ignore = "needs g++"]
fn commands_that_compile_cpp_print_what_is_shown() {
    assert_pages_are_true(|_| true);
}

#[test]
fn every_help_ends_with_examples_and_every_flag_is_in_the_manual() {
    let manual = fs::read_to_string(format!("{ROOT}/docs/commands.md")).unwrap();
    for command in [
        "",
        "explain",
        "paths",
        "check",
        "why",
        "tests",
        "completions",
    ] {
        for (lang, heading) in [("en", "Examples:\n"), ("zh", "示例：\n")] {
            let help = run(&format!("{command} --help --lang {lang}"), "").out;
            let (body, examples) = help.split_once(heading).unwrap();
            assert!(
                examples.lines().all(|line| line.contains("guohezu")),
                "{help}"
            );
            let flags = body
                .lines()
                .filter_map(|line| line.split_whitespace().next());
            for flag in flags.filter(|word| word.starts_with("--") && word.len() > 2) {
                assert!(manual.contains(&format!("`{flag}")), "{flag}");
            }
        }
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(
            run(&format!("completions {shell}"), "")
                .out
                .contains("time-limit"),
            "{shell}"
        );
    }
}
