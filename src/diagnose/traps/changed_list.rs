//! A list that loses or gains items while a loop runs through it.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::{Dialect, Place, Point};
use crate::words::phrases;

phrases! {
    why(list) "`{list}` is changed while this loop runs through it, so the loop skips some items or meets new ones."
        "반복문이 `{list}`‹을› 도는 도중에 그 내용이 바뀝니다. 그래서 어떤 원소는 건너뛰고, 새 원소까지 돌기도 합니다.";
    cure(copy) "Run through a copy: {copy}" "복사본을 순회하세요: {copy}";
}

pub(super) fn find<'t>(scene: &Scene<'_, 't>) -> Vec<Lead> {
    let outline = scene.outline;
    let loops = outline
        .points
        .iter()
        .filter(|point| point.place == Place::Loop && !outline.dialect.is_typed());
    let lead = |point: &Point<'t>| {
        let list = point
            .node
            .child_by_field_name("right")
            .filter(|list| list.kind() == "identifier")?;
        let name = scene.text(list);
        let changes_it = |&call: &Node<'t>| {
            outline
                .receiver(call)
                .is_some_and(|it| scene.text(it) == name)
                && point.node.byte_range().contains(&call.start_byte())
        };
        let copy = if outline.dialect == Dialect::Python {
            format!("list({name})")
        } else {
            format!("[...{name}]")
        };
        let changes = outline.calls_of(&[
            "remove", "pop", "append", "insert", "push", "splice", "shift",
        ]);
        changes
            .iter()
            .any(changes_it)
            .then(|| Lead::at(list, why(name), cure(&copy)).replacing(list, copy))
    };
    loops.filter_map(lead).collect()
}

#[test]
fn the_loop_runs_through_a_copy() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, Python, "for x in a:\n    a.remove(x)\n"),
        ["for x in list(a):\n    a.remove(x)\n"]
    );
    assert!(cured(find, Python, "for x in a:\n    b.remove(x)\n").is_empty());
}
