//! A greatest or a least so far, whose first value already beats the true one.

use super::scene::{Lead, Scene};
use crate::source::outline::dialect::operands;
use crate::source::outline::{Base, Dialect, Variable, ancestors, arguments, descendants};
use crate::words::phrases;

phrases! {
    why_greatest(name, first) "`{name}` keeps the greatest so far, but starts at {first}. Where no value is above that, it never changes."
        "`{name}`‹은› 지금까지의 최댓값을 담는데 {first}에서 시작합니다. 그보다 큰 값이 없으면 한 번도 바뀌지 않습니다.";
    why_least(name, first) "`{name}` keeps the least so far, but starts at {first}. Where no value is below that, it never changes."
        "`{name}`‹은› 지금까지의 최솟값을 담는데 {first}에서 시작합니다. 그보다 작은 값이 없으면 한 번도 바뀌지 않습니다.";
    cure(example) "Start from the first real value, or from one that any value beats: {example}" "첫 번째 값에서 시작하거나, 최댓값이면 충분히 작은 값에서, 최솟값이면 충분히 큰 값에서 시작하세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let mut leads = Vec::new();
    let mut together = Vec::new();
    for variable in outline
        .variables
        .iter()
        .filter(|variable| variable.kind.depth == 0)
    {
        let is_zeroed =
            variable.value.is_none() && variable.function.is_none() && outline.dialect.is_typed();
        let first = variable.value.filter(|&value| {
            outline.names_in(value).is_empty() || scene.text(value).to_lowercase().ends_with("inf")
        });
        if !is_zeroed && first.is_none() {
            continue;
        }
        let Some(keeps_greatest) = keeps_greatest(scene, variable) else {
            continue;
        };
        let start = format!(
            "{}{}",
            if keeps_greatest { "-" } else { "" },
            infinity(scene, variable)
        );
        let end = variable.node.end_byte();
        let splice = first.map_or((end..end, format!(" = {start}")), |first| {
            (first.byte_range(), start.clone())
        });
        let old = first.map_or("0", |first| scene.text(first));
        let why = if keeps_greatest {
            why_greatest(variable.name, old)
        } else {
            why_least(variable.name, old)
        };
        if old != start && !scene.signs.is_costly {
            together.push(splice.clone());
            leads.push(
                Lead::at(
                    variable.node,
                    why,
                    cure(format!("{} = {start}", variable.name)),
                )
                .cured_by(vec![splice]),
            );
        }
    }
    if together.len() > 1 {
        leads[0].add_cure(together);
    }
    leads
}

/// Whether it is raised or lowered by `x = max(x, …)` or `if (… > x) x = …`. None if it is neither.
fn keeps_greatest(scene: &Scene, variable: &Variable) -> Option<bool> {
    let outline = scene.outline;
    let is_it = |node| {
        outline
            .variable_at(node)
            .is_some_and(|it| it.node == variable.node)
    };
    scene
        .assignments()
        .into_iter()
        .filter(|&(target, _)| is_it(target))
        .find_map(|(target, value)| {
            let callee = outline.callee_name(value).to_lowercase();
            if ["max", "min"].contains(&&callee[..]) && arguments(value).into_iter().any(is_it) {
                return Some(callee == "max");
            }
            let test = ancestors(target)
                .find(|outer| outer.kind() == "if_statement")?
                .child_by_field_name("condition")?;
            descendants(test).into_iter().filter_map(operands).find_map(
                |[left, operator, right]| {
                    let is_less = ["<", "<="].contains(&operator.kind());
                    let is_comparison = is_less || [">", ">="].contains(&operator.kind());
                    let other = if is_it(left) { right } else { left };
                    (is_comparison
                        && (is_it(left) || is_it(right))
                        && scene.text(other) == scene.text(value))
                    .then_some(is_less == is_it(left))
                },
            )
        })
}

fn infinity(scene: &Scene, variable: &Variable) -> &'static str {
    let is_long = variable.written.contains("long") || variable.written.contains("64");
    match scene.outline.dialect {
        Dialect::Python => "10**18",
        Dialect::JavaScript => "Infinity",
        _ if variable.kind.base == Base::Real => "1e18",
        Dialect::Java if is_long => "Long.MAX_VALUE",
        _ if is_long => "4000000000000000000",
        _ => "2147483647",
    }
}

#[test]
fn the_first_value_loses_to_any_other() {
    use super::scene::testing::*;
    assert_eq!(
        cured(
            find,
            Python,
            "best = 0\nfor x in a:\n    best = max(best, x)\n"
        ),
        ["best = -10**18\nfor x in a:\n    best = max(best, x)\n"]
    );
    assert_eq!(
        cured(find, C, "int low; void f(int x) { if (x < low) low = x; }"),
        ["int low = 2147483647; void f(int x) { if (x < low) low = x; }"]
    );
    assert!(
        cured(
            find,
            Python,
            "total = 0\nfor x in a:\n    total = total + x\n"
        )
        .is_empty()
    );
}
