//! Following a validator's statements. One that reads nothing can only refuse an input, so it is passed over.

use tree_sitter::Node;

use super::lines::Lines;
use super::names::{Formula, Known, Names};
use super::reads::{Read, leaves_its_loop};
use crate::source::outline::{children, descendants};

/// How many cases there may be, where their number is not stated. So many are never enumerated.
const MOST_CASES: usize = 100_000;

pub(super) struct Sketcher<'t> {
    names: Names<'t>,
    lines: Lines,
    /// How many names have been given out.
    numbered: usize,
}

/// How a loop that reads one list puts blanks between its values.
#[derive(PartialEq)]
enum Spacing {
    Between,
    /// It also ends the line after the last.
    BetweenAndEnd,
    BeforeEach,
}

fn statements_of(body: Node<'_>) -> Vec<Node<'_>> {
    if body.kind() == "compound_statement" {
        children(body)
    } else {
        vec![body]
    }
}

impl<'t> Sketcher<'t> {
    pub(super) fn new(names: Names<'t>) -> Self {
        Sketcher {
            names,
            lines: Lines::default(),
            numbered: 0,
        }
    }

    /// The description of statements that read whole lines.
    pub(super) fn block(&mut self, statements: &[Node]) -> Option<String> {
        let outer = std::mem::take(&mut self.lines);
        self.follow(statements)?;
        std::mem::replace(&mut self.lines, outer).finish()
    }

    fn follow(&mut self, statements: &[Node]) -> Option<()> {
        let depth = self.names.scope.len();
        for (index, &statement) in statements.iter().enumerate() {
            let later = &statements[index + 1..];
            if leaves_its_loop(statement) {
                return None;
            }
            match statement.kind() {
                "declaration" if !self.names.reads_in(statement) => self.names.declare(statement),
                _ if !self.names.reads_in(statement) => {}
                "compound_statement" => self.follow(&children(statement))?,
                "for_statement" => self.counted_loop(statement)?,
                "while_statement" => self.open_loop(statement)?,
                _ => match self.read(statement, later)? {
                    Read::Space => self.lines.space()?,
                    Read::LineEnd => self.lines.end_line()?,
                    Read::InputEnd => {}
                    Read::Value(field) => self.lines.field(field)?,
                    Read::Line(field) => self.lines.field(field).and(self.lines.end_line())?,
                    Read::List(list, count) => self.lines.list(list, &count)?,
                },
            }
        }
        self.names.scope.truncate(depth);
        Some(())
    }

    fn read(&mut self, statement: Node, later: &[Node]) -> Option<Read> {
        self.numbered += 1;
        self.names.read(statement, later, self.numbered)
    }

    /// `for (int i = a; i < b; i++)` gives its counter, `a`, and its number of rounds.
    fn header(&self, node: Node) -> Option<(&'t str, Formula, Formula)> {
        let names = &self.names;
        let [_, start] = children(node.child_by_field_name("initializer")?)[..] else {
            return None;
        };
        let counter = names.field(start, "declarator");
        let first = names.number(start.child_by_field_name("value")?)?;
        let step = names.field(node, "update").replace(' ', "");
        let condition = node.child_by_field_name("condition")?;
        let goes_up = [format!("{counter}++"), format!("++{counter}")].contains(&step);
        if !goes_up || names.changes(counter) > 0 || names.field(condition, "left") != counter {
            return None;
        }
        let past = ["<", "<="]
            .iter()
            .position(|&sign| sign == names.field(condition, "operator"))?;
        let bound = names.number(condition.child_by_field_name("right")?)?;
        let mut count = bound.with("-", &first.plus(-(past as i128))?)?;
        if !count.is_at_least(0) {
            count = count.with("max", &Formula::of(0))?;
        }
        Some((counter, first, count))
    }

    fn counted_loop(&mut self, node: Node) -> Option<()> {
        let (counter, first, count) = self.header(node)?;
        let body = statements_of(node.child_by_field_name("body")?);
        self.numbered += 1;
        let index = format!("i{}_", self.numbered);
        let depth = self.names.scope.len();
        let value = Formula::named(&index, Some(1)).with("+", &first.plus(-1)?)?;
        self.names.scope.push((counter, Known::Number(value)));
        let naming = |inner: &str| {
            if inner.contains(&index) {
                format!(" as {index}")
            } else {
                String::new()
            }
        };
        if let Some((spacing, reads)) = self.spacing(node, &body) {
            let field = self.only_value(&reads)?;
            let list = format!("{field} * {}{}", count.text, naming(&field));
            match spacing {
                Spacing::Between => self.lines.list(list, &count)?,
                Spacing::BeforeEach => self.lines.space().and(self.lines.field(list))?,
                Spacing::BetweenAndEnd if count.is_at_least(1) => {
                    self.lines.field(list).and(self.lines.end_line())?
                }
                Spacing::BetweenAndEnd => return None,
            }
        } else {
            let inner = self.block(&body)?;
            self.lines.item(format!(
                "repeat {}{} {{ {inner} }}",
                count.text,
                naming(&inner)
            ))?;
        }
        self.names.scope.truncate(depth);
        Some(())
    }

    /// If a loop's body reads a list's one value and a blank: how, and its statements without that blank.
    fn spacing<'n>(&self, counted: Node, body: &[Node<'n>]) -> Option<(Spacing, Vec<Node<'n>>)> {
        let names = &self.names;
        let reading = Vec::from_iter(
            body.iter()
                .copied()
                .filter(|&statement| names.reads_in(statement)),
        );
        let [first, second] = reading[..] else {
            return None;
        };
        let blank = [first, second]
            .into_iter()
            .find(|statement| statement.kind() == "if_statement");
        let spacing = match blank {
            Some(branch) => self.spacing_by(counted, branch, branch == first)?,
            None if names.only_read(first)?.0 == "readSpace" => Spacing::BeforeEach,
            None => return None,
        };
        let blank = blank.unwrap_or(first);
        let others = body.iter().copied().filter(|&statement| statement != blank);
        Some((spacing, others.collect()))
    }

    /// That of an `if` which tells the first or the last value from the others, and reads only blanks.
    fn spacing_by(&self, counted: Node, branch: Node, comes_first: bool) -> Option<Spacing> {
        let names = &self.names;
        let calls_in = |arm: &str| {
            let nodes = branch
                .child_by_field_name(arm)
                .map(descendants)
                .unwrap_or_default();
            let is_telling = |node: &Node| {
                node.kind() == "field_expression"
                    || node.kind().ends_with("_statement")
                        && !["expression_statement", "compound_statement"].contains(&node.kind())
            };
            Vec::from_iter(
                nodes
                    .into_iter()
                    .filter(is_telling)
                    .map(|node| names.text(node)),
            )
        };
        let is_at_end = self.end_test(counted, branch, comes_first)?;
        let [mut at_end, mut elsewhere] = ["consequence", "alternative"].map(calls_in);
        if !is_at_end {
            std::mem::swap(&mut at_end, &mut elsewhere);
        }
        match (&at_end[..], &elsewhere[..]) {
            ([], ["inf.readSpace"]) => Some(Spacing::Between),
            (["inf.readEoln"], ["inf.readSpace"]) if !comes_first => Some(Spacing::BetweenAndEnd),
            _ => None,
        }
    }

    /// Whether an `if` holds just in a loop's first or last round, or else in all but that one. None if it does neither.
    fn end_test(&self, counted: Node, branch: Node, of_first: bool) -> Option<bool> {
        let names = &self.names;
        let (counter, first, _) = self.header(counted)?;
        let [test] = names.conjuncts(branch.child_by_field_name("condition")?)[..] else {
            return None;
        };
        if names.text(test) == counter {
            return (of_first && first.constant == Some(0)).then_some(false);
        }
        let limit = counted.child_by_field_name("condition")?;
        let bound = names.number(limit.child_by_field_name("right")?)?;
        // The test compares the counter with `base + offset`.
        let (base, mut offset) = if of_first {
            (first, 0)
        } else {
            (bound, -i128::from(names.field(limit, "operator") == "<"))
        };
        let left = names.field(test, "left").replace(' ', "");
        if left == format!("{counter}+1") {
            offset += 1;
        } else if left != counter {
            return None;
        }
        let end = if offset < 0 {
            base.with("-", &Formula::of(-offset))?
        } else {
            base.plus(offset)?
        };
        match (names.field(test, "operator"), of_first) {
            _ if names.number(test.child_by_field_name("right")?)?.text != end.text => None,
            ("==", _) => Some(true),
            ("!=", _) | (">", true) | ("<", false) => Some(false),
            _ => None,
        }
    }

    /// The field of statements that read one value.
    fn only_value(&mut self, statements: &[Node]) -> Option<String> {
        let mut field = None;
        for (index, &statement) in statements.iter().enumerate() {
            if leaves_its_loop(statement) {
                return None;
            }
            if self.names.reads_in(statement) {
                let Read::Value(value) = self.read(statement, &statements[index + 1..])? else {
                    return None;
                };
                field = Some(value);
            } else if statement.kind() == "declaration" {
                self.names.declare(statement);
            }
        }
        field
    }

    /// Cases up to the end of the input, or up to a closing line.
    fn open_loop(&mut self, node: Node) -> Option<()> {
        let mut body = statements_of(node.child_by_field_name("body")?);
        let closing = match self.names.field(node, "condition") {
            "(!inf.eof())" => String::new(),
            "(true)" => {
                let exit = body
                    .iter()
                    .position(|&statement| leaves_its_loop(statement))?;
                let closing = self.closing_line(&body[..exit], body[exit])?;
                // A check after the exit does not hold for the closing line, but that is no round.
                body.remove(exit);
                format!("; \"{closing}\"")
            }
            _ => return None,
        };
        let inner = self.block(&body)?;
        self.lines
            .item(format!("repeat 0..{MOST_CASES} {{ {inner} }}{closing}"))
    }

    /// For `if (a == 0 && b == 0) break;` after one line that holds just those, the line "0 0".
    fn closing_line(&self, before: &[Node], exit: Node) -> Option<String> {
        let names = &self.names;
        let ends = statements_of(exit.child_by_field_name("consequence")?)
            .last()?
            .kind()
            == "break_statement";
        if !ends || names.reads_in(exit) || exit.child_by_field_name("alternative").is_some() {
            return None;
        }
        let tests = names.conjuncts(exit.child_by_field_name("condition")?);
        let mut line = String::new();
        for &statement in before
            .iter()
            .filter(|&&statement| names.reads_in(statement))
        {
            match names.only_read(statement)? {
                ("readSpace", _) => line.push(' '),
                ("readEoln", _) => line.push('\n'),
                (_, call) => {
                    let variable = names.field(call.parent()?, "declarator");
                    let test = tests.iter().find(|&&test| {
                        names.field(test, "left") == variable
                            && names.field(test, "operator") == "=="
                    })?;
                    line += &names
                        .number(test.child_by_field_name("right")?)?
                        .constant?
                        .to_string();
                }
            }
        }
        let line = line.strip_suffix('\n')?;
        (!line.contains('\n') && line.split(' ').count() == tests.len()).then(|| line.to_owned())
    }
}
