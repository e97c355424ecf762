// expect: wrong-answer wrong-guard
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i32> = s.split_whitespace().map(|t| t.parse().unwrap()).collect();
    let mut f = vec![0u64; 22];
    f[1] = 1;
    for i in 0..=v[0] {
        for j in 0..=v[1] {
            let jump = ((i - v[2]) * (j - v[3])).abs() == 2 && i > 0 && j > 0;
            let k = j as usize + 1;
            f[k] = if jump || (i, j) == (v[2], v[3]) { 0 } else { f[k] + f[k - 1] };
        }
    }
    println!("{}", f[v[1] as usize + 1]);
}
