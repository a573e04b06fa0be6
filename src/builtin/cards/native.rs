//! Solving it, checking an output, and steering its inputs.

use std::io::{self, Write};

use serde::Serialize;

use crate::algo::{cards, factor};
use crate::builtin::text::{only_digits, write_line};
use crate::error::Result;
use crate::inputs::Style;
use crate::problem::{Method, Native, Query, Reply};
use crate::spec::Random;
use crate::words::{Text, check as say, excerpt, joined, problem as about};

const JUDGE_LIMIT: i128 = 10i128.pow(12);

pub(crate) struct Cards;

impl Native for Cards {
    fn methods(&self) -> &'static [Method] {
        const {
            &[
                Method::new("rho", about::rho),
                Method::new("trial", about::trial).up_to(10i128.pow(16)),
            ]
        }
    }

    fn solve(&self, method: &str, numbers: &[i128], out: &mut dyn Write) -> io::Result<()> {
        let game = if method == "trial" {
            cards::by_trial(numbers[0] as u64)
        } else {
            cards::by_rho(numbers[0] as u128)
        };
        out.write_all((game.sum + "\n").as_bytes())
    }

    fn diagnose(&self, numbers: &[i128], _: &[u8], output: &[u8]) -> Option<Text> {
        let cards::Game { first, second, sum } = cards::by_rho(numbers[0] as u128);
        let play = |hand: &cards::Hand| {
            format!(
                "{} → [{}] → {}",
                hand.start,
                joined(&hand.cards, " "),
                hand.number
            )
        };
        Some(say::best_plays(
            play(&first),
            play(&second),
            sum,
            excerpt(only_digits(output)?),
        ))
    }

    /// Products of primes whose digits begin alike, which are hard to order; and of large primes,
    /// which are slow to find.
    fn steer(&self, random: &mut Random, style: Style, text: &mut Vec<u8>) -> bool {
        let most = match style {
            Style::Mixed if random.one_in(3) => random.any_scale(100, JUDGE_LIMIT),
            Style::Extreme => JUDGE_LIMIT,
            _ => return false,
        };
        let prime_below = |top: i128| {
            (2..=top)
                .rev()
                .find(|&number| factor::is_prime(number as u128))
                .unwrap_or(1)
        };
        let near_root = prime_below(most.isqrt() - random.below(50) as i128).max(2);
        let product = match random.below(4) {
            0 => prime_below(most - random.below(1000) as i128).max(2),
            1 => near_root * prime_below(random.pick(&[near_root, most / near_root])),
            _ => {
                let mut product = 1;
                let mut prime = prime_below(random.any_scale(2, 99));
                while product * prime <= most {
                    product *= prime;
                    let digits = prime.to_string();
                    let echo: String = digits
                        .chars()
                        .cycle()
                        .take(1 + random.below(digits.len() + 2))
                        .collect();
                    prime =
                        prime_below(echo.parse::<i128>().unwrap_or(2) + random.below(12) as i128)
                            .max(2);
                }
                product
            }
        };
        write_line(text, [product]);
        true
    }

    fn reply(&self, numbers: &[i128], query: Query) -> Option<Result<Reply>> {
        let game = (query == Query::Cards).then(|| cards::by_rho(numbers[0] as u128))?;
        let line = |hand: &cards::Hand| format!("{}: {}\n", hand.start, joined(&hand.cards, " "));
        let text = line(&game.first) + &line(&game.second);
        Some(Ok(Reply::new(
            text,
            Game {
                first: game.first.into(),
                second: game.second.into(),
                sum: game.sum,
            },
        )))
    }
}

/// The JSON of `--cards`. Its numbers are strings, as they pass what JavaScript holds.
#[derive(Serialize)]
struct Game {
    first: Hand,
    second: Hand,
    sum: String,
}

#[derive(Serialize)]
struct Hand {
    start: String,
    cards: Vec<String>,
    number: String,
}

impl From<cards::Hand> for Hand {
    fn from(hand: cards::Hand) -> Hand {
        Hand {
            start: hand.start.to_string(),
            cards: hand.cards.iter().map(u128::to_string).collect(),
            number: hand.number,
        }
    }
}
