//! Styles: recipes that are drawn by chance, from a few words about the input that is wanted.

use super::edges::Edges;
use super::numbers::Numbers::{
    self, AnyScale, Boundaries, Echo, Falling, Least, NearGreatest, Reversed, Rising, Sorted,
};
use super::recipe::{ALL_BITS, Recipe, Sizes};
use crate::spec::{Letters, Random, Sharing, Split};

/// How far sizes go above their least in a mixed input. One in `LONG_ODDS` goes to `LONG`.
const LENGTHS: [u32; 16] = [3, 5, 5, 8, 8, 8, 12, 12, 12, 20, 20, 20, 40, 40, 150, 600];
const LONG: u32 = 5000;
const LONG_ODDS: usize = 200;
const BITS: [u32; 8] = [2, 3, 4, 7, ALL_BITS, ALL_BITS, ALL_BITS, ALL_BITS];

const SMALL_SHAPES: [Numbers; 9] = [
    Numbers::Random,
    Numbers::Random,
    AnyScale,
    AnyScale,
    AnyScale,
    Boundaries,
    Boundaries,
    Echo,
    Echo,
];
const EXTREME_SHAPES: [Numbers; 10] = [
    NearGreatest,
    NearGreatest,
    NearGreatest,
    Least,
    Echo,
    Boundaries,
    Sorted,
    Reversed,
    Rising,
    Falling,
];

/// What sort of input to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Short, with small values: one that a person can follow.
    Small,
    /// Sizes of up to a few thousand, and values of any scale.
    Mixed,
    /// Sizes at most this far above their least, and values of at most this many bits.
    Within { length: u32, bits: u32 },
    /// Sizes and the numbers that open the input at their limits, and other values anywhere.
    Largest,
    /// Sizes at their limits, and values in a pattern: all at a limit, equal, sorted or reversed.
    Extreme,
}

impl Style {
    /// After failed attempts, a style that leaves more ways to meet the conditions.
    pub(crate) fn relaxed(self, failures: u32) -> Style {
        match (self, failures) {
            (_, ..4) => self,
            (Style::Largest | Style::Extreme, ..24) => Style::Within {
                length: 1 << (28 - failures),
                bits: ALL_BITS,
            },
            (Style::Small, ..16) => Style::Within {
                length: 12,
                bits: failures,
            },
            _ => Style::Mixed,
        }
    }

    pub(crate) fn is_large(self) -> bool {
        matches!(self, Style::Largest | Style::Extreme)
    }

    pub(in crate::inputs) fn recipe(self, random: &mut Random) -> Recipe {
        let (sizes, bits, numbers) = match self {
            Style::Small => (Sizes::Small(6), 4, Numbers::Random),
            Style::Mixed => {
                let length = if random.one_in(LONG_ODDS) {
                    LONG
                } else {
                    random.pick(&LENGTHS)
                };
                let numbers = if random.one_in(10) {
                    NearGreatest
                } else {
                    random.pick(&SMALL_SHAPES)
                };
                (Sizes::Small(length), random.pick(&BITS), numbers)
            }
            Style::Within { length, bits } => (
                Sizes::Small(length),
                bits.min(ALL_BITS),
                random.pick(&SMALL_SHAPES),
            ),
            Style::Largest => (Sizes::AtLimits, ALL_BITS, Numbers::Random),
            Style::Extreme => (Sizes::Greatest, ALL_BITS, random.pick(&EXTREME_SHAPES)),
        };
        let sharing = random.pick(&[Sharing::OneCase, Sharing::FirstTakesMost, Sharing::Even]);
        let split = if self.is_large() {
            random.pick(&[
                Split::Even,
                Split::Even,
                Split::FirstTakesMost,
                Split::LastTakesMost,
            ])
        } else {
            Split::FirstTakesMost
        };
        let is_varied = !matches!(self, Style::Small | Style::Largest);
        let letters = if is_varied && random.one_in(5) {
            random.pick(&[Letters::Nested, Letters::Periodic])
        } else {
            Letters::Random
        };
        Recipe {
            sizes,
            bits,
            numbers,
            letters,
            edges: Edges::Any,
            is_varied,
            shares: Some((sharing, split)),
            ..Recipe::plain(random.word())
        }
    }
}
