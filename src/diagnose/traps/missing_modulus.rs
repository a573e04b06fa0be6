//! An answer that is not reduced by the modulus, or is left negative by it.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::diagnose::condition::Flaw;
use crate::source::outline::dialect::{self, operands};
use crate::source::outline::{Dialect, loops_round};
use crate::words::phrases;

phrases! {
    why(modulus) "The answer is a remainder by {modulus}, and on the way to this line it is not always taken."
        "정답은 {modulus}‹으로› 나눈 나머지인데, 이 줄까지 오는 동안 나머지를 구하지 않는 곳이 있습니다.";
    cure(modulus) "Take % {modulus} after every sum and product, and once more at the end." "더하거나 곱할 때마다 % {modulus}‹을› 하고, 마지막에도 한 번 더 하세요.";
    why_negative() "In this language the remainder of a negative number is negative." "이 언어에서는 음수를 나눈 나머지가 음수로 나옵니다.";
    cure_negative(modulus) "After a subtraction use (x % {modulus} + {modulus}) % {modulus}." "뺄셈을 한 뒤에는 (x % {modulus} + {modulus}) % {modulus}‹을› 쓰세요.";
}

const LEAST_MODULUS: i128 = 1000;

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let shown = if let Some(Flaw::SameRemainder(modulus)) = scene.signs.flaw {
        Some(modulus)
    } else {
        None
    };
    let right = scene
        .signs
        .mismatch
        .right
        .parse::<i128>()
        .unwrap_or(i128::MAX);
    let Some(modulus) = shown
        .or_else(|| usual_modulus(scene))
        .filter(|&modulus| right < modulus)
    else {
        return Vec::new();
    };
    let Some(&printed) = scene.printed().last() else {
        return Vec::new();
    };
    let text = outline.operand_text(printed);
    let is_negative = scene
        .signs
        .mismatch
        .wrong
        .parse::<i128>()
        .is_ok_and(|wrong| wrong + modulus == right);
    let mut lead = if is_negative && outline.dialect != Dialect::Python {
        Lead::at(printed, why_negative(), cure_negative(modulus)).replacing(
            printed,
            format!("({text} % {modulus} + {modulus}) % {modulus}"),
        )
    } else {
        Lead::at(printed, why(modulus), cure(modulus))
            .replacing(printed, format!("{text} % {modulus}"))
    };
    lead.is_shown = shown.is_some() && shown == usual_modulus(scene);
    // Where integers overflow, it is too late at the end.
    let is_growing = |&(target, value): &(Node, Node)| {
        let is_arithmetic =
            operands(value).is_some_and(|[_, operator, _]| ["+", "*"].contains(&operator.kind()));
        is_arithmetic
            && dialect::is_subscript(target)
            && !loops_round(target, outline.dialect).is_empty()
    };
    let growing = Vec::from_iter(scene.assignments().into_iter().filter(is_growing));
    match growing.first() {
        Some(&(first, _)) if outline.dialect != Dialect::Python && !is_negative => {
            let reduced = growing.iter().map(|&(_, value)| {
                (
                    value.byte_range(),
                    format!("({}) % {modulus}", scene.text(value)),
                )
            });
            vec![
                lead,
                Lead::at(first, why(modulus), cure(modulus)).cured_by(reduced.collect()),
            ]
        }
        _ => vec![lead],
    }
}

/// The greatest prime that the source or the statement names.
fn usual_modulus(scene: &Scene) -> Option<i128> {
    let texts = [scene.outline.text, &scene.signs.statement].map(|text| text.replace(',', ""));
    let numbers = texts
        .iter()
        .flat_map(|text| text.split(|letter: char| !letter.is_ascii_digit()))
        .filter_map(|digits| digits.parse::<i128>().ok());
    let is_prime = |&number: &i128| {
        (LEAST_MODULUS..=i32::MAX.into()).contains(&number)
            && (2..=number.isqrt()).all(|factor| number % factor != 0)
    };
    numbers.filter(is_prime).max()
}

#[test]
fn the_remainder_is_taken() {
    use super::scene::testing::*;
    let signs = Signs {
        flaw: Some(Flaw::SameRemainder(10007)),
        ..mismatch("10010", "3")
    };
    assert_eq!(
        cured_with(find, Python, &signs, "print(a + b)\n"),
        ["print((a + b) % 10007)\n"]
    );
    let negative = cured_with(
        find,
        JavaScript,
        &mismatch("-4", "10003"),
        "x %= 10007; console.log(x);",
    );
    assert_eq!(
        negative,
        ["x %= 10007; console.log((x % 10007 + 10007) % 10007);"]
    );
}
