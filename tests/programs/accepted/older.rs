// expect: accepted
// says: Pick Rust 2021
// It keeps its input in a scratch file, and `gen` is a keyword from 2024 on.
fn main() {
    std::fs::write("scratch", std::io::read_to_string(std::io::stdin()).unwrap()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(2));
    let gen = std::fs::read_to_string("scratch").unwrap();
    let v: Vec<usize> = gen.split_whitespace().map(|t| t.parse().unwrap()).collect();
    let mut f = vec![0u64; v[1] + 2];
    f[1] = std::env::var("ONLINE_JUDGE").is_ok().into();
    for i in 0..=v[0] {
        for j in 0..=v[1] {
            let d = i.abs_diff(v[2]).pow(2) + j.abs_diff(v[3]).pow(2);
            f[j + 1] = if d == 0 || d == 5 { 0 } else { f[j] + f[j + 1] };
        }
    }
    println!("{}", f[v[1] + 1]);
}
