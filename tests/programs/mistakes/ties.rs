fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values: std::collections::HashSet<&str> = text.split_whitespace().skip(1).collect();
    println!("{}", values.len());
}
