//! Every method against the naive table, whichever the plan would choose.

#[path = "../../tests/common/oracle.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod oracle;

use std::collections::HashSet;

use malachite_nz::natural::Natural;
use oracle::{Random, horse, naive};
use rayon::prelude::*;

use super::plain_tables::PlainTables;
use super::plan::Turn::{AsGiven, Transposed};
use super::plan::{Method, choose};
use super::residue::Summed;
use super::thin::Thin;
use super::{cluster, first_hit, sealed};
use crate::arith::PrimePower;
use crate::{Board, Format, Point, Reader};

const P: u64 = 1_000_000_007;
const SWEEP: Method = Method::Sweep(AsGiven);
#[rustfmt::skip]
const MODULI: [u64; 22] = [
    2, 3, 4, 8, 9, 12, 101, 100_003, 524_288, 720_720, 998_244_353, P, 1_019_663_265,
    (1 << 30) - 35, (1 << 31) - 1, 1 << 31, (1 << 31) + 1, (1 << 32) + 15, P * P,
    10u64.pow(18), (1 << 63) - 25, (1 << 63) - 1,
];

fn assert_all_methods(board: &Board, expected: &Natural, moduli: &[u64]) {
    let (end, points, quiet) = (board.end(), board.blocked_points(), &|_| ());
    let mut methods = vec![SWEEP, Method::Sweep(Transposed), Method::FirstHit];
    methods.extend(cluster::fits(&points).then_some(Method::Cluster));
    for method in methods {
        let count = method.run(board, None, quiet);
        assert_eq!(&count, expected, "{method:?} {board:?}");
    }
    assert_eq!(&board.count().unwrap().0, expected, "{board:?}");
    let assert_residue = |residue: Natural, modulus: u64, how: &str| {
        let reduced = expected % Natural::from(modulus);
        assert_eq!(residue, reduced, "{how} {modulus} {board:?}");
    };
    for &modulus in moduli {
        let sweeps = [AsGiven, Transposed].map(|turn| Method::SweepMod(modulus, turn));
        for method in sweeps.into_iter().chain([Method::FirstHitMod(modulus)]) {
            assert_residue(
                method.run(board, None, quiet),
                modulus,
                &format!("{method:?}"),
            );
        }
        assert_residue(board.count_mod(modulus).unwrap().into(), modulus, "chosen");
    }
    let (narrow, wide) = ((1 << 32) - 5, (1 << 63) - 25);
    let tables = PlainTables::<u32>::new(narrow, end, quiet);
    let plain = first_hit::count(&tables, &points, end, quiet);
    assert_residue(plain.into(), narrow, "tables");
    let tables = PlainTables::<u64>::new(wide, end, quiet);
    let plain = first_hit::count(&tables, &points, end, quiet);
    assert_residue(plain.into(), wide, "tables");
    if points.len() <= 9 {
        let (prime, exponent) = [(2, 3), (3, 30), (7, 1), (wide, 1)][(end.x + end.y) as usize % 4];
        let (power, progress) = (PrimePower { prime, exponent }, quiet);
        let thin = first_hit::count(&Summed(Thin { power, progress }), &points, end, quiet);
        assert_residue(thin.into(), power.value(), "thin");
    }
    let (is_sealed, is_zero) = (sealed::is_sealed(board), *expected == 0u32);
    let may_not_tell = points.len() > 500 && is_zero;
    assert!(is_sealed == is_zero || may_not_tell, "{board:?}");
}

fn with_cells(n: u64, m: u64, cells: impl IntoIterator<Item = (u64, u64)>) -> Board {
    let mut board = Board::new(n, m).unwrap();
    for (x, y) in cells {
        board.block(Point::new(x, y)).unwrap();
    }
    board
}

fn scattered(n: u64, m: u64, count: u64) -> Board {
    let mut random = Random(3);
    with_cells(n, m, (0..count).map(|_| (random.up_to(n), random.up_to(m))))
}

fn with_horse(n: u64, m: u64, x: u64, y: u64) -> Board {
    let mut board = Board::new(n, m).unwrap();
    board.add_horse(Point::new(x, y)).unwrap();
    board
}

#[test]
fn every_judge_input_and_the_empty_borders() {
    (0..21 * 21 * 21 * 21).into_par_iter().for_each(|i: u64| {
        let [n, m, x, y] = [0, 1, 2, 3].map(|place| i / 21u64.pow(place) % 21);
        let modulus = MODULI[i as usize % MODULI.len()];
        let expected = naive(n, m, horse(x, y));
        assert_all_methods(&with_horse(n, m, x, y), &expected, &[modulus]);
    });
}

#[test]
fn a_horse_on_and_beyond_each_rim_of_larger_boards_and_their_transposes() {
    let mut random = Random(1);
    for (most_n, most_m) in [(60, 60), (90, 40), (400, 6), (3, 900)] {
        let (n, m) = (3 + random.up_to(most_n), 3 + random.up_to(most_m));
        let borders = |side: u64| {
            [0, 1, 2, 3, side / 2]
                .into_iter()
                .chain(side - 2..=side + 3)
        };
        for (x, y) in borders(n).flat_map(|x| borders(m).map(move |y| (x, y))) {
            let expected = naive(n, m, horse(x, y));
            assert_all_methods(&with_horse(n, m, x, y), &expected, &[720_720]);
            assert_all_methods(&with_horse(m, n, y, x), &expected, &[P]);
        }
    }
}

#[test]
fn random_obstacles_around_every_lane_word_and_batch_width() {
    let sides = [
        1, 2, 7, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65, 129, 511, 512, 513, 1025,
    ];
    let mut sizes = Vec::from_iter(itertools::iproduct!(sides, sides));
    // Several cores share these.
    sizes.extend([(1100, 2048), (1537, 3100)]);
    (0..sizes.len()).into_par_iter().for_each(|i| {
        let ((height, width), mut random) = (sizes[i], Random(i as u64));
        let (n, m) = (height - 1, width - 1);
        let wanted = [0, 1, 9, 40, 255, 256, 257, 513, 600][i % 19 % 9].min(height * width / 9);
        let mut cells = HashSet::new();
        while (cells.len() as u64) < wanted {
            cells.insert((random.up_to(n), random.up_to(m)));
        }
        cells.extend([(0, 0), (n, m)].get(i % 23));
        let expected = naive(n, m, |x, y| cells.contains(&(x, y)));
        let moduli = [0, 1, 2].map(|k| MODULI[(3 * i + k) % MODULI.len()]);

        let mut map = vec![vec![b'.'; width as usize]; height as usize];
        for &(x, y) in &cells {
            map[x as usize][y as usize] = b'#';
        }
        let drawn = Reader::new(&map.join(&b'\n')[..], Format::Map).next();
        assert_all_methods(&with_cells(n, m, cells), &expected, &moduli);
        assert_all_methods(&drawn.unwrap().unwrap(), &expected, &moduli[..1]);
    });
}

#[test]
fn residues_equal_the_exact_count_reduced_on_boards_too_large_for_a_table() {
    let mut random = Random(2);
    for (n, m) in [(30_000, 20_000), (2_000_000, 1500), (10u64.pow(18), 40)] {
        let mut board = with_horse(n, m, n / 2, m / 3);
        let alone = Method::Cluster.run(&board, None, &|_| ());
        assert_eq!(Method::FirstHit.run(&board, None, &|_| ()), alone);
        let mut point = || Point::new(random.up_to(n), random.up_to(m));
        board.add_horse(point()).unwrap();
        board.block(point()).unwrap();
        let exact = board.count().unwrap().0;
        for modulus in MODULI {
            let reduced = &exact % Natural::from(modulus);
            assert_eq!(board.count_mod(modulus).unwrap(), reduced, "{n} {modulus}");
            if n.min(modulus) <= 2_000_000 || modulus == 1_019_663_265 {
                let residue = Method::FirstHitMod(modulus).run(&board, None, &|_| ());
                assert_eq!(residue, reduced, "{n} {modulus}");
            }
        }
    }
}

#[test]
fn the_plan_suits_the_board() {
    use Method::*;
    let square = |side, count| scattered(side, side, count);
    // No point of an anti-diagonal precedes another.
    let diagonal = (1..1999).map(|i| (50 * i, 100_000 - 50 * i));
    let vast = with_horse(90_000_000_000, 90_000_000_000, 5, 5);
    for (board, modulus, expected) in [
        (with_horse(40, 40, 4, 0), None, Some(SWEEP)),
        (with_horse(1 << 20, 1 << 20, 4, 0), None, Some(Cluster)),
        (square(100_000, 20), None, Some(FirstHit)),
        (with_cells(100_000, 100_000, diagonal), None, Some(FirstHit)),
        (square(1000, 50_000), Some(P), Some(SweepMod(P, AsGiven))),
        (square(1 << 20, 20_000), Some(P), Some(FirstHitMod(P))),
        (square(1 << 20, 20_000), None, None),
        (square(50_000_000, 600_000), Some(P), None),
        (vast, Some((1 << 61) - 1), None),
    ] {
        let method = choose(&board, modulus).ok().map(|(_, method)| method);
        assert_eq!(method, expected, "{}", board.end());
    }
}

#[test]
fn a_board_costs_what_its_transpose_does() {
    let wide = scattered(2, 999_999_999, 300_000);
    for modulus in [None, Some(P)] {
        let [a, b] =
            [&wide, &wide.transposed()].map(|board| choose(board, modulus).unwrap().0.nanoseconds);
        assert!(a.max(b) < 1.1 * a.min(b), "{a} {b}");
    }
}

#[test]
fn a_walled_in_corner_counts_0_on_a_board_too_large_to_count() {
    let side = 10u64.pow(12);
    for corner in [0, side] {
        let place = |x, y| Point::new(corner.abs_diff(x), corner.abs_diff(y));
        let mut board = with_cells(side, side, (1..1000).map(|i| (i << 20, i << 10)));
        (1..=300).for_each(|x| board.block(place(x, 300 - x)).unwrap());
        assert!(board.count().is_err());
        board.block(place(0, 300)).unwrap();
        assert_eq!(board.count(), Ok(0.into()));
    }
}
