//! What holds between two sites.

use std::collections::HashSet;

use super::counts::Segment;
use crate::inputs::recipes::Links;
use crate::spec::Components;

/// How far one value lies above another, at least and at most, where the examples show a bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    pub least: Option<i128>,
    pub most: Option<i128>,
    pub never_zero: bool,
}

impl Gap {
    /// From the differences that were seen.
    pub(super) fn learn(differences: &[i128]) -> Option<Gap> {
        let least = *differences.iter().min()?;
        let most = *differences.iter().max()?;
        Some(Gap {
            least: (least >= -1 && most > 0).then_some(least.min(1)),
            most: (most <= 0 || most == 1 && least == 1).then_some(most.max(-1)),
            never_zero: !differences.contains(&0),
        })
    }

    /// The range that it leaves of `low..=high`, or all of that if it leaves nothing.
    pub(super) fn narrow(self, other: i128, (low, high): (i128, i128)) -> (i128, i128) {
        let narrowed = (
            self.least.map_or(low, |least| low.max(other + least)),
            self.most.map_or(high, |most| high.min(other + most)),
        );
        if narrowed.0 <= narrowed.1 {
            narrowed
        } else {
            (low, high)
        }
    }
}

/// The values of two sites in one list of an example.
pub(super) struct Pairs {
    pub pairs: Vec<(i128, i128)>,
    /// The bounds of the first one's first read.
    pub range: (i128, i128),
}

impl Pairs {
    pub(super) fn of(segment: &Segment, first: usize, second: usize) -> Option<Pairs> {
        let range = segment.of(first).next().map(|step| (step.low, step.high))?;
        let pairs = segment
            .of(first)
            .zip(segment.of(second))
            .map(|(u, v)| (u.value, v.value))
            .collect();
        Some(Pairs { pairs, range })
    }

    pub(super) fn has_no_repeats(&self, undirected: bool) -> bool {
        let mut seen = HashSet::new();
        self.pairs.iter().all(|&(u, v)| {
            seen.insert(if undirected {
                (u.min(v), u.max(v))
            } else {
                (u, v)
            })
        })
    }

    fn is_connected(&self) -> bool {
        let (low, high) = self.range;
        high - low <= self.pairs.len() as i128 && {
            let mut components = Components::new((high - low + 1) as usize);
            let vertex = |label: i128| (label.clamp(low, high) - low) as usize;
            self.pairs
                .iter()
                .filter(|&&(u, v)| components.merge((vertex(u), vertex(v))))
                .count() as i128
                == high - low
        }
    }

    fn is_acyclic(&self) -> bool {
        let mut left = self.pairs.clone();
        loop {
            let before: usize = left.len();
            let entered: HashSet<i128> = left.iter().map(|pair| pair.1).collect();
            left.retain(|pair| entered.contains(&pair.0));
            if left.is_empty() || left.len() == before {
                return left.is_empty();
            }
        }
    }
}

/// What all of these graphs have in common.
pub(super) fn links(graphs: &[Pairs]) -> Links {
    let all = |holds: &dyn Fn(&Pairs) -> bool| graphs.iter().all(holds);
    let undirected = all(&|graph| graph.has_no_repeats(true));
    let connected = all(&Pairs::is_connected);
    let are_trees =
        connected && all(&|graph| graph.pairs.len() as i128 == graph.range.1 - graph.range.0);
    // Edges that all lead away from the first vertex are as good as any tree's own direction.
    let is_rooted = all(&|graph| {
        graph
            .pairs
            .iter()
            .map(|pair| pair.1)
            .collect::<HashSet<_>>()
            .len()
            == graph.pairs.len()
    });
    Links {
        no_loops: all(&|graph| graph.pairs.iter().all(|(u, v)| u != v)),
        no_repeats: all(&|graph| graph.has_no_repeats(false)),
        undirected,
        ordered: all(&|graph| graph.pairs.iter().all(|(u, v)| u <= v))
            || all(&Pairs::is_acyclic) && (!are_trees || is_rooted),
        connected,
        forest: false,
    }
}
