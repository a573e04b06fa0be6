//! Python's `max()` or `min()` of nothing.

use super::scene::{Lead, Scene};
use crate::source::outline::{arguments, line_of};
use crate::words::phrases;

phrases! {
    why(function) "On this input the list is empty, and {function}() of an empty list is an error." "이 입력에서는 리스트가 비어 있는데, 빈 리스트에 {function}()를 쓰면 에러가 납니다.";
    cure(example) "Say what the answer is then: {example}" "비어 있을 때의 값을 정해 주세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let signs = scene.signs;
    let is_empty = |name: &str| {
        ["arg is an empty sequence", "iterable argument is empty"]
            .iter()
            .any(|words| signs.errors.contains(&format!("{name}() {words}")))
    };
    let lead = |call| {
        let name = outline.callee_name(call);
        let [list] = arguments(call)[..] else {
            return None;
        };
        let with = |value: &str| format!("{name}({}, default={value})", scene.text(list));
        let lead = Lead::at(call, why(name), cure(with("0")))
            .shown()
            .replacing(call, with("0"))
            .replacing(call, with("-1"));
        (is_empty(name) && signs.crash_line == Some(line_of(call))).then_some(lead)
    };
    outline
        .calls_of(&["max", "min"])
        .into_iter()
        .filter_map(lead)
        .take(1)
        .collect()
}

#[test]
fn an_empty_list_gets_a_default() {
    use super::scene::testing::*;
    let crash = Signs {
        errors: "ValueError: max() arg is an empty sequence".into(),
        crash_line: Some(1),
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &crash, "print(max(a))\n"),
        ["print(max(a, default=0))\n", "print(max(a, default=-1))\n"]
    );
}
