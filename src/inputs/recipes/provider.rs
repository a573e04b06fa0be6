//! The values of one input, by its recipe.

use super::grids::Cells;
use super::motif::Spot;
use super::numbers::Numbers;
use super::recipe::{ALL_BITS, Recipe, Sizes};
use crate::spec::{Context, Edge, Interval, Letter, Letters, Provider, Random, Role, Rules};

/// Repeated sizes take their least value once this many bytes are written, so that nested counts do not multiply.
const ROOMY_BYTES: usize = 8 << 20;
/// In a small input that is so many bytes, and so many more for each step that its sizes may go.
const SMALL_BYTES: usize = 4096;
const BYTES_A_STEP: usize = 40;
/// One small size in this many is as great as it may be.
const TOP_ODDS: usize = 6;

/// The shapes that a varied recipe gives about half of its lists, words and grids.
const OTHER_NUMBERS: [Numbers; 5] = [
    Numbers::Equal,
    Numbers::Sorted,
    Numbers::Reversed,
    Numbers::Few,
    Numbers::Random,
];
const OTHER_LETTERS: [Letters; 5] = [
    Letters::Lopsided,
    Letters::Lopsided,
    Letters::Lopsided,
    Letters::Repeating,
    Letters::Mirrored,
];
const OTHER_CELLS: [Cells; 8] = [
    Cells::Lopsided,
    Cells::Lopsided,
    Cells::Lopsided,
    Cells::Lopsided,
    Cells::Lopsided,
    Cells::Winding,
    Cells::WindingBack,
    Cells::Chequered,
];

/// How far an input's sizes went.
#[derive(Default)]
pub(in crate::inputs) struct Reach {
    /// For each of its limits, whether it was reached.
    pub reached: Vec<bool>,
    pub widest: i128,
}

pub(in crate::inputs) struct RecipeProvider<'a> {
    recipe: Recipe,
    random: Random,
    /// The slots of the sizes whose limits are followed.
    sizes: &'a [usize],
    most_bytes: usize,
    last: i128,
    /// How many words have been drawn.
    words: usize,
    /// How many lists and words have followed the motif.
    rows: usize,
    /// The sizes so far, one of which is likely to count those.
    last_sizes: [i128; 2],
    pub reach: Reach,
}

impl<'a> RecipeProvider<'a> {
    pub(in crate::inputs) fn new(recipe: Recipe, sizes: &'a [usize], most_bytes: usize) -> Self {
        RecipeProvider {
            recipe,
            random: Random::new(recipe.seed),
            sizes,
            most_bytes,
            last: 0,
            words: 0,
            rows: 0,
            last_sizes: [0; 2],
            reach: Reach {
                reached: vec![false; sizes.len()],
                widest: 0,
            },
        }
    }

    fn small_size(&mut self, steps: u32, (low, high): Interval, written: usize) -> i128 {
        let has_room = written <= SMALL_BYTES + BYTES_A_STEP * steps as usize;
        let top = high.min(low.saturating_add(if has_room { steps.into() } else { 1 }));
        if self.random.one_in(TOP_ODDS) {
            top
        } else {
            self.random.between(low, top)
        }
    }

    fn size(&mut self, slot: Option<usize>, (low, high): Interval, context: Context) -> i128 {
        if let Sizes::Small(steps) = self.recipe.sizes {
            return self.small_size(steps, (low, high), context.written);
        }
        let top = high.min(self.recipe.cap).max(low);
        let index = self.sizes.iter().position(|&size| Some(size) == slot);
        let size = match index {
            _ if context.is_repeated && context.written > ROOMY_BYTES.min(self.most_bytes / 2) => {
                self.random.between(low, top.min(low.saturating_add(1)))
            }
            _ if context.failures > 0 && self.recipe.sizes != Sizes::AtLimits => {
                self.random.between(low, top)
            }
            Some(index) => self.recipe.size(index, low, high, &mut self.random),
            None => top,
        };
        if let Some(index) = index {
            self.reach.reached[index] |= size == high;
        }
        self.reach.widest = self.reach.widest.max(size);
        if !context.is_repeated {
            self.last_sizes = [self.last_sizes[1], size];
        }
        size
    }

    /// The part of a range that is within the recipe's bits.
    fn narrowed(&self, (low, high): Interval) -> Interval {
        if self.recipe.bits == ALL_BITS {
            return (low, high);
        }
        let zero = 0.clamp(low, high);
        let reach = (1 << self.recipe.bits) - 1;
        (
            low.max(zero.saturating_sub(reach)),
            high.min(zero.saturating_add(reach)),
        )
    }

    /// The same for an alphabet.
    fn narrowed_kinds(&self, kinds: usize) -> usize {
        self.narrowed((0, kinds as i128)).1.max(1) as usize
    }

    /// The motif's next row, if the recipe has one and it has not failed.
    fn motif_row(
        &mut self,
        columns: usize,
        range: Interval,
        context: Context,
    ) -> Option<Vec<i128>> {
        if context.failures > 0 {
            return None;
        }
        let motif = self.recipe.motif?;
        let row = self.rows;
        self.rows += 1;
        // A lone list is its own last row. Of several, the last is known only by some size.
        let is_last = !context.is_repeated || self.last_sizes.contains(&(self.rows as i128));
        let rows = if is_last { self.rows } else { usize::MAX };
        Some(
            (0..columns)
                .map(|column| {
                    motif.value(
                        Spot {
                            row,
                            rows,
                            column,
                            columns,
                        },
                        range,
                    )
                })
                .collect(),
        )
    }

    /// The recipe's shape, or one of the others by chance. After a failure it is `plain`.
    fn shape<T: Copy>(&mut self, own: T, others: &[T], plain: T, context: Context) -> T {
        if context.failures > 0 {
            plain
        } else if self.recipe.is_varied && self.random.one_in(2) {
            self.random.pick(others)
        } else {
            own
        }
    }
}

/// Even values meet most conditions, and values of any scale meet those that want a small one.
fn plain_numbers(context: Context) -> Numbers {
    if context.failures % 2 == 1 {
        Numbers::Random
    } else {
        Numbers::AnyScale
    }
}

fn as_letters(places: Vec<usize>) -> Vec<Letter> {
    places.into_iter().map(|place| place as Letter).collect()
}

impl Provider for RecipeProvider<'_> {
    fn number(&mut self, role: Role, range: Interval, context: Context) -> i128 {
        let is_small = matches!(self.recipe.sizes, Sizes::Small(_));
        let has_failed = context.failures > 0;
        match role {
            Role::Size(slot) => self.size(slot, range, context),
            Role::Single(slot) if self.sizes.contains(&slot) => {
                self.size(Some(slot), range, context)
            }
            Role::Choice if has_failed || self.recipe.is_varied => {
                self.random.between(range.0, range.1)
            }
            Role::Choice => self.recipe.numbers.one(range, 0, &mut self.random),
            Role::Single(_) if !is_small && !has_failed && !context.is_repeated => {
                self.recipe.single(range.0, range.1, &mut self.random)
            }
            Role::Single(_) | Role::Element => {
                let shape = if has_failed {
                    plain_numbers(context)
                } else {
                    self.recipe.numbers
                };
                self.last = shape.one(self.narrowed(range), self.last, &mut self.random);
                self.last
            }
        }
    }

    fn numbers(&mut self, count: usize, range: Interval, context: Context) -> Vec<i128> {
        if let Some(row) = self.motif_row(count, range, context) {
            return row;
        }
        let (low, high) = self.narrowed(range);
        let shape = self.shape(
            self.recipe.numbers,
            &OTHER_NUMBERS,
            plain_numbers(context),
            context,
        );
        let values = shape.list(count, low, high, &mut self.random);
        self.last = values.last().copied().unwrap_or(self.last);
        values
    }

    fn word(&mut self, length: usize, kinds: usize, context: Context) -> Vec<Letter> {
        if let Some(row) = self.motif_row(length, (0, kinds as i128 - 1), context) {
            return row.into_iter().map(|place| place as Letter).collect();
        }
        let shape = self.shape(
            self.recipe.letters,
            &OTHER_LETTERS,
            Letters::Random,
            context,
        );
        self.words += 1;
        as_letters(shape.word(
            self.words - 1,
            length,
            self.narrowed_kinds(kinds),
            &mut self.random,
        ))
    }

    fn cells(
        &mut self,
        rows: usize,
        columns: usize,
        kinds: usize,
        context: Context,
    ) -> Vec<Letter> {
        if let Some(motif) = self.recipe.motif
            && context.failures == 0
        {
            let cell = |at: usize| {
                motif.value(
                    Spot {
                        row: at / columns,
                        rows,
                        column: at % columns,
                        columns,
                    },
                    (0, kinds as i128 - 1),
                ) as Letter
            };
            return (0..rows * columns).map(cell).collect();
        }
        let shape = self.shape(self.recipe.cells, &OTHER_CELLS, Cells::Random, context);
        as_letters(shape.grid(rows, columns, self.narrowed_kinds(kinds), &mut self.random))
    }

    fn edges(&mut self, rules: Rules, vertices: usize, count: usize) -> Option<Vec<Edge>> {
        self.recipe
            .edges
            .graph(rules, vertices, count, &mut self.random)
    }
}
