//! The time that `check` takes.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use itertools::iproduct;

use super::{CACHE, OURS, PEERS, ROOT, print_row, run, textbook};

/// Each of ours must report `verdict`. It has checked the same before, and so finds its cache warm.
fn beside(work: &str, ours: &[&str], verdict: &str, peer: &[&str], rounds: usize) {
    check(ours, verdict);
    let round = |_| (check(ours, verdict), run(peer).0);
    print_row(work, (0..rounds).map(round).unzip(), "");
}

/// The milliseconds until the report is out. What it leaves to the background is waited for afterwards.
fn check(ours: &[&str], verdict: &str) -> f64 {
    let (time, report) = run(ours);
    assert!(
        String::from_utf8_lossy(&report).contains(verdict),
        "{ours:?}"
    );
    // That process takes the lock as soon as it has started.
    thread::sleep(Duration::from_millis(200));
    if let Ok(lock) = File::open(format!("{CACHE}/guohezu/lock")) {
        lock.lock().unwrap();
    }
    time
}

fn first_check(work: &str, source: &str, verdict: &str) {
    let round = |_| {
        fs::remove_dir_all(CACHE).unwrap();
        (
            check(&[OURS, "check", source], verdict),
            run(&["g++", "-O2", "-o", "peer", source]).0,
        )
    };
    print_row(
        &format!("C++, {work}, with an empty cache"),
        (0..3).map(round).unzip(),
        "",
    );
}

fn with_every_header() -> String {
    fs::read_to_string(format!("{ROOT}/examples/p1002.cpp"))
        .unwrap()
        .replace("<cstdlib>", "<bits/stdc++.h>")
}

pub fn one_program() {
    fs::write("every_header.cpp", with_every_header()).unwrap();
    let [cpp, java, python] =
        ["cpp", "java", "py"].map(|extension| format!("{ROOT}/examples/p1002.{extension}"));
    let with = |name: &'static str, path: &str| {
        let source = fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
        fs::write(name, format!("#include <bits/stdc++.h>\n{source}")).unwrap();
        name
    };
    // No fix and no slip undoes this.
    let hopeless = with_every_header().replace(">> y;", ">> y, x = x * x % 21;");
    fs::write("hopeless.cpp", hopeless).unwrap();
    let looping = with_every_header().replace(">> y;", ">> y; for (volatile int k = n; k;) {}");
    fs::write("looping.cpp", looping).unwrap();
    fs::write(
        "sleeping.cpp",
        "#include <unistd.h>\nint main() { for (;;) sleep(1); }",
    )
    .unwrap();
    for (work, source, verdict) in [
        ("right, with only `iostream`", &*cpp, "accepted"),
        ("right", "every_header.cpp", "accepted"),
        (
            "a named mistake, with its change",
            with("named.cpp", "examples/my.cpp"),
            "it passes every input",
        ),
        (
            "a wrong method, replaced",
            with("method.cpp", "tests/programs/no-id/bfs_once.cpp"),
            "it passes every input",
        ),
        (
            "a plain search, replaced",
            with("search.cpp", "tests/programs/too-slow/dfs_vis.cpp"),
            "it passes every input",
        ),
        ("a search that finds nothing", "hopeless.cpp", "No cause"),
        ("looping for ever", "looping.cpp", "time limit"),
        ("sleeping for ever", "sleeping.cpp", "time limit"),
    ] {
        let peer = ["g++", "-O2", "-o", "peer", source];
        beside(
            &format!("C++, {work}, again"),
            &[OURS, "check", source],
            verdict,
            &peer,
            3,
        );
    }
    let typos = [
        ("x, y;", "x, y"),
        ("cin >> n", "cin << n"),
        ("i <= n", "i =< n"),
        ("bool", "boll"),
        ("(!controlled)", "(!controlled"),
        ("[m + 1]", "[m + 1)"),
    ];
    let mistyped = |text: String, &(right, typo): &(&str, &str)| text.replace(right, typo);
    fs::write(
        "typos.cpp",
        typos.iter().fold(with_every_header(), mistyped),
    )
    .unwrap();
    beside(
        "C++, six compile errors, again, beside compiling it without them",
        &[OURS, "check", "typos.cpp"],
        "With these 6 mended, it passes",
        &["g++", "-O2", "-o", "peer", "every_header.cpp"],
        3,
    );
    first_check("right", "every_header.cpp", "accepted");
    first_check("a named mistake", "named.cpp", "it passes every input");
    let queue = format!("{PEERS}/queue.java");
    beside(
        "Java, a queue that fills its memory",
        &[OURS, "check", &queue],
        " limit",
        &["javac", "-d", ".", &queue],
        1,
    );
    beside(
        "Java, right",
        &[OURS, "check", &java],
        "accepted",
        &["javac", "-d", ".", &java],
        5,
    );
    beside(
        "Python, right",
        &[OURS, "check", &python],
        "accepted",
        &["python3", "-c", ""],
        5,
    );
}

pub fn class() {
    let right = with_every_header();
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
        1,
    );
}

/// Up to a size of 12, since starting a program for all 176,400 inputs takes minutes.
pub fn every_input() {
    let (program, source) = (textbook(), format!("{ROOT}/examples/p1002.cpp"));
    let peer = serial_loop(&program, 12);
    for (kind, subject) in [("a source", &source), ("an executable", &program)] {
        let ours = [
            OURS, "check", "--all", "--judge", "any", "--max", "12", subject,
        ];
        let times = (vec![check(&ours, "accepted")], vec![peer]);
        print_row(&format!("`check --all`, {kind}"), times, "");
    }
}

/// Starts `program` once for each input up to this size, and returns the milliseconds that took.
fn serial_loop(program: &str, top: u64) -> f64 {
    let start = Instant::now();
    for (n, m, x, y) in iproduct!(1..=top, 1..=top, 0..=top, 0..=top) {
        let mut command = Command::new(program);
        command.env_remove("LD_LIBRARY_PATH");
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let input = format!("{n} {m} {x} {y}\n");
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
