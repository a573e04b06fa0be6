//! A description's input, by a recipe.

use std::collections::{HashMap, HashSet};

use super::{Links, Made, Parts, Recipe, made_distinct};
use crate::input::expr::Expr;
use crate::input::generate::{MOST_THINGS, ROOMY_BYTES};
use crate::input::number::write_number;
use crate::input::syntax::{Block, Field, Graph, Grid, Item, Kind, Line, end_line, write_letter};
use crate::input::{Random, Spec, greatest};

/// How often a line is drawn anew, for its condition to hold.
const TRIES: usize = 2000;

/// Why a recipe gave nothing.
enum Miss {
    TooLarge,
    Impossible,
}

type Step<T = ()> = Result<T, Miss>;

impl Spec {
    pub(crate) fn parts(&self) -> Parts {
        let mut parts = Parts::default();
        self.survey(&self.0.block, false, &mut parts, &mut Vec::new());
        parts
    }

    /// The names and the greatest values of the numbers that an input begins with.
    pub(crate) fn leading_numbers(&self) -> Vec<(String, i128)> {
        let lines = self.0.block.items.iter().map_while(|item| {
            if let Item::Line(line) = item {
                Some(line)
            } else {
                None
            }
        });
        let numbers = lines
            .flat_map(|line| &line.fields)
            .take_while(|field| field.count.is_none() && matches!(field.kind, Kind::Number { .. }));
        numbers
            .map(|field| (field.name.clone(), self.0.ranges[field.slot].1))
            .collect()
    }

    /// Notes what the block holds, and the slots of its sizes.
    fn survey(&self, block: &Block, repeated: bool, parts: &mut Parts, sizes: &mut Vec<usize>) {
        for item in &block.items {
            match item {
                Item::Line(line) => {
                    if let Some(vertices) = self.vertices_of(line).filter(|_| repeated) {
                        parts.pairs = true;
                        sizes.extend((!sizes.contains(&vertices)).then_some(vertices));
                    }
                    for field in &line.fields {
                        let is_word = matches!(field.kind, Kind::Word { .. });
                        let is_size = is_word
                            || matches!(field.kind, Kind::Number { .. })
                                && field.count.is_none()
                                && self.0.is_size[field.slot];
                        sizes.extend(is_size.then_some(field.slot));
                        parts.words |= is_word;
                        parts.lists |= !is_size && (repeated || field.count.is_some());
                    }
                }
                Item::Repeat { body, .. } | Item::Cases { body, .. } => {
                    self.survey(body, true, parts, sizes)
                }
                Item::Choice(blocks) => blocks
                    .iter()
                    .for_each(|block| self.survey(block, repeated, parts, sizes)),
                Item::Grid(_) => parts.grids = true,
                Item::Graph(_) => parts.pairs = true,
            }
        }
        parts.sizes = sizes.len();
    }

    /// The slot of the number whose things a pair in this line names.
    fn vertices_of(&self, line: &Line) -> Option<usize> {
        let ranges = &self.0.ranges;
        let alone = |slot: usize| {
            Vec::from_iter(
                (0..ranges.len()).map(|other| if other == slot { ranges[slot].1 } else { 0 }),
            )
        };
        (0..ranges.len()).find(|&slot| {
            ranges[slot].1 <= MOST_THINGS as i128 && pair_in(line, &alone(slot)).is_some()
        })
    }

    /// An input of at most so many bytes, with smaller sizes than the recipe's if it must be. The caller
    /// validates it.
    pub(crate) fn make(&self, mut recipe: Recipe, most_bytes: usize) -> Option<Made> {
        let mut sizes = Vec::new();
        self.survey(&self.0.block, false, &mut Parts::default(), &mut sizes);
        loop {
            let mut writer = Writer {
                recipe,
                random: Random::new(recipe.seed),
                sizes: &sizes,
                names: vec![0; self.0.ranges.len()],
                tapes: HashMap::new(),
                rounds: 1,
                words: 0,
                most_bytes,
                made: Made {
                    text: Vec::new(),
                    reached: vec![false; sizes.len()],
                    widest: 0,
                },
            };
            match writer.block(&self.0.block) {
                Ok(()) => return Some(writer.made),
                Err(Miss::TooLarge) if writer.made.widest.min(recipe.cap) > 1 => {
                    recipe.cap = writer.made.widest.min(recipe.cap).min(MOST_THINGS as i128) / 2
                }
                Err(_) => return None,
            }
        }
    }
}

/// The place of the first of two numbers in a row that range over the same things.
fn pair_in(line: &Line, names: &[i128]) -> Option<usize> {
    let top = |field: &Field| match &field.kind {
        Kind::Number {
            high, decimals: 0, ..
        } if field.count.is_none() && high.value(&vec![0; names.len()]) != high.value(names) => {
            high.value(names)
        }
        _ => None,
    };
    line.fields
        .windows(2)
        .position(|pair| top(&pair[0]).is_some() && top(&pair[0]) == top(&pair[1]))
}

struct Writer<'a> {
    recipe: Recipe,
    random: Random,
    /// The slots of the sizes.
    sizes: &'a [usize],
    names: Vec<i128>,
    /// For each number that stands in a repeated line, its values to come, from the last.
    tapes: HashMap<usize, Vec<i128>>,
    /// How often the innermost block is repeated.
    rounds: usize,
    words: usize,
    most_bytes: usize,
    made: Made,
}

impl Writer<'_> {
    fn count(&self, expr: &Expr) -> Step<usize> {
        let count = expr.count(&self.names).ok_or(Miss::Impossible)?;
        (count <= MOST_THINGS.min(self.most_bytes))
            .then_some(count)
            .ok_or(Miss::TooLarge)
    }

    fn range(&self, low: &Expr, high: &Expr) -> Step<(i128, i128)> {
        low.value(&self.names)
            .zip(high.value(&self.names))
            .filter(|(low, high)| low <= high)
            .ok_or(Miss::Impossible)
    }

    fn block(&mut self, block: &Block) -> Step {
        block.items.iter().try_for_each(|item| self.item(item))
    }

    fn item(&mut self, item: &Item) -> Step {
        match item {
            Item::Line(line) => self.line(line)?,
            Item::Repeat { times, body } => {
                self.repeat(self.count(times)?, |writer| writer.block(body))?
            }
            Item::Cases {
                least,
                most,
                body,
                closing,
            } => {
                let (least, most) = self.range(least, most)?;
                let times = most
                    .min(self.recipe.cap)
                    .min(MOST_THINGS as i128)
                    .max(least);
                self.made.widest = self.made.widest.max(times);
                self.repeat(times.max(0) as usize, |writer| writer.block(body))?;
                if !closing.is_empty() {
                    self.made
                        .text
                        .extend(closing.join(" ").bytes().chain([b'\n']));
                }
            }
            Item::Choice(blocks) => {
                // The branches are shaped like a list, by a slot that no name has.
                let branch = self.next_of(usize::MAX, 0, blocks.len() as i128 - 1);
                self.block(&blocks[branch as usize])?;
            }
            Item::Grid(grid) => self.grid(grid)?,
            Item::Graph(graph) => self.graph(graph)?,
        }
        (self.made.text.len() <= self.most_bytes)
            .then_some(())
            .ok_or(Miss::TooLarge)
    }

    fn repeat(&mut self, times: usize, mut body: impl FnMut(&mut Self) -> Step) -> Step {
        let outer = (
            std::mem::replace(&mut self.rounds, times),
            std::mem::take(&mut self.tapes),
        );
        (0..times).try_for_each(|_| body(self))?;
        (self.rounds, self.tapes) = outer;
        Ok(())
    }

    fn next_of(&mut self, slot: usize, low: i128, high: i128) -> i128 {
        let tape = self.tapes.entry(slot).or_default();
        if tape.is_empty() {
            *tape = self
                .recipe
                .numbers
                .list(self.rounds, low, high, &mut self.random);
            tape.reverse();
        }
        tape.pop().unwrap_or(low).clamp(low, high)
    }

    /// Gives a repeated line's pair of numbers the shape of a graph.
    fn lay_pairs(&mut self, line: &Line) -> Step {
        let is_new = |field: &Field| !self.tapes.contains_key(&field.slot);
        if self.rounds < 2 || !line.fields.last().is_some_and(is_new) {
            return Ok(());
        }
        let Some([first, second, ..]) = pair_in(line, &self.names).map(|at| &line.fields[at..])
        else {
            return Ok(());
        };
        let Kind::Number { low, high, .. } = &first.kind else {
            return Ok(());
        };
        let (low, high) = self.range(low, high)?;
        let vertices = usize::try_from(high.abs_diff(low))
            .unwrap_or(usize::MAX)
            .saturating_add(1);
        let pairs = self
            .recipe
            .edges
            .list(vertices, self.rounds, Links::default(), &mut self.random)
            .unwrap_or_default();
        self.tapes.insert(
            first.slot,
            pairs
                .iter()
                .rev()
                .map(|pair| low + i128::from(pair.0))
                .collect(),
        );
        self.tapes.insert(
            second.slot,
            pairs
                .iter()
                .rev()
                .map(|pair| low + i128::from(pair.1))
                .collect(),
        );
        Ok(())
    }

    fn line(&mut self, line: &Line) -> Step {
        self.lay_pairs(line)?;
        let start = self.made.text.len();
        for attempt in 0..TRIES {
            self.made.text.truncate(start);
            let is_highest = attempt == 1 && self.rounds == 1 && {
                let cap = self.recipe.cap;
                greatest::meet_condition(line, &mut self.names, |_| Some(cap), &mut self.random)
                    .is_some()
            };
            for field in &line.fields {
                match field.kind {
                    Kind::Number { decimals, .. } if is_highest => {
                        self.number(self.names[field.slot], decimals)
                    }
                    _ => self.field(field, attempt == 0)?,
                }
            }
            end_line(&mut self.made.text);
            if line.holds(&self.names) {
                return Ok(());
            }
        }
        Err(Miss::Impossible)
    }

    fn size(&mut self, slot: usize, low: i128, high: i128) -> i128 {
        let index = self
            .sizes
            .iter()
            .position(|&size| size == slot)
            .unwrap_or(0);
        let is_full = self.made.text.len() > ROOMY_BYTES.min(self.most_bytes / 2);
        let size = if is_full && self.rounds > 1 {
            low
        } else {
            self.recipe.size(index, low, high, &mut self.random)
        };
        self.made.reached[index] |= size == high;
        self.made.widest = self.made.widest.max(size);
        size
    }

    /// `shaped` is false when the shape has broken the line's condition, and any value will do.
    fn field(&mut self, field: &Field, shaped: bool) -> Step {
        let count = field
            .count
            .as_ref()
            .map_or(Ok(1), |count| self.count(count))?;
        match &field.kind {
            _ if count == 0 => {}
            Kind::Literal(word) => self.made.text.extend(word.bytes().chain([b' '])),
            Kind::Number {
                low,
                high,
                decimals,
            } if field.count.is_none() => {
                let (low, high) = self.range(low, high)?;
                let is_size = self.sizes.contains(&field.slot);
                self.names[field.slot] = match shaped {
                    false if is_size => {
                        self.random.between(low, high.min(self.recipe.cap).max(low))
                    }
                    false => self.random.between(low, high),
                    true if is_size => self.size(field.slot, low, high),
                    true if self.rounds > 1 => self.next_of(field.slot, low, high),
                    true => self.recipe.single(low, high, &mut self.random),
                };
                self.number(self.names[field.slot], *decimals);
            }
            Kind::Number {
                low,
                high,
                decimals,
            } => {
                let (low, high) = self.range(low, high)?;
                let mut values = self.recipe.numbers.list(count, low, high, &mut self.random);
                if field.distinct && !made_distinct(&mut values, low, high) {
                    return Err(Miss::Impossible);
                }
                if field.sorted {
                    values.sort_unstable();
                }
                values
                    .into_iter()
                    .for_each(|value| self.number(value, *decimals));
            }
            Kind::Word { letters, low, high } => {
                self.words(field, count, letters, self.range(low, high)?)?
            }
        }
        Ok(())
    }

    fn words(
        &mut self,
        field: &Field,
        count: usize,
        letters: &[char],
        (low, high): (i128, i128),
    ) -> Step {
        let length =
            usize::try_from(self.size(field.slot, low.max(1), high)).map_err(|_| Miss::TooLarge)?;
        if length.saturating_mul(count) > self.most_bytes {
            return Err(Miss::TooLarge);
        }
        let (mut words, mut seen) = (Vec::new(), HashSet::new());
        for _ in 0..count {
            let mut word =
                self.recipe
                    .letters
                    .word(self.words, length, letters.len(), &mut self.random);
            self.words += 1;
            for attempt in (0..).take_while(|_| field.distinct) {
                if seen.insert(word.clone()) {
                    break;
                }
                (attempt < TRIES).then_some(()).ok_or(Miss::Impossible)?;
                word[length - 1 - attempt % length] = self.random.below(letters.len());
            }
            words.push(word);
        }
        if field.sorted {
            words.sort_unstable();
        }
        for word in words {
            word.into_iter()
                .map(|at| letters[at])
                .chain([' '])
                .for_each(|letter| write_letter(&mut self.made.text, letter));
        }
        Ok(())
    }

    fn number(&mut self, value: i128, decimals: u32) {
        write_number(&mut self.made.text, value, decimals);
        self.made.text.push(b' ');
    }

    fn grid(&mut self, grid: &Grid) -> Step {
        let (rows, columns) = (self.count(&grid.rows)?, self.count(&grid.columns)?);
        let plain = grid.plain_letters();
        let cells = rows * columns;
        if cells > self.most_bytes {
            return Err(Miss::TooLarge);
        }
        if plain.is_empty() || cells < grid.once.len().max(1) {
            return Err(Miss::Impossible);
        }
        let mut letters: Vec<char> = self
            .recipe
            .cells
            .grid(rows, columns, plain.len(), &mut self.random)
            .into_iter()
            .map(|at| plain[at])
            .collect();
        // A start and a goal are furthest apart in opposite corners.
        for (number, &letter) in grid.once.iter().enumerate() {
            letters[if number % 2 == 0 {
                number / 2
            } else {
                cells - 1 - number / 2
            }] = letter;
        }
        for row in letters.chunks(columns) {
            row.iter()
                .chain(&['\n'])
                .for_each(|&letter| write_letter(&mut self.made.text, letter));
        }
        Ok(())
    }

    fn graph(&mut self, graph: &Graph) -> Step {
        let (vertices, count) = (
            graph.vertices.count(&self.names).ok_or(Miss::Impossible)?,
            self.count(&graph.edges)?,
        );
        let rules = graph.rules;
        let links = Links {
            no_loops: rules.simple || rules.acyclic,
            no_repeats: rules.simple || rules.acyclic && !rules.directed,
            undirected: !rules.directed,
            ordered: rules.acyclic && rules.directed,
            connected: rules.connected,
        };
        let mut pairs = self
            .recipe
            .edges
            .list(vertices, count, links, &mut self.random)
            .ok_or(Miss::Impossible)?
            .into_iter();
        self.repeat(count, |writer| {
            let (u, v) = pairs.next().ok_or(Miss::Impossible)?;
            writer.number(i128::from(u) + 1, 0);
            writer.number(i128::from(v) + 1, 0);
            writer.line(&graph.weights)
        })
    }
}
