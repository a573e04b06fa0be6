//! Putting text round parts of a source.

use std::cmp::Reverse;
use std::ops::Range;

/// Text to go before and after a part of a source. Parts may nest, but not overlap otherwise.
pub(crate) struct Wrap {
    pub range: Range<usize>,
    pub before: String,
    pub after: String,
}

impl Wrap {
    pub(crate) fn new(
        range: Range<usize>,
        before: impl Into<String>,
        after: impl Into<String>,
    ) -> Wrap {
        Wrap {
            range,
            before: before.into(),
            after: after.into(),
        }
    }
}

/// The source with all of them. Of two round the same part, the earlier is the outer.
pub(crate) fn wrapped(text: &str, wraps: &[Wrap]) -> String {
    let mut order: Vec<&Wrap> = wraps.iter().collect();
    // An empty one goes before all that begins at its place.
    order.sort_by_key(|wrap| {
        (
            wrap.range.start,
            !wrap.range.is_empty(),
            Reverse(wrap.range.end),
        )
    });
    let mut result = String::new();
    let mut copied = 0;
    let mut open = Vec::<&Wrap>::new();
    let mut put = |at: usize, addition: &str| {
        result.extend([&text[copied..at.max(copied)], addition]);
        copied = at.max(copied);
    };
    for wrap in order {
        while let Some(ended) = open.pop_if(|inner| inner.range.end <= wrap.range.start) {
            put(ended.range.end, &ended.after);
        }
        put(wrap.range.start, &wrap.before);
        open.push(wrap);
    }
    open.iter()
        .rev()
        .for_each(|ended| put(ended.range.end, &ended.after));
    put(text.len(), "");
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_nest_by_their_parts_and_then_by_their_order() {
        let wraps = [
            Wrap::new(0..1, "<", ">"),
            Wrap::new(0..2, "(", ")"),
            Wrap::new(0..2, "[", "]"),
            Wrap::new(1..2, "{", "}"),
            Wrap::new(2..2, "|", ""),
        ];
        assert_eq!(wrapped("abc", &wraps), "([<a>{b}])|c");
    }
}
