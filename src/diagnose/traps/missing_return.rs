//! A function that ends without returning the value that it should.

use std::ops::Range;

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect;
use crate::source::outline::{
    Dialect, Place, body_of, children, descendants, line_of, statements_in,
};
use crate::words::phrases;

phrases! {
    why(name) "`{name}` can reach its end without a return, and then gives no value." "`{name}`‹이› return 없이 끝날 수 있고, 그때는 값을 돌려주지 않습니다.";
    cure() "Return a value on every path, also the result of a recursive call." "어느 경로로 끝나든 값을 return하세요. 재귀 호출의 결과도 return해야 합니다.";
    why_native(name) "`{name}` is declared to return a value, but can end without a return. Optimised code then crashes or runs on."
        "`{name}`‹은› 값을 돌려준다고 선언했는데 return 없이 끝날 수 있습니다. 최적화해서 컴파일하면 이럴 때 죽거나 엉뚱하게 계속 실행됩니다.";
    cure_native() "Return a value on every path, or declare it void." "어느 경로로 끝나든 값을 return하거나, 반환형을 void로 바꾸세요.";
}

/// A `return` before each last statement that works out a value and drops it.
fn returns_of_dropped_values(scene: &Scene, ends: &[Node]) -> Vec<(Range<usize>, String)> {
    let outline = scene.outline;
    let is_a_value = |&value: &Node| {
        let callee = outline.callee_name(value);
        outline.functions.iter().any(|own| own.name == callee)
            || dialect::is_binary(value) && !outline.has_printing(value)
    };
    ends.iter()
        .filter(|end| end.kind() == "expression_statement")
        .filter(|&&end| children(end).first().is_some_and(is_a_value))
        .map(|end| (end.start_byte()..end.start_byte(), "return ".to_owned()))
        .collect()
}

/// The lead in Python or JavaScript, where such a function gives `None` or `undefined`.
fn untyped_lead(scene: &Scene, body: Node, name: &str, ends: &[Node]) -> Lead {
    let outline = scene.outline;
    let returning = returns_of_dropped_values(scene, ends);
    let line = returning
        .first()
        .map(|(range, _)| 1 + outline.text[..range.start].matches('\n').count());
    let last_set = ends
        .first()
        .and_then(|&end| outline.written_in(end).first().copied());
    let last = statements_in(body).pop();
    let added = last_set.zip(last).map(|(value, last)| {
        (
            last.end_byte()..last.end_byte(),
            format!("\n{}return {value}", outline.margin(last)),
        )
    });
    let is_none_seen = ["None", "undefined", "NaN"]
        .iter()
        .any(|word| scene.signs.errors.contains(word) || scene.signs.mismatch.wrong == *word);
    let lead =
        Lead::on_line(line.unwrap_or(line_of(ends[0])), why(name), cure()).cured_by(returning);
    if is_none_seen {
        lead.cured_by(Vec::from_iter(added))
    } else {
        lead
    }
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let mut leads = Vec::new();
    for point in outline
        .points
        .iter()
        .filter(|point| point.place == Place::Entry && outline.dialect != Dialect::Java)
    {
        let (Some(function), Some(index)) = (point.node.parent(), point.function) else {
            continue;
        };
        let name = outline.functions[index].name;
        let ends = open_ends(point.node);
        let written = function.child_by_field_name("type");
        if ends.is_empty()
            || name == "main"
            || written.is_some_and(|it| ["void", "auto"].contains(&scene.text(it)))
        {
            continue;
        }
        let gives_values = descendants(point.node)
            .into_iter()
            .any(|node| node.kind() == "return_statement" && node.named_child_count() > 0);
        match written {
            Some(written) if !gives_values => leads.push(
                Lead::at(function, why_native(name), cure_native()).replacing(written, "void"),
            ),
            Some(_) => {
                let end = point.node.end_byte() - 1;
                leads.push(
                    Lead::at(ends[0], why_native(name), cure_native())
                        .cured_by(returns_of_dropped_values(scene, &ends))
                        .cured_by(vec![(end..end, "    return 0;\n".to_owned())]),
                );
            }
            None if outline.dialect.is_native() => {}
            None => leads.push(untyped_lead(scene, point.node, name, &ends)),
        }
    }
    leads
}

/// The statements after which a body may end without a jump.
fn open_ends(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "return_statement" | "throw_statement" | "raise_statement" => Vec::new(),
        "if_statement" if node.child_by_field_name("alternative").is_some() => {
            let arms = Vec::from_iter(node.children_by_field_name("alternative", &mut node.walk()));
            body_of(node)
                .into_iter()
                .chain(arms)
                .flat_map(open_ends)
                .collect()
        }
        "else_clause" | "elif_clause" => children(node).pop().map(open_ends).unwrap_or_default(),
        _ if dialect::is_block(node) => children(node).pop().map_or(vec![node], open_ends),
        _ => vec![node],
    }
}

#[test]
fn every_path_returns() {
    use super::scene::testing::*;
    let down = |call: &str| {
        format!("def f(n):\n    if n == 0:\n        return 1\n    else:\n        {call}\n")
    };
    assert_eq!(
        cured(find, Python, &down("f(n - 1)")),
        [down("return f(n - 1)")]
    );
    assert!(cured(find, Python, &down("return f(n - 1)")).is_empty());
    assert_eq!(
        cured(find, Cpp, "int visit(int v) { seen[v] = 1; }"),
        ["void visit(int v) { seen[v] = 1; }"]
    );
}
