//! Working out the [`Extent`] of each part of a description.

use super::expr::{Expr, Interval};
use super::extent::Extent;
use super::syntax::{Block, Field, Item, Kind, Line};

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
            Item::Cases {
                least,
                most,
                body,
                closing,
            } => {
                let times = self.span(least, most);
                let cases = self
                    .block(body)
                    .repeated(times)
                    .plus(Extent::choice(times.1.max(0) as u128));
                closing
                    .iter()
                    .map(|word| Extent::literal(word))
                    .fold(cases, Extent::plus)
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
            Item::Grid(grid) => {
                Extent::word(grid.columns.interval(&self.ranges), grid.letters.len())
                    .repeated(grid.rows.interval(&self.ranges))
            }
            Item::Graph(graph) => {
                let ends = Extent::number((1, graph.vertices.interval(&self.ranges).1), 0).times(2);
                ends.plus(self.line(&mut graph.weights))
                    .repeated(graph.edges.interval(&self.ranges))
            }
        }
    }

    fn line(&mut self, line: &mut Line) -> Extent {
        line.tails = tails(
            line.fields
                .iter_mut()
                .map(|field| self.field(field))
                .collect(),
        );
        line.tails[0]
    }

    fn field(&mut self, field: &mut Field) -> Extent {
        field.each = match &field.kind {
            Kind::Number {
                low,
                high,
                decimals,
            } => {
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
        field.count.as_ref().map_or(field.each, |count| {
            field.each.repeated(count.interval(&self.ranges))
        })
    }
}

fn tails(mut extents: Vec<Extent>) -> Vec<Extent> {
    extents.push(Extent::default());
    for index in (1..extents.len()).rev() {
        extents[index - 1] = extents[index - 1].plus(extents[index]);
    }
    extents
}
