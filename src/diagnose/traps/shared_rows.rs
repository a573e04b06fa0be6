//! A table whose rows are all one list.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::operands;
use crate::source::outline::{Dialect, arguments, children, descendants};
use crate::words::phrases;

phrases! {
    why() "Every row of this table is the same list, so a change to one row shows in all of them."
        "이 표의 모든 행이 같은 리스트 하나를 가리킵니다. 그래서 한 행을 바꾸면 모든 행이 함께 바뀝니다.";
    cure(example) "Make each row anew: {example}" "행을 하나씩 새로 만드세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let nodes = descendants(scene.outline.root).into_iter();
    let lead = |node| {
        let separate = with_separate_rows(scene, node)?;
        Some(Lead::at(node, why(), cure(&separate)).replacing(node, separate))
    };
    nodes.filter_map(lead).collect()
}

fn with_separate_rows<'t>(scene: &Scene<'_, 't>, node: Node<'t>) -> Option<String> {
    let outline = scene.outline;
    let is_list = |node| {
        [
            "[", "{", "set(", "dict(", "deque(", "list(", "new ", "Array(",
        ]
        .iter()
        .any(|start| scene.text(node).starts_with(start))
    };
    match (outline.dialect, &arguments(node)[..]) {
        (Dialect::Python, _) => {
            let [left, operator, count] = operands(node)?;
            let [row] = children(left)[..] else {
                return None;
            };
            let is_shared = operator.kind() == "*" && left.kind() == "list" && is_list(row);
            is_shared.then(|| {
                format!(
                    "[{} for _ in range({})]",
                    separate_or_own(scene, row),
                    scene.text(unbracketed(count))
                )
            })
        }
        (Dialect::JavaScript, &[row]) if outline.callee_name(node) == "fill" && is_list(row) => {
            Some(format!(
                "{}.fill().map(() => ({}))",
                scene.text(outline.receiver(node)?),
                separate_or_own(scene, row)
            ))
        }
        (Dialect::Java, &[table, row]) if outline.callee_name(node) == "fill" && is_list(row) => {
            Some(format!(
                "java.util.Arrays.setAll({}, row -> {})",
                scene.text(table),
                scene.text(row)
            ))
        }
        _ => None,
    }
}

fn separate_or_own<'t>(scene: &Scene<'_, 't>, row: Node<'t>) -> String {
    with_separate_rows(scene, row).unwrap_or_else(|| scene.text(row).to_owned())
}

fn unbracketed(node: Node<'_>) -> Node<'_> {
    match children(node)[..] {
        [inner] if node.kind() == "parenthesized_expression" => inner,
        _ => node,
    }
}

#[test]
fn each_row_is_made_anew() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, Python, "g = [[0] * m] * (n + 1)\nrow = [0] * m\n"),
        ["g = [[0] * m for _ in range(n + 1)]\nrow = [0] * m\n"]
    );
    assert_eq!(
        cured(find, JavaScript, "const g = Array(n).fill([]);"),
        ["const g = Array(n).fill().map(() => ([]));"]
    );
}
