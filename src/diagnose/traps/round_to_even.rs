//! Python's `round()`, which takes a half to the even digit.

use super::scene::{Lead, Scene};
use crate::source::outline::{Dialect, arguments};
use crate::words::phrases;

phrases! {
    why() "round() takes an exact half to the even digit: round(2.5) is 2, and round(25, -1) is 20."
        "round()는 딱 절반인 값을 짝수 쪽으로 보냅니다. round(2.5)는 2이고, round(25, -1)은 20입니다.";
    cure(example) "Add half, and round down: {example}" "절반을 더한 뒤 내림하세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    if outline.dialect != Dialect::Python {
        return Vec::new();
    }
    let mut splices = Vec::new();
    let calls = outline.calls_of(&["round"]);
    for &call in &calls {
        let upward = match arguments(call)[..] {
            [value] => format!("int({} + 0.5)", scene.text(value)),
            [value, digits] => match scene.text(digits).strip_prefix('-') {
                Some(places) => format!(
                    "({} + 10 ** {places} // 2) // 10 ** {places} * 10 ** {places}",
                    scene.text(value)
                ),
                None => format!(
                    "int({} * 10 ** {digits} + 0.5) / 10 ** {digits}",
                    outline.operand_text(value),
                    digits = outline.operand_text(digits)
                ),
            },
            _ => continue,
        };
        splices.push((call.byte_range(), upward));
    }
    match (calls.first(), splices.first()) {
        (Some(&first), Some((_, example))) => {
            vec![Lead::at(first, why(), cure(example)).cured_by(splices)]
        }
        _ => Vec::new(),
    }
}

#[test]
fn halves_go_up() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, Python, "print(round(a / 2))\n"),
        ["print(int(a / 2 + 0.5))\n"]
    );
    assert_eq!(
        cured(find, Python, "x = round(x, -p)\n"),
        ["x = (x + 10 ** p // 2) // 10 ** p * 10 ** p\n"]
    );
}
