//! Dividing before scaling, which loses what the division cut off.

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::operands;
use crate::source::outline::{children, descendants};
use crate::words::phrases;

phrases! {
    why() "The division comes first, and what it rounds off is lost before the multiplication."
        "나눗셈을 먼저 해서, 곱하기 전에 나머지가 버려지거나 오차가 생깁니다.";
    cure(example) "Multiply first, and divide last: {example}" "먼저 곱하고 마지막에 나누세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let mut leads = Vec::new();
    for product in descendants(outline.root) {
        let Some([left, _, right]) =
            operands(product).filter(|[_, operator, _]| operator.kind() == "*")
        else {
            continue;
        };
        for (quotient, factor) in [(left, right), (right, left)] {
            let inner = if quotient.kind() == "parenthesized_expression" {
                children(quotient).pop()
            } else {
                Some(quotient)
            };
            let Some([dividend, sign, divisor]) = inner
                .and_then(operands)
                .filter(|[_, sign, _]| ["/", "//"].contains(&sign.kind()))
            else {
                continue;
            };
            let scaled = format!(
                "{} * {} {} {}",
                scene.text(dividend),
                scene.text(factor),
                sign.kind(),
                scene.text(divisor)
            );
            leads.push(Lead::at(product, why(), cure(&scaled)).replacing(product, scaled));
        }
    }
    leads
}

#[test]
fn the_division_goes_last() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, C, "int f() { return won / all * 100; }"),
        ["int f() { return won * 100 / all; }"]
    );
    assert_eq!(
        cured(find, Python, "z = int(100 * (y / x))\n"),
        ["z = int(y * 100 / x)\n"]
    );
}
