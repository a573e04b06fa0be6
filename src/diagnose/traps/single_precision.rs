//! `float` where `double` is needed.

use super::scene::{Lead, Scene};
use crate::source::outline::dialect;
use crate::source::outline::{Dialect, ancestors, descendants};
use crate::words::phrases;

phrases! {
    why() "A float keeps only about 7 digits, and this problem needs more." "float는 유효 숫자가 7자리쯤이라 이 문제에는 모자랍니다.";
    cure() "Use double for every real number. In scanf it is read by %lf." "실수는 모두 double로 쓰세요. scanf에서는 %lf로 읽습니다.";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    let mut first = None;
    let mut splices = Vec::new();
    for node in descendants(outline.root) {
        let wider = match scene.text(node) {
            "float" if node.kind().ends_with("_type") => "double".to_owned(),
            name @ ("Float" | "parseFloat" | "nextFloat")
                if outline.dialect == Dialect::Java && node.kind().ends_with("identifier") =>
            {
                name.replace("Float", "Double")
            }
            format
                if dialect::is_string(node)
                    && ancestors(node).any(|call| outline.callee_name(call) == "scanf") =>
            {
                format.replace("%f", "%lf")
            }
            _ => continue,
        };
        if wider == "double" {
            first = first.or(Some(node));
        }
        splices.push((node.byte_range(), wider));
    }
    Vec::from_iter(first.map(|first| Lead::at(first, why(), cure()).cured_by(splices)))
}

#[test]
fn every_float_and_its_format_is_widened() {
    use super::scene::testing::*;
    assert_eq!(
        cured(find, C, r#"float x; void f() { scanf("%f", &x); }"#),
        [r#"double x; void f() { scanf("%lf", &x); }"#]
    );
    assert!(cured(find, Python, "x = float(input())\n").is_empty());
}
