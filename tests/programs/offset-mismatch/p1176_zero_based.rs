// expect: wrong-answer offset-mismatch --judge p1176
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = s.split_whitespace().map(|t| t.parse().unwrap()).collect();
    let mut wall = vec![[false; 1002]; 1002];
    v[2..].chunks(2).for_each(|cell| wall[cell[0]][cell[1]] = true);
    let mut f = [0; 1002];
    f[1] = 1;
    for i in 0..v[0] {
        for j in 0..v[0] {
            f[j + 1] = if wall[i][j] { 0 } else { (f[j] + f[j + 1]) % 100003 };
        }
    }
    println!("{}", f[v[0]]);
}
