use guohezu::Point;
use rayon::prelude::*;

use super::*;
use crate::diagnose::{CONTROLLED, Diagnosis, Model, Unmet};
use crate::judge::Judge;
use crate::run::{Build, End, Lab, Run};

/// A program that is a function, of which only the outputs can be seen. `None` is a time-out.
struct Function<F>(F);

impl<F: Fn(&Case) -> Option<String> + Sync> Lab for Function<F> {
    fn run(&self, build: Build, cases: &[Case]) -> Vec<Run> {
        let run = |case: &Case| {
            let output = self.0(case);
            Run {
                case: case.clone(),
                end: output.as_ref().map_or(End::TimedOut, |_| End::Exited),
                output: output.unwrap_or_default(),
                traces: Vec::new(),
                detail: String::new(),
            }
        };
        let cases = cases.iter().filter(|_| build == Build::Judged);
        cases.map(run).collect()
    }

    fn source(&self) -> (&str, Option<crate::source::Syntax>) {
        ("", None)
    }
}

fn judge(name: &str) -> Judge {
    Judge::named(name).unwrap()
}

fn examined(
    judge: Judge,
    program: impl Fn(&Case) -> Option<String> + Sync,
) -> (Examination, Diagnosis) {
    let plan = Plan {
        judge,
        is_guess: false,
        directed: &judge.directed(),
        cases: &judge.directed(),
        tests: &[],
        is_detailed: true,
        wants_repair: false,
    };
    let lab = Function(program);
    let (examination, runs) = examine(&lab, &plan, Vec::new());
    if examination.failed == 0 {
        return (examination, Diagnosis::default());
    }
    (
        examination,
        diagnose(&lab, runs, &plan.task(&[], &mistakes::of(judge))),
    )
}

fn unmet(program: impl Fn(&Case) -> Option<String> + Sync) -> Unmet {
    examined(judge("luogu"), program).1.unmet.unwrap()
}

fn ids(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis
        .named()
        .iter()
        .map(|found| found.mistake.id)
        .collect()
}

fn named(program: impl Fn(&Case) -> Option<String> + Sync) -> Vec<&'static str> {
    ids(&examined(judge("luogu"), program).1)
}

/// The textbook table, for a program that takes the points of `is_marked` to be blocked.
fn table(case: &Case, is_marked: impl Fn((i64, i64), (i64, i64)) -> bool) -> Option<String> {
    let (end, horse) = (case.end(), case.pieces[0]);
    let mut row = vec![0u64; end.y as usize + 2];
    row[1] = 1;
    for (i, j) in itertools::iproduct!(0..=end.x as i64, 0..=end.y as i64) {
        let is_free = !is_marked((i, j), (i - horse.x as i64, j - horse.y as i64));
        row[j as usize + 1] = u64::from(is_free) * (row[j as usize] + row[j as usize + 1]);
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
    let grids = Judge::ALL.into_iter().flat_map(Judge::directed);
    for case in grids.filter(|case| case.area() < 4000).chain(domain) {
        let count = Model(&[]).predict(&case);
        assert_eq!(count, case.answer.parse().ok(), "{}", case.text);
    }
}

#[test]
fn a_point_left_free_on_any_border_is_a_wrong_guard() {
    let borders: [fn(i64, i64, Point) -> bool; 4] = [
        |x, _, _| x == 0,
        |_, y, _| y == 0,
        |x, _, end| x == end.x as i64,
        |_, y, end| y == end.y as i64,
    ];
    for lost in CONTROLLED {
        borders
            .into_par_iter()
            .enumerate()
            .for_each(|(border, is_on)| {
                let program = |case: &Case| {
                    table(case, |(i, j), jump| {
                        CONTROLLED.contains(&jump) && !(jump == lost && is_on(i, j, case.end()))
                    })
                };
                let mut domain = judge("luogu").domain().unwrap();
                let shows = domain.any(|case| program(&case).unwrap() != case.answer);
                let expected = Vec::from_iter(shows.then_some("wrong-guard"));
                assert_eq!(named(program), expected, "{lost:?} {border}");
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
        assert_eq!(named(program), ["missing-jump"], "{jumps:?}");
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
        let causes = unmet(|case| Some(program(case)?.to_string())).causes;
        assert!(causes.findings.is_empty() && causes.is_partial, "{index}");
    }
}

#[test]
fn a_mistake_is_named_beside_a_fault_that_needs_large_boards() {
    (7..20).into_par_iter().for_each(|bound| {
        let program = |case: &Case| match case.end().y > bound {
            true => Some("7".into()),
            false => table(case, |_, jump| CONTROLLED[..8].contains(&jump)),
        };
        let (_, diagnosis) = examined(judge("luogu"), program);
        assert_eq!(
            (ids(&diagnosis), diagnosis.unmet.unwrap().causes.is_partial),
            (vec!["horse-cell-free"], true)
        );
    });
}

#[test]
fn causes_that_no_input_tells_apart_are_suspects() {
    let program = |case: &Case| table(case, |(i, _), jump| i > 0 && CONTROLLED.contains(&jump));
    let suspects = unmet(program).causes.suspects;
    assert_eq!(
        Vec::from_iter(suspects.iter().map(|suspect| suspect.id)),
        ["edge-past-block", "wrong-guard"]
    );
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
        "\0#",
        "# 7",
        "##",
        "#\nin 0.5 s, 2 MB",
    ];
    let forms = forms.map(|form| (form, "extra-output")).into_iter();
    for (form, mistake) in forms.chain([("#.0", "float-rounding")]) {
        let (examination, found) =
            examined(judge("luogu"), |case| Some(form.replace('#', &case.answer)));
        assert_eq!(ids(&found), [mistake], "{form:?}");
        assert!(
            examination.has_wrong_form && !found.unmet.unwrap().causes.is_partial,
            "{form:?}"
        );
    }
}

#[test]
fn a_failure_is_shrunk_to_the_smallest_input_that_fails() {
    let smallest = |name, fails: fn(&Case) -> bool| {
        let program = |case: &Case| Some(if fails(case) { "-5" } else { &case.answer }.into());
        examined(judge(name), program)
            .0
            .counterexample
            .unwrap()
            .case
    };
    let horse = smallest("luogu", |case| {
        case.end().x >= 9 && case.end().y >= 5 && case.pieces[0].y >= 3
    });
    assert_eq!(horse.text, "9 5 0 3\n");
    assert!(!judge("luogu").directed().contains(&horse));
    let cells = smallest("dp-y", |case| case.pieces.len() >= 7);
    assert!(cells.pieces.len() == 7 && cells.area() < 200, "{cells:?}");
}

#[test]
fn an_unknown_cause_gives_the_first_point_where_the_tables_part() {
    let program = |case: &Case| Some((count(case) + i64::from(case.end().y >= 2)).to_string());
    let table = examined(judge("luogu"), program).1.picture.unwrap();
    // The board that ends at (0,2) fails too, but the judge never gives it.
    assert_eq!((table.parting, table.cells.len()), (Point::new(1, 2), 5));
}

#[test]
fn ten_chosen_tests_leave_no_gap() {
    for judge in Judge::ALL {
        (0..4).into_par_iter().for_each(|seed| {
            let covers = coverage(&choose_tests(10, judge, seed), judge);
            // Small boards overflow nothing, and an open one has no marks.
            let fewest = match judge.name {
                "ybt1194" | "leetcode62" => 4,
                "p1958" => 10,
                _ => 11,
            };
            assert!(covers.len() >= fewest, "{}", judge.name);
            for cover in covers {
                assert!(!cover.has_gap, "{} {seed} {}", judge.name, cover.mistake.id);
            }
        });
    }
}
