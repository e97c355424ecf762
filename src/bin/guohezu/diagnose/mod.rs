//! From what a program does to what is wrong with it. Nothing here starts a process or words a
//! message: runs come from a [`Lab`].

mod axes;
mod coverage;
mod edges;
mod evidence;
mod examine;
mod finding;
mod fit;
mod flaw;
mod form;
mod guard;
mod infer;
mod input;
mod jumps;
mod memory;
mod model;
mod overflow;
mod screening;
mod speed;
#[cfg(test)]
mod tests;
mod warnings;

pub use coverage::{Coverage, choose_tests, coverage};
pub use evidence::{Build, Crash, End, Lab, Run, Trace};
pub use examine::{Examination, OwnTable, Plan, examine};
pub use finding::{Clue, Diagnosis, Finding, Hint, Mistake, Particulars};
pub use fit::candidates;
