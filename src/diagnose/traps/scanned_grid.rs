//! A grid that is changed while it is scanned.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::outline::dialect;
use crate::source::outline::{
    Dialect, Place, Variable, ancestors, body_of, descendants, statements_in,
};
use crate::words::phrases;

phrases! {
    why(grid) "`{grid}` is changed here while it is still being scanned, so later cells see values of this same round."
        "`{grid}`‹을› 훑는 도중에 바로 고치고 있습니다. 그래서 뒤쪽 칸은 이번 차례에 이미 바뀐 값을 보게 됩니다.";
    cure() "Copy the grid before the scan and read from the copy, or gather the changes and make them afterwards."
        "훑기 전에 복사해 두고 복사본에서 읽거나, 바꿀 내용을 모아 두었다가 끝난 뒤에 한꺼번에 반영하세요.";
}

const COPY: &str = "before_scan";

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let mut leads = Vec::new();
    for point in outline
        .points
        .iter()
        .filter(|point| point.place == Place::Loop && scene.reaches(point.node))
    {
        let scan = point.node;
        let inner = body_of(scan).map(statements_in).unwrap_or_default();
        let is_scan = matches!(inner[..], [only] if dialect::is_loop(only, outline.dialect))
            && scan.kind() == "for_statement";
        if !is_scan || outline.reads_input(scan) || !outline.begins_its_line(scan) {
            continue;
        }
        let targets = outline.targets_in(scan);
        let cells = |name: &str| {
            let mut cells = descendants(scan);
            cells.retain(|&node| {
                let (base, indices) = outline.subscripts(node);
                indices.len() == 2 && scene.text(base) == name
            });
            cells
        };
        let mut grids = Vec::from_iter(
            targets
                .iter()
                .map(|&target| scene.text(outline.subscripts(target).0)),
        );
        grids.dedup();
        for grid in grids {
            let (written, read): (Vec<_>, Vec<_>) = cells(grid)
                .into_iter()
                .partition(|cell| targets.contains(cell));
            let differs = |cell: &&Node| {
                read.iter()
                    .any(|other| outline.subscripts(*other).1 != outline.subscripts(**cell).1)
            };
            // A table of dynamic programming is meant to be read as it is filled, and it is never tested cell by cell.
            let is_tested = read.iter().any(|&cell| {
                outline
                    .point_round(cell)
                    .is_some_and(|it| it.place == Place::Condition)
            });
            let Some((&cell, copy)) = written.iter().find(differs).zip(
                outline
                    .variable(point, grid)
                    .and_then(|it| copying(scene, it)),
            ) else {
                continue;
            };
            let mut splices = vec![scene.inserting(scan, &copy)];
            splices.extend(
                read.iter()
                    .map(|&cell| (outline.subscripts(cell).0.byte_range(), COPY.to_owned())),
            );
            if is_tested {
                leads.push(Lead::at(cell, why(grid), cure()).cured_by(splices));
            }
        }
    }
    leads
}

fn copying(scene: &Scene, grid: &Variable) -> Option<String> {
    let name = grid.name;
    Some(match scene.outline.dialect {
        Dialect::Python => format!("{COPY} = [row[:] for row in {name}]"),
        Dialect::JavaScript => format!("const {COPY} = {name}.map((row) => [...row]);"),
        Dialect::Java => {
            let row = grid.written.strip_suffix("[]")?;
            format!(
                "{row}[] {COPY} = java.util.Arrays.stream({name}).map({row}::clone).toArray({row}[]::new);"
            )
        }
        Dialect::Cpp if grid.fixed_dimensions == 0 => format!("auto {COPY} = {name};"),
        _ if grid.fixed_dimensions != 2 => return None,
        Dialect::C | Dialect::Cpp => {
            let declarator = ancestors(grid.node)
                .take_while(|outer| outer.kind() == "array_declarator")
                .last()?;
            let sizes = scene.text(declarator).strip_prefix(name)?;
            format!(
                "static {} {COPY}{sizes}; {}({COPY}, {name}, sizeof {name});",
                grid.written.trim_end_matches(['[', ']']),
                scene.builtin("memcpy")
            )
        }
    })
}

#[test]
fn the_scan_reads_from_a_copy() {
    use super::scene::testing::*;
    let scan = |grid: &str| {
        format!(
            "for i in r:\n    for j in r:\n        if {grid}[i][j]:\n            g[i][j + 1] = 1\n"
        )
    };
    let wanted = format!(
        "g = []\nbefore_scan = [row[:] for row in g]\n{}",
        scan("before_scan")
    );
    assert_eq!(
        cured(find, Python, &format!("g = []\n{}", scan("g"))),
        [wanted]
    );
}
