// expect: wrong-answer swapped-axes --judge cf559c
const P: i64 = 1_000_000_007;
fn power(base: i64, exponent: i64) -> i64 {
    if exponent == 0 { 1 } else { power(base * base % P, exponent / 2) * if exponent % 2 == 1 { base } else { 1 } % P }
}
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = s.split_whitespace().map(|t| t.parse().unwrap()).collect();
    let mut cells: Vec<(usize, usize)> = v[3..].chunks(2).map(|c| (c[1], c[0])).collect();
    cells.sort();
    cells.push((v[0], v[1]));
    let top = 2 * (v[0] + v[1]);
    let mut fac = vec![1; top + 1];
    (1..=top).for_each(|i| fac[i] = fac[i - 1] * i as i64 % P);
    let mut inv = vec![power(fac[top], P - 2); top + 1];
    (1..=top).rev().for_each(|i| inv[i - 1] = inv[i] * i as i64 % P);
    let paths = |a: usize, b: usize| fac[a + b] * inv[a] % P * inv[b] % P;
    let mut first: Vec<i64> = Vec::new();
    for &(r, c) in &cells {
        let before = cells.iter().zip(&first).filter(|(p, _)| p.0 <= r && p.1 <= c);
        let count = before.fold(paths(r - 1, c - 1), |sum, (p, f)| (sum - f * paths(r - p.0, c - p.1)) % P);
        first.push(count);
    }
    println!("{}", first[v[2]].rem_euclid(P));
}
