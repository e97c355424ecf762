//! The time that `check` takes.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::{OURS, PEERS, compile, earlier_release, judge_input, print_row, run};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

/// Each of ours must report `verdict`.
fn beside(work: &str, ours: &[&str], verdict: &str, peer: &[&str], rounds: usize) {
    let round = |_| {
        let (time, report) = run(ours);
        assert!(String::from_utf8_lossy(&report).contains(verdict), "{work}");
        (time, run(peer).0)
    };
    print_row(work, (0..rounds).map(round).unzip(), "");
}

pub fn one_program() {
    let (program, source) = (compile("textbook", 0), format!("{PEERS}/textbook.cpp"));
    let (compiled, from_source) = ([OURS, "check", &program], [OURS, "check", &source]);
    for wrong in [
        "int32-overflow/int32",
        "index-out-of-range/index_vector",
        "uninitialized/local_table",
    ] {
        let ours = [OURS, "check", &format!("{PROGRAMS}/{wrong}.cpp")];
        beside(
            &format!("`{wrong}.cpp`, beside a right source"),
            &ours,
            "Mistake",
            &from_source,
            5,
        );
    }
    for (judge, right) in [
        ("p1176", "p1176.cpp"),
        ("cses1638", "cses.cpp"),
        ("dp-h", "dp_h.c"),
        ("dp-y", "dp_y.cpp"),
        ("cf559c", "dp_y.cpp"),
    ] {
        run(&[
            "g++",
            "-O2",
            "-w",
            "-o",
            "right",
            &format!("{PROGRAMS}/accepted/{right}"),
        ]);
        let ours = [OURS, "check", "./right", "--judge", judge];
        beside(
            &format!("`--judge {judge}`, beside `luogu`"),
            &ours,
            "accepted",
            &compiled,
            5,
        );
    }
    if let Some(earlier) = earlier_release() {
        let [java, python] =
            ["过河卒 gbk.java", "gbk.py"].map(|name| format!("{PROGRAMS}/accepted/{name}"));
        for (work, subject, rounds) in [
            ("compiled", &program, 11),
            ("C++", &source, 7),
            ("Java", &java, 1),
            ("Python", &python, 1),
        ] {
            let work = format!("{work}, beside the earlier release");
            beside(
                &work,
                &[OURS, "check", subject],
                "accepted",
                &[&earlier, "check", subject],
                rounds,
            );
        }
    }
}

pub fn class() {
    let source = fs::read_to_string(format!("{PEERS}/textbook.cpp")).unwrap();
    let right = source.replace("<cstdlib>", "<bits/stdc++.h>");
    let slips = [
        ("long long", "int"),
        ("== 2", "== 3"),
        ("[22][22]", "[20][20]"),
        ("i <= n", "i < n"),
        ("n >> m", "m >> n"),
    ];
    fs::create_dir("class").unwrap();
    for pupil in 0..30 {
        let (from, to) = slips[pupil / 3 % slips.len()];
        let text = if pupil % 3 == 0 {
            right.replace(from, to)
        } else {
            right.clone()
        };
        fs::write(format!("class/{pupil}.cpp"), format!("{text}// {pupil}\n")).unwrap();
    }
    let compile_each = [
        "sh",
        "-c",
        "for source in class/*.cpp; do g++ -O2 -w -o pupil $source; done",
    ];
    beside(
        "30 sources, beside compiling them",
        &[OURS, "check", "class"],
        "20 of 30 accepted",
        &compile_each,
        3,
    );
}

pub fn every_input() {
    let program = compile("textbook", 0);
    let ours = run(&[OURS, "check", "--all", "--judge", "any", &program]).0;
    print_row(
        "`check --all --judge any`",
        (vec![ours], vec![serial_loop(&program)]),
        "",
    );
}

/// Starts `program` once for each input, and returns the milliseconds that took.
fn serial_loop(program: &str) -> f64 {
    let start = Instant::now();
    for i in 0..176_400 {
        let mut command = Command::new(program);
        command.env_remove("LD_LIBRARY_PATH");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let input = judge_input(i);
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        assert!(!child.wait_with_output().unwrap().stdout.is_empty());
    }
    start.elapsed().as_secs_f64() * 1e3
}
