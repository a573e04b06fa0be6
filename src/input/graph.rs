//! Graphs in inputs: checking their rules, and drawing them at random.

use std::collections::HashSet;

use super::Random;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rules {
    pub connected: bool,
    pub simple: bool,
    pub loopless: bool,
    pub directed: bool,
    pub acyclic: bool,
    /// For a tree: the first vertex is its root, and each edge goes from a parent to its child.
    pub rooted: bool,
}

/// Two vertices, numbered from 0.
pub(super) type Edge = (usize, usize);

pub(super) enum Breach {
    Loop,
    Repeated,
    Cycle,
    Disconnected,
    SecondParent,
}

/// Disjoint sets of vertices.
pub(super) struct Components(Vec<usize>);

impl Components {
    pub(super) fn new(vertices: usize) -> Self {
        Components((0..vertices).collect())
    }

    pub(super) fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// Puts the first vertex's set under the second's. False if they were one already.
    pub(super) fn merge(&mut self, (u, v): Edge) -> bool {
        let (u, v) = (self.root(u), self.root(v));
        self.0[u] = v;
        u != v
    }
}

impl Rules {
    /// Each rule, with its word in a description.
    pub(super) fn named(&mut self) -> [(&'static str, &mut bool); 6] {
        [
            ("connected", &mut self.connected),
            ("simple", &mut self.simple),
            ("loopless", &mut self.loopless),
            ("directed", &mut self.directed),
            ("acyclic", &mut self.acyclic),
            ("rooted", &mut self.rooted),
        ]
    }

    pub(super) fn has_no_loops(self) -> bool {
        self.simple || self.acyclic || self.loopless
    }

    /// Turns a rooted tree's edges away from its root.
    pub(super) fn orient(self, edges: &mut [Edge]) {
        if !self.rooted {
            return;
        }
        let mut touching = vec![Vec::new(); edges.len() + 1];
        for (index, &(u, v)) in edges.iter().enumerate() {
            touching[u].push(index);
            touching[v].push(index);
        }
        let mut reached = vec![(0, usize::MAX)];
        while let Some((parent, came_by)) = reached.pop() {
            for &index in touching[parent].iter().filter(|&&index| index != came_by) {
                edges[index] = (parent, edges[index].0 + edges[index].1 - parent);
                reached.push((edges[index].1, index));
            }
        }
    }

    fn key(self, (u, v): Edge) -> Edge {
        if self.directed {
            (u, v)
        } else {
            (u.min(v), u.max(v))
        }
    }

    /// Whether any graph of this size keeps the rules.
    pub(super) fn allow(self, vertices: usize, edges: usize) -> bool {
        let pairs = vertices.saturating_mul(vertices.saturating_sub(1)) / 2;
        let most = match self {
            Rules {
                acyclic: true,
                directed: false,
                ..
            } => vertices.saturating_sub(1),
            Rules {
                simple: true,
                directed: true,
                acyclic: false,
                ..
            } => pairs.saturating_mul(2),
            Rules { simple: true, .. } => pairs,
            _ if vertices < 1 + usize::from(self.has_no_loops()) => 0,
            _ => usize::MAX,
        };
        edges <= most && (!self.connected || edges + 1 >= vertices)
    }

    /// The first broken rule, with the index of the edge to blame. `whole` is false while more
    /// edges may follow.
    pub(super) fn breach(
        self,
        vertices: usize,
        edges: &[Edge],
        whole: bool,
    ) -> Option<(usize, Breach)> {
        let mut children = HashSet::new();
        if let Some(index) = edges
            .iter()
            .position(|&(_, child)| self.rooted && (child == 0 || !children.insert(child)))
        {
            return Some((index, Breach::SecondParent));
        }
        // Only the vertices that appear get a place, as a few edges may join huge numbers.
        let mut used: Vec<usize> = edges.iter().flat_map(|&(u, v)| [u, v]).collect();
        used.sort_unstable();
        used.dedup();
        let place = |vertex| used.partition_point(|&other| other < vertex);
        let edges: Vec<Edge> = edges.iter().map(|&(u, v)| (place(u), place(v))).collect();
        let (mut seen, mut components, mut parts) =
            (HashSet::new(), Components::new(used.len()), vertices);
        for (index, &edge) in edges.iter().enumerate() {
            if self.has_no_loops() && edge.0 == edge.1 {
                return Some((index, Breach::Loop));
            } else if self.simple && !seen.insert(self.key(edge)) {
                return Some((index, Breach::Repeated));
            } else if components.merge(edge) {
                parts -= 1;
            } else if self.acyclic && !self.directed {
                return Some((index, Breach::Cycle));
            }
        }
        if self.acyclic && self.directed && has_cycle(used.len(), &edges) {
            let ends: Vec<usize> = (1..=edges.len()).collect();
            return Some((
                ends.partition_point(|&end| !has_cycle(used.len(), &edges[..end])),
                Breach::Cycle,
            ));
        }
        (whole && self.connected && parts > 1)
            .then_some((edges.len().saturating_sub(1), Breach::Disconnected))
    }

    /// A graph of a size that [`Rules::allow`] allows. Its spine is a path, a star, or another tree.
    pub(super) fn draw(self, vertices: usize, count: usize, random: &mut Random) -> Vec<Edge> {
        let forest = self.acyclic && !self.directed;
        let spine = if self.connected || forest || random.one_in(2) {
            count.min(vertices.saturating_sub(1))
        } else {
            0
        };
        let family = random.below(6);
        let mut edges: Vec<Edge> = (1..=spine)
            .map(|child| match family {
                0 => (child - 1, child),
                1 => (0, child),
                2 => ((child - 1) / 2, child),
                3 => (child - 1 - random.below(child.min(3)), child),
                _ => (random.below(child), child),
            })
            .collect();
        // Edges run from low to high so far, which is what keeps a directed graph acyclic.
        let one_way = self.acyclic || !self.directed;
        let mut seen: HashSet<Edge> = if self.simple {
            edges.iter().copied().collect()
        } else {
            HashSet::new()
        };
        if self.simple && vertices.saturating_mul(vertices) / 8 < count {
            let pairs = (0..vertices).flat_map(|u| (0..vertices).map(move |v| (u, v)));
            // There are at most eight pairs for each edge, so a pair's number is small.
            let unused =
                pairs.filter(|&(u, v)| (u < v || u > v && !one_way) && !seen.contains(&(u, v)));
            let mut spare: Vec<u32> = unused.map(|(u, v)| (u * vertices + v) as u32).collect();
            random.shuffle(&mut spare);
            let chosen = spare.into_iter().take(count - spine);
            edges.extend(chosen.map(|pair| (pair as usize / vertices, pair as usize % vertices)));
        }
        while edges.len() < count {
            let (u, v) = (random.below(vertices), random.below(vertices));
            let edge = if one_way {
                (u.min(v), u.max(v))
            } else {
                (u, v)
            };
            if (u != v || !self.has_no_loops()) && (!self.simple || seen.insert(edge)) {
                edges.push(edge);
            }
        }
        if vertices <= 4 * count + 64 && !random.one_in(4) {
            let mut labels: Vec<usize> = (0..vertices).collect();
            random.shuffle(&mut labels);
            random.shuffle(&mut edges);
            for edge in &mut edges {
                let (u, v) = (labels[edge.0], labels[edge.1]);
                *edge = if !self.directed && random.one_in(2) {
                    (v, u)
                } else {
                    (u, v)
                };
            }
        }
        edges
    }
}

fn has_cycle(vertices: usize, edges: &[Edge]) -> bool {
    let (mut next, mut waiting) = (vec![Vec::new(); vertices], vec![0usize; vertices]);
    for &(u, v) in edges {
        next[u].push(v);
        waiting[v] += 1;
    }
    let mut ready: Vec<usize> = (0..vertices)
        .filter(|&vertex| waiting[vertex] == 0)
        .collect();
    while let Some(vertex) = ready.pop() {
        for &v in &next[vertex] {
            waiting[v] -= 1;
            if waiting[v] == 0 {
                ready.push(v);
            }
        }
    }
    waiting.iter().any(|&edges| edges > 0)
}
