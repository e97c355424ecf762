//! Big integers, residues and binomial coefficients.

pub mod binomial;
mod count;
mod decimal;
mod factorials;
mod modulus;
mod prime_power;
pub mod product;

pub use count::Count;
pub use factorials::Factorials;
pub use modulus::Modulus;
pub use prime_power::{Fractions, PrimePower};

/// Is told of each finished piece of a job, as its share of the whole.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// A `Progress` that tells `report` how much is done in all, from 0 to 1.
pub fn running_total(report: impl Fn(f64) + Sync) -> impl Fn(f64) + Sync {
    let done = std::sync::Mutex::new(0.0);
    move |share| {
        if let Ok(mut done) = done.lock() {
            *done += share;
            report(f64::min(*done, 1.0));
        }
    }
}
