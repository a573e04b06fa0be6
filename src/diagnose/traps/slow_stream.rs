//! Reading or printing that costs more than the algorithm does.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect;
use crate::source::outline::{Dialect, Place, Splice, children, descendants};
use crate::words::phrases;

phrases! {
    why(call) "The time goes to {call} here, and not to the algorithm." "시간을 알고리즘이 아니라 이 줄의 {call}에 씁니다.";
    cure(faster) "Use {faster}" "더 빠른 방법: {faster}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let stream = outline
        .points
        .iter()
        .filter(|point| Some(point.line) == scene.signs.slow_stream_line)
        .find_map(|point| Some((point.line, outline.slow_stream(point)?)));
    let Some((line, stream)) = stream else {
        return Vec::new();
    };
    let lead = Lead::on_line(line, why(stream.call), cure(stream.cure)).shown();
    vec![match outline.dialect {
        Dialect::Python => {
            lead.cured_by(vec![scene.at_the_top(
                "import sys\ninput = lambda: sys.stdin.readline().rstrip('\\n')",
            )])
        }
        Dialect::Cpp => lead.cured_by(faster_streams(scene)),
        _ => lead,
    }]
}

fn faster_streams(scene: &Scene) -> Vec<Splice> {
    let outline = scene.outline;
    let is_flush = |node: &Node| {
        ["endl", "std::endl"].contains(&scene.text(*node))
            && node.parent().is_some_and(dialect::is_binary)
    };
    let mut splices = Vec::from_iter(
        descendants(outline.root)
            .into_iter()
            .filter(is_flush)
            .map(|node| (node.byte_range(), "'\\n'".to_owned())),
    );
    let main = outline.points.iter().find(|point| {
        point.place == Place::Entry
            && point
                .function
                .is_some_and(|index| outline.functions[index].name == "main")
    });
    let uses_stdio = outline.calls(outline.root, &["scanf", "printf", "puts", "getchar"]);
    let wanted = [
        (
            "sync_with_stdio",
            "std::ios::sync_with_stdio(false);",
            !uses_stdio,
        ),
        ("tie", "std::cin.tie(nullptr);", true),
    ];
    if let Some(&first) = main
        .map(|main| children(main.node))
        .unwrap_or_default()
        .first()
    {
        let missing = wanted
            .iter()
            .filter(|(sign, _, is_safe)| *is_safe && !outline.calls(outline.root, &[sign]));
        splices.extend(missing.map(|(_, statement, _)| scene.inserting(first, statement)));
    }
    splices
}

#[test]
fn streams_are_untied_and_not_flushed() {
    use super::scene::testing::*;
    let slow = Signs {
        slow_stream_line: Some(2),
        ..Signs::default()
    };
    let wanted = "int main() {\n  std::ios::sync_with_stdio(false);\n  std::cin.tie(nullptr);\n  cout << n << '\\n';\n}";
    assert_eq!(
        cured_with(find, Cpp, &slow, "int main() {\n  cout << n << endl;\n}"),
        [wanted]
    );
}
