//! Looking inside a program: its own marks, beside the true ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use guohezu::Point;
use itertools::{Itertools, iproduct};

use super::picture::{Picture, Showing};
use crate::judge::{Case, Layout};
use crate::run::{Run, Trace, run_of};
use crate::source::{Dump, LARGEST_DUMPED, Marking, Parts, Syntax, Test};

/// A run loses one for each wrong point up to this many, and one for a bad index.
const MOST_WRONG: usize = 3;
/// What a run loses if it never gets as far as counting.
pub const NO_DUMP: usize = MOST_WRONG + 2;
/// A rule is fitted to this many dumps, and its marker is among this many of their commonest values.
const FITTED: usize = 40;
const MARKERS: usize = 4;

/// The reading of a program's dumps that comes nearest to the true marks.
pub struct Look {
    /// The index of the test that was looked at.
    pub test: usize,
    rule: Rule,
    /// By how much its sizes, and its horse, exceed the true ones.
    leads: [i64; 2],
    /// For each case that loses something.
    pub losses: BTreeMap<Case, usize>,
    /// How many points it has wrong, in all.
    pub errors: usize,
    /// Whether they are no nearer to the truth than no marks at all, so that no shift fits.
    pub is_far: bool,
    /// Of the boards on which it has a point wrong, the smallest with the most blocked points.
    pub picture: Option<Picture>,
    /// Whether its dumps hold nothing but 0 and 1.
    is_binary: bool,
}

/// A point is marked where the value at its indexes is, or is not, the marker.
#[derive(Clone)]
struct Rule {
    shift: i64,
    marker: String,
    is_equal: bool,
}

type Pair<'a> = (&'a Dump<'a>, &'a Case);

fn is_dumped(case: &Case) -> bool {
    case.end().x.max(case.end().y) <= LARGEST_DUMPED
}

/// No table holds a larger number before counting, unless as its marker, or by never being set.
fn is_set(value: &str) -> bool {
    value
        .parse()
        .ok()
        .is_none_or(|number: i64| (-1..128).contains(&number))
}

impl Rule {
    fn value<'a>(&self, dump: &Dump<'a>, point: Point) -> Option<&'a str> {
        dump.at(point.x as i64 + self.shift, point.y as i64 + self.shift)
    }

    fn marks(&self, dump: &Dump, point: Point) -> Option<bool> {
        let value = self
            .value(dump, point)
            .filter(|&held| held == self.marker || is_set(held))?;
        Some((value == self.marker) == self.is_equal)
    }

    fn errors(&self, dump: &Dump, case: &Case) -> usize {
        let is_wrong =
            |&point: &Point| self.marks(dump, point) != Some(case.board.is_blocked(point));
        case.points().filter(is_wrong).count()
    }

    fn all_errors(&self, dumps: &[Pair]) -> usize {
        dumps
            .iter()
            .map(|(dump, case)| self.errors(dump, case))
            .sum()
    }

    fn picture(&self, dump: &Dump, case: &Case) -> Option<Picture> {
        let is_wrong =
            |&point: &Point| self.marks(dump, point) == Some(!case.board.is_blocked(point));
        let cell = |point| Some((point, "x".repeat(self.marks(dump, point)?.into())));
        Some(Picture {
            showing: Showing::Marks,
            case: case.clone(),
            parting: case.points().find(is_wrong)?,
            cells: case.points().filter_map(cell).collect(),
        })
    }

    /// Whether the marks fit the truth with rows and columns exchanged, under some shift.
    fn fits_turned(&self, dumps: &[Pair]) -> bool {
        let fits = |rule: &Self, (dump, case): &Pair| {
            let turned = |point: Point| rule.marks(dump, Point::new(point.y, point.x));
            case.points()
                .all(|point| turned(point) != Some(!case.board.is_blocked(point)))
        };
        let mut rules = (0..=2).map(|shift| Self {
            shift,
            ..self.clone()
        });
        rules.any(|rule| dumps.iter().all(|pair| fits(&rule, pair)))
    }
}

impl Look {
    /// `None` unless the program holds its input. Marks far from the truth fit no shift, so then
    /// `beyond` must tell where the board lies.
    pub fn fit(test: usize, runs: &[Run], cases: &[Case], beyond: Option<i64>) -> Option<Self> {
        let look = Self::shifted(test, runs, cases, None)?;
        if !look.is_far {
            return Some(look);
        }
        Self::shifted(test, runs, cases, Some(look.leads[0] + beyond?))
    }

    /// With this shift, or else with the best.
    fn shifted(test: usize, runs: &[Run], cases: &[Case], shift: Option<i64>) -> Option<Self> {
        let read = |run| Dump::read(run).filter(|dump| !dump.grid.is_empty());
        let dumped = runs
            .iter()
            .filter_map(|run| Some((&run.case, read(&run.output)?)));
        let dumps = BTreeMap::from_iter(dumped);
        let pairs = dumps.iter().map(|(&case, dump)| (dump, case));
        let pairs: Vec<Pair> = pairs.filter(|(_, case)| is_dumped(case)).collect();
        let mut all_leads = pairs.iter().map(|(dump, case)| dump.leads(case));
        let leads = all_leads.all_equal_value().ok()??;
        let sample = Vec::from_iter(pairs.iter().copied().step_by(pairs.len().div_ceil(FITTED)));

        let values = sample
            .iter()
            .flat_map(|(dump, _)| dump.grid.iter().flatten())
            .counts();
        let by_count = values
            .iter()
            .sorted_by_key(|&(value, count)| (Reverse(count), value));
        let markers = by_count.take(MARKERS).map(|(value, _)| value.to_string());
        let shifts = shift.map_or(vec![leads[0].clamp(0, 10), 0, 1, 2], |given| vec![given]);
        let rule = iproduct!(shifts.into_iter().unique(), [true, false], markers)
            .map(|(shift, is_equal, marker)| Rule {
                shift,
                marker,
                is_equal,
            })
            .filter(|rule| rule.is_equal || is_set(&rule.marker))
            .min_by_key(|rule| rule.all_errors(&sample))?;
        let errors = rule.all_errors(&sample);
        // Such marks may only be laid out that way.
        if errors > 0 && rule.fits_turned(&sample) {
            return None;
        }

        let blocked = sample.iter().flat_map(|(_, case)| case.board.blocked());
        let blocked = blocked.count();
        let is_far = errors >= blocked.max(1);
        let mut losses = BTreeMap::new();
        for case in cases {
            let errors = match dumps.get(case) {
                None => NO_DUMP,
                Some(_) if !is_dumped(case) => 0,
                // Otherwise it would be progress to push wrong marks off the board.
                Some(_) if is_far => MOST_WRONG,
                Some(dump) => rule.errors(dump, case).min(MOST_WRONG),
            };
            let is_bad_index = |trace: &Trace| matches!(trace, Trace::Index { index: Some(_), .. });
            let overruns =
                run_of(runs, case).is_some_and(|run| run.traces.iter().any(is_bad_index));
            if errors > 0 || overruns {
                losses.insert(case.clone(), errors + usize::from(overruns));
            }
        }
        let mut wrong = pairs.clone();
        // Where most are wrong, we may have taken the wrong table, or its free points for its marks.
        wrong.retain(|(_, case)| losses.contains_key(case) && 2 * errors <= blocked);
        wrong.sort_by_key(|(_, case)| (!case.is_small(), Reverse(case.board.blocked().count())));
        Some(Self {
            test,
            losses,
            picture: wrong
                .iter()
                .find_map(|(dump, case)| rule.picture(dump, case)),
            errors: rule.all_errors(&pairs),
            is_far,
            is_binary: values.keys().all(|value| ["0", "1"].contains(value)),
            rule,
            leads,
        })
    }

    /// As code.
    pub fn marking(&self, parts: &Parts) -> Option<Marking> {
        let source = parts.source;
        let test = parts.tests().into_iter().nth(self.test)?;
        let (marker, shift) = (&self.rule.marker, self.rule.shift);
        let holds_counts = test
            .table()
            .is_some_and(|table| parts.counts.contains(table));
        let is_truth = self.is_binary && !holds_counts && source.syntax != Syntax::Java
            || marker.to_lowercase().parse::<bool>().is_ok();
        let character = match (parts.judge.layout, marker.parse::<u8>()) {
            (layout, Ok(code @ b'!'..)) => Some(char::from(code)).filter(|sign| {
                matches!(layout, Layout::Map { .. }) || source.text.contains(&format!("'{sign}'"))
            }),
            (_, Err(_)) => marker.chars().exactly_one().ok(),
            _ => None,
        };
        let marker = character.map_or(marker.clone(), |sign| format!("'{sign}'"));
        let (Test(test), is_true) = (test, ["1", "true", "True"].contains(&&*marker));
        let blocked = match (is_truth, self.rule.is_equal) {
            (true, is_equal) if is_equal == is_true => test,
            (true, _) => source.negation(&test),
            (false, true) => source.spell(&format!("{test} == {marker}")),
            (false, false) => source.spell(&format!("{test} != {marker}")),
        };
        Some(Marking {
            blocked: Test(blocked),
            shift,
            beyond: shift - self.leads[0],
            beside: shift - self.leads[1],
        })
    }
}
