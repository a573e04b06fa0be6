//! Random inputs: at every scale, at the boundaries, and at the limits.

use std::collections::{BTreeSet, HashSet};

use super::expr::Expr;
use super::number::write_number;
use super::syntax::{Block, Field, Graph, Grid, Item, Kind, Line, closes, end_line, write_letter};
use super::{Random, Spec, greatest};

/// Sizes take their least value once this many bytes are written, so nested counts do not multiply.
pub(super) const ROOMY_BYTES: usize = 8 << 20;
/// An attempt that grows past this many bytes, or asks for this many things, is abandoned.
pub(crate) const MOST_BYTES: usize = 64 << 20;
pub(super) const MOST_THINGS: usize = 12_000_000;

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
                bits: 127,
            },
            (Style::Small, ..16) => Style::Within {
                length: 12,
                bits: failures,
            },
            _ => Style::Mixed,
        }
    }
}

/// How the numbers of one input are drawn.
#[derive(Clone, Copy, PartialEq)]
enum Values {
    Even,
    AnyScale,
    Boundaries,
    Top,
    Bottom,
    /// Often equal to the number before, or next to it.
    Echo,
}

impl Spec {
    /// Whether even its smallest input is more than is ever made.
    pub(super) fn is_too_large(&self) -> bool {
        self.0.block.tails[0].least_bytes > MOST_BYTES as u64
    }

    /// Appends a valid input, or returns false if this draw met a dead end.
    pub(crate) fn attempt(&self, random: &mut Random, style: Style, text: &mut Vec<u8>) -> bool {
        if self.is_too_large() {
            return false;
        }
        let start = text.len();
        let Err(mut too_large) = self.write(random, style, i128::MAX, text) else {
            return true;
        };
        // The limits cannot all be met at once, so bisect for the greatest sizes that can.
        let (mut fits, mut trial) = (0, Vec::new());
        while too_large - fits > 1 + fits / 200 {
            let cap = fits.midpoint(too_large);
            trial.clear();
            if self.write(random, style, cap, &mut trial).is_ok() {
                fits = cap;
                text.splice(start.., trial.drain(..));
            } else {
                too_large = cap;
            }
        }
        fits > 0
    }

    /// One draw. In the largest styles, sizes go `cap` above their least, and a dead end says how far
    /// they went. In the others it says 0.
    fn write(
        &self,
        random: &mut Random,
        style: Style,
        cap: i128,
        text: &mut Vec<u8>,
    ) -> Result<(), i128> {
        use Values::{AnyScale, Bottom, Boundaries, Echo, Even, Top};
        let any = [
            Even, Even, AnyScale, AnyScale, AnyScale, Boundaries, Boundaries, Echo, Echo, Top,
        ];
        let (length, bits, values) = match style {
            Style::Small => (6, 4, Even),
            Style::Mixed => {
                let length =
                    random.pick(&[3, 5, 5, 8, 8, 8, 12, 12, 12, 20, 20, 20, 40, 40, 150, 600]);
                (
                    if random.one_in(200) { 5000 } else { length },
                    random.pick(&[2, 3, 4, 7, 127, 127, 127, 127]),
                    random.pick(&any),
                )
            }
            Style::Within { length, bits } => (length.into(), bits, random.pick(&any[..9])),
            Style::Largest => (i128::MAX, 127, Even),
            Style::Extreme => (
                i128::MAX,
                127,
                random.pick(&[Top, Top, Bottom, Echo, Boundaries, Even]),
            ),
        };
        let (names, start) = (vec![0; self.0.ranges.len()], text.len());
        let tidy = matches!(style, Style::Small | Style::Largest);
        let reach = i128::MAX >> (127 - bits.min(127));
        let mut writer = Writer {
            spec: self,
            random,
            text,
            start,
            names,
            length,
            cap,
            widest: 0,
            reach,
            values,
            tidy,
            opening: style == Style::Largest,
            last: 0,
            patience: 20_000,
        };
        let written = writer
            .block(&self.0.block)
            .ok_or(writer.widest.min(MOST_BYTES as i128));
        let (widest, bytes) = (writer.widest.min(cap), text.len() - start);
        if written.is_ok() && bytes > MOST_BYTES {
            // Its last lines took it past the limit, so its sizes are scaled down by as much.
            text.truncate(start);
            let share = MOST_BYTES as f64 / bytes as f64 * 0.995;
            return if widest > 0 {
                self.write(random, style, (widest as f64 * share) as i128, text)
            } else {
                Err(0)
            };
        }
        written.inspect_err(|_| text.truncate(start))
    }
}

struct Writer<'a> {
    spec: &'a Spec,
    random: &'a mut Random,
    text: &'a mut Vec<u8>,
    start: usize,
    names: Vec<i128>,
    /// How far sizes go above their least.
    length: i128,
    /// The same in the largest styles, where they go all the way; and the furthest that one has gone.
    cap: i128,
    widest: i128,
    /// How far values go from the valid number nearest to zero.
    reach: i128,
    values: Values,
    /// Whether lists are left as drawn, with no pattern put on them.
    tidy: bool,
    /// Whether single numbers take their limit: at the start of a largest input, until that fails.
    opening: bool,
    last: i128,
    /// The retries left, beyond those that progress earns.
    patience: usize,
}

impl Writer<'_> {
    fn count(&self, expr: &Expr) -> Option<usize> {
        expr.count(&self.names)
            .filter(|&count| count <= MOST_THINGS && self.text.len() - self.start <= MOST_BYTES)
    }

    fn range(&self, low: &Expr, high: &Expr) -> Option<(i128, i128)> {
        Some((low.value(&self.names)?, high.value(&self.names)?)).filter(|(low, high)| low <= high)
    }

    /// Writes something again until it works out.
    fn retry(
        &mut self,
        tries: usize,
        mut write: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let (start, values) = (self.text.len(), self.values);
        for attempt in 0..tries {
            if write(self).is_some() {
                (self.values, self.patience) = (values, self.patience + 16);
                return Some(());
            }
            self.patience = self
                .patience
                .checked_sub(1 + (self.text.len() - start) / 1024)?;
            self.text.truncate(start);
            self.opening = false;
            // A pattern, such as every value at its limit, may be what breaks the condition.
            self.values = if attempt % 2 == 0 {
                Values::Even
            } else {
                Values::AnyScale
            };
        }
        None
    }

    fn block(&mut self, block: &Block) -> Option<()> {
        block.items.iter().try_for_each(|item| {
            self.opening &= matches!(item, Item::Line(_));
            self.item(item)
        })
    }

    fn item(&mut self, item: &Item) -> Option<()> {
        match item {
            Item::Line(line) => self.line(line),
            Item::Repeat { times, body } => {
                (0..self.count(times)?).try_for_each(|_| self.retry(20, |writer| writer.case(body)))
            }
            Item::Cases {
                least,
                most,
                body,
                closing,
            } => {
                let (range, mut starts) = (self.range(least, most)?, Vec::new());
                for _ in 0..self
                    .size(range.0.max(0), range.1.max(0))
                    .min(MOST_THINGS as i128)
                {
                    let start = self.text.len();
                    starts.push(start);
                    self.retry(50, |writer| {
                        writer
                            .case(body)
                            .filter(|()| !closes(&writer.text[start..], closing))
                    })?;
                }
                if !closing.is_empty() {
                    self.text.extend(closing.join(" ").bytes().chain([b'\n']));
                }
                // A closing line that is longer than a case can also be spelt by several in a row.
                (!starts
                    .iter()
                    .any(|&start| closes(&self.text[start..], closing)))
                .then_some(())
            }
            Item::Choice(blocks) => self.retry(20, |writer| {
                let block = &blocks[writer.random.below(blocks.len())];
                writer.block(block)
            }),
            Item::Grid(grid) => self.grid(grid),
            Item::Graph(graph) => self.graph(graph),
        }
    }

    fn case(&mut self, body: &Block) -> Option<()> {
        self.block(body)
            .filter(|()| self.text.len() - self.start <= MOST_BYTES)
    }

    fn line(&mut self, line: &Line) -> Option<()> {
        if self.length == i128::MAX && line.condition.is_some() && self.highest_line(line).is_some()
        {
            return Some(());
        }

        self.retry(if line.condition.is_some() { 2000 } else { 8 }, |writer| {
            line.fields
                .iter()
                .try_for_each(|field| writer.field(field))?;
            end_line(writer.text);
            line.holds(&writer.names).then_some(())
        })
    }

    fn highest_line(&mut self, line: &Line) -> Option<()> {
        (self.text.len() - self.start <= ROOMY_BYTES).then_some(())?;
        let reach = |field: &Field| {
            if self.spec.0.is_size[field.slot] {
                Some(self.cap)
            } else {
                self.opening.then_some(i128::MAX)
            }
        };
        greatest::meet_condition(line, &mut self.names, reach, self.random)?;
        for field in &line.fields {
            let Kind::Number { low, decimals, .. } = &field.kind else {
                continue;
            };
            let value = self.names[field.slot];
            self.widest = self
                .widest
                .max(value.saturating_sub(low.value(&self.names).unwrap_or(value)));
            self.number(value, *decimals);
        }
        end_line(self.text);
        Some(())
    }

    fn size(&mut self, low: i128, high: i128) -> i128 {
        let written = self.text.len() - self.start;
        if written
            > if self.length == i128::MAX {
                ROOMY_BYTES
            } else {
                4096 + 40 * self.length as usize
            }
        {
            return self.random.between(low, high.min(low.saturating_add(1)));
        }
        if self.length == i128::MAX {
            self.widest = self.widest.max(high.saturating_sub(low));
            return high.min(low.saturating_add(self.cap));
        }
        let top = high.min(low.saturating_add(self.length));
        if self.random.one_in(6) {
            top
        } else {
            self.random.between(low, top)
        }
    }

    fn value(&mut self, low: i128, high: i128) -> i128 {
        let centre = low.max(high.min(0));
        let (low, high) = (
            low.max(centre.saturating_sub(self.reach)),
            high.min(centre.saturating_add(self.reach)),
        );
        let random = &mut *self.random;
        let any_scale =
            |random: &mut Random| match low < centre && (centre == high || random.one_in(2)) {
                true => -random.any_scale(-centre, -low),
                false => random.any_scale(centre, high),
            };
        let nudge = random.pick(&[0, 0, 1, -1]);
        let value = match self.values {
            Values::Even => random.between(low, high),
            Values::Top => high.saturating_sub(if random.one_in(8) {
                random.below(12) as i128
            } else {
                0
            }),
            Values::Bottom => low,
            Values::Echo if !random.one_in(3) => self.last.saturating_add(nudge),
            Values::AnyScale | Values::Echo => any_scale(random),
            Values::Boundaries => {
                let (near, reach) = (
                    any_scale(random),
                    low.unsigned_abs().max(high.unsigned_abs()),
                );
                let magnitude = near.unsigned_abs().max(1);
                let edge = match random.below(8) {
                    0 => low,
                    1 => high,
                    2 => near.signum() * near.abs().isqrt().pow(2),
                    3 => near.signum() * 10i128.pow(magnitude.ilog10()),
                    4 if reach >> 31 != 0 => near.signum() << random.pick(&[31, 31, 32, 53, 63]),
                    _ => near.signum() << magnitude.ilog2(),
                };
                edge.saturating_add(nudge)
            }
        };
        self.last = value.clamp(low, high);
        self.last
    }

    fn field(&mut self, field: &Field) -> Option<()> {
        let count = field
            .count
            .as_ref()
            .map_or(Some(1), |count| self.count(count))?;
        match &field.kind {
            _ if count == 0 => {}
            Kind::Literal(word) => self.text.extend(word.bytes().chain([b' '])),
            Kind::Number {
                low,
                high,
                decimals,
            } if field.count.is_none() => {
                let (low, high) = self.range(low, high)?;
                let value = if self.spec.0.is_size[field.slot] {
                    self.size(low, high)
                } else if self.opening {
                    high
                } else {
                    self.value(low, high)
                };
                self.names[field.slot] = value;
                self.number(value, *decimals);
            }
            // With no pattern to put on them, the values need not be held.
            Kind::Number {
                low,
                high,
                decimals,
            } if self.tidy && !field.distinct && !field.sorted => {
                let (low, high) = self.range(low, high)?;
                for _ in 0..count {
                    let value = self.value(low, high);
                    self.number(value, *decimals);
                }
            }
            Kind::Number {
                low,
                high,
                decimals,
            } => {
                let (low, high) = self.range(low, high)?;
                let mut values = match field.distinct {
                    true => self.distinct(low, high, count)?,
                    false => (0..count).map(|_| self.value(low, high)).collect(),
                };
                self.arrange(&mut values, field);
                values
                    .into_iter()
                    .for_each(|value| self.number(value, *decimals));
            }
            Kind::Word { letters, low, high } => {
                let (low, high) = self.range(low, high).filter(|&(_, high)| high >= 1)?;
                let (mut words, mut seen, mut bytes) = (Vec::new(), HashSet::new(), 0);
                for attempt in 0..count * 20 + 100 {
                    let length = if attempt > 2 * count {
                        self.random.any_scale(low.max(1), high)
                    } else {
                        self.size(low.max(1), high)
                    };
                    bytes += usize::try_from(length)
                        .ok()
                        .filter(|&length| length <= MOST_BYTES - bytes)?;
                    let word = self.word(letters, length as usize);
                    if !field.distinct || seen.insert(word.clone()) {
                        words.push(word);
                    }
                    if words.len() == count {
                        break;
                    }
                }
                (words.len() == count).then(|| self.arrange(&mut words, field))?;
                for word in words {
                    word.into_iter()
                        .chain([' '])
                        .for_each(|letter| write_letter(self.text, letter));
                }
            }
        }
        Some(())
    }

    fn number(&mut self, value: i128, decimals: u32) {
        write_number(self.text, value, decimals);
        self.text.push(b' ');
    }

    fn distinct(&mut self, low: i128, high: i128, count: usize) -> Option<Vec<i128>> {
        let spare = high.abs_diff(low).checked_sub(count as u128 - 1)?;
        let mut chosen = BTreeSet::new();
        if spare > 4 * count as u128 {
            (0..count).for_each(|_| _ = chosen.insert(self.value(low, high)));
            // The pattern repeats itself, so fill up from round about it.
            let (centre, reach) = (self.last, self.reach.max(4 * count as i128));
            let (low, high) = (
                low.max(centre.saturating_sub(reach)),
                high.min(centre.saturating_add(reach)),
            );
            while chosen.len() < count {
                chosen.insert(self.random.between(low, high));
            }
        } else {
            chosen.extend(low..=high);
        }
        let mut values = Vec::from_iter(chosen);
        self.random.shuffle(&mut values);
        values.truncate(count);
        Some(values)
    }

    fn arrange<T: Ord + Clone>(&mut self, values: &mut [T], field: &Field) {
        match if self.tidy { 9 } else { self.random.below(10) } {
            0 if !field.distinct => values.fill(values[0].clone()),
            _ if field.sorted => values.sort_unstable(),
            1 => values.sort_unstable(),
            2 => values.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
    }

    /// Letters from a part of the alphabet, at times mostly one of them, periodic or mirrored.
    fn word(&mut self, letters: &[char], length: usize) -> Vec<char> {
        let letters = &letters[..self.reach.min(letters.len() as i128).max(1) as usize];
        let (random, favourite) = (
            &mut *self.random,
            letters[self.last.unsigned_abs() as usize % letters.len()],
        );
        let bias = if self.tidy {
            1
        } else {
            random.pick(&[1, 1, 1, 3, 12, usize::MAX])
        };
        let mut word: Vec<char> = (0..length)
            .map(|_| {
                if random.one_in(bias) {
                    random.pick(letters)
                } else {
                    favourite
                }
            })
            .collect();
        match (
            if self.tidy { 9 } else { random.below(10) },
            1 + random.below(4),
        ) {
            (0, period) => (period..length).for_each(|at| word[at] = word[at - period]),
            (1, _) => (0..length / 2).for_each(|at| word[length - 1 - at] = word[at]),
            _ => {}
        }
        word
    }

    fn grid(&mut self, grid: &Grid) -> Option<()> {
        let (rows, columns) = (self.count(&grid.rows)?, self.count(&grid.columns)?);
        let plain = grid.plain_letters();
        let cells = rows * columns;
        let fits = (grid.once.len()..=MOST_BYTES).contains(&cells)
            && (!plain.is_empty() || cells == grid.once.len());
        (fits && (rows == 0 || columns > 0)).then_some(())?;
        self.last = self.random.below(plain.len()) as i128;
        let mut letters = if plain.is_empty() {
            vec![' '; cells]
        } else {
            self.word(&plain, cells)
        };
        for &letter in &grid.once {
            let mut places = std::iter::repeat_with(|| match self.random.below(6) {
                0 => 0,
                1 => cells - 1,
                _ => self.random.below(cells),
            });
            let place = places.find(|&place| !grid.once.contains(&letters[place]))?;
            letters[place] = letter;
        }
        for row in letters.chunks(columns.max(1)) {
            row.iter()
                .chain(&['\n'])
                .for_each(|&letter| write_letter(self.text, letter));
        }
        Some(())
    }

    fn graph(&mut self, graph: &Graph) -> Option<()> {
        let (vertices, edges) = (
            graph.vertices.count(&self.names)?,
            self.count(&graph.edges)?,
        );
        graph.rules.allow(vertices, edges).then_some(())?;
        graph
            .rules
            .draw(vertices, edges, self.random)
            .into_iter()
            .try_for_each(|(u, v)| {
                self.number(u as i128 + 1, 0);
                self.number(v as i128 + 1, 0);
                self.line(&graph.weights)
            })
    }
}
