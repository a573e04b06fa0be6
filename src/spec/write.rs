//! Writing one input by its description. A [`ValueSource`] says what the values are like, and the writer
//! keeps them within the conditions.

use super::constructs::{Item, Letter, Line, Order, Trail};
use super::digits::write_number;
use super::distinct_rounds::Unused;
use super::expr::{Expr, Interval};
use super::graph::{Edge, Rules};
use super::letters::Letters;
use super::lookahead::{Later, Lookahead, View};
use super::random::Random;
use super::syntax::{Condition, Construct, Description};
use crate::control::CancelToken;

/// The most that any count in a made input may be.
pub(crate) const MOST_THINGS: usize = 12_000_000;

/// How the cases of one input share a bounded sum.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sharing {
    /// There are as few as there may be.
    OneCase,
    /// The first takes all that it can.
    FirstTakesMost,
    Even,
}

/// How numbers side by side share a bound, as N and M do in `sum(N*M) <= 100`.
#[derive(Clone, Copy)]
pub(crate) enum Split {
    FirstTakesMost,
    Even,
    LastTakesMost,
}

/// What a list of words is to be like.
#[derive(Clone, Copy)]
pub(crate) struct Words {
    pub slot: usize,
    pub count: usize,
    /// The size of the alphabet.
    pub kinds: usize,
    pub lengths: Interval,
    pub order: Order,
}

/// Where an input's values come from: chance, or a recipe. `written` is the input's length so far.
pub(crate) trait ValueSource {
    fn random(&mut self) -> &mut Random;

    /// A number that decides how much follows. The count of open-ended cases has no slot.
    fn size(&mut self, slot: Option<usize>, range: Interval, written: usize) -> i128;

    /// Any other number that stands alone.
    fn single(&mut self, slot: usize, range: Interval) -> i128;

    /// One value of a list, or of rounds, whose range changes with the index.
    fn element(&mut self, range: Interval) -> i128;

    /// Whether a list with no order is only its elements, one by one, and so need not be held.
    fn streams(&self) -> bool;

    /// In ascending order, if any is asked for.
    fn numbers(&mut self, count: usize, range: Interval, order: Order) -> Option<Vec<i128>>;

    fn words(&mut self, words: Words, written: usize) -> Option<Vec<Vec<Letter>>>;

    /// The shape of balanced brackets.
    fn nesting(&mut self) -> Letters;

    /// A grid's cells, row by row, as places among `kinds` letters.
    fn letters(&mut self, rows: usize, columns: usize, kinds: usize) -> Vec<Letter>;

    fn matrix(&mut self, rows: usize, columns: usize, range: Interval) -> Option<Vec<i128>>;

    /// One of the cells for which `is_free` holds, for the `number`th value that appears once. There is one.
    fn place(
        &mut self,
        number: usize,
        cells: usize,
        is_free: &dyn Fn(usize) -> bool,
    ) -> Option<usize>;

    fn edges(&mut self, rules: Rules, vertices: usize, count: usize) -> Option<Vec<Edge>>;

    fn branch(&mut self, options: usize) -> usize;

    /// The same throughout one input.
    fn sharing(&mut self) -> Sharing;

    /// The same throughout one input, but for a pattern that is given up.
    fn split(&mut self) -> Split;

    fn begin_item(&mut self, _is_line: bool) {}

    fn begin_line(&mut self, _line: &Line, _names: &[i128]) {}

    fn begin_rounds(&mut self, _times: usize) {}

    fn end_rounds(&mut self) {}

    /// The pattern in hand, which [`ValueSource::set_pattern`] puts back.
    fn pattern(&self) -> u8;

    fn set_pattern(&mut self, pattern: u8);

    /// Gives the pattern up after a failed try, as it may be what breaks a condition.
    fn relax(&mut self, attempt: usize);
}

/// How large an input may grow.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub bytes: usize,
    /// The most that any count may be.
    pub things: usize,
    /// Whether growing past it ends the input, where otherwise a part is tried again.
    pub is_firm: bool,
}

pub(crate) struct Writer<'a> {
    pub description: &'a Description,
    pub values: &'a mut dyn ValueSource,
    pub text: &'a mut Vec<u8>,
    start: usize,
    pub room: Room,
    pub names: Vec<i128>,
    lookahead: Lookahead,
    pub trail: Trail,
    pub unused: Unused,
    /// The retries left, beyond those that progress earns.
    patience: usize,
    /// The values that have been fitted to a condition since the last try that worked out.
    spent: usize,
    /// Whether smaller sizes would have helped.
    pub overflowed: bool,
    /// The offset in the description of what could not be written.
    pub stuck_at: Option<usize>,
    /// Whether it ran out of room.
    pub is_too_long: bool,
    cancel: &'a CancelToken,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(
        description: &'a Description,
        values: &'a mut dyn ValueSource,
        text: &'a mut Vec<u8>,
        room: Room,
        cancel: &'a CancelToken,
    ) -> Self {
        Writer {
            description,
            values,
            start: text.len(),
            text,
            room,
            names: vec![0; description.slots.len()],
            lookahead: Lookahead::new(description),
            trail: Trail::default(),
            unused: Unused::default(),
            patience: 20_000,
            spent: 0,
            overflowed: false,
            stuck_at: None,
            is_too_long: false,
            cancel,
        }
    }

    pub(crate) fn written(&self) -> usize {
        self.text.len() - self.start
    }

    /// Counts work that a failed try does not show in the text.
    pub(crate) fn spend(&mut self, values: usize) {
        self.spent += values;
    }

    /// None unless there is room.
    pub(crate) fn fits(&mut self, is_small_enough: bool) -> Option<()> {
        self.overflowed |= !is_small_enough;
        is_small_enough.then_some(())
    }

    pub(crate) fn count(&mut self, expr: &Expr) -> Option<usize> {
        let count = expr.count(&self.names)?;
        self.has_room(count, 0)?;
        Some(count)
    }

    /// None unless there is room for this many things, which take about this many bytes; or if it is cancelled.
    pub(crate) fn has_room(&mut self, things: usize, bytes: usize) -> Option<()> {
        if self.cancel.is_cancelled() {
            return None;
        }
        let has_room = things <= self.room.things && self.written() + bytes <= self.room.bytes;
        self.is_too_long |= !has_room;
        self.fits(has_room)
    }

    pub(crate) fn range(&self, low: &Expr, high: &Expr) -> Option<Interval> {
        Some((low.value(&self.names)?, high.value(&self.names)?)).filter(|(low, high)| low <= high)
    }

    /// What the conditions to come allow, and the randomness to choose within that.
    pub(crate) fn view(&mut self) -> (View<'_>, &mut Random) {
        let is_even = !self.description.guides.is_empty() && self.values.sharing() == Sharing::Even;
        let later = if is_even {
            Later::Alike
        } else {
            Later::Anything
        };
        (
            View {
                lookahead: &mut self.lookahead,
                description: self.description,
                names: &mut self.names,
                later,
            },
            self.values.random(),
        )
    }

    /// The part of a range that the conditions to come leave a slot.
    pub(crate) fn window(&mut self, slot: usize, range: Interval) -> Option<Interval> {
        let about = &self.description.slots[slot];
        if about.guides.is_empty() {
            return Some(range);
        }
        let window = self.view().0.window(slot, range);
        let (low, high) = self.blame_condition(window)?;
        let top = if about.counts_cases && self.values.sharing() == Sharing::OneCase {
            high.min(low.max(1))
        } else if about.peers.is_empty() {
            high
        } else {
            match self.values.split() {
                Split::FirstTakesMost => high,
                Split::Even => self.view().0.fair_share(slot, (low, high)),
                // Holding back gives the later numbers more only where they compete with this one.
                Split::LastTakesMost if self.view().0.fair_share(slot, (low, high)) == high => high,
                Split::LastTakesMost => low,
            }
        };
        Some((low, top))
    }

    /// Passes on what came of meeting the conditions, and notes the one that could not be met.
    pub(crate) fn blame_condition<T>(&mut self, outcome: Option<T>) -> Option<T> {
        if outcome.is_none() {
            self.stuck_at = self.lookahead.unmet;
        }
        outcome
    }

    /// The most rounds that the conditions allow an open-ended `repeat`.
    pub(crate) fn affordable_rounds(&mut self, owner: usize, (least, most): Interval) -> i128 {
        let is_fewest =
            self.description.slots[owner].counts_cases && self.values.sharing() == Sharing::OneCase;
        self.view().0.most_rounds(
            owner,
            least,
            if is_fewest {
                most.min(least.max(1))
            } else {
                most
            },
        )
    }

    /// The nearest value to this one that the conditions to come allow, and that makes no round twice.
    pub(crate) fn settle(
        &mut self,
        slot: usize,
        mut value: i128,
        window: Interval,
    ) -> Option<i128> {
        if !self.description.slots[slot].guides.is_empty() {
            let nearest = self.view().0.nearest(slot, value, window, 0);
            value = self.blame_condition(nearest)?;
        }
        self.unused_value(slot, value, window)
    }

    /// The nearest value to this one that makes no round twice.
    pub(crate) fn unused_value(
        &mut self,
        slot: usize,
        value: i128,
        range: Interval,
    ) -> Option<i128> {
        let unused = self.unused.nearest(slot, value, range);
        self.overflowed |= self.unused.is_exhausted;
        unused
    }

    pub(crate) fn number(&mut self, value: i128, decimals: u32) {
        write_number(self.text, value, decimals);
        self.text.push(b' ');
    }

    pub(crate) fn check(&mut self, condition: Option<&Condition>) -> Option<()> {
        match condition {
            Some(condition) if !condition.holds(&self.names) => {
                self.stuck_at = Some(condition.at);
                None
            }
            _ => Some(()),
        }
    }

    /// Writes the item at this offset of the description.
    pub(crate) fn item(&mut self, item: &Item, at: usize) -> Option<()> {
        self.values.begin_item(item.as_line().is_some());
        self.at(at, |writer| item.write(writer))
    }

    /// Writes something, which is blamed for a dead end unless a part of it is.
    #[inline]
    pub(crate) fn at(
        &mut self,
        at: usize,
        write: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.stuck_at = None;
        let written = write(self);
        if written.is_none() {
            self.stuck_at.get_or_insert(at);
        }
        written
    }

    /// Writes something again until it works out.
    pub(crate) fn retry(
        &mut self,
        tries: usize,
        mut write: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let start = self.text.len();
        let trail = self.trail.len();
        let steps = self.unused.steps();
        let pattern = self.values.pattern();
        for attempt in 0..tries {
            if write(self).is_some() {
                self.values.set_pattern(pattern);
                self.patience += 16;
                self.spent = 0;
                return Some(());
            }
            if self.overflowed && self.room.is_firm || self.cancel.is_cancelled() {
                return None;
            }
            self.patience = self.patience.checked_sub(
                1 + (self.text.len() - start) / 1024 + std::mem::take(&mut self.spent) / 16,
            )?;
            self.text.truncate(start);
            self.trail.truncate(trail);
            self.unused.rewind(steps);
            self.values.relax(attempt);
        }
        None
    }
}
