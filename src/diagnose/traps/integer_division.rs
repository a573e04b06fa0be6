//! A division of integers whose result is wanted as a real number.

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::operands;
use crate::source::outline::{Base, descendants};
use crate::words::phrases;

phrases! {
    why() "Both sides of this division are integers, so its fraction is dropped before the result becomes a real number."
        "정수끼리 나누기 때문에, 결과가 실수로 바뀌기 전에 소수 부분이 버려집니다.";
    cure(example) "Make one side real first: {example}" "한쪽을 먼저 실수로 바꾸세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let lead = |node| {
        let [left, operator, _] = operands(node)?;
        let point = outline.point_round(node)?;
        let is_whole = outline.type_of(node, point).base == Base::Integer
            && operator.kind() == "/"
            && outline.dialect.is_typed();
        let is_real = |part| outline.type_of(part, point).base == Base::Real;
        let meets_a_real = descendants(point.node).into_iter().any(is_real)
            || ["double", "float"]
                .iter()
                .any(|word| scene.text(point.node).contains(word));
        let real = format!("1.0 * {}", scene.text(left));
        (is_whole && meets_a_real).then(|| {
            Lead::at(node, why(), cure(format!("1.0 * {}", scene.text(node)))).replacing(left, real)
        })
    };
    descendants(outline.root)
        .into_iter()
        .filter_map(lead)
        .collect()
}

#[test]
fn one_side_becomes_real() {
    use super::scene::testing::*;
    assert_eq!(
        cured(
            find,
            C,
            "void f(int s, int n) { double mean = s / n; int half = n / 2; }"
        ),
        ["void f(int s, int n) { double mean = 1.0 * s / n; int half = n / 2; }"]
    );
}
