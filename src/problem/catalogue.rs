//! The built-in problems: each is a folder under `problems/`, and native code.

use include_dir::{Dir, include_dir};

use super::builtin::{Cards, Chain, GoodSequence, Hanoi, Largest, Stones};
use super::folder::{self, Files};
use super::{Native, Problem};
use crate::words::Lang;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

const CATALOGUE: [(&str, &str, &dyn Native); 8] = [
    ("1422", "god-of-numbers", &Largest { repeats: true }),
    ("1914", "hanoi-count", &Hanoi { lists_up_to: 20 }),
    ("2661", "good-sequence", &GoodSequence),
    (
        "11729",
        "hanoi",
        &Hanoi {
            lists_up_to: u32::MAX,
        },
    ),
    ("12886", "stone-groups", &Stones),
    ("16496", "largest-number", &Largest { repeats: false }),
    ("16936", "div3-mul2", &Chain),
    ("29158", "big-number-game", &Cards),
];

fn load(&(id, _, native): &(&str, &str, &'static dyn Native)) -> Option<Problem> {
    folder::load(id, &Files::Embedded(FOLDERS.get_dir(id)?), Some(native)).ok()
}

/// Every built-in problem, with its name.
pub(crate) fn built_in() -> impl Iterator<Item = (&'static str, Problem)> {
    CATALOGUE.iter().filter_map(|row| Some((row.1, load(row)?)))
}

impl Problem {
    /// The built-in problem with this number, name or title.
    pub fn built_in(name: &str) -> Option<Problem> {
        let plain = |title: &str| title.replace(' ', "").to_lowercase();
        match CATALOGUE.iter().find(|row| row.0 == name || row.1 == name) {
            Some(row) => load(row),
            None if name.bytes().all(|byte| byte.is_ascii_digit()) => None,
            None => built_in().map(|(_, problem)| problem).find(|problem| {
                [Lang::Ko, Lang::En]
                    .into_iter()
                    .any(|lang| plain(problem.title().get(lang)) == plain(name))
            }),
        }
    }
}
