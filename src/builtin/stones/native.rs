//! Solving it, checking an output, and steering its inputs.

use std::io::{self, Write};

use serde::Serialize;

use crate::algo::stones;
use crate::builtin::text::write_line;
use crate::error::Result;
use crate::inputs::Style;
use crate::problem::{Method, Native, Query, Reply};
use crate::spec::Random;
use crate::words::{Text, check as say, joined, problem as about};

const JUDGE_LIMIT: i128 = 500;

pub(crate) struct Stones;

fn groups(numbers: &[i128]) -> [u64; 3] {
    [0, 1, 2].map(|index| numbers[index] as u64)
}

fn moves(groups: [u64; 3]) -> (Option<Vec<stones::Move>>, bool) {
    let shortest = groups.iter().all(|&group| i128::from(group) <= JUDGE_LIMIT);
    (
        if shortest {
            stones::shortest_moves(groups)
        } else {
            stones::moves(groups)
        },
        shortest,
    )
}

impl Native for Stones {
    fn methods(&self) -> &'static [Method] {
        const {
            &[
                Method::new("formula", about::formula),
                Method::new("bfs", about::bfs).up_to(5000),
            ]
        }
    }

    fn solve(&self, method: &str, numbers: &[i128], out: &mut dyn Write) -> io::Result<()> {
        let possible = if method == "bfs" {
            stones::by_bfs
        } else {
            stones::by_formula
        }(groups(numbers));
        out.write_all(if possible { b"1\n" } else { b"0\n" })
    }

    fn diagnose(&self, numbers: &[i128], _: &[u8], output: &[u8]) -> Option<Text> {
        let groups = groups(numbers);
        let sum = groups.iter().sum::<u64>();
        let divisor = stones::common_divisor(groups);
        match output.trim_ascii() {
            b"0" => {
                let states = [groups]
                    .into_iter()
                    .chain(moves(groups).0?.into_iter().map(|step| step.groups));
                Some(say::can_be_equal(joined(
                    states.map(|state| format!("({})", joined(state, " "))),
                    " → ",
                )))
            }
            b"1" if !sum.is_multiple_of(3) => Some(say::sum_not_divisible(sum)),
            b"1" => Some(say::cannot_be_equal(sum / 3, divisor)),
            _ => None,
        }
    }

    /// One input in 400 has the answer 1: those whose sum is 3·2^k times their gcd.
    fn steer(&self, random: &mut Random, style: Style, text: &mut Vec<u8>) -> bool {
        let most = match style {
            Style::Small => 16,
            Style::Within { bits, .. } => JUDGE_LIMIT.min(1 << bits.min(9)),
            _ => JUDGE_LIMIT,
        };
        if most < 4 || random.one_in(2) {
            return false;
        }
        let unit = random.any_scale(1, most / 4);
        let top = most / unit;
        // Mostly such a sum; at times only a multiple of 3, which is where searches go furthest.
        let third = if random.one_in(4) {
            random.between(1, top)
        } else {
            1 << (top.ilog2() - random.any_scale(0, top.ilog2().into()) as u32)
        };
        let first = random.any_scale((3 * third - 2 * top).max(1), top.min(3 * third - 2));
        let second = random.between(
            (3 * third - first - top).max(1),
            top.min(3 * third - first - 1),
        );
        let mut groups = [first, second, 3 * third - first - second].map(|group| group * unit);
        random.shuffle(&mut groups);
        write_line(text, groups);
        true
    }

    fn reply(&self, numbers: &[i128], query: Query) -> Option<Result<Reply>> {
        let (moves, shortest) = (query == Query::Moves).then(|| moves(groups(numbers)))?;
        let Some(moves) = moves else {
            return Some(Ok(Reply::new("-1\n".to_owned(), Moves::default())));
        };
        let lines = moves.iter().map(|step| {
            format!(
                "{} {} {}\n",
                step.from + 1,
                step.to + 1,
                joined(step.groups, " ")
            )
        });
        let listed = moves.iter().map(|step| Move {
            from: step.from + 1,
            to: step.to + 1,
            groups: step.groups.map(|group| group.to_string()),
        });
        let text = format!("{}\n{}", moves.len(), lines.collect::<String>());
        Some(Ok(Reply::new(
            text,
            Moves {
                possible: true,
                shortest: Some(shortest),
                moves: Some(listed.collect()),
            },
        )))
    }
}

/// The JSON of `--moves`.
#[derive(Default, Serialize)]
struct Moves {
    possible: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    moves: Option<Vec<Move>>,
}

#[derive(Serialize)]
struct Move {
    from: usize,
    to: usize,
    groups: [String; 3],
}
