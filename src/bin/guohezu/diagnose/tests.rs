use rayon::prelude::*;

use super::model::{Flaw, models, predict};
use super::*;

const JUDGES: [Judge; 3] = [Judge::Luogu, Judge::Noip, Judge::Any];

/// The mistakes named for a program whose outputs are these.
fn named(judge: Judge, program: impl Fn(Case) -> Option<i64>) -> Option<Vec<Mistake>> {
    let observe = |case| match program(case) {
        Some(number) => Observation::printed(case, &number.to_string()),
        None => Observation::stopped(case, Fault::TimeLimit, "", String::new()),
    };
    let seen: Vec<_> = directed()
        .into_iter()
        .filter(|&case| judge.allows(case))
        .map(observe)
        .collect();
    diagnose(&seen.iter().collect::<Vec<_>>()).map(|diagnosis| diagnosis.mistakes)
}

#[test]
fn the_model_without_flaws_is_right() {
    assert_eq!(Judge::Any.domain().count(), 176_400);
    assert!(
        Judge::Any
            .domain()
            .all(|case| predict(&[], case) == case.expected())
    );
}

#[test]
fn directed_cases_separate_every_flaw_that_a_judge_can_expose() {
    for judge in JUDGES {
        Flaw::all().into_par_iter().for_each(|flaw| {
            let shows = judge
                .domain()
                .any(|case| predict(&[flaw], case) != predict(&[], case));
            let expected = Vec::from_iter(shows.then_some(flaw.mistake()));
            assert_eq!(
                named(judge, |case| Some(predict(&[flaw], case))),
                Some(expected),
                "{judge:?} {flaw:?}"
            );
        });
    }
}

#[test]
fn flaws_together_are_never_given_a_wrong_name() {
    let together = [models(2), models(3).into_iter().step_by(97).collect()].concat();
    for judge in JUDGES {
        let is_named = |model: &&Vec<Flaw>| {
            let named = named(judge, |case| Some(predict(model, case)));
            let made: Vec<Mistake> = model.iter().map(|flaw| flaw.mistake()).collect();
            assert!(
                named.iter().flatten().all(|m| made.contains(m)),
                "{judge:?} {model:?} {named:?}"
            );
            named.is_some()
        };
        let count = together.par_iter().filter(is_named).count();
        assert!(
            count * 100 >= together.len() * 98,
            "{judge:?}: {count} of {}",
            together.len()
        );
    }
}

#[test]
fn other_faults_on_large_inputs_are_not_taken_for_known_ones() {
    let programs: [fn(Case) -> Option<i64>; 6] = [
        |case| Some(case.expected() % 1_000_000_007),
        |case| Some(case.expected() as f32 as i64),
        |case| Some((case.expected() as i16).into()),
        |case| Some(case.expected() + i64::from(case.0[0] == 13)),
        |case| (case.0[..2] != [20, 20]).then(|| case.expected()),
        |case| (case.0[2] != 0).then(|| case.expected()),
    ];
    for (index, program) in programs.into_iter().enumerate() {
        assert_eq!(named(Judge::Luogu, program), None, "{index}");
    }
}

#[test]
fn an_array_of_any_size_is_named_beside_another_mistake() {
    for (judge, bound) in JUDGES
        .into_iter()
        .flat_map(|judge| (7..20).map(move |bound| (judge, bound)))
    {
        let program = |case: Case| {
            Some(if case.0[1] > bound {
                7
            } else {
                predict(&[Flaw::HorseFree], case)
            })
        };
        assert_eq!(
            named(judge, program),
            Some(vec![Mistake::HorseCellFree, Mistake::ArrayTooSmall])
        );
    }
}

#[test]
fn outputs_are_compared_as_a_judge_does() {
    let fault = |output| Observation::printed(Case([6, 6, 3, 3]), output).fault;
    for output in ["6", "6\n", "6 \r\n\r\n"] {
        assert_eq!(fault(output), None, "{output:?}");
    }
    for output in [
        " 6",
        "\n6",
        "06",
        "6.0",
        "+6",
        "n m x y? 6",
        "\u{feff}6",
        "6\0",
        "6\nPress any key . . .",
    ] {
        assert_eq!(fault(output), Some(Fault::WrongForm), "{output:?}");
    }
    for output in ["", "-6", "6.5", "16", "6 7"] {
        assert_eq!(fault(output), Some(Fault::WrongNumber), "{output:?}");
    }
}

#[test]
fn ten_chosen_tests_fail_every_mistake() {
    for (judge, exposable) in JUDGES.into_iter().zip([11, 12, 12]) {
        (0..20).into_par_iter().for_each(|seed| {
            let tests = choose_tests(10, judge, seed);
            assert!(tests.len() == 10 && tests.iter().all(|&case| judge.allows(case)));
            let complete = coverage(&tests, judge)
                .into_iter()
                .filter(|cover| cover.is_complete);
            assert_eq!(complete.count(), exposable, "{judge:?} {seed}");
        });
    }
}
