//! What goes wrong in programs for `n m x y`, and how to tell from their outputs.
//! Nothing here starts a process.

mod case;
mod coverage;
mod directed;
mod infer;
mod mistake;
mod model;
mod observation;
#[cfg(test)]
mod tests;

pub use case::{Case, Judge};
pub use coverage::{choose_tests, coverage};
pub use directed::directed;
pub use infer::{Diagnosis, candidates, diagnose};
pub use mistake::Mistake;
pub use observation::{Fault, Observation, as_judged};
