//! A recursion that works out the same value again and again.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::{Dialect, descendants};
use crate::words::phrases;

phrases! {
    why(name) "`{name}` is called again and again with the same arguments, and works the value out anew each time."
        "`{name}`‹이› 같은 인자로 거듭 호출되고, 그때마다 처음부터 다시 계산합니다.";
    cure() "Remember each result: with functools.lru_cache, or in a table." "한 번 구한 값은 기억해 두세요. functools.lru_cache나 표를 쓰면 됩니다.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    if outline.dialect != Dialect::Python || !scene.signs.is_costly {
        return Vec::new();
    }
    let lead = |function: Node| {
        let name = outline.field(function, "name");
        let own_calls = outline
            .calls_of(&[name])
            .into_iter()
            .filter(|call| function.byte_range().contains(&call.start_byte()));
        let gives_values = own_calls
            .filter(|call| {
                call.parent()
                    .is_some_and(|it| it.kind() != "expression_statement")
            })
            .count();
        let splices = vec![
            scene.at_the_top("from functools import lru_cache"),
            scene.inserting(function, "@lru_cache(maxsize=None)"),
        ];
        (gives_values > 1).then(|| Lead::at(function, why(name), cure()).cured_by(splices))
    };
    descendants(outline.root)
        .into_iter()
        .filter(|node| node.kind() == "function_definition")
        .filter_map(lead)
        .collect()
}

#[test]
fn results_are_remembered() {
    use super::scene::testing::*;
    let source = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n";
    let slow = Signs {
        is_costly: true,
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &slow, source),
        [format!(
            "from functools import lru_cache\n@lru_cache(maxsize=None)\n{source}"
        )]
    );
}
