//! Adding, updating and removing collections.

use super::definition::Workspace;
use crate::control::{Control, Progress};
use crate::error::Result;
use crate::interop::Collection;
use crate::problem::Task;
use crate::words::Text;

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
}

impl Workspace {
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
        control.tell(Progress::ReadingCollection);
        self.survey(self.registry().add(source, name, &control.cancel)?, control)
    }

    /// Brings a clone up to date, and reads every problem again.
    pub fn update_collection(&self, name: &str, control: &Control) -> Result<Survey> {
        let collection = self.collection(name)?;
        control.tell(Progress::ReadingCollection);
        self.registry().update(&collection, &control.cancel)?;
        self.survey(collection, control)
    }

    /// Forgets a collection. Only a clone's folder is deleted.
    pub fn remove_collection(&self, name: &str) -> Result<Collection> {
        self.registry().remove(name)
    }

    fn survey(&self, collection: Collection, control: &Control) -> Result<Survey> {
        let listings = collection.listings(&self.folders().cache, &control.cancel)?;
        let mut survey = Survey {
            collection,
            problems: listings.len(),
            refused: Vec::new(),
            malformed: Vec::new(),
        };
        for listing in listings {
            control.cancel.check()?;
            let id = listing.id().to_owned();
            match listing
                .title
                .and_then(|_| survey.collection.open(&listing.place))
            {
                Ok(problem) => {
                    let refusal = problem.and_then(|problem| problem.require(Task::Judge).err());
                    survey
                        .refused
                        .extend(refusal.map(|error| (id, error.text().clone())));
                }
                Err(error) => survey.malformed.push(error.text().clone()),
            }
        }
        Ok(survey)
    }
}
