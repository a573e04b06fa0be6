//! Taking things out of an input so that its counts, and the labels that name things, keep in step.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use crate::spec::{Components, Items, List, Shape, Token, Value};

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
    let mut cut = Cut {
        shape,
        group,
        range,
        labels,
        tokens: shape.tokens.clone(),
        gone: vec![false; shape.tokens.len()],
        merged: Components::new(if labels == Labels::Clamp {
            0
        } else {
            group.units
        }),
    };
    for (index, list) in shape.lists.iter().enumerate() {
        if group.lists.contains(&index) {
            cut.shorten(list);
        } else if let Items::Tokens(items) = &list.items {
            cut.follow(list, items);
        }
    }
    if let Some(count) = group.count {
        cut.renumber(count);
    }
    cut.kept()
}

/// One cut, under way.
struct Cut<'a> {
    shape: &'a Shape,
    group: &'a Group,
    range: Range<usize>,
    labels: Labels,
    tokens: Vec<Token>,
    gone: Vec<bool>,
    /// Which things have been contracted into which.
    merged: Components,
}

impl Cut<'_> {
    /// The thing that a token names, counted from 0.
    fn thing(&self, token: &Token) -> Option<usize> {
        if token.label_of? != self.group.count? {
            return None;
        }
        let thing = usize::try_from(token.units()? - token.least.min(1)).ok()?;
        (thing < self.group.units).then_some(thing)
    }

    /// The items that go from a list of this length. One that is shorter than its count, such as N − 1 edges,
    /// loses its last items for the last things.
    fn span(&self, list: &List, length: usize) -> Range<usize> {
        let end = match self.range.end * list.stride {
            end if list.is_growing && end > length => 0,
            end => end.min(length),
        };
        end.saturating_sub(self.range.len() * list.stride)..end
    }

    /// Takes the things out of one of the group's own lists.
    fn shorten(&mut self, list: &List) {
        let word_of = |letters: Vec<char>| Value::Word(String::from_iter(letters).into());
        match &list.items {
            Items::Letters(words) => {
                for at in words.clone() {
                    let mut letters = self.tokens[at].letters();
                    letters.drain(self.span(list, letters.len()));
                    self.tokens[at].value = word_of(letters);
                }
            }
            Items::Pairs { word, order } => {
                let doomed: HashSet<&usize> = order[self.span(list, order.len())].iter().collect();
                let letters = self.tokens[*word].letters().into_iter().enumerate();
                let kept = letters.filter(|(at, _)| !doomed.contains(at));
                self.tokens[*word].value = word_of(kept.map(|(_, letter)| letter).collect());
            }
            Items::Columns { cells, columns } => {
                let span = self.span(list, *columns);
                for row in self.gone[cells.clone()].chunks_mut(*columns.max(&1)) {
                    row[span.clone()].fill(true);
                }
            }
            Items::Tokens(items) => {
                let span = self.span(list, items.len());
                let mut doomed = self.naming_cut_things(items, true);
                if doomed.len() != span.len() {
                    doomed = items[span].to_vec();
                }
                self.remove(doomed);
            }
        }
    }

    /// Takes the items that name a cut thing out of another list, whose own count then goes down.
    fn follow(&mut self, list: &List, items: &[Range<usize>]) {
        let doomed = self.naming_cut_things(items, false);
        if let Some(count) = list.count {
            let left = self.shape.tokens[count].units().unwrap_or(0)
                - (doomed.len() / list.stride) as i128;
            let lowest = self.tokens[count].units().unwrap_or(0).min(left);
            self.tokens[count].set(lowest);
        }
        self.remove(doomed);
    }

    fn remove(&mut self, items: Vec<Range<usize>>) {
        for item in items {
            self.gone[item].fill(true);
        }
    }

    /// The items that go because of their labels. Contracting merges their ends on the way.
    fn naming_cut_things(&mut self, items: &[Range<usize>], is_own: bool) -> Vec<Range<usize>> {
        let holds_count =
            |item: &Range<usize>| self.group.count.is_some_and(|count| item.contains(&count));
        if self.labels == Labels::Clamp || items.iter().any(holds_count) {
            return Vec::new();
        }
        let goes = |item: &&Range<usize>| {
            let tokens = &self.shape.tokens[(*item).clone()];
            let named: Vec<usize> = tokens
                .iter()
                .filter_map(|token| self.thing(token))
                .collect();
            match (self.labels, &named[..]) {
                (Labels::Contract, &[u, v, ..]) => {
                    let (u, v) = (self.merged.root(u), self.merged.root(v));
                    let edge = if self.range.contains(&u) {
                        (u, v)
                    } else {
                        (v, u)
                    };
                    self.range.contains(&edge.0) && (self.merged.merge(edge) || !is_own)
                }
                (Labels::Contract, _) => false,
                _ => named.iter().any(|thing| self.range.contains(thing)),
            }
        };
        items.iter().filter(goes).cloned().collect()
    }

    /// Lowers the group's count, and moves the labels that it bounds into what is left.
    fn renumber(&mut self, count: usize) {
        let left = self.shape.tokens[count].units().unwrap_or(0) - self.range.len() as i128;
        self.tokens[count].set(left);
        // Another list's length may be bounded by this count too, but it names nothing.
        let lengths: HashSet<usize> = self
            .shape
            .lists
            .iter()
            .filter_map(|list| list.count)
            .collect();
        for at in 0..self.tokens.len() {
            let token = &self.tokens[at];
            if token.label_of != Some(count) || lengths.contains(&at) {
                continue;
            }
            let first = token.least.min(1);
            let (label, last) = match self.thing(token) {
                Some(thing) if self.labels != Labels::Clamp => {
                    let moved = match self.merged.root(thing) {
                        thing if thing >= self.range.end => thing - self.range.len(),
                        thing => thing.min(self.range.start),
                    };
                    (first + moved as i128, first + left - 1)
                }
                _ => (token.units().unwrap_or(0), left),
            };
            let label = label.min(last.max(token.least));
            self.tokens[at].set(label);
        }
    }

    fn kept(self) -> Vec<Token> {
        let mut kept: Vec<Token> = Vec::with_capacity(self.tokens.len());
        for (token, gone) in self.tokens.into_iter().zip(self.gone) {
            if !gone {
                kept.push(token);
            } else if let Some(last) = kept.last_mut().filter(|last| last.breaks == 0) {
                // The line's end passes to the last token that is left on it.
                last.breaks = token.breaks;
            }
        }
        kept
    }
}
