use guohezu::Point;
use rayon::prelude::*;

use super::*;
use crate::diagnose::{CONTROLLED, Model};
use crate::judge::Judge;
use crate::run::{Build, End, Lab, Run, Unread, Warning};

/// A program that is a function, of which only the outputs can be seen. `None` is a time-out.
struct Function<F>(F);

impl<F: Fn(&Case) -> Option<String> + Sync> Lab for Function<F> {
    fn run(&self, build: Build, cases: &[Case]) -> Vec<Run> {
        let run = |case: &Case| {
            let output = self.0(case);
            let end = if output.is_some() {
                End::Exited
            } else {
                End::TimedOut
            };
            Run {
                case: case.clone(),
                end,
                output: output.unwrap_or_default(),
                traces: Vec::new(),
                detail: String::new(),
            }
        };
        cases
            .iter()
            .filter(|_| build == Build::Judged)
            .map(run)
            .collect()
    }

    fn unread(&self, _: &Case) -> Option<Unread> {
        None
    }

    fn file_io(&self) -> Option<&str> {
        None
    }

    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    fn crash_line(&self, _: &Run) -> Option<u32> {
        None
    }

    fn source(&self) -> (&str, Option<crate::source::Syntax>) {
        ("", None)
    }
}

fn judge(name: &str) -> Judge {
    Judge::named(name).unwrap()
}

fn examined(judge: Judge, program: impl Fn(&Case) -> Option<String> + Sync) -> Examination {
    let plan = Plan {
        judge,
        directed: &judge.directed(),
        cases: &judge.directed(),
        tests: &[],
        is_detailed: true,
        is_repaired: false,
    };
    let lab = Function(program);
    let (mut examination, runs) = examine(&lab, &plan, Vec::new());
    examination.explain(&lab, &plan, runs);
    examination
}

fn named(judge: Judge, program: impl Fn(&Case) -> Option<String> + Sync) -> Vec<&'static str> {
    examined(judge, program).diagnosis.ids()
}

/// The textbook table, for a program that takes the points of `is_marked` to be blocked.
fn table(case: &Case, is_marked: impl Fn((i64, i64), (i64, i64)) -> bool) -> Option<String> {
    let (end, horse) = (case.end(), case.pieces[0]);
    let mut row = vec![0u64; end.y as usize + 2];
    row[1] = 1;
    for (i, j) in (0..=end.x as i64).flat_map(|i| (0..=end.y as i64).map(move |j| (i, j))) {
        let sum = row[j as usize] + row[j as usize + 1];
        row[j as usize + 1] = if is_marked((i, j), (i - horse.x as i64, j - horse.y as i64)) {
            0
        } else {
            sum
        };
    }
    Some(row.last()?.to_string())
}

fn count(case: &Case) -> i64 {
    case.answer.parse().unwrap()
}

#[test]
fn the_model_without_flaws_is_right() {
    let domain: Vec<Case> = Judge::ANY.domain().unwrap().collect();
    assert_eq!(domain.len(), 176_400);
    let grids = Judge::ALL
        .into_iter()
        .flat_map(Judge::directed)
        .filter(|case| case.area() < 4000);
    for case in domain.into_iter().chain(grids) {
        assert_eq!(
            Model(&[]).predict(&case),
            case.answer.parse().ok(),
            "{}",
            case.text
        );
    }
}

#[test]
fn a_point_left_free_on_any_rim_is_a_wrong_guard() {
    let rims: [fn(i64, i64, Point) -> bool; 4] = [
        |x, _, _| x == 0,
        |_, y, _| y == 0,
        |x, _, end| x == end.x as i64,
        |_, y, end| y == end.y as i64,
    ];
    for lost in CONTROLLED {
        rims.into_par_iter().enumerate().for_each(|(rim, is_on)| {
            let program = |case: &Case| {
                table(case, |(i, j), jump| {
                    CONTROLLED.contains(&jump) && !(jump == lost && is_on(i, j, case.end()))
                })
            };
            let shows = judge("luogu")
                .domain()
                .unwrap()
                .any(|case| program(&case).unwrap() != case.answer);
            assert_eq!(
                named(judge("luogu"), program),
                Vec::from_iter(shows.then_some("wrong-guard")),
                "{lost:?} {rim}"
            );
        });
    }
}

#[test]
fn any_two_jumps_mistyped_are_named() {
    let typos = [((1, 1), (0, -2)), ((-2, -2), (3, 1)), ((-1, 1), (-2, 2))];
    let pairs = (0..8).flat_map(|a| (0..a).map(move |b| (a, b)));
    let slips: Vec<_> = pairs.zip(typos.into_iter().cycle()).collect();
    slips.into_par_iter().for_each(|((a, b), typos)| {
        let mut jumps = CONTROLLED;
        (jumps[a], jumps[b]) = typos;
        let program = |case: &Case| table(case, |_, jump| jumps.contains(&jump));
        assert_eq!(
            named(judge("luogu"), program),
            ["missing-jump"],
            "{jumps:?}"
        );
    });
}

#[test]
fn other_faults_are_not_taken_for_known_ones() {
    let programs: [fn(&Case) -> Option<i64>; 8] = [
        // As an executable does whose loops stop at i < 20.
        |case| Some(count(case) * i64::from(case.end().x.max(case.end().y) < 20)),
        |_| Some(-1),
        |case| Some(2 * count(case)),
        |case| Some(-count(case)),
        |case| Some(count(case) + i64::from(case.end().x == 13)),
        |case| Some(count(case).min(1)),
        |case| (case.end() != Point::new(20, 20)).then(|| count(case)),
        |case| (case.pieces[0].x != 0).then(|| count(case)),
    ];
    for (index, program) in programs.into_iter().enumerate() {
        let diagnosis = examined(judge("luogu"), |case| Some(program(case)?.to_string())).diagnosis;
        assert_eq!(
            (diagnosis.ids(), diagnosis.is_partial),
            (vec![], true),
            "{index}"
        );
    }
}

#[test]
fn a_mistake_is_named_beside_a_fault_that_needs_large_boards() {
    (7..20).into_par_iter().for_each(|bound| {
        let program = |case: &Case| match case.end().y > bound {
            true => Some("7".into()),
            false => table(case, |_, jump| CONTROLLED[..8].contains(&jump)),
        };
        let diagnosis = examined(judge("luogu"), program).diagnosis;
        assert_eq!(
            (diagnosis.ids(), diagnosis.is_partial),
            (vec!["horse-cell-free"], true)
        );
    });
}

#[test]
fn the_number_is_found_among_other_text() {
    let forms = [
        " #",
        "\n#",
        "0#",
        "+#",
        "n m x y (1 to 20)? #",
        "\u{feff}#",
        "#\0",
        "# 7",
        "##",
        "#\nin 0.5 s, 2 MB",
    ];
    for (form, mistake) in forms
        .map(|form| (form, "extra-output"))
        .into_iter()
        .chain([("#.0", "float-rounding")])
    {
        let diagnosis =
            examined(judge("luogu"), |case| Some(form.replace('#', &case.answer))).diagnosis;
        assert_eq!(
            (
                diagnosis.ids(),
                diagnosis.has_wrong_form,
                diagnosis.is_partial
            ),
            (vec![mistake], true, false),
            "{form:?}"
        );
    }
}

#[test]
fn a_failure_is_shrunk_to_the_smallest_input_that_fails() {
    let fails = |case: &Case| case.end().x >= 9 && case.end().y >= 5 && case.pieces[0].y >= 3;
    let program = |case: &Case| {
        Some(if fails(case) {
            "-5".into()
        } else {
            case.answer.clone()
        })
    };
    assert!(
        judge("luogu")
            .directed()
            .iter()
            .all(|case| case.text != "9 5 0 3\n")
    );
    assert_eq!(
        examined(judge("luogu"), program)
            .counterexample
            .unwrap()
            .case
            .text,
        "9 5 0 3\n"
    );

    let program = |case: &Case| {
        Some(if case.pieces.len() >= 7 {
            "-5".into()
        } else {
            case.answer.clone()
        })
    };
    let smallest = examined(judge("dp-y"), program)
        .counterexample
        .unwrap()
        .case;
    assert!(
        smallest.pieces.len() == 7 && smallest.area() < 200,
        "{}",
        smallest.text
    );
}

#[test]
fn an_unknown_cause_gives_the_first_point_where_the_tables_part() {
    let program = |case: &Case| Some((count(case) + i64::from(case.end().y >= 2)).to_string());
    let table = examined(judge("luogu"), program).table.unwrap();
    assert_eq!((table.parting, table.counts.len()), (Point::new(0, 2), 6));
}

#[test]
fn ten_chosen_tests_leave_no_gap() {
    for judge in Judge::ALL {
        (0..4).into_par_iter().for_each(|seed| {
            let covers = coverage(&choose_tests(10, judge, seed), judge);
            let gaps: Vec<&str> = covers
                .iter()
                .filter(|cover| cover.has_gap)
                .map(|cover| cover.mistake.id)
                .collect();
            assert!(
                gaps.is_empty() && covers.len() >= 11,
                "{} {seed} {gaps:?}",
                judge.name
            );
        });
    }
}
