//! A C++ container that is passed by value.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect;
use crate::source::outline::{ancestors, descendants};
use crate::words::phrases;

phrases! {
    why(name) "`{name}` is passed by value, so each call works on a new copy: that takes time, and the caller never sees a change."
        "`{name}`‹을› 값으로 넘겨서 호출할 때마다 전체가 복사됩니다. 시간이 들고, 함수 안에서 바꾼 내용은 밖에 반영되지 않습니다.";
    cure(example) "Pass it by reference: {example}" "참조로 넘기세요: {example}";
}

pub(super) fn find<'t>(scene: &Scene<'_, 't>) -> Vec<Lead> {
    let outline = scene.outline;
    let lead = |parameter: Node<'t>| {
        let written = outline.field(parameter, "type");
        let name = parameter
            .child_by_field_name("declarator")
            .filter(|name| name.kind() == "identifier")?;
        let is_container = ["vector", "map", "set", "queue", "deque", "string"]
            .iter()
            .any(|word| written.contains(word));
        let is_changed = outline
            .written_in(ancestors(parameter).find(|&outer| dialect::is_function(outer))?)
            .contains(&scene.text(name));
        let by_reference = format!("&{}", scene.text(name));
        (is_container && (scene.signs.is_costly || is_changed)).then(|| {
            Lead::at(
                name,
                why(scene.text(name)),
                cure(format!("{written} {by_reference}")),
            )
            .replacing(name, by_reference)
        })
    };
    descendants(outline.root)
        .into_iter()
        .filter(|node| node.kind() == "parameter_declaration")
        .filter_map(lead)
        .collect()
}

#[test]
fn it_is_passed_by_reference() {
    use super::scene::testing::*;
    assert_eq!(
        cured(
            find,
            Cpp,
            "void f(vector<int> a, vector<int> b) { a[0] = b[0]; }"
        ),
        ["void f(vector<int> &a, vector<int> b) { a[0] = b[0]; }"]
    );
}
