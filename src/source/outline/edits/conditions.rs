//! Edits of what decides a branch or a loop.

use tree_sitter::Node;

use super::{Change, Editor, Host};
use crate::source::outline::dialect::{Dialect, operands};
use crate::source::outline::{ancestors, descendants, dialect};

/// A new term compares one of at most so many things.
const MOST_SUBJECTS: usize = 7;
/// And so many of those are compared with one another.
const MOST_PAIRED: usize = 4;

impl<'t> Editor<'_, 't> {
    pub(super) fn condition(&mut self, node: Node<'t>) {
        let dialect = self.outline.dialect;
        self.host = Host::Condition(node.byte_range());
        self.expression(node);
        let text = self.text(node);
        dialect
            .truths()
            .into_iter()
            .for_each(|truth| self.replace(Change::Override, node, truth));
        self.replace(
            Change::Override,
            node,
            if dialect == Dialect::Python {
                format!("not ({text})")
            } else {
                format!("!({text})")
            },
        );

        let [and, or] = dialect.connectives();
        let is_loose = operands(node).is_some_and(|[_, operator, _]| operator.kind() == or)
            || dialect::is_assignment(node)
            || node.kind().starts_with("conditional")
            || node.kind() == "comma_expression";
        let tight = if is_loose {
            format!("({text})")
        } else {
            text.to_owned()
        };
        for term in [self.tests_of_emptiness(), self.terms(node)].concat() {
            self.replace(Change::Guard, node, format!("{term} {and} {tight}"));
            self.replace(Change::Guard, node, format!("{text} {or} {term}"));
        }
        if let Some(branch) = ancestors(node).find(|outer| {
            matches!(
                outer.kind(),
                "if_statement"
                    | "elif_clause"
                    | "while_statement"
                    | "for_statement"
                    | "do_statement"
            )
        }) {
            self.branch(branch);
        }
    }

    /// Comparisons that a condition may have left out: of its own numbers first, and then of those in scope.
    fn terms(&self, node: Node<'t>) -> Vec<String> {
        let outline = self.outline;
        let is_subject = |part: &Node<'t>| {
            let is_variable = part.kind() == "identifier"
                && outline.variable(self.here(), self.text(*part)).is_some();
            (is_variable || dialect::is_subscript(*part))
                && outline.may_be_number(self.kind(*part))
                && !self.text(*part).contains("++")
        };
        let own = descendants(node)
            .into_iter()
            .filter(is_subject)
            .map(|part| self.text(part));
        let scope = self.in_scope().rev();
        let mut subjects = Vec::new();
        for subject in own.chain(
            scope
                .filter(|it| outline.may_be_number(it.kind) && it.name != "_")
                .map(|it| it.name),
        ) {
            subjects.extend(Some(subject).filter(|subject| !subjects.contains(subject)));
        }
        subjects.truncate(MOST_SUBJECTS);
        let alone = subjects.iter().flat_map(|subject| {
            ["== 0", "!= 0", "> 0", "== 1", "!= 1", "> 1", "< 0", "== 2"]
                .map(|test| format!("{subject} {test}"))
        });
        let pairs = (0..subjects.len().min(MOST_PAIRED))
            .flat_map(|first| (first + 1..subjects.len()).map(move |second| (first, second)));
        let paired = pairs.flat_map(|(first, second)| {
            ["<", ">", "==", "!="]
                .map(|sign| format!("{} {sign} {}", subjects[first], subjects[second]))
        });
        alone.chain(paired).collect()
    }

    /// `if` for `else if`, and the edits of an `if` that stands alone.
    fn branch(&mut self, node: Node<'t>) {
        let Some(keyword) = node.child(0) else { return };
        self.host = Host::Whole;
        if node.kind() == "elif_clause" {
            return self.replace(Change::Structure, keyword, "if");
        } else if node.kind() != "if_statement" {
            return;
        }
        let word_before = match node.parent() {
            Some(clause) if clause.kind() == "else_clause" => clause.child(0),
            _ => node.prev_sibling(),
        };
        let Some(word) = word_before.filter(|word| word.kind() == "else") else {
            return self.lone_if(node, keyword);
        };
        let chain = ancestors(node)
            .take_while(|outer| matches!(outer.kind(), "if_statement" | "else_clause"))
            .last();
        self.host = chain.map_or(Host::Whole, |chain| Host::Statement(chain.byte_range()));
        self.splice(
            Change::Structure,
            vec![(word.start_byte()..node.start_byte(), String::new())],
        );
    }

    /// `while` for an `if` whose body changes its condition, and `else if` for one that follows another.
    fn lone_if(&mut self, node: Node<'t>, keyword: Node<'t>) {
        let dialect = self.outline.dialect;
        let body = self.outline.field(node, "consequence");
        let changes_it = self
            .outline
            .names_in(self.here().node)
            .iter()
            .any(|name| body.contains(name));
        if node.child_by_field_name("alternative").is_none()
            && changes_it
            && !self.outline.has_printing(node)
        {
            self.replace(Change::Override, keyword, "while");
        }
        let has_else = |branch: Node| {
            descendants(branch)
                .iter()
                .any(|part| part.kind() == "else_clause")
                || dialect == Dialect::Java && self.text(branch).contains("else")
        };
        let is_in_a_block = node.parent().is_some_and(|it| it.kind() != "if_statement");
        let is_open =
            |before: &Node| before.kind() == "if_statement" && is_in_a_block && !has_else(*before);
        let Some(before) = node.prev_named_sibling().filter(is_open) else {
            return;
        };
        if dialect == Dialect::Python {
            self.replace(Change::Structure, keyword, "elif");
        } else {
            self.host = Host::Statement(before.start_byte()..node.end_byte());
            self.replace(Change::Structure, keyword, "else if");
        }
    }
}
