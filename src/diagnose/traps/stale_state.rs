//! A variable that keeps its value from one test case to the next.

use super::scene::{Lead, Scene};
use crate::source::outline::{Change, Edit, Place, loops_round};
use crate::words::phrases;

phrases! {
    why() "This keeps its value from the case before: each case passes alone, but not after another."
        "이 변수에 앞 테스트 케이스의 값이 남아 있습니다. 케이스를 하나씩 넣으면 맞지만 이어서 넣으면 틀립니다.";
    cure(example) "Reset it at the start of each case: {example}" "케이스를 시작할 때마다 초기화하세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    if !scene.signs.cases_pass_alone {
        return Vec::new();
    }
    let is_of_a_case = |edit: &&Edit| {
        let point = &outline.points[edit.point];
        edit.change == Change::Reset
            && point.place == Place::Round
            && loops_round(point.node, outline.dialect).len() == 1
    };
    scene
        .edits
        .iter()
        .filter(is_of_a_case)
        .map(|edit| Lead::of_edit(edit, why(), cure(edit.addition())))
        .collect()
}

#[test]
fn it_is_reset_for_each_case() {
    use super::scene::testing::*;
    let alone = Signs {
        cases_pass_alone: true,
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &alone, "s = 0\nfor _ in t:\n    s += 1\n"),
        ["s = 0\nfor _ in t:\n    s = 0\n    s += 1\n"]
    );
}
