//! Every limit of the library. `docs/limits.md` lists them for users.

pub const COORDINATE: u64 = 1_000_000_000_000_000_000;
/// The sum of two residues must fit in 64 bits.
pub const MODULUS: u64 = (1 << 63) - 1;
pub const DIGITS: u64 = 100_000_000;

pub const WORK_MINUTES: u64 = 5;
pub const WORK_GIGABYTES: u64 = 4;
pub const SEALING_POINTS: u64 = 500;

pub const TABLE_POINTS: u64 = 2_500_000;
pub const LISTING_POINTS: u64 = 100_000_000;

pub const LINE_MIB: usize = 16;
pub const TITLE_LINES: usize = 100;
pub const LISTED_CELLS: u64 = 10_000_000;
pub const MAP_ROWS: u64 = 10_000_000;
pub const MAP_CELLS: u64 = 2_000_000_000;
