//! A program that never reads its input, as one that was tried with a value written into it.

use super::scene::{Lead, Scene};
use crate::diagnose::condition::Flaw;
use crate::words::phrases;

phrases! {
    why() "The program never reads its input, so it prints the same whatever that is." "입력을 전혀 읽지 않아서, 입력이 무엇이든 같은 것을 출력합니다.";
    cure() "If the answer depends on the input, read its values in place of those that are written in the source."
        "답이 입력에 따라 달라진다면, 코드에 적어 둔 값 대신 입력에서 값을 읽으세요.";
}

/// Every way to read has one of these in it.
const SIGNS_OF_READING: [&str; 8] = [
    "input",
    "stdin",
    "open",
    "scan",
    "cin",
    "get",
    "read",
    "system.in",
];

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let signs = scene.signs;
    let source = outline.text.to_lowercase();
    let may_read = signs.is_function
        || source.contains("#include \"")
        || SIGNS_OF_READING.iter().any(|sign| source.contains(sign));
    if may_read
        || signs.input.trim().is_empty()
        || !matches!(signs.flaw, None | Some(Flaw::Constant(_)))
    {
        return Vec::new();
    }
    let printing = outline.points.iter().find(|point| outline.prints(point));
    Vec::from_iter(printing.map(|point| Lead::at(point.node, why(), cure()).shown()))
}

#[test]
fn only_a_source_with_no_way_to_read_is_named() {
    use super::scene::testing::*;
    let count = |input: &str, source: &str| {
        let parsed = crate::source::outline::Parsed::new(source, Python).unwrap();
        let signs = Signs {
            input: input.into(),
            ..Signs::default()
        };
        find(&Scene {
            outline: &parsed.outline(),
            signs: &signs,
            edits: &[],
        })
        .len()
    };
    assert_eq!(count("3", "n = 5\nprint(n * n)\n"), 1);
    assert_eq!(count("", "print(25)\n"), 0);
    assert_eq!(count("3", "print(*open(0))\n"), 0);
}
