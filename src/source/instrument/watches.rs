//! Watching for what Java and JavaScript get wrong in silence. In C and C++ the sanitizers do that.

use tree_sitter::Node;

use super::probes::Probes;
use crate::source::outline::{
    Base, Dialect, Place, Point, Type, Wrap, ancestors, children, descendants, line_of,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Watch {
    /// An overflow in Java, or a number past 2^53 in JavaScript.
    Inexact,
    /// JavaScript's `sort()` has left numbers out of order.
    SortedAsText,
}

impl<'t> Probes<'_, 't> {
    pub(super) fn watch(&mut self) {
        let outline = self.outline;
        let holders = outline.points.iter().filter(|point| {
            matches!(
                point.place,
                Place::Statement | Place::Declaration | Place::Condition
            )
        });
        let mut seen = std::collections::HashSet::new();
        // A point within another comes after it, and knows the scope better.
        for point in holders.rev() {
            for node in descendants(point.node)
                .into_iter()
                .filter(|node| seen.insert(node.id()))
            {
                match outline.dialect {
                    Dialect::Java => self.watch_java(node, point),
                    Dialect::JavaScript => self.watch_javascript(node),
                    _ => {}
                }
            }
        }
    }

    fn watch_java(&mut self, node: Node<'t>, point: &Point) {
        let outline = self.outline;
        let ([left, right], Some(operator)) =
            (&children(node)[..], node.child_by_field_name("operator"))
        else {
            return;
        };
        let Some(sign) = operator
            .kind()
            .chars()
            .next()
            .filter(|sign| "+-*".contains(*sign))
        else {
            return;
        };
        let kinds = [left, right].map(|side| outline.type_of(*side, point));
        let is_text = |kind: &Type| kind.base == Base::Text;
        let has_variable = descendants(node).iter().any(|part| {
            outline
                .variable(point, outline.text_of(*part))
                .is_some_and(|variable| !variable.is_constant)
        });
        // A sum of things of unknown types may be one of strings.
        let may_be_text = sign == '+'
            && (kinds.iter().any(is_text)
                || !kinds[0].is_number()
                || !kinds[1].is_number() && node.kind() == "binary_expression");
        if may_be_text
            || !has_variable
            || ancestors(node).any(|outer| outer.kind() == "switch_label")
        {
            return;
        }
        let line = line_of(node);
        let target = outline.text_of(*left);
        if node.kind() == "binary_expression" {
            self.wraps.push(Wrap::new(
                node.byte_range(),
                format!("Banrye.exact({line}, "),
                ")",
            ));
            self.wraps
                .push(Wrap::new(operator.byte_range(), ", '", "', "));
        } else if !["(", "++", "--", "="]
            .iter()
            .any(|effect| target.contains(effect))
        {
            self.wraps.push(Wrap::new(
                right.byte_range(),
                format!("Banrye.term({line}, {target}, '{sign}', ("),
                "))",
            ));
        }
    }

    fn watch_javascript(&mut self, node: Node<'t>) {
        let outline = self.outline;
        let operator = outline.field(node, "operator");
        let callee = outline
            .callee(node)
            .map_or("", |name| outline.text_of(name));
        let watch = match (callee, outline.field(node, "arguments")) {
            ("sort", "()") => "sorted",
            ("Number" | "parseInt" | "pow", _) | ("map", "(Number)") => "exact",
            _ if ["+", "*", "**", "+=", "*="].contains(&operator) => "exact",
            _ => return,
        };
        self.wraps.push(Wrap::new(
            node.byte_range(),
            format!("Banrye.{watch}({}, ", line_of(node)),
            ")",
        ));
    }
}
