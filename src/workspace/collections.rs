//! Adding, updating and removing collections.

use std::collections::{HashMap, HashSet};

use super::definition::Workspace;
use crate::collections::Collection;
use crate::control::{Control, Progress};
use crate::error::Result;
use crate::problem::{Problem, Task};
use crate::words::{Text, cli, grouped, study};

/// What opening every problem of a collection showed.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Survey {
    /// The collection.
    pub collection: Collection,
    /// How many problem folders it has.
    pub problems: usize,
    /// The number of each problem that cannot be judged truly, with the reason.
    pub refused: Vec<(String, Text)>,
    /// What is wrong with each folder that does not open.
    pub malformed: Vec<Text>,
    /// How many problems it has a statement for.
    pub statements: usize,
    /// How many of the other collections' problems have one of its accepted programs for want of a reference.
    pub references_given: usize,
}

impl Survey {
    /// How many of its problems can be judged.
    pub(crate) fn heading(&self) -> Text {
        let ready = self
            .problems
            .saturating_sub(self.refused.len() + self.malformed.len());
        cli::library_read(
            &self.collection.name,
            grouped(self.problems),
            grouped(ready),
        )
    }

    /// What else it gives.
    pub(crate) fn facts(&self) -> Vec<Text> {
        let facts = [
            (self.statements > 0).then(|| study::gives_statements(grouped(self.statements))),
            (self.references_given > 0)
                .then(|| study::gives_references(grouped(self.references_given))),
            (!self.refused.is_empty()).then(|| cli::some_refused(grouped(self.refused.len()))),
        ];
        facts.into_iter().flatten().collect()
    }
}

impl Workspace {
    /// Takes a backup that has just been added for the user's own history, or else forgets it again. Returns what to tell them.
    pub(crate) fn claim_history(&self, collection: &Collection) -> Result<Vec<Text>> {
        let (count, faults) = self
            .take_history(collection)
            .inspect_err(|_| _ = self.remove_collection(&collection.name))?;
        Ok(faults
            .iter()
            .map(cli::skipped)
            .chain([study::history_taken(grouped(count))])
            .collect())
    }

    /// In the order in which they are searched.
    pub fn collections(&self) -> Result<Vec<Collection>> {
        self.registry().all()
    }

    /// The collection with this name.
    pub fn collection(&self, name: &str) -> Result<Collection> {
        self.registry().named(name)
    }

    /// Adds a folder, which is read where it is; or a git repository, which is cloned. Its programs
    /// will be run on this machine.
    pub fn add_collection(
        &self,
        source: &str,
        name: Option<&str>,
        control: &Control,
    ) -> Result<Survey> {
        self.add_either(source, name, false, control)
    }

    /// The same for a plain folder of programs that the judge accepted, named by their problems' numbers.
    pub fn add_accepted(
        &self,
        source: &str,
        name: Option<&str>,
        control: &Control,
    ) -> Result<Survey> {
        self.add_either(source, name, true, control)
    }

    /// A folder of accepted programs, or else a collection of problems.
    pub(crate) fn add_either(
        &self,
        source: &str,
        name: Option<&str>,
        is_accepted: bool,
        control: &Control,
    ) -> Result<Survey> {
        control.tell(Progress::ReadingCollection);
        self.survey(
            self.registry().add(source, name, is_accepted, control)?,
            control,
        )
    }

    /// Brings a clone up to date, and reads every problem again.
    pub fn update_collection(&self, name: &str, control: &Control) -> Result<Survey> {
        let collection = self.collection(name)?;
        control.tell(Progress::ReadingCollection);
        self.registry().update(&collection, control)?;
        self.survey(collection, control)
    }

    /// Forgets a collection. Only a clone's folder is deleted.
    pub fn remove_collection(&self, name: &str) -> Result<Collection> {
        self.registry().remove(name)
    }

    fn survey(&self, collection: Collection, control: &Control) -> Result<Survey> {
        let listings = collection.listings(&self.folders().cache, &control.cancel)?;
        let others: Vec<Collection> = self
            .collections()?
            .into_iter()
            .filter(|other| other.name != collection.name)
            .collect();
        let mut elsewhere: HashMap<String, Vec<(&Collection, String)>> = HashMap::new();
        for other in &others {
            for listing in other
                .listings(&self.folders().cache, &control.cancel)
                .unwrap_or_default()
            {
                elsewhere
                    .entry(listing.id.clone())
                    .or_default()
                    .push((other, listing.place));
            }
        }
        let mut survey = Survey {
            collection,
            problems: HashSet::<&String>::from_iter(listings.iter().map(|it| &it.id)).len(),
            refused: Vec::new(),
            malformed: Vec::new(),
            statements: 0,
            references_given: 0,
        };
        let mut seen = HashSet::new();
        let total = listings.len();
        for (done, listing) in listings.into_iter().enumerate() {
            control.cancel.check()?;
            control.tell(Progress::ReadingProblems { done, total });
            let id = listing.id.clone();
            let Ok(own) = listing
                .title
                .and_then(|_| survey.collection.open(&listing.place))
                .map_err(|error| survey.malformed.push(error.text().clone()))
            else {
                continue;
            };
            let is_new = seen.insert(id.clone());
            let lends = !own.accepted.is_empty();
            let has_statement = own.statement.exists();
            let theirs = elsewhere
                .get(&id)
                .into_iter()
                .flatten()
                .filter_map(|(other, place)| other.open(place).ok());
            let Some(merged) = Problem::merged(std::iter::once(own).chain(theirs).collect()) else {
                continue;
            };
            survey.statements += usize::from(is_new && has_statement);
            survey.references_given += usize::from(
                is_new
                    && lends
                    && merged.is_borrowing()
                    && merged.checking.function.is_none()
                    && merged.statement.states_limits,
            );
            if is_new && let Err(error) = merged.require(Task::Judge) {
                survey.refused.push((id, error.text().clone()));
            }
        }
        Ok(survey)
    }
}
