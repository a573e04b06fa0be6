//! Graphs in inputs, and the rules that they keep.

use std::collections::HashSet;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rules {
    pub connected: bool,
    pub simple: bool,
    pub loopless: bool,
    pub directed: bool,
    pub acyclic: bool,
    /// For a tree: the first vertex is its root, and each edge goes from a parent to its child.
    pub rooted: bool,
}

/// Two vertices, numbered from 0.
pub(crate) type Edge = (usize, usize);

pub(crate) enum Breach {
    Loop,
    Repeated,
    Cycle,
    Disconnected,
    SecondParent,
}

/// Disjoint sets of vertices.
pub(crate) struct Components(Vec<usize>);

impl Components {
    pub(crate) fn new(vertices: usize) -> Self {
        Components((0..vertices).collect())
    }

    pub(crate) fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// Puts the first vertex's set under the second's. False if they were one already.
    pub(crate) fn merge(&mut self, (u, v): Edge) -> bool {
        let (u, v) = (self.root(u), self.root(v));
        self.0[u] = v;
        u != v
    }
}

impl Rules {
    /// Each rule, with its word in a description.
    pub(crate) fn named(&mut self) -> [(&'static str, &mut bool); 6] {
        [
            ("connected", &mut self.connected),
            ("simple", &mut self.simple),
            ("loopless", &mut self.loopless),
            ("directed", &mut self.directed),
            ("acyclic", &mut self.acyclic),
            ("rooted", &mut self.rooted),
        ]
    }

    pub(crate) fn has_no_loops(self) -> bool {
        self.simple || self.acyclic || self.loopless
    }

    /// Turns a rooted tree's edges away from its root.
    pub(crate) fn orient(self, edges: &mut [Edge]) {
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
    pub(crate) fn allow(self, vertices: usize, edges: usize) -> bool {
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
    pub(crate) fn breach(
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
        let mut seen = HashSet::new();
        let mut components = Components::new(used.len());
        let mut parts = vertices;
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
}

fn has_cycle(vertices: usize, edges: &[Edge]) -> bool {
    let mut next = vec![Vec::new(); vertices];
    let mut waiting = vec![0usize; vertices];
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
