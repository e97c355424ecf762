// expect: wrong-answer blocked-end-counted too-slow --time-limit 0.3
fn walk(i: i32, j: i32, v: &[i32]) -> u64 {
    if i == v[0] && j == v[1] { return 1; }
    if i > v[0] || j > v[1] || (i, j) == (v[2], v[3]) || ((i - v[2]) * (j - v[3])).abs() == 2 { return 0; }
    walk(i + 1, j, v) + walk(i, j + 1, v)
}
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i32> = s.split_whitespace().map(|t| t.parse().unwrap()).collect();
    println!("{}", walk(0, 0, &v));
}
