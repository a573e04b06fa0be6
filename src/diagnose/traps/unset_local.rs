//! A local variable of C or C++ that is read before it is set.

use super::scene::{Lead, Scene};
use crate::source::outline::{Change, Edit};
use crate::words::phrases;

phrases! {
    why() "A variable that is declared here is read before it is set. A local starts with whatever was in its memory."
        "여기서 선언한 변수를 값을 넣기 전에 읽습니다. 지역 변수는 초기화하지 않으면 쓰레기 값으로 시작합니다.";
    cure() "Give it a first value where it is declared." "선언할 때 초깃값을 주세요.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let gives_first_value =
        |edit: &&Edit| edit.change == Change::Reset && edit.addition().starts_with('=');
    scene
        .edits
        .iter()
        .filter(gives_first_value)
        .map(|edit| Lead::of_edit(edit, why(), cure()).unhurried())
        .collect()
}

#[test]
fn it_gets_a_first_value() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, C, "int f() { int sum; sum += 2; return sum; }")[0],
        "int f() { int sum = 0; sum += 2; return sum; }"
    );
}
