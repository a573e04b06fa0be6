//! Solving it, and checking an output.

use std::io::{self, Write};

use serde::Serialize;

use crate::algo::hanoi;
use crate::builtin::text::tokens;
use crate::error::{Error, ErrorKind, Result};
use crate::problem::{Method, Native, Query, Reply};
use crate::words::{Text, check as say, excerpt, joined, problem as about};

pub(crate) struct Hanoi {
    /// The moves are printed for at most this many discs.
    pub lists_up_to: u32,
}

impl Native for Hanoi {
    fn methods(&self) -> &'static [Method] {
        const {
            &[
                Method::new("blocks", about::blocks),
                Method::new("recursive", about::recursive),
            ]
        }
    }

    fn solve(&self, method: &str, numbers: &[i128], mut out: &mut dyn Write) -> io::Result<()> {
        let n = numbers[0] as u32;
        out.write_all((hanoi::move_count(n) + "\n").as_bytes())?;
        match method {
            _ if n > self.lists_up_to => Ok(()),
            "recursive" => hanoi::write_recursively(n, &mut out),
            _ => hanoi::write_by_blocks(n, &mut out),
        }
    }

    fn diagnose(&self, numbers: &[i128], _: &[u8], output: &[u8]) -> Option<Text> {
        let n = numbers[0] as u32;
        let mut words = tokens(output);
        let count = hanoi::move_count(n);
        let first = words.next()?;
        if first != count.as_bytes() {
            return Some(say::wrong_move_count(
                n,
                excerpt(count.as_bytes()),
                excerpt(first),
            ));
        }
        if n > self.lists_up_to {
            return Some(say::no_moves_wanted(self.lists_up_to));
        }
        let mut pegs = hanoi::pegs_after(n, 0)?;
        let mut made = 0;
        let mut detour = None;
        while let Some(from) = words.next() {
            made += 1;
            let peg = |word: &[u8]| [b"1", b"2", b"3"].iter().position(|name| *name == word);
            let Some((from, to)) = peg(from)
                .zip(words.next().and_then(peg))
                .filter(|(from, to)| from != to)
            else {
                return Some(say::not_a_move(made));
            };
            let Some(disc) = pegs[from].pop() else {
                return Some(say::empty_peg(made, from + 1, to + 1));
            };
            if let Some(&under) = pegs[to].last().filter(|&&under| under < disc) {
                return Some(say::disc_on_smaller(
                    made,
                    format_args!("{} {}", from + 1, to + 1),
                    disc,
                    under,
                ));
            }
            pegs[to].push(disc);
            let best = hanoi::kth_move(n, made).filter(|best| {
                (usize::from(best.from), usize::from(best.to)) != (from + 1, to + 1)
            });
            detour = detour.or(best.map(|best| (made, format!("{} {}", best.from, best.to))));
        }
        let ending = match (1..=n).rev().find(|disc| !pegs[2].contains(disc)) {
            Some(disc) => say::tower_unfinished(made, disc),
            None => say::too_many_moves(made, count),
        };
        Some(Text::join(
            [ending]
                .iter()
                .chain(&detour.map(|(place, best)| say::first_detour(place, best))),
            " ",
        ))
    }

    fn reply(&self, numbers: &[i128], query: Query) -> Option<Result<Reply>> {
        let n = numbers[0] as u32;
        let reply = match query {
            Query::Count => Some(hanoi::move_count(n))
                .map(|count| Reply::new(format!("{count}\n"), Asked::Count { count })),
            Query::Move(k) => hanoi::kth_move(n, k).map(|step| {
                Reply::new(
                    format!("{} {}\n", step.from, step.to),
                    Asked::Move {
                        disc: step.disc,
                        from: step.from,
                        to: step.to,
                    },
                )
            }),
            Query::Pegs(k) => hanoi::pegs_after(n, k).map(|pegs| {
                let lines = (1..).zip(&pegs).map(|(peg, discs)| {
                    format!("{peg}: {}", joined(discs, " "))
                        .trim_end()
                        .to_owned()
                        + "\n"
                });
                Reply::new(lines.collect(), Asked::Pegs { pegs })
            }),
            Query::Moves | Query::Cards => return None,
        };
        Some(reply.ok_or_else(|| Error::new(ErrorKind::Input, about::no_such_move(n))))
    }
}

/// The JSON of `--count`, `--move` and `--pegs`.
#[derive(Serialize)]
#[serde(untagged)]
enum Asked {
    Count { count: String },
    Move { disc: u32, from: u8, to: u8 },
    Pegs { pegs: [Vec<u32>; 3] },
}
