//! Solving it, and checking an output.

use std::io::{self, Write};

use crate::algo::good_sequence::{self, find_repeat};
use crate::builtin::text::only_digits;
use crate::problem::{Method, Native};
use crate::words::{Text, check as say, excerpt, problem as about};

pub(crate) struct GoodSequence;

impl Native for GoodSequence {
    fn methods(&self) -> &'static [Method] {
        const {
            &[
                Method::new("fast", about::fast),
                Method::new("leaf", about::leaf).up_to(18),
                Method::new("backtrack", about::backtrack).up_to(10_000),
                Method::new("stack", about::stack).up_to(100_000),
            ]
        }
    }

    fn solve(&self, method: &str, numbers: &[i128], out: &mut dyn Write) -> io::Result<()> {
        let solve = match method {
            "leaf" => good_sequence::by_leaves,
            "backtrack" => good_sequence::by_backtracking,
            "stack" => good_sequence::by_stack,
            _ => good_sequence::fast,
        };
        out.write_all(solve(numbers[0] as usize).as_bytes())?;
        out.write_all(b"\n")
    }

    fn diagnose(&self, numbers: &[i128], expected: &[u8], output: &[u8]) -> Option<Text> {
        let digits = only_digits(output)?;
        if let Some(place) = digits.iter().position(|digit| !b"123".contains(digit)) {
            return Some(say::not_one_two_three(place + 1, char::from(digits[place])));
        }
        if let Some((start, block)) = find_repeat(digits) {
            return Some(say::block_repeats(
                excerpt(&digits[start..start + block]),
                start + 1,
                start + block + 1,
            ));
        }
        if digits.len() as i128 != numbers[0] {
            return Some(say::wrong_length(numbers[0], digits.len()));
        }
        let place = digits.iter().zip(expected).position(|(a, b)| a != b)?;
        Some(say::good_but_not_smallest(
            place + 1,
            char::from(expected[place]),
            char::from(digits[place]),
        ))
    }
}
