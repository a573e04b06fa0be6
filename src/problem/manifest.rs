//! The keys of `problem.toml`. See docs/problem-folder.md.

use std::collections::BTreeMap;

use serde::Deserialize;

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
    pub reference: Option<String>,
    pub generators: Vec<String>,
    pub validator: Option<String>,
    pub validator_protocol: Protocol,
    pub checker: Option<String>,
    pub checker_protocol: Protocol,
    pub compare: Option<String>,
    pub interactive: bool,
    pub mistakes: BTreeMap<String, KeptMistake>,
}

impl Manifest {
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
