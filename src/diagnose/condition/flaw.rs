//! What all of a program's wrong outputs have in common.

use crate::words::{Text, condition as say, excerpt, grouped};

/// With fewer wrong outputs, what they share in value may be chance.
const FEWEST: usize = 8;
/// Numbers that are this close, for their size, differ only in their last digits.
const CLOSE: f64 = 1e-3;
/// A smaller common factor of the errors is no modulus.
const LEAST_MODULUS: i128 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::diagnose) enum Flaw {
    PrintsNothing,
    OtherSpacing,
    OtherCase,
    OtherOrder,
    OtherSpelling,
    PrintsMore,
    StopsEarly,
    /// The same output for several answers.
    Constant(String),
    OtherSign,
    /// Too large by this, or too small if it is negative.
    Offset(i128),
    /// Right but for multiples of this, which is more than any answer.
    SameRemainder(i128),
    LastDigits,
    TooLarge,
    TooSmall,
}

/// A wrong output and the answer, as tokens.
struct Pair<'a> {
    yours: Vec<&'a str>,
    right: Vec<&'a str>,
    /// The same as lines.
    lines: [Vec<&'a str>; 2],
}

impl<'a> Pair<'a> {
    fn new(yours: &'a str, right: &'a str) -> Self {
        Pair {
            yours: yours.split_whitespace().collect(),
            right: right.split_whitespace().collect(),
            lines: [yours, right].map(|text| text.lines().map(str::trim).collect()),
        }
    }
}

fn is_within(part: &[&str], whole: &[&str]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|token| rest.any(|other| other == token))
}

fn sorted<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut tokens = tokens.to_vec();
    tokens.sort_unstable();
    tokens
}

impl Flaw {
    /// Each is a wrong output and its answer.
    pub(super) fn of(outputs: &[(&str, &str)]) -> Option<Flaw> {
        let pairs = Vec::from_iter(outputs.iter().map(|(yours, right)| Pair::new(yours, right)));
        let all = |holds: fn(&Pair) -> bool| !pairs.is_empty() && pairs.iter().all(holds);
        if all(|pair| pair.yours.is_empty()) {
            Some(Flaw::PrintsNothing)
        } else if all(|pair| pair.yours.concat() == pair.right.concat()) {
            Some(Flaw::OtherSpacing)
        } else if all(|pair| {
            pair.yours
                .join(" ")
                .eq_ignore_ascii_case(&pair.right.join(" "))
        }) {
            Some(Flaw::OtherCase)
        } else if pairs.len() >= FEWEST && all(|pair| sorted(&pair.yours) == sorted(&pair.right)) {
            Some(Flaw::OtherOrder)
        } else if all(|pair| {
            is_within(&pair.lines[1], &pair.lines[0])
                || pair.yours.ends_with(&pair.right) && pair.yours.len() > 2 * pair.right.len()
        }) {
            Some(Flaw::PrintsMore)
        } else if all(|pair| pair.right.starts_with(&pair.yours)) {
            Some(Flaw::StopsEarly)
        } else if pairs.len() < FEWEST {
            None
        } else if pairs.iter().all(|pair| pair.yours == pairs[0].yours)
            && pairs.iter().any(|pair| pair.right != pairs[0].right)
        {
            Some(Flaw::Constant(pairs[0].yours.join(" ")))
        } else if all(|pair| pair.yours.len() == pair.right.len()) {
            let tokens = pairs
                .iter()
                .flat_map(|pair| pair.yours.iter().copied().zip(pair.right.iter().copied()));
            let differing = Vec::from_iter(tokens.filter(|(yours, right)| yours != right));
            Flaw::of_integers(&differing).or_else(|| Flaw::of_reals(&differing))
        } else {
            None
        }
    }

    fn of_integers(differing: &[(&str, &str)]) -> Option<Flaw> {
        let parsed = differing
            .iter()
            .map(|(yours, right)| Some((yours.parse::<i128>().ok()?, right.parse::<i128>().ok()?)));
        // An output too long for the type says nothing of a modulus, either way.
        let numbers = Vec::from_iter(
            parsed
                .flatten()
                .filter(|(yours, right)| yours.checked_sub(*right).is_some()),
        );
        let &(first, first_right) = numbers.first().filter(|(yours, right)| yours != right)?;
        let are_all_read = numbers.len() == differing.len();
        let modulus = numbers.iter().fold(0, |common, (yours, right)| {
            gcd(common, (yours - right).unsigned_abs())
        }) as i128;
        let is_modulus = modulus >= LEAST_MODULUS
            && modulus.count_ones() > 1
            && numbers
                .iter()
                .all(|(_, right)| (0..modulus).contains(right));
        let is_varied = numbers.iter().any(|(_, right)| *right != first_right);
        if is_modulus
            && is_varied
            && numbers.len() >= FEWEST
            && numbers
                .iter()
                .all(|(yours, _)| !(0..modulus).contains(yours))
        {
            Some(Flaw::SameRemainder(modulus))
        } else if are_all_read
            && is_varied
            && numbers
                .iter()
                .all(|(yours, right)| right.checked_neg() == Some(*yours))
        {
            Some(Flaw::OtherSign)
        } else if are_all_read
            && numbers
                .iter()
                .all(|(yours, right)| yours - right == first - first_right)
        {
            Some(Flaw::Offset(first - first_right))
        } else {
            None
        }
    }

    fn of_reals(differing: &[(&str, &str)]) -> Option<Flaw> {
        let parsed = differing
            .iter()
            .map(|(yours, right)| Some((yours.parse::<f64>().ok()?, right.parse::<f64>().ok()?)));
        let numbers: Vec<(f64, f64)> = parsed.collect::<Option<_>>()?;
        let all =
            |holds: fn(f64, f64) -> bool| numbers.iter().all(|&(yours, right)| holds(yours, right));
        if all(|yours, right| yours == right && right.abs() < 1e15) {
            Some(Flaw::OtherSpelling)
        } else if all(|yours, right| (yours - right).abs() <= CLOSE * right.abs().max(1.0)) {
            Some(Flaw::LastDigits)
        } else if all(|yours, right| yours > right) {
            Some(Flaw::TooLarge)
        } else {
            all(|yours, right| yours < right).then_some(Flaw::TooSmall)
        }
    }

    pub(in crate::diagnose) fn text(&self) -> Text {
        match self {
            Flaw::PrintsNothing => say::prints_nothing(),
            Flaw::OtherSpacing => say::other_spacing(),
            Flaw::OtherCase => say::other_case(),
            Flaw::OtherOrder => say::other_order(),
            Flaw::OtherSpelling => say::other_spelling(),
            Flaw::PrintsMore => say::prints_more(),
            Flaw::StopsEarly => say::stops_early(),
            Flaw::Constant(output) => say::prints_the_same(excerpt(output.as_bytes())),
            Flaw::OtherSign => say::other_sign(),
            Flaw::Offset(amount @ 0..) => say::too_large_by(grouped(amount)),
            Flaw::Offset(amount) => say::too_small_by(grouped(amount.unsigned_abs())),
            Flaw::SameRemainder(modulus) => say::same_remainder(grouped(modulus)),
            Flaw::LastDigits => say::last_digits(),
            Flaw::TooLarge => say::too_large(),
            Flaw::TooSmall => say::too_small(),
        }
    }
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
