//! Checking real programs. Each file in `tests/programs` declares on its first line the verdict,
//! the mistakes and the flags: `expect: VERDICT ID… --FLAG…`.
#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use common::{ROOT, Ran, feed, guohezu, run};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

/// Runs a command in `folder`, and asserts that it leaves no temporary file.
fn run_in(folder: &Path, args: &[&str]) -> Ran {
    let scratch = tempdir().unwrap();
    let mut command = guohezu(args.iter().copied());
    command
        .current_dir(folder)
        .envs(["TMPDIR", "TMP"].map(|name| (name, scratch.path())));
    let ran = feed(&mut command, b"");
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0, "{args:?}");
    ran
}

fn objects(ran: &Ran) -> Vec<Value> {
    ran.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn assert_declared_verdicts(is_wanted: fn(&str) -> bool) {
    let folder = Path::new(ROOT).join("tests/programs");
    let names = fs::read_dir(&folder)
        .unwrap()
        .map(|e| e.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| is_wanted(name)).collect();
    assert!(!names.is_empty());
    for name in names {
        let source = String::from_utf8_lossy(&fs::read(folder.join(&name)).unwrap()).into_owned();
        let words: Vec<&str> = source.lines().next().unwrap().split(' ').skip(2).collect();
        let (declared, flags) =
            words.split_at(words.iter().take_while(|w| !w.starts_with('-')).count());
        let ran = run_in(&folder, &[&["check", &name, "--json"], flags].concat());
        let report = &objects(&ran)[0];
        assert_eq!(report["verdict"], declared[0], "{report}");
        assert_eq!(report["mistakes"], json!(declared[1..]), "{report}");
        assert_eq!(report["wrong_form"], name == "prompt.py", "{report}");
        assert_eq!(ran.status, i32::from(declared[0] != "accepted"), "{report}");
        if let Some(input) = report["counterexample"]["input"].as_str() {
            assert_eq!(
                report["counterexample"]["expected"],
                run(input, "").out.trim(),
                "{report}"
            );
        }
    }
}

#[test]
fn rust_programs_get_their_declared_verdicts() {
    assert_declared_verdicts(|name| name.ends_with(".rs"));
}

#[test]
#[ignore = "needs gcc, g++, go, javac, python3 and node"]
fn programs_in_other_languages_get_their_declared_verdicts() {
    assert_declared_verdicts(|name| !name.ends_with(".rs"));
}

#[test]
#[ignore = "needs g++"]
fn a_fault_outside_the_promise_is_a_note() {
    let ran = run_in(
        Path::new(ROOT),
        &["check", "tests/programs/start.cpp", "--json"],
    );
    assert_eq!(ran.status, 0);
    let example = json!({ "input": "1 1 0 0", "expected": "0", "got": "2" });
    let note = json!({ "mistakes": ["blocked-start-counted"], "counterexample": example });
    assert_eq!(objects(&ran)[0]["outside"], note);
}

#[test]
fn one_bad_program_does_not_stop_a_class() {
    let class = tempdir().unwrap();
    fs::create_dir(class.path().join("王 五")).unwrap();
    for (from, to) in [
        ("tests/programs/broken.rs", "a.rs"),
        ("examples/my.cpp", "b.cpp"),
        ("tests/programs/horse_free.rs", "c.RS"),
        ("tests/programs/broken.rs", ".hidden.rs"),
        ("Cargo.toml", "notes.txt"),
        ("examples/p1002.rs", "王 五/-过河卒.rs"),
    ] {
        fs::copy(Path::new(ROOT).join(from), class.path().join(to)).unwrap();
    }
    let check = |args: &str| {
        feed(
            guohezu(args.split(' '))
                .current_dir(&class)
                .env("CXX", "no-such-cxx -O1"),
            b"",
        )
    };
    let ran = check("check . --json --lang zh");
    let verdicts: Value = objects(&ran)
        .iter()
        .map(|report| report["verdict"].clone())
        .collect();
    assert_eq!(
        (ran.status, verdicts),
        (
            2,
            json!(["compile-error", null, "wrong-answer", "accepted"])
        )
    );
    assert!(ran.out.contains("no-such-cxx: not found"));
    let text = check("check .").out;
    assert!(
        text.contains("1 of 4 accepted") && text.contains("horse-cell-free (1)"),
        "{text}"
    );
    check("check notes.txt").assert_refused("neither an executable nor a source file");
    check("check missing.rs").assert_refused("no such file");
    check("check -- no-such-command").assert_refused("not found");
}

fn unruly() -> TempDir {
    let folder = tempdir().unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args([
        &format!("{ROOT}/tests/fixtures/unruly.rs"),
        "--edition=2021",
        "-ounruly.exe",
    ]);
    assert!(rustc.current_dir(&folder).status().unwrap().success());
    folder
}

fn assert_no_survivor(folder: &TempDir) {
    sleep(Duration::from_millis(2500));
    assert!(!folder.path().join("survived").exists());
}

#[test]
fn unruly_programs_get_a_verdict_and_leave_nothing_behind() {
    let folder = unruly();
    let check = |flags: &[&str], how| {
        run_in(
            folder.path(),
            &[
                &["check", "--time-limit", "0.2"],
                flags,
                &["--", "./unruly.exe", how, "."],
            ]
            .concat(),
        )
    };
    for (how, verdict) in [
        ("loop", "time-limit"),
        ("flood", "output-limit"),
        ("flood-stderr", "output-limit"),
        ("crash", "runtime-error"),
        ("silent", "wrong-answer"),
        ("garbage", "wrong-answer"),
        ("parent", "wrong-answer"),
        ("looping-parent", "time-limit"),
    ] {
        let report = &objects(&check(&["--json"], how))[0];
        assert_eq!(
            (&report["verdict"], &report["mistakes"]),
            (&json!(verdict), &json!([])),
            "{how}"
        );
    }
    assert!(
        check(&[], "garbage")
            .out
            .contains("\"\\u{1b}[2J\u{fffd}\\u{7}\"")
    );
    assert_no_survivor(&folder);
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_the_programs_too() {
    let (folder, scratch) = (unruly(), tempdir().unwrap());
    let mut command = guohezu("check --time-limit 60 -- ./unruly.exe looping-parent .".split(' '));
    let mut child = command
        .current_dir(&folder)
        .env("TMPDIR", scratch.path())
        .spawn()
        .unwrap();
    while !folder.path().join("started").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        sleep(Duration::from_millis(10));
    }
    let interrupt = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    assert_no_survivor(&folder);
}

#[test]
fn why_names_the_mistakes_behind_known_wrong_outputs() {
    for (input, got, id) in [
        ("1 1 0 0", "2", "blocked-start-counted"),
        ("1 1 1 1", "-1", "marker-printed"),
        ("1 1 1 1", "2", "blocked-end-counted"),
        ("20 20 4 0", "57050531010", "edge-past-block"),
        ("1 1 0 1", "2", "horse-cell-free"),
        ("1 1 0 1", "2", "last-line-unmarked"),
        ("1 2 1 0", "2", "missing-jump"),
        ("1 2 0 2", "0", "swapped-axes"),
        ("1 1 5 5", "1", "board-too-short"),
        ("1 1 5 5", "0", "board-too-short"),
        ("17 17 0 8", "-2128889396", "int32-overflow"),
    ] {
        let text = run(&format!("why {input} --got {got}"), "").out;
        assert!(text.lines().any(|line| line.trim() == id), "{text}");
    }
    assert_eq!(run("why 6 6 3 3 --got 6", "").out, "6 is right.\n");
    assert!(
        run("why 30 30 0 30 --got 12345", "")
            .out
            .contains("no known mistake")
    );
    run("why 31 6 3 3 --got 6", "").assert_refused("from 0 to 30");
}

#[test]
fn test_data_is_reproducible_never_overwritten_and_audited() {
    let folder = tempdir().unwrap();
    let tests = |args: &str| run_in(folder.path(), &args.split(' ').collect::<Vec<_>>());
    let file = |name: &str| folder.path().join(name);
    let first = tests("tests a --seed 7").out;
    assert_eq!(first, tests("tests b --seed 7").out);
    assert_ne!(first, tests("tests c --seed 8").out);
    assert_eq!(tests("tests a --audit").status, 0);

    fs::create_dir(file("d")).unwrap();
    fs::write(file("d/3.out"), "mine").unwrap();
    tests("tests d").assert_refused("exists already");
    assert_eq!(fs::read_dir(file("d")).unwrap().count(), 1);
    assert_eq!(fs::read(file("d/3.out")).unwrap(), b"mine");

    let data = [
        ("1.in", "6 6 3 3\r\n"),
        ("1.ans", "6\r\n"),
        ("2.in", "6 6 1 2"),
        ("3.in", "6 6 3 2"),
    ];
    for (name, text) in data
        .into_iter()
        .chain([("4.in", "\u{feff}6 6 3 3"), ("5.in", "8 6 0 4")])
    {
        fs::write(file("d").join(name), text).unwrap();
    }
    let ran = tests("tests d --audit");
    assert_eq!(ran.status, 1);
    for finding in [
        "2.in: illegal input: 6 6 1 2 breaks",
        "3.out: wrong answer: \"mine\", but 6 6 3 2 gives 17",
        "4.in: illegal input: \"\\u{feff}6",
        "5.in: no .out or .ans",
        "1 of 5 tests",
        "int32-overflow         none: it would pass",
    ] {
        assert!(ran.out.contains(finding), "{finding}: {}", ran.out);
    }
}
