//! Operators that bind in another order than they read.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::descendants;
use crate::source::outline::dialect::{self, operands};
use crate::words::phrases;

phrases! {
    why(tight, loose) "`{tight}` binds tighter than `{loose}`, so this is not worked out in the order that it reads."
        "`{tight}`의 우선순위가 `{loose}`보다 높아서, 읽히는 순서와 다르게 계산됩니다.";
    cure(example) "Put in brackets: {example}" "괄호를 치세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let [and, or] = outline.dialect.connectives();
    let mut leads = Vec::new();
    for node in descendants(outline.root) {
        let Some([left, loose, right]) = operands(node) else {
            continue;
        };
        let is_surprising = |tight: Node| match loose.kind() {
            "&" | "|" | "^" => ["==", "!="].contains(&tight.kind()),
            "<<" | ">>" => ["+", "-"].contains(&tight.kind()) && dialect::is_number(left),
            sign => sign == or && tight.kind() == and,
        };
        let mut bracket = |tight: Node, range: std::ops::Range<usize>| {
            let bracketed = format!("({})", &outline.text[range.clone()]);
            leads.push(
                Lead::at(node, why(tight.kind(), loose.kind()), cure(&bracketed))
                    .cured_by(vec![(range, bracketed)]),
            );
        };
        if let Some([inner, tight, _]) =
            operands(right).filter(|&[_, tight, _]| is_surprising(tight))
        {
            bracket(tight, left.start_byte()..inner.end_byte());
        } else if let Some([_, tight, inner]) =
            operands(left).filter(|&[_, tight, _]| is_surprising(tight))
        {
            bracket(tight, inner.start_byte()..right.end_byte());
        }
    }
    leads
}

#[test]
fn brackets_give_the_order_that_was_meant() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, C, "int f() { return n & 1 == 0; }"),
        ["int f() { return (n & 1) == 0; }"]
    );
    assert_eq!(
        cured(find, Python, "x = 1 << n - 1\n"),
        ["x = (1 << n) - 1\n"]
    );
}
