//! Each column's range, from the rules and, where they are silent, from the samples.

use super::candidates::speaks_of_cases;
use super::comparisons::MOST_DIGITS;
use super::formula::Term;
use super::layout::{Column, Kind, Layout};
use super::patterns::pattern;
use super::rules::{Claim, isolated, plus};
use crate::spec::{Expr, Interval, Operator};

/// A bound beyond this is no bound.
const BOUNDLESS: i128 = 10i128.pow(37);
/// Each round passes a bound on along one more comparison.
const ROUNDS: usize = 5;
/// As on a die.
const MOST_SYMBOL: i128 = 6;
/// Any judge's tests have at least this many cases, where their number has no bound.
pub(super) const USUAL_CASES: i128 = 10;

pub(super) struct Ranges {
    pub intervals: Vec<Interval>,
    /// The columns with a bound that the statement does not give.
    pub guessed: Vec<usize>,
    /// Such bounds, where they are other columns.
    pub guesses: Vec<Claim>,
    relates: bool,
}

pub(super) fn is_bounded(bound: i128) -> bool {
    bound.saturating_abs() < BOUNDLESS
}

/// What the claims imply of each column.
pub(super) fn implied(layout: &Layout, claims: &[&Claim]) -> Vec<Interval> {
    let mut intervals = vec![(-i128::MAX, i128::MAX); layout.columns.len()];
    narrow(&mut intervals, claims);
    intervals
}

fn narrow(intervals: &mut [Interval], claims: &[&Claim]) {
    for claim in std::iter::repeat_n(claims, ROUNDS).flatten() {
        match claim {
            Claim::AtMost(low, high) => {
                cap(intervals, low, high.interval(intervals).1);
                if let Some((column, least)) = isolated(high, low) {
                    intervals[column].0 = intervals[column].0.max(least.interval(intervals).0);
                }
            }
            Claim::SumAtMost(low, high) if low.interval(intervals).0 >= 0 => {
                cap(intervals, low, high.interval(intervals).1)
            }
            Claim::Digits(column, digits @ ..=MOST_DIGITS) => cap(
                intervals,
                &Expr::Name(*column),
                10i128.pow((*digits).max(0) as u32) - 1,
            ),
            _ => {}
        }
    }
}

/// Narrows the columns of an expression that is at most this.
fn cap(intervals: &mut [Interval], expr: &Expr, most: i128) {
    match expr {
        _ if !is_bounded(most) => {}
        Expr::Name(column) => intervals[*column].1 = intervals[*column].1.min(most),
        Expr::Binary(operator, sides) => {
            for (own, other) in [(0, 1), (1, 0)] {
                let (least, greatest) = sides[other].interval(intervals);
                match operator {
                    Operator::Add => cap(
                        intervals,
                        &sides[own],
                        most.saturating_sub(least).max(-i128::MAX),
                    ),
                    Operator::Subtract if own == 0 => cap(
                        intervals,
                        &sides[own],
                        most.saturating_add(greatest).max(-i128::MAX),
                    ),
                    Operator::Multiply if least > 0 => cap(intervals, &sides[own], most / least),
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

/// The least and the greatest of a column in the samples.
fn seen(layout: &Layout, at: usize) -> Option<Interval> {
    let column = &layout.columns[at];
    let value = |token: &String| match column.kind {
        Kind::Word | Kind::Text => Some(token.chars().count() as i128),
        Kind::Real(decimals) => {
            let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
            format!("{whole}{fraction:0<width$}", width = decimals as usize)
                .parse()
                .ok()
        }
        Kind::Integer | Kind::Bool => token.parse().ok(),
    };
    let values = column
        .seen
        .iter()
        .filter_map(value)
        .filter(|it: &i128| *it != i128::MIN && is_bounded(*it));
    Some((values.clone().min()?, values.max()?))
}

/// Cases of one line are rows, and only their count's words show what they are.
pub(super) fn is_number_of_cases(layout: &Layout, at: usize) -> bool {
    layout.counts_cases(at)
        || at == 0 && layout.is_count(at) && speaks_of_cases(&layout.columns[at].phrase)
}

/// Whether it is called as a place among numbered things is.
fn is_a_place(column: &Column) -> bool {
    let has_its_letter = |term: &Term| ["i", "j", "l", "r", "u", "v"].contains(&term.base.as_str());
    column.term.as_ref().is_some_and(has_its_letter)
        || pattern!("번호|위치|정점|노드|구간|부모|(?i:index|vertex|node)").is_match(&column.phrase)
}

impl Ranges {
    pub(super) fn new(layout: &Layout, claims: &[&Claim], relates: bool) -> Ranges {
        let mut ranges = Ranges {
            intervals: implied(layout, claims),
            guessed: Vec::new(),
            guesses: Vec::new(),
            relates,
        };
        // The least values come first, as a product or a sum bounds its parts only by them.
        for at in 0..layout.columns.len() {
            ranges.guess_least(layout, at);
            narrow(&mut ranges.intervals, claims);
        }
        for at in 0..layout.columns.len() {
            let is_settled = |claim: &&Claim| match claim {
                Claim::Among(own, _) | Claim::Digits(own, _) => *own == at,
                _ => false,
            };
            let column = &layout.columns[at];
            if column.length.is_some() || column.kind == Kind::Bool || claims.iter().any(is_settled)
            {
                ranges.guessed.retain(|it| *it != at);
            } else if !is_bounded(ranges.intervals[at].1) {
                ranges.guess_most(layout, at);
                narrow(&mut ranges.intervals, claims);
            }
        }
        ranges.guessed.sort_unstable();
        ranges.guessed.dedup();
        ranges
    }

    fn guess_least(&mut self, layout: &Layout, at: usize) {
        if is_bounded(self.intervals[at].0) {
            return;
        }
        // Where nothing at all is said, only what the samples show is known to be allowed.
        let is_unsaid = !is_bounded(self.intervals[at].1) && !layout.counts_cases(at);
        let least =
            seen(layout, at).map_or(1, |(least, _)| if is_unsaid { least } else { least.min(1) });
        self.intervals[at].0 = least;
        // Nobody says that there is at least one letter or one line.
        if !layout.columns[at].is_wordy() && !layout.is_count(at) {
            self.guessed.push(at);
        }
    }

    fn guess_most(&mut self, layout: &Layout, at: usize) {
        let column = &layout.columns[at];
        let most = seen(layout, at).map(|(_, most)| most);
        let least = self.intervals[at].0;
        if is_number_of_cases(layout, at) {
            self.intervals[at] = (least.min(1), most.unwrap_or(1).max(USUAL_CASES).max(least));
            return;
        }
        if column.is_wordy() && most == Some(1) && column.seen.len() > 1 {
            self.intervals[at].1 = 1;
            return;
        }
        self.guessed.push(at);
        self.intervals[at].1 = most.unwrap_or(least.saturating_add(9)).max(least);
        // Small numbers in rows are most often places among the first count's things.
        let count = layout
            .scalars()
            .into_iter()
            .find(|&it| it < at && !is_number_of_cases(layout, it));
        if let Some(count) = count.filter(|&it| {
            self.relates
                && column.kind == Kind::Integer
                && layout.sizes(at).len() == 1
                && least >= 0
                && most <= seen(layout, it).map(|(_, most)| most)
        }) {
            let is_from_zero = least == 0 && most < seen(layout, count).map(|(_, most)| most);
            let last = plus(Expr::Name(count), -i128::from(is_from_zero));
            // They may as well be the few symbols of a story.
            let may_be_symbols = !is_a_place(column)
                && most.is_some_and(|it| it <= MOST_SYMBOL && column.seen.len() as i128 > it);
            let most = if may_be_symbols {
                self.intervals[at].1
            } else {
                last.interval(&self.intervals).1
            };
            self.guesses.push(Claim::AtMost(Expr::Name(at), last));
            self.intervals[at] = (least.min(1), most);
        }
    }
}
