//! Simple statements about one measure, such as "N = 1" or "some value of A is negative".

use std::collections::BTreeMap;

use super::measures::{Aspect, Extreme, ListProperty, Measure, Measures, Operation, ValueProperty};
use super::subjects::Kind;
use crate::words::{Text, condition as say, excerpt, grouped};

/// A measure is compared with so many of its commonest values.
const MOST_CONSTANTS: usize = 6;
const FACTORS: [i128; 5] = [2, 3, 4, 5, 10];
/// A threshold is also tried that leaves out one in so many of the inputs, as a few may be invalid.
const OUTLIER_ODDS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Test {
    Equals(i128),
    AtLeast(i128),
    MultipleOf(i128),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clause {
    pub measure: usize,
    pub test: Test,
    /// Whether the test must fail.
    pub is_negated: bool,
    /// Whether all of the measure's numbers must meet it, and not just one.
    pub is_for_all: bool,
}

/// Each measure's numbers for one input, and whether the program fails on it.
pub(super) struct Row {
    pub numbers: Vec<Vec<i128>>,
    pub fails: bool,
}

impl Clause {
    pub(super) fn holds(self, row: &Row) -> bool {
        let meets = |&value: &i128| {
            self.is_negated
                != match self.test {
                    Test::Equals(constant) => value == constant,
                    Test::AtLeast(least) => value >= least,
                    Test::MultipleOf(factor) => value % factor == 0,
                }
        };
        let mut numbers = row.numbers[self.measure].iter();
        if self.is_for_all {
            numbers.all(meets)
        } else {
            numbers.any(meets)
        }
    }

    pub(super) fn opposite(self) -> Clause {
        Clause {
            is_negated: !self.is_negated,
            is_for_all: !self.is_for_all,
            ..self
        }
    }

    /// How hard it is to read, and how likely to hold by chance.
    pub(super) fn cost(self, measures: &Measures) -> usize {
        let of_measure = match measures.all[self.measure] {
            Measure::Plain(_, Aspect::Value) => 0,
            Measure::Plain(_, Aspect::Length | Aspect::OfList(ListProperty::HasEqual))
            | Measure::Combined(Operation::Difference, ..) => 1,
            Measure::Plain(
                _,
                Aspect::Sum | Aspect::Count | Aspect::OfList(ListProperty::Ascends),
            ) => 2,
            Measure::Plain(..) | Measure::Combined(..) => 3,
        };
        let of_test = match self.test {
            Test::Equals(-1..=1) => 0,
            Test::Equals(_) if measures.kind(self.measure) == Kind::Word => 0,
            Test::AtLeast(0..=1) | Test::MultipleOf(2) => 1,
            Test::Equals(_) | Test::AtLeast(_) => 2,
            Test::MultipleOf(_) => 3,
        };
        4 + of_measure
            + of_test
            + usize::from(measures.is_of_answer(self.measure))
            + usize::from(measures.depth(self.measure) > 0)
    }
}

/// The clauses on a measure that are worth trying. Their opposites are left out.
pub(super) fn candidates(measures: &Measures, measure: usize, rows: &[Row]) -> Vec<Clause> {
    let kind = measures.kind(measure);
    let mut tests = Vec::new();
    // Lists of different lengths cannot be compared place by place.
    if matches!(measures.all[measure], Measure::Combined(..))
        && rows.iter().any(|row| row.numbers[measure].is_empty())
    {
        return Vec::new();
    }
    match measures.all[measure] {
        Measure::Plain(_, Aspect::OfValue(_) | Aspect::OfList(_)) => tests.push(Test::Equals(1)),
        Measure::Combined(Operation::Remainder, ..) => tests.push(Test::Equals(0)),
        // "N − the answer ≥ 5" tells nobody anything.
        Measure::Combined(..) if measures.is_of_answer(measure) => {
            tests.extend([Test::Equals(0), Test::AtLeast(0), Test::AtLeast(1)])
        }
        _ if kind == Kind::Word => tests.extend(commonest(measure, rows).map(Test::Equals)),
        _ => {
            tests.extend(
                [0, 1, 2]
                    .into_iter()
                    .chain(thresholds(measure, rows))
                    .map(Test::AtLeast),
            );
            if kind == Kind::Integer {
                tests.extend(
                    [0, 1]
                        .into_iter()
                        .chain(commonest(measure, rows))
                        .map(Test::Equals),
                );
                tests.extend(FACTORS.map(Test::MultipleOf));
            }
        }
    }
    let negations: &[bool] = if measures.depth(measure) > 0 {
        &[false, true]
    } else {
        &[false]
    };
    let clauses = |test| {
        negations.iter().map(move |&is_negated| Clause {
            measure,
            test,
            is_negated,
            is_for_all: false,
        })
    };
    tests.into_iter().flat_map(clauses).collect()
}

/// Those of the failing inputs, and those of the passing ones.
fn commonest(measure: usize, rows: &[Row]) -> impl Iterator<Item = i128> {
    [true, false].into_iter().flat_map(move |fails| {
        let mut counts = BTreeMap::<i128, usize>::new();
        for &value in rows
            .iter()
            .filter(|row| row.fails == fails)
            .flat_map(|row| &row.numbers[measure])
        {
            *counts.entry(value).or_default() += 1;
        }
        let mut values = Vec::from_iter(counts);
        values.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        values
            .into_iter()
            .take(MOST_CONSTANTS)
            .map(|(value, _)| value)
    })
}

/// The places where the failing inputs' greatest or least numbers begin or end, and the same for the passing ones.
fn thresholds(measure: usize, rows: &[Row]) -> Vec<i128> {
    let mut thresholds = Vec::new();
    for takes_greatest in [true, false] {
        let [failing, passing] = [true, false].map(|fails| {
            let numbers = rows
                .iter()
                .filter(|row| row.fails == fails)
                .map(|row| row.numbers[measure].iter().copied());
            let mut ends = Vec::from_iter(numbers.filter_map(|numbers| {
                if takes_greatest {
                    numbers.max()
                } else {
                    numbers.min()
                }
            }));
            ends.sort_unstable();
            ends
        });
        for (above, below) in [(&failing, &passing), (&passing, &failing)] {
            for &start in [0, above.len() / OUTLIER_ODDS]
                .iter()
                .filter_map(|&at| above.get(at))
            {
                let before = below[..below.partition_point(|&value| value < start)].last();
                thresholds.extend(before.map(|&before| roundest(before, start)));
            }
            for &end in [0, below.len() / OUTLIER_ODDS]
                .iter()
                .filter_map(|&at| below.iter().rev().nth(at))
            {
                let after = above.get(above.partition_point(|&value| value <= end));
                thresholds.extend(after.map(|&after| roundest(end, after)));
            }
        }
    }
    thresholds.sort_unstable();
    thresholds.dedup();
    thresholds
}

/// A number above `low` and at most `high`: the end of an integer type or a power of ten if there is one, and else `high`.
fn roundest(low: i128, high: i128) -> i128 {
    let limits = [0, 1 << 31, -(1 << 31), 1 << 63, 1 << 53, 1 << 32];
    let mut round = limits
        .into_iter()
        .chain((1..19).map(|power| 10i128.pow(power)));
    round
        .find(|&round| low < round && round <= high)
        .unwrap_or(high)
}

fn number(value: i128) -> String {
    let sign = if value < 0 { "-" } else { "" };
    let size = value.unsigned_abs();
    match size {
        0..10_000 => value.to_string(),
        0x8000_0000.. if size.is_power_of_two() => format!("{sign}2^{}", size.ilog2()),
        _ => format!("{sign}{}", grouped(size)),
    }
}

impl Clause {
    pub(super) fn text(self, measures: &Measures) -> Text {
        let (name, is_symbol) = measures.name(self.measure);
        let is_many = measures.depth(self.measure) > 0;
        let each_value = || {
            if self.is_for_all {
                say::every_value_of(&name)
            } else {
                say::some_value_of(&name)
            }
        };
        let clause = match measures.all[self.measure] {
            // "Every value is not 0" would read as "not every value is 0".
            Measure::Plain(_, Aspect::Value)
                if is_many
                    && self.is_for_all
                    && self.is_negated
                    && matches!(self.test, Test::Equals(_)) =>
            {
                return self.about_letters(&name, measures);
            }
            Measure::Plain(_, Aspect::Letters) => return self.about_letters(&name, measures),
            Measure::Plain(_, Aspect::Value) if is_many => {
                return self.comparison(&each_value(), false, measures);
            }
            Measure::Plain(_, Aspect::OfValue(property)) if is_many => {
                return property.text(&each_value(), !self.is_negated);
            }
            Measure::Plain(_, Aspect::OfValue(property)) => property.text(&name, !self.is_negated),
            Measure::Plain(_, Aspect::OfList(property)) => property.text(&name, !self.is_negated),
            Measure::Combined(Operation::Remainder, first, second) => is_or_is_not(
                &measures.name(first).0,
                say::a_multiple_of(measures.name(second).0),
                !self.is_negated,
            ),
            Measure::Combined(Operation::Difference, first, second) => match self.sign_between() {
                Some(sign) => Text::join([&measures.name(first).0, &measures.name(second).0], sign),
                None => self.comparison(&name, is_symbol, measures),
            },
            _ => self.comparison(&name, is_symbol, measures),
        };
        match (is_many, self.is_for_all) {
            (false, _) => clause,
            (true, false) => say::somewhere(clause),
            (true, true) => say::everywhere(clause),
        }
    }

    /// For a threshold that these rows do not pin down, between which numbers it lies.
    pub(super) fn untested_edge<'a>(
        self,
        rows: impl Iterator<Item = &'a Row> + Clone,
    ) -> Option<Text> {
        let Test::AtLeast(least @ (..-2 | 3..)) = self.test else {
            return None;
        };
        let numbers = rows.flat_map(|row| &row.numbers[self.measure]);
        let below = numbers.clone().filter(|&&value| value < least).max()?;
        let above = numbers.filter(|&&value| value >= least).min()?;
        (above.abs_diff(*below) > 1)
            .then(|| say::edge_between(number(least), number(*below), number(*above)))
    }

    /// For a test of `a − b` that only compares the two.
    fn sign_between(self) -> Option<&'static str> {
        let [plain, negated] = match self.test {
            Test::Equals(0) => [" = ", " ≠ "],
            Test::AtLeast(0) => [" ≥ ", " < "],
            Test::AtLeast(1) => [" > ", " ≤ "],
            _ => return None,
        };
        Some(if self.is_negated { negated } else { plain })
    }

    fn constant(self, value: i128, measures: &Measures) -> String {
        match measures.all[self.measure] {
            Measure::Plain(_, Aspect::Letters | Aspect::FirstLetter | Aspect::LastLetter) => {
                format!("'{}'", char::from_u32(value as u32).unwrap_or_default())
            }
            _ if measures.kind(self.measure) == Kind::Word => format!(
                "\"{}\"",
                excerpt(measures.subjects.words.get(value).as_bytes())
            ),
            _ => number(value),
        }
    }

    fn comparison(self, name: &Text, is_symbol: bool, measures: &Measures) -> Text {
        let formula = |sign, value: String| Text::join([name, &Text::verbatim(value)], sign);
        let is_whole = measures.kind(self.measure) == Kind::Integer;
        match (self.test, self.is_negated) {
            (Test::Equals(value), is_negated) if is_symbol => formula(
                if is_negated { " ≠ " } else { " = " },
                self.constant(value, measures),
            ),
            (Test::Equals(value), is_negated) => is_or_is_not(
                name,
                Text::verbatim(self.constant(value, measures)),
                !is_negated,
            ),
            (Test::AtLeast(0), is_negated) => is_or_is_not(name, say::negative(), is_negated),
            (Test::AtLeast(least), false) if is_symbol => formula(" ≥ ", number(least)),
            (Test::AtLeast(least), false) => say::is_at_least(name, number(least)),
            (Test::AtLeast(least @ -9..=9), true) if is_whole && is_symbol => {
                formula(" ≤ ", number(least - 1))
            }
            (Test::AtLeast(least @ -9..=9), true) if is_whole => {
                say::is_at_most(name, number(least - 1))
            }
            (Test::AtLeast(least), true) if is_symbol => formula(" < ", number(least)),
            (Test::AtLeast(least), true) => say::is_below(name, number(least)),
            (Test::MultipleOf(2), is_negated) => {
                say::is(name, if is_negated { say::odd() } else { say::even() })
            }
            (Test::MultipleOf(factor), is_negated) => {
                is_or_is_not(name, say::a_multiple_of(factor), !is_negated)
            }
        }
    }

    fn about_letters(self, name: &Text, measures: &Measures) -> Text {
        let (Test::Equals(letter) | Test::AtLeast(letter) | Test::MultipleOf(letter)) = self.test;
        let letter = self.constant(letter, measures);
        match (self.is_for_all, self.is_negated) {
            (false, false) => say::contains(name, letter),
            (false, true) => say::contains_other(name, letter),
            (true, false) => say::contains_only(name, letter),
            (true, true) => say::lacks(name, letter),
        }
    }
}

fn is_or_is_not(name: &Text, what: Text, is_so: bool) -> Text {
    if is_so {
        say::is(name, what)
    } else {
        say::is_not(name, what)
    }
}

impl ValueProperty {
    fn text(self, name: &Text, is_so: bool) -> Text {
        let what = match self {
            ValueProperty::Square => say::a_square(),
            ValueProperty::Prime => say::a_prime(),
            ValueProperty::PowerOfTwo => say::a_power_of_two(),
            ValueProperty::Palindrome => say::a_palindrome(),
            ValueProperty::HasCapital if is_so => {
                return say::contains(name, say::a_capital_letter());
            }
            ValueProperty::HasCapital => return say::lacks(name, say::capital_letter()),
        };
        is_or_is_not(name, what, is_so)
    }
}

impl ListProperty {
    fn text(self, name: &Text, is_so: bool) -> Text {
        let extreme = |end| {
            if end == Extreme::Greatest {
                say::greatest_of(name)
            } else {
                say::least_of(name)
            }
        };
        let [so, not_so] = match self {
            ListProperty::HasEqual => [say::has_equal_values(name), say::has_no_equal_values(name)],
            ListProperty::HasEqualNeighbours => [
                say::has_equal_neighbours(name),
                say::has_no_equal_neighbours(name),
            ],
            ListProperty::Ascends => [say::ascends(name), say::does_not_ascend(name)],
            ListProperty::Descends => [say::descends(name), say::does_not_descend(name)],
            ListProperty::Tied(end) => [say::is_tied(extreme(end)), say::is_not_tied(extreme(end))],
            ListProperty::ComesFirst(end) => [
                say::comes_first(extreme(end)),
                say::does_not_come_first(extreme(end)),
            ],
            ListProperty::ComesLast(end) => [
                say::comes_last(extreme(end)),
                say::does_not_come_last(extreme(end)),
            ],
        };
        if is_so { so } else { not_so }
    }
}
