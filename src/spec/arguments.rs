//! An input as a function's arguments, each in JSON.
//!
//! Each construct offers values under their names. While an input is read, it tells a [`Sink`] of each
//! value and of each list that opens or closes, and an argument takes those of its own slots.

use super::description::Label;
use super::digits::bound_text;
use super::digits::write_number;
use super::expr::Interval;

/// What the values of an argument are, under its lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    /// With its least and its greatest.
    Integer(i128, i128),
    Real,
    Boolean,
    String,
}

impl Sort {
    pub(crate) fn number((low, high): Interval, decimals: u32) -> Sort {
        if decimals == 0 {
            Sort::Integer(low, high)
        } else {
            Sort::Real
        }
    }

    /// What holds both. Numbers among strings are strings too.
    fn with(self, other: Sort) -> Sort {
        match (self, other) {
            (Sort::Integer(a, b), Sort::Integer(c, d)) => Sort::Integer(a.min(c), b.max(d)),
            (Sort::Integer(..) | Sort::Real, Sort::Integer(..) | Sort::Real) => Sort::Real,
            (Sort::Boolean, Sort::Boolean) => Sort::Boolean,
            _ => Sort::String,
        }
    }

    /// An integer's range, as a description writes it.
    pub(crate) fn range_text(low: i128, high: i128) -> String {
        format!("{}..{}", bound_text(low, 0), bound_text(high, 0))
    }
}

/// A value that a description can give a function.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub(super) label: Label,
    pub sort: Sort,
    /// How many lists deep its values lie.
    pub depth: usize,
    /// The slots whose values it takes, and those whose lists it does.
    values: Vec<usize>,
    lists: Vec<usize>,
    /// Whether it is a part of the line or the round that it stands in. A count is not.
    is_part: bool,
}

impl Offer {
    pub(crate) fn new(slot: usize, sort: Sort) -> Offer {
        Offer {
            label: None,
            sort,
            depth: 0,
            values: vec![slot],
            lists: Vec::new(),
            is_part: true,
        }
    }

    pub(crate) fn labelled(self, label: &Label) -> Offer {
        Offer {
            label: label.clone(),
            ..self
        }
    }

    pub(crate) fn aside(self) -> Offer {
        Offer {
            is_part: false,
            ..self
        }
    }

    pub(crate) fn in_list(mut self, slot: usize) -> Offer {
        self.lists.push(slot);
        Offer {
            depth: self.depth + 1,
            ..self
        }
    }

    fn merged(mut self, other: &Offer) -> Offer {
        self.values.extend(&other.values);
        self.lists.extend(&other.lists);
        Offer {
            sort: self.sort.with(other.sort),
            depth: self.depth.max(other.depth),
            ..self
        }
    }

    /// The value of a line or a round: its one part, or else a flat list of them all, which this slot marks.
    pub(crate) fn together(offers: &[Offer], slot: usize) -> Option<Offer> {
        let mut parts: Vec<&Offer> = offers.iter().filter(|offer| offer.is_part).collect();
        if parts.is_empty() {
            parts.extend(offers);
        }
        let (first, others) = parts.split_first()?;
        let all = Offer {
            is_part: true,
            ..others
                .iter()
                .fold((*first).clone(), |all, other| all.merged(other))
        };
        Some(if others.is_empty() {
            all
        } else {
            Offer {
                lists: Vec::new(),
                depth: 0,
                ..all
            }
            .in_list(slot)
        })
    }

    /// What alternatives offer: their parts place by place, and each name's values from them all.
    pub(crate) fn either(alternatives: impl Iterator<Item = Vec<Offer>>) -> Vec<Offer> {
        let mut parts = Vec::<Offer>::new();
        let mut named = Vec::<Offer>::new();
        for offers in alternatives {
            for (place, part) in offers.iter().filter(|offer| offer.is_part).enumerate() {
                match parts.get_mut(place) {
                    Some(earlier) => *earlier = earlier.clone().merged(part),
                    None => parts.push(part.clone().labelled(&None)),
                }
            }
            for offer in offers.into_iter().filter(|offer| offer.label.is_some()) {
                match named
                    .iter_mut()
                    .find(|earlier| earlier.name() == offer.name())
                {
                    Some(earlier) => *earlier = earlier.clone().merged(&offer),
                    None => named.push(offer.aside()),
                }
            }
        }
        [parts, named].concat()
    }

    pub(super) fn shares_values_with(&self, other: &Offer) -> bool {
        self.values.iter().any(|slot| other.values.contains(slot))
    }

    pub(crate) fn name(&self) -> &str {
        self.label.as_ref().map_or("", |(name, _)| name)
    }
}

/// Takes a function's arguments out of inputs.
#[derive(Clone)]
pub(crate) struct Sink {
    /// For each slot, the arguments that take its values, and those that take its list.
    takers: Vec<[Vec<usize>; 2]>,
    /// For each argument, whether its numbers are strings.
    quotes: Vec<bool>,
    arguments: Vec<Vec<u8>>,
    numbers: Vec<i128>,
}

#[inline]
fn separate(json: &mut Vec<u8>) {
    if json.last().is_some_and(|&last| last != b'[') {
        json.push(b',');
    }
}

impl Sink {
    pub(super) fn new(slots: usize, wanted: &[Offer]) -> Sink {
        let mut takers = vec![[Vec::new(), Vec::new()]; slots];
        for (argument, offer) in wanted.iter().enumerate() {
            for (role, slots) in [&offer.values, &offer.lists].into_iter().enumerate() {
                for &slot in slots {
                    if takers[slot][role].last() != Some(&argument) {
                        takers[slot][role].push(argument);
                    }
                }
            }
        }
        let quotes = wanted
            .iter()
            .map(|offer| offer.sort == Sort::String)
            .collect();
        Sink {
            takers,
            quotes,
            arguments: vec![Vec::new(); wanted.len()],
            numbers: Vec::new(),
        }
    }

    /// Empties it for the next input, and lends its room for that input's numbers.
    pub(super) fn reset(&mut self) -> Vec<i128> {
        self.arguments.iter_mut().for_each(Vec::clear);
        std::mem::take(&mut self.numbers)
    }

    /// Appends what it has taken as one JSON list, and takes that room back.
    pub(super) fn finish(&mut self, numbers: Vec<i128>, json: &mut Vec<u8>) {
        self.numbers = numbers;
        json.push(b'[');
        for argument in &self.arguments {
            separate(json);
            // It stands in an alternative that was not taken.
            json.extend_from_slice(if argument.is_empty() {
                b"null"
            } else {
                argument
            });
        }
        json.push(b']');
    }
    pub(crate) fn lengths(&self) -> Vec<usize> {
        self.arguments.iter().map(Vec::len).collect()
    }

    pub(crate) fn truncate(&mut self, lengths: &[usize]) {
        self.arguments
            .iter_mut()
            .zip(lengths)
            .for_each(|(argument, &length)| argument.truncate(length));
    }

    #[inline]
    pub(crate) fn open(&mut self, slot: usize) {
        for &argument in &self.takers[slot][1] {
            separate(&mut self.arguments[argument]);
            self.arguments[argument].push(b'[');
        }
    }

    #[inline]
    pub(crate) fn close(&mut self, slot: usize) {
        self.takers[slot][1]
            .iter()
            .for_each(|&argument| self.arguments[argument].push(b']'));
    }

    /// A value that needs no quotes, unless it stands among strings.
    #[inline]
    fn bare(&mut self, slot: usize, write: impl Fn(&mut Vec<u8>)) {
        for &argument in &self.takers[slot][0] {
            let json = &mut self.arguments[argument];
            let quote = self.quotes[argument].then_some(b'"');
            separate(json);
            json.extend(quote);
            write(json);
            json.extend(quote);
        }
    }

    #[inline]
    pub(crate) fn number(&mut self, slot: usize, value: i128, decimals: u32) {
        self.bare(slot, |json| write_number(json, value, decimals));
    }

    pub(crate) fn plain(&mut self, slot: usize, word: &[u8]) {
        self.bare(slot, |json| json.extend_from_slice(word));
    }

    pub(crate) fn string(&mut self, slot: usize, text: &[u8]) {
        for &argument in &self.takers[slot][0] {
            separate(&mut self.arguments[argument]);
            _ = serde_json::to_writer(
                &mut self.arguments[argument],
                &String::from_utf8_lossy(text),
            );
        }
    }
}
