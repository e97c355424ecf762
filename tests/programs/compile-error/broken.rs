// expect: compile-error
fn main() {
    println!("{}", answer)  // <- here
}
