//! What a method is estimated to need.

use crate::limits;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub nanoseconds: f64,
    pub bytes: f64,
}

impl Cost {
    /// The fastest within the limits, or else the nearest to them.
    pub fn best<T>(choices: impl Iterator<Item = (Self, T)>) -> Option<(Self, T)> {
        let rank = |cost: &Self| (cost.load().max(1.0), cost.nanoseconds);
        choices.reduce(|a, b| if rank(&b.0) < rank(&a.0) { b } else { a })
    }

    /// The share of the time or the memory allowed, whichever is larger.
    pub fn load(&self) -> f64 {
        let time = self.nanoseconds / (limits::WORK_MINUTES as f64 * 60e9);
        time.max(self.bytes / (limits::WORK_GIGABYTES as f64 * 1e9))
    }
}
