//! The [`Workspace`] type.

use crate::collections::Registry;
use crate::control::Control;
use crate::error::{ErrorKind, Result};
use crate::folders::Folders;
use crate::jury::Jury;
use crate::problem::{Problem, Task};
use crate::run::Setup;

/// One user's folders, settings and collections, and all that can be done with them.
///
/// Making one touches no file. The settings are read when a program is first built, and kept from
/// then on. Any number of threads may call one workspace at once, each with its own [`Control`].
pub struct Workspace {
    pub(crate) setup: Setup,
}

impl Default for Workspace {
    fn default() -> Self {
        Workspace::new()
    }
}

impl Workspace {
    /// The workspace that the command line uses.
    pub fn new() -> Workspace {
        Workspace::in_folders(Folders::of_user())
    }

    /// A workspace that keeps everything in these places.
    pub fn in_folders(folders: Folders) -> Workspace {
        Workspace {
            setup: Setup::new(folders.absolute()),
        }
    }

    /// Where it keeps things.
    pub fn folders(&self) -> &Folders {
        &self.setup.folders
    }

    pub(crate) fn counterexamples_of(&self, problem: &Problem) -> std::path::PathBuf {
        crate::judge::saved::folder_of(problem, self.folders())
    }

    pub(crate) fn jury<'a>(&'a self, problem: &'a Problem, control: &'a Control) -> Jury<'a> {
        Jury::new(problem, &self.setup, control)
    }

    /// Does the work with a jury. If the problem's reference turns out to be of no use here, and its
    /// stored answers may stand in, it does the work again with those.
    pub(super) fn with_jury<T>(
        &self,
        problem: &Problem,
        control: &Control,
        work: impl Fn(&Jury) -> Result<T>,
    ) -> Result<T> {
        let jury = self.jury(problem, control);
        let outcome = work(&jury);
        if outcome.is_err()
            && let Some(fault) = jury.reference_fault()
            && let Some(stored) = problem.without_reference(fault)
        {
            return work(&self.jury(&stored, control));
        }
        // A draft may give a function values that its parameters cannot take, or no input at all.
        if let Err(error) = &outcome
            && matches!(error.kind(), ErrorKind::Usage | ErrorKind::Spec)
            && let Some(mut undrafted) = problem.without_draft().filter(|it| it.can(Task::Judge))
        {
            undrafted
                .notes
                .push(crate::words::describe::draft_is_of_no_use(
                    error.text().first_line(),
                ));
            return self.with_jury(&undrafted, control, work);
        }
        outcome
    }

    pub(super) fn registry(&self) -> Registry<'_> {
        Registry(self.folders())
    }
}
