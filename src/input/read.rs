//! Reading an input by its description: the parser and the validator in one.
//!
//! Tokens are split at any blank, so the layout of lines is free. The shape that reading gives
//! writes the input out again in the exact layout.

use std::collections::HashSet;
use std::ops::Range;

use super::Spec;
use super::decode::decode;
use super::expr::Expr;
use super::fault::{Fault, token_offset};
use super::graph::Breach;
use super::number::{read_number, write_number};
use super::shape::{Items, List, Shape, Token, Value};
use super::syntax::{Block, Field, Graph, Grid, Item, Kind, Line, closes};
use crate::words::{Text, excerpt, input as say};

type Read<T = ()> = Result<T, Fault>;

impl Spec {
    /// Checks an input, whatever its encoding and spacing. An error gives the line and the column.
    pub fn validate(&self, input: &[u8]) -> crate::error::Result<()> {
        let text = decode(input)?;
        self.numbers(&text, &mut Vec::new())
            .map_err(|fault| fault.locate(&text))
    }

    /// Checks decoded text, and puts its numbers in `numbers`.
    pub(crate) fn numbers(&self, text: &[u8], numbers: &mut Vec<i128>) -> Read {
        self.read(text, numbers, None).map(drop)
    }

    /// Checks decoded text, and gives its tokens and lists.
    pub(crate) fn shape(&self, text: &[u8]) -> Read<Shape> {
        let sources = vec![0; self.0.ranges.len()];
        let record = self.read(
            text,
            &mut Vec::new(),
            Some(Record {
                shape: Shape::default(),
                sources,
            }),
        )?;
        Ok(record.map(|record| record.shape).unwrap_or_default())
    }

    fn read(
        &self,
        text: &[u8],
        numbers: &mut Vec<i128>,
        record: Option<Record>,
    ) -> Read<Option<Record>> {
        numbers.clear();
        let (mut few, mut many) = ([0; 8], Vec::new());
        let names = if self.0.ranges.len() <= few.len() {
            &mut few[..]
        } else {
            many.resize(self.0.ranges.len(), 0);
            &mut many[..]
        };
        let mut reader = Reader {
            text,
            at: 0,
            start: 0,
            names,
            numbers,
            record,
        };
        reader.block(&self.0.block)?;
        match reader.token() {
            [] => Ok(reader.record),
            extra => Err(reader.fault(say::extra(excerpt(extra)))),
        }
    }
}

struct Record {
    shape: Shape,
    /// The token that gave each slot its value.
    sources: Vec<usize>,
}

struct Reader<'a> {
    text: &'a [u8],
    /// The end and the start of the last token.
    at: usize,
    start: usize,
    names: &'a mut [i128],
    numbers: &'a mut Vec<i128>,
    record: Option<Record>,
}

impl<'a> Reader<'a> {
    /// The next token, which is empty at the end of the input.
    #[inline]
    fn token(&mut self) -> &'a [u8] {
        let rest = self.text[self.at..].trim_ascii_start();
        let length = rest
            .iter()
            .position(u8::is_ascii_whitespace)
            .unwrap_or(rest.len());
        self.start = if length == 0 {
            self.at
        } else {
            self.text.len() - rest.len()
        };
        self.at = self.start + length;
        &rest[..length]
    }

    fn fault(&self, reason: Text) -> Fault {
        Fault::new(self.start, reason)
    }

    fn mismatch(&self, wanted: Text) -> Fault {
        match &self.text[self.start..self.at] {
            [] => self.fault(say::missing(wanted)),
            token => self.fault(say::mismatch(wanted, excerpt(token))),
        }
    }

    #[inline]
    fn value(&self, expr: &Expr) -> Read<i128> {
        expr.value(self.names)
            .ok_or_else(|| self.fault(say::limit_has_no_value()))
    }

    fn count(&self, expr: &Expr) -> Read<usize> {
        expr.count(self.names)
            .ok_or_else(|| self.fault(say::count_has_no_value()))
    }

    fn position(&self) -> usize {
        self.record
            .as_ref()
            .map_or(0, |record| record.shape.tokens.len())
    }

    #[inline]
    fn keep(&mut self, token: impl FnOnce(&Record) -> Token) {
        if let Some(record) = &mut self.record {
            let token = token(record);
            record.shape.tokens.push(token);
        }
    }

    fn end_line(&mut self) {
        if let Some(last) = self
            .record
            .as_mut()
            .and_then(|record| record.shape.tokens.last_mut())
        {
            last.breaks += 1;
        }
    }

    /// Records a list, once for each name that its length depends on.
    fn keep_list(&mut self, length: Option<&Expr>, items: impl FnOnce() -> Items) {
        let Some(record) = &mut self.record else {
            return;
        };
        let items = items();
        let Some(length) = length else {
            return record.shape.lists.push(List {
                count: None,
                stride: 1,
                items,
            });
        };
        let (mut slots, full) = (length.slots(), length.count(self.names));
        slots.sort_unstable();
        slots.dedup();
        for slot in slots {
            self.names[slot] -= 1;
            let stride = full
                .zip(length.count(self.names))
                .and_then(|(full, less)| full.checked_sub(less));
            self.names[slot] += 1;
            if let Some(stride @ 1..) = stride {
                record.shape.lists.push(List {
                    count: Some(record.sources[slot]),
                    stride,
                    items: items.clone(),
                });
            }
        }
    }

    /// Reads one item of a list, and notes its tokens.
    fn list_item(
        &mut self,
        items: &mut Vec<Range<usize>>,
        read: impl FnOnce(&mut Self) -> Read,
    ) -> Read {
        let first = self.position();
        read(self)?;
        if self.record.is_some() {
            items.push(first..self.position());
        }
        Ok(())
    }

    fn block(&mut self, block: &Block) -> Read {
        block.items.iter().try_for_each(|item| match item {
            Item::Line(line) => self.line(line),
            Item::Repeat { times, body } => {
                let mut items = Vec::new();
                for _ in 0..self.count(times)? {
                    let before = self.at;
                    self.list_item(&mut items, |reader| reader.block(body))?;
                    if self.at == before && times.count(self.names) > Some(1 << 20) {
                        return Err(self.fault(say::count_has_no_value()));
                    }
                }
                self.keep_list(Some(times), || Items::Tokens(items));
                Ok(())
            }
            Item::Cases {
                least,
                most,
                body,
                closing,
            } => self.cases(least, most, body, closing),
            Item::Choice(blocks) => self.choice(blocks),
            Item::Grid(grid) => self.grid(grid),
            Item::Graph(graph) => self.graph(graph),
        })
    }

    fn cases(&mut self, least: &Expr, most: &Expr, body: &Block, closing: &[String]) -> Read {
        let (least, most, mut items, mut count) =
            (self.value(least)?, self.value(most)?, Vec::new(), 0);
        while !(self.text[self.at..].trim_ascii_start().is_empty()
            || closes(&self.text[self.at..], closing))
        {
            let before = self.at;
            if count < most {
                self.list_item(&mut items, |reader| reader.block(body))?;
            }
            if self.at == before {
                self.token();
                return Err(self.fault(say::too_many_cases(most)));
            }
            count += 1;
        }
        if count < least {
            self.token();
            return Err(self.fault(say::too_few_cases(least, count)));
        }
        self.keep_list(None, || Items::Tokens(items));
        closing.iter().try_for_each(|word| self.literal(word))?;
        if !closing.is_empty() {
            self.end_line();
        }
        Ok(())
    }

    /// Takes the first alternative that fits and ends where a line does, or else the first that fits.
    fn choice(&mut self, blocks: &[Block]) -> Read {
        let (at, numbers, tokens) = (self.at, self.numbers.len(), self.position());
        let lists = self
            .record
            .as_ref()
            .map_or(0, |record| record.shape.lists.len());
        let breaks = self
            .record
            .as_ref()
            .and_then(|record| record.shape.tokens.last())
            .map(|last| last.breaks);
        let (mut fitting, mut faults) = (None, Vec::new());
        for block in blocks {
            match self.block(block) {
                Ok(()) if self.at_line_end() => return Ok(()),
                Ok(()) => fitting = fitting.or(Some(block)),
                Err(fault) => faults.push(fault),
            }
            self.at = at;
            self.numbers.truncate(numbers);
            if let Some(Record { shape, .. }) = &mut self.record {
                shape.tokens.truncate(tokens);
                shape.lists.truncate(lists);
                if let Some((last, breaks)) = shape.tokens.last_mut().zip(breaks) {
                    last.breaks = breaks;
                }
            }
        }
        if let Some(block) = fitting {
            return self.block(block);
        }
        let furthest = faults.iter().map(|fault| fault.at).max().unwrap_or(at);
        let reasons = faults
            .iter()
            .filter(|fault| fault.at == furthest)
            .map(|fault| &*fault.reason);
        Err(Fault::new(furthest, Text::join(reasons, "; ")))
    }

    fn at_line_end(&self) -> bool {
        matches!(
            self.text[self.at..]
                .iter()
                .find(|byte| !b" \t".contains(byte)),
            None | Some(b'\n' | b'\r')
        )
    }

    fn line(&mut self, line: &Line) -> Read {
        let before = self.at;
        line.fields.iter().try_for_each(|field| self.field(field))?;
        self.end_line();
        match &line.condition {
            Some((_, text)) if !line.holds(self.names) => Err(Fault::new(
                before + token_offset(&self.text[before..self.at], 0),
                say::condition_fails(text),
            )),
            _ => Ok(()),
        }
    }

    fn field(&mut self, field: &Field) -> Read {
        let Some(length) = &field.count else {
            if let Some(record) = &mut self.record {
                record.sources[field.slot] = record.shape.tokens.len();
            }
            self.names[field.slot] = self.scalar(field, None)?.0;
            return Ok(());
        };
        let (count, first) = (self.count(length)?, self.position());
        let (mut seen, mut previous) = (HashSet::new(), None);
        for index in 0..count {
            let value = self.scalar(field, Some((index + 1, count)))?;
            if field.distinct && !seen.insert(value) {
                return Err(self.fault(say::repeated(
                    &field.name,
                    excerpt(&self.text[self.start..self.at]),
                )));
            }
            if field.sorted
                && previous
                    .replace(value)
                    .is_some_and(|previous| previous > value)
            {
                return Err(self.fault(say::unsorted(
                    &field.name,
                    excerpt(&self.text[self.start..self.at]),
                )));
            }
        }
        self.keep_list(Some(length), || {
            Items::Tokens((first..first + count).map(|at| at..at + 1).collect())
        });
        Ok(())
    }

    /// One value, as a key that orders numbers and words alike. `place` is its place in a list.
    #[inline]
    fn scalar(&mut self, field: &Field, place: Option<(usize, usize)>) -> Read<(i128, &'a [u8])> {
        let name = || {
            place.map_or(Text::verbatim(&field.name), |(index, count)| {
                say::nth(&field.name, index, count)
            })
        };
        match &field.kind {
            Kind::Number {
                low,
                high,
                decimals,
            } => Ok((self.number(low, high, *decimals, name)?, &[])),
            Kind::Literal(word) => self.literal(word).map(|()| (0, &[][..])),
            Kind::Word { letters, low, high } => {
                let (lengths, at) = (
                    (self.value(low)?.max(1), self.value(high)?),
                    self.position(),
                );
                let word = self.word(letters, lengths, name)?;
                self.keep_list((lengths.0 == lengths.1).then_some(high), || {
                    Items::Letters(at..at + 1)
                });
                Ok((0, word))
            }
        }
    }

    #[inline]
    fn number(
        &mut self,
        low: &Expr,
        high: &Expr,
        decimals: u32,
        name: impl Fn() -> Text,
    ) -> Read<i128> {
        let (least, most) = (self.value(low)?, self.value(high)?);
        let Some(units) =
            read_number(self.token(), decimals).filter(|units| (least..=most).contains(units))
        else {
            let [least, most] = [least, most].map(|bound| bound_text(bound, decimals));
            let wanted = if decimals == 0 {
                say::an_integer(least, most)
            } else {
                say::a_real(least, most, decimals)
            };
            return Err(self.mismatch(say::named(name(), wanted)));
        };
        self.numbers.push(units);
        self.keep(|record| Token {
            label_of: high.slots().first().map(|&slot| record.sources[slot]),
            least: least.max(most.min(0)),
            most: if units < 0 { least } else { most },
            ..Token::new(Value::Number { units, decimals })
        });
        Ok(units)
    }

    fn literal(&mut self, word: &str) -> Read {
        if self.token() != word.as_bytes() {
            return Err(self.mismatch(Text::verbatim(format_args!("`{word}`"))));
        }
        self.keep(|_| Token::new(Value::of(word.as_bytes())));
        Ok(())
    }

    fn word(
        &mut self,
        letters: &[char],
        (least, most): (i128, i128),
        name: impl Fn() -> Text,
    ) -> Read<&'a [u8]> {
        let token = self.token();
        let word = String::from_utf8_lossy(token);
        if let Some((offset, letter)) = word
            .char_indices()
            .find(|(_, letter)| letters.binary_search(letter).is_err())
        {
            let allowed = excerpt(String::from_iter(letters).as_bytes());
            return Err(Fault::new(
                self.start + offset.min(token.len()),
                say::bad_letter(name(), allowed, letter),
            ));
        }
        let length = word.chars().count() as i128;
        if !(least.max(1)..=most).contains(&length) {
            let wanted = if least == most {
                say::a_word_of(most)
            } else {
                say::a_word(least, most)
            };
            let mut fault = self.mismatch(say::named(name(), wanted));
            // A word that is too short is at fault where it ends: that is where more was due.
            fault.at = if length < least { self.at } else { self.start };
            return Err(fault);
        }
        self.keep(|_| Token {
            least: u32::from(letters[0]).into(),
            ..Token::new(Value::Word(word.into()))
        });
        Ok(token)
    }

    fn grid(&mut self, grid: &Grid) -> Read {
        let (rows, columns, first) = (
            self.count(&grid.rows)?,
            self.value(&grid.columns)?,
            self.position(),
        );
        let mut found = vec![false; grid.once.len()];
        for row in 0..rows {
            let word = self.word(&grid.letters, (columns, columns), || say::grid_row(row + 1))?;
            self.end_line();
            for (offset, letter) in String::from_utf8_lossy(word).char_indices() {
                if grid
                    .once
                    .binary_search(&letter)
                    .is_ok_and(|index| std::mem::replace(&mut found[index], true))
                {
                    return Err(Fault::new(self.start + offset, say::only_once(letter)));
                }
            }
        }
        if let Some(index) = found.iter().position(|found| !found) {
            return Err(self.fault(say::only_once(grid.once[index])));
        }
        self.keep_list(Some(&grid.rows), || {
            Items::Tokens((first..first + rows).map(|at| at..at + 1).collect())
        });
        self.keep_list(Some(&grid.columns), || Items::Letters(first..first + rows));
        Ok(())
    }

    fn graph(&mut self, graph: &Graph) -> Read {
        let vertices = self.count(&graph.vertices)?;
        let (mut edges, mut starts, mut items) = (Vec::new(), Vec::new(), Vec::new());
        for edge in 0..self.count(&graph.edges)? {
            self.list_item(&mut items, |reader| {
                let u = reader.number(&Expr::Number(1), &graph.vertices, 0, || {
                    say::vertex(edge + 1)
                })?;
                starts.push(reader.start);
                let v = reader.number(&Expr::Number(1), &graph.vertices, 0, || {
                    say::vertex(edge + 1)
                })?;
                edges.push((u as usize - 1, v as usize - 1));
                reader.line(&graph.weights)
            })?;
        }
        if let Some((index, breach)) = graph.rules.breach(vertices, &edges, true) {
            let reason = match breach {
                Breach::Loop => say::self_loop(),
                Breach::Repeated => say::repeated_edge(),
                Breach::Cycle => say::cycle(),
                Breach::Disconnected => say::disconnected(),
            };
            return Err(Fault::new(
                starts.get(index).copied().unwrap_or(self.start),
                reason,
            ));
        }
        self.keep_list(Some(&graph.edges), || Items::Tokens(items));
        Ok(())
    }
}

/// A bound as people write it: `10^18` for a long power of ten.
fn bound_text(bound: i128, decimals: u32) -> String {
    match bound.unsigned_abs().checked_ilog10() {
        Some(power @ 7..) if decimals == 0 && 10u128.pow(power) == bound.unsigned_abs() => {
            format!("{}10^{power}", if bound < 0 { "-" } else { "" })
        }
        _ => {
            let mut text = Vec::new();
            write_number(&mut text, bound, decimals);
            String::from_utf8_lossy(&text).into_owned()
        }
    }
}
