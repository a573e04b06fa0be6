//! A second name for a list, or a copy of a table that shares its rows.

use super::scene::{Lead, Scene};
use crate::source::outline::Dialect;
use crate::words::phrases;

phrases! {
    why(copy, original) "`{copy}` is no separate copy of `{original}`: a change to one of them changes the other."
        "`{copy}`‹은› `{original}`의 독립된 복사본이 아닙니다. 한쪽을 바꾸면 다른 쪽도 바뀝니다.";
    cure(example) "Copy it, and for a table copy each row: {example}" "복사해서 쓰세요. 2차원 배열은 행마다 복사해야 합니다: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let targets = outline.targets_in(outline.root);
    let mut leads = Vec::new();
    for (target, value) in scene.assignments() {
        let Some(&original) = outline
            .names_in(value)
            .iter()
            .find(|name| !["list", "copy"].contains(name))
        else {
            continue;
        };
        let forms = [
            "#",
            "#[:]",
            "#.copy()",
            "list(#)",
            "copy(#)",
            "copy.copy(#)",
            "[...#]",
            "#.slice()",
            "#.clone()",
        ];
        let copy = scene.text(target);
        let written = targets
            .iter()
            .map(|&target| outline.subscripts(target))
            .filter(|(base, _)| [copy, original].contains(&scene.text(*base)));
        let depth = written.map(|(_, indices)| indices.len()).max().unwrap_or(0);
        if target.kind() != "identifier"
            || !forms
                .iter()
                .any(|form| form.replace('#', original) == scene.text(value))
        {
            continue;
        }
        let form = match (outline.dialect, depth, scene.text(value) == original) {
            (Dialect::Python, 1, true) => "#[:]",
            (Dialect::Python, 2, _) => "[row[:] for row in #]",
            (Dialect::JavaScript, 1, true) => "[...#]",
            (Dialect::JavaScript, 2, _) => "#.map((row) => [...row])",
            (Dialect::Java, 1, true) => "#.clone()",
            (Dialect::Java, 2, _) => {
                "java.util.Arrays.stream(#).map(int[]::clone).toArray(int[][]::new)"
            }
            _ => continue,
        };
        let separate = form.replace('#', original);
        leads
            .push(Lead::at(value, why(copy, original), cure(&separate)).replacing(value, separate));
    }
    leads
}

#[test]
fn a_table_is_copied_row_by_row() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, Python, "b = a[:]\nb[0][0] = 1\n"),
        ["b = [row[:] for row in a]\nb[0][0] = 1\n"]
    );
    assert!(cured(find, Python, "b = a[:]\nb[0] = 1\n").is_empty());
}
