//! `doctor`: which languages work on this machine, and which protections hold.

use std::sync::Arc;

use super::definition::Workspace;
use crate::control::Control;
use crate::error::Result;
use crate::folders::Folders;
use crate::platform::{Backend, Protections, backend, protections};
use crate::run::{Builder, Language};
use crate::threads::side_by_side;

pub(crate) struct Checkup<'a> {
    /// Each with its tool's version, or why it cannot run a program.
    pub languages: Vec<(&'a Arc<Language>, Result<String>)>,
    pub protections: Protections,
    pub backend: Backend,
    pub folders: &'a Folders,
}

impl Workspace {
    /// Runs an empty program in each language, and has one try to break each protection.
    pub(crate) fn checkup(&self, control: &Control) -> Result<Checkup<'_>> {
        let builder = Builder {
            setup: &self.setup,
            cancel: control.cancel.clone(),
        };
        let languages = self.setup.settings()?.languages.values();
        Ok(Checkup {
            languages: side_by_side(languages, |language| {
                (language, builder.working_version(language))
            }),
            protections: protections(&control.cancel)?,
            backend: backend(),
            folders: self.folders(),
        })
    }
}
