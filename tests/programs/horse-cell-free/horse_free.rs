// expect: wrong-answer horse-cell-free
fn main() {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).unwrap();
    let v: Vec<i64> = s.split_whitespace().map(|t| t.parse().unwrap()).collect();
    let mut f = [0i64; 30];
    f[1] = 1;
    for i in 0..=v[0] {
        for j in 0..=v[1] {
            let k = j as usize + 1;
            if ((i - v[2]) * (j - v[3])).abs() == 2 { f[k] = 0 } else { f[k] += f[k - 1] }
        }
    }
    println!("{}", f[v[1] as usize + 1]);
}
