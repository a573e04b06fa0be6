//! A character of a string that is compared with a number, or a number with a character.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::{self, operands};
use crate::source::outline::{Base, Dialect, Outline, Place, Point, descendants};
use crate::words::phrases;

phrases! {
    why() "A character is compared with a number here. The character '1' is not the number 1, so the two are never equal."
        "문자를 수와 비교하고 있습니다. 문자 '1'은 수 1이 아니어서 둘이 같을 때가 없습니다.";
    cure_as_number(example) "Compare it with a number: {example}" "수와 비교하세요: {example}";
    cure(example) "Compare it with a character: {example}" "문자와 비교하세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let mut with_numbers = Vec::new();
    let mut with_characters = Vec::new();
    for point in outline.points.iter().filter(|it| {
        matches!(
            it.place,
            Place::Statement | Place::Condition | Place::Declaration
        )
    }) {
        for node in descendants(point.node) {
            let Some([left, operator, right]) =
                operands(node).filter(|[_, sign, _]| ["==", "!="].contains(&sign.kind()))
            else {
                continue;
            };
            let written = scene.text(right);
            let digit = written.trim_matches(['\'', '"']);
            if digit.len() != 1 || digit.parse::<u8>().is_err() {
                continue;
            }
            let compared = format!("{} {}", scene.text(left), operator.kind());
            match (digit == written, is_a_character(outline, point, left)) {
                (true, true) => with_numbers.push((node, format!("{compared} '{digit}'"))),
                (false, false) if holds_numbers(outline, point, left) => {
                    with_characters.push((node, format!("{compared} {digit}")))
                }
                _ => {}
            }
        }
    }
    let mut leads = Lead::for_each_or_all(with_numbers, |example| (why(), cure(example)));
    leads.extend(Lead::for_each_or_all(with_characters, |example| {
        (why(), cure_as_number(example))
    }));
    leads
}

/// Whether it is a variable, or a cell of one, that is declared or read as an integer.
fn holds_numbers<'t>(outline: &Outline<'t>, point: &Point, node: Node<'t>) -> bool {
    let name = outline.text_of(outline.subscripts(node).0);
    outline
        .variable(point, name)
        .is_some_and(|variable| match outline.dialect {
            Dialect::Python => variable
                .value
                .is_some_and(|value| outline.names_in(value).contains(&"int")),
            _ => variable.kind.base == Base::Integer && !variable.written.contains("char"),
        })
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
        cured(find, C, "int a[9]; int f() { return a[0] == '1'; }"),
        ["int a[9]; int f() { return a[0] == 1; }"]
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
