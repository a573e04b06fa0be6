//! Choosing a value so that the conditions still to come can be met.
//!
//! A condition is worked out on intervals: a value that is chosen is a point, one that is not is all
//! that its bounds allow, and a sum is what it has reached plus what its other rounds can add. A value
//! is ruled out only if the condition is then false throughout, so no valid input is ever lost.

use super::description::{Description, Guide};
use super::expr::{Interval, Operator};
use super::slots::{Fold, Moment};

/// How far from a value that is ruled out another is looked for, at the least.
const NEIGHBOURS: i128 = 16;

/// What the rounds after the present one are taken to add to a sum.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Later {
    Anything,
    /// As much as this one, so that the sum is shared evenly.
    Alike,
}

/// What is known of the rounds that are under way.
#[derive(Clone, Default)]
pub(crate) struct Lookahead {
    /// For a `repeat`'s slot, how many rounds follow the present one.
    left: Vec<usize>,
    /// For a tally's slot, what one of those rounds can add.
    each: Vec<Interval>,
    intervals: Vec<Interval>,
    /// Whether a slot's peers are taken to be as great as it is.
    raises_peers: bool,
    /// The offset of the last condition that could not be met.
    pub unmet: Option<usize>,
}

/// A lookahead with the values that have been chosen.
pub(crate) struct View<'a> {
    pub lookahead: &'a mut Lookahead,
    pub description: &'a Description,
    pub names: &'a mut Vec<i128>,
    pub later: Later,
}

impl Lookahead {
    pub(crate) fn new(description: &Description) -> Lookahead {
        let slots = if description.guides.is_empty() {
            0
        } else {
            description.slots.len()
        };
        Lookahead {
            left: vec![0; slots],
            each: vec![(0, 0); slots],
            intervals: vec![(0, 0); slots],
            raises_peers: false,
            unmet: None,
        }
    }
}

impl View<'_> {
    /// To be called before a `repeat`'s first round.
    pub(crate) fn open(&mut self, owner: usize) {
        let Description { slots, guides, .. } = self.description;
        let Some(collection) = slots[owner]
            .collection
            .as_ref()
            .filter(|all| !all.tallies.is_empty())
        else {
            return;
        };
        collection
            .tallies
            .iter()
            .for_each(|&slot| self.names[slot] = 0);
        if self.lookahead.each.is_empty() {
            return;
        }
        for &slot in &collection.tallies {
            let guide = slots[slot].guides.first().map(|&guide| &guides[guide]);
            if let Some((guide, tally)) = guide.zip(slots.tally(slot)) {
                self.forecast(guide, (collection.opened, 0), None, Later::Anything);
                self.lookahead.each[slot] = tally.term.interval(&self.lookahead.intervals);
            }
        }
    }

    /// The most rounds of `least..=most` with which a `repeat`'s sums may still meet their conditions.
    pub(crate) fn most_rounds(&mut self, owner: usize, least: i128, most: i128) -> i128 {
        let slots = &self.description.slots;
        self.open(owner);
        furthest(least, most, |times| {
            slots.tallies(owner).iter().all(|&slot| {
                let is_bounded = !slots[slot].guides.is_empty()
                    && slots
                        .tally(slot)
                        .is_some_and(|tally| matches!(tally.fold, Fold::Sum));
                !is_bounded
                    || self.may_hold(
                        slot,
                        Operator::Multiply.interval(self.lookahead.each[slot], (times, most)),
                        Later::Anything,
                    )
            })
        })
    }

    /// To be called before each round, with its index from 1.
    #[inline]
    pub(crate) fn begin_round(&mut self, owner: usize, index: usize, times: usize) {
        self.names[owner] = index as i128;
        if let Some(left) = self.lookahead.left.get_mut(owner) {
            *left = times.saturating_sub(index);
        }
    }

    /// The part of a range that the conditions leave a slot. None if they leave nothing.
    #[inline]
    pub(crate) fn window(&mut self, slot: usize, range: Interval) -> Option<Interval> {
        if self.description.slots[slot].guides.is_empty() {
            return Some(range);
        }
        let (low, high) = self.narrowed(slot, range, Later::Anything)?;
        let even =
            (self.later == Later::Alike).then(|| self.narrowed(slot, (low, high), Later::Alike));
        // An even share that is no whole number lies between the two ends, which have crossed.
        if low <= high {
            Some(
                even.flatten()
                    .map_or((low, high), |(a, b)| (a.min(b), a.max(b))),
            )
        } else {
            None
        }
    }

    /// The greatest value of a window that leaves the slot's peers as much.
    pub(crate) fn fair_share(&mut self, slot: usize, (low, high): Interval) -> i128 {
        self.lookahead.raises_peers = true;
        let share = furthest(low, high, |from| {
            self.may_hold(slot, (from, high), self.later)
        });
        self.lookahead.raises_peers = false;
        // A peer that must only be less, as in `M < N`, is no reason to stop short of the limit.
        if high.abs_diff(share) <= (high.abs_diff(low) / 16).max(1) {
            high
        } else {
            share
        }
    }

    /// The value itself, or one at most `reach` from it in the window if the conditions rule it out.
    #[inline]
    pub(crate) fn nearest(
        &mut self,
        slot: usize,
        value: i128,
        (low, high): Interval,
        reach: usize,
    ) -> Option<i128> {
        if self.description.slots[slot].guides.is_empty() {
            return Some(value);
        }
        let value = value.clamp(low, high);
        let near = (0..=NEIGHBOURS.max(reach as i128))
            .flat_map(|step| [value.saturating_add(step), value.saturating_sub(step + 1)]);
        near.chain([low, high]).find(|&other| {
            (low..=high).contains(&other) && self.may_hold(slot, (other, other), Later::Anything)
        })
    }

    fn narrowed(&mut self, slot: usize, (low, high): Interval, later: Later) -> Option<Interval> {
        let mut may_hold = |range| self.may_hold(slot, range, later);
        if low > high || !may_hold((low, high)) {
            return None;
        }
        let top = furthest(low, high, |from| may_hold((from, high)));
        let bottom = furthest(high, low, |to| may_hold((low, to)));
        Some((bottom, top))
    }

    fn may_hold(&mut self, slot: usize, range: Interval, later: Later) -> bool {
        let Description { slots, guides, .. } = self.description;
        slots[slot]
            .guides
            .iter()
            .map(|&guide| &guides[guide])
            .all(|guide| {
                self.forecast(guide, slots[slot].settled, Some((slot, range)), later);
                let may_hold = guide.condition.interval(&self.lookahead.intervals).1 == 1;
                if !may_hold {
                    self.lookahead.unmet = Some(guide.at);
                }
                may_hold
            })
    }

    /// Works out what each slot that the guide needs can be, as seen from the moment `now`.
    fn forecast(
        &mut self,
        guide: &Guide,
        now: Moment,
        tried: Option<(usize, Interval)>,
        later: Later,
    ) {
        let slots = &self.description.slots;
        for &slot in &guide.needs {
            self.lookahead.intervals[slot] = match tried {
                Some((chosen, range)) if chosen == slot => range,
                _ if slots[slot].settled < now => (self.names[slot], self.names[slot]),
                _ => self
                    .under_way(slot, now, later)
                    .unwrap_or_else(|| slots.interval(slot, &self.lookahead.intervals)),
            };
            if let Some((chosen, (floor, _))) = tried
                && self.lookahead.raises_peers
                && slots[chosen].peers.contains(&slot)
            {
                let (low, high) = self.lookahead.intervals[slot];
                self.lookahead.intervals[slot].0 = low.max(floor.min(high));
            }
        }
    }

    /// What a tally can come to, if its rounds have begun.
    fn under_way(&self, slot: usize, now: Moment, later: Later) -> Option<Interval> {
        let slots = &self.description.slots;
        let tally = slots.tally(slot)?;
        if slots[tally.owner].collection.as_ref()?.opened >= now.0 {
            return None;
        }
        let operator = tally.fold.operator();
        let left = self.lookahead.left[tally.owner] as i128;
        let present = tally.term.interval(&self.lookahead.intervals);
        let to_come = match (&tally.fold, later) {
            (Fold::Max | Fold::Min, _) => self.lookahead.each[slot],
            (Fold::Sum, Later::Alike) => Operator::Multiply.interval(present, (left, left)),
            _ => Operator::Multiply.interval(self.lookahead.each[slot], (left, left)),
        };
        let so_far = (self.names[tally.owner] > 1).then_some((self.names[slot], self.names[slot]));
        let parts = so_far.into_iter().chain((left > 0).then_some(to_come));
        Some(parts.fold(present, |all, part| operator.interval(all, part)))
    }
}

/// The value furthest toward `end` that passes a test which `start` passes, by bisection.
fn furthest(mut start: i128, mut end: i128, mut passes: impl FnMut(i128) -> bool) -> i128 {
    if passes(end) {
        return end;
    }
    while start.abs_diff(end) > 1 {
        let middle = start.midpoint(end);
        if passes(middle) {
            start = middle;
        } else {
            end = middle;
        }
    }
    start
}
