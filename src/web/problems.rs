//! The list of problems, and one problem's statement.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::time::SystemTime;

use serde::Deserialize;

use super::message::Message;
use super::site::Site;
use crate::error::{Error, Result};
use crate::problem::{Problem, Task};
use crate::record::Standing;
use crate::render::json::{ListedProblem, ShownProblem};
use crate::render::problem;
use crate::render::problem::limits;
use crate::render::site::{Abilities, Choices, Example, OpenProblem, ProblemRow, Problems};
use crate::threads::lock;
use crate::words::{Lang, Text, lookup::unknown_problem, web::not_in_folder};
use crate::workspace::{Filter, Listed, ProblemList};

const PAGE: usize = 100;

/// The list as it was last read, so that a search touches no collection.
pub(super) struct Catalogue {
    list: ProblemList,
    /// Each problem's words, as a query is compared with them.
    words: Vec<String>,
    /// The record's, when the problems were marked by it.
    stamp: Option<(SystemTime, u64)>,
    unreadable_record: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Search {
    query: String,
    tag: Option<String>,
    tier: Option<String>,
    progress: Option<String>,
    skip: usize,
    /// Whether to read the collections again, and to send the tags and tiers that they have.
    fresh: bool,
}

#[derive(Deserialize)]
pub(super) struct Named {
    handle: String,
}

impl Site {
    /// A built-in problem, one as `collection:id`, or `./` and a folder inside the served one. Never any other path.
    pub(super) fn problem_at(&self, handle: &str) -> Result<Problem> {
        if handle.starts_with("./") {
            let problem = self.workspace.problem_in(&self.inside(handle)?)?;
            return self
                .keeps_inside(&problem)
                .then_some(problem)
                .ok_or_else(|| Error::usage(not_in_folder(handle)));
        }
        self.workspace
            .listed_problem(handle)?
            .ok_or_else(|| Error::problem(unknown_problem(handle)))
    }

    /// The reverse. None for a problem that the page cannot reach.
    pub(super) fn handle_of(&self, problem: &Problem) -> Option<String> {
        problem
            .folder
            .as_ref()
            .map_or(Some(problem.naming.handle.clone()), |folder| {
                self.handle_of_folder(folder)
            })
    }

    pub(super) fn handle_of_folder(&self, folder: &Path) -> Option<String> {
        self.folder
            .as_ref()?
            .relative(folder)
            .map(|inner| format!("./{inner}"))
    }

    fn read_catalogue(&self) -> Result<Catalogue> {
        let mut list = self.workspace.all_problems()?;
        // A built-in problem stands for a collection's of the same number, as it does everywhere.
        let mut seen = BTreeSet::new();
        list.problems
            .retain(|problem| seen.insert(problem.id.clone()));
        let own = self
            .folder
            .iter()
            .flat_map(|folder| self.workspace.problems_under(&folder.root));
        list.problems.splice(
            ..0,
            own.filter_map(|problem| Some(Listed::of_folder(self.handle_of(&problem)?, problem))),
        );
        Ok(Catalogue {
            words: list.problems.iter().map(Listed::searched_words).collect(),
            list,
            stamp: None,
            unreadable_record: None,
        })
    }

    pub(super) fn problems(&self, search: Search, lang: Lang) -> Result<Message> {
        let filter = Filter::new(
            &search.query,
            search.tag.as_slice(),
            search.tier.as_slice(),
            search.progress.as_deref(),
        )?;
        let mut held = lock(&self.catalogue);
        let catalogue = match held.take() {
            Some(catalogue) if !search.fresh => held.insert(catalogue),
            _ => held.insert(self.read_catalogue()?),
        };
        let record = self.workspace.record();
        let stamp = record.stamp();
        if stamp != catalogue.stamp {
            let standings = record.standings();
            catalogue.unreadable_record =
                standings.as_ref().err().map(|error| error.text().clone());
            catalogue
                .list
                .mark(&standings.unwrap_or_else(|_| HashMap::new()));
            catalogue.stamp = stamp;
        }

        let filter = filter.within(&catalogue.list);
        let all = &catalogue.list.problems;
        let found: Vec<&Listed> = all
            .iter()
            .zip(&catalogue.words)
            .filter(|(problem, words)| filter.admits(problem, || words))
            .map(|(problem, _)| problem)
            .collect();
        let rows = found
            .iter()
            .skip(search.skip)
            .take(PAGE)
            .map(|problem| ProblemRow {
                listed: ListedProblem::new(problem, lang),
                handle: problem.handle(),
            });
        Ok(Message::of(Problems {
            problems: rows.collect(),
            total: found.len(),
            solved: found
                .iter()
                .filter(|problem| problem.standing == Standing::Solved)
                .count(),
            choices: search.fresh.then(|| catalogue.choices(lang)),
        }))
    }

    pub(super) fn problem(&self, Named { handle }: Named, lang: Lang) -> Result<Message> {
        let problem = self.workspace.with_topics(self.problem_at(&handle)?);
        let shown = self.workspace.show(&problem, lang)?;
        Ok(Message::of(OpenProblem {
            shown: ShownProblem::new(&shown, lang),
            key: &problem.naming.key,
            limits: limits(&problem).get(lang).to_owned(),
            prose: shown.statement.as_ref().map(|(_, prose)| prose),
            examples: (1..)
                .zip(&shown.samples)
                .map(|(number, sample)| Example::new(sample, number, lang))
                .collect(),
            can: Abilities {
                sample: shown.wants_a_sample(),
                judge: problem.can(Task::Judge),
                run: problem.can(Task::Run),
                find: problem.can(Task::Search),
                why: problem.can(Task::Search) || problem.can(Task::Judge),
                explain: self.workspace.check_explainable(&problem).is_ok(),
            },
        }))
    }
}

impl Catalogue {
    fn choices(&self, lang: Lang) -> Choices<'_> {
        let all = &self.list.problems;
        Choices {
            tags: all
                .iter()
                .flat_map(|problem| problem::tags(&problem.topics, lang))
                .collect(),
            tiers: self.list.tiers(),
            skipped: self
                .list
                .skipped
                .iter()
                .chain(&self.unreadable_record)
                .map(|reason| reason.get(lang))
                .collect(),
            is_bare: all.iter().all(|problem| problem.collection.is_none()),
        }
    }
}
