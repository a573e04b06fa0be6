//! A list that is searched, or emptied from its front, inside a loop.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::operands;
use crate::source::outline::{Dialect, descendants, line_of};
use crate::words::phrases;

phrases! {
    why_search(list) "`in {list}` looks through the whole list each time." "`in {list}`‹은› 매번 리스트를 처음부터 끝까지 훑습니다.";
    cure_search() "Keep the values in a set, which finds one at once." "값을 set에 담으면 바로 찾을 수 있습니다.";
    why_front() "Taking the first item of a list moves all the others, each time." "리스트의 맨 앞 원소를 빼면 그때마다 나머지 원소를 전부 옮깁니다.";
    cure_front() "Use a deque, or keep the index of the front." "덱을 쓰거나, 맨 앞의 인덱스를 따로 기억하세요.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    if outline.dialect != Dialect::Python {
        return Vec::new();
    }
    let mut leads = Vec::new();
    // A name that is given a value twice may have become a set.
    let made = |name: &str| match Vec::from_iter(
        scene
            .assignments()
            .into_iter()
            .filter(|&(target, _)| scene.text(target) == name),
    )[..]
    {
        [(_, value)] => Some(value),
        _ => None,
    };
    for node in descendants(outline.root)
        .into_iter()
        .filter(|&node| scene.signs.hot_lines.contains(&line_of(node)))
    {
        if let Some([_, operator, list]) = operands(node)
            && ["in", "not in"].contains(&operator.kind())
            && let Some(value) = made(scene.text(list)).filter(|&value| {
                ["[", "list(", "sorted("]
                    .iter()
                    .any(|start| scene.text(value).starts_with(start))
                    || outline.callee_name(value) == "split"
            })
        {
            let mut splices = vec![(
                value.byte_range(),
                format!("set({})", scene.text(value)).replace("set([])", "set()"),
            )];
            splices.extend(
                calls_on(scene, scene.text(list), "append")
                    .into_iter()
                    .filter_map(|call| {
                        Some((outline.callee(call)?.byte_range(), "add".to_owned()))
                    }),
            );
            leads.push(
                Lead::at(node, why_search(scene.text(list)), cure_search())
                    .shown()
                    .cured_by(splices),
            );
        } else if let Some(name) = outline.receiver(node).map(|list| scene.text(list))
            && scene.text(node).ends_with(".pop(0)")
            && let Some(value) = made(name)
        {
            let mut splices = vec![
                scene.at_the_top("from collections import deque"),
                (value.byte_range(), format!("deque({})", scene.text(value))),
            ];
            let fronts = calls_on(scene, name, "pop")
                .into_iter()
                .filter(|&call| scene.text(call).ends_with("(0)"));
            splices.extend(fronts.map(|call| (call.byte_range(), format!("{name}.popleft()"))));
            leads.push(Lead::at(node, why_front(), cure_front()).cured_by(splices));
        }
    }
    leads
}

fn calls_on<'t>(scene: &Scene<'_, 't>, name: &str, method: &str) -> Vec<Node<'t>> {
    let mut calls = scene.outline.calls_of(&[method]);
    calls.retain(|&call| {
        scene
            .outline
            .receiver(call)
            .is_some_and(|it| scene.text(it) == name)
    });
    calls
}

#[test]
fn a_set_or_a_deque_takes_its_place() {
    use super::scene::testing::*;
    let hot = Signs {
        hot_lines: vec![2],
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &hot, "a = []\nif x not in a: a.append(x)\n"),
        ["a = set()\nif x not in a: a.add(x)\n"]
    );
    assert_eq!(
        cured_with(find, Python, &hot, "q = [1]\nq.pop(0)\n"),
        ["from collections import deque\nq = deque([1])\nq.popleft()\n"]
    );
}
