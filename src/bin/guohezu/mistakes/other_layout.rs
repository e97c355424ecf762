//! It expects other line breaks, or commas, or a count of problems first.
//!
//!     scanf("%d,%d,%d,%d", …)    →    scanf("%d %d %d %d", …)

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    concerns: Judge::has_horse,
    words,
    propose,
    part: Some(Part::Read),
    fixes,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "It cannot read the four numbers as the judge writes them.",
            "程序读不了评测给出的四个数。"
        ),
        tr!(
            "The input is one line, n m x y, with spaces.",
            "输入只有一行 n m x y，用空格隔开。"
        ),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    if evidence.has_counted() || evidence.trials[0].run.end == End::TimedOut {
        return Vec::new();
    }
    let lines = text!("It wants them on several lines.", "程序要求它们分成几行。");
    let commas = text!("It wants commas between them.", "程序要求它们用逗号隔开。");
    let count = text!(
        "It wants a count of problems first.",
        "程序要求前面还有一个数据组数。"
    );
    let layouts = [
        ("n\nm\nx\ny\n", &lines),
        ("n m\nx y\n", &lines),
        ("n,m,x,y\n", &commas),
        ("n,m\nx,y\n", &commas),
        ("1\nn m x y\n", &count),
    ];
    let cure = |(layout, wanted): (&'static str, &Text)| {
        let retype = move |case: &Case| {
            let numbers = "nmxy".chars().zip(case.text.split_whitespace());
            let fill = |text: String, (name, number)| text.replace(name, number);
            let text = numbers.fold(layout.into(), fill);
            Case {
                text,
                ..case.clone()
            }
        };
        Hypothesis::from(Proof::Cure(Cure::Input(Box::new(retype)))).saying(wanted.clone())
    };
    layouts.map(cure).into()
}

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let why = text!(
        "The judge gives all four numbers on one line, with only spaces between them.",
        "评测给出的四个数在同一行，中间只有空格。"
    );
    let by_spaces = parts.source.all(Kind::Call).filter_map(|call| {
        let first = *call.arguments().first()?;
        match call.callee() {
            "scanf" => Some([Splice::new(
                first.range(),
                first.text().replace([',', '，'], " "),
            )]),
            "split" if parts.source.is_python() => Some([first.replace("")]),
            "split" => Some([first.replace("\" \"")]),
            _ => None,
        }
    });
    let by_spaces = Fix::together(Fix::each(&why, by_spaces)).obvious();
    vec![by_spaces, Fix::new(why, on_one_line(parts)).obvious()]
}

/// One line of Python, for the several that read.
fn on_one_line(parts: &Parts) -> Option<Splice> {
    let is_spread = parts.source.is_python() && parts.source.reads().len() > 1;
    let four = parts.inputs.first_chunk::<4>().filter(|_| is_spread)?;
    let lines = four[0].statement()?.range().start..four[3].statement()?.range().end;
    let names = four.map(Node::text).join(", ");
    Some(Splice::new(
        lines,
        format!("{names} = map(int, input().split())"),
    ))
}
