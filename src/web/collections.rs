//! The collections. A change is a job, so it is guarded and stopped as running a program is.

use std::collections::HashSet;

use serde::Deserialize;

use super::jobs::Job;
use super::message::Message;
use super::site::{Site, Spoken};
use crate::collections::Collection;
use crate::control::{Control, Progress};
use crate::error::Result;
use crate::render::site::{Collections, JobResult, ShownCollection};
use crate::render::wording::for_page;
use crate::words::{Lang, Text, cli, grouped, web as say};
use crate::workspace::{Survey, Workspace};

pub(super) const FIRST_COLLECTION: &str = "https://github.com/testcase-ac/testcase-ac";
/// How many of the folders that do not open are named.
const MOST_FAULTS: usize = 5;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Change {
    Add {
        source: String,
        accepted: bool,
        mine: bool,
    },
    Update {
        name: String,
    },
    Remove {
        name: String,
    },
}

fn sentences(survey: &Survey) -> Vec<Text> {
    let faults = survey.malformed.iter().take(MOST_FAULTS).map(cli::skipped);
    [survey.heading()]
        .into_iter()
        .chain(survey.facts())
        .chain(faults)
        .collect()
}

/// A folder as it was typed or copied, which no shell has seen.
fn unquoted(source: &str) -> String {
    let source = source.trim().trim_matches('"');
    match (source.strip_prefix("~/"), std::env::home_dir()) {
        (Some(inner), Some(home)) => home.join(inner).to_string_lossy().into_owned(),
        _ => source.to_owned(),
    }
}

impl Change {
    fn make(self, workspace: &Workspace, control: &Control) -> Result<Vec<Text>> {
        Ok(match self {
            Change::Add {
                source,
                accepted,
                mine,
            } => {
                let survey = workspace.add_either(&unquoted(&source), None, accepted, control)?;
                let history = if mine {
                    workspace.claim_history(&survey.collection)?
                } else {
                    Vec::new()
                };
                [sentences(&survey), history].concat()
            }
            Change::Update { name } => sentences(&workspace.update_collection(&name, control)?),
            Change::Remove { name } => vec![workspace.remove_collection(&name)?.removal_text()],
        })
    }
}

impl Job for Change {
    fn perform(
        self,
        site: &Site,
        lang: Lang,
        control: &Control,
        _: &dyn Fn(Message),
    ) -> Result<Message> {
        let told = self.make(&site.workspace, control);
        site.forget_catalogue();
        let sentences = told?.iter().map(|it| for_page(it.get(lang))).collect();
        Ok(Message::of(JobResult {
            sentences,
            ..JobResult::default()
        }))
    }

    fn first_stage(&self) -> Progress {
        Progress::ReadingCollection
    }
}

impl Site {
    fn gives(&self, collection: &Collection) -> Result<Text> {
        let listings = collection.listings(&self.workspace.folders().cache, &self.cancel)?;
        let count = grouped(HashSet::<&String>::from_iter(listings.iter().map(|it| &it.id)).len());
        Ok(if collection.accepted {
            say::gives_accepted(count)
        } else if listings.iter().all(|it| it.is_learners) {
            say::gives_statements(count)
        } else {
            say::gives_tests(count)
        })
    }

    pub(super) fn collections(&self, _: Spoken, lang: Lang) -> Result<Message> {
        let shown = |collection: Collection| {
            let gives = self.gives(&collection);
            ShownCollection {
                source: collection
                    .url
                    .unwrap_or_else(|| collection.path.display().to_string()),
                name: collection.name,
                fault: gives
                    .as_ref()
                    .err()
                    .map(|error| error.text().get(lang).to_owned()),
                gives: gives.unwrap_or_default().get(lang).to_owned(),
            }
        };
        Ok(Message::of(Collections {
            collections: self
                .workspace
                .collections()?
                .into_iter()
                .map(shown)
                .collect(),
        }))
    }
}
