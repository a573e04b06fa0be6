//! C++'s `multiset::erase` by value.

use super::scene::{Lead, Scene};
use crate::source::outline::arguments;
use crate::words::phrases;

phrases! {
    why() "erase(value) takes every copy of that value out of a multiset." "multiset의 erase(값)은 그 값을 가진 원소를 전부 지웁니다.";
    cure(example) "Erase one, by its iterator: {example}" "반복자를 넘겨서 하나만 지우세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let only_one = |call| {
        let set = outline.receiver(call)?;
        let [value] = arguments(call)[..] else {
            return None;
        };
        let is_multiset = outline.variable_at(set)?.written.contains("multiset");
        let is_value = scene.text(value).starts_with('*')
            || outline
                .type_of(value, outline.point_round(value)?)
                .is_number();
        (is_multiset && is_value).then(|| {
            (
                call,
                format!(
                    "{set}.erase({set}.find({}))",
                    scene.text(value),
                    set = scene.text(set)
                ),
            )
        })
    };
    Lead::for_each_or_all(
        outline
            .calls_of(&["erase"])
            .into_iter()
            .filter_map(only_one)
            .collect(),
        |example| (why(), cure(example)),
    )
}

#[test]
fn one_copy_is_erased() {
    use super::scene::testing::*;
    assert_eq!(
        cured(
            find,
            Cpp,
            "multiset<int> s; void f(int x) { s.erase(x); s.erase(s.begin()); }"
        ),
        ["multiset<int> s; void f(int x) { s.erase(s.find(x)); s.erase(s.begin()); }"]
    );
}
