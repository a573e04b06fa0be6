//! A search that marks a place when it leaves the queue, or never marks its start.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect;
use crate::source::outline::{arguments, descendants};
use crate::words::phrases;

phrases! {
    why(marks) "`{marks}` is set only when a place leaves the queue. Until then its neighbours put it in again and again."
        "큐에서 꺼낼 때에야 `{marks}`에 방문 표시를 합니다. 그 전까지는 같은 곳이 큐에 여러 번 들어갑니다.";
    cure() "Mark a place at the moment that you put it into the queue." "큐에 넣는 순간에 방문 표시를 하세요.";
    why_start(marks) "The place where the search starts is not marked in `{marks}`, so a neighbour visits it a second time."
        "탐색을 시작하는 곳은 `{marks}`에 방문 표시가 되지 않아서, 이웃에서 한 번 더 방문합니다.";
    cure_start(example) "Mark it before the loop: {example}" "반복문에 들어가기 전에 표시하세요: {example}";
}

const PUSHES: [&str; 6] = ["append", "push", "add", "offer", "emplace", "push_back"];
const POPS: [&str; 6] = ["popleft", "pop", "poll", "shift", "pop_front", "remove"];

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    descendants(outline.root)
        .into_iter()
        .filter(|node| node.kind() == "while_statement" && outline.calls(*node, &POPS))
        .filter_map(|search| in_search(scene, search))
        .collect()
}

/// `search` is a loop that takes places from a queue.
fn in_search<'t>(scene: &Scene<'_, 't>, search: Node<'t>) -> Option<Lead> {
    let outline = scene.outline;
    let is_inside = |node: &Node| search.byte_range().contains(&node.start_byte());
    let queue = search
        .child_by_field_name("condition")
        .map(|test| outline.names_in(test))
        .unwrap_or_default();
    let is_on_queue = |&call: &Node<'t>| {
        outline
            .receiver(call)
            .is_some_and(|it| queue.contains(&scene.text(it)))
    };
    let (pushes, others): (Vec<_>, Vec<_>) = outline
        .calls_of(&PUSHES)
        .into_iter()
        .filter(is_on_queue)
        .partition(is_inside);
    let is_mark = |(target, value): &(Node, Node)| {
        dialect::is_subscript(*target)
            && is_inside(target)
            && ["True", "true", "1", "0"].contains(&scene.text(*value))
    };
    let (mark, value) = scene.assignments().into_iter().find(is_mark)?;
    let push = *pushes.first()?;
    let (marks, indices) = outline.subscripts(mark);
    let marking = |place: &[&str]| {
        format!(
            "{}[{}] = {}{}",
            scene.text(marks),
            place.join("]["),
            scene.text(value),
            outline.dialect.terminator()
        )
    };
    // The cell that the push's own test looks at, which is the place that it puts in.
    let tested = descendants(search)
        .into_iter()
        .map(|node| outline.subscripts(node));
    let pushed = outline.names_in(push);
    let is_pushed = |(base, place): &(Node, Vec<&str>)| {
        scene.text(*base) == scene.text(marks)
            && place.len() == indices.len()
            && place.iter().all(|index| pushed.contains(index))
    };
    let (_, place) = tested.into_iter().find(is_pushed)?;
    if place != indices {
        let splices = pushes
            .iter()
            .filter_map(|&push| scene.following(push, &marking(&place)))
            .collect();
        return Some(Lead::at(mark, why(scene.text(marks)), cure()).cured_by(splices));
    }
    let first = marking(&start_of(scene, search, &others, &pushed, &place)?);
    Some(
        Lead::at(search, why_start(scene.text(marks)), cure_start(&first))
            .cured_by(vec![scene.inserting(search, &first)]),
    )
}

/// The indices of the place that the queue holds before the loop, in the order that its marks take them.
fn start_of<'t>(
    scene: &Scene<'_, 't>,
    search: Node<'t>,
    pushes: &[Node<'t>],
    pushed: &[&str],
    place: &[&str],
) -> Option<Vec<&'t str>> {
    let outline = scene.outline;
    let queue = pushed[0];
    let made = scene
        .assignments()
        .into_iter()
        .filter(|&(target, _)| scene.text(target) == queue)
        .map(|(_, value)| value);
    let filling = pushes
        .iter()
        .copied()
        .chain(made)
        .filter(|node| node.end_byte() < search.start_byte())
        .max_by_key(Node::start_byte)?;
    let leaves = arguments(filling)
        .into_iter()
        .flat_map(descendants)
        .filter(|&node| node.kind() == "identifier" || dialect::is_number(node));
    let values = Vec::from_iter(leaves.map(|node| scene.text(node)));
    let order = Vec::from_iter(pushed.iter().filter(|name| place.contains(name)));
    let marked_before = |&target: &Node<'t>| {
        dialect::is_subscript(target)
            && (filling.start_byte()..search.start_byte()).contains(&target.start_byte())
    };
    if outline.targets_in(outline.root).iter().any(marked_before) {
        return None;
    }
    place
        .iter()
        .map(|index| {
            values
                .get(order.iter().position(|name| *name == index)?)
                .copied()
        })
        .collect()
}

#[test]
fn a_place_is_marked_as_it_is_pushed() {
    use super::scene::testing::*;
    let late = "while q:\n    v = q.popleft()\n    seen[v] = True\n    for w in g[v]:\n        if not seen[w]:\n            q.append(w)\n";
    assert_eq!(
        cured(find, Python, late),
        [format!("{late}            seen[w] = True\n")]
    );
    let search = "while q:\n    for w in g[q.popleft()]:\n        if not seen[w]:\n            seen[w] = True\n            q.append(w)\n";
    assert_eq!(
        cured(find, Python, &format!("q = deque([s])\n{search}")),
        [format!("q = deque([s])\nseen[s] = True\n{search}")]
    );
}
