//! Big integers, residues and binomial coefficients.

pub mod binomial;
mod count;
mod factorials;
mod modulus;

pub use count::Count;
pub use factorials::{Factorials, PrimePower};
pub use modulus::Modulus;

/// Is told of each finished piece of a job, as its share of the whole.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);
