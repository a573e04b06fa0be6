//! An integer type that is too narrow.

use super::scene::{Lead, Scene};
use crate::source::instrument::Watch;
use crate::source::outline::{Change, Dialect, Edit};
use crate::words::phrases;

phrases! {
    why() "The arithmetic here overflows on this input: the true value does not fit its type."
        "이 입력에서 이 줄의 계산에 오버플로가 납니다. 실제 값이 자료형의 범위를 넘습니다.";
    why_declared() "A value does not fit the type that is declared here: an int ends at 2,147,483,647."
        "여기서 선언한 자료형에 값이 다 들어가지 않습니다. int는 2,147,483,647까지만 담습니다.";
    cure_widest() "There is no wider type to turn to: take the remainder sooner, divide before you multiply, or use big integers."
        "더 넓은 자료형은 없습니다. 나머지를 더 일찍 구하거나, 곱하기 전에 나누거나, 큰 수 연산을 쓰세요.";
    cure(wider) "Use {wider} for the result, and for one of the operands too." "결과와 피연산자를 모두 {wider}‹으로› 바꾸세요.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let signs = scene.signs;
    let dialect = scene.outline.dialect;
    if !dialect.is_typed() {
        return Vec::new();
    }
    let cure = || {
        cure(if dialect == Dialect::Java {
            "long"
        } else {
            "long long"
        })
    };
    let widens = |edit: &&Edit| {
        edit.change == Change::Room
            && (edit.addition().contains("long") || edit.addition().contains("LL"))
    };
    let watched = signs
        .warnings
        .iter()
        .find(|(watch, _)| *watch == Watch::Inexact)
        .map(|&(_, line)| line);
    let is_too_long = |token: &str| {
        token
            .parse::<i128>()
            .is_ok_and(|value| i32::try_from(value).is_err())
    };
    let widest = scene
        .edits
        .iter()
        .filter(widens)
        .max_by_key(|edit| edit.places());
    match (watched.or(signs.sanitizer_line("integer overflow")), widest) {
        (Some(line), _)
            if signs.errors.contains("type 'long")
                || widest.is_none()
                    && dialect == Dialect::Java
                    && !scene.outline.text.contains("int ") =>
        {
            vec![Lead::on_line(line, why(), cure_widest()).shown()]
        }
        (Some(line), _) => {
            let mut lead = Lead::on_line(line, why(), cure()).shown();
            lead.edits.extend(widest.cloned());
            vec![lead]
        }
        (None, Some(widest))
            if signs.input.split_whitespace().any(is_too_long)
                || is_too_long(&signs.mismatch.right) =>
        {
            vec![Lead::of_edit(widest, why_declared(), cure())]
        }
        _ => Vec::new(),
    }
}

#[test]
fn a_long_answer_widens_every_int() {
    use super::scene::testing::*;
    let source = r#"int a; int main() { int b; printf("%d", a + b); }"#;
    assert_eq!(
        cured_with(find, C, &mismatch("1", "4294967297"), source),
        [r#"long long a; int main() { long long b; printf("%lld", a + b); }"#]
    );
    assert!(cured_with(find, C, &mismatch("1", "2"), source).is_empty());
}
