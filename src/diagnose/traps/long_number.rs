//! A long integer that passes through a double.

use tree_sitter::Node;

use super::scene::{Lead, Scene};
use crate::source::instrument::Watch;
use crate::source::outline::dialect::{self, operands};
use crate::source::outline::{
    Dialect, Splice, ancestors, arguments, children, descendants, line_of,
};
use crate::words::phrases;

phrases! {
    why() "A number here goes through floating point, which is exact only up to 2^53, and so loses its last digits."
        "이 줄의 수가 실수형을 거칩니다. 실수형은 2^53까지만 정확해서 끝자리가 달라집니다.";
    cure(example) "Keep it an integer all the way: {example}" "끝까지 정수로 계산하세요: {example}";
}

/// Not even the product of two numbers with fewer digits comes near 2^53.
const LONG: usize = 9;

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let signs = scene.signs;
    let watched = signs
        .warnings
        .iter()
        .find(|(watch, _)| *watch == Watch::Inexact);
    if let (Some(&(_, line)), Dialect::JavaScript) = (watched, outline.dialect) {
        return vec![
            Lead::on_line(line, why(), cure("BigInt"))
                .shown()
                .cured_by(in_big_integers(scene, line)),
        ];
    }
    let mut tokens = signs
        .input
        .split_whitespace()
        .chain([&signs.mismatch.right[..]]);
    let is_only_misspelt = signs.mismatch.wrong.strip_suffix(".0") == Some(&signs.mismatch.right);
    if !tokens.any(|token| token.len() >= LONG && !token.starts_with('-')) || is_only_misspelt {
        return Vec::new();
    }
    if outline.dialect == Dialect::JavaScript {
        let lead = |call| {
            Lead::at(call, why(), cure("BigInt")).cured_by(in_big_integers(scene, line_of(call)))
        };
        return outline
            .calls_of(&["Number", "parseInt"])
            .into_iter()
            .map(lead)
            .collect();
    }
    let exact = descendants(outline.root)
        .into_iter()
        .filter_map(|node| Some((node, exactly(scene, node)?)));
    Lead::for_each_or_all(exact.collect(), |example| (why(), cure(example)))
}

/// The same value without a real number on the way.
fn exactly<'t>(scene: &Scene<'_, 't>, node: Node<'t>) -> Option<String> {
    let outline = scene.outline;
    let given = arguments(node);
    let inner = given
        .first()
        .copied()
        .and_then(operands)
        .map(|parts| parts.map(|part| scene.text(part)));
    Some(
        match (
            outline.dialect,
            outline.callee_name(node),
            inner,
            &given[..],
        ) {
            (Dialect::Python, "int" | "floor", Some([a, "/", b]), _) => format!("({a} // {b})"),
            (Dialect::Python, "ceil", Some([a, "/", b]), _) => format!("(({a} + {b} - 1) // {b})"),
            (Dialect::Python, "pow", _, &[a, b]) if outline.receiver(node).is_some() => {
                format!("pow({}, {})", scene.text(a), scene.text(b))
            }
            (Dialect::Python, "float", _, &[text]) => format!("int({})", scene.text(text)),
            (Dialect::C | Dialect::Cpp | Dialect::Java, "pow", _, &[base, power])
                if scene.text(base) == "2" =>
            {
                format!(
                    "({} << {})",
                    if outline.dialect == Dialect::Java {
                        "1L"
                    } else {
                        "1LL"
                    },
                    outline.operand_text(power)
                )
            }
            (Dialect::C | Dialect::Cpp, "pow" | "sqrt", _, [_, ..]) => {
                scene.text(node).replacen('(', "l(", 1)
            }
            _ => return None,
        },
    )
}

/// Where `Number(…)` stands in an expression of whole constants, that expression with BigInt.
fn in_big_integers(scene: &Scene, line: usize) -> Vec<Splice> {
    let outline = scene.outline;
    let mut splices = Vec::new();
    for call in outline
        .calls_of(&["Number", "parseInt"])
        .into_iter()
        .filter(|&call| line_of(call) == line)
    {
        splices.extend(
            outline
                .callee(call)
                .map(|name| (name.byte_range(), "BigInt".to_owned())),
        );
        let sides = ancestors(call)
            .take_while(|&outer| dialect::is_binary(outer))
            .flat_map(children);
        splices.extend(
            sides
                .filter(|&side| dialect::is_number(side))
                .map(|side| (side.byte_range(), format!("{}n", scene.text(side)))),
        );
    }
    splices
}

#[test]
fn the_number_stays_an_integer() {
    use super::scene::testing::*;
    let long = Signs {
        input: "123456789012345678".into(),
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, Python, &long, "print(int(n / 2))\n"),
        ["print((n // 2))\n"]
    );
    assert!(cured(find, Python, "print(int(n / 2))\n").is_empty());
    let seen = Signs {
        warnings: vec![(Watch::Inexact, 1)],
        ..Signs::default()
    };
    assert_eq!(
        cured_with(find, JavaScript, &seen, "f(Number(s) % 3 === 0);"),
        ["f(BigInt(s) % 3n === 0n);"]
    );
}
