//! An array that is shorter than the input needs.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::operands;
use crate::source::outline::{Change, Edit, Place, children, line_of};
use crate::words::phrases;

phrases! {
    why() "The array that is made here is too short for this input: an index goes past its end."
        "여기서 만든 배열이 이 입력에는 너무 짧아서, 인덱스가 배열 끝을 넘어갑니다.";
    cure() "Work out the greatest index, at the limits and at the smallest input too, and leave a few cells to spare."
        "입력이 가장 클 때와 가장 작을 때 쓰는 가장 큰 인덱스를 따져 보고, 몇 칸 더 넉넉하게 잡으세요.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let signs = scene.signs;
    let is_past_an_end = [
        "out of bounds",
        "buffer-overflow",
        "out of range",
        "IndexOutOfBounds",
    ]
    .iter()
    .any(|sign| signs.errors.contains(sign))
        && !signs.errors.to_lowercase().contains("index -");
    let (Some(line), true) = (signs.crash_line, is_past_an_end) else {
        return Vec::new();
    };
    let named = Vec::from_iter(
        outline
            .points
            .iter()
            .filter(|point| point.line == line && point.place != Place::Round)
            .flat_map(|point| {
                outline
                    .names_in(point.node)
                    .into_iter()
                    .filter_map(|name| outline.variable(point, name))
            }),
    );
    let mut leads = Vec::new();
    for variable in outline
        .variables
        .iter()
        .filter(|variable| named.iter().any(|it| it.node == variable.node))
    {
        let is_longer = |edit: &&Edit| {
            edit.change == Change::Room
                && edit.line == line_of(variable.node)
                && !edit.addition().contains("long")
        };
        if variable.fixed_dimensions > 0 {
            leads.extend(
                scene
                    .edits
                    .iter()
                    .filter(is_longer)
                    .map(|edit| Lead::of_edit(edit, why(), cure())),
            );
        }
        let values = scene
            .assignments()
            .into_iter()
            .filter(|&(target, _)| scene.text(target) == variable.name);
        for length in values.filter_map(|(_, value)| length_in(value)) {
            let longer = match scene.text(length).parse::<u64>() {
                Ok(fixed) => fixed.saturating_mul(10).saturating_add(5).to_string(),
                Err(_) => format!("({} + 3)", scene.text(length)),
            };
            leads.push(Lead::at(length, why(), cure()).replacing(length, longer));
        }
    }
    leads
}

/// The `n` of Python's `[0] * n`, or of Java's `new int[n]`.
fn length_in(value: Node<'_>) -> Option<Node<'_>> {
    match operands(value) {
        Some([list, operator, length]) => {
            (operator.kind() == "*" && list.kind() == "list").then_some(length)
        }
        None => children(value.child_by_field_name("dimensions")?).pop(),
    }
}

#[test]
fn the_array_gets_cells_to_spare() {
    use super::scene::testing::*;
    let crash = Signs {
        errors: "IndexError: list assignment index out of range".into(),
        crash_line: Some(2),
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &crash, "dp = [0] * n\ndp[2] = 1\n"),
        ["dp = [0] * (n + 3)\ndp[2] = 1\n"]
    );
}
