//! The keys of `problem.toml`. See docs/problem-folder.md.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::address::Site;
use super::parts::Protocol;
use crate::verdict::Verdict;
use crate::words::Text;

/// Words in one language for all, or in each.
#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Words {
    Same(String),
    Each { ko: String, en: String },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeptMistake {
    pub verdict: Verdict,
    pub ko: String,
    pub en: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    pub format: Option<u32>,
    pub title: Option<Words>,
    pub url: Option<String>,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
    pub input: Option<String>,
    pub solve_input: Option<String>,
    pub function: Option<String>,
    pub reference: Option<String>,
    pub spare_references: Vec<String>,
    pub generators: Vec<String>,
    pub validator: Option<String>,
    pub validator_protocol: Protocol,
    pub validator_arguments: Vec<String>,
    pub checker: Option<String>,
    pub checker_arguments: Vec<String>,
    pub checker_protocol: Protocol,
    pub compare: Option<String>,
    /// For each test that is compared in a way of its own, that way.
    pub compare_by_test: BTreeMap<String, String>,
    /// Whether an output that differs from the answer may be right, with nothing to check it.
    pub several_answers: bool,
    pub interactive: bool,
    pub interactor: Option<String>,
    pub interactor_protocol: Protocol,
    pub language_extras: Option<bool>,
    /// The language of each program whose extension does not say it.
    pub compilers: BTreeMap<String, String>,
    pub mistakes: BTreeMap<String, KeptMistake>,
}

impl Manifest {
    /// The problem's number at BOJ, if its address is there.
    pub(crate) fn boj_number(&self) -> Option<&str> {
        let (site, number) = Site::of_address(self.url.as_deref()?)?;
        (site == Site::Boj).then_some(number)
    }

    pub(crate) fn titled(title: &str) -> Manifest {
        Manifest {
            title: Some(Words::Same(title.to_owned())),
            ..Manifest::default()
        }
    }

    pub(crate) fn title(&self) -> Option<Text> {
        self.title.as_ref().map(|title| match title {
            Words::Same(title) => Text::verbatim(title),
            Words::Each { ko, en } => Text::new(en.clone(), ko.clone()),
        })
    }
}
