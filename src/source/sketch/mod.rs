//! A *sketch*: a description that is read off a testlib validator's source.
//!
//! It has the validator's reads and their bounds, and leaves out its other checks. So it allows every valid input, and
//! others besides, and its enumerator with the validator as a filter lists all that are valid. That holds only if every
//! read is followed, so anything unusual round a read gives no sketch at all.
//!
//! | File | Job |
//! |---|---|
//! | `statements` | Following `main`, with its loops |
//! | `reads` | One read as a field |
//! | `lines` | Fields and blanks as lines |
//! | `names` | What is known of each variable, and of expressions |
//! | `pattern` | testlib's patterns |

mod lines;
mod names;
mod pattern;
mod reads;
mod statements;
#[cfg(test)]
mod tests;

use super::outline::{Dialect, Parsed, ancestors, children, descendants};
use crate::spec::Spec;
use names::Names;
use statements::Sketcher;

/// None unless every read in the source is understood.
pub(crate) fn sketch(validator: &str) -> Option<Spec> {
    let parsed = Parsed::new(validator, Dialect::Cpp)?;
    let root = parsed.root();
    if root.has_error() {
        return None;
    }
    let mut names = Names::new(validator, root);
    let is_main = |node: &tree_sitter::Node| {
        node.kind() == "function_definition" && names.field(*node, "declarator").starts_with("main")
    };
    let main = children(root).into_iter().find(is_main)?;
    for node in descendants(root) {
        let text = names.text(node);
        let is_global = || {
            ancestors(node).all(|outer| {
                [
                    "translation_unit",
                    "declaration_list",
                    "namespace_definition",
                ]
                .contains(&outer.kind())
            })
        };
        match node.kind() {
            "identifier" if text == "inf" && !main.byte_range().contains(&node.start_byte()) => {
                return None;
            }
            "identifier" if ["cin", "stdin", "scanf", "getchar"].contains(&text) => return None,
            "preproc_arg" if text.contains("inf") => return None,
            "goto_statement" => return None,
            "preproc_def" => names.define(node),
            "declaration" if is_global() => names.declare(node),
            _ => {}
        }
    }
    let lines = Sketcher::new(names).block(&children(main.child_by_field_name("body")?))?;
    Spec::parse(&lines).ok()
}
