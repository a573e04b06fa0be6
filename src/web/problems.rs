//! The list of problems, and one problem's statement.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::time::SystemTime;

use serde::Deserialize;

use super::message::Message;
use super::readiness::Survey;
use super::site::Site;
use crate::error::{Error, Result};
use crate::problem::{Problem, Task};
use crate::record::Standing;
use crate::render::json::ShownProblem;
use crate::render::page::title;
use crate::render::problem::limits;
use crate::render::site::{
    Abilities, Choices, DraftedDescription, Example, NamedProblem, OpenProblem, ProblemRow,
    Problems,
};
use crate::render::{problem, wording};
use crate::spec::Spec;
use crate::statement::for_page;
use crate::threads::lock;
use crate::words::{Lang, Text, lookup::unknown_problem, web::not_in_folder};
use crate::workspace::{Filter, Listed, ProblemList, Readiness};

const PAGE: usize = 100;

/// The list as it was last read, so that a search touches no collection.
pub(super) struct Catalogue {
    pub list: ProblemList,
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
    readiness: Option<Readiness>,
    /// How many times the reader has asked for more, and one.
    pages: usize,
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
        self.with_catalogue(search.fresh, |catalogue, survey| {
            let was_done = survey.is_done();
            let known = lock(&survey.known);
            let filter = filter.within(&catalogue.list);
            let is_wanted = |(problem, words): &(&Listed, &String)| {
                filter.admits(problem, || words)
                    && search
                        .readiness
                        .is_none_or(|wanted| known.get(&problem.id) == Some(&wanted))
            };
            let all = catalogue.list.problems.iter().zip(&catalogue.words);
            let mut found = Vec::from_iter(all.filter(is_wanted).map(|(problem, _)| problem));
            found.sort_by_cached_key(|problem| filter.rank(problem));
            drop(known);
            let rows = &found[..found.len().min(PAGE.saturating_mul(search.pages.max(1)))];
            let readiness = survey.of(rows);
            let is_surveying =
                !was_done && (search.readiness.is_some() || readiness.contains(&None));
            Message::of(Problems {
                problems: rows
                    .iter()
                    .zip(readiness)
                    .map(|(problem, readiness)| ProblemRow::new(problem, readiness, lang))
                    .collect(),
                total: found.len(),
                solved: found
                    .iter()
                    .filter(|problem| problem.standing == Standing::Solved)
                    .count(),
                is_surveying,
                choices: search.fresh.then(|| catalogue.choices(lang)),
            })
        })
    }

    /// Does the work on the list, with the user's progress as it is now. `fresh` has the collections read again.
    pub(super) fn with_catalogue<T>(
        &self,
        fresh: bool,
        work: impl FnOnce(&Catalogue, &Survey) -> T,
    ) -> Result<T> {
        let mut held = lock(&self.catalogue);
        let catalogue = match held.take() {
            Some(catalogue) if !fresh => held.insert(catalogue),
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
        Ok(work(catalogue, &self.survey_of(&catalogue.list.problems)))
    }

    /// None for a problem that the page cannot reach.
    pub(super) fn named(&self, problem: &Problem, lang: Lang) -> Option<NamedProblem> {
        Some(NamedProblem {
            handle: self.handle_of(problem)?,
            key: problem.naming.key.clone(),
            title: title(problem.id(), problem.title().get(lang)),
        })
    }

    pub(super) fn problem(&self, Named { handle }: Named, lang: Lang) -> Result<Message> {
        let problem = self.workspace.with_topics(self.problem_at(&handle)?);
        let mut shown = self.workspace.show(&problem, lang)?;
        let worded = |text: &Text| Text::verbatim(wording::for_page(text.get(lang)));
        shown.refusal = shown.refusal.as_ref().map(worded);
        shown.notes = shown.notes.iter().map(worded).collect();
        let may_keep = problem.folder.is_none() && problem.as_built_in().is_none();
        let wants_a_draft = may_keep && (problem.is_drafted() || !problem.can(Task::Generate));
        let draft = wants_a_draft.then(|| problem.draft().ok()).flatten();
        Ok(Message::of(OpenProblem {
            shown: ShownProblem::new(&shown, lang),
            key: &problem.naming.key,
            limits: limits(&problem).get(lang).to_owned(),
            prose: for_page(&problem.statement, lang)?,
            description: problem.description().map(Spec::text),
            draft: draft.as_ref().map(|it| DraftedDescription::new(it, lang)),
            is_function: problem.checking.function.is_some(),
            may_keep,
            has_kept: self.workspace.has_kept(&problem.naming.key),
            lacks_reference: problem.lacks_only_a_reference(),
            examples: (1..)
                .zip(&shown.samples)
                .map(|(number, sample)| Example::new(sample, number, lang))
                .collect(),
            can: Abilities {
                sample: shown.wants_a_sample(),
                judge: problem.can(Task::Judge),
                run: problem.can(Task::Run),
                find: problem.can(Task::Search),
                why: !problem.is_interactive()
                    && (problem.can(Task::Search) || problem.can(Task::Judge)),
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
