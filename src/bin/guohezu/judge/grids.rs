//! The directed boards for maps and lists of cells. Some are illegal for some judges.

use guohezu::Point;
use itertools::{chain, iproduct};

use super::{Judge, Layout, Random};

pub fn directed(judge: Judge) -> Vec<(Point, Vec<Point>)> {
    let (mut boards, mut random) = (Vec::new(), Random::new(judge, 0));
    // Tiny boards, with every choice of up to two cells.
    for (n, m) in [(0, 0), (0, 2), (2, 0), (1, 1), (1, 2), (2, 1), (2, 2)] {
        let end = Point::new(n, m);
        let cells = Vec::from_iter(iproduct!(0..=n, 0..=m).map(|(x, y)| Point::new(x, y)));
        boards.push((end, vec![]));
        for (i, &cell) in cells.iter().enumerate() {
            boards.push((end, vec![cell]));
            // The later cell comes first, since a list need not be sorted.
            boards.extend(cells[..i].iter().map(|&earlier| (end, vec![cell, earlier])));
        }
    }
    // A cell on each corner and border, then some anywhere.
    for (n, m) in [(4, 4), (5, 5), (3, 6), (6, 3)] {
        let end = Point::new(n, m);
        for (x, y) in iproduct!([0, 2, n], [0, 1, m]) {
            boards.push((end, vec![Point::new(x, y)]));
        }
        boards.extend([2, 3, 3, 4, 4, 5].map(|count| (end, random.cells(end, count))));
    }
    if let Layout::Cells { .. } = judge.layout {
        let (a, b) = (Point::new(1, 2), Point::new(2, 1));
        boards.extend([vec![a, a], vec![a, b, a]].map(|cells| (Point::new(3, 3), cells)));
    }

    // Counts pass the modulus, 32 bits and 64 bits, and then sizes pass an array's end.
    let top = judge.top();
    let up_to_top = |sides: Vec<u64>| sides.into_iter().filter(|&side| side < top).chain([top]);
    let large = [120, 600, 6000, 60_000];
    let small = chain!(
        (8..22).step_by(2),
        (22..40).step_by(3),
        (40..=60).step_by(5)
    );
    for side in up_to_top(small.chain(large).collect()) {
        let end = Point::new(side, side);
        boards.push((end, random.cells(end, 3)));
        if side <= 120 {
            boards.push((end, random.cells(end, side as usize / 2)));
        }
    }
    for long in up_to_top([&[20][..], &large].concat()) {
        for end in [Point::new(2.min(top), long), Point::new(long, 2.min(top))] {
            boards.push((end, random.cells(end, 1)));
        }
    }
    // Large and thin boards, each with no cell and with one on each border.
    let long = top.min(60);
    let wide = if judge.is_square { long } else { long * 3 / 4 };
    for (n, m) in [(long, wide), (1, long), (long, 1), (0, long), (long, 0)] {
        let end = Point::new(n, m);
        boards.push((end, vec![]));
        for (x, y) in [(0, m / 2), (n / 2, 0), (n, m / 2), (n / 2, m)] {
            boards.push((end, vec![Point::new(x, y)]));
        }
    }
    // Most of the table is 0, seen from the start or from the end.
    let side = top.clamp(1, 30);
    let seals = [
        &[(0, 1), (1, 0)][..],
        &[(side - 1, side), (side, side - 1)],
        &[(0, 0)],
        &[(side, side)],
    ];
    for seal in seals {
        let cells = seal.iter().map(|&(x, y)| Point::new(x, y));
        boards.push((Point::new(side, side), cells.collect()));
    }

    let end = Point::new(top, top);
    boards.push((end, vec![]));
    let most = match judge.layout {
        // More than a sixth of the cells would cut every path.
        Layout::Cells { most, .. } => most.min((top as usize + 1).pow(2).div_ceil(6)),
        _ => random.most_cells(end),
    };
    boards.push((end, random.cells(end, most)));
    boards
}
