//! Which parts of a source are keywords, strings, numbers and comments.

use std::ops::Range;

use tree_sitter::{Node, Parser};

use super::dialect::{Dialect, is_character, is_number, is_string};

/// A longer source is left plain.
const MOST_BYTES: usize = 256 << 10;

fn colour_of(node: Node) -> Option<&'static str> {
    let kind = node.kind();
    let is_word = || {
        kind.len() > 1
            && kind
                .trim_start_matches('#')
                .chars()
                .all(|letter| letter.is_ascii_alphabetic())
    };
    Some(match kind {
        _ if kind.ends_with("comment") => "comment",
        _ if !node.is_named() => return is_word().then_some("keyword"),
        _ if is_string(node)
            || is_character(node)
            || ["template_string", "system_lib_string"].contains(&kind) =>
        {
            "string"
        }
        _ if is_number(node)
            || ["true", "false", "none", "null", "null_literal"].contains(&kind) =>
        {
            "number"
        }
        "primitive_type" | "type_identifier" | "boolean_type" | "void_type" | "auto" | "this" => {
            "keyword"
        }
        _ => return None,
    })
}

/// The coloured stretches in order. A source that is half typed has those that can be told.
pub(crate) fn colours(text: &str, dialect: Dialect) -> Vec<(Range<usize>, &'static str)> {
    let mut parser = Parser::new();
    let mut all = Vec::new();
    let Some(tree) = (parser.set_language(&dialect.grammar()).is_ok() && text.len() <= MOST_BYTES)
        .then(|| parser.parse(text, None))
        .flatten()
    else {
        return all;
    };
    let mut cursor = tree.walk();
    loop {
        let colour = colour_of(cursor.node());
        all.extend(colour.map(|colour| (cursor.node().byte_range(), colour)));
        if colour.is_none() && cursor.goto_first_child() {
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return all;
            }
        }
    }
}
