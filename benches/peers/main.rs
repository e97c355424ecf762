//! Runs whole processes in turn with their peers, asserts equal answers and prints ratios.
//!
//! `cargo bench -- NAME…` runs the named parts of `PARTS`. It needs g++, GNU time, and Python
//! with gmpy2.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const OURS: &str = env!("CARGO_BIN_EXE_guohezu");
const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");
const INPUT: &str = "input.txt";
const PARTS: [(&str, fn()); 5] = [
    ("small", small),
    ("exact", exact),
    ("map", map),
    ("cells", cells),
    ("check", check),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let names: Vec<String> = std::env::args()
        .skip(1)
        .filter(|a| !a.starts_with('-'))
        .collect();
    println!("| Work | Ours | Peer | Ratio | Our memory |\n|---|---|---|---|---|");
    for (name, part) in PARTS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}

fn small() {
    fs::write(INPUT, "20 20 4 0\n").unwrap();
    compare("`20 20 4 0`", &[OURS], &[&compile("textbook")], 1001);
}

fn exact() {
    for (side, rounds) in [(1_000_000, 11), (10_000_000, 7), (100_000_000, 1)] {
        let problem = format!("{side} {side} {} {}", side / 2, side / 3);
        fs::write(INPUT, &problem).unwrap();
        compare(
            &format!("`{problem}`"),
            &[OURS],
            &["python3", &format!("{PEERS}/gmp.py")],
            rounds,
        );
    }
}

fn map() {
    let peer = compile("map");
    for (side, rounds) in [(3162, 21), (10_000, 41), (31_623, 5)] {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut text = format!("{side} {side}\n").into_bytes();
        for x in 0..side {
            // Clear corners keep the count from being 0.
            let is_open = |y| x + y < 9 || x + y > 2 * side - 9 || random.next_u32() % 10 != 0;
            text.extend(
                (0..side)
                    .map(is_open)
                    .map(|open| if open { b'.' } else { b'#' }),
            );
            text.push(b'\n');
        }
        fs::write(INPUT, text).unwrap();
        let ours = [OURS, "--format", "map", "--mod", "1e9+7"];
        compare(&format!("map, {side} × {side}"), &ours, &[&peer], rounds);
    }
}

fn cells() {
    let peer = compile("cells");
    for (count, rounds) in [(6325, 21), (20_000, 11), (63_246, 3)] {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut line = || random.next_u32() % 1_000_000 + 1;
        let pairs: String = (0..count)
            .map(|_| format!("{} {}\n", line(), line()))
            .collect();
        fs::write(INPUT, format!("1000000 1000000 {count}\n{pairs}")).unwrap();
        let ours = [OURS, "--format", "cells", "--mod", "1e9+7"];
        compare(
            &format!("{count} cells on 10^6 × 10^6"),
            &ours,
            &[&peer],
            rounds,
        );
    }
}

fn check() {
    let program = compile("textbook");
    fs::write(INPUT, "").unwrap();
    let source = format!("{PEERS}/textbook.cpp");
    for (work, subject) in [
        ("`check`, compiled", &program),
        ("`check`, from source", &source),
    ] {
        let times = (0..7).map(|_| run(&[OURS, "check", subject]).0).collect();
        println!("| {work} | {} | | | |", shown(median(times)));
    }
    let ours = || run(&[OURS, "check", "--all", "--judge", "any", &program]).0;
    let (before, peer, after) = (ours(), serial_loop(&program), ours());
    print_row(
        "`check --all --judge any`",
        (vec![(before + after) / 2.0], vec![peer]),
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
        let input = format!(
            "{} {} {} {}\n",
            i / 8820 + 1,
            i / 441 % 20 + 1,
            i / 21 % 21,
            i % 21
        );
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

fn compile(peer: &str) -> String {
    let source = format!("{PEERS}/{peer}.cpp");
    let status = Command::new("g++")
        .args(["-O2", "-std=c++17", "-o", peer, &source])
        .status();
    assert!(status.unwrap().success());
    Path::new(".").join(peer).display().to_string()
}

/// The wall time in milliseconds, and the output.
fn run(command: &[&str]) -> (f64, Vec<u8>) {
    let mut process = Command::new(command[0]);
    process
        .args(&command[1..])
        .stdin(File::open(INPUT).unwrap())
        .stderr(Stdio::inherit());
    // Cargo's library path would slow the start of every dynamically linked program.
    process.env_remove("LD_LIBRARY_PATH");
    let start = Instant::now();
    let output = process.output().unwrap();
    assert!(output.status.success(), "{command:?}");
    (start.elapsed().as_secs_f64() * 1e3, output.stdout)
}

fn compare(work: &str, ours: &[&str], peer: &[&str], rounds: usize) {
    let round = |_| {
        let ((our_time, answer), (peer_time, expected)) = (run(ours), run(peer));
        assert!(
            answer == expected && answer != b"0\n",
            "the answers differ on {work}"
        );
        (our_time, peer_time)
    };
    let times = (0..rounds).map(round).unzip();
    run(&[&["time", "-f", "%M", "-o", "memory.txt"], ours].concat());
    let kibibytes: f64 = fs::read_to_string("memory.txt")
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    print_row(work, times, &format!("{:.0} MB", kibibytes * 1024.0 / 1e6));
}

fn print_row(work: &str, (ours, peer): (Vec<f64>, Vec<f64>), memory: &str) {
    let (ours, peer) = (median(ours), median(peer));
    println!(
        "| {work} | {} | {} | {:.2} | {memory} |",
        shown(ours),
        shown(peer),
        ours / peer
    );
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn shown(ms: f64) -> String {
    if ms < 1e3 {
        format!("{ms:.2} ms")
    } else {
        format!("{:.2} s", ms / 1e3)
    }
}
