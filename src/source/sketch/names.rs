//! What is known of a validator's variables, and its arithmetic in the description language.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::source::outline::{children, descendants};

/// An integer, as the description language writes it.
#[derive(Clone, Debug)]
pub(super) struct Formula {
    pub text: String,
    /// No value is less, if that is known.
    pub least: Option<i128>,
    pub constant: Option<i128>,
}

impl Formula {
    pub(super) fn of(value: i128) -> Formula {
        let text = if value < 0 {
            format!("({value})")
        } else {
            value.to_string()
        };
        Formula {
            text,
            least: Some(value),
            constant: Some(value),
        }
    }

    pub(super) fn named(text: &str, least: Option<i128>) -> Formula {
        Formula {
            text: text.to_owned(),
            least,
            constant: None,
        }
    }

    pub(super) fn is_at_least(&self, value: i128) -> bool {
        self.least.is_some_and(|least| least >= value)
    }

    pub(super) fn plus(&self, step: i128) -> Option<Formula> {
        self.with("+", &Formula::of(step))
    }

    /// `sign` is an operator of C++, `min` or `max`.
    pub(super) fn with(&self, sign: &str, other: &Formula) -> Option<Formula> {
        let apply = |a: i128, b: i128| match sign {
            "+" => a.checked_add(b),
            "-" => a.checked_sub(b),
            "*" => a.checked_mul(b),
            "/" => a.checked_div(b),
            "%" => a.checked_rem(b),
            "<<" => a.checked_mul(2i128.checked_pow(b.try_into().ok()?)?),
            "min" => Some(a.min(b)),
            "max" => Some(a.max(b)),
            _ => None,
        };
        if let Some((a, b)) = self.constant.zip(other.constant) {
            return apply(a, b).map(Formula::of);
        }
        let [a, b] = [&self.text, &other.text];
        let text = match sign {
            "+" | "-" if other.constant == Some(0) => a.clone(),
            "+" | "-" | "*" | "/" | "%" => format!("({a}{sign}{b})"),
            "<<" => format!("({a}*2^{b})"),
            "min" | "max" => format!("{sign}({a},{b})"),
            _ => return None,
        };
        let grows_with_both = match sign {
            "+" | "min" | "max" => true,
            "*" | "<<" => self.is_at_least(0) && other.is_at_least(0),
            "-" => other.constant.is_some(),
            _ => false,
        };
        let least = if grows_with_both {
            self.least.zip(other.least).and_then(|(a, b)| apply(a, b))
        } else {
            None
        };
        Some(Formula {
            text,
            least,
            constant: None,
        })
    }
}

#[derive(Clone)]
pub(super) enum Known {
    Number(Formula),
    /// A string, with any number in it as a formula.
    Text(String),
    Nothing,
}

pub(super) struct Names<'t> {
    source: &'t str,
    /// From the outermost scope in.
    pub scope: Vec<(&'t str, Known)>,
    /// The names that fields have been given.
    pub fields: Vec<String>,
    /// In how many places each name may be changed.
    changes: HashMap<&'t str, usize>,
}

impl<'t> Names<'t> {
    pub(super) fn new(source: &'t str, root: Node) -> Self {
        let limits = [
            ("INT_MAX", i32::MAX.into()),
            ("INT_MIN", i32::MIN.into()),
            ("LLONG_MAX", i64::MAX.into()),
            ("LLONG_MIN", i64::MIN.into()),
        ];
        let scope = limits.map(|(name, value)| (name, Known::Number(Formula::of(value))));
        let mut names = Names {
            source,
            scope: scope.into(),
            fields: Vec::new(),
            changes: HashMap::new(),
        };
        let has_references = ["int&", "int &", "long&", "long &"]
            .iter()
            .any(|sign| source.contains(sign));
        for node in descendants(root) {
            for changed in names.changed_by(node, has_references) {
                *names.changes.entry(names.text(changed)).or_default() += 1;
            }
        }
        names
    }

    /// What an expression may change. A loop's own step is left out, as the loop is followed.
    fn changed_by<'n>(&self, node: Node<'n>, has_references: bool) -> Vec<Node<'n>> {
        let part = |name| Vec::from_iter(node.child_by_field_name(name));
        let is_own_step = |outer: Node| {
            let declared = outer
                .child_by_field_name("initializer")
                .and_then(|first| first.child_by_field_name("declarator"));
            outer.child_by_field_name("update") == Some(node)
                && declared
                    .is_some_and(|it| self.field(it, "declarator") == self.field(node, "argument"))
        };
        let callee = self.field(node, "function");
        let may_take_references = callee.ends_with("swap")
            || has_references && !callee.starts_with("inf.") && !callee.starts_with("ensure");
        match node.kind() {
            _ if node.parent().is_some_and(is_own_step) => Vec::new(),
            "assignment_expression" => part("left"),
            "update_expression" | "pointer_expression" => part("argument"),
            "init_declarator" if self.field(node, "declarator").starts_with('&') => part("value"),
            "call_expression" if may_take_references => arguments(node),
            // A method may change a string.
            "field_expression"
                if !["c_str", "size", "length"].contains(&self.field(node, "field")) =>
            {
                part("argument")
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn text(&self, node: Node) -> &'t str {
        &self.source[node.byte_range()]
    }

    /// The text of a node's field, or nothing if it has no such field.
    pub(super) fn field(&self, node: Node, name: &str) -> &'t str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text(child))
    }

    pub(super) fn changes(&self, name: &str) -> usize {
        self.changes.get(name).copied().unwrap_or(0)
    }

    fn known(&self, name: &str) -> Known {
        let found = self.scope.iter().rfind(|(own, _)| *own == name);
        found.map_or(Known::Nothing, |(_, known)| known.clone())
    }

    /// Takes note of a `#define`.
    pub(super) fn define(&mut self, node: Node) {
        let name = self.field(node, "name");
        // Of two, which one holds may depend on an `#if`.
        let is_first = self.scope.iter().all(|(own, _)| *own != name);
        let known = match literal(self.field(node, "value").trim()) {
            Some(value) if is_first => Known::Number(value),
            _ => Known::Nothing,
        };
        self.scope.push((name, known));
    }

    /// Whether a formula, given by its text, is known to be at least 1.
    pub(super) fn is_positive(&self, text: &str) -> bool {
        let is_it = |(_, known): &(&str, Known)| match known {
            Known::Number(formula) => formula.text == text && formula.is_at_least(1),
            _ => false,
        };
        text.parse::<u64>().is_ok_and(|value| value > 0) || self.scope.iter().any(is_it)
    }

    pub(super) fn declare(&mut self, declaration: Node) {
        let is_real = ["double", "float"]
            .iter()
            .any(|kind| self.field(declaration, "type").contains(kind));
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk())
        {
            let name = self.text(
                declarator
                    .child_by_field_name("declarator")
                    .unwrap_or(declarator),
            );
            let name = name.trim_start_matches(['*', '&', ' ']);
            let known = match declarator.child_by_field_name("value") {
                Some(value) if !is_real && self.changes(name) == 0 => self
                    .number(value)
                    .map(Known::Number)
                    .or_else(|| self.string(value).map(Known::Text)),
                _ => None,
            };
            self.scope.push((name, known.unwrap_or(Known::Nothing)));
        }
    }

    pub(super) fn number(&self, node: Node) -> Option<Formula> {
        let part = |name| self.number(node.child_by_field_name(name)?);
        match node.kind() {
            "number_literal" => literal(self.text(node)),
            "identifier" => match self.known(self.text(node)) {
                Known::Number(formula) => Some(formula),
                _ => None,
            },
            "parenthesized_expression" => self.number(*children(node).first()?),
            "cast_expression" if is_integer_type(self.field(node, "type")) => part("value"),
            "unary_expression" if self.field(node, "operator") == "-" => {
                Formula::of(0).with("-", &part("argument")?)
            }
            "binary_expression" => {
                part("left")?.with(self.field(node, "operator"), &part("right")?)
            }
            "call_expression" => {
                let callee = self.field(node, "function").trim_start_matches("std::");
                match (callee.split('<').next()?, &arguments(node)[..]) {
                    (name @ ("min" | "max"), &[a, b]) => {
                        self.number(a)?.with(name, &self.number(b)?)
                    }
                    ("static_cast" | "int", &[value]) if is_integer_type(callee) => {
                        self.number(value)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// A pattern, which may be put together from strings and numbers.
    pub(super) fn string(&self, node: Node) -> Option<String> {
        let part = |name| self.string(node.child_by_field_name(name)?);
        match node.kind() {
            "string_literal" => {
                let pieces = self
                    .text(node)
                    .strip_prefix('"')?
                    .strip_suffix('"')?
                    .split(r"\\");
                let pieces: Vec<&str> = pieces.collect();
                pieces
                    .iter()
                    .all(|piece| !piece.contains('\\'))
                    .then(|| pieces.join(r"\"))
            }
            "identifier" => match self.known(self.text(node)) {
                Known::Text(text) => Some(text),
                _ => None,
            },
            "binary_expression" if self.field(node, "operator") == "+" => {
                Some(part("left")? + &part("right")?)
            }
            "call_expression" => match (
                self.field(node, "function").trim_start_matches("std::"),
                &arguments(node)[..],
            ) {
                ("to_string", &[value]) => Some(self.number(value)?.text),
                ("string", &[text]) => self.string(text),
                ("format", [form, values @ ..]) => {
                    values.iter().try_fold(self.string(*form)?, |text, &value| {
                        let (before, after) = text.split_once("%d")?;
                        Some(format!("{before}{}{after}", self.number(value)?.text))
                    })
                }
                (callee, []) if callee.ends_with(".c_str") => self.string(
                    node.child_by_field_name("function")?
                        .child_by_field_name("argument")?,
                ),
                _ => None,
            },
            _ => None,
        }
    }

    /// The parts of a condition that `&&` joins.
    pub(super) fn conjuncts<'n>(&self, condition: Node<'n>) -> Vec<Node<'n>> {
        let is_wrapper =
            ["parenthesized_expression", "condition_clause"].contains(&condition.kind());
        if is_wrapper || self.field(condition, "operator") == "&&" {
            children(condition)
                .into_iter()
                .flat_map(|part| self.conjuncts(part))
                .collect()
        } else {
            vec![condition]
        }
    }
}

pub(super) fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    call.child_by_field_name("arguments")
        .map(children)
        .unwrap_or_default()
}

fn is_integer_type(written: &str) -> bool {
    !written.contains("double")
        && ["int", "long", "size_t", "ll"]
            .iter()
            .any(|kind| written.contains(kind))
}

/// A whole number in decimal digits, or one such as `2e5`.
fn literal(text: &str) -> Option<Formula> {
    let text = text.replace('\'', "");
    let text = text.trim_end_matches(['L', 'l', 'U', 'u']);
    let (digits, zeros) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let is_octal = digits.len() > 1 && digits.starts_with('0');
    let value = digits
        .parse::<i128>()
        .ok()?
        .checked_mul(10i128.checked_pow(zeros.parse().ok()?)?)?;
    (!is_octal).then(|| Formula::of(value))
}
