//! The numbers that are taken of an input and its answer. A measure has one for each list or each case in it.

use std::collections::HashSet;

use super::subjects::{Kind, Lists, Subject, Subjects, Words};
use crate::words::{Text, condition as say};

/// Only so many measures are compared with one another, the first in the input and the answer.
const MOST_COMPARED: usize = 8;
/// A larger number is not tested for being a prime.
const LARGEST_PRIME: i128 = 1 << 24;

/// What is taken of one subject.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aspect {
    Value,
    Sum,
    First,
    Last,
    Count,
    Kinds,
    /// Those of each word, or the digits of each number.
    Letters,
    FirstLetter,
    LastLetter,
    Length,
    /// 1 for each value that has the property, and otherwise 0.
    OfValue(ValueProperty),
    OfList(ListProperty),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ValueProperty {
    Square,
    Prime,
    PowerOfTwo,
    Palindrome,
    HasCapital,
}

/// The letters of a single word count as a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ListProperty {
    HasEqual,
    HasEqualNeighbours,
    Ascends,
    Descends,
    Tied(Extreme),
    ComesFirst(Extreme),
    ComesLast(Extreme),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Extreme {
    Greatest,
    Least,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    Difference,
    Sum,
    Product,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    /// With the subject's index.
    Plain(usize, Aspect),
    /// With the indices of two earlier measures.
    Combined(Operation, usize, usize),
}

pub(super) struct Measures<'a> {
    pub subjects: Subjects<'a>,
    pub all: Vec<Measure>,
}

fn aspects_of(subject: &Subject) -> Vec<Aspect> {
    use {Aspect::*, Extreme::*, ListProperty::*, ValueProperty::*};
    let mut aspects = vec![Value];
    match subject.kind {
        Kind::Integer => aspects.extend([
            OfValue(Square),
            OfValue(Prime),
            OfValue(PowerOfTwo),
            Letters,
        ]),
        Kind::Real => return aspects,
        Kind::Word => aspects.extend([
            Length,
            Letters,
            FirstLetter,
            LastLetter,
            OfValue(Palindrome),
            OfValue(HasCapital),
        ]),
    }
    if subject.depth > 0 {
        aspects.extend([Count, First, Last, Kinds]);
    }
    if subject.depth > 0 || subject.kind == Kind::Word {
        aspects.extend([HasEqual, HasEqualNeighbours].map(OfList));
    }
    if subject.depth > 0 && subject.kind == Kind::Integer {
        aspects.extend([Sum, OfList(Ascends), OfList(Descends)]);
        aspects.extend(
            [Greatest, Least]
                .into_iter()
                .flat_map(|end| [Tied(end), ComesFirst(end), ComesLast(end)].map(OfList)),
        );
    }
    aspects
}

impl<'a> Measures<'a> {
    pub(super) fn new(subjects: Subjects<'a>) -> Self {
        let plain = subjects.all.iter().enumerate();
        let all = plain
            .flat_map(|(index, subject)| {
                aspects_of(subject)
                    .into_iter()
                    .map(move |aspect| Measure::Plain(index, aspect))
            })
            .collect();
        let mut measures = Measures { subjects, all };
        let is_compared = |&index: &usize| {
            let is_amount = matches!(
                measures.all[index],
                Measure::Plain(_, Aspect::Value | Aspect::Sum | Aspect::Length)
            );
            is_amount && measures.kind(index) == Kind::Integer
        };
        let mut compared: Vec<usize> = (0..measures.all.len()).filter(is_compared).collect();
        if compared.len() > MOST_COMPARED {
            compared.drain(MOST_COMPARED - 1..compared.len() - 1);
        }
        for (at, &first) in compared.iter().enumerate() {
            for &second in &compared[at + 1..] {
                let depths = [first, second].map(|index| measures.depth(index));
                if depths[0] != depths[1] && !depths.contains(&0) {
                    continue;
                }
                measures
                    .all
                    .push(Measure::Combined(Operation::Difference, first, second));
                if !measures.is_of_answer(second) {
                    measures.all.extend(
                        [Operation::Sum, Operation::Product, Operation::Remainder]
                            .map(|it| Measure::Combined(it, first, second)),
                    );
                    measures
                        .all
                        .push(Measure::Combined(Operation::Remainder, second, first));
                }
            }
        }
        measures
    }

    pub(super) fn is_of_answer(&self, index: usize) -> bool {
        match self.all[index] {
            Measure::Plain(subject, _) => subject + 1 == self.subjects.all.len(),
            Measure::Combined(_, first, second) => {
                self.is_of_answer(first) || self.is_of_answer(second)
            }
        }
    }

    /// 0 if it is one number for each input.
    pub(super) fn depth(&self, index: usize) -> usize {
        match self.all[index] {
            Measure::Combined(_, first, second) => self.depth(first).max(self.depth(second)),
            Measure::Plain(subject, aspect) => {
                let depth = self.subjects.all[subject].depth;
                match aspect {
                    Aspect::Letters => depth + 1,
                    Aspect::Value
                    | Aspect::FirstLetter
                    | Aspect::LastLetter
                    | Aspect::Length
                    | Aspect::OfValue(_) => depth,
                    _ => depth.saturating_sub(1),
                }
            }
        }
    }

    /// A letter counts as a word.
    pub(super) fn kind(&self, index: usize) -> Kind {
        match self.all[index] {
            Measure::Plain(subject, Aspect::Value | Aspect::First | Aspect::Last) => {
                self.subjects.all[subject].kind
            }
            Measure::Plain(_, Aspect::Letters | Aspect::FirstLetter | Aspect::LastLetter) => {
                Kind::Word
            }
            _ => Kind::Integer,
        }
    }

    /// What it is called, and whether that is a formula of the problem's own names.
    pub(super) fn name(&self, index: usize) -> (Text, bool) {
        match self.all[index] {
            Measure::Combined(operation, first, second) => {
                let [(first, is_symbol), (second, is_symbol_too)] =
                    [first, second].map(|part| self.name(part));
                let sign = match operation {
                    Operation::Difference => " − ",
                    Operation::Sum => " + ",
                    Operation::Product => " × ",
                    Operation::Remainder => " % ",
                };
                (
                    Text::join([&first, &second], sign),
                    is_symbol && is_symbol_too,
                )
            }
            Measure::Plain(subject, aspect) => {
                let Subject {
                    name, is_symbol, ..
                } = &self.subjects.all[subject];
                let phrase = match aspect {
                    Aspect::Sum => say::sum_of(name),
                    Aspect::First => say::first_of(name),
                    Aspect::Last => say::last_of(name),
                    Aspect::Count | Aspect::Length => say::length_of(name),
                    Aspect::Kinds => say::kinds_in(name),
                    Aspect::FirstLetter => say::first_letter_of(name),
                    Aspect::LastLetter => say::last_letter_of(name),
                    _ => return (name.clone(), *is_symbol),
                };
                (phrase, false)
            }
        }
    }

    /// Each measure's numbers for one input.
    pub(super) fn take(&self, values: &[Lists]) -> Vec<Vec<i128>> {
        let mut taken = Vec::<Vec<i128>>::new();
        for &measure in &self.all {
            taken.push(match measure {
                Measure::Plain(subject, aspect) => plain(
                    aspect,
                    &self.subjects.all[subject],
                    &values[subject],
                    &self.subjects.words,
                ),
                Measure::Combined(operation, first, second) => {
                    combined(operation, &taken[first], &taken[second])
                }
            });
        }
        taken
    }
}

fn plain(aspect: Aspect, subject: &Subject, lists: &Lists, words: &Words) -> Vec<i128> {
    let values = lists.iter().flatten().copied();
    let letters = |value: i128| {
        let text = if subject.kind == Kind::Word {
            words.get(value).to_owned()
        } else {
            value.unsigned_abs().to_string()
        };
        Vec::from_iter(text.chars().map(|letter| i128::from(u32::from(letter))))
    };
    match aspect {
        Aspect::Value => values.collect(),
        Aspect::Sum => lists
            .iter()
            .map(|list| {
                list.iter()
                    .fold(0i128, |sum, &value| sum.saturating_add(value))
            })
            .collect(),
        Aspect::First => lists
            .iter()
            .filter_map(|list| list.first().copied())
            .collect(),
        Aspect::Last => lists
            .iter()
            .filter_map(|list| list.last().copied())
            .collect(),
        Aspect::Count => lists.iter().map(|list| list.len() as i128).collect(),
        Aspect::Kinds => lists.iter().map(|list| kinds(list) as i128).collect(),
        Aspect::Letters => Vec::from_iter(
            values
                .flat_map(letters)
                .collect::<std::collections::BTreeSet<_>>(),
        ),
        Aspect::FirstLetter => values
            .filter_map(|value| letters(value).first().copied())
            .collect(),
        Aspect::LastLetter => values.filter_map(|value| letters(value).pop()).collect(),
        Aspect::Length => values.map(|value| letters(value).len() as i128).collect(),
        Aspect::OfValue(property) => values
            .map(|value| property.holds(value, words).into())
            .collect(),
        Aspect::OfList(property) if subject.depth == 0 => values
            .map(|word| property.holds(&letters(word)).into())
            .collect(),
        Aspect::OfList(property) => lists
            .iter()
            .map(|list| property.holds(list).into())
            .collect(),
    }
}

/// Place by place, or one number with each of the others.
fn combined(operation: Operation, first: &[i128], second: &[i128]) -> Vec<i128> {
    let apply = |(&a, &b): (&i128, &i128)| match operation {
        Operation::Difference => Some(a.saturating_sub(b)),
        Operation::Sum => Some(a.saturating_add(b)),
        Operation::Product => Some(a.saturating_mul(b)),
        Operation::Remainder => a.checked_rem(b),
    };
    let count = match (first.len(), second.len()) {
        (1, count) | (count, 1) => count,
        (count, other) if count == other => count,
        _ => 0,
    };
    first
        .iter()
        .cycle()
        .zip(second.iter().cycle())
        .take(count)
        .filter_map(apply)
        .collect()
}

fn kinds(list: &[i128]) -> usize {
    list.iter().collect::<HashSet<_>>().len()
}

impl ValueProperty {
    fn holds(self, value: i128, words: &Words) -> bool {
        match self {
            ValueProperty::Square => value >= 0 && value.isqrt().pow(2) == value,
            ValueProperty::Prime => {
                (2..LARGEST_PRIME).contains(&value)
                    && (2..=value.isqrt() as u32)
                        .all(|factor| !(value as u32).is_multiple_of(factor))
            }
            ValueProperty::PowerOfTwo => value > 0 && value.count_ones() == 1,
            ValueProperty::Palindrome => {
                words.get(value).chars().eq(words.get(value).chars().rev())
            }
            ValueProperty::HasCapital => words.get(value).contains(char::is_uppercase),
        }
    }
}

impl ListProperty {
    fn holds(self, list: &[i128]) -> bool {
        let extreme = |end| {
            if end == Extreme::Greatest {
                list.iter().max()
            } else {
                list.iter().min()
            }
        };
        match self {
            ListProperty::HasEqual => kinds(list) < list.len(),
            ListProperty::HasEqualNeighbours => list.windows(2).any(|pair| pair[0] == pair[1]),
            ListProperty::Ascends => list.is_sorted(),
            ListProperty::Descends => list.iter().rev().is_sorted(),
            ListProperty::Tied(end) => {
                let extreme = extreme(end);
                list.iter().filter(|&value| Some(value) == extreme).count() > 1
            }
            ListProperty::ComesFirst(end) => list.first() == extreme(end),
            ListProperty::ComesLast(end) => list.last() == extreme(end),
        }
    }
}
