//! A program that answers the first case of an input that goes on to its end.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::diagnose::condition::Flaw;
use crate::source::outline::{Dialect, Place, Splice, children, loops_round};
use crate::words::phrases;

phrases! {
    why() "The program reads one case and ends, but the input holds more."
        "케이스 하나만 읽고 끝나는데 입력에는 케이스가 더 있습니다.";
    cure() "Read and answer in a loop, until the input ends." "입력이 끝날 때까지 읽고 답하기를 반복하세요.";
}

pub(super) fn find<'t>(scene: &Scene<'_, 't>) -> Vec<Lead> {
    let outline = scene.outline;
    if scene.signs.flaw != Some(Flaw::StopsEarly) {
        return Vec::new();
    }
    let mut statements = outline
        .points
        .iter()
        .filter(|point| point.place == Place::Statement);
    let Some(first) = statements.find(|point| {
        outline.calls(point.node, &["input", "scanf"])
            || scene.text(point.node).starts_with("cin >>")
    }) else {
        return Vec::new();
    };
    let first = first.node;
    let splices = match outline.dialect {
        _ if !loops_round(first, outline.dialect).is_empty() => None,
        Dialect::Python if first.parent() == Some(outline.root) => {
            Some(vec![in_a_try(scene, first)])
        }
        Dialect::C | Dialect::Cpp => while_it_reads(scene, first),
        _ => None,
    };
    Vec::from_iter(splices.map(|splices| Lead::at(first, why(), cure()).cured_by(splices)))
}

/// All from this statement on, in a loop that `EOFError` ends.
fn in_a_try(scene: &Scene, first: Node) -> Splice {
    let text = scene.outline.text;
    let body = String::from_iter(
        text[first.start_byte()..]
            .trim_end()
            .lines()
            .map(|line| format!("        {line}\n")),
    );
    (
        first.start_byte()..text.len(),
        format!("while True:\n    try:\n{body}    except EOFError:\n        break\n"),
    )
}

/// This read as the condition of a loop, round the rest of its block but a `return`.
fn while_it_reads(scene: &Scene, first: Node) -> Option<Vec<Splice>> {
    let read = scene.text(first).trim_end_matches(';');
    let test = if read.starts_with("cin") { "" } else { " > 0" };
    let last = children(first.parent()?)
        .into_iter()
        .rfind(|it| it.kind() != "return_statement")
        .filter(|&it| it != first)?;
    let closing = format!("\n{}}}", scene.outline.margin(first));
    Some(vec![
        (first.byte_range(), format!("while ({read}{test}) {{")),
        (last.end_byte()..last.end_byte(), closing),
    ])
}

#[test]
fn the_reading_goes_into_a_loop() {
    use super::scene::testing::*;
    let stops = Signs {
        flaw: Some(Flaw::StopsEarly),
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &stops, "print(input())\n"),
        ["while True:\n    try:\n        print(input())\n    except EOFError:\n        break\n"]
    );
    assert_eq!(
        cured_with(
            find,
            Cpp,
            &stops,
            "int main() {\nint a;\ncin >> a;\ncout << a;\nreturn 0;\n}"
        ),
        ["int main() {\nint a;\nwhile (cin >> a) {\ncout << a;\n}\nreturn 0;\n}"]
    );
    assert!(cured(find, Python, "print(input())\n").is_empty());
}
