//! A line that is read together with its line end.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::{Dialect, ancestors};
use crate::words::phrases;

phrases! {
    why() "readline() keeps the line break at the end of the line, so the string is one character longer than it looks."
        "readline()은 줄 끝의 개행 문자까지 돌려줍니다. 그래서 문자열이 보이는 것보다 한 글자 깁니다.";
    cure() "Take it off with .rstrip()." ".rstrip()으로 떼어 내세요.";
}

pub(super) fn find<'t>(scene: &Scene<'_, 't>) -> Vec<Lead> {
    let outline = scene.outline;
    if outline.dialect != Dialect::Python || !outline.text.contains("readline") {
        return Vec::new();
    }
    let is_raw = |&call: &Node<'t>| {
        let is_cleaned = call
            .parent()
            .is_some_and(|parent| parent.kind() == "attribute");
        !is_cleaned
            && !ancestors(call)
                .take(2)
                .any(|outer| outline.callee_name(outer) == "int")
    };
    let raw = outline
        .calls_of(&["input", "readline"])
        .into_iter()
        .filter(is_raw);
    Lead::for_each_or_all(
        raw.map(|call| (call, format!("{}.rstrip()", scene.text(call))))
            .collect(),
        |_| (why(), cure()),
    )
}

#[test]
fn only_a_line_that_is_kept_as_text_is_stripped() {
    use super::scene::testing::*;
    let reading = |last: &str| {
        format!("input = stdin.readline\nn = int(input())\na = input().split()\ns = {last}\n")
    };
    assert_eq!(
        cured(find, Python, &reading("input()")),
        [reading("input().rstrip()")]
    );
}
