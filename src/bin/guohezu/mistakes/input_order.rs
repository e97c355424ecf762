use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "input-order",
    chinese_name: "读入顺序不对",
    concerns: Judge::has_horse,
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

fn forms(_: Judge) -> Vec<Hypothesis> {
    let form = |names: Vec<char>| {
        let place = |name| names.iter().position(|&it| it == name);
        let places = [place('n')?, place('m')?, place('x')?, place('y')?];
        let names = names.iter().join(" ");
        let detail = text!("It takes them as {names}.", "程序是按 {names} 的顺序读的。");
        let form = Hypothesis::from(Flaw::Order(places)).rare().saying(detail);
        // With the end first, the count is right or else the axes are swapped.
        (places[0] + places[1] > 1).then_some(form)
    };
    "nmxy".chars().permutations(4).filter_map(form).collect()
}
