fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
let sum: i32 = text.split_whitespace().map(|x| x.parse::<i32>().unwrap()).sum();
println!("{}", sum + vec![0, 1][@]); }
