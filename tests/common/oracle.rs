//! The naive table and a seeded generator. Neither shares code with the product.

use malachite_nz::natural::Natural;

/// The ways to reach each point of a board whose last point is (n,m).
pub fn naive_table(n: u64, m: u64, is_blocked: impl Fn(u64, u64) -> bool) -> Vec<Vec<Natural>> {
    let mut ways = vec![vec![Natural::from(0u32); m as usize + 1]; n as usize + 1];
    for i in 0..=n as usize {
        for j in 0..=m as usize {
            if !is_blocked(i as u64, j as u64) {
                ways[i][j] = match (i, j) {
                    (0, 0) => Natural::from(1u32),
                    (0, _) => ways[0][j - 1].clone(),
                    (_, 0) => ways[i - 1][0].clone(),
                    _ => &ways[i - 1][j] + &ways[i][j - 1],
                };
            }
        }
    }
    ways
}

pub fn naive(n: u64, m: u64, is_blocked: impl Fn(u64, u64) -> bool) -> Natural {
    naive_table(n, m, is_blocked)[n as usize][m as usize].clone()
}

/// By one row, and quickly enough for billions of points.
pub fn naive_mod(
    n: u64,
    m: u64,
    blocked: &std::collections::HashSet<(u64, u64)>,
    modulus: u32,
) -> u32 {
    let (mut row, mut walls) = (vec![0; m as usize + 1], vec![Vec::new(); n as usize + 1]);
    blocked
        .iter()
        .for_each(|&(x, y)| walls[x as usize].push(y as usize));
    row[0] = 1;
    for mut walls in walls {
        walls.sort();
        let mut from = 0;
        for to in walls.into_iter().chain([row.len()]) {
            let mut left = 0u32;
            for ways in &mut row[from..to] {
                left = left.wrapping_add(*ways);
                left = left.min(left.wrapping_sub(modulus));
                *ways = left;
            }
            row.get_mut(to).map(std::mem::take);
            from = to + 1;
        }
    }
    row[m as usize]
}

/// The points that a horse at (x,y) controls: at squared distance 0 or 5.
pub fn horse(x: u64, y: u64) -> impl Fn(u64, u64) -> bool {
    move |i, j| [0, 5].contains(&(i.abs_diff(x).pow(2) + j.abs_diff(y).pow(2)))
}

pub struct Random(pub u64);

impl Random {
    /// A number from 0 to `top`.
    pub fn up_to(&mut self, top: u64) -> u64 {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        ((u128::from(self.0) * u128::from(top + 1)) >> 64) as u64
    }
}
