//! Who handed in what.

pub mod roster;
