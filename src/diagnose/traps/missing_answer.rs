//! A word or a -1 that the problem asks for in some case, and that the program never prints.

use super::scene::{Lead, Scene};
use crate::source::outline::{descendants, dialect};
use crate::words::phrases;

phrases! {
    why(answer) "The answer here is `{answer}`. That is nowhere in your source, and your program printed it for none of the inputs that were tried."
        "이 입력의 정답은 `{answer}`입니다. 그런데 코드 어디에도 이 답이 없고, 넣어 본 어느 입력에서도 출력하지 않았습니다.";
    cure(answer) "Look up when the statement asks for `{answer}`, and print exactly that in that case."
        "어떤 경우에 `{answer}`‹을› 출력해야 하는지 지문에서 찾아, 그 경우에 그대로 출력하세요.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let signs = scene.signs;
    let answer = signs.mismatch.right.as_str();
    let nodes = descendants(outline.root);
    let is_string_with = |node, text: &str| {
        dialect::is_string(node)
            && scene
                .text(node)
                .to_lowercase()
                .contains(&text.to_lowercase())
    };
    let is_written =
        (nodes.iter()).any(|&node| scene.text(node) == answer || is_string_with(node, answer));
    if !signs.never_gives_the_answer || is_written {
        return Vec::new();
    }
    let wrong = signs.mismatch.wrong.as_str();
    let is_a_word = wrong.starts_with(char::is_alphabetic);
    let in_its_place =
        (nodes.iter().copied()).find(|&node| is_a_word && is_string_with(node, wrong));
    let last_printing = (outline.points.iter())
        .rfind(|point| outline.prints(point) && scene.reaches(point.node))
        .map(|point| point.node);
    let lead = |node| Lead::at(node, why(answer), cure(answer)).shown();
    Vec::from_iter(in_its_place.or(last_printing).map(lead))
}

#[test]
fn the_line_is_that_which_gives_another_answer_in_its_place() {
    use super::scene::testing::*;
    let lines = |signs: &Signs, source: &str| {
        let parsed = crate::source::outline::Parsed::new(source, Python).unwrap();
        let scene = Scene {
            outline: &parsed.outline(),
            signs,
            edits: &[],
        };
        Vec::from_iter(find(&scene).iter().map(|lead| lead.line))
    };
    let source = "word = 'odd' if n else 'even'\nprint(word)\n";
    let never = |wrong, right| Signs {
        never_gives_the_answer: true,
        ..mismatch(wrong, right)
    };
    assert_eq!(lines(&never("even", "zero"), source), [1]);
    assert_eq!(lines(&never("0", "-1"), source), [2]);
    assert!(lines(&never("even", "ODD"), source).is_empty());
    assert!(lines(&mismatch("even", "zero"), source).is_empty());
}
