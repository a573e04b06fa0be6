//! Taking things out of an input so that its counts, and the labels that name things, keep in step.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use crate::spec::{Components, Items, Shape, Token, Value};

/// Things that one token counts: the lists of that length, and the labels that it bounds.
pub(super) struct Group {
    count: Option<usize>,
    lists: Vec<usize>,
    /// How many things there are.
    pub units: usize,
    /// The finest split of them that is worth trying.
    pub most_pieces: usize,
    labelled: bool,
}

/// What becomes of the labels when the things that they name are cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Labels {
    /// Those past the new count are lowered to it.
    Clamp,
    /// Items that name a cut thing go with it, and later labels move down.
    Drop,
    /// A cut thing merges into one that an item joins it to: the edge is contracted.
    Contract,
}

/// Labels are followed only up to this many things.
const MOST_LABELS: usize = 1 << 22;

impl Group {
    pub(super) fn ways(&self) -> &'static [Labels] {
        if self.labelled {
            &[Labels::Drop, Labels::Contract, Labels::Clamp]
        } else {
            &[Labels::Clamp]
        }
    }

    /// The shape with the values in its lists as far from zero as they go, each item `step` short of
    /// the next. Where no bound is known, the greatest value in the same place of any item stands in.
    pub(super) fn raised(&self, shape: &Shape, step: i128) -> Shape {
        let counts: HashSet<usize> = shape.lists.iter().filter_map(|list| list.count).collect();
        let mut raised = shape.clone();
        for &index in &self.lists {
            let Items::Tokens(items) = &shape.lists[index].items else {
                continue;
            };
            for column in 0..items.iter().map(Range::len).min().unwrap_or(0) {
                let places = || items.iter().map(|item| item.start + column);
                let values = places().filter_map(|place| shape.tokens[place].units());
                let greatest = values.max_by_key(|value| value.unsigned_abs()).unwrap_or(0);
                for (short, place) in (0..).zip(places().rev()) {
                    let token = &mut raised.tokens[place];
                    if token.label_of.is_none() && !counts.contains(&place) {
                        let most = if token.most == 0 {
                            greatest
                        } else {
                            token.most
                        };
                        token.set(most - most.signum() * short * step);
                    }
                }
            }
        }
        raised
    }
}

/// In the order of the input, so that outer lists come before the lists inside them.
pub(super) fn groups(shape: &Shape) -> Vec<Group> {
    let mut groups = BTreeMap::new();
    let empty = |count| Group {
        count,
        lists: Vec::new(),
        units: 0,
        most_pieces: usize::MAX,
        labelled: false,
    };
    for (index, list) in shape.lists.iter().enumerate() {
        let (first, length) = match &list.items {
            Items::Tokens(items) => (items.first().map_or(0, |item| item.start), items.len()),
            Items::Letters(words) => (
                words.end,
                shape
                    .tokens
                    .get(words.start)
                    .map_or(0, |word| word.letters().len()),
            ),
            Items::Pairs { word, order } => (word + 1, order.len()),
            Items::Columns { cells, columns } => (cells.end, *columns),
        };
        let key = list
            .count
            .map_or((first, usize::MAX - index), |count| (count, usize::MAX));
        let group = groups.entry(key).or_insert_with(|| empty(list.count));
        group.lists.push(index);
        group.units = group.units.max(length / list.stride);
    }
    for count in shape.tokens.iter().filter_map(|token| token.label_of) {
        if let Some(things @ ..=MOST_LABELS) = shape.tokens[count]
            .units()
            .and_then(|units| units.try_into().ok())
        {
            // With no list of its own a count may be vast in a short input, so it is cut coarsely.
            let bare = || Group {
                most_pieces: 2 * shape.tokens.len() + 8,
                ..empty(Some(count))
            };
            let group = groups.entry((count, usize::MAX)).or_insert_with(bare);
            (group.labelled, group.units) = (true, things);
        }
    }
    groups.into_values().collect()
}

/// The tokens without the group's things in `range`.
pub(super) fn cut(shape: &Shape, group: &Group, range: Range<usize>, labels: Labels) -> Vec<Token> {
    let mut tokens = shape.tokens.clone();
    let mut gone = vec![false; shape.tokens.len()];
    let mut merged = Components::new(if labels == Labels::Clamp {
        0
    } else {
        group.units
    });
    // The thing that a token names, counted from 0.
    let thing = |token: &Token| {
        let thing = token
            .units()
            .filter(|_| token.label_of.is_some() && token.label_of == group.count)?
            - token.least.min(1);
        usize::try_from(thing)
            .ok()
            .filter(|&thing| thing < group.units)
    };
    for (index, list) in shape.lists.iter().enumerate() {
        let own = group.lists.contains(&index);
        // A list shorter than its count, such as N − 1 edges, loses its last items for the last things.
        let span = |length: usize| {
            let end = match range.end * list.stride {
                end if list.is_growing && end > length => 0,
                end => end.min(length),
            };
            end.saturating_sub(range.len() * list.stride)..end
        };
        match &list.items {
            Items::Letters(words) if own => {
                for token in &mut tokens[words.clone()] {
                    let mut letters = token.letters();
                    letters.drain(span(letters.len()));
                    token.value = Value::Word(String::from_iter(letters).into());
                }
            }
            Items::Pairs { word, order } if own => {
                let doomed: HashSet<&usize> = order[span(order.len())].iter().collect();
                let letters = tokens[*word]
                    .letters()
                    .into_iter()
                    .enumerate()
                    .filter(|(at, _)| !doomed.contains(at));
                tokens[*word].value =
                    Value::Word(String::from_iter(letters.map(|(_, letter)| letter)).into());
            }
            Items::Columns { cells, columns } if own => {
                gone[cells.clone()]
                    .chunks_mut(*columns.max(&1))
                    .for_each(|row| row[span(*columns)].fill(true));
            }
            Items::Letters(_) | Items::Pairs { .. } | Items::Columns { .. } => {}
            Items::Tokens(items) => {
                let holds_count =
                    |item: &Range<usize>| group.count.is_some_and(|count| item.contains(&count));
                let mut doomed = Vec::new();
                if labels != Labels::Clamp && !items.iter().any(holds_count) {
                    for item in items {
                        let named: Vec<usize> = shape.tokens[item.clone()]
                            .iter()
                            .filter_map(thing)
                            .collect();
                        let goes = match (labels, &named[..]) {
                            (Labels::Contract, &[u, v, ..]) => {
                                let (u, v) = (merged.root(u), merged.root(v));
                                let edge = if range.contains(&u) { (u, v) } else { (v, u) };
                                range.contains(&edge.0) && (merged.merge(edge) || !own)
                            }
                            (Labels::Contract, _) => false,
                            _ => named.iter().any(|thing| range.contains(thing)),
                        };
                        if goes {
                            doomed.push(item);
                        }
                    }
                }
                if own && doomed.len() != span(items.len()).len() {
                    doomed = items[span(items.len())].iter().collect();
                }
                if let Some(count) = list.count
                    && !own
                {
                    let before = shape.tokens[count].units().unwrap_or(0);
                    let after = before - (doomed.len() / list.stride) as i128;
                    let lowest = tokens[count].units().unwrap_or(0).min(after);
                    tokens[count].set(lowest);
                }
                doomed
                    .into_iter()
                    .for_each(|item| gone[item.clone()].fill(true));
            }
        }
    }
    if let Some(count) = group.count {
        let left = shape.tokens[count].units().unwrap_or(0) - range.len() as i128;
        tokens[count].set(left);
        // Another list's length may be bounded by this count too, but it names nothing.
        let lengths: HashSet<usize> = shape.lists.iter().filter_map(|list| list.count).collect();
        let names = |(at, token): &(usize, &mut Token)| {
            token.label_of == Some(count) && !lengths.contains(at)
        };
        for (_, token) in tokens.iter_mut().enumerate().filter(names) {
            let base = token.least.min(1);
            let renamed =
                thing(token)
                    .filter(|_| labels != Labels::Clamp)
                    .map(|thing| match merged.root(thing) {
                        thing if thing >= range.end => thing - range.len(),
                        thing => thing.min(range.start),
                    });
            let top = if renamed.is_some() {
                left - 1 + base
            } else {
                left
            };
            token.set(
                renamed
                    .map_or(token.units().unwrap_or(0), |thing| thing as i128 + base)
                    .min(top.max(token.least)),
            );
        }
    }
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    for (token, gone) in tokens.into_iter().zip(gone) {
        match kept.last_mut() {
            _ if !gone => kept.push(token),
            // The line's end passes to the last token that is left on it.
            Some(last) if last.breaks == 0 => last.breaks = token.breaks,
            _ => {}
        }
    }
    kept
}
