//! Input as people type and save it, and input that is wrong.
#![cfg(feature = "cli")]

mod common;

use std::io::{self, Read};

use common::oracle::Random;
use common::run;
use guohezu::{Error, Format, InputError, Reader};

/// The same board in each format but the first, and the counts.
const SAMPLES: [(&str, &str, &str); 6] = [
    ("horse", "6 6 3 2\n8 6\n0 4\n", "17\n1617\n"),
    ("map", "4 4\n....\n.#..\n...*\n#...\n", "3\n"),
    ("map", ". . . .\n. # . .\n. . . *\n# . . .\n", "3\n"),
    ("cells", "4 4 4\n2 2\n3 4\n4 1\n2 2\n", "3\n"),
    ("square-cells", "4 3\n2 2\n3 4\n4 1\n", "3\n"),
    (
        "matrix",
        "grid = [\n[0 0 0 0]\n[0 1 0 0]\n[0 0 0 1]\n[1 0 0 0]\n]\n",
        "3\n",
    ),
];

#[test]
fn every_format_survives_every_way_of_saving_it() {
    for (format, text, expected) in SAMPLES {
        let utf16 = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let full_width = text.chars().map(|c| match c {
            ' ' => '\u{3000}',
            '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
            _ => c,
        });
        let separators = ["\t", "\u{a0}", ",", ", ", ";", "，", "、", "  "];
        let line_ends = [
            "\r\n",
            "\r",
            "\r\r\n",
            "\n\n",
            " \n",
            ",,\n,,\n",
            "\u{200b}\n",
        ];
        let texts = (separators.map(|s| text.replace(' ', s)).into_iter())
            .chain(line_ends.map(|end| text.replace('\n', end)))
            .chain([
                format!("\u{feff}{text}"),
                text.trim_end().into(),
                full_width.collect(),
            ])
            .chain([text
                .replace('.', "。")
                .replace('[', "【")
                .replace(']', "】")]);
        let encoded =
            [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16().flat_map(order).collect());
        for input in texts.map(String::into_bytes).chain(encoded) {
            let ran = run(&format!("--format {format}"), &input);
            assert_eq!(
                (&ran.out[..], &ran.err[..]),
                (expected, ""),
                "{:?}",
                input.escape_ascii().to_string()
            );
        }
        let titled = run(
            &format!("--format {format}"),
            format!("输入 #1\n\nn m x y\n{text}"),
        );
        assert_eq!(titled.out, expected);
        assert_eq!(
            titled.err,
            "guohezu: skipped the title \"输入 #1\" \"n m x y\"\n"
        );
    }
}

#[test]
fn commas_and_brackets_between_numbers() {
    let expected = run("100 200 300 400", "").out;
    for input in [
        "100,200,300,400",
        "(100,200) (300,400)",
        "\"100\",\"200\",\"300\",\"400\"",
        "100, 200 300, 400。",
    ] {
        assert_eq!(run("", input).out, expected, "{input}");
    }
    assert_eq!(run("", "006 006 003 003\n6,6 3,3").out, "6\n6\n");
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    #[rustfmt::skip]
    let cases = [
        ("horse", "", "line 1: the input is empty; expected four whole numbers"),
        ("horse", "six", "line 1: \"six\" begins with a letter"),
        ("horse", "\n6 6 3\n\n", "line 2: found 3 numbers"),
        ("horse", "6 6 3\r\n6 6 3 3", "line 2: found 7 numbers"),
        ("horse", "6 6 -3 3", "\"-3\" is negative"),
        ("horse", "6 6 3.5 3", "\"3.5\" is not a whole number"),
        ("horse", "6 6 x\x1b 3", "\"x\\u{1b}\" is not a number"),
        ("horse", "10² 6 3 3", "\"10²\" is not a number"),
        ("horse", "1000000000000000001 6 3 3", "above the limit of 10^18"),
        ("horse", "6 6 3 99999999999999999999", "above the limit of 10^18"),
        ("horse", "2,000 3,000", "thousands"),
        ("horse", "1,500 2,500", "thousands"),
        ("horse", "2\u{a0}000 3\u{a0}000", "thousands"),
        ("horse", "1,000,000,000", "thousands"),
        ("horse", "6\0 \0", "not UTF-8 or UTF-16 text"),
        ("horse", "2 2\n.#\n..\n", "fits --format map"),
        ("horse", "3 4 2\n2 2\n1 4\n", "fits --format cells"),
        ("horse", "obstacleGrid = [[0,1],[0,0]]", "fits --format matrix"),
        ("map", "...\n..\n...", "line 2: the row's length is 2"),
        ("map", "2 3\n..\n..", "line 2: the row's length is 2"),
        ("map", "3 2\n..\n..", "line 3: the header gives 3 as the number of rows, but the input ends"),
        ("map", "2\n..\n..\n..", "line 4: the header gives 2 as the number of rows, but more"),
        ("map", "S..\n...", "line 1: \"S\" is not a cell"),
        ("map", "..\u{2028}..", "is not a cell"),
        ("map", "0 0", "counts from 1"),
        ("map", "6 6 3 3", "fits --format horse"),
        ("map", "50000 40001", "past the limit"),
        ("cells", "3 4 1\n0 2", "line 2: found a 0"),
        ("cells", "3 4 1\n4 3", "line 2: the cell in row 4, column 3 is outside"),
        ("cells", "3 4 2\n2 2", "the input ends early"),
        ("cells", "3 4 1\n2 2\n1 4", "line 3: the header gives 1 as the number of cells, but more"),
        ("cells", "9 2\n2 2\n1 4", "fits --format square-cells"),
        ("cells", "3 4 10000001", "past the limit"),
        ("square-cells", "3", "found 1 number"),
        ("matrix", "[[0,0],\n[0]]", "line 2: the row's length is 1"),
        ("matrix", "[[null,0]]", "\"null\" is not a cell"),
        ("cells", "n/a 9 2\n2 2\n5", "the title \"n/a 9 2\" was skipped"),
        ("matrix", "[[0,2]]", "\"2\" is not a cell"),
        ("matrix", "[[0,0],[0,0]", "brackets"),
        ("matrix", "[0 0; 0 0]", "brackets"),
        ("matrix", "[[0]] [[0]]", "brackets"),
        ("matrix", "[[]]", "empty"),
        ("matrix", "[[],[0]]", "the row's length is 1"),
    ];
    for (format, input, cause) in cases {
        run(&format!("--format {format}"), input).assert_refused(cause);
    }
    run("", b"\xca\xe4\xc8\xeb\n6 6 3 3").assert_refused("save it as UTF-8");
    run("", format!("999\n{}", (".".repeat(999) + "\n").repeat(999)))
        .assert_refused("--format map");
    run("--input missing.txt", "").assert_refused("missing.txt: no such file");
    run("6 6 -3 3", "").assert_refused("is negative");
    run("6 6 3", "").assert_refused("found 3 numbers");
    run("--lang zh", "6 6 3").assert_refused("第 1 行：读到 3 个数");
    run("--lang zh --fromat map", "").assert_refused("是不是想用 --format");
}

#[test]
fn answers_before_a_bad_problem_stand() {
    let ran = run("", "6 6 3 3\nend\n6 6 3 2\n");
    assert_eq!((ran.status, &ran.out[..]), (2, "6\n"));
    assert!(ran.err.contains("line 2: \"end\" is not a number"));
}

#[test]
fn endless_input_is_refused() {
    let cause = |input: &mut dyn Read| match Reader::new(input, Format::Horse).next() {
        Some(Err(Error::Input { cause, .. })) => Some(cause),
        _ => None,
    };
    assert_eq!(cause(&mut io::repeat(b'1')), Some(InputError::LineTooLong));
    assert_eq!(
        cause(&mut "y\n".repeat(101).as_bytes()),
        Some(InputError::TitleTooLong)
    );
    assert_eq!(
        cause(&mut io::repeat(b' ').take((16 << 20) - 7).chain(&b"6 6 3 3"[..])),
        None
    );
}

#[test]
fn damaged_input_gives_a_board_or_one_printable_line() {
    let mut random = Random(6);
    let pieces = [
        "0", "1", "9", " ", ",", "\n", "\r", "[", "]", ".", "#", "=", "x", "…", "\x1b", "\u{feff}",
    ];
    for round in 0..30_000 {
        let mut text: Vec<String> = SAMPLES[round % 6].1.chars().map(String::from).collect();
        for _ in 0..=random.up_to(3) {
            let at = random.up_to(text.len() as u64 - 1) as usize;
            text[at] = pieces[random.up_to(15) as usize].repeat(random.up_to(2) as usize);
        }
        let text = text.concat();
        for &format in Format::ALL {
            let boards: Vec<_> = Reader::new(text.as_bytes(), format).collect();
            let errors: Vec<String> = boards
                .iter()
                .filter_map(|b| Some(b.as_ref().err()?.to_string()))
                .collect();
            assert!(!boards.is_empty() && errors.len() <= 1, "{text:?}");
            assert!(!errors.concat().contains(char::is_control), "{text:?}");
        }
    }
}
