//! Every speed and memory target, as a ratio whose two sides are measured in the same run.
//!
//! `cargo bench` runs the quick sections, and `cargo bench -- NAME…` the named ones.
//! `docs/benchmark.md` says what each row means.

mod bench;
#[path = "../../tests/suite/client.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod client;
mod collection;
mod describe;
mod find;
mod functions;
mod judge;
mod limits;
mod peers;
mod solve;
mod study;
mod why;

use bench::Bench;

/// A section's name, whether it runs unasked, and its work.
type Section = (&'static str, bool, fn(&Bench));

const SECTIONS: [Section; 13] = [
    ("solve", true, solve::commands),
    ("tracing", true, solve::tracing),
    ("judge", true, judge::judge),
    ("limits", true, limits::limits),
    ("find", true, find::rates),
    ("functions", true, functions::rates),
    ("why", true, why::why),
    ("peers", true, peers::peers),
    ("collection", true, collection::collection),
    ("describe", true, describe::describe),
    ("page", true, study::page),
    ("memory", false, find::memory),
    ("exhaustive", false, find::exhaustive),
];

fn main() {
    let asked: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, usual, work) in SECTIONS {
        if asked.iter().any(|word| word == name) || usual && asked.is_empty() {
            println!(
                "\n## {name}\n\n| Work | banrye | Beside | Result | Target |\n|---|---|---|---|---|"
            );
            work(&Bench::new());
        }
    }
}
