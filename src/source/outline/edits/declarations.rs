//! Edits of declarations: their values, their types and their lengths.

use std::ops::Range;

use tree_sitter::Node;

use super::{Change, Editor, Host};
use crate::source::outline::dialect::Dialect;
use crate::source::outline::types::Base;
use crate::source::outline::{Place, Variable, children, descendants, dialect};

impl<'a, 't> Editor<'a, 't> {
    pub(super) fn declaration(&mut self, node: Node<'t>) {
        if node.kind() == "preproc_def" {
            return self.macro_value(node);
        }
        let outline = self.outline;
        let is_here = |variable: &&Variable| {
            node.byte_range().contains(&variable.node.start_byte())
                && variable.function == self.here().function
        };
        let declared: Vec<&Variable> = outline.variables.iter().filter(is_here).collect();
        // C and C++ work these out as they compile.
        let is_fixed = outline.dialect.is_native()
            && (self.here().place == Place::Global || self.text(node).starts_with("static"));
        for variable in &declared {
            let is_fixed = is_fixed
                || variable.is_constant && outline.dialect.is_typed()
                || variable.fixed_dimensions > 0 && variable.value.is_some_and(dialect::is_string);
            variable
                .value
                .into_iter()
                .for_each(|value| self.value(value, is_fixed));
            self.host = Host::Whole;
            if variable.is_unset
                && outline.dialect.is_native()
                && variable.kind.base != Base::Unknown
            {
                self.first_value(variable);
            }
            self.longer(variable);
        }
        if outline.dialect.is_typed() {
            self.widen(&[node]);
        }
    }

    fn value(&mut self, value: Node<'t>, is_fixed: bool) {
        if matches!(
            value.kind(),
            "initializer_list" | "array_initializer" | "argument_list"
        ) {
            // A long table has too many numbers to build one program for each.
            let items = children(value);
            if !is_fixed || items.len() <= 8 {
                for &item in &items {
                    self.value(item, is_fixed);
                }
            }
            return;
        }
        if is_fixed {
            self.host = Host::Whole;
            for part in descendants(value) {
                match part {
                    _ if dialect::is_number(part) => self.nearby_numbers(part.byte_range()),
                    _ if dialect::is_string(part) => self.string(part),
                    _ => {}
                }
            }
        } else if !matches!(value.kind(), "initializer_pair" | "lambda_expression") {
            self.host = Host::Value(value.byte_range());
            self.expression(value);
        }
    }

    fn macro_value(&mut self, node: Node<'t>) {
        if let Some(value) = node.child_by_field_name("value") {
            let number = self
                .text(value)
                .split_whitespace()
                .next()
                .unwrap_or_default();
            self.host = Host::Whole;
            self.nearby_numbers(value.start_byte()..value.start_byte() + number.len());
        }
    }

    /// A local that is read before it is set holds whatever was there.
    fn first_value(&mut self, variable: &Variable<'t>) {
        let outermost = crate::source::outline::ancestors(variable.node)
            .take_while(|outer| outer.kind() == "array_declarator")
            .last();
        let end = outermost.unwrap_or(variable.node).end_byte();
        let next_use = descendants(self.outline.root).into_iter().find(|part| {
            part.start_byte() > end
                && part.kind() == "identifier"
                && self.text(*part) == variable.name
        });
        let is_set_first = next_use.and_then(|name| name.parent()).is_none_or(|user| {
            user.kind() == "pointer_expression"
                || dialect::operands(user).is_some_and(|[left, operator, _]| {
                    operator.kind() == ">>"
                        || operator.kind() == "="
                            && self.text(left) == variable.name
                            && user.parent().is_some_and(|it| it.kind() == "for_statement")
                })
        });
        let values: &[&str] = match variable.kind.depth {
            0 if !is_set_first && variable.kind.is_number() => &[" = 0", " = 1"],
            1.. if variable.fixed_dimensions == variable.kind.depth => &[" = {0}"],
            _ => &[],
        };
        values
            .iter()
            .for_each(|&value| self.splice(Change::Reset, vec![(end..end, value.to_owned())]));
    }

    fn longer(&mut self, variable: &Variable<'t>) {
        let arrays = crate::source::outline::ancestors(variable.node)
            .take_while(|outer| outer.kind() == "array_declarator");
        let sizes: Vec<Node> = arrays
            .filter_map(|array| array.child_by_field_name("size"))
            .collect();
        for times in [if sizes.len() > 1 { 2 } else { 10 }, 1000]
            .into_iter()
            .take(3 - sizes.len().clamp(1, 2))
        {
            let longer = |size: &Node| match self.text(*size).parse::<u64>() {
                Ok(length) => (
                    size.byte_range(),
                    length
                        .saturating_mul(times)
                        .min(length.max(2_000_000))
                        .saturating_add(5)
                        .to_string(),
                ),
                Err(_) => (
                    size.byte_range(),
                    format!("{} * ({}) + 5", times.min(10), self.text(*size)),
                ),
            };
            self.splice(Change::Room, sizes.iter().map(longer).collect());
        }
    }

    /// Every `int` at once, as one that overflows is seldom alone.
    pub(super) fn widen_all(&mut self) {
        let outline = self.outline;
        let holders = descendants(outline.root)
            .into_iter()
            .filter(|node| match node.kind() {
                "declaration" | "field_declaration" => true,
                "function_definition" => !outline.field(*node, "declarator").starts_with("main"),
                _ => false,
            });
        if outline.dialect.is_native() && !outline.points.is_empty() {
            self.point = 0;
            self.widen(&holders.collect::<Vec<_>>());
        }
    }

    /// One edit that gives these declarations wider types, and the formats that read or print them too.
    pub(super) fn widen(&mut self, declarations: &[Node<'t>]) {
        let is_java = self.outline.dialect == Dialect::Java;
        let mut splices = Vec::new();
        let mut names = Vec::new();
        for declaration in declarations {
            let types = descendants(*declaration)
                .into_iter()
                .take_while(|part| !dialect::is_block(*part))
                .filter(|part| {
                    matches!(
                        part.kind(),
                        "primitive_type"
                            | "integral_type"
                            | "floating_point_type"
                            | "sized_type_specifier"
                    )
                });
            for part in types.filter(|part| {
                part.parent()
                    .is_some_and(|it| it.kind() != "sized_type_specifier")
            }) {
                let wider = match self.text(part) {
                    "float" => "double",
                    "int" | "short" | "byte" if is_java => "long",
                    "int" | "short" | "unsigned" | "unsigned int" | "short int" => "long long",
                    _ => continue,
                };
                splices.push((part.byte_range(), wider.to_owned()));
                let declared = self.outline.variables.iter().filter(|variable| {
                    declaration
                        .byte_range()
                        .contains(&variable.node.start_byte())
                });
                names.extend(declared.map(|variable| variable.name));
            }
        }
        if !splices.is_empty() {
            splices.extend(self.wider_formats(&names));
            self.host = Host::Whole;
            self.splice(Change::Room, splices);
        }
    }

    fn wider_formats(&self, names: &[&str]) -> Vec<(Range<usize>, String)> {
        let outline = self.outline;
        let is_formatted = |call: &Node<'t>| {
            outline.dialect.is_native()
                && outline
                    .callee(*call)
                    .is_some_and(|name| ["scanf", "printf"].contains(&self.text(name)))
        };
        let mut splices = Vec::new();
        for call in descendants(outline.root).into_iter().filter(is_formatted) {
            let arguments = call
                .child_by_field_name("arguments")
                .map(children)
                .unwrap_or_default();
            let Some((format, values)) = arguments.split_first() else {
                continue;
            };
            let text = self.text(*format).replace("%%", "..");
            for ((at, _), &value) in text.match_indices('%').zip(values) {
                let is_index = |part: Node| {
                    crate::source::outline::ancestors(part)
                        .take_while(|outer| Some(*outer) != value.parent())
                        .any(|outer| {
                            dialect::is_subscript(outer) && outer.start_byte() != part.start_byte()
                        })
                };
                let is_wider = descendants(value)
                    .into_iter()
                    .any(|part| names.contains(&self.text(part)) && !is_index(part));
                let letter = at
                    + 1
                    + text[at + 1..]
                        .find(|letter: char| !letter.is_ascii_digit() && letter != '.')
                        .unwrap_or(0);
                let width = match text[letter..].chars().next() {
                    Some('d' | 'i' | 'u') if is_wider => "ll",
                    Some('f') if is_wider => "l",
                    _ => continue,
                };
                splices.push((
                    format.start_byte() + letter..format.start_byte() + letter,
                    width.to_owned(),
                ));
            }
        }
        splices
    }
}
