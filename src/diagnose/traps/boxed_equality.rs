//! Java's `==` on an `Integer` or a `String`.

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::{self, operands};
use crate::source::outline::{Dialect, descendants};
use crate::words::phrases;

phrases! {
    why() "On objects such as Integer and String, == asks whether they are the same object. Equal strings and equal numbers past 127 may be different objects."
        "Integer나 String 같은 객체에 쓴 ==는 값이 아니라 같은 객체인지를 비교합니다. 문자열이나 127보다 큰 수는 값이 같아도 다른 객체일 수 있습니다.";
    cure(example) "Compare the values: {example}" "값을 비교하세요: {example}";
}

/// Methods that give an object, and not an `int`.
const GIVES_OBJECT: [&str; 20] = [
    "get",
    "getOrDefault",
    "getFirst",
    "getLast",
    "getKey",
    "getValue",
    "peek",
    "peekFirst",
    "peekLast",
    "poll",
    "pollFirst",
    "pollLast",
    "pop",
    "next",
    "nextToken",
    "nextLine",
    "readLine",
    "substring",
    "toString",
    "valueOf",
];

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    if outline.dialect != Dialect::Java {
        return Vec::new();
    }
    let is_object = |side| {
        let written = outline
            .variable_at(outline.subscripts(side).0)
            .map_or("", |variable| variable.written.trim_end_matches(['[', ']']));
        dialect::is_string(side)
            || GIVES_OBJECT.contains(&outline.callee_name(side))
            || ["Integer", "Long", "String", "Character"].contains(&written)
    };
    let mut comparisons = Vec::new();
    for node in descendants(outline.root) {
        if let Some([left, operator, right]) = operands(node)
            && ["==", "!="].contains(&operator.kind())
            && is_object(left)
            && is_object(right)
        {
            let not = if operator.kind() == "!=" { "!" } else { "" };
            comparisons.push((
                node,
                format!("{not}{}.equals({})", scene.text(left), scene.text(right)),
            ));
        }
    }
    Lead::for_each_or_all(comparisons, |example| (why(), cure(example)))
}

#[test]
fn objects_are_compared_by_their_values() {
    use super::scene::testing::*;
    let method = |test: &str| {
        format!("class A {{ boolean f(String s, int n) {{ return {test} && a.get(0) == n; }} }}")
    };
    assert_eq!(
        cured(find, Java, &method("a.get(0) != a.get(1)")),
        [method("!a.get(0).equals(a.get(1))")]
    );
    assert_eq!(
        cured(find, Java, &method(r#"s == "x""#)),
        [method(r#"s.equals("x")"#)]
    );
}
