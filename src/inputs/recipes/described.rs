//! A description's input, by a recipe.

use std::collections::{HashMap, HashSet};

use super::Made;
use super::edges::Links;
use super::numbers::Numbers;
use super::recipe::Recipe;
use crate::control::CancelToken;
use crate::inputs::styles::ROOMY_BYTES;
use crate::spec::{
    Construct, Edge, Interval, Letter, Letters, Line, MOST_THINGS, Order, Random, Room, Rules,
    Sharing, Spec, Split, ValueSource, Words, Writer, made_distinct, pair_in,
};

/// How often a word is changed, for it to differ from those before it.
const TRIES: usize = 2000;
/// The queue of alternatives, which are shaped like a list. No name has this slot.
const BRANCHES: usize = usize::MAX;

impl Spec {
    /// An input of at most so many bytes, with smaller sizes than the recipe's if it must be. The caller
    /// validates it.
    pub(crate) fn make(
        &self,
        mut recipe: Recipe,
        most_bytes: usize,
        cancel: &CancelToken,
    ) -> Option<Made> {
        let sizes = self.survey().sizes;
        let room = Room {
            bytes: most_bytes,
            things: MOST_THINGS.min(most_bytes),
            is_firm: true,
        };
        loop {
            let mut shaped = RecipeValues {
                recipe,
                random: Random::new(recipe.seed),
                sizes: &sizes,
                queues: HashMap::new(),
                rounds: 1,
                outer: Vec::new(),
                words: 0,
                most_bytes,
                is_shaped: true,
                made: Made {
                    text: Vec::new(),
                    reached: vec![false; sizes.len()],
                    widest: 0,
                },
            };
            let mut text = Vec::new();
            let mut writer = Writer::new(&self.0, &mut shaped, &mut text, room, cancel);
            let written = self
                .0
                .block
                .write(&mut writer)
                .and_then(|()| writer.fits(writer.written() <= most_bytes));
            let overflowed = writer.overflowed;
            let widest = shaped.made.widest.min(recipe.cap);
            match written {
                Some(()) => {
                    return Some(Made {
                        text,
                        ..shaped.made
                    });
                }
                None if overflowed && widest > 1 => {
                    recipe.cap = widest.min(MOST_THINGS as i128) / 2
                }
                None => return None,
            }
        }
    }
}

/// For each number that stands in a repeated line, its values to come, from the last.
type Queues = HashMap<usize, Vec<i128>>;

/// Values by a recipe.
struct RecipeValues<'a> {
    recipe: Recipe,
    random: Random,
    /// The slots of the sizes.
    sizes: &'a [usize],
    queues: Queues,
    /// How often the innermost block is repeated.
    rounds: usize,
    /// The queues and the number of rounds of each enclosing block, to go back to when this one ends.
    outer: Vec<(Queues, usize)>,
    words: usize,
    most_bytes: usize,
    /// False when the shape has broken a condition, and any value will do.
    is_shaped: bool,
    made: Made,
}

impl RecipeValues<'_> {
    fn next_of(&mut self, slot: usize, (low, high): Interval) -> i128 {
        let queue = self.queues.entry(slot).or_default();
        if queue.is_empty() {
            *queue = self
                .recipe
                .numbers
                .list(self.rounds, low, high, &mut self.random);
            queue.reverse();
        }
        queue.pop().unwrap_or(low).clamp(low, high)
    }

    /// Gives a repeated line's pair of numbers the shape of a graph.
    fn lay_pairs(&mut self, line: &Line, names: &[i128]) -> Option<()> {
        line.fields
            .last()
            .filter(|last| self.rounds > 1 && !self.queues.contains_key(&last.slot))?;
        let [first, second, ..] = &line.fields[pair_in(line, names)?..] else {
            return None;
        };
        let (low, high) = first.bounds()?;
        let (low, high) = low
            .value(names)
            .zip(high.value(names))
            .filter(|(low, high)| low <= high)?;
        let vertices = usize::try_from(high.abs_diff(low))
            .unwrap_or(usize::MAX)
            .saturating_add(1);
        let pairs = self
            .recipe
            .edges
            .list(vertices, self.rounds, Links::default(), &mut self.random)
            .unwrap_or_default();
        let (us, vs) = pairs
            .into_iter()
            .rev()
            .map(|(u, v)| (low + i128::from(u), low + i128::from(v)))
            .unzip();
        self.queues.extend([(first.slot, us), (second.slot, vs)]);
        Some(())
    }
}

impl ValueSource for RecipeValues<'_> {
    fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    fn size(&mut self, slot: Option<usize>, (low, high): Interval, written: usize) -> i128 {
        let top = high.min(self.recipe.cap).max(low);
        let index = self.sizes.iter().position(|&size| Some(size) == slot);
        let size = match index {
            _ if !self.is_shaped => self.random.between(low, top),
            _ if self.rounds > 1 && written > ROOMY_BYTES.min(self.most_bytes / 2) => low,
            Some(index) => self.recipe.size(index, low, high, &mut self.random),
            None => top,
        };
        if let Some(index) = index {
            self.made.reached[index] |= size == high;
        }
        self.made.widest = self.made.widest.max(size);
        size
    }

    fn single(&mut self, slot: usize, (low, high): Interval) -> i128 {
        match self.is_shaped {
            _ if self.sizes.contains(&slot) => self.size(Some(slot), (low, high), 0),
            false => self.random.between(low, high),
            true if self.rounds > 1 => self.next_of(slot, (low, high)),
            true => self.recipe.single(low, high, &mut self.random),
        }
    }

    /// For `P:1..i`, which gives each vertex its parent, these are a path, a star, a binary tree and a deep one.
    fn element(&mut self, (low, high): Interval) -> i128 {
        match self.recipe.numbers {
            _ if !self.is_shaped => self.random.between(low, high),
            Numbers::Greatest => high,
            Numbers::Least | Numbers::Zero => low,
            Numbers::Rising => low.midpoint(high),
            Numbers::Falling | Numbers::Few => {
                self.random.between(low.max(high.saturating_sub(3)), high)
            }
            _ => self.random.between(low, high),
        }
    }

    fn streams(&self) -> bool {
        false
    }

    fn numbers(&mut self, count: usize, (low, high): Interval, order: Order) -> Option<Vec<i128>> {
        let shape = if self.is_shaped {
            self.recipe.numbers
        } else {
            Numbers::Random
        };
        let mut values = shape.list(count, low, high, &mut self.random);
        if order.distinct && !made_distinct(&mut values, low, high) {
            return None;
        }
        if order.sorted {
            values.sort_unstable();
        }
        Some(values)
    }

    fn words(
        &mut self,
        Words {
            slot,
            count,
            kinds,
            lengths,
            order,
        }: Words,
        written: usize,
    ) -> Option<Vec<Vec<Letter>>> {
        let length = usize::try_from(self.size(Some(slot), lengths, written))
            .ok()
            .filter(|length| length.saturating_mul(count) <= self.most_bytes)?;
        let mut words = Vec::new();
        let mut seen = HashSet::new();
        for _ in 0..count {
            let shape = if self.is_shaped {
                self.recipe.letters
            } else {
                Letters::Random
            };
            let mut word: Vec<Letter> = shape
                .word(self.words, length, kinds, &mut self.random)
                .into_iter()
                .map(|place| place as Letter)
                .collect();
            self.words += 1;
            for attempt in (0..).take_while(|_| order.distinct) {
                if seen.insert(word.clone()) {
                    break;
                }
                if attempt >= TRIES {
                    return None;
                }
                word[length - 1 - attempt % length] = self.random.below(kinds) as Letter;
            }
            words.push(word);
        }
        Some(words)
    }

    fn nesting(&mut self) -> Letters {
        if self.is_shaped {
            self.recipe.letters
        } else {
            Letters::Random
        }
    }

    fn letters(&mut self, rows: usize, columns: usize, kinds: usize) -> Vec<Letter> {
        self.recipe
            .cells
            .grid(rows, columns, kinds.max(1), &mut self.random)
            .into_iter()
            .map(|place| place as Letter)
            .collect()
    }

    /// One with few values is a map, and is shaped as a grid is.
    fn matrix(&mut self, rows: usize, columns: usize, (low, high): Interval) -> Option<Vec<i128>> {
        match high.abs_diff(low) {
            spread @ ..4 => Some(
                self.letters(rows, columns, spread as usize + 1)
                    .into_iter()
                    .map(|place| low + i128::from(place))
                    .collect(),
            ),
            _ => self.numbers(rows * columns, (low, high), Order::ANY),
        }
    }

    /// A start and a goal are furthest apart in opposite corners.
    fn place(
        &mut self,
        number: usize,
        cells: usize,
        is_free: &dyn Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut free = (0..cells).filter(|&place| is_free(place));
        if number.is_multiple_of(2) {
            free.next()
        } else {
            free.next_back()
        }
    }

    fn edges(&mut self, rules: Rules, vertices: usize, count: usize) -> Option<Vec<Edge>> {
        self.recipe
            .edges
            .graph(rules, vertices, count, false, &mut self.random)
    }

    fn branch(&mut self, options: usize) -> usize {
        match self.is_shaped {
            true => self.next_of(BRANCHES - options, (0, options as i128 - 1)) as usize,
            false => self.random.below(options),
        }
    }

    fn sharing(&mut self) -> Sharing {
        match self.recipe.numbers {
            Numbers::Greatest | Numbers::Bounds | Numbers::Round => Sharing::FirstTakesMost,
            Numbers::Least
            | Numbers::Zero
            | Numbers::Few
            | Numbers::Alternating
            | Numbers::AnyScale => Sharing::Even,
            _ => Sharing::OneCase,
        }
    }

    fn split(&mut self) -> Split {
        match self.recipe.numbers {
            _ if !self.is_shaped || self.recipe.is_lopsided() => Split::FirstTakesMost,
            Numbers::Greatest | Numbers::Bounds => Split::FirstTakesMost,
            Numbers::Falling | Numbers::Round => Split::LastTakesMost,
            _ => Split::Even,
        }
    }

    fn begin_line(&mut self, line: &Line, names: &[i128]) {
        self.lay_pairs(line, names);
    }

    fn begin_rounds(&mut self, times: usize) {
        self.outer.push((
            std::mem::take(&mut self.queues),
            std::mem::replace(&mut self.rounds, times),
        ));
    }

    fn end_rounds(&mut self) {
        (self.queues, self.rounds) = self.outer.pop().unwrap_or_default();
    }

    fn pattern(&self) -> u8 {
        self.is_shaped.into()
    }

    fn set_pattern(&mut self, pattern: u8) {
        self.is_shaped = pattern == 1;
    }

    fn relax(&mut self, _: usize) {
        self.is_shaped = false;
    }
}
