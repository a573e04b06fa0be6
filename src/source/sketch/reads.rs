//! One call on `inf`, as a field.

use tree_sitter::Node;

use super::names::{Formula, Known, Names, arguments};
use super::pattern::Pattern;
use crate::source::outline::{ancestors, children, descendants};

/// The length of a word whose read states no limit. An input with a longer one is never enumerated.
const LONGEST_WORD: i128 = 1_000_000;

pub(super) enum Read {
    Space,
    LineEnd,
    InputEnd,
    Value(String),
    /// A word and the end of its line.
    Line(String),
    List(String, Formula),
}

impl Names<'_> {
    pub(super) fn reads_in(&self, node: Node) -> bool {
        descendants(node)
            .into_iter()
            .any(|inner| self.is_stream(inner))
    }

    fn is_stream(&self, node: Node) -> bool {
        node.kind() == "identifier" && self.text(node) == "inf"
    }

    /// The one read that a plain statement always makes, with its method's name.
    pub(super) fn only_read<'n>(&self, statement: Node<'n>) -> Option<(&str, Node<'n>)> {
        const SURE: [&str; 7] = [
            "expression_statement",
            "declaration",
            "init_declarator",
            "assignment_expression",
            "argument_list",
            "call_expression",
            "parenthesized_expression",
        ];
        let streams = Vec::from_iter(
            descendants(statement)
                .into_iter()
                .filter(|&node| self.is_stream(node)),
        );
        let [stream] = streams[..] else { return None };
        let method = stream.parent()?;
        let call = method
            .parent()
            .filter(|call| call.kind() == "call_expression")?;
        let mut round_it = ancestors(call).take_while(|&outer| Some(outer) != statement.parent());
        let is_sure = |outer: Node| {
            SURE.contains(&outer.kind()) || ["+", "-"].contains(&self.field(outer, "operator"))
        };
        round_it
            .all(is_sure)
            .then(|| (self.field(method, "field"), call))
    }

    /// Takes a statement's read. `number` tells its field from all others, and `later` are the statements after it.
    pub(super) fn read(&mut self, statement: Node, later: &[Node], number: usize) -> Option<Read> {
        let (method, call) = self.only_read(statement)?;
        let method = method.to_owned();
        let holder = call.parent()?;
        let (variable, own_changes) = match holder.kind() {
            "assignment_expression" if self.field(holder, "operator") == "=" => {
                (self.field(holder, "left"), 1)
            }
            "init_declarator" => (self.field(holder, "declarator"), 0),
            _ => ("", 0),
        };
        let is_steady = !variable.is_empty() && self.changes(variable) == own_changes;
        let checks = if is_steady { later } else { &[] };
        let given = arguments(call);
        let name = self.field_name(&method, &given, variable, number);
        let mut known = Known::Nothing;
        let read = match (method.as_str(), &given[..]) {
            ("readSpace", []) => Read::Space,
            ("readEoln", []) => Read::LineEnd,
            ("readEof", []) => Read::InputEnd,
            ("readInt" | "readLong", bounds) => {
                let [low, high] = self.range(bounds, &method, self.checked(&[variable], checks));
                if is_steady {
                    known = Known::Number(Formula::named(&name, low.least));
                }
                Read::Value(format!("{name}:{}..{}", low.text, high.text))
            }
            ("readInts" | "readLongs", [count, bounds @ ..]) => {
                let [low, high] = self.range(bounds, &method, [None, None]);
                let count = self.number(*count)?;
                Read::List(
                    format!("{name}:{}..{} * {}", low.text, high.text, count.text),
                    count,
                )
            }
            ("readToken" | "readWord", [form, ..]) => Read::Value(format!(
                "{name}:{}",
                self.word(*form, variable, checks, false)?
            )),
            ("readLine" | "readString", [form, ..]) => Read::Line(format!(
                "{name}:{}",
                self.word(*form, variable, checks, true)?
            )),
            _ => return None,
        };
        if statement.kind() == "declaration" {
            self.declare(statement);
        }
        self.scope.push((variable, known));
        Some(read)
    }

    /// What the read calls its value, or else its variable. No two fields get the same name.
    fn field_name(
        &mut self,
        method: &str,
        given: &[Node],
        variable: &str,
        number: usize,
    ) -> String {
        let has_pattern_first = !method.contains("Int") && !method.contains("Long");
        let label = given
            .get(usize::from(has_pattern_first)..)
            .and_then(<[Node]>::last);
        let label = label.and_then(|&label| self.text(label).split('"').nth(1));
        let stem = |written: &str| {
            let end = written.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
            let word = written[..end.unwrap_or(written.len())].trim_end_matches('_');
            let word = ["_i", "_j", "_ij"]
                .iter()
                .find_map(|index| word.strip_suffix(index))
                .unwrap_or(word);
            word.starts_with(|first: char| first.is_ascii_alphabetic())
                .then(|| word.to_owned())
        };
        let mut name = label
            .and_then(stem)
            .or_else(|| stem(variable))
            .unwrap_or_else(|| format!("v{number}"));
        while self.fields.contains(&name) {
            name.push('2');
        }
        self.fields.push(name.clone());
        name
    }

    /// A read's bounds. One that it does not state, or that is not understood, is the checked one or else its type's.
    fn range(
        &self,
        bounds: &[Node],
        method: &str,
        [low, high]: [Option<Formula>; 2],
    ) -> [Formula; 2] {
        let most = if method.contains("Long") {
            i64::MAX
        } else {
            i32::MAX.into()
        };
        let stated = |index: usize| self.number(bounds.first_chunk::<2>()?[index]);
        [
            stated(0)
                .or(low)
                .unwrap_or(Formula::of(-i128::from(most) - 1)),
            stated(1).or(high).unwrap_or(Formula::of(most.into())),
        ]
    }

    fn word(&self, form: Node, variable: &str, checks: &[Node], is_line: bool) -> Option<String> {
        let (set, lengths, may_be_empty) = match Pattern::parse(&self.string(form)?)? {
            Pattern::Among(words) => return Some(words),
            Pattern::Run {
                set,
                lengths,
                may_be_empty,
            } => (set, lengths, may_be_empty),
        };
        let measures = ["size", "length"].map(|measure| format!("{variable}.{measure}()"));
        let lengths = match (self.checked(&[&measures[0], &measures[1]], checks), lengths) {
            ([Some(low), Some(high)], _) if low.text == high.text => low.text,
            (_, Some(lengths)) => lengths,
            ([_, high], None) => format!(
                "{},{}",
                u8::from(!may_be_empty),
                high.unwrap_or(Formula::of(LONGEST_WORD)).text
            ),
        };
        // The description language has no empty word. Neither has a token, but a line may be one.
        if is_line && !self.is_positive(lengths.split(',').next()?) {
            return None;
        }
        let lengths = lengths
            .strip_prefix("0,")
            .map_or(lengths.clone(), |most| format!("1,{most}"));
        Some(format!("{set}{{{lengths}}}"))
    }

    /// The least and the greatest value that the `ensure`s among these statements leave an expression, which may be written
    /// in any of these ways.
    fn checked(&self, spellings: &[&str], statements: &[Node]) -> [Option<Formula>; 2] {
        let always_run = statements
            .iter()
            .take_while(|&&statement| !leaves_its_loop(statement));
        let calls = always_run.filter_map(|&statement| children(statement).first().copied());
        let ensures = calls.filter(|&call| self.field(call, "function").starts_with("ensure"));
        let conditions = ensures.filter_map(|call| arguments(call).first().copied());
        let mut bounds = [None, None];
        for comparison in conditions.flat_map(|condition| self.conjuncts(condition)) {
            let [left, right] = children(comparison)[..] else {
                continue;
            };
            let sign = self.field(comparison, "operator");
            let (other, is_left) =
                match [left, right].map(|side| spellings.contains(&self.text(self.uncast(side)))) {
                    [true, false] => (right, true),
                    [false, true] => (left, false),
                    _ => continue,
                };
            let Some(bound) = self.number(other) else {
                continue;
            };
            let gap = i128::from(sign.len() == 1);
            match (sign, is_left) {
                ("==", _) => bounds = [Some(bound.clone()), Some(bound)],
                (">" | ">=", true) | ("<" | "<=", false) => {
                    bounds[0] = bounds[0].take().or(bound.plus(gap))
                }
                ("<" | "<=", true) | (">" | ">=", false) => {
                    bounds[1] = bounds[1].take().or(bound.plus(-gap))
                }
                _ => {}
            }
        }
        bounds
    }

    fn uncast<'n>(&self, node: Node<'n>) -> Node<'n> {
        let inner = match node.kind() {
            "cast_expression" => node.child_by_field_name("value"),
            "call_expression" if self.field(node, "function").starts_with("static_cast") => {
                arguments(node).pop()
            }
            _ => None,
        };
        inner.unwrap_or(node)
    }
}

/// Whether it holds a `break` or a `continue` of a loop round it.
pub(super) fn leaves_its_loop(statement: Node) -> bool {
    descendants(statement).into_iter().any(|node| {
        let is_break = node.kind() == "break_statement";
        let mut round_it = ancestors(node).take_while(|&outer| Some(outer) != statement.parent());
        let catches = |outer: Node| {
            [
                "for_statement",
                "for_range_loop",
                "while_statement",
                "do_statement",
            ]
            .contains(&outer.kind())
                || is_break && outer.kind() == "switch_statement"
        };
        (is_break || node.kind() == "continue_statement") && !round_it.any(catches)
    })
}
