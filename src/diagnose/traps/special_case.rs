//! A value of the input for which the general method does not work.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::{Dialect, Place, Point, loops_round};
use crate::words::phrases;

phrases! {
    why(test) "The program has no way for the case {test}, where its general method does not work." "{test}인 경우에는 일반적인 방법이 통하지 않는데, 이를 따로 처리하지 않았습니다.";
    cure() "Answer that case by itself, right after it is read." "입력을 받은 직후에 그 경우만 따로 답하세요.";
}

/// So many of the first variables that are read may be the one.
const MOST_VARIABLES: usize = 3;

pub(super) fn find<'t>(scene: &Scene<'_, 't>) -> Vec<Lead> {
    let outline = scene.outline;
    let Some((values, answer)) = &scene.signs.special_case else {
        return Vec::new();
    };
    let is_reading = |point: &&Point<'t>| {
        matches!(point.place, Place::Statement | Place::Declaration)
            && outline.reads_input(point.node)
            && loops_round(point.node, outline.dialect).is_empty()
    };
    let reads = outline.points.iter().filter(is_reading).flat_map(|point| {
        outline
            .targets_in(point.node)
            .into_iter()
            .map(|target| (point.node, target))
    });
    let is_number = |&(statement, target): &(Node, Node)| {
        let is_converted = ["int(", "int,", "Number", "parseInt", "+"]
            .iter()
            .any(|sign| scene.text(statement).contains(sign))
            && !scene.text(statement).contains("list(");
        let declared = outline
            .variables
            .iter()
            .find(|variable| variable.name == scene.text(target));
        target.kind() == "identifier"
            && if outline.dialect.is_typed() {
                declared.is_some_and(|it| it.kind.is_number())
            } else {
                is_converted
            }
    };
    let lead = |(statement, target)| {
        let [_, or] = outline.dialect.connectives();
        let test = Vec::from_iter(
            values
                .iter()
                .map(|value| format!("{} == {value}", scene.text(target))),
        )
        .join(&format!(" {or} "));
        let guard = guard(scene, &test, answer, outline.margin(statement));
        Some(
            Lead::at(statement, why(&test), cure())
                .cured_by(vec![scene.following(statement, &guard)?])
                .last_resort(),
        )
    };
    reads
        .filter(is_number)
        .take(MOST_VARIABLES)
        .filter_map(lead)
        .collect()
}

fn guard(scene: &Scene, test: &str, answer: &str, margin: &str) -> String {
    let quoted = serde_json::Value::from(answer).to_string();
    let printed = if answer.parse::<i32>().is_ok() {
        answer
    } else {
        &quoted
    };
    match scene.outline.dialect {
        Dialect::Python => format!("if {test}:\n{margin}    print({printed})\n{margin}    exit()"),
        Dialect::JavaScript => {
            format!("if ({test}) {{ console.log({printed}); process.exit(0); }}")
        }
        Dialect::Java => format!("if ({test}) {{ System.out.println({printed}); return; }}"),
        Dialect::Cpp if scene.outline.text.contains("cout") => {
            format!("if ({test}) {{ std::cout << {printed}; return 0; }}")
        }
        Dialect::C | Dialect::Cpp => format!("if ({test}) {{ puts({quoted}); return 0; }}"),
    }
}

#[test]
fn the_case_is_answered_after_it_is_read() {
    use super::scene::testing::*;
    let signs = Signs {
        special_case: Some((vec![1], "0".into())),
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &signs, "n = int(input())\nf(n)\n"),
        ["n = int(input())\nif n == 1:\n    print(0)\n    exit()\nf(n)\n"]
    );
}
