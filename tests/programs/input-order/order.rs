// expect: wrong-answer input-order
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i32> = s.split_whitespace().map(|t| t.parse().unwrap()).collect();
    let (n, x, m, y) = (v[0], v[1], v[2], v[3]);
    let mut row = vec![0u64; 23];
    row[1] = 1;
    for i in 0..=n {
        for j in 0..=m {
            let (d, k) = ((i - x).pow(2) + (j - y).pow(2), j as usize + 1);
            row[k] = if d == 0 || d == 5 { 0 } else { row[k] + row[k - 1] };
        }
    }
    println!("{}", row[m as usize + 1]);
}
