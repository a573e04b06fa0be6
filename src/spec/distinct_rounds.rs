//! Writing rounds that all differ, without drawing again.
//!
//! A round is a path of choices, so the rounds so far make a tree. A choice under which every path has
//! been taken is itself taken, and a value that is taken gives way to the nearest that is not.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::expr::Interval;
use super::trail::Key;

/// Values that are taken, each under the hash of the choices before it.
#[derive(Default)]
pub(crate) struct Taken(HashMap<(u64, i128), [i128; 2]>);

impl Taken {
    pub(crate) fn take(&mut self, under: u64, value: i128) {
        self.0
            .entry((under, value))
            .or_insert([value.saturating_add(1), value - 1]);
    }

    /// The value itself if it is free, or else the next above it, or else the next below it.
    pub(crate) fn nearest_free(
        &mut self,
        under: u64,
        value: i128,
        (low, high): Interval,
    ) -> Option<i128> {
        let mut next = (0..2).map(|direction| self.next_free(under, value, direction));
        next.find_map(|free| free.filter(|free| (low..=high).contains(free)))
    }

    /// Each taken value points past itself both ways, and the pointers are shortened as they are followed.
    fn next_free(&mut self, under: u64, from: i128, direction: usize) -> Option<i128> {
        let mut free = from;
        while let Some(next) = self.0.get(&(under, free)) {
            free = Some(next[direction]).filter(|&next| next != free)?;
        }
        let mut passed = from;
        while let Some(next) = self.0.get_mut(&(under, passed)) {
            passed = std::mem::replace(&mut next[direction], free);
        }
        Some(free)
    }
}

/// One end of a range.
#[derive(Clone, Copy)]
pub(crate) enum End {
    Least,
    Greatest,
}

/// One `distinct` of a `repeat` that is under way.
struct Rule {
    /// Where the first value of each round is taken from, under `unique`.
    end: Option<End>,
    key: Key,
    taken: Taken,
    /// Where the present round's steps begin.
    first_step: usize,
}

#[derive(Clone, Copy)]
struct Taking {
    rule: usize,
    under: u64,
    value: i128,
    range: Interval,
}

#[derive(Default)]
pub(crate) struct Unused {
    rules: Vec<Rule>,
    steps: Vec<Taking>,
    /// Whether more rounds were asked for than can differ.
    pub is_exhausted: bool,
}

impl Unused {
    pub(crate) fn is_active(&self) -> bool {
        !self.rules.is_empty()
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn rewind(&mut self, steps: usize) {
        self.steps.truncate(steps);
    }

    /// Adds a `repeat`'s rules. Returns the number of the first, which the calls below take.
    pub(crate) fn begin_rounds(&mut self, keys: &[Key], end: Option<End>) -> usize {
        let first_step = self.steps.len();
        self.rules.extend(keys.iter().map(|key| Rule {
            key: key.clone(),
            end,
            taken: Taken::default(),
            first_step,
        }));
        self.rules.len() - keys.len()
    }

    pub(crate) fn end_rounds(&mut self, first: usize) {
        self.rules.truncate(first);
    }

    /// Takes the round that has just been written, and forgets its steps.
    pub(crate) fn end_round(&mut self, first: usize) {
        let Some(first_step) = self.rules.get(first).map(|rule| rule.first_step) else {
            return;
        };
        (first..self.rules.len()).for_each(|rule| self.take_path(rule));
        let outer: Vec<Taking> = self
            .steps
            .drain(first_step..)
            .filter(|step| step.rule < first)
            .collect();
        self.steps.extend(outer);
        self.rules[first..]
            .iter_mut()
            .for_each(|rule| rule.first_step = self.steps.len());
    }

    /// Notes that the choices so far lead to no valid round.
    pub(crate) fn reject(&mut self) {
        for rule in 0..self.rules.len() {
            if self.rules[rule].key.is_whole() {
                self.take_path(rule);
            }
        }
    }

    pub(crate) fn nearest(
        &mut self,
        slot: usize,
        mut value: i128,
        range: Interval,
    ) -> Option<i128> {
        for rule in 0..self.rules.len() {
            if !self.rules[rule].key.holds(slot) {
                continue;
            }
            if self.rules[rule].key.is_pooled {
                let Rule {
                    key, taken, end, ..
                } = &mut self.rules[rule];
                value = match end {
                    Some(End::Least) if key.is_led_by(slot) => range.0,
                    Some(End::Greatest) if key.is_led_by(slot) => range.1,
                    _ => value,
                };
                value = taken.nearest_free(0, value, range)?;
                taken.take(0, value);
                continue;
            }
            let last = self.steps[self.rules[rule].first_step..]
                .iter()
                .rfind(|step| step.rule == rule);
            let is_first = last.is_none();
            let mut hasher = DefaultHasher::new();
            (slot, last.map(|step| (step.under, step.value))).hash(&mut hasher);
            let under = hasher.finish();
            let Some(free) = self.rules[rule].taken.nearest_free(under, value, range) else {
                self.is_exhausted |= is_first && self.rules[rule].key.begins_with(slot);
                self.take_path(rule);
                return None;
            };
            value = free;
            self.steps.push(Taking {
                rule,
                under,
                value,
                range,
            });
        }
        Some(value)
    }

    /// Takes the last step, and each before it that has then no way left.
    fn take_path(&mut self, number: usize) {
        let Rule {
            taken, first_step, ..
        } = &mut self.rules[number];
        for step in self.steps[*first_step..]
            .iter()
            .rev()
            .filter(|step| step.rule == number)
        {
            taken.take(step.under, step.value);
            if taken
                .nearest_free(step.under, step.value, step.range)
                .is_some()
            {
                break;
            }
        }
    }
}
