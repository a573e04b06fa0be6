//! Motifs: a few values that are repeated over every list, word and grid of an input.
//!
//! A motif means the same at any size. So one that makes a small input slow can be laid over a large one.

use crate::spec::{Interval, Random};

const LONGEST: usize = 6;

/// A value of any range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    /// So far above the least.
    Low(u8),
    /// So far below the greatest.
    High(u8),
    /// Rising along its list.
    Rising,
    Falling,
    /// Rising in one list, and falling in the next.
    Seesaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motif {
    choices: [Choice; LONGEST],
    period: usize,
    /// How much further on each row begins than the one before.
    shift: usize,
    /// What stands in the first cell and in the last, in place of the motif.
    ends: [Option<Choice>; 2],
}

/// Where a value stands.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub row: usize,
    pub rows: usize,
    pub column: usize,
    pub columns: usize,
}

impl Choice {
    fn any(random: &mut Random) -> Choice {
        match random.below(12) {
            0..6 => Choice::Low(random.pick(&[0, 0, 0, 1, 1, 1, 2, 3])),
            6..9 => Choice::High(random.pick(&[0, 0, 0, 1])),
            _ => random.pick(&[Choice::Rising, Choice::Falling, Choice::Seesaw]),
        }
    }
}

impl Motif {
    pub(crate) fn any(random: &mut Random) -> Motif {
        let period = random.pick(&[1, 1, 2, 2, 3, 3, 3, 4, 5, LONGEST]);
        Motif {
            choices: [(); LONGEST].map(|()| Choice::any(random)),
            period,
            shift: random.below(period),
            ends: [(); 2].map(|()| random.one_in(4).then(|| Choice::any(random))),
        }
    }

    /// The same but for one choice.
    pub(crate) fn mutated(mut self, random: &mut Random) -> Motif {
        let other = Motif::any(random);
        match random.below(5) {
            0 => self.period = other.period,
            1 => self.shift = random.below(self.period),
            2 => self.ends = other.ends,
            _ => self.choices[random.below(self.period)] = other.choices[0],
        }
        self
    }

    pub(super) fn value(&self, spot: Spot, (low, high): Interval) -> i128 {
        let end = match (spot.row, spot.column) {
            (0, 0) => self.ends[0],
            (row, column) if row + 1 == spot.rows && column + 1 == spot.columns => self.ends[1],
            _ => None,
        };
        let stride =
            (high.abs_diff(low) / spot.columns.max(1) as u128).clamp(1, u32::MAX.into()) as i128;
        let rising = low.saturating_add(stride * spot.column as i128);
        let falling = low.saturating_add(stride * (spot.columns - 1 - spot.column) as i128);
        let value = match end
            .unwrap_or(self.choices[(spot.row * self.shift + spot.column) % self.period])
        {
            Choice::Low(step) => low.saturating_add(step.into()),
            Choice::High(step) => high.saturating_sub(step.into()),
            Choice::Rising => rising,
            Choice::Seesaw if spot.row.is_multiple_of(2) => rising,
            Choice::Falling | Choice::Seesaw => falling,
        };
        value.clamp(low, high)
    }
}
