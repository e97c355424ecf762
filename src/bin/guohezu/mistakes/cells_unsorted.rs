use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "cells-unsorted",
    chinese_name: "障碍没有排序",
    concerns: Judge::is_sparse,
    words,
    propose: |_| vec![Proof::Cure(Cure::Input(Box::new(sorted))).into()],
    caught_if: &[|case| {
        Model::first_hits(case, &case.pieces).is_some_and(|(count, _)| count != case.answer)
    }],
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "It is right only if the cells come in order, and they need not.",
            "障碍按顺序给出时才正确，但输入不保证有序。"
        ),
        tr!(
            "Sort the cells by row, and by column within a row, before the sums.",
            "先把障碍按行排序，行相同的按列排序，再做容斥。"
        ),
    ]
}

fn sorted(case: &Case) -> Case {
    let pieces = case.pieces.iter().copied().sorted().collect();
    Case::new(case.judge, case.end(), pieces)
}
