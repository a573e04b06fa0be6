//! Writing one input by its description, with a [`Provider`]'s values, and within the conditions.

use super::columns::{Column, Columns};
use super::description::{Condition, Description};
use super::digits::write_number;
use super::distinct_rounds::Unused;
use super::expr::{Expr, Interval};
use super::graph::Rules;
use super::lookahead::{Later, Lookahead, View};
use super::provider::{Context, Habits, Provider, Role, Sharing, Split};
use super::random::Random;
use super::trail::Trail;
use crate::control::CancelToken;

/// The most that any count in a made input may be.
pub(crate) const MOST_THINGS: usize = 12_000_000;

/// The retries that one input may take, beyond those that progress earns.
const PATIENCE: usize = 20_000;
/// Each part that works out earns this many.
const EARNED: usize = 16;
/// A failed try costs one more for so many bytes that it wrote, or so many values that it fitted.
const BYTES_A_RETRY: usize = 1024;
const VALUES_A_RETRY: usize = 16;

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
    pub provider: &'a mut dyn Provider,
    pub habits: Habits,
    /// For the writer's own choices, such as which value gives way to a condition.
    pub random: Random,
    columns: Columns,
    /// Whether any block round this part has several rounds.
    is_repeated: bool,
    /// How often the part in hand has failed.
    failures: usize,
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
        provider: &'a mut dyn Provider,
        habits: Habits,
        random: Random,
        text: &'a mut Vec<u8>,
        room: Room,
        cancel: &'a CancelToken,
    ) -> Self {
        Writer {
            description,
            provider,
            habits,
            random,
            columns: Columns::new(1),
            is_repeated: false,
            failures: 0,
            start: text.len(),
            text,
            room,
            names: vec![0; description.slots.len()],
            lookahead: Lookahead::new(description),
            trail: Trail::default(),
            unused: Unused::default(),
            patience: PATIENCE,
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

    pub(crate) fn context(&self) -> Context {
        Context {
            written: self.written(),
            is_repeated: self.is_repeated,
            failures: self.failures,
        }
    }

    /// A number from the provider, or from its column if it stands in a repeated line.
    pub(crate) fn draw(&mut self, role: Role, range: Interval) -> i128 {
        let context = self.context();
        let column = match role {
            _ if self.columns.rounds <= 1 || self.failures > 0 => None,
            Role::Single(slot) => Some(Column::Slot(slot)),
            Role::Choice => Some(Column::Choice(range.1 as usize)),
            Role::Size(_) | Role::Element => None,
        };
        column
            .and_then(|column| self.next_in(column, range))
            .unwrap_or_else(|| self.provider.number(role, range, context))
    }

    fn next_in(&mut self, column: Column, range: Interval) -> Option<i128> {
        let next = self.columns.next(column, range);
        if next.is_some() || !self.habits.shapes_columns {
            return next;
        }
        let values = self.draw_list(self.columns.rounds, range);
        self.columns.set(column, values);
        self.columns.next(column, range)
    }

    pub(crate) fn draw_list(&mut self, count: usize, range: Interval) -> Vec<i128> {
        self.provider.numbers(count, range, self.context())
    }

    /// One of so many alternatives.
    pub(crate) fn choose(&mut self, options: usize) -> usize {
        self.draw(Role::Choice, (0, options as i128 - 1)) as usize
    }

    /// Whether a repeated line that ends in this slot may still be given the shape of a graph.
    pub(crate) fn wants_pairs(&self, last_slot: usize) -> bool {
        self.habits.shapes_pairs
            && self.columns.rounds > 1
            && !self.columns.is_drawn(Column::Slot(last_slot))
    }

    /// Draws the columns of two slots together, as edges between the values of a range.
    pub(crate) fn draw_pairs(&mut self, slots: [usize; 2], (low, high): Interval) {
        let vertices = usize::try_from(high.abs_diff(low))
            .unwrap_or(usize::MAX)
            .saturating_add(1);
        let any_pairs = Rules {
            directed: true,
            ..Rules::default()
        };
        let edges = self
            .provider
            .edges(any_pairs, vertices, self.columns.rounds);
        self.columns
            .set_pairs(slots, edges.unwrap_or_default(), low);
    }

    /// Writes a block that is repeated so often, with columns of its own.
    pub(crate) fn in_rounds<T>(&mut self, rounds: usize, write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.columns, Columns::new(rounds));
        let was_repeated = self.is_repeated;
        self.is_repeated |= rounds > 1;
        let written = write(self);
        self.columns = outer;
        self.is_repeated = was_repeated;
        written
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
        let is_even = !self.description.guides.is_empty() && self.habits.sharing == Sharing::Even;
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
            &mut self.random,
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
        let top = if about.counts_cases && self.habits.sharing == Sharing::OneCase {
            high.min(low.max(1))
        } else if about.peers.is_empty() {
            high
        } else {
            let split = if self.failures == 0 {
                self.habits.split
            } else {
                Split::FirstTakesMost
            };
            match split {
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
            self.description.slots[owner].counts_cases && self.habits.sharing == Sharing::OneCase;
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
        let failures = self.failures;
        for attempt in 1..=tries {
            if write(self).is_some() {
                self.failures = failures;
                self.patience += EARNED;
                self.spent = 0;
                return Some(());
            }
            if self.overflowed && self.room.is_firm || self.cancel.is_cancelled() {
                return None;
            }
            self.patience = self.patience.checked_sub(
                1 + (self.text.len() - start) / BYTES_A_RETRY
                    + std::mem::take(&mut self.spent) / VALUES_A_RETRY,
            )?;
            self.text.truncate(start);
            self.trail.truncate(trail);
            self.unused.rewind(steps);
            self.failures = attempt;
        }
        None
    }
}
