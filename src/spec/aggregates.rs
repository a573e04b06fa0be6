//! Changing a list as little as it takes for its `max`, `min`, `count` and `sum` to meet their conditions.

use super::expr::Interval;
use super::lookahead::View;
use super::random::Random;
use super::slots::Fold;

/// A list's values, and what each may be changed to.
pub(crate) struct Fitting<'a> {
    pub values: &'a mut [i128],
    pub ranges: Vec<Interval>,
    pub is_distinct: bool,
    /// Values that no other may be changed to.
    pub reserved: Vec<i128>,
}

impl Fitting<'_> {
    /// Also works out the tallies. One change may undo another, so the caller still checks its condition.
    pub(crate) fn fit(mut self, owner: usize, view: &mut View, random: &mut Random) -> Option<()> {
        let slots = &view.description.slots;
        for &slot in slots.tallies(owner) {
            let fold = &slots.tally(slot)?.fold;
            if matches!(fold, Fold::Keep) {
                continue;
            }
            let actual = fold.over(self.values, view.names).unwrap_or(i128::MAX);
            view.names[slot] = actual;
            if slots[slot].guides.is_empty() || self.values.is_empty() {
                continue;
            }
            let wanted = if let Fold::Count(wanted) = fold {
                wanted.value(view.names)?
            } else {
                0
            };
            let window = view.window(slot, self.reach(fold, wanted))?;
            let target = view.nearest(slot, actual, window, self.values.len())?;
            view.names[slot] = target;
            match fold {
                Fold::Max => self.set_greatest(target, window, random)?,
                Fold::Min => self
                    .mirrored(|list| list.set_greatest(-target, (-window.1, -window.0), random))?,
                Fold::Count(_) => {
                    self.set_count(wanted, target as usize, window.0 as usize, random)
                }
                Fold::Sum if target < actual => self.lower_sum(target),
                Fold::Sum if target > actual => self.mirrored(|list| list.lower_sum(-target)),
                Fold::Sum | Fold::Keep => {}
            }
        }
        slots.total(owner, self.values, view.names)
    }

    /// What a tally can be brought to.
    fn reach(&self, fold: &Fold, wanted: i128) -> Interval {
        let ends = |&(low, high): &Interval| match fold {
            Fold::Count(_) => (
                (low == wanted && high == wanted).into(),
                (low..=high).contains(&wanted).into(),
            ),
            _ => (low, high),
        };
        let (low, high) = self
            .ranges
            .iter()
            .map(ends)
            .reduce(|all, one| fold.operator().interval(all, one))
            .unwrap_or((0, 0));
        let count = self.values.len() as i128;
        let spread = if self.is_distinct && matches!(fold, Fold::Sum) && self.is_uniform() {
            count * (count - 1) / 2
        } else {
            0
        };
        (low.saturating_add(spread), high.saturating_sub(spread))
    }

    fn is_uniform(&self) -> bool {
        self.ranges.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// Does the work on the negated list, so that one direction serves for both.
    fn mirrored<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let negate = |list: &mut Self| {
            list.values.iter_mut().for_each(|value| *value = -*value);
            list.ranges
                .iter_mut()
                .for_each(|range| *range = (-range.1, -range.0));
        };
        negate(self);
        let result = work(self);
        negate(self);
        result
    }

    fn set_greatest(&mut self, target: i128, window: Interval, random: &mut Random) -> Option<()> {
        for (value, range) in self.values.iter_mut().zip(&mut self.ranges) {
            (*value, range.1) = (target.min(*value), range.1.min(window.1));
        }
        if self.is_distinct && !made_distinct(self.values, self.ranges[0].0, target) {
            return None;
        }
        let places = 0..self.values.len();
        let holder = places
            .clone()
            .find(|&at| self.values[at] == target)
            .or_else(|| {
                let able: Vec<usize> = places.filter(|&at| self.ranges[at].1 >= target).collect();
                (!able.is_empty()).then(|| random.pick(&able))
            })?;
        self.values[holder] = target;
        if self.ranges.iter().all(|range| range.0 < window.0) {
            self.ranges[holder].0 = window.0;
        }
        Some(())
    }

    /// Leaves `target` values equal to `wanted`, of which `least` must stay so.
    fn set_count(&mut self, wanted: i128, target: usize, least: usize, random: &mut Random) {
        let mut places: Vec<usize> = (0..self.values.len())
            .filter(|&at| (self.ranges[at].0..=self.ranges[at].1).contains(&wanted))
            .collect();
        random.shuffle(&mut places);
        places.sort_by_key(|&at| {
            (
                self.ranges[at].0 != self.ranges[at].1,
                self.values[at] != wanted,
            )
        });
        self.reserved.push(wanted);
        for (rank, at) in places.into_iter().enumerate() {
            if rank < target {
                self.values[at] = wanted;
            } else if self.values[at] == wanted {
                self.values[at] = self.other_value(at, random).unwrap_or(wanted);
            }
            if rank < least {
                self.ranges[at] = (wanted, wanted);
            }
        }
    }

    fn other_value(&self, at: usize, random: &mut Random) -> Option<i128> {
        let (low, high) = self.ranges[at];
        let start = random.between(low, high);
        (start..=high)
            .chain(low..start)
            .find(|value| !self.reserved.contains(value))
    }

    /// Scales every value's distance from its least, which keeps the list's shape, and then takes the rest
    /// from the smallest values.
    fn lower_sum(&mut self, target: i128) {
        let mut order: Vec<usize> = (0..self.values.len()).collect();
        order.sort_by_key(|&at| self.values[at]);
        let mut floors: Vec<i128> = order.iter().map(|&at| self.ranges[at].0).collect();
        if self.is_distinct {
            for rank in 1..floors.len() {
                floors[rank] = floors[rank].max(floors[rank - 1].saturating_add(1));
            }
        }
        let sum = |values: &[i128]| {
            values
                .iter()
                .fold(0i128, |sum, &value| sum.saturating_add(value))
        };
        let share =
            (target as f64 - sum(&floors) as f64) / (sum(self.values) as f64 - sum(&floors) as f64);
        for (&at, &floor) in order.iter().zip(&floors) {
            let above = self.values[at].saturating_sub(floor).max(0);
            self.values[at] =
                floor + ((above as f64 * share * (1.0 + 1e-12)).ceil() as i128).clamp(0, above);
        }
        let mut excess = sum(self.values).saturating_sub(target);
        // Rounding up left each value less than one too high, so a first pass takes one from each.
        for most in [1, i128::MAX] {
            let mut below = i128::MIN;
            for (&at, &floor) in order.iter().zip(&floors) {
                let least = if self.is_distinct {
                    floor.max(below + 1)
                } else {
                    floor
                };
                let taken = excess
                    .min(most)
                    .min(self.values[at].saturating_sub(least))
                    .max(0);
                self.values[at] -= taken;
                excess -= taken;
                below = self.values[at].min(i128::MAX - 1);
            }
        }
    }
}

/// Moves the values as little as it takes for no two to be equal, and keeps their order. False if the
/// range is too narrow.
pub(crate) fn made_distinct(values: &mut [i128], low: i128, high: i128) -> bool {
    if high.abs_diff(low) < values.len().saturating_sub(1) as u128 {
        return false;
    }
    let mut order: Vec<u32> = (0..values.len() as u32).collect();
    order.sort_by_key(|&at| values[at as usize]);
    let mut least = low;
    for (rank, &at) in order.iter().enumerate() {
        let most = high - (order.len() - 1 - rank) as i128;
        values[at as usize] = values[at as usize].clamp(least, most);
        least = values[at as usize].saturating_add(1);
    }
    true
}
