//! The stand-in for "none yet", printed where there is no answer.

use super::scene::{Lead, Scene};
use crate::source::outline::dialect;
use crate::source::outline::{Dialect, descendants};
use crate::words::phrases;

phrases! {
    why(wrong, right) "Where there is no answer, the first value {wrong} is never replaced, and is printed. The statement asks for {right} there."
        "답이 없을 때는 처음 넣어 둔 값 {wrong}‹이› 그대로 출력됩니다. 문제는 이럴 때 {right}‹을› 출력하라고 합니다.";
    cure() "Before printing, test whether it still has its first value." "출력하기 전에 값이 처음 그대로인지 확인하세요.";
}

/// A smaller number is not taken for infinity.
const HUGE: f64 = 9999.0;

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let wrong = &scene.signs.mismatch.wrong;
    let right = &scene.signs.mismatch.right;
    let Some(value) = wrong.parse::<f64>().ok().filter(|value| *value >= HUGE) else {
        return Vec::new();
    };
    if !["-1", "0"].contains(&&right[..]) {
        return Vec::new();
    }
    let bound = match outline.dialect {
        Dialect::Python if value.is_infinite() => "float('inf')".to_owned(),
        Dialect::Java if value > f64::from(i32::MAX) => format!("{wrong}L"),
        _ => wrong.clone(),
    };
    let is_first_value = |node| {
        dialect::is_number(node)
            && scene.text(node).trim_end_matches(['L', 'l']).parse() == Ok(value)
    };
    let is_named = ["INF", "inf", "MAX", "maxsize", "**", "0x3f"]
        .iter()
        .any(|word| outline.text.contains(word));
    if !is_named && !descendants(outline.root).into_iter().any(is_first_value) {
        return Vec::new();
    }
    let lead = |printed| {
        let text = outline.operand_text(printed);
        let tested = match outline.dialect {
            Dialect::Python => format!("{right} if {text} == {bound} else {text}"),
            _ => format!("({text} == {bound} ? {right} : {text})"),
        };
        Lead::at(printed, why(wrong, right), cure()).replacing(printed, tested)
    };
    scene
        .printed()
        .into_iter()
        .filter(|&printed| !descendants(printed).into_iter().any(dialect::is_call))
        .map(lead)
        .collect()
}

#[test]
fn no_answer_is_printed_as_the_statement_asks() {
    use super::scene::testing::*;
    let signs = mismatch("1000000000", "-1");
    assert_eq!(
        cured_with(find, Python, &signs, "d = 10**9\nprint(d)\n"),
        ["d = 10**9\nprint(-1 if d == 1000000000 else d)\n"]
    );
    assert!(
        cured_with(
            find,
            Python,
            &mismatch("1000000000", "7"),
            "d = 10**9\nprint(d)\n"
        )
        .is_empty()
    );
}
