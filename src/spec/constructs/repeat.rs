//! `repeat`: a block's rounds, with their index, their order and a condition on them all.

use std::ops::Range;

use super::Item;
use super::field::Field;
use super::order::{Breach, Order, Seen};
use crate::error::Result;
use crate::spec::arguments::Offer;
use crate::spec::description::{Condition, Label};
use crate::spec::distinct_rounds::End;
use crate::spec::enumeration::Walk;
use crate::spec::export::{Python, expr, literal};
use crate::spec::expr::{Expr, Interval, Operator};
use crate::spec::extent::Extent;
use crate::spec::indented::WritesPython;
use crate::spec::parse::Parser;
use crate::spec::provider::Role;
use crate::spec::read::{Read, Reader};
use crate::spec::scope::{Binding, Each};
use crate::spec::shape::Items;
use crate::spec::slots::{Collection, Slots};
use crate::spec::spelling::Joins;
use crate::spec::spelling::end_line;
use crate::spec::starter::Starter;
use crate::spec::survey::Survey;
use crate::spec::syntax::{Block, Construct};
use crate::spec::trail::{Key, Trail};
use crate::spec::write::Writer;
use crate::words::input as say;

#[derive(Clone, Debug)]
pub(crate) struct Repeat {
    label: Label,
    /// Holds the index of the round in hand, from 1.
    slot: usize,
    /// Marks one round, for a function's arguments.
    round: usize,
    least: Expr,
    /// Present if the input does not state the count: the rounds go on to a closing line, or to the end.
    most: Option<Expr>,
    closing: Vec<String>,
    body: Block,
    rules: Vec<(Order, Key)>,
    condition: Option<Condition>,
}

impl Repeat {
    pub(super) fn parse(parser: &mut Parser, label: Label) -> Result<Item> {
        let start = parser.lexer.at;
        let least = parser.size()?;
        let most = parser.lexer.eat("..").then(|| parser.size()).transpose()?;
        let greatest = most.as_ref().unwrap_or(&least);
        parser.check_range(start, &least, greatest)?;
        let index = parser.index_name()?;

        let opened = parser.lexer.at;
        let outer = parser.lexer.scope.len();
        let slot = parser.lexer.slots.add_index(greatest, (opened, 0));
        parser.lexer.scope.extend(index.iter().map(|name| Binding {
            name: name.clone(),
            single: Some((slot, Each::Number(0))),
            ..Binding::default()
        }));
        let body = parser.braced()?;
        let closed = parser.lexer.at;
        parser.lexer.slots[slot].collection = Some(Collection {
            least: least.clone(),
            most: greatest.clone(),
            opened,
            closed,
            is_distinct: false,
            tallies: Vec::new(),
        });
        parser.lexer.scope[outer..]
            .iter_mut()
            .for_each(|binding| binding.within.push(slot));
        if let Some((name, _)) = label.as_ref()
            && most.is_none()
        {
            parser.lexer.scope.push(Binding {
                name: name.clone(),
                length: Some(least.clone()),
                ..Binding::default()
            });
        }

        let mut rules = Key::parse_all(parser, &Vec::from_iter(own_fields(&body)))?;
        if index.is_some() && rules.iter().any(|(order, _)| order.sorted) {
            return Err(parser.lexer.error_at(closed, say::sorted_with_index()));
        }
        for (order, key) in &mut rules {
            if order.distinct
                && !key.is_pooled
                && let Some(most) = place_key(key, &body, slot)
            {
                parser.imply(Expr::binary(Operator::AtMost, least.clone(), most), closed);
            }
        }
        let round = parser.lexer.slots.add_marker();
        let condition = parser.condition()?;
        Ok(Repeat {
            label,
            slot,
            round,
            least,
            most,
            closing: Vec::new(),
            body,
            rules,
            condition,
        }
        .into())
    }

    pub(super) fn is_open_ended(&self) -> bool {
        self.most.is_some() && self.closing.is_empty()
    }

    /// Whether it has a `unique`.
    fn pools(&self) -> bool {
        self.rules.iter().any(|(_, key)| key.is_pooled)
    }

    pub(super) fn close_with(&mut self, words: Vec<String>) {
        self.closing = words;
    }

    /// Whether text begins with the closing line. A line of text may begin with its words, and go on.
    fn closes(&self, text: &[u8]) -> bool {
        let is_text = || {
            self.body.items[0]
                .as_line()
                .is_some_and(|line| line.fields.iter().any(Field::has_spaces))
        };
        let words =
            |text| <[u8]>::split(text, u8::is_ascii_whitespace).filter(|token| !token.is_empty());
        let mut tokens = words(text);
        let line = || {
            text.trim_ascii_start()
                .split(|&byte| byte == b'\n')
                .next()
                .unwrap_or_default()
        };
        !self.closing.is_empty()
            && self
                .closing
                .iter()
                .all(|word| tokens.next() == Some(word.as_bytes()))
            && (!is_text() || words(line()).count() == self.closing.len())
    }

    fn closing_extent(&self) -> Extent {
        self.closing
            .iter()
            .map(|word| Extent::literal(word))
            .fold(Extent::default(), Extent::plus)
    }

    /// Reads the round with this index, of `times` if that is known.
    fn read_round(
        &self,
        reader: &mut Reader,
        index: usize,
        times: usize,
        order: &mut Rounds,
        items: &mut Vec<Range<usize>>,
    ) -> Read {
        let before = reader.at;
        let trail = reader.trail.len();
        reader.names[self.slot] = index as i128;
        if let Some(mut view) = reader.mending() {
            view.begin_round(self.slot, index, times);
        }
        reader.list_item(items, |reader| {
            reader.bracketed(self.round, |reader| self.body.read(reader))
        })?;
        let added = reader.description.slots.add_round(self.slot, reader.names);
        reader.valued(added)?;
        order
            .admit(&mut reader.trail, trail)
            .map_err(|(breach, key)| reader.fault_after(before, breach.in_rounds(key)))
    }

    fn read_rounds(&self, reader: &mut Reader, order: &mut Rounds) -> Read {
        let mut items = Vec::new();
        let Some(most) = &self.most else {
            let times = reader.count(&self.least)?;
            for index in 1..=times {
                let before = reader.at;
                self.read_round(reader, index, times, order, &mut items)?;
                if reader.at == before && times > 1 << 20 {
                    return Err(reader.fault(say::count_has_no_value()));
                }
            }
            reader.keep_list(Some(&self.least), || Items::Tokens(items));
            return Ok(());
        };
        let (least, most) = reader.range(&self.least, most)?;
        let mut count = 0;
        while !(reader.rest().trim_ascii_start().is_empty() || self.closes(reader.rest())) {
            let before = reader.at;
            count += 1;
            if count as i128 <= most {
                self.read_round(reader, count, count, order, &mut items)?;
            }
            if reader.at == before {
                reader.token();
                return Err(reader.fault(say::too_many_cases(most)));
            }
        }
        if (count as i128) < least {
            reader.token();
            return Err(reader.fault(say::too_few_cases(least, count)));
        }
        reader.keep_list(None, || Items::Tokens(items));
        Ok(())
    }

    /// Writes the rounds in any order, and gives where each begins in the text and in the trail.
    fn write_rounds(
        &self,
        writer: &mut Writer,
        times: usize,
        first_rule: usize,
    ) -> Option<Vec<[usize; 2]>> {
        let unsorted: Vec<_> = self
            .rules
            .iter()
            .filter(|(order, _)| !order.sorted)
            .cloned()
            .collect();
        let keeps_starts = self.most.is_some() || unsorted.len() < self.rules.len();
        let mut order = Rounds::new(&unsorted);
        let mut starts = Vec::new();
        let tries = match self.most {
            // Each failed try uses values up.
            _ if self.pools() => 2,
            Some(_) => 50,
            None => 20,
        };
        for index in 1..=times {
            let start = writer.text.len();
            let trail = writer.trail.len();
            if keeps_starts {
                starts.push([start, trail]);
            }
            writer.view().0.begin_round(self.slot, index, times);
            writer.retry(tries, |writer| {
                self.body.write(writer)?;
                writer.fits(writer.written() <= writer.room.bytes)?;
                let is_new = !self.closes(&writer.text[start..])
                    && order.admits(&writer.trail.values[trail..]).is_ok();
                writer.unused.end_round(first_rule);
                is_new.then_some(())
            })?;
            writer
                .description
                .slots
                .add_round(self.slot, &mut writer.names)?;
            if !keeps_starts && writer.trail.listeners == usize::from(!self.rules.is_empty()) {
                writer.trail.truncate(trail);
            }
        }
        Some(starts)
    }

    /// Puts written rounds in their order, and leaves `starts` as they then are.
    fn sort(&self, writer: &mut Writer, starts: &mut [[usize; 2]]) {
        let (Some((order, key)), Some(&[text_start, trail_start])) = (
            self.rules.iter().find(|(order, _)| order.sorted),
            starts.first(),
        ) else {
            return;
        };
        let ends = starts[1..]
            .iter()
            .copied()
            .chain([[writer.text.len(), writer.trail.len()]]);
        let mut rounds: Vec<_> = starts
            .iter()
            .zip(ends)
            .map(|(start, end)| {
                (
                    start[0] - text_start..end[0] - text_start,
                    start[1] - trail_start..end[1] - trail_start,
                )
            })
            .collect();
        let text = writer.text.split_off(text_start);
        let trail = writer.trail.values.split_off(trail_start);
        rounds.sort_by_cached_key(|(_, values)| key.of(&trail[values.clone()]));
        if order.descending {
            rounds.reverse();
        }
        for (start, (bytes, values)) in starts.iter_mut().zip(rounds) {
            *start = [writer.text.len(), writer.trail.len()];
            writer.text.extend_from_slice(&text[bytes]);
            writer.trail.values.extend_from_slice(&trail[values]);
        }
    }

    fn write_all(&self, writer: &mut Writer, end: Option<End>) -> Option<()> {
        let times = match &self.most {
            None => writer.count(&self.least)?,
            Some(most) => {
                let (least, most) = writer.range(&self.least, most)?;
                let least = least.max(0);
                let mut most = most.max(0);
                if !writer.description.slots.tallies(self.slot).is_empty() {
                    most = writer.affordable_rounds(self.slot, (least, most));
                }
                writer
                    .draw(Role::Size(None), (least, most))
                    .min(writer.room.things as i128) as usize
            }
        };
        let distinct: Vec<Key> = self
            .rules
            .iter()
            .filter(|(order, _)| order.distinct)
            .map(|(_, key)| key.clone())
            .collect();
        let first_rule = writer.unused.begin_rounds(&distinct, end);
        let listens = usize::from(!self.rules.is_empty());
        writer.view().0.open(self.slot);

        writer.trail.listeners += listens;
        let starts = writer.in_rounds(times, |writer| self.write_rounds(writer, times, first_rule));
        writer.trail.listeners -= listens;

        writer.unused.end_rounds(first_rule);

        let mut starts = starts?;
        self.sort(writer, &mut starts);
        if !self.closing.is_empty() {
            writer
                .text
                .extend(self.closing.join(" ").bytes().chain([b'\n']));
        }
        // A closing line that is longer than a case can also be spelt by several in a row.
        if starts
            .iter()
            .any(|start| self.closes(&writer.text[start[0]..]))
        {
            return None;
        }
        writer.check(self.condition.as_ref())
    }

    fn enumerated_count(&self, walk: &mut Walk, rest: Extent) -> Option<usize> {
        let Some(most) = &self.most else {
            return walk.count(&self.least);
        };
        let (least, most) = walk.range(&self.least, most)?;
        let each = self.body.extent();
        let most = walk
            .most_tokens()
            .and_then(|tokens| tokens.checked_div(each.least_tokens))
            .map_or(most, |room| most.min(room.into()));
        let widest = each
            .times(most.try_into().unwrap_or(usize::MAX))
            .most_weight;
        let count = walk.decide(least.max(0), most, rest.plus(Extent::choice(widest)))?;
        walk.within_reach(count)
    }
}

/// The fields of the lines that stand in the block itself.
fn own_fields(block: &Block) -> impl Iterator<Item = &Field> {
    block
        .items
        .iter()
        .filter_map(Item::as_line)
        .flat_map(|line| &line.fields)
}

/// Tells a distinct key which field of the body it begins at. Returns how many rounds can differ in it, if that is known.
fn place_key(key: &mut Key, body: &Block, slot: usize) -> Option<Expr> {
    let is_all_lines = body.items.iter().all(|item| item.as_line().is_some());
    let keyed = Vec::from_iter(
        own_fields(body).filter(|field| !field.is_literal() && key.holds(field.slot)),
    );
    key.first = if is_all_lines {
        keyed.first().map(|field| field.slot)
    } else {
        None
    };
    if is_all_lines || !key.is_whole() {
        capacity(&keyed, slot)
    } else {
        None
    }
}

/// How many rounds can differ in these fields, if they are single numbers whose bounds come before the slot.
fn capacity(fields: &[&Field], before: usize) -> Option<Expr> {
    fields
        .iter()
        .take(20)
        .try_fold(Expr::Number(1), |product, field| {
            let (low, high) = field.bounds()?;
            if fields.len() > 20 {
                return None;
            }
            let values = Expr::binary(
                Operator::Subtract,
                Expr::binary(Operator::Add, high.clone(), Expr::Number(1)),
                low.clone(),
            );
            values
                .slots()
                .iter()
                .all(|&slot| slot < before)
                .then(|| Expr::binary(Operator::Multiply, product, values))
        })
}

/// Holds one round after another to a `repeat`'s rules.
struct Rounds<'a>(Vec<(&'a Key, Seen<Vec<i128>>)>);

impl<'a> Rounds<'a> {
    fn new(rules: &'a [(Order, Key)]) -> Self {
        Rounds(
            rules
                .iter()
                .map(|(order, key)| (key, Seen::new(*order)))
                .collect(),
        )
    }

    fn admits(&mut self, round: &[(usize, i128)]) -> Result<(), (Breach, &'a Key)> {
        self.0.iter_mut().try_for_each(|(key, seen)| {
            let admitted = match key.of(round) {
                values if key.is_pooled => values
                    .into_iter()
                    .try_for_each(|value| seen.admit(vec![value])),
                values => seen.admit(values),
            };
            admitted.map_err(|breach| (breach, *key))
        })
    }

    /// The same for the end of a trail, which is then dropped unless another `repeat` wants it.
    #[inline]
    fn admit(&mut self, trail: &mut Trail, from: usize) -> Result<(), (Breach, &'a Key)> {
        if self.0.is_empty() {
            return Ok(());
        }
        self.admits(&trail.values[from..])?;
        if trail.listeners == 1 {
            trail.truncate(from);
        }
        Ok(())
    }
}

impl Construct for Repeat {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        let times = (
            self.least.interval(ranges).0,
            self.most.as_ref().unwrap_or(&self.least).interval(ranges).1,
        );
        let choice = Extent::choice(if self.most.is_some() {
            times.1.max(0) as u128
        } else {
            0
        });
        self.body
            .measure(ranges)
            .repeated(times)
            .plus(choice)
            .plus(self.closing_extent())
    }

    fn read(&self, reader: &mut Reader) -> Read {
        let before = reader.at;
        let listens = usize::from(!self.rules.is_empty());
        reader
            .description
            .slots
            .tallies(self.slot)
            .iter()
            .for_each(|&slot| reader.names[slot] = 0);
        if let Some(mut view) = reader.mending() {
            view.open(self.slot);
        }
        if self.most.is_none() {
            reader.keep_index(self.slot, &self.least);
        }
        reader.trail.listeners += listens;
        let read = reader.bracketed(self.slot, |reader| {
            self.read_rounds(reader, &mut Rounds::new(&self.rules))
        });
        reader.trail.listeners -= listens;
        read?;
        self.closing
            .iter()
            .try_for_each(|word| reader.literal(word, Joins::NONE))?;
        if !self.closing.is_empty() {
            reader.end_line();
        }
        reader.check(self.condition.as_ref(), before, |condition| {
            say::condition_fails_from_here(condition)
        })
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        // Where `unique` leaves no value to spare, only rounds that begin from one end are sure to work out.
        let mut ends = [None, Some(End::Least), Some(End::Greatest)]
            .into_iter()
            .cycle();
        match self.condition {
            None if !self.pools() => self.write_all(writer, None),
            _ => writer.retry(if self.condition.is_some() { 8 } else { 3 }, |writer| {
                self.write_all(writer, ends.next().flatten())
            }),
        }
    }

    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        let rest = after.plus(self.closing_extent());
        let times = self.enumerated_count(walk, rest)?;
        let mut order = Rounds::new(&self.rules);
        let mut starts = Vec::new();
        walk.view().open(self.slot);
        walk.trail.listeners += usize::from(!self.rules.is_empty());
        for index in 1..=times {
            let start = walk.text.len();
            let trail = walk.trail.len();
            if self.most.is_some() {
                starts.push(start);
            }
            walk.view().begin_round(self.slot, index, times);
            self.body
                .enumerate(walk, rest.plus(self.body.extent().times(times - index)))?;
            walk.description.slots.add_round(self.slot, walk.names())?;
            if self.closes(&walk.text[start..]) || order.admit(&mut walk.trail, trail).is_err() {
                return None;
            }
        }
        walk.trail.listeners -= usize::from(!self.rules.is_empty());
        self.closing
            .iter()
            .try_for_each(|word| walk.literal(word, after))?;
        if !self.closing.is_empty() {
            end_line(walk.text);
        }
        if starts.iter().any(|&start| self.closes(&walk.text[start..])) {
            return None;
        }
        walk.check(self.condition.as_ref())
    }

    fn start(&self, starter: &mut Starter) {
        let is_of_rows = self.most.is_none()
            && matches!(&self.body.items[..], [only] if only.as_line().is_some() || only.blocks().len() > 1);
        let rows = is_of_rows.then(|| starter.collection(self.round, self.label.as_ref(), "rows"));
        rows.iter()
            .for_each(|rows| starter.line(format_args!("{rows} = []")));
        let header = match &self.most {
            None => {
                let count = starter.count(&self.least);
                starter.name(self.slot, "(i + 1)");
                format!("for i in range({count}):")
            }
            Some(_) if self.closing.is_empty() => "while lines:".to_owned(),
            Some(_) => format!("while lines[0].split() != {}:", literal(&self.closing)),
        };
        starter.looks_ahead |= self.most.is_some();
        starter.nested(header, |starter| {
            self.body.start(starter);
            match (&rows, &starter.latest[..]) {
                (Some(rows), [only]) => starter.line(format!("{rows}.append({only})")),
                (Some(rows), all) => starter.line(format!("{rows}.append(({}))", all.join(", "))),
                (None, _) => {}
            }
        });
        if !self.closing.is_empty() {
            starter.line("input()");
        }
    }

    fn export(&self, python: &mut Python) {
        let rounds = match &self.most {
            None => format!("times({})", expr(&self.least)),
            Some(most) => format!(
                "reader.cases({}, {}, {})",
                expr(&self.least),
                expr(most),
                literal(self.closing.join(" "))
            ),
        };
        let rules = self.rules.iter().map(|(order, key)| {
            format!(
                "({}, {}, {})",
                order.python(),
                u8::from(key.is_pooled),
                literal(&key.slots)
            )
        });
        let tallies: Vec<_> = python.tallies(self.slot);
        tallies
            .iter()
            .for_each(|(slot, _)| python.line(format_args!("terms{slot} = []")));
        python.nested(
            format_args!(
                "for v{} in reader.rounds({rounds}, [{}]):",
                self.slot,
                crate::words::joined(rules, ", ")
            ),
            |python| {
                self.body.export(python);
                tallies.iter().for_each(|(slot, tally)| {
                    python.line(format_args!("terms{slot}.append({})", expr(&tally.term)))
                });
            },
        );
        tallies
            .iter()
            .for_each(|(slot, tally)| python.fold(*slot, &tally.fold, &format!("terms{slot}")));
        python.check(self.condition.as_ref());
    }

    fn survey(&self, survey: &mut Survey) {
        let outer = std::mem::replace(&mut survey.is_repeated, true);
        self.body.survey(survey);
        survey.is_repeated = outer;
    }

    fn offers(&self, slots: &Slots) -> Vec<Offer> {
        let inner = self.body.offers(slots);
        let whole = Offer::together(&inner, self.round)
            .map(|round| round.in_list(self.slot).labelled(&self.label));
        inner
            .into_iter()
            .map(|offer| offer.in_list(self.slot).aside())
            .chain(whole)
            .collect()
    }

    fn blocks(&self) -> &[Block] {
        std::slice::from_ref(&self.body)
    }
}
