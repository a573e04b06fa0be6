//! Fields and blanks, put together as a description's lines. It gives up on any spacing but the description's own.

use super::names::Formula;

#[derive(Default)]
pub(super) struct Lines {
    done: Vec<String>,
    fields: Vec<String>,
    /// Whether a space has been read since the last field.
    has_space: bool,
    /// Whether the line is a list that may be empty, which nothing may follow.
    is_full: bool,
}

impl Lines {
    pub(super) fn is_between_lines(&self) -> bool {
        self.fields.is_empty()
    }

    pub(super) fn field(&mut self, field: String) -> Option<()> {
        let is_spaced = std::mem::take(&mut self.has_space) || self.fields.is_empty();
        self.fields.push(field);
        (is_spaced && !self.is_full).then_some(())
    }

    /// A list with a space between its values. An empty one would leave a space before or after it.
    pub(super) fn list(&mut self, list: String, count: &Formula) -> Option<()> {
        let is_first = self.fields.is_empty();
        self.field(list)?;
        self.is_full = !count.is_at_least(1);
        (is_first || !self.is_full).then_some(())
    }

    pub(super) fn space(&mut self) -> Option<()> {
        let is_single = !std::mem::replace(&mut self.has_space, true);
        (is_single && !self.fields.is_empty()).then_some(())
    }

    pub(super) fn end_line(&mut self) -> Option<()> {
        let fields = std::mem::take(&mut self.fields);
        self.done.push(if fields.is_empty() {
            "\"\"".to_owned()
        } else {
            fields.join(" ")
        });
        self.is_full = false;
        (!self.has_space).then_some(())
    }

    /// Something of whole lines.
    pub(super) fn item(&mut self, item: String) -> Option<()> {
        self.done.push(item);
        self.is_between_lines().then_some(())
    }

    pub(super) fn finish(self) -> Option<String> {
        self.is_between_lines().then(|| self.done.join("; "))
    }
}
