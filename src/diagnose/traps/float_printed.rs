//! A whole number that is printed as a real one.

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::operands;
use crate::source::outline::{Dialect, descendants};
use crate::words::phrases;

phrases! {
    why(wrong, right) "The value is a floating-point number, so it is printed as {wrong} where the answer is the integer {right}."
        "값이 실수형이라서, 정답인 정수 {right} 대신 {wrong}‹이› 출력됩니다.";
    cure(example) "Work with integers, or convert it before you print: {example}" "정수로 계산하거나, 출력하기 전에 정수로 바꾸세요: {example}";
}

/// C++ prints six digits of a real number.
const PRINTED_PRECISION: f64 = 1e-5;

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let wrong = &scene.signs.mismatch.wrong;
    let right = &scene.signs.mismatch.right;
    let (Ok(yours), Ok(whole)) = (wrong.parse::<f64>(), right.parse::<i128>()) else {
        return Vec::new();
    };
    let slack = if wrong.contains(['e', 'E']) {
        PRINTED_PRECISION * yours.abs()
    } else {
        0.0
    };
    if !wrong.contains(['.', 'e', 'E']) || (yours - whole as f64).abs() > slack {
        return Vec::new();
    }
    let signs = descendants(outline.root)
        .into_iter()
        .filter_map(operands)
        .map(|[_, sign, _]| sign);
    let divisions = signs
        .filter(|sign| outline.dialect == Dialect::Python && ["/", "/="].contains(&sign.kind()));
    let mut leads = Lead::for_each_or_all(
        divisions
            .map(|sign| (sign, format!("/{}", sign.kind())))
            .collect(),
        |_| (why(wrong, right), cure("a // b")),
    );
    let printed = scene.printed();
    for &value in &printed {
        let converted = match outline.dialect {
            Dialect::Python => format!("int({})", scene.text(value)),
            Dialect::Java => format!("(long) {}", outline.operand_text(value)),
            Dialect::JavaScript => format!("BigInt({}).toString()", scene.text(value)),
            Dialect::C | Dialect::Cpp => format!("(long long) {}", outline.operand_text(value)),
        };
        let lead = Lead::at(value, why(wrong, right), cure(&converted)).replacing(value, converted);
        leads.push(if printed.len() == 1 && !scene.signs.is_function {
            lead.shown()
        } else {
            lead
        });
    }
    leads
}

#[test]
fn the_division_or_the_output_becomes_whole() {
    use super::scene::testing::*;
    assert_eq!(
        cured_with(find, Python, &mismatch("7.0", "7"), "print(n / 2)\n"),
        ["print(n // 2)\n", "print(int(n / 2))\n"]
    );
    assert!(cured_with(find, Python, &mismatch("7.5", "7"), "print(n / 2)\n").is_empty());
}
