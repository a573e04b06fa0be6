//! C++'s `priority_queue`, where the least is wanted first.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::{arguments, descendants};
use crate::words::phrases;

phrases! {
    why() "A priority_queue gives its greatest item first, and this program needs the least." "priority_queue는 가장 큰 원소부터 꺼내는데, 이 코드에는 가장 작은 원소가 필요합니다.";
    cure(example) "Make it a min-heap: {example}" "최소 힙으로 만드세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let lead = |node: Node| {
        let [item] = arguments(node)[..] else {
            return None;
        };
        let item = scene.text(item);
        let least_first = format!("priority_queue<{item}, vector<{item}>, greater<{item}>>");
        Some(Lead::at(node, why(), cure(&least_first)).replacing(node, least_first))
    };
    let queues = descendants(outline.root).into_iter().filter(|&node| {
        node.kind() == "template_type" && outline.field(node, "name") == "priority_queue"
    });
    // A program that negates its keys knows of this.
    if outline.text.contains("{-") {
        Vec::new()
    } else {
        queues.filter_map(lead).collect()
    }
}

#[test]
fn the_least_comes_first() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, Cpp, "priority_queue<int> q;"),
        ["priority_queue<int, vector<int>, greater<int>> q;"]
    );
}
