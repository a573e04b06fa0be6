//! A binary tree that is given as each node's two children.

use super::pairs::Pairs;
use crate::inputs::recipes::Edges;
use crate::spec::Random;

/// What stands for "no child", if every list names all of its nodes but one as a child, each once.
pub(super) fn childless_mark(lists: &[Pairs]) -> Option<i128> {
    let none = lists.first()?.range.0;
    let is_tree = |list: &Pairs| {
        let mut named: Vec<i128> = list
            .pairs
            .iter()
            .flat_map(|&(left, right)| [left, right])
            .filter(|&child| child != none)
            .collect();
        named.sort_unstable();
        named.windows(2).all(|pair| pair[0] < pair[1])
            && named.len() + 1 == list.pairs.len()
            && list.range.1 - (list.pairs.len() as i128) < 1
    };
    (lists.iter().all(is_tree) && lists.iter().any(|list| list.pairs.len() > 3)).then_some(none)
}

/// Each node's two children, with the root at 0.
pub(super) fn binary_tree(
    nodes: usize,
    shape: Edges,
    random: &mut Random,
) -> Vec<[Option<usize>; 2]> {
    let mut children = vec![[None; 2]; nodes];
    let mut free = std::collections::VecDeque::from([(0, 0), (0, 1)]);
    for node in 1..nodes {
        let at = match shape {
            Edges::Path | Edges::Chain => free.len() - 2,
            Edges::PathBack | Edges::ChainBack => free.len() - 1,
            Edges::Star | Edges::StarBack => 0,
            _ => random.below(free.len()),
        };
        let place = if at == 0 {
            free.pop_front()
        } else {
            free.swap_remove_back(at)
        };
        if let Some((parent, side)) = place {
            children[parent][side] = Some(node);
        }
        free.extend([(node, 0), (node, 1)]);
    }
    children
}
