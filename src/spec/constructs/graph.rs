//! `graph N M` and `tree N`: lines of edges.

use super::Item;
use super::line::Line;
use crate::error::Result;
use crate::spec::arguments::{Offer, Sort};
use crate::spec::description::Label;
use crate::spec::enumeration::Walk;
use crate::spec::export::{Python, expr, literal};
use crate::spec::expr::{Expr, Interval, Operator};
use crate::spec::extent::Extent;
use crate::spec::fault::Fault;
use crate::spec::graph::{Breach, Rules};
use crate::spec::indented::WritesPython;
use crate::spec::parse::Parser;
use crate::spec::read::{Read, Reader};
use crate::spec::shape::Items;
use crate::spec::slots::{NEVER, Origin, Slots};
use crate::spec::starter::Starter;
use crate::spec::survey::Survey;
use crate::spec::syntax::Construct;
use crate::spec::write::Writer;
use crate::words::input as say;

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    label: Label,
    /// The slot that stands for its vertices' numbers.
    slot: usize,
    /// Marks one edge, for a function's arguments.
    edge: usize,
    vertices: Expr,
    edges: Expr,
    /// The numbers of the first vertex and of the last.
    first: i128,
    last: Expr,
    rules: Rules,
    /// What follows the two vertices on each line.
    weights: Line,
}

impl Graph {
    pub(super) fn parse(parser: &mut Parser, label: Label) -> Result<Item> {
        let vertices = parser.size()?;
        let edges = parser.size()?;
        Graph::parse_rest(
            parser,
            label,
            [vertices, edges],
            Rules::default(),
            &["connected", "simple", "loopless", "directed", "acyclic"],
        )
    }

    pub(super) fn parse_tree(parser: &mut Parser, label: Label) -> Result<Item> {
        let vertices = parser.size()?;
        let edges = parser
            .lexer
            .binary(Operator::Subtract, vertices.clone(), Expr::Number(1))?;
        let rules = Rules {
            connected: true,
            simple: true,
            acyclic: true,
            ..Rules::default()
        };
        Graph::parse_rest(parser, label, [vertices, edges], rules, &["rooted"])
    }

    fn parse_rest(
        parser: &mut Parser,
        label: Label,
        [vertices, edges]: [Expr; 2],
        mut rules: Rules,
        words: &[&str],
    ) -> Result<Item> {
        let mut first = 1;
        loop {
            if let Some(word) = words.iter().find(|word| parser.lexer.keyword(word)) {
                rules
                    .named()
                    .into_iter()
                    .filter(|(name, _)| name == word)
                    .for_each(|(_, holds)| *holds = true);
            } else if let Some(number) = parser.first_number()? {
                first = number;
            } else {
                break;
            }
        }
        let last = if first == 1 {
            vertices.clone()
        } else {
            parser
                .lexer
                .binary(Operator::Subtract, vertices.clone(), Expr::Number(1))?
        };
        let slots = &mut parser.lexer.slots;
        let slot = slots.add(Origin::Between(Expr::Number(first), last.clone()), NEVER);
        let edge = slots.add_marker();
        let outer = parser.lexer.scope.len();
        let weights = parser.apart(|parser| Line::parse(parser, None))?;
        parser.lexer.scope.truncate(outer);
        Ok(Graph {
            label,
            slot,
            edge,
            vertices,
            edges,
            first,
            last,
            rules,
            weights,
        }
        .into())
    }

    /// Reads a vertex of the edge with this number, and gives it as counted from 0.
    fn read_vertex(&self, reader: &mut Reader, edge: usize) -> Read<usize> {
        let last = reader.value(&self.last)?;
        reader.token();
        let vertex = reader.number((self.first, last), &self.last, 0, || say::vertex(edge))?;
        reader.trail.push(self.slot, vertex);
        reader.tell(|sink| sink.number(self.slot, vertex, 0));
        Ok((vertex - self.first) as usize)
    }
}

impl Construct for Graph {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        let ends = Extent::number(ranges[self.slot], 0).times(2);
        ends.plus(self.weights.measure(ranges))
            .repeated(self.edges.interval(ranges))
    }

    fn read(&self, reader: &mut Reader) -> Read {
        let vertices = reader.count(&self.vertices)?;
        let mut edges = Vec::new();
        let mut starts = Vec::new();
        let mut items = Vec::new();
        reader.tell(|sink| sink.open(self.slot));
        for edge in 1..=reader.count(&self.edges)? {
            reader.list_item(&mut items, |reader| {
                reader.bracketed(self.edge, |reader| {
                    let u = self.read_vertex(reader, edge)?;
                    starts.push(reader.start);
                    edges.push((u, self.read_vertex(reader, edge)?));
                    self.weights.read(reader)
                })
            })?;
        }
        reader.tell(|sink| sink.close(self.slot));
        if let Some((index, breach)) = self.rules.breach(vertices, &edges, true) {
            let reason = match breach {
                Breach::Loop => say::self_loop(),
                Breach::Repeated => say::repeated_edge(),
                Breach::Cycle => say::cycle(),
                Breach::Disconnected => say::disconnected(),
                Breach::SecondParent => say::second_parent(self.first),
            };
            return Err(Fault::new(
                starts.get(index).copied().unwrap_or(reader.start),
                reason,
            ));
        }
        reader.keep_list(Some(&self.edges), || Items::Tokens(items));
        Ok(())
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        let vertices = self.vertices.count(&writer.names)?;
        let count = writer.count(&self.edges)?;
        if !self.rules.allow(vertices, count) {
            return None;
        }
        // Nine vertices in ten have as many digits as the last but one, or more.
        let vertex_bytes = (vertices / 10).max(1).ilog10() as usize + 1;
        writer.has_room(count, count.saturating_mul(2 * vertex_bytes))?;
        let mut edges = writer.provider.edges(self.rules, vertices, count)?;
        self.rules.orient(&mut edges);
        writer.in_rounds(count, |writer| {
            edges.into_iter().try_for_each(|(u, v)| {
                for vertex in [u, v].map(|vertex| vertex as i128 + self.first) {
                    writer.trail.push(self.slot, vertex);
                    writer.number(vertex, 0);
                }
                self.weights.write(writer)
            })
        })
    }

    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        let vertices = self.vertices.count(walk.names())?;
        let count = walk.count(&self.edges)?;
        if !self.rules.allow(vertices, count) {
            return None;
        }
        let range = (self.first, vertices as i128 - 1 + self.first);
        let weights = self.weights.extent();
        let vertex = Extent::number(range, 0);
        let mut edges = Vec::new();
        for left in (0..count).rev() {
            let rest = after.plus(vertex.times(2).plus(weights).times(left));
            let u = walk.number(range, 0, rest.plus(weights).plus(vertex))?;
            let v = walk.number(range, 0, rest.plus(weights))?;
            [u, v]
                .into_iter()
                .for_each(|vertex| walk.trail.push(self.slot, vertex));
            edges.push(((u - self.first) as usize, (v - self.first) as usize));
            if (edges.len() < 16 || left == 0)
                && self.rules.breach(vertices, &edges, left == 0).is_some()
            {
                return None;
            }
            self.weights.enumerate(walk, rest)?;
        }
        Some(())
    }

    fn start(&self, starter: &mut Starter) {
        let name = starter.collection(self.edge, self.label.as_ref(), "edges");
        let count = starter.count(&self.edges);
        let is_whole = self
            .weights
            .fields
            .iter()
            .all(|it| it.python_type() == "int");
        let edge = if is_whole {
            "tuple(map(int, input().split()))"
        } else {
            "input().split()"
        };
        starter.line(format_args!("{name} = [{edge} for _ in range({count})]"));
    }

    fn export(&self, python: &mut Python) {
        let mut rules = self.rules;
        let words: Vec<&str> = rules
            .named()
            .into_iter()
            .filter(|(_, holds)| **holds)
            .map(|(word, _)| word)
            .collect();
        let edges = format!(
            "reader.edges({}, {}, {}, {}, {})",
            self.slot,
            self.first,
            expr(&self.vertices),
            expr(&self.edges),
            literal(words)
        );
        python.nested(format_args!("for _ in {edges}:"), |python| {
            self.weights.export(python)
        });
    }

    fn survey(&self, survey: &mut Survey) {
        survey.parts.pairs = true;
    }

    fn offers(&self, slots: &Slots) -> Vec<Offer> {
        let ends = Offer::new(self.slot, Sort::number(slots.ranges[self.slot], 0));
        let weights = self.weights.offers(slots);
        let edge = Offer::together(&[&[ends.clone(), ends], &weights[..]].concat(), self.edge);
        let whole = edge.map(|edge| edge.in_list(self.slot).labelled(&self.label));
        weights
            .into_iter()
            .map(|offer| offer.in_list(self.slot).aside())
            .chain(whole)
            .collect()
    }
}
