//! From a wrong source to the smallest change that makes it pass. Only a whole, proved change
//! comes out, and the learner's file is never touched.

mod bench;
mod compiling;
mod families;
mod search;

use bench::{Bench, Proof};
use itertools::Itertools;
use search::Search;

use crate::judge::{Case, Judge};
use crate::run::{Lab, Program, RunError};
use crate::source::{Family, Source, spliced, splices_of};

/// A longer source is mostly a library, and each variant of it would take too long to compile.
const LONGEST_SOURCE: usize = 16 << 10;
/// Larger boards are tried on a candidate only where they are known to fail.
const LARGEST_TRIED: u64 = 2500;

pub struct Repair {
    pub text: String,
    /// What each edit means, and its line. Empty if the source did not compile.
    pub edits: Vec<(Family, u32)>,
    /// How many inputs the changed program passed.
    pub inputs: usize,
}

pub struct Task<'a> {
    pub judge: Judge,
    /// All that it must pass, in order.
    pub cases: &'a [Case],
    /// Inputs that it is known to fail.
    pub failing: Vec<Case>,
    /// The families that a proved cause suggests.
    pub suggested: Vec<Family>,
    pub progress: &'a dyn Fn(f64),
}

/// `program` need not have compiled.
pub fn repair(
    program: &Program,
    has_compiled: bool,
    task: Task,
) -> Result<Option<Repair>, RunError> {
    let (text, Some(syntax)) = program.source() else {
        return Ok(None);
    };
    if text.len() > LONGEST_SOURCE {
        return Ok(None);
    }
    let compiling = match has_compiled {
        true => Some(text.to_owned()),
        false => compiling::mended(text, syntax, |text| {
            Ok(program.with_text(text)?.compiled(false, || Ok(()))?.err())
        })?,
    };
    let Some(source) = compiling.map(|text| Source::parse(&text, syntax)) else {
        return Ok(None);
    };
    let bench = Bench {
        program,
        source: &source,
        judge: task.judge,
        work: 0.into(),
    };
    let mut failing = task.failing;
    if !has_compiled {
        match bench.prove(&source.text, task.cases)? {
            Proof::Passed(inputs) => {
                let (text, edits) = (source.text.clone(), Vec::new());
                return Ok(Some(Repair {
                    text,
                    edits,
                    inputs,
                }));
            }
            Proof::Failed(case) => failing.extend(case.map(|case| *case)),
        }
    }
    let mut cases = task.judge.directed();
    cases.retain(|case| case.area() <= LARGEST_TRIED && !failing.contains(case));
    cases.extend(failing);
    cases.sort();
    let mut search = Search {
        meaningful: families::meaningful(&source, task.judge, program.file_io()),
        tokens: families::tokens(&source),
        bench,
        all_cases: task.cases,
        cases,
        suggested: task.suggested,
    };
    Ok(search.run(task.progress)?.and_then(|(edits, inputs)| {
        let placed = edits.iter().map(|edit| (edit.family, edit.line(&source)));
        Some(Repair {
            text: spliced(&source.text, splices_of(&edits))?,
            edits: placed
                .filter(|_| has_compiled)
                .sorted_by_key(|it| it.1)
                .collect(),
            inputs,
        })
    }))
}
