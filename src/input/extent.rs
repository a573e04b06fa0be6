//! How much input each part of a description can amount to. The enumerator prunes by these bounds.

use super::expr::{Expr, Interval};
use super::shape::Value;
use super::syntax::{Block, Field, Item, Kind, Line};

/// Bounds on a stretch of input. Its *weight* is its tokens, plus the magnitude of each number,
/// length and letter's place in its alphabet: a measure in which lengths and values grow together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub least_tokens: u64,
    pub least_sum: u128,
    pub least_weight: u128,
    pub most_weight: u128,
}

impl Extent {
    #[inline]
    pub(super) fn plus(self, other: Extent) -> Extent {
        Extent {
            least_tokens: self.least_tokens.saturating_add(other.least_tokens),
            least_sum: self.least_sum.saturating_add(other.least_sum),
            least_weight: self.least_weight.saturating_add(other.least_weight),
            most_weight: self.most_weight.saturating_add(other.most_weight),
        }
    }

    #[inline]
    pub(super) fn times(self, count: usize) -> Extent {
        self.repeated((count as i128, count as i128))
    }

    fn repeated(self, (least, most): Interval) -> Extent {
        let (least, most) = (least.max(0) as u128, most.max(0) as u128);
        Extent {
            least_tokens: self.least_tokens.saturating_mul(least.try_into().unwrap_or(u64::MAX)),
            least_sum: self.least_sum.saturating_mul(least),
            least_weight: self.least_weight.saturating_mul(least),
            most_weight: self.most_weight.saturating_mul(most),
        }
    }

    fn either(self, other: Extent) -> Extent {
        Extent {
            least_tokens: self.least_tokens.min(other.least_tokens),
            least_sum: self.least_sum.min(other.least_sum),
            least_weight: self.least_weight.min(other.least_weight),
            most_weight: self.most_weight.max(other.most_weight),
        }
    }

    /// A decision that costs up to `most` and writes nothing.
    pub(super) fn choice(most: u128) -> Extent {
        Extent { most_weight: most, ..Extent::default() }
    }

    pub(super) fn number((low, high): Interval, decimals: u32) -> Extent {
        let (least, most) =
            (low.max(high.min(0)).unsigned_abs(), low.unsigned_abs().max(high.unsigned_abs()));
        let least_sum = least / 10u128.pow(decimals);
        Extent { least_tokens: 1, least_sum, least_weight: least + 1, most_weight: most + 1 }
    }

    pub(super) fn word((low, high): Interval, letters: usize) -> Extent {
        let (least, most) = (low.max(1) as u128, high.max(1) as u128);
        let most_weight = most.saturating_mul(letters as u128).saturating_add(1);
        Extent { least_tokens: 1, least_sum: least, least_weight: least + 1, most_weight }
    }

    pub(super) fn literal(word: &str) -> Extent {
        let least_sum = Value::of(word.as_bytes()).magnitude().0;
        Extent { least_tokens: 1, least_sum, least_weight: 1, most_weight: 1 }
    }
}

/// Fills in the extents, and what each named number can be.
pub(super) struct Measure {
    pub ranges: Vec<Interval>,
    /// A slot that is known to be at least this large.
    pub floor: Option<(usize, i128)>,
}

impl Measure {
    pub(super) fn block(&mut self, block: &mut Block) -> Extent {
        block.tails = tails(block.items.iter_mut().map(|item| self.item(item)).collect());
        block.tails[0]
    }

    fn span(&self, low: &Expr, high: &Expr) -> Interval {
        (low.interval(&self.ranges).0, high.interval(&self.ranges).1)
    }

    fn item(&mut self, item: &mut Item) -> Extent {
        match item {
            Item::Line(line) => self.line(line),
            Item::Repeat { times, body } => self.block(body).repeated(times.interval(&self.ranges)),
            Item::Cases { least, most, body, closing } => {
                let times = self.span(least, most);
                let cases = self.block(body).repeated(times).plus(Extent::choice(times.1.max(0) as u128));
                closing.iter().map(|word| Extent::literal(word)).fold(cases, Extent::plus)
            }
            Item::Choice(blocks) => {
                let choice = Extent::choice(blocks.len() as u128);
                blocks
                    .iter_mut()
                    .map(|block| self.block(block))
                    .reduce(Extent::either)
                    .unwrap_or_default()
                    .plus(choice)
            }
            Item::Grid(grid) => Extent::word(grid.columns.interval(&self.ranges), grid.letters.len())
                .repeated(grid.rows.interval(&self.ranges)),
            Item::Graph(graph) => {
                let ends = Extent::number((1, graph.vertices.interval(&self.ranges).1), 0).times(2);
                ends.plus(self.line(&mut graph.weights)).repeated(graph.edges.interval(&self.ranges))
            }
        }
    }

    fn line(&mut self, line: &mut Line) -> Extent {
        line.tails = tails(line.fields.iter_mut().map(|field| self.field(field)).collect());
        line.tails[0]
    }

    fn field(&mut self, field: &mut Field) -> Extent {
        field.each = match &field.kind {
            Kind::Number { low, high, decimals } => {
                let mut range = self.span(low, high);
                if let Some((_, floor)) = self.floor.filter(|&(slot, _)| slot == field.slot) {
                    range.0 = range.0.max(floor);
                }
                self.ranges[field.slot] = range;
                Extent::number(range, *decimals)
            }
            Kind::Word { letters, low, high } => Extent::word(self.span(low, high), letters.len()),
            Kind::Literal(word) => Extent::literal(word),
        };
        field.count.as_ref().map_or(field.each, |count| field.each.repeated(count.interval(&self.ranges)))
    }
}

fn tails(mut extents: Vec<Extent>) -> Vec<Extent> {
    extents.push(Extent::default());
    for index in (1..extents.len()).rev() {
        extents[index - 1] = extents[index - 1].plus(extents[index]);
    }
    extents
}
