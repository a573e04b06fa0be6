//! Edits of numbers and strings.

use std::ops::Range;

use tree_sitter::Node;

use super::{Change, Editor, Mismatch};
use crate::source::outline::dialect::Dialect;
use crate::source::outline::{descendants, dialect};

/// A literal is swapped for no more than so many of the program's others.
const MOST_OTHERS: usize = 6;

impl<'t> Editor<'_, 't> {
    /// The program's other literals of a kind, each once.
    fn others(&self, is_alike: impl Fn(Node) -> bool) -> Vec<&'t str> {
        let mut all = Vec::new();
        for node in descendants(self.outline.root)
            .into_iter()
            .filter(|&node| is_alike(node))
        {
            all.extend(Some(self.text(node)).filter(|text| !all.contains(text)));
        }
        all.truncate(MOST_OTHERS);
        all
    }

    pub(super) fn number(&mut self, node: Node<'t>) {
        self.nearby_numbers(node.byte_range());
        let Mismatch { wrong, right } = self.mismatch;
        if self.text(node) == wrong
            && right.parse::<f64>().is_ok()
            && !self.outline.dialect.is_typed()
        {
            self.replace(Change::Text, node, right);
        }
        if self.text(node).parse::<i32>().is_ok() && self.accepts_any_number(node) {
            for other in self.others(|other| {
                dialect::is_number(other) && self.text(other).parse::<i32>().is_ok()
            }) {
                self.replace(Change::Offset, node, other);
            }
            let scope = self.in_scope().rev();
            let fits = |written: &str| self.outline.dialect != Dialect::Java || written == "int";
            for variable in scope
                .filter(|it| {
                    self.outline.may_be_number(it.kind)
                        && it.kind.base != crate::source::outline::types::Base::Real
                        && fits(&it.written)
                })
                .take(MOST_OTHERS)
            {
                self.replace(Change::Offset, node, variable.name);
            }
        }
    }

    /// Edits of the number that stands in this part of the source.
    pub(super) fn nearby_numbers(&mut self, range: Range<usize>) {
        let text = &self.outline.text[range.clone()];
        let digits = text.trim_end_matches(['l', 'L', 'u', 'U', 'n']);
        let suffix = &text[digits.len()..];
        let most = if suffix.is_empty() && self.outline.dialect != Dialect::Python {
            i64::from(i32::MAX)
        } else {
            i64::MAX
        };
        let others: Vec<String> = match (digits.parse::<i64>(), digits.parse::<f64>()) {
            (Ok(value), _) => {
                let mut all = vec![value.saturating_add(1), value.saturating_sub(1), 0, 1];
                if value.unsigned_abs() < 30 {
                    all.push(value + 2);
                }
                // A larger constant may be a size or an "infinity".
                if value.unsigned_abs() >= 9 {
                    all.extend([
                        value.saturating_mul(2),
                        value.saturating_mul(10),
                        value.saturating_mul(1000).min(most / 2),
                        value / 10,
                    ]);
                }
                if value.unsigned_abs() > 2
                    && let Some(excess) = self.mismatch.excess()
                {
                    all.extend([value.saturating_sub(excess), value.saturating_add(excess)]);
                }
                // `n-0` must not become `n--1`.
                let follows_minus = self.outline.text[..range.start].ends_with('-');
                all.into_iter()
                    .filter(|&other| other <= most.max(value) && (other >= 0 || !follows_minus))
                    .map(|other| format!("{other}{suffix}"))
                    .collect()
            }
            (_, Ok(value)) if value != 0.0 => [10.0, 0.1, 1e-4, 1e9]
                .map(|times| format!("{:e}", (value * times) as f32))
                .to_vec(),
            _ => Vec::new(),
        };
        others
            .into_iter()
            .for_each(|other| self.splice(Change::Constant, vec![(range.clone(), other)]));
    }

    pub(super) fn string(&mut self, node: Node<'t>) {
        let text = self.text(node);
        let Some((quote, inner)) = text
            .split_at_checked(1)
            .and_then(|(quote, rest)| Some((quote, rest.strip_suffix(quote)?)))
        else {
            return;
        };
        if inner.starts_with(quote) {
            return;
        }
        let mut others = Vec::new();
        if let [letter @ (b'0'..=b'9' | b'B'..=b'Y' | b'b'..=b'y' | b'A' | b'a' | b'z')] =
            inner.as_bytes()
        {
            others.extend([letter - 1, letter + 1].map(|near| char::from(near).to_string()));
        }
        if dialect::is_string(node) {
            others.extend(self.respelled(inner));
            others.extend(self.reformatted(inner));
        }
        others
            .into_iter()
            .for_each(|other| self.replace(Change::Text, node, format!("{quote}{other}{quote}")));
        let is_format = |text: &str| text.contains('%') && self.outline.dialect.is_typed();
        for other in self.others(|other| {
            other.kind() == node.kind()
                && !is_format(self.text(other))
                && other
                    .parent()
                    .is_some_and(|it| it.kind() != "preproc_include")
        }) {
            if !is_format(text) {
                self.replace(Change::Name, node, other);
            }
        }
    }

    /// A string as the answer spells it, or with other blanks.
    fn respelled(&self, inner: &str) -> Vec<String> {
        let wrong = &self.mismatch.wrong;
        let right = &self.mismatch.right;
        let mut others = vec![
            format!("{inner} "),
            format!("{inner}\\n"),
            format!(" {inner}"),
            inner.replace(' ', ""),
            inner.replace("\\n", " "),
            inner.replace(' ', "\\n"),
        ];
        if inner.matches('\\').count() == inner.matches("\\n").count() && !inner.contains('%') {
            others.extend([
                inner.to_uppercase().replace("\\N", "\\n"),
                inner.to_lowercase(),
                String::new(),
            ]);
        }
        if !wrong.is_empty()
            && !right.contains(['"', '\'', '\\', '%'])
            && !right.contains(char::is_control)
            && !inner.contains(&format!("\\{wrong}"))
        {
            others.push(inner.replacen(wrong.as_str(), right, 1));
            // A table of letters may have one wrong, or lack its last.
            if let Some((old, new)) = wrong
                .chars()
                .zip(right.chars())
                .find(|(old, new)| old != new)
                && !inner.contains(['\\', '%'])
            {
                others.extend([
                    inner.replacen(old, &new.to_string(), 1),
                    format!("{inner}{new}"),
                ]);
            }
        }
        others
    }

    /// A format of `printf` or `scanf` with other widths.
    fn reformatted(&self, inner: &str) -> Vec<String> {
        let mut others = Vec::new();
        if self.outline.dialect.is_native() {
            let swaps = [
                ("%d", "%lld"),
                ("%ld", "%lld"),
                ("%I64d", "%lld"),
                ("%lld", "%d"),
                ("%f", "%lf"),
                ("%c", " %c"),
            ];
            others.extend(swaps.map(|(old, new)| inner.replace(old, new)));
        }
        let decimals = self
            .mismatch
            .right
            .split_once('.')
            .map_or(0, |(_, fraction)| fraction.len());
        let pieces: Vec<&str> = inner.split('%').collect();
        let precise = |piece: &&str| {
            let rest =
                piece.trim_start_matches(|letter: char| letter == '.' || letter.is_ascii_digit());
            if rest.trim_start_matches(['l', 'L']).starts_with('f') {
                format!("%.{decimals}{rest}")
            } else {
                format!("%{piece}")
            }
        };
        others.push(pieces[0].to_owned() + &pieces[1..].iter().map(precise).collect::<String>());
        others
    }
}
