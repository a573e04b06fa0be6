//! The list of recipes: first those that break the most programs, then ever new mixtures.

use super::edges::Edges;
use super::grids::Cells;
use super::motif::Motif;
use super::numbers::Numbers;
use crate::spec::{Habits, Letters, Parts, Random, Sharing, Split};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sizes {
    Greatest,
    /// The same, and any other number that stands alone at its limit.
    AtLimits,
    /// Each at most this far above its least.
    Small(u32),
    /// This one at its greatest, and the others at their least.
    Only(usize),
    /// Words at their longest, and every other size small.
    LongWords,
    /// Each drawn from its whole range.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(super) sizes: Sizes,
    /// No size is greater than this, unless it must be.
    pub(crate) cap: i128,
    pub(crate) seed: u64,
    pub(in crate::inputs) numbers: Numbers,
    pub(in crate::inputs) edges: Edges,
    pub(in crate::inputs) letters: Letters,
    pub(in crate::inputs) cells: Cells,
    /// Values lie within so many bits of the valid number that is nearest to zero.
    pub(super) bits: u32,
    /// Whether each list, word and grid may take another shape by chance.
    pub(super) is_varied: bool,
    /// How bounds are shared, where that is not to follow from the shape of the numbers.
    pub(super) shares: Option<(Sharing, Split)>,
    /// It takes the place of the shapes of numbers, letters and cells. Only a description can follow it.
    pub(crate) motif: Option<Motif>,
}

/// The shapes that go with the greatest sizes. A chain of unions needs its list of commands to begin
/// with the least, so those two go together.
const SHAPES: [(Numbers, Edges, Letters, Cells); 13] = [
    (
        Numbers::Random,
        Edges::Random,
        Letters::Random,
        Cells::Random,
    ),
    (
        Numbers::Greatest,
        Edges::Path,
        Letters::OneOtherLast,
        Cells::Greatest,
    ),
    (Numbers::Rising, Edges::Chain, Letters::Nested, Cells::Least),
    (
        Numbers::Least,
        Edges::ChainBack,
        Letters::Apart,
        Cells::Winding,
    ),
    (
        Numbers::Falling,
        Edges::Star,
        Letters::Periodic,
        Cells::WindingBack,
    ),
    (
        Numbers::Few,
        Edges::Widest,
        Letters::OneOtherFirst,
        Cells::Sparse,
    ),
    (
        Numbers::Alternating,
        Edges::PathBack,
        Letters::Mirrored,
        Cells::Dense,
    ),
    (
        Numbers::Zero,
        Edges::StarBack,
        Letters::Same,
        Cells::Chequered,
    ),
    (
        Numbers::AgainstBuckets,
        Edges::Random,
        Letters::Random,
        Cells::Random,
    ),
    (
        Numbers::AgainstMiddlePivot,
        Edges::Random,
        Letters::Random,
        Cells::Random,
    ),
    (
        Numbers::AgainstMedianOfThree,
        Edges::Random,
        Letters::Random,
        Cells::Random,
    ),
    (
        Numbers::AgainstDualPivot,
        Edges::Random,
        Letters::Random,
        Cells::Random,
    ),
    (
        Numbers::AgainstProbing,
        Edges::Random,
        Letters::Random,
        Cells::Random,
    ),
];
/// Those from here on are aimed at one sort or one hash table, and differ only in their numbers.
const AIMED: usize = 8;
/// After this many shapes, each size gets its turn at being the only great one.
const BEFORE_SIZES: usize = 3;
/// Only the first so many sizes get such a turn, as each costs a large test.
const MOST_ALONE: usize = 4;

pub(super) const ALL_BITS: u32 = 127;
/// A recipe with a greater cap is meant to reach the limits.
const MODEST_CAP: i128 = 1000;

/// Deeper than Python's recursion goes, and still quick to run.
const DEEP: i128 = 3000;

impl Recipe {
    /// Part of the key of every cached test. Raise it when recipes or the supply give other inputs.
    pub(crate) const EDITION: &str = "7";

    fn of(
        sizes: Sizes,
        (numbers, edges, letters, cells): (Numbers, Edges, Letters, Cells),
        seed: u64,
    ) -> Recipe {
        Recipe {
            sizes,
            cap: i128::MAX,
            seed,
            numbers,
            edges,
            letters,
            cells,
            bits: ALL_BITS,
            is_varied: false,
            shares: None,
            motif: None,
        }
    }

    /// Random values at the greatest sizes.
    pub(crate) fn plain(seed: u64) -> Recipe {
        Recipe::of(Sizes::Greatest, SHAPES[0], seed)
    }

    /// What a judge's setter would think of, with the most telling first.
    pub(crate) fn usual(parts: Parts, seed: u64) -> Vec<Recipe> {
        let shaped = |shape: &_| Recipe::of(Sizes::Greatest, *shape, seed);
        let mut recipes: Vec<Recipe> = SHAPES[..BEFORE_SIZES].iter().map(shaped).collect();

        recipes.extend(SHAPES[BEFORE_SIZES..=BEFORE_SIZES].iter().map(shaped));
        if parts.sizes > 1 {
            let alone = |size| Recipe::of(Sizes::Only(size), SHAPES[1], seed);
            recipes.extend((0..parts.sizes.min(MOST_ALONE)).map(alone));
        }
        recipes.extend(SHAPES[BEFORE_SIZES + 1..AIMED].iter().map(shaped));
        recipes
    }

    /// Two that are cheap but deep, the usual ones, and those that are aimed at the usual sorts and hash tables.
    pub(crate) fn listed(parts: Parts, seed: u64) -> Vec<Recipe> {
        let deep = SHAPES[1..BEFORE_SIZES]
            .iter()
            .map(|shape| Recipe::of(Sizes::Greatest, *shape, seed).capped(DEEP));
        let mut recipes: Vec<Recipe> = deep.chain(Recipe::usual(parts, seed)).collect();
        if parts.lists {
            recipes.extend(
                SHAPES[AIMED..]
                    .iter()
                    .map(|shape| Recipe::of(Sizes::Greatest, *shape, seed)),
            );
        }
        recipes
    }

    /// Any shapes, at any scale up to `most`.
    pub(crate) fn mixed(parts: Parts, most: i128, random: &mut Random) -> Recipe {
        let only = Sizes::Only(random.below(parts.sizes));
        let mut shape = || random.pick(&SHAPES[..AIMED]);
        let shapes = (shape().0, shape().1, shape().2, shape().3);
        let mut recipe = Recipe::of(
            random.pick(&[Sizes::Greatest, Sizes::Greatest, Sizes::Any, only]),
            shapes,
            random.word(),
        );
        if random.one_in(2) {
            recipe.numbers = random.pick(&[
                Numbers::Random,
                Numbers::Round,
                Numbers::Round,
                Numbers::AnyScale,
                Numbers::Bounds,
                Numbers::OrganPipe,
            ]);
        }
        recipe.capped(random.any_scale(1, most))
    }

    /// The same but for one choice.
    pub(crate) fn mutated(self, parts: Parts, most: i128, random: &mut Random) -> Recipe {
        let other = Recipe::mixed(parts, most, random);
        let used = [true, true, true, parts.pairs, parts.words, parts.grids];
        let choices: Vec<usize> = (0..used.len()).filter(|&choice| used[choice]).collect();
        match random.pick(&choices) {
            0 => Recipe {
                sizes: other.sizes,
                ..self
            },
            1 => Recipe {
                cap: self.cap.saturating_mul(3).min(most),
                seed: other.seed,
                ..self
            },
            2 => Recipe {
                numbers: other.numbers,
                seed: other.seed,
                ..self
            },
            3 => Recipe {
                edges: other.edges,
                ..self
            },
            4 => Recipe {
                letters: other.letters,
                ..self
            },
            _ => Recipe {
                cells: other.cells,
                ..self
            },
        }
    }

    /// Any motif, as a rule at the greatest sizes.
    pub(crate) fn with_any_motif(parts: Parts, random: &mut Random) -> Recipe {
        let mixed = Recipe::mixed(parts, 1, random).uncapped();
        Recipe {
            sizes: if mixed.is_lopsided() {
                mixed.sizes
            } else {
                Sizes::Greatest
            },
            numbers: random.pick(&[Numbers::Random, Numbers::Random, Numbers::Least]),
            edges: random.pick(&[Edges::Any, mixed.edges]),
            motif: Some(Motif::any(random)),
            ..mixed
        }
    }

    pub(crate) fn with_mutated_motif(self, random: &mut Random) -> Recipe {
        Recipe {
            motif: self.motif.map(|motif| motif.mutated(random)),
            ..self
        }
    }

    /// The same with other random values, or the very same for step 0.
    pub(crate) fn reseeded(self, step: u64) -> Recipe {
        Recipe {
            seed: self.seed.wrapping_add(step << 32),
            ..self
        }
    }

    /// A small one whose values lie on bounds or on round numbers, as an extreme answer's do.
    pub(crate) fn pointed(parts: Parts, most: i128, random: &mut Random) -> Recipe {
        let mixed = Recipe::mixed(parts, most, random);
        Recipe {
            cap: random.between(2, most),
            numbers: random.pick(&[
                Numbers::Round,
                Numbers::Round,
                Numbers::Bounds,
                mixed.numbers,
            ]),
            ..mixed
        }
    }

    /// Whether a total is as often as not given whole to one of its parts.
    pub(in crate::inputs) fn favours_one_part(&self) -> bool {
        matches!(
            self.numbers,
            Numbers::Round | Numbers::Bounds | Numbers::Greatest
        )
    }

    pub(crate) fn uncapped(self) -> Recipe {
        Recipe {
            cap: i128::MAX,
            ..self
        }
    }

    pub(crate) fn capped(self, cap: i128) -> Recipe {
        Recipe {
            cap: self.cap.min(cap),
            ..self
        }
    }

    /// The value of the size with this index.
    pub(in crate::inputs) fn size(
        &self,
        index: usize,
        low: i128,
        high: i128,
        random: &mut Random,
    ) -> i128 {
        let top = high.min(self.cap).max(low);
        match self.sizes {
            Sizes::Only(only) if only != index => low,
            Sizes::Greatest | Sizes::AtLimits | Sizes::Only(_) => top,
            Sizes::Small(reach) => random.between(low, top.min(low.saturating_add(reach.into()))),
            Sizes::LongWords => top.min(low.max(2)),
            Sizes::Any => random.between(low, top),
        }
    }

    /// The value of a number that stands alone and is no size.
    pub(in crate::inputs) fn single(&self, low: i128, high: i128, random: &mut Random) -> i128 {
        match self.numbers {
            _ if self.is_plain() => high,
            Numbers::Few => Numbers::AnyScale.one((low, high), 0, random),
            Numbers::Falling => random.between(low, high),
            shape => shape.one((low, high), 0, random),
        }
    }

    pub(super) fn habits(&self) -> Habits {
        use Numbers::{Alternating, AnyScale, Bounds, Falling, Few, Greatest, Least, Round, Zero};
        let sharing = match self.numbers {
            Greatest | Bounds | Round => Sharing::FirstTakesMost,
            Least | Zero | Few | Alternating | AnyScale => Sharing::Even,
            _ => Sharing::OneCase,
        };
        let split = match self.numbers {
            _ if self.is_lopsided() => Split::FirstTakesMost,
            Greatest | Bounds => Split::FirstTakesMost,
            Falling | Round => Split::LastTakesMost,
            _ => Split::Even,
        };
        let (sharing, split) = self.shares.unwrap_or((sharing, split));
        Habits {
            sharing,
            split,
            nesting: self.letters,
            uses_far_corners: !matches!(self.sizes, Sizes::Small(_)),
            shapes_columns: self.numbers.is_positional() || self.motif.is_some(),
            shapes_pairs: self.edges != Edges::Any,
        }
    }

    /// For finding out how long a word may be.
    pub(crate) fn with_long_words(self) -> Recipe {
        Recipe {
            sizes: Sizes::LongWords,
            ..self
        }
    }

    pub(in crate::inputs) fn has_long_words(&self) -> bool {
        self.sizes == Sizes::LongWords
    }

    /// Whether only one size is great.
    pub(crate) fn is_lopsided(&self) -> bool {
        matches!(self.sizes, Sizes::Only(_))
    }

    fn is_plain(&self) -> bool {
        self.sizes == Sizes::AtLimits
            || self.cap > MODEST_CAP
                && self.sizes == Sizes::Greatest
                && self.numbers == Numbers::Random
    }
}
