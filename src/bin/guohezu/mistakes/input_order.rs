use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "input-order",
    chinese_name: "读入顺序不对",
    words,
    forms,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "The four numbers are read in another order.",
            "四个数的读入顺序和题目不一样。"
        ),
        tr!(
            "Read the end first and then the horse: n m x y.",
            "先读终点，再读马的位置：n m x y。"
        ),
    ]
}

fn forms(judge: Judge) -> Vec<Hypothesis> {
    let words = (0..256).map(|i| [0, 2, 4, 6].map(|shift| ['n', 'm', 'x', 'y'][i >> shift & 3]));
    let form = |word: [char; 4]| {
        let place = |name| word.iter().position(|&it| it == name);
        let (places, [a, b, c, d]) = ([place('n')?, place('m')?, place('x')?, place('y')?], word);
        let detail = text!(
            "It takes them as {a} {b} {c} {d}.",
            "程序是按 {a} {b} {c} {d} 的顺序读的。"
        );
        // With the end first, the count is right or else the axes are swapped.
        (places[0] + places[1] > 1)
            .then(|| Hypothesis::from(Flaw::Order(places)).rare().saying(detail))
    };
    words
        .filter(|_| judge.has_horse())
        .filter_map(form)
        .collect()
}
