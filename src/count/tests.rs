//! Every method against the naive table, whichever the plan would choose.

#[path = "../../tests/common/oracle.rs"]
mod oracle;

use std::collections::HashSet;

use malachite_nz::natural::Natural;
use oracle::{Random, horse, naive};
use rayon::prelude::*;

use super::plan::{Method, choose};
use super::small_prime::SmallPrime;
use super::{cluster, first_hit, sealed};
use crate::{Board, Format, Point, Reader};

const P: u64 = 1_000_000_007;
#[rustfmt::skip]
const MODULI: [u64; 22] = [
    2, 3, 4, 8, 9, 12, 101, 100_003, 524_288, 720_720, 998_244_353, P, 1_019_663_265,
    (1 << 30) - 35, (1 << 31) - 1, 1 << 31, (1 << 31) + 1, (1 << 32) + 15, P * P,
    10u64.pow(18), (1 << 63) - 25, (1 << 63) - 1,
];

fn assert_all_methods(board: &Board, expected: &Natural, moduli: &[u64]) {
    let (end, points) = (board.end(), board.blocked_points());
    let mut methods = vec![Method::Sweep, Method::FirstHit];
    methods.extend(cluster::fits(&points).then_some(Method::Cluster));
    for method in methods {
        assert_eq!(
            &method.run(board, None, &|_| ()),
            expected,
            "{method:?} {board:?}"
        );
    }
    assert_eq!(&board.count().unwrap().0, expected, "{board:?}");
    for &modulus in moduli {
        let reduced = expected % Natural::from(modulus);
        for method in [Method::SweepMod(modulus), Method::FirstHitMod(modulus)] {
            assert_eq!(
                method.run(board, None, &|_| ()),
                reduced,
                "{method:?} {board:?}"
            );
        }
        assert_eq!(
            board.count_mod(modulus).unwrap(),
            reduced,
            "{modulus} {board:?}"
        );
    }
    let plain = first_hit::count(&SmallPrime::new(P, end), &points, end, &|_| ());
    assert_eq!(plain, expected % Natural::from(P), "{board:?}");
    assert!(
        points.len() > 500 || sealed::is_sealed(board) == (*expected == 0u32),
        "{board:?}"
    );
}

fn with_horse(n: u64, m: u64, x: u64, y: u64) -> Board {
    let mut board = Board::new(n, m).unwrap();
    board.add_horse(Point::new(x, y)).unwrap();
    board
}

#[test]
fn every_judge_input_and_the_empty_rims() {
    (0..21 * 21 * 21 * 21).into_par_iter().for_each(|i: u64| {
        let [n, m, x, y] = [0, 1, 2, 3].map(|place| i / 21u64.pow(place) % 21);
        let modulus = MODULI[i as usize % MODULI.len()];
        assert_all_methods(
            &with_horse(n, m, x, y),
            &naive(n, m, horse(x, y)),
            &[modulus],
        );
    });
}

#[test]
fn a_horse_on_and_beyond_each_rim_of_larger_boards_and_their_transposes() {
    let mut random = Random(1);
    for (most_n, most_m) in [(60, 60), (90, 40), (400, 6), (3, 900)] {
        let (n, m) = (3 + random.up_to(most_n), 3 + random.up_to(most_m));
        let rims = |side: u64| {
            [0, 1, 2, 3, side / 2]
                .into_iter()
                .chain(side - 2..=side + 3)
        };
        for (x, y) in rims(n).flat_map(|x| rims(m).map(move |y| (x, y))) {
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
    let sizes: Vec<_> = sides.iter().flat_map(|&h| sides.map(|w| (h, w))).collect();
    sizes
        .into_par_iter()
        .enumerate()
        .for_each(|(i, (height, width))| {
            let mut random = Random(i as u64);
            let (n, m) = (height - 1, width - 1);
            let wanted = [0, 1, 9, 40, 255, 256, 257, 513, 600][i % 19 % 9].min(height * width / 9);
            let mut cells = HashSet::new();
            while (cells.len() as u64) < wanted {
                cells.insert((random.up_to(n), random.up_to(m)));
            }
            cells.extend([(0, 0), (n, m)].get(i % 23));
            let expected = naive(n, m, |x, y| cells.contains(&(x, y)));
            let moduli = [0, 1, 2].map(|k| MODULI[(3 * i + k) % MODULI.len()]);

            let mut listed = Board::new(n, m).unwrap();
            let mut map = vec![vec![b'.'; width as usize]; height as usize];
            for &(x, y) in &cells {
                listed.block(Point::new(x, y)).unwrap();
                map[x as usize][y as usize] = b'#';
            }
            let drawn = Reader::new(&map.join(&b'\n')[..], Format::Map)
                .next()
                .unwrap()
                .unwrap();
            assert_all_methods(&listed, &expected, &moduli);
            assert_all_methods(&drawn, &expected, &moduli[..1]);
        });
}

#[test]
fn residues_equal_the_exact_count_reduced_on_boards_too_large_for_a_table() {
    let mut random = Random(2);
    for (n, m) in [(30_000, 20_000), (2_000_000, 1500), (10u64.pow(18), 40)] {
        let mut board = with_horse(n, m, n / 2, m / 3);
        let alone = Method::Cluster.run(&board, None, &|_| ());
        assert_eq!(Method::FirstHit.run(&board, None, &|_| ()), alone);
        board
            .add_horse(Point::new(random.up_to(n), random.up_to(m)))
            .unwrap();
        board
            .block(Point::new(random.up_to(n), random.up_to(m)))
            .unwrap();
        let exact = board.count().unwrap().0;
        for modulus in MODULI {
            let reduced = &exact % Natural::from(modulus);
            assert_eq!(
                board.count_mod(modulus).unwrap(),
                reduced,
                "{n} {m} {modulus}"
            );
            if n.min(modulus) <= 2_000_000 || modulus == 1_019_663_265 {
                assert_eq!(
                    Method::FirstHitMod(modulus).run(&board, None, &|_| ()),
                    reduced
                );
            }
        }
    }
}

#[test]
fn the_plan_suits_the_board() {
    let scattered = |side: u64, count: u64| {
        let (mut board, mut random) = (Board::new(side, side).unwrap(), Random(3));
        for _ in 0..count {
            board
                .block(Point::new(random.up_to(side), random.up_to(side)))
                .unwrap();
        }
        board
    };
    assert_eq!(choose(&with_horse(20, 20, 4, 0), None), Ok(Method::Sweep));
    assert_eq!(
        choose(&with_horse(1 << 20, 1 << 20, 4, 0), None),
        Ok(Method::Cluster)
    );
    assert_eq!(choose(&scattered(100_000, 20), None), Ok(Method::FirstHit));
    assert_eq!(
        choose(&scattered(1000, 50_000), Some(P)),
        Ok(Method::SweepMod(P))
    );
    assert_eq!(
        choose(&scattered(1 << 20, 20_000), Some(P)),
        Ok(Method::FirstHitMod(P))
    );
    assert!(choose(&scattered(1 << 20, 20_000), None).is_err());
}
