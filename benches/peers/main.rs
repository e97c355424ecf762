//! Runs whole processes in turn with their peers, asserts equal answers and prints ratios.
//!
//! `cargo bench --bench peers -- NAME…` runs the named parts of `PARTS`. It needs g++, GNU time, a
//! JDK, and Python with gmpy2.

mod checking;

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const OURS: &str = env!("CARGO_BIN_EXE_guohezu");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");
const P: u64 = 1_000_000_007;
const INPUT: &str = "input.txt";
/// In place of the user's own.
const CACHE: &str = "cache";
const PARTS: [(&str, fn()); 9] = [
    ("small", small),
    ("batch", batch),
    ("exact", exact),
    ("map", map),
    ("cells", cells),
    ("cliffs", cliffs),
    ("check", checking::one_program),
    ("class", checking::class),
    ("all", checking::every_input),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    fs::write(INPUT, "").unwrap();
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

fn textbook() -> String {
    run(&[
        "g++",
        "-O2",
        "-o",
        "textbook",
        &format!("{ROOT}/examples/p1002.cpp"),
    ]);
    "./textbook".into()
}

fn small() {
    fs::write(INPUT, "20 20 4 0\n").unwrap();
    compare("`20 20 4 0`", &[OURS], &[&textbook()], 1001);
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
    let peer = compile("map", P);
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
    let peer = compile("cells", P);
    for (count, rounds) in [(6325, 7), (20_000, 3)] {
        write_cells(count);
        let ours = [OURS, "--format", "cells", "--mod", "1e9+7"];
        compare(
            &format!("{count} cells on 10^6 × 10^6"),
            &ours,
            &[&peer],
            rounds,
        );
    }
}

fn write_cells(count: usize) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut line = || random.next_u32() % 1_000_000 + 1;
    let pairs: String = (0..count)
        .map(|_| format!("{} {}\n", line(), line()))
        .collect();
    fs::write(INPUT, format!("1000000 1000000 {count}\n{pairs}")).unwrap();
}

fn batch() {
    let inputs = (0..176_400).map(judge_input);
    fs::write(INPUT, inputs.collect::<String>()).unwrap();
    compare(
        "176,400 inputs in one file",
        &[OURS],
        &[&compile("batch", 0)],
        21,
    );
    let ours = [OURS, "--mod", "998244353"];
    compare(
        "the same modulo 998244353",
        &ours,
        &[&compile("batch", 998_244_353)],
        21,
    );
}

/// Work off the tuned paths, each beside the plain program for it.
fn cliffs() {
    write_cells(8000);
    for prime in [(1 << 32) - 5, (1 << 61) - 1] {
        let ours = [OURS, "--format", "cells", "--mod", &format!("{prime}")];
        compare(
            &format!("8000 cells modulo {prime}"),
            &ours,
            &[&compile("cells", prime)],
            7,
        );
    }

    fs::write(INPUT, "1000000000000000000 10000000\n").unwrap();
    let ours = [OURS, "1000000000000000000", "10000000", "--mod", "2^61-1"];
    compare(
        "10^18 × 10^7 modulo 2^61−1",
        &ours,
        &[&compile("thin", (1 << 61) - 1)],
        11,
    );
}

fn judge_input(i: usize) -> String {
    format!(
        "{} {} {} {}\n",
        i / 8820 + 1,
        i / 441 % 20 + 1,
        i / 21 % 21,
        i % 21
    )
}

/// The peer gets its modulus as a constant.
fn compile(peer: &str, modulus: u64) -> String {
    let (source, program) = (format!("{PEERS}/{peer}.cpp"), format!("./{peer}"));
    run(&[
        "g++",
        "-O2",
        "-std=c++17",
        &format!("-DMODULUS={modulus}"),
        "-o",
        &program,
        &source,
    ]);
    program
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
    process.env("XDG_CACHE_HOME", std::path::absolute(CACHE).unwrap());
    let start = Instant::now();
    let output = process.output().unwrap();
    // `check` exits with 1 for a wrong program.
    let most = i32::from(command.get(1) == Some(&"check"));
    assert!(
        output.status.code().is_some_and(|code| code <= most),
        "{command:?}"
    );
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
