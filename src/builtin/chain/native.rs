//! Solving it, checking an output, and steering its inputs.

use std::io::{self, Write};

use crate::algo::chain::{self, follows};
use crate::algo::gcd;
use crate::builtin::text::{tokens, write_line};
use crate::inputs::Style;
use crate::problem::{Method, Native};
use crate::spec::Random;
use crate::words::{Text, check as say, excerpt, input, problem as about};

const JUDGE_LIMIT: u128 = 10u128.pow(18);
const LONGEST: usize = 97;

pub(crate) struct Chain;

fn values(numbers: &[i128]) -> Vec<u128> {
    numbers[1..].iter().map(|&number| number as u128).collect()
}

fn write_input(text: &mut Vec<u8>, values: &[u128]) {
    write_line(text, [values.len()]);
    write_line(text, values.iter().copied());
}

/// The least chain that takes these steps, `true` being a division, if it fits the judge's limit.
fn least_chain(divisions: &[bool]) -> Option<Vec<u128>> {
    let start = 3u128.checked_pow(divisions.iter().filter(|&&divides| divides).count() as u32)?;
    let mut chain = vec![start];
    for &divides in divisions {
        let last = *chain.last().filter(|&&last| last <= JUDGE_LIMIT)?;
        chain.push(if divides { last / 3 } else { last * 2 });
    }
    chain
        .iter()
        .all(|&value| value <= JUDGE_LIMIT)
        .then_some(chain)
}

impl Native for Chain {
    fn methods(&self) -> &'static [Method] {
        const {
            &[
                Method::new("valuation", about::valuation),
                Method::new("dfs", about::dfs),
            ]
        }
    }

    fn solve(&self, method: &str, numbers: &[i128], out: &mut dyn Write) -> io::Result<()> {
        let order = if method == "dfs" {
            chain::by_dfs
        } else {
            chain::by_valuation
        }(&values(numbers));
        let mut text = Vec::new();
        write_line(&mut text, order.unwrap_or_default());
        out.write_all(&text)
    }

    fn objection(&self, numbers: &[i128]) -> Option<(usize, Text)> {
        let values = values(numbers);
        let [from, to] = chain::valuation(&values, &mut ()).err()?;
        let index = 1 + values.iter().rposition(|&value| value == to)?;
        Some((
            index,
            if from == to {
                input::chain_repeats(to)
            } else {
                input::no_chain(from, to)
            },
        ))
    }

    fn diagnose(&self, numbers: &[i128], _: &[u8], output: &[u8]) -> Option<Text> {
        let mut unused = values(numbers);
        let mut last = None;
        for (place, token) in (1..).zip(tokens(output)).take(unused.len()) {
            let Some(index) = unused
                .iter()
                .position(|value| value.to_string().as_bytes() == token)
            else {
                return Some(say::not_among_the_numbers(place, excerpt(token)));
            };
            let value = unused.swap_remove(index);
            if let Some(last) = last.replace(value).filter(|&last| !follows(last, value)) {
                return Some(say::neither_step(place - 1, last, value));
            }
        }
        let printed = tokens(output).count();
        (printed != numbers.len() - 1)
            .then(|| say::wrong_count_of_numbers(numbers.len() - 1, printed))
    }

    fn steer(&self, random: &mut Random, style: Style, text: &mut Vec<u8>) -> bool {
        let (length, bits) = match style {
            Style::Small => (random.between(2, 6), 7),
            Style::Within { length, bits } => (random.between(2, 2 + i128::from(length)), bits),
            Style::Mixed => (random.any_scale(2, LONGEST as i128), 127),
            Style::Largest | Style::Extreme => (LONGEST as i128, 127),
        };
        let steps = (length as usize).min(LONGEST) - 1;
        // 3^37 and 2^59 are the greatest powers within the limit.
        let divisions =
            random.between(steps.saturating_sub(59) as i128, steps.min(37) as i128) as usize;
        let sorted: Vec<bool> = (0..steps).map(|step| step < divisions).collect();
        // Dividing first keeps the numbers lowest, so long chains mix only a stretch of their steps.
        let mixed = (0..8).find_map(|halvings| {
            let mut order = sorted.clone();
            let reach = steps >> halvings;
            random.shuffle(
                &mut order[divisions.saturating_sub(reach)..(divisions + reach).min(steps)],
            );
            least_chain(&order)
        });
        let Some(mut chain) = mixed.or_else(|| least_chain(&sorted)) else {
            return false;
        };
        let top = chain.iter().copied().max().unwrap_or(1);
        let most = (JUDGE_LIMIT.min(1 << bits.min(64)) / top).max(1) as i128;
        let edge =
            (random.pick(&[1u128 << 31, 1 << 32, 1 << 53]) / top + 1).min(most as u128) as i128;
        let factors = [
            1,
            most,
            edge,
            random.any_scale(1, most),
            random.between(1, most),
        ];
        let factor = random.pick(&factors) as u128;
        chain.iter_mut().for_each(|value| *value *= factor);
        match random.below(8) {
            0 => chain.reverse(),
            1 => chain.sort_unstable(),
            _ => random.shuffle(&mut chain),
        }
        write_input(text, &chain);
        true
    }

    fn suggestions(&self, numbers: &[i128]) -> Vec<Vec<u8>> {
        let values = values(numbers);
        let order = chain::by_valuation(&values).unwrap_or_default();
        let mut smaller: Vec<Vec<u128>> = Vec::new();
        let halving = |from: u128| {
            std::iter::successors(Some(from), |step| Some(step / 2)).take_while(|&step| step > 0)
        };
        for cut in halving(order.len().saturating_sub(2) as u128).map(|cut| cut as usize) {
            for kept in [&order[cut..], &order[..order.len() - cut]] {
                smaller.push(
                    values
                        .iter()
                        .copied()
                        .filter(|value| kept.contains(value))
                        .collect(),
                );
            }
        }
        // Every multiple of the least such chain is a chain, and so is any pair x, 2x or 3x, x.
        let factor = values.iter().copied().fold(0, gcd);
        let lower = halving(factor - 1).map(|step| factor - step);
        smaller
            .extend(lower.map(|lower| values.iter().map(|value| value / factor * lower).collect()));
        if let [a, b] = values[..] {
            let half = a.max(b).div_ceil(2);
            smaller.extend([
                vec![half, 2 * half],
                vec![2 * half, half],
                vec![a.min(b), 2 * a.min(b)],
                vec![2 * a.min(b), a.min(b)],
            ]);
        }
        let as_text = |values: Vec<u128>| {
            let mut text = Vec::new();
            write_input(&mut text, &values);
            text
        };
        smaller.into_iter().map(as_text).collect()
    }
}
