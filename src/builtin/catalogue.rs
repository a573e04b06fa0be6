//! The built-in problems: each is a folder under `problems/`, and native code.

use include_dir::{Dir, include_dir};

use super::{cards, chain, good_sequence, hanoi, largest, stones};
use crate::explain::Topic;
use crate::problem::{Files, Native, Problem, load_folder};
use crate::words::Lang;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

struct Entry {
    id: &'static str,
    /// A name that reaches it on the command line.
    name: &'static str,
    native: &'static dyn Native,
    topic: Topic,
}

static CATALOGUE: [Entry; 8] = [
    Entry {
        id: "1422",
        name: "god-of-numbers",
        native: &largest::Largest { repeats: true },
        topic: largest::WITH_REPEATS,
    },
    Entry {
        id: "1914",
        name: "hanoi-count",
        native: &hanoi::Hanoi { lists_up_to: 20 },
        topic: hanoi::COUNT,
    },
    Entry {
        id: "2661",
        name: "good-sequence",
        native: &good_sequence::GoodSequence,
        topic: good_sequence::TOPIC,
    },
    Entry {
        id: "11729",
        name: "hanoi",
        native: &hanoi::Hanoi {
            lists_up_to: u32::MAX,
        },
        topic: hanoi::MOVES,
    },
    Entry {
        id: "12886",
        name: "stone-groups",
        native: &stones::Stones,
        topic: stones::TOPIC,
    },
    Entry {
        id: "16496",
        name: "largest-number",
        native: &largest::Largest { repeats: false },
        topic: largest::LARGEST,
    },
    Entry {
        id: "16936",
        name: "div3-mul2",
        native: &chain::Chain,
        topic: chain::TOPIC,
    },
    Entry {
        id: "29158",
        name: "big-number-game",
        native: &cards::Cards,
        topic: cards::TOPIC,
    },
];

pub(super) fn topic(problem: &Problem) -> Option<&'static Topic> {
    problem.native()?;
    let entry = CATALOGUE.iter().find(|entry| entry.id == problem.id())?;
    Some(&entry.topic)
}

fn load(&Entry { id, native, .. }: &Entry) -> Option<Problem> {
    load_folder(id, &Files::Embedded(FOLDERS.get_dir(id)?), Some(native)).ok()
}

/// Every built-in problem, with its name.
pub(crate) fn built_in() -> impl Iterator<Item = (&'static str, Problem)> {
    CATALOGUE
        .iter()
        .filter_map(|entry| Some((entry.name, load(entry)?)))
}

impl Problem {
    /// The built-in problem with this number, name or title.
    pub fn built_in(name: &str) -> Option<Problem> {
        let plain = |title: &str| title.replace(' ', "").to_lowercase();
        match CATALOGUE
            .iter()
            .find(|entry| entry.id == name || entry.name == name)
        {
            Some(entry) => load(entry),
            None if name.bytes().all(|byte| byte.is_ascii_digit()) => None,
            None => built_in().map(|(_, problem)| problem).find(|problem| {
                [Lang::Ko, Lang::En]
                    .into_iter()
                    .any(|lang| plain(problem.title().get(lang)) == plain(name))
            }),
        }
    }
}
