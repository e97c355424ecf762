//! The fixed inputs that tell every mistake from every other.

use std::collections::BTreeSet;

use super::case::{Case, TOP};

/// Smallest first. Some are illegal for some judges.
pub fn directed() -> BTreeSet<Case> {
    let mut cases = BTreeSet::new();
    let mut place_horses = |n, m, rows: &[u8], columns: &[u8]| {
        cases.extend(
            rows.iter()
                .flat_map(|&x| columns.iter().map(move |&y| Case([n, m, x, y]))),
        );
    };
    // Tiny boards give counterexamples that can be checked by eye.
    for (n, m) in [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3)] {
        place_horses(n, m, &[0, 1, 2, 3], &[0, 1, 2, 3]);
    }
    // Room for all eight jumps, with the horse inside, on and beyond each rim.
    place_horses(
        6,
        7,
        &[0, 1, 2, 3, 4, 5, 6, 7, 8],
        &[0, 1, 2, 3, 4, 5, 6, 7, 9],
    );
    place_horses(8, 6, &[0, 3, 5, 8], &[0, 2, 4, 6]);
    place_horses(6, 6, &[3], &[2, 3]);
    // Each size in turn. Thin boards reach an array's end with a small count, and square ones
    // reach a large count or a long time.
    for size in 4..=TOP {
        let near = size - 1;
        cases.extend([
            Case([size, 2, 3, 0]),
            Case([2, size, 0, 3]),
            Case([size, 3, size, 0]),
            Case([3, size, 0, size]),
            Case([size, size, size / 2, size / 3]),
            Case(if size % 2 == 0 {
                [size, near, near, 1]
            } else {
                [near, size, 1, near]
            }),
        ]);
    }
    let large = [
        [17, 17, 0, 8],
        [19, 19, 1, 0],
        [20, 20, 4, 0],
        [20, 20, 0, 20],
        [20, 20, 19, 19],
    ];
    let ends = [
        [20, 20, 0, 0],
        [20, 20, 1, 2],
        [20, 20, 20, 20],
        [20, 20, 19, 18],
        [20, 20, 20, 19],
    ];
    let far_horses = [
        [1, 1, 20, 20],
        [3, 3, 20, 0],
        [3, 3, 0, 20],
        [18, 19, 20, 20],
        [4, 8, 2, 4],
    ];
    cases.extend([large, ends, far_horses].into_iter().flatten().map(Case));
    cases
}
