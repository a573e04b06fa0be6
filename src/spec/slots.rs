//! The numbered places that hold a description's values while an input is read or written.
//!
//! A slot's definition names only slots with lower numbers, so one pass in order works them all out.

use super::expr::{Expr, Interval, Operator};

/// When a slot gets its value: an offset into the description, and a rank among those at that offset.
pub(crate) type Moment = (usize, usize);

/// The moment of a slot that stands for every value of a list at once.
pub(crate) const NEVER: Moment = (usize::MAX, 0);

#[derive(Clone, Debug, Default)]
pub(crate) struct Slots {
    all: Vec<Slot>,
    /// What each slot can be.
    pub ranges: Vec<Interval>,
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub origin: Origin,
    pub settled: Moment,
    /// Whether it decides how much input follows.
    pub is_size: bool,
    /// Whether it is the index of a round, or of a value in a list.
    pub is_index: bool,
    /// Whether it counts cases whose sizes have a bounded sum.
    pub counts_cases: bool,
    /// The list or the rounds that it stands for, if it does.
    pub collection: Option<Collection>,
    /// The conditions that its value is chosen to meet, as indices into the description's guides.
    pub guides: Vec<usize>,
    /// The later numbers beside it that those conditions tie it to, as M is to N in `sum(N*M) <= 100`.
    pub peers: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// It only marks a place, and holds no number.
    Marker,
    Between(Expr, Expr),
    Tally(Tally),
}

/// The values of a list, or the rounds of a `repeat`.
#[derive(Clone, Debug)]
pub(crate) struct Collection {
    pub least: Expr,
    pub most: Expr,
    /// The offsets in the description between which it is under way.
    pub opened: usize,
    pub closed: usize,
    /// Whether no two values of the list are equal.
    pub is_distinct: bool,
    /// The slots of its tallies, in the order in which they are settled.
    pub tallies: Vec<usize>,
}

/// A `sum`, `min`, `max` or `count`.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    /// The slot of its collection.
    pub owner: usize,
    pub fold: Fold,
    /// What each value or round adds.
    pub term: Expr,
}

#[derive(Clone, Debug)]
pub(crate) enum Fold {
    Max,
    Min,
    /// How many equal this.
    Count(Expr),
    Sum,
    /// The values themselves, for `A[i]`. They are put after the slots, and this one says where.
    Keep,
}

impl Fold {
    pub(crate) fn operator(&self) -> Operator {
        match self {
            Fold::Max => Operator::Max,
            Fold::Min => Operator::Min,
            Fold::Count(_) | Fold::Sum | Fold::Keep => Operator::Add,
        }
    }

    /// Of no values it is 0. None for an overflow.
    pub(crate) fn over(&self, values: &[i128], names: &[i128]) -> Option<i128> {
        let mut values = values.iter().copied();
        match self {
            Fold::Max => Some(values.max().unwrap_or(0)),
            Fold::Min => Some(values.min().unwrap_or(0)),
            Fold::Keep => None,
            Fold::Sum => values.try_fold(0, |sum, value| Operator::Add.apply(sum, value)),
            Fold::Count(wanted) => {
                let wanted = wanted.value(names)?;
                Some(values.filter(|&value| value == wanted).count() as i128)
            }
        }
    }

    /// A list is fitted to the tallies that leave the most freedom first.
    fn rank(&self) -> usize {
        match self {
            Fold::Max => 1,
            Fold::Min => 2,
            Fold::Count(_) => 3,
            Fold::Sum => 4,
            Fold::Keep => 5,
        }
    }
}

/// Stores values after the number of them that there is room for: in their old place if they fit there.
fn keep(values: &[i128], old: usize, names: &mut Vec<i128>) -> usize {
    if old > 0 && names[old - 1] >= values.len() as i128 {
        names[old..old + values.len()].copy_from_slice(values);
        return old;
    }
    names.push(values.len() as i128);
    names.extend_from_slice(values);
    names.len() - values.len()
}

impl std::ops::Index<usize> for Slots {
    type Output = Slot;

    #[inline]
    fn index(&self, slot: usize) -> &Slot {
        &self.all[slot]
    }
}

impl std::ops::IndexMut<usize> for Slots {
    fn index_mut(&mut self, slot: usize) -> &mut Slot {
        &mut self.all[slot]
    }
}

impl Slots {
    pub(crate) fn len(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn add(&mut self, origin: Origin, settled: Moment) -> usize {
        self.all.push(Slot {
            origin,
            settled,
            is_size: false,
            is_index: false,
            counts_cases: false,
            collection: None,
            guides: Vec::new(),
            peers: Vec::new(),
        });
        let slot = self.len() - 1;
        self.ranges.push(self.interval(slot, &self.ranges));
        slot
    }

    pub(crate) fn add_marker(&mut self) -> usize {
        self.add(Origin::Marker, NEVER)
    }

    /// One that counts from 1 up to `most`.
    pub(crate) fn add_index(&mut self, most: &Expr, settled: Moment) -> usize {
        let slot = self.add(Origin::Between(Expr::Number(1), most.clone()), settled);
        self.all[slot].is_index = true;
        slot
    }

    /// Makes a slot stand for `count` values, which are all there by this offset.
    pub(crate) fn make_list(&mut self, slot: usize, count: Expr, closed: usize, is_distinct: bool) {
        self.all[slot].settled = NEVER;
        self.all[slot].collection = Some(Collection {
            least: count.clone(),
            most: count,
            opened: usize::MAX,
            closed,
            is_distinct,
            tallies: Vec::new(),
        });
    }

    /// None if it needs a value that comes only after its collection.
    pub(crate) fn add_tally(&mut self, owner: usize, fold: Fold, each: Expr) -> Option<usize> {
        const RANK: usize = 1 << 20;
        let closed = self.all[owner].collection.as_ref()?.closed;
        let term = match &fold {
            Fold::Count(wanted) => Expr::binary(Operator::Equal, each, wanted.clone()),
            _ => each,
        };
        let is_in_time = |&slot: &usize| slot == owner || self.all[slot].settled.0 < closed;
        if !term.slots().iter().all(is_in_time) {
            return None;
        }
        let settled = (closed - 1, fold.rank() * RANK + self.len());
        let slot = self.add(Origin::Tally(Tally { owner, fold, term }), settled);
        let place = self
            .tallies(owner)
            .partition_point(|&other| self.all[other].settled < settled);
        self.all[owner]
            .collection
            .as_mut()?
            .tallies
            .insert(place, slot);
        Some(slot)
    }

    pub(crate) fn mark_size(&mut self, size: &Expr) {
        for slot in size.slots() {
            let was_marked = std::mem::replace(&mut self.all[slot].is_size, true);
            if let Some(Tally {
                term,
                fold: Fold::Max | Fold::Min | Fold::Sum,
                ..
            }) = self.tally(slot).cloned()
                && !was_marked
            {
                self.mark_size(&term);
            }
        }
    }

    pub(crate) fn tally(&self, slot: usize) -> Option<&Tally> {
        match &self.all[slot].origin {
            Origin::Tally(tally) => Some(tally),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn tallies(&self, owner: usize) -> &[usize] {
        self.all[owner]
            .collection
            .as_ref()
            .map_or(&[], |collection| &collection.tallies)
    }

    /// The slots that a slot's definition names.
    pub(crate) fn sources(&self, slot: usize) -> Vec<usize> {
        match &self.all[slot].origin {
            Origin::Marker => Vec::new(),
            Origin::Between(low, high) => [low.slots(), high.slots()].concat(),
            Origin::Tally(tally) => {
                let counts = self.all[tally.owner]
                    .collection
                    .iter()
                    .flat_map(|all| [all.least.slots(), all.most.slots()]);
                counts.flatten().chain(tally.term.slots()).collect()
            }
        }
    }

    /// What a slot can be, given that of the slots before it.
    pub(crate) fn interval(&self, slot: usize, known: &[Interval]) -> Interval {
        let tally = match &self.all[slot].origin {
            Origin::Marker => return (0, 0),
            Origin::Between(low, high) => return (low.interval(known).0, high.interval(known).1),
            Origin::Tally(tally) => tally,
        };
        let times = self.all[tally.owner]
            .collection
            .as_ref()
            .map_or((0, 0), |all| {
                (
                    all.least.interval(known).0.max(0),
                    all.most.interval(known).1.max(0),
                )
            });
        let (low, high) = tally.term.interval(known);
        match tally.fold {
            Fold::Sum if self.sums_distinct_values(tally) => {
                let (least, most) = Operator::Multiply.interval(times, (low, high));
                let spread = times.0.saturating_mul(times.0 - 1) / 2;
                let least = least.saturating_add(spread);
                (least, most.saturating_sub(spread).max(least))
            }
            Fold::Count(_) | Fold::Sum => Operator::Multiply.interval(times, (low, high)),
            Fold::Max | Fold::Min if times.0 == 0 => (low.min(0), high.max(0)),
            Fold::Max | Fold::Min => (low, high),
            Fold::Keep => (0, 0),
        }
    }

    fn sums_distinct_values(&self, tally: &Tally) -> bool {
        let list = self.all[tally.owner].collection.as_ref();
        matches!(tally.term, Expr::Name(slot) if slot == tally.owner)
            && list.is_some_and(|list| list.is_distinct)
    }

    /// Whether `later` is a single number that comes after `slot`, and in no rounds that `slot` is not in.
    pub(crate) fn follows_beside(&self, slot: usize, later: usize) -> bool {
        let is_single = |it: &Slot| {
            matches!(it.origin, Origin::Between(..))
                && it.collection.is_none()
                && !it.is_index
                && it.settled != NEVER
        };
        let first = &self.all[slot];
        let second = &self.all[later];
        let mut rounds = self.all.iter().filter_map(|it| it.collection.as_ref());
        is_single(first)
            && is_single(second)
            && first.settled < second.settled
            && !rounds.any(|rounds| {
                first.settled.0 <= rounds.opened
                    && (rounds.opened..rounds.closed).contains(&second.settled.0)
            })
    }

    /// What each slot can be, if one of them is known to be at least so large.
    pub(crate) fn ranges_with_floor(&self, floored: usize, floor: i128) -> Vec<Interval> {
        let mut ranges = self.ranges.clone();
        ranges[floored].0 = ranges[floored].0.max(floor);
        for slot in floored + 1..self.len() {
            ranges[slot] = self.interval(slot, &ranges);
        }
        ranges
    }

    /// Works out the tallies of a list.
    #[inline]
    pub(crate) fn total(&self, owner: usize, values: &[i128], names: &mut Vec<i128>) -> Option<()> {
        for &slot in self.tallies(owner) {
            names[slot] = match &self.tally(slot)?.fold {
                Fold::Keep => keep(values, names[slot] as usize, names) as i128,
                fold => fold.over(values, names)?,
            };
        }
        Some(())
    }

    /// Adds the round that has just ended to its tallies.
    #[inline]
    pub(crate) fn add_round(&self, owner: usize, names: &mut [i128]) -> Option<()> {
        for &slot in self.tallies(owner) {
            let tally = self.tally(slot)?;
            let term = tally.term.value(names)?;
            let is_first = names[owner] == 1;
            names[slot] = if is_first {
                term
            } else {
                tally.fold.operator().apply(names[slot], term)?
            };
        }
        Some(())
    }
}
