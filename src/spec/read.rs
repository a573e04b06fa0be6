//! Reading an input by its description: the parser and the validator in one.
//!
//! Tokens are split at any blank, so the layout of lines is free. The shape that reading gives
//! writes the input out again in the exact layout.

use std::ops::Range;

use super::arguments::Sink;
use super::description::{Condition, Description};
use super::digits::{bound_text, read_number};
use super::expr::{Expr, Interval};
use super::fault::{Fault, token_offset};
use super::lookahead::{Later, Lookahead, View};
use super::shape::{Items, List, Shape, Token, Value};
use super::spelling::Joins;
use super::trail::Trail;
use crate::words::{Text, excerpt, input as say};

pub(crate) type Read<T = ()> = Result<T, Fault>;

/// What the shrinker is told of an input.
pub(crate) struct Record {
    pub shape: Shape,
    /// The token that gave each slot its value. For an index it is the token that counts the rounds.
    pub(super) sources: Vec<Option<usize>>,
    /// Present if values are moved into their ranges, and not refused.
    pub(super) mending: Option<Lookahead>,
}

pub(crate) struct Reader<'a> {
    pub description: &'a Description,
    pub text: &'a [u8],
    /// The end and the start of the last token.
    pub at: usize,
    pub start: usize,
    pub names: &'a mut Vec<i128>,
    pub numbers: &'a mut Vec<i128>,
    pub trail: Trail,
    pub record: Option<&'a mut Record>,
    pub(super) sink: Option<&'a mut Sink>,
}

/// A point in the reading, to go back to.
pub(crate) struct Mark {
    at: usize,
    numbers: usize,
    trail: usize,
    /// The lengths of the shape's parts, and the line ends after its last token.
    shape: [usize; 4],
    breaks: u32,
    arguments: Vec<usize>,
}

impl<'a> Reader<'a> {
    /// The next token, which is empty at the end of the input.
    #[inline]
    pub(crate) fn token(&mut self) -> &'a [u8] {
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

    /// The next token, or the part of one that is a field's. `length` says how much of what is left of
    /// the token that is, if another part follows.
    #[inline]
    pub(crate) fn part(&mut self, joins: Joins, length: impl FnOnce(&[u8]) -> usize) -> &'a [u8] {
        if joins.before && self.text.get(self.at).is_none_or(u8::is_ascii_whitespace) {
            self.start = self.at;
            return &[];
        }
        let token = self.token();
        if joins.after {
            self.at = self.start + length(token).min(token.len());
        }
        &self.text[self.start..self.at]
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    pub(crate) fn fault(&self, reason: Text) -> Fault {
        Fault::new(self.start, reason)
    }

    pub(crate) fn last_token(&self) -> String {
        excerpt(&self.text[self.start..self.at])
    }

    pub(crate) fn mismatch(&self, wanted: Text) -> Fault {
        let next = self
            .rest()
            .split(u8::is_ascii_whitespace)
            .next()
            .unwrap_or_default();
        self.fault(match &self.text[self.start..self.at] {
            [] if self.rest().trim_ascii().is_empty() => say::missing(wanted),
            [] if next.is_empty() => say::token_ends(wanted),
            [] => say::mismatch(wanted, excerpt(next)),
            token => say::mismatch(wanted, excerpt(token)),
        })
    }

    /// A fault at the first token from the offset `from` on.
    pub(crate) fn fault_after(&self, from: usize, reason: Text) -> Fault {
        Fault::new(from + token_offset(&self.text[from..self.at], 0), reason).reaching(self.at)
    }

    /// Checks a condition on all that was read from the offset `from` on.
    #[inline]
    pub(crate) fn check(
        &self,
        condition: Option<&Condition>,
        from: usize,
        reason: fn(&str) -> Text,
    ) -> Read {
        match condition {
            Some(condition) if !condition.holds(self.names) => {
                Err(self.fault_after(from, reason(&condition.text)))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn value(&self, expr: &Expr) -> Read<i128> {
        self.valued(expr.value(self.names))
    }

    #[inline]
    pub(crate) fn valued<T>(&self, value: Option<T>) -> Read<T> {
        value.ok_or_else(|| self.fault(say::limit_has_no_value()))
    }

    #[inline]
    pub(crate) fn range(&self, low: &Expr, high: &Expr) -> Read<Interval> {
        Ok((self.value(low)?, self.value(high)?))
    }

    pub(crate) fn count(&self, expr: &Expr) -> Read<usize> {
        expr.count(self.names)
            .ok_or_else(|| self.fault(say::count_has_no_value()))
    }

    /// Works out the tallies of a list.
    pub(crate) fn total(&mut self, owner: usize, values: &[i128]) -> Read {
        let totalled = self.description.slots.total(owner, values, self.names);
        self.valued(totalled)
    }

    /// Present if values are being moved into their ranges.
    #[inline]
    pub(crate) fn mending(&mut self) -> Option<View<'_>> {
        let lookahead = self.record.as_mut()?.mending.as_mut()?;
        Some(View {
            lookahead,
            description: self.description,
            names: self.names,
            later: Later::Anything,
        })
    }

    pub(crate) fn mark(&self) -> Mark {
        let shape = self.record.as_ref().map(|record| &record.shape);
        Mark {
            at: self.at,
            numbers: self.numbers.len(),
            trail: self.trail.len(),
            shape: shape.map_or([0; 4], |shape| {
                [
                    shape.tokens.len(),
                    shape.lists.len(),
                    shape.options.len(),
                    shape.mirrors.len(),
                ]
            }),
            breaks: shape
                .and_then(|shape| shape.tokens.last())
                .map_or(0, |last| last.breaks),
            arguments: self
                .sink
                .as_ref()
                .map(|sink| sink.lengths())
                .unwrap_or_default(),
        }
    }

    pub(crate) fn rewind(&mut self, mark: &Mark) {
        self.at = mark.at;
        self.numbers.truncate(mark.numbers);
        self.trail.truncate(mark.trail);
        if let Some(Record { shape, .. }) = &mut self.record {
            shape.tokens.truncate(mark.shape[0]);
            shape.lists.truncate(mark.shape[1]);
            shape.options.truncate(mark.shape[2]);
            shape.mirrors.truncate(mark.shape[3]);
            if let Some(last) = shape.tokens.last_mut() {
                last.breaks = mark.breaks;
            }
        }
        self.tell(|sink| sink.truncate(&mark.arguments));
    }

    /// Passes something on to a function's arguments, if those are being gathered.
    #[inline]
    pub(crate) fn tell(&mut self, news: impl FnOnce(&mut Sink)) {
        if let Some(sink) = &mut self.sink {
            news(sink);
        }
    }

    /// Reads something that is a list to the arguments which take this slot for one.
    #[inline]
    pub(crate) fn bracketed<T>(
        &mut self,
        slot: usize,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        self.tell(|sink| sink.open(slot));
        let inner = read(self)?;
        self.tell(|sink| sink.close(slot));
        Ok(inner)
    }

    /// How many tokens have been recorded.
    pub(crate) fn position(&self) -> usize {
        self.record
            .as_ref()
            .map_or(0, |record| record.shape.tokens.len())
    }

    #[inline]
    pub(crate) fn keep(&mut self, token: impl FnOnce() -> Token) {
        if let Some(record) = &mut self.record {
            record.shape.tokens.push(token());
        }
    }

    #[inline]
    pub(crate) fn last_kept(&mut self) -> Option<&mut Token> {
        self.record.as_mut()?.shape.tokens.last_mut()
    }

    /// Notes that the next token gives this slot its value.
    #[inline]
    pub(crate) fn keep_source(&mut self, slot: usize) {
        if let Some(record) = &mut self.record {
            record.sources[slot] = Some(record.shape.tokens.len());
        }
    }

    /// Notes that an index runs up to this count.
    pub(crate) fn keep_index(&mut self, index: usize, count: &Expr) {
        if let Some(record) = &mut self.record {
            record.sources[index] = count.slots().first().and_then(|&slot| record.sources[slot]);
        }
    }

    #[inline]
    pub(crate) fn end_line(&mut self) {
        if let Some(last) = self.last_kept() {
            last.breaks += 1;
        }
    }

    /// Records a list, once for each name that its length depends on.
    pub(crate) fn keep_list(&mut self, length: Option<&Expr>, items: impl FnOnce() -> Items) {
        let Some(record) = &mut self.record else {
            return;
        };
        let items = items();
        let Some(length) = length else {
            return record.shape.lists.push(List::new(None, items));
        };
        let mut slots = length.slots();
        let full = length.count(self.names);
        slots.sort_unstable();
        slots.dedup();
        for slot in slots {
            self.names[slot] -= 1;
            let stride = full
                .zip(length.count(self.names))
                .and_then(|(full, less)| full.checked_sub(less));
            self.names[slot] += 1;
            if let Some(stride @ 1..) = stride {
                let is_growing = self.description.slots[slot].is_index;
                record.shape.lists.push(List {
                    stride,
                    is_growing,
                    ..List::new(record.sources[slot], items.clone())
                });
            }
        }
    }

    /// Reads one item of a list, and notes its tokens.
    pub(crate) fn list_item(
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

    /// Takes the token in hand for a number of this range. `high` is what its upper bound is written as.
    #[inline]
    pub(crate) fn number(
        &mut self,
        (least, most): Interval,
        high: &Expr,
        decimals: u32,
        name: impl Fn() -> Text,
    ) -> Read<i128> {
        let units = match read_number(&self.text[self.start..self.at], decimals) {
            Some(units) if (least..=most).contains(&units) => units,
            Some(units) if least <= most && self.mending().is_some() => units.clamp(least, most),
            _ => return Err(self.mismatch(say::named(name(), a_number((least, most), decimals)))),
        };
        self.numbers.push(units);
        if let Some(Record { shape, sources, .. }) = &mut self.record {
            let counter = high.slots().first().and_then(|&slot| sources[slot]);
            shape.tokens.push(Token {
                label_of: counter.filter(|&counter| {
                    shape
                        .tokens
                        .get(counter)
                        .is_some_and(|token| token.units().is_some())
                }),
                least: least.max(most.min(0)),
                most: if units < 0 { least } else { most },
                ..Token::new(Value::Number { units, decimals })
            });
        }
        Ok(units)
    }

    pub(crate) fn literal(&mut self, word: &str, joins: Joins) -> Read {
        if self.part(joins, |_| word.len()) != word.as_bytes() {
            return Err(self.mismatch(Text::verbatim(format_args!("`{word}`"))));
        }
        self.keep(|| Token::new(Value::of(word.as_bytes())));
        Ok(())
    }
}

fn a_number((least, most): Interval, decimals: u32) -> Text {
    let [low, high] = [least, most].map(|bound| bound_text(bound, decimals));
    match decimals {
        _ if least == most => Text::verbatim(format_args!("`{low}`")),
        0 => say::an_integer(low, high),
        _ => say::a_real(low, high, decimals),
    }
}
