//! Lists of pairs: a graph's edges, unions, and the ends of ranges.

use std::collections::HashSet;

use crate::spec::{Edge, Random, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edges {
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
    /// Random edges over a spanning tree of any shape or over none, as a rule with the vertices renumbered.
    Any,
}

/// What a list of pairs must be like.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Links {
    pub no_loops: bool,
    /// No pair twice.
    pub no_repeats: bool,
    /// Nor a pair and its reverse.
    pub undirected: bool,
    /// The first of a pair is not the greater, which also rules out cycles.
    pub ordered: bool,
    pub connected: bool,
    /// No cycle, whichever way its edges are taken.
    pub forest: bool,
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

impl From<Rules> for Links {
    fn from(rules: Rules) -> Links {
        let forest = rules.acyclic && !rules.directed;
        Links {
            no_loops: rules.has_no_loops(),
            no_repeats: rules.simple || forest,
            undirected: !rules.directed,
            ordered: rules.acyclic && rules.directed,
            connected: rules.connected,
            forest,
        }
    }
}

impl Links {
    /// How many different pairs they allow.
    fn possible(self, vertices: usize) -> usize {
        let one_way = vertices * vertices.saturating_sub(1) / 2;
        let ways = if self.undirected || self.ordered {
            1
        } else {
            2
        };
        ways * one_way + if self.no_loops { 0 } else { vertices }
    }
}

impl List {
    fn fill_at_random(&mut self, vertices: usize, random: &mut Random) {
        // With few pairs to spare, drawing them would take too long. There are then fewer than two for each one wanted.
        if self.links.no_repeats && self.count > self.links.possible(vertices) / 2 {
            let all = (0..vertices as u32).flat_map(|u| (0..vertices as u32).map(move |v| (u, v)));
            let one_way = self.links.undirected || self.links.ordered;
            let is_allowed = |&(u, v): &(u32, u32)| {
                if u == v {
                    !self.links.no_loops
                } else {
                    u < v || !one_way
                }
            };
            let mut spare = Vec::from_iter(
                all.filter(is_allowed)
                    .filter(|pair| !self.seen.contains(pair)),
            );
            random.shuffle(&mut spare);
            spare.truncate(self.count - self.pairs.len());
            self.pairs.append(&mut spare);
        }
        while !self.is_full() {
            self.offer(random.below(vertices), random.below(vertices));
        }
    }

    /// Adds the pairs that are closest together, which shorten a path least.
    fn fill_with_neighbours(&mut self, vertices: usize) {
        for gap in (1..vertices).chain([0]).cycle() {
            if self.is_full() {
                break;
            }
            for start in (0..vertices - gap).take(self.count) {
                self.offer(start, start + gap);
                self.offer(start + gap, start);
            }
        }
    }
}

fn widened(pairs: Vec<(u32, u32)>) -> Vec<Edge> {
    pairs
        .into_iter()
        .map(|(u, v)| (u as usize, v as usize))
        .collect()
}

impl Edges {
    /// `count` pairs of `0..vertices`. None if the rules allow no such list.
    pub(in crate::inputs) fn list(
        self,
        vertices: usize,
        count: usize,
        links: Links,
        random: &mut Random,
    ) -> Option<Vec<(u32, u32)>> {
        self.filled(vertices, count, links, self == Edges::Random, random)
    }

    /// The same for a description's graph.
    pub(in crate::inputs) fn graph(
        self,
        rules: Rules,
        vertices: usize,
        count: usize,
        random: &mut Random,
    ) -> Option<Vec<Edge>> {
        if self == Edges::Any {
            return Edges::any_graph(rules, vertices, count, random);
        }
        self.list(vertices, count, rules.into(), random)
            .map(widened)
    }

    fn any_graph(
        rules: Rules,
        vertices: usize,
        count: usize,
        random: &mut Random,
    ) -> Option<Vec<Edge>> {
        use Edges::{Path, Star, Widest};
        let shape = random.pick(&[Self::Random, Self::Random, Self::Random, Path, Star, Widest]);
        let mut edges = widened(shape.filled(vertices, count, rules.into(), true, random)?);
        // A table of new numbers must not cost far more than the edges do.
        let is_affordable = vertices <= 4 * count + 64;
        if is_affordable && !random.one_in(4) {
            let mut numbers: Vec<usize> = (0..vertices).collect();
            random.shuffle(&mut numbers);
            for (u, v) in &mut edges {
                (*u, *v) = (numbers[*u], numbers[*v]);
                if !rules.directed && random.one_in(2) {
                    std::mem::swap(u, v);
                }
            }
        }
        Some(edges)
    }

    /// With `random_rest`, only the spanning tree has this shape.
    fn filled(
        self,
        vertices: usize,
        count: usize,
        links: Links,
        random_rest: bool,
        random: &mut Random,
    ) -> Option<Vec<(u32, u32)>> {
        let vertices = vertices.min(u32::MAX as usize);
        let possible = if links.forest {
            vertices.saturating_sub(1)
        } else {
            links.possible(vertices)
        };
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
        let repeats = matches!(self, Edges::Chain | Edges::ChainBack | Edges::Widest)
            && !links.no_repeats
            && !random_rest;
        let joined = match self {
            _ if links.connected => vertices,
            Edges::Chain | Edges::ChainBack if repeats => vertices.min(count / 2 + 1),
            Edges::Widest | Edges::Random if !links.forest => 0,
            _ => vertices.min(count + 1),
        };
        self.span(joined, &mut list, random);
        if random_rest {
            list.fill_at_random(vertices, random);
            random.shuffle(&mut list.pairs);
        } else if repeats {
            let reached = if self == Edges::Widest {
                vertices
            } else {
                joined
            };
            while !list.is_full() {
                list.offer(0, reached.max(2).min(vertices) - 1);
            }
        } else {
            list.fill_with_neighbours(vertices);
        }
        Some(list.pairs)
    }

    /// Joins the first so many vertices in a tree of this shape.
    fn span(self, joined: usize, list: &mut List, random: &mut Random) {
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
            match self {
                Edges::PathBack | Edges::StarBack => list.offer(vertex, parent),
                _ => list.offer(parent, vertex),
            }
        }
    }
}

#[test]
fn every_shape_keeps_every_rule_at_every_small_size() {
    use Edges::{Chain, ChainBack, Path, PathBack, Star, StarBack, Widest};
    let mut random = Random::new(1);
    for bits in 0..32 {
        let [connected, simple, loopless, directed, acyclic] =
            [1, 2, 4, 8, 16].map(|bit| bits & bit != 0);
        let rules = Rules {
            connected,
            simple,
            loopless,
            directed,
            acyclic,
            rooted: false,
        };
        let sizes = (0..7).flat_map(|vertices| (0..32).map(move |count| (vertices, count)));
        for (vertices, count) in sizes.filter(|&(vertices, count)| rules.allow(vertices, count)) {
            let shapes = [
                Edges::Random,
                Path,
                PathBack,
                Chain,
                ChainBack,
                Star,
                StarBack,
                Widest,
                Edges::Any,
            ];
            for shape in shapes {
                let edges = shape.graph(rules, vertices, count, &mut random).unwrap();
                let is_within =
                    edges.len() == count && edges.iter().all(|&(u, v)| u.max(v) < vertices);
                assert!(
                    is_within && rules.breach(vertices, &edges, true).is_none(),
                    "{rules:?} {vertices} {edges:?}"
                );
            }
        }
    }
}
