//! A change as it reaches a learner: as a hint, as JSON and as a diff. `tests/programs` has the changes themselves.
#![cfg(all(feature = "cli", target_os = "linux"))]

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::common::{feed, folder_with, objects, run_in, text_of};

const WRONG: &str = "tests/programs/wrong-guard/guard_sum.c";

#[test]
fn a_hint_has_the_line_and_the_reason_and_no_new_code() {
    let folder = folder_with(&[("class/a.c", &text_of(WRONG))]);
    let run = |words: &str| run_in(folder.path(), &Vec::from_iter(words.split(' ')));
    let report = &objects(&run("check class --hint --json --feedback reports"))[0];
    let edit = &report["repair"]["edits"][0];
    assert_eq!(
        json!([report["repair"]["diff"], edit["line"], edit["mistake"]]),
        json!([null, 11, "wrong-guard"])
    );
    let saved = fs::read_to_string(folder.path().join("reports/a.txt")).unwrap();
    for text in [saved, run("class/a.c --hint").out] {
        let has_all = ["Line 11: wrong-guard", "`a + b`"]
            .iter()
            .all(|words| text.contains(words));
        assert!(has_all && !text.contains("a - b"), "{text}");
    }
}

#[test]
fn the_ids_are_the_same_on_every_path() {
    let folder = folder_with(&[(
        "class/a.c",
        &text_of("tests/programs/missing-jump/three_in_c.c"),
    )]);
    for words in [
        "check class/a.c --json",
        "check class/a.c --json --no-repair",
        "check class --json",
    ] {
        let report = &objects(&run_in(folder.path(), &Vec::from_iter(words.split(' '))))[0];
        assert_eq!(
            report["mistakes"],
            json!(["missing-jump", "int32-overflow", "extra-output"]),
            "{words}"
        );
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn the_fault_of_the_first_goal_is_explained_first() {
    for (name, program, first) in [
        ("a.cpp", "edge-past-block/four_faults.cpp", "wrong-guard"),
        ("a.py", "no-id/shared_rows_too.py", "`[[0] * w] * h`"),
    ] {
        let folder = folder_with(&[(name, &text_of(&format!("tests/programs/{program}")))]);
        let text = run_in(folder.path(), &[name]).out;
        let item = text.split("\n\n").find(|item| item.starts_with("1. "));
        assert!(item.unwrap().contains(first), "{text}");
    }
}

#[test]
#[ignore = "needs patch and git"]
fn the_diff_applies_to_a_file_in_gbk_with_a_space_in_its_name() {
    let commented = |path| {
        text_of(path)
            .replace("int main() {", "int main() { // 过河卒")
            .replace("k++) {", "k++) { // 马的控制点")
    };
    let [wrong, mended] = [WRONG, &WRONG.replace(".c", ".mended.c")]
        .map(|text| encoding_rs::GBK.encode(&commented(text)).0.into_owned());
    let folder = folder_with(&[]);
    let file = folder.path().join("my zu.c");
    fs::write(&file, &wrong).unwrap();
    let report = &objects(&run_in(folder.path(), &["check", "my zu.c", "--json"]))[0];
    for words in [&["patch", "-p0"][..], &["git", "apply", "-p0"]] {
        fs::write(&file, &wrong).unwrap();
        let mut command = Command::new(words[0]);
        let ran = feed(
            command.args(&words[1..]).current_dir(&folder),
            report["repair"]["diff"].as_str().unwrap().as_bytes(),
        );
        assert!(fs::read(&file).unwrap() == mended, "{ran:?}");
    }
}

#[test]
fn a_name_alone_is_checked_under_the_judge_whose_input_it_reads() {
    let folder = folder_with(&[("a.c", &text_of("tests/programs/accepted/dp_h.c"))]);
    let ran = run_in(folder.path(), &["a.c", "--max", "9"]);
    assert!(
        ran.status == 0 && ran.out.lines().next().unwrap().contains("dp-h"),
        "{ran:?}"
    );
    assert_eq!(
        objects(&run_in(
            folder.path(),
            &["check", "a.c", "--json", "--max", "9"]
        ))[0]["judge"],
        "luogu"
    );
}
