//! Lists of pairs: a graph's edges, unions, and the ends of ranges.

use std::collections::HashSet;

use crate::input::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::input) enum Edges {
    Random,
    /// One long path, which the other edges shorten as little as they can.
    Path,
    PathBack,
    /// A path with half of the pairs, and then its two ends again and again.
    Chain,
    ChainBack,
    Star,
    StarBack,
    /// The first and the last, again and again.
    Widest,
}

/// What a list of pairs must be like.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::input) struct Links {
    pub no_loops: bool,
    /// No pair twice.
    pub no_repeats: bool,
    /// Nor a pair and its reverse.
    pub undirected: bool,
    /// The first of a pair is not the greater, which also rules out cycles.
    pub ordered: bool,
    pub connected: bool,
}

struct List {
    links: Links,
    pairs: Vec<(u32, u32)>,
    seen: HashSet<(u32, u32)>,
    count: usize,
}

impl List {
    fn is_full(&self) -> bool {
        self.pairs.len() == self.count
    }

    /// Adds the pair if there is room, and the rules allow it.
    fn offer(&mut self, u: usize, v: usize) {
        let Links {
            no_loops,
            no_repeats,
            undirected,
            ordered,
            ..
        } = self.links;
        let sorted = (u.min(v) as u32, u.max(v) as u32);
        let pair = if ordered {
            sorted
        } else {
            (u as u32, v as u32)
        };
        let key = if undirected { sorted } else { pair };
        let is_barred = self.is_full() || no_loops && u == v;
        if !is_barred && (!no_repeats || self.seen.insert(key)) {
            self.pairs.push(pair);
        }
    }
}

impl Edges {
    /// `count` pairs of `0..vertices`. None if the rules allow no such list.
    pub(in crate::input) fn list(
        self,
        vertices: usize,
        count: usize,
        links: Links,
        random: &mut Random,
    ) -> Option<Vec<(u32, u32)>> {
        let both_ways = !links.undirected && !links.ordered;
        let vertices = vertices.min(u32::MAX as usize);
        let possible = vertices * vertices.checked_sub(1)? / if both_ways { 1 } else { 2 }
            + if links.no_loops { 0 } else { vertices };
        let too_many = count > possible && (links.no_repeats || possible == 0);
        if too_many || links.connected && count + 1 < vertices {
            return None;
        }
        let mut list = List {
            links,
            pairs: Vec::with_capacity(count),
            seen: HashSet::new(),
            count,
        };
        let is_back = matches!(self, Edges::PathBack | Edges::StarBack);
        let repeats =
            matches!(self, Edges::Chain | Edges::ChainBack | Edges::Widest) && !links.no_repeats;
        let joined = match self {
            _ if links.connected => vertices,
            Edges::Chain | Edges::ChainBack if repeats => vertices.min(count / 2 + 1),
            Edges::Widest | Edges::Random => 0,
            _ => vertices.min(count + 1),
        };
        for step in 1..joined {
            // Taken from its far end, a chain is deep under the opposite rules for which root wins.
            let vertex = if self == Edges::ChainBack {
                joined - step
            } else {
                step
            };
            let parent = match self {
                Edges::Random => random.below(vertex),
                Edges::Star | Edges::StarBack => 0,
                Edges::Widest => (vertex - 1) / 2,
                _ => vertex - 1,
            };
            if is_back {
                list.offer(vertex, parent)
            } else {
                list.offer(parent, vertex)
            }
        }

        let last = if self == Edges::Widest {
            vertices
        } else {
            joined
        }
        .max(2)
        .min(vertices)
            - 1;
        while repeats && !list.is_full() {
            list.offer(0, last);
        }
        // With few pairs to spare, drawing them would take too long.
        let is_crowded = links.no_repeats && count > possible / 2;
        while self == Edges::Random && !is_crowded && !list.is_full() {
            list.offer(random.below(vertices), random.below(vertices));
        }
        for gap in (1..vertices).chain([0]).cycle() {
            if list.is_full() {
                break;
            }
            for start in (0..vertices - gap).take(count) {
                list.offer(start, start + gap);
                list.offer(start + gap, start);
            }
        }
        if self == Edges::Random {
            random.shuffle(&mut list.pairs);
        }
        Some(list.pairs)
    }
}
