//! The usual traps. Each file looks for one in the source, says why it is wrong and what cures it, and writes that cure.
//!
//! What a file finds is only a `Lead`. `confirming` names it if a run shows it, or if its cure mends the failures.
//! `scene` is what the files look at.

mod confirming;
mod scene;

mod boxed_equality;
mod changed_list;
mod copied_argument;
mod debug_output;
mod deep_recursion;
mod digit_character;
mod early_division;
mod empty_extreme;
mod erase_all;
mod first_extreme;
mod float_printed;
mod floor_division;
mod integer_division;
mod late_visit;
mod list_search;
mod long_number;
mod max_heap;
mod missing_answer;
mod missing_modulus;
mod missing_return;
mod numbers_as_text;
mod one_case;
mod overflow;
mod precedence;
mod printed_infinity;
mod printed_list;
mod repeated_calls;
mod round_to_even;
mod scanned_grid;
mod shallow_copy;
mod shared_rows;
mod short_array;
mod single_precision;
mod slow_stream;
mod special_case;
mod stale_state;
mod trailing_newline;
mod unread_input;
mod unset_local;

pub(super) use confirming::Leads;
pub(super) use scene::{Scene, Signs};

type Finder = fn(&Scene) -> Vec<scene::Lead>;

/// Each with its name in JSON. Of two whose cures do as well, the earlier is named.
const TRAPS: [(&str, Finder); 39] = [
    ("shared-rows", shared_rows::find),
    ("shallow-copy", shallow_copy::find),
    ("scanned-grid", scanned_grid::find),
    ("changed-list", changed_list::find),
    ("round-to-even", round_to_even::find),
    ("early-division", early_division::find),
    ("integer-division", integer_division::find),
    ("single-precision", single_precision::find),
    ("boxed-equality", boxed_equality::find),
    ("long-number", long_number::find),
    ("first-extreme", first_extreme::find),
    ("printed-infinity", printed_infinity::find),
    ("missing-modulus", missing_modulus::find),
    ("late-visit", late_visit::find),
    ("missing-return", missing_return::find),
    ("debug-output", debug_output::find),
    ("printed-list", printed_list::find),
    ("digit-character", digit_character::find),
    ("numbers-as-text", numbers_as_text::find),
    ("overflow", overflow::find),
    ("short-array", short_array::find),
    ("empty-extreme", empty_extreme::find),
    ("trailing-newline", trailing_newline::find),
    ("floor-division", floor_division::find),
    ("float-printed", float_printed::find),
    ("stale-state", stale_state::find),
    ("one-case", one_case::find),
    ("unread-input", unread_input::find),
    ("unset-local", unset_local::find),
    ("erase-all", erase_all::find),
    ("max-heap", max_heap::find),
    ("precedence", precedence::find),
    ("deep-recursion", deep_recursion::find),
    ("slow-stream", slow_stream::find),
    ("list-search", list_search::find),
    ("repeated-calls", repeated_calls::find),
    ("copied-argument", copied_argument::find),
    ("missing-answer", missing_answer::find),
    ("special-case", special_case::find),
];

/// Those that cost time or memory on a large input.
const COSTLY_TRAPS: [&str; 6] = [
    "late-visit",
    "max-heap",
    "slow-stream",
    "list-search",
    "repeated-calls",
    "copied-argument",
];

#[test]
fn every_trap_has_a_name_for_the_review() {
    for (kind, _) in TRAPS {
        assert!(crate::words::traps::name_of(kind).is_some(), "{kind}");
    }
}
