//! 过河卒 (Luogu P1002) by the textbook table. Paste this file into the judge as it is.

use std::io::{Read, stdin};

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let [n, m, x, y]: [usize; 4] = [(); 4].map(|_| numbers.next().unwrap());

    // Distances need no list of jumps, and no care for a horse near the edge.
    let is_controlled =
        |i: usize, j: usize| matches!((i.abs_diff(x), j.abs_diff(y)), (0, 0) | (1, 2) | (2, 1));

    // ways[i][j] counts the paths from (0,0) to (i,j). It can pass 2^32.
    let mut ways = vec![vec![0u64; m + 1]; n + 1];
    for i in 0..=n {
        for j in 0..=m {
            if is_controlled(i, j) {
                continue;
            }
            let above = if i > 0 { ways[i - 1][j] } else { 0 };
            let left = if j > 0 { ways[i][j - 1] } else { 0 };
            ways[i][j] = if (i, j) == (0, 0) { 1 } else { above + left };
        }
    }
    println!("{}", ways[n][m]);
}
