//! Python's `//` on a negative number.

use super::scene::{Lead, Scene};
use crate::source::outline::descendants;
use crate::source::outline::dialect::operands;
use crate::words::phrases;

phrases! {
    why() "Python's // rounds down, so -7 // 2 is -4. This problem rounds toward zero, as C does."
        "파이썬의 //는 내림을 해서 -7 // 2가 -4입니다. 이 문제는 C처럼 0 쪽으로 버려야 합니다.";
    cure(example) "Round toward zero: {example}" "0 쪽으로 버리세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let toward_zero = |node| match operands(node)?.map(|part| scene.text(part)) {
        [left, "//", right] => Some((node, format!("int({left} / {right})"))),
        [left, "//=", right] => Some((node, format!("{left} = int({left} / {right})"))),
        _ => None,
    };
    Lead::for_each_or_all(
        descendants(outline.root)
            .into_iter()
            .filter_map(toward_zero)
            .collect(),
        |example| (why(), cure(example)),
    )
}

#[test]
fn the_quotient_is_rounded_toward_zero() {
    use super::scene::testing::*;
    assert_eq!(cured(find, Python, "x //= y\n"), ["x = int(x / y)\n"]);
}
