//! Solving it, checking an output, and steering its inputs.

use std::io::{self, Write};

use crate::algo::concat;
use crate::builtin::text::{only_digits, write_line};
use crate::inputs::Style;
use crate::problem::{Method, Native};
use crate::spec::Random;
use crate::words::{Text, check as say, excerpt, problem as about};

pub(crate) struct Largest {
    /// True for 1422, whose input starts with K and N, and in which numbers may be used again.
    pub repeats: bool,
}

impl Largest {
    fn cards(&self, numbers: &[i128]) -> Vec<u32> {
        let given: Vec<u32> = numbers[1 + usize::from(self.repeats)..]
            .iter()
            .map(|&number| number as u32)
            .collect();
        if self.repeats {
            concat::with_repeats(&given, numbers[1] as usize)
        } else {
            given
        }
    }
}

impl Native for Largest {
    fn methods(&self) -> &'static [Method] {
        const {
            &[
                Method::new("key", about::key),
                Method::new("compare", about::compare),
            ]
        }
    }

    fn solve(&self, method: &str, numbers: &[i128], out: &mut dyn Write) -> io::Result<()> {
        let cards = self.cards(numbers);
        let row = match method {
            "compare" => {
                concat::largest_by_comparing(&cards.into_iter().map(u128::from).collect::<Vec<_>>())
            }
            _ => concat::largest_by_key(&cards),
        };
        out.write_all((row + "\n").as_bytes())
    }

    fn diagnose(&self, numbers: &[i128], expected: &[u8], output: &[u8]) -> Option<Text> {
        let expected = expected.trim_ascii();
        let digits = only_digits(output)?;
        let cards = self.cards(numbers);
        let tally = |digits: &[u8]| {
            b"0123456789".map(|wanted| digits.iter().filter(|&&digit| digit == wanted).count())
        };
        if expected == b"0" {
            return digits
                .iter()
                .all(|&digit| digit == b'0')
                .then(say::just_zero);
        }
        if tally(digits) != tally(expected) {
            return Some(match cards.iter().max() {
                Some(greatest) if self.repeats && numbers[1] > numbers[0] => {
                    say::repeat_the_greatest(numbers[1] - numbers[0], greatest, excerpt(expected))
                }
                _ => say::not_the_same_digits(expected.len(), digits.len()),
            });
        }
        let place = digits.iter().zip(expected).position(|(a, b)| a != b)?;
        let mut end = 0;
        let (_, card) = concat::by_key(&cards, &mut ())
            .into_iter()
            .find(|(_, card)| {
                end += card.to_string().len();
                end > place
            })?;
        let start = end - card.to_string().len();
        Some(if digits > expected {
            say::no_such_order()
        } else {
            say::better_order(
                start + 1,
                card,
                excerpt(&expected[start..]),
                excerpt(&digits[start..]),
            )
        })
    }

    /// Numbers that are beginnings of one repeated block, or nearly: only late digits tell them apart.
    fn steer(&self, random: &mut Random, style: Style, text: &mut Vec<u8>) -> bool {
        let count = match style {
            Style::Mixed if random.one_in(2) => random.any_scale(2, 12),
            Style::Extreme if random.one_in(2) => {
                if self.repeats {
                    50
                } else {
                    1000
                }
            }
            _ => return false,
        };
        // A block of one digit but for its last, beside the same with one digit more, is the closest pair.
        let closest = random.one_in(3);
        let block = match closest {
            true => 11_111_111 * random.between(1, 9) + random.pick(&[1, -1]),
            false => random.any_scale(1, 99_999_999),
        };
        let cards = (0..count).map(|_| {
            let length = if closest {
                8 + random.below(2)
            } else {
                1 + random.below(9)
            };
            let digits: String = block.to_string().chars().cycle().take(length).collect();
            (digits.parse::<i128>().unwrap_or(1) + random.pick(&[0, 0, 1, -1]))
                .max(self.repeats.into())
        });
        let cards: Vec<i128> = cards.collect();
        if self.repeats {
            write_line(text, [count, random.any_scale(count, 50)]);
            cards.into_iter().for_each(|card| write_line(text, [card]));
        } else {
            write_line(text, [count]);
            write_line(text, cards);
        }
        true
    }
}
