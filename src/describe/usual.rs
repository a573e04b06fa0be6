//! The promises that statements often make, for a draft that has missed one. Each holds only if every sample keeps it.

use std::collections::BTreeSet;

use super::formula::Formula;
use super::layout::{Column, Field, Kind};
use super::patterns::pattern;
use super::ranges::{implied, is_bounded};
use super::reading::Reading;
use super::rules::{Claim, Rule};
use super::tokens::letter_class;
use crate::spec::{Expr, Interval, Operator};

/// With fewer values, rows or cells in the samples, they may keep a promise by chance.
const TELLING_VALUES: usize = 5;
const TELLING_CELLS: usize = 16;
/// A table with more symbols has no wall.
const MOST_SYMBOLS: usize = 8;
/// Of the primes in a range, so many at each end stand for all.
const PRIMES_AT_AN_END: usize = 4;
const LARGEST_PRIME: i128 = 1 << 32;

/// A table's cells in the samples, each as a description would name it.
fn cells_of(column: &Column) -> Vec<String> {
    if !column.is_wordy() {
        return column.seen.clone();
    }
    let class = |letter| letter_class(&BTreeSet::from([letter]));
    column.seen.concat().chars().map(class).collect()
}

impl Reading {
    pub(super) fn intervals(&self) -> Vec<Interval> {
        implied(
            &self.layout,
            &Vec::from_iter(self.rules.iter().map(|it| &it.claim)),
        )
    }

    /// For a draft that is in doubt. Lists and tables get theirs only beside a promise that was not understood.
    /// False if there is none to keep.
    pub(super) fn keep_usual_promises(&mut self) -> bool {
        let intervals = self.intervals();
        let missed = (0..self.said.len()).find(|&it| self.promises_more(it));
        let mut claims = self.of_simple_edges(&intervals);
        claims.extend(self.of_open_corners());
        if missed.is_some() {
            claims.extend(self.of_lists_and_tables(&intervals));
        }
        let has_any = !claims.is_empty();
        for claim in claims {
            self.add(missed.unwrap_or(0), claim, true);
        }
        has_any
    }

    /// A walk from one corner of a map to the other starts and ends on an open cell.
    fn of_open_corners(&self) -> Option<Claim> {
        let names_a_corner = pattern!(
            r"\({c}, ?{c}\)[^.]*\({n}, ?{n}\)|(?:왼쪽|좌측) ?(?:위|상단)[^.]*(?:오른쪽|우측) ?(?:아래|하단)"
        );
        self.said
            .iter()
            .find(|it| names_a_corner.is_match(&it.sentence.text))?;
        let at = (0..self.layout.columns.len()).find(|&it| self.layout.sides(it).len() == 2)?;
        let column = &self.layout.columns[at];
        let is_dotted = |rule: &Rule| matches!(&rule.claim, Claim::Letters(own, letters) if *own == at && letters.contains('.'));
        let symbol = match column.seen.first() {
            Some(row) if column.is_wordy() => row.chars().take(1).collect(),
            Some(cell) => cell.clone(),
            None if self.rules.iter().any(is_dotted) => ".".to_owned(),
            None => "0".to_owned(),
        };
        ["0", "1", "."]
            .contains(&symbol.as_str())
            .then_some(Claim::Corners(at, symbol))
    }

    fn of_lists_and_tables(&self, intervals: &[Interval]) -> Vec<Claim> {
        let ends = self.ends();
        let mut claims = Vec::new();
        for at in 0..self.layout.columns.len() {
            match self.layout.sides(at).len() {
                1 if !ends.contains(&at) => claims.extend(self.of_a_list(at, intervals)),
                2 => claims.extend(self.of_a_table(at)),
                _ => {}
            }
        }
        claims
    }

    /// No edge comes twice, unless there may be more of them than pairs of vertices.
    fn of_simple_edges(&self, intervals: &[Interval]) -> Vec<Claim> {
        let fits = |from: usize| {
            let vertices = intervals[from].1;
            let edges = self.layout.sizes(from)[0].interval(intervals).1;
            !is_bounded(vertices)
                || !is_bounded(edges)
                || edges <= vertices.saturating_mul(vertices)
        };
        if self.stated_edges().is_some_and(fits) {
            self.of_graph(&["simple"])
        } else {
            Vec::new()
        }
    }

    /// Its values are in order, or are no less than those beside them. That they differ is not taken for granted: any short sample keeps
    /// that, and many mistakes need two equal values.
    fn of_a_list(&self, at: usize, intervals: &[Interval]) -> Vec<Claim> {
        let layout = &self.layout;
        let column = &layout.columns[at];
        if column.kind != Kind::Integer || layout.is_count(at) || column.seen.is_empty() {
            return Vec::new();
        }
        let is_telling = column.seen.len() >= TELLING_VALUES;
        let follows_its_like = at > 0
            && layout.sees(at, at - 1)
            && !layout.is_single(at - 1)
            && matches!(layout.place(at).1, Field::One(_));
        let mut claims = Vec::new();
        if is_telling && !follows_its_like {
            claims.push(Claim::Sorted(at, "sorted"));
        }
        if follows_its_like && intervals[at - 1] == intervals[at] {
            if is_telling {
                claims.push(Claim::AtMost(Expr::Name(at - 1), Expr::Name(at)));
            }
            claims.push(Claim::Distinct(vec![at - 1, at]));
        }
        claims
    }

    /// It has a wall round it, or one value on its diagonal, or is symmetric.
    fn of_a_table(&self, at: usize) -> Vec<Claim> {
        let column = &self.layout.columns[at];
        let cells = cells_of(column);
        if cells.len() < TELLING_CELLS {
            return Vec::new();
        }
        let mut properties = vec!["symmetric".to_owned()];
        if BTreeSet::from_iter(&cells).len() <= MOST_SYMBOLS {
            properties.push(format!("border {}", cells[0]));
        }
        if !column.is_wordy() {
            properties.push(format!("diagonal {}", cells[0]));
        }
        properties
            .into_iter()
            .map(|it| Claim::Table(at, it))
            .collect()
    }

    /// It is symmetric, and nobody is their own friend.
    pub(super) fn of_a_relation(&self, at: usize) -> Vec<Claim> {
        let cells = cells_of(&self.layout.columns[at]);
        let diagonal = cells.first().map(|it| format!("diagonal {it}"));
        let properties = diagonal.into_iter().chain(["symmetric".to_owned()]);
        properties.map(|it| Claim::Table(at, it)).collect()
    }

    /// For a sentence that says a number is a prime or a power: some of those in its range.
    pub(super) fn among_powers(&self, sentence: usize) -> Option<Claim> {
        let own = &self.said[sentence].sentence;
        let said =
            pattern!("({n}) ?[은는] (?:언제나 |항상 )?(?:홀수 )?(?:(소수)|({c})의 (?:거듭)?제곱|({f}) ?(?:꼴|형태))")
                .captures(&own.text)?;
        let at = *self
            .named(own.terms(&said[1]).first()?, (sentence, 0))
            .first()?;
        let (least, most) = self.intervals()[at];
        if self.layout.columns[at].kind != Kind::Integer || least < 0 || most > LARGEST_PRIME {
            return None;
        }
        let mut values = BTreeSet::from_iter(
            self.layout.columns[at]
                .seen
                .iter()
                .filter_map(|it| it.parse::<i128>().ok()),
        );
        if let Some(base) = said.get(3).or(said.get(4)) {
            let base = match own.formula(base.as_str())? {
                Formula::Binary(Operator::Power, sides) => sides[0].clone(),
                plain => plain,
            };
            let base = base.resolved(&|_| None)?.value(&[]).filter(|&it| it > 1)?;
            let powers = std::iter::successors(Some(1), |&it: &i128| it.checked_mul(base));
            values.extend(
                powers
                    .take_while(|&it| it <= most)
                    .filter(|&it| it >= least),
            );
        } else {
            let is_prime =
                |&number: &i128| number > 1 && (2..=number.isqrt()).all(|it| number % it != 0);
            values.extend((least..=most).filter(is_prime).take(PRIMES_AT_AN_END));
            values.extend((least..=most).rev().filter(is_prime).take(PRIMES_AT_AN_END));
        }
        Some(Claim::Among(
            at,
            values.iter().map(i128::to_string).collect(),
        ))
    }
}
