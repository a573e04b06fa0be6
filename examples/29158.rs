// A learner's answer to problem 29158. It passes the samples, and it is wrong.
// `banrye find examples/29158.rs` shows where.

/// The largest number that a card's prime factors can spell.
fn best(mut card: u64) -> Vec<u8> {
    let mut primes = Vec::new();
    let mut divisor = 2;
    while divisor * divisor <= card {
        if card % divisor == 0 {
            primes.push(divisor.to_string());
            card /= divisor;
        } else {
            divisor += 1;
        }
    }
    primes.push(card.to_string());
    primes.sort();
    primes.reverse();
    primes.concat().into_bytes()
}

fn add(a: &[u8], b: &[u8]) -> String {
    let digit = |number: &[u8], place: usize| number.iter().rev().nth(place).map_or(0, |digit| digit - b'0');
    let (mut sum, mut carry) = (String::new(), 0);
    while sum.len() < a.len().max(b.len()) || carry > 0 {
        carry += digit(a, sum.len()) + digit(b, sum.len());
        sum.insert(0, char::from(b'0' + carry % 10));
        carry /= 10;
    }
    sum
}

fn main() {
    let n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let picks = (0..40).flat_map(|twos| [1 << twos, 3 << twos]);
    let m = picks.filter(|&pick| pick < n).max().unwrap();
    println!("{}", add(&best(n), &best(m)));
}
