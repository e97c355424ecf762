// expect: accepted --judge cses1638
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = s.split_whitespace().skip(1).collect();
    let mut f = vec![0u64; rows.len() + 1];
    f[1] = 1;
    for row in &rows {
        for (j, cell) in row.bytes().enumerate() {
            f[j + 1] = if cell == b'*' { 0 } else { (f[j] + f[j + 1]) % 1_000_000_007 };
        }
    }
    println!("{}", f[rows.len()]);
}
