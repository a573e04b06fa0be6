//! A character of a string that is compared with a number.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::{self, operands};
use crate::source::outline::{Dialect, Outline, Point, descendants};
use crate::words::phrases;

phrases! {
    why() "A character is compared with a number here. The character '1' is not the number 1, so the two are never equal."
        "문자를 수와 비교하고 있습니다. 문자 '1'은 수 1이 아니어서 둘이 같을 때가 없습니다.";
    cure(example) "Compare it with a character: {example}" "문자와 비교하세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let mut places = Vec::new();
    for point in &scene.outline.points {
        for node in descendants(point.node) {
            if let Some([left, operator, right]) = operands(node)
                && ["==", "!="].contains(&operator.kind())
                && let digit = scene.text(right)
                && dialect::is_number(right)
                && digit.len() == 1
                && is_a_character(scene.outline, point, left)
                && places.iter().all(|(known, _)| *known != node)
            {
                places.push((
                    node,
                    format!("{} {} '{digit}'", scene.text(left), operator.kind()),
                ));
            }
        }
    }
    Lead::for_each_or_all(places, |example| (why(), cure(example)))
}

fn is_a_character<'t>(outline: &Outline<'t>, point: &Point, node: Node<'t>) -> bool {
    if !dialect::is_subscript(node) {
        return outline.dialect == Dialect::Java && outline.callee_name(node) == "charAt";
    }
    let (text, _) = outline.subscripts(node);
    let Some(variable) = outline.variable(point, outline.text_of(text)) else {
        return false;
    };
    match outline.dialect {
        Dialect::Python => variable.value.is_some_and(|value| {
            let made = outline.text_of(value);
            made.contains("input()")
                && !["int", "float", "eval", "ord"]
                    .iter()
                    .any(|name| made.contains(name))
        }),
        // Its `==` turns the character into a number.
        Dialect::JavaScript => false,
        _ => {
            !variable.written.contains("map")
                && ["char", "string"]
                    .iter()
                    .any(|kind| variable.written.contains(kind))
        }
    }
}

#[test]
fn the_digit_gets_its_quotes() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, Python, "s = input()\nprint(s[0] == 1)\n"),
        ["s = input()\nprint(s[0] == '1')\n"]
    );
    assert_eq!(
        cured(
            find,
            C,
            "char s[9]; int a[9]; int f() { return s[0] != 1 && a[0] == 1; }"
        ),
        ["char s[9]; int a[9]; int f() { return s[0] != '1' && a[0] == 1; }"]
    );
}
