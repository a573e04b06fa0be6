//! A recursion that is sound, and deeper than the runtime allows.

use super::scene::{Lead, Scene};
use crate::source::outline::Dialect;
use crate::words::phrases;

phrases! {
    why_python() "This call recurses deeper than Python's recursion limit, which is 1,000 calls at first." "이 재귀 호출이 파이썬의 재귀 깊이 제한(기본값 1,000)을 넘습니다.";
    cure_python() "Raise it with sys.setrecursionlimit(10**6), or use a loop." "sys.setrecursionlimit(10**6)으로 제한을 늘리거나 반복문으로 바꾸세요.";
    why() "This call recurses until the stack overflows." "이 재귀 호출이 너무 깊어져 스택이 넘칩니다.";
    cure() "Check that the recursion reaches its end. If it does, use a loop with a stack or a queue of your own." "재귀가 종료 조건에 닿는지 확인하고, 닿는다면 스택이나 큐를 쓰는 반복문으로 바꾸세요.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let (Some(line), true) = (scene.recursive_call(), scene.signs.overflows_its_stack()) else {
        return Vec::new();
    };
    let mut leads = Vec::new();
    if outline.dialect == Dialect::Python && !outline.text.contains("setrecursionlimit") {
        leads.push(
            Lead::on_line(line, why_python(), cure_python()).cured_by(vec![
                scene.at_the_top("import sys\nsys.setrecursionlimit(10**6)"),
            ]),
        );
    }
    // On a small input it more likely never ends, though a grid of 40 by 40 takes a sound one deep too.
    if !scene.signs.is_small {
        leads.push(Lead::on_line(line, why(), cure()).shown());
    }
    leads
}

#[test]
fn the_limit_is_raised() {
    use super::scene::testing::*;
    let crash = Signs {
        errors: "RecursionError".into(),
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &crash, "def f(n):\n    f(n - 1)\n"),
        ["import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    f(n - 1)\n"]
    );
}
