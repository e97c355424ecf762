//! From what a program does to what is wrong with it. Nothing here starts a process or words a
//! message: runs come from a [`Lab`].

mod axes;
mod edges;
mod finding;
pub mod fit;
pub mod flaw;
pub mod form;
mod guard;
pub mod infer;
mod input;
mod jumps;
pub mod memory;
pub mod model;
mod overflow;
pub mod speed;
#[cfg(test)]
mod tests;
mod warnings;

pub use crate::run::{Build, Crash, End, Lab, Run, Trace};
pub use finding::{Clue, Diagnosis, Finding, Hint, Mistake, Particulars};
pub use fit::candidates;
