//! Numbers that are compared or sorted as strings.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::instrument::Watch;
use crate::source::outline::dialect;
use crate::source::outline::{
    Dialect, ancestors, arguments, body_of, children, descendants, line_of,
};
use crate::words::phrases;

phrases! {
    why() "These numbers are still strings. As strings, \"10\" comes before \"9\", \"1\" is not equal to 1, and + joins them."
        "수를 문자열인 채로 쓰고 있습니다. 문자열로는 \"10\"이 \"9\"보다 앞이고, \"1\"은 1과 다르며, +는 이어 붙입니다.";
    why_sorted() "sort() leaves the numbers out of order here, as it compares them as strings." "sort()는 수를 문자열로 비교하므로 여기서 순서가 어긋납니다.";
    cure(example) "Treat them as numbers: {example}" "수로 다루세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let has_numbers = (scene.signs.input).contains(|letter: char| letter.is_ascii_digit());
    match scene.outline.dialect {
        Dialect::JavaScript => Vec::from_iter(sorted_as_text(scene)),
        Dialect::Python if has_numbers => [unconverted_reads(scene), unconverted_keys(scene)]
            .concat()
            .into_iter()
            .map(|(node, number)| Lead::at(node, why(), cure(&number)).replacing(node, number))
            .collect(),
        _ => Vec::new(),
    }
}

fn sorted_as_text(scene: &Scene) -> Option<Lead> {
    let warnings = &scene.signs.warnings;
    let &(_, line) = warnings
        .iter()
        .find(|(watch, _)| *watch == Watch::SortedAsText)?;
    let orders = (scene.outline.calls_of(&["sort"]).into_iter())
        .filter(|&call| line_of(call) == line && arguments(call).is_empty())
        .map(|call| call.end_byte() - 1)
        .map(|end| (end..end, "(a, b) => a - b".to_owned()));
    let lead = Lead::on_line(line, why_sorted(), cure("sort((a, b) => a - b)"));
    Some(lead.shown().cured_by(orders.collect()))
}

/// Python's reads that give strings, each with the form that gives numbers.
fn unconverted_reads<'t>(scene: &Scene<'_, 't>) -> Vec<(Node<'t>, String)> {
    let outline = scene.outline;
    let is_converted = |node| {
        ancestors(node).take(4).any(|outer| {
            ["int", "float", "map"].contains(&outline.callee_name(outer))
                && !scene.text(outer).starts_with("map(str")
        })
    };
    let conversion = |call: Node<'t>| {
        let text = scene.text(call);
        let is_used_on = (call.parent())
            .is_some_and(|parent| ["attribute", "expression_statement"].contains(&parent.kind()));
        match outline.callee_name(call) {
            _ if is_converted(call) => None,
            "input" if !is_used_on => Some((call, format!("int({text})"))),
            "split" if !is_used_on => Some((call, format!("list(map(int, {text}))"))),
            "map" if text.starts_with("map(str") => Some((call, text.replacen("str", "int", 1))),
            _ => None,
        }
    };
    let calls = outline.calls_of(&["input", "split", "map"]);
    calls.into_iter().filter_map(conversion).collect()
}

/// The same for the parts of a sort's key.
fn unconverted_keys<'t>(scene: &Scene<'_, 't>) -> Vec<(Node<'t>, String)> {
    descendants(scene.outline.root)
        .into_iter()
        .filter(|node| node.kind() == "lambda")
        .filter_map(body_of)
        .flat_map(|key| {
            if key.kind() == "tuple" {
                children(key)
            } else {
                vec![key]
            }
        })
        .filter(|&part| dialect::is_subscript(part))
        .map(|part| (part, format!("int({})", scene.text(part))))
        .collect()
}

#[test]
fn the_text_becomes_numbers() {
    use super::scene::testing::*;
    let digits = Signs {
        input: "10 9".into(),
        ..Signs::default()
    };
    assert_eq!(
        cured_with(
            find,
            Python,
            &digits,
            "n = int(input())\nprint(max(input().split()))\n"
        ),
        ["n = int(input())\nprint(max(list(map(int, input().split()))))\n"]
    );
    let seen = Signs {
        warnings: vec![(Watch::SortedAsText, 1)],
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, JavaScript, &seen, "a.sort();"),
        ["a.sort((a, b) => a - b);"]
    );
}
