//! Which of the listed problems can be judged. That takes opening each, so it is found out in the background.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::site::Site;
use crate::control::CancelToken;
use crate::threads::lock;
use crate::workspace::{Listed, Readiness, Workspace};

pub(super) struct Survey {
    ids: Vec<String>,
    pub known: Mutex<HashMap<String, Readiness>>,
    /// Those that a reader is looking at, the next one last.
    wanted: Mutex<Vec<String>>,
    is_done: AtomicBool,
    cancel: CancelToken,
}

impl Survey {
    /// What is known of these. The rest of them are opened next.
    pub(super) fn of(&self, problems: &[&Listed]) -> Vec<Option<Readiness>> {
        let all = Vec::from_iter(
            problems
                .iter()
                .map(|it| lock(&self.known).get(&it.id).copied()),
        );
        let unknown = problems
            .iter()
            .zip(&all)
            .filter(|(it, known)| known.is_none() && it.is_at_hand());
        *lock(&self.wanted) = unknown.rev().map(|(it, _)| it.id.clone()).collect();
        all
    }

    /// Each id that is not known yet when its turn comes.
    fn due(&self) -> impl Iterator<Item = String> {
        let mut all = self.ids.iter().cloned();
        std::iter::from_fn(move || lock(&self.wanted).pop().or_else(|| all.next()))
            .filter(|id| !lock(&self.known).contains_key(id))
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }
}

impl Site {
    /// The survey of these problems, which is begun unless it has been.
    pub(super) fn survey_of(&self, problems: &[Listed]) -> Arc<Survey> {
        let ids = || problems.iter().map(|it| &it.id);
        let mut held = lock(&self.readiness);
        if let Some(survey) = held.as_ref().filter(|it| it.ids.iter().eq(ids())) {
            return survey.clone();
        }
        let survey = Arc::new(Survey {
            ids: ids().cloned().collect(),
            known: Mutex::default(),
            wanted: Mutex::default(),
            is_done: AtomicBool::new(false),
            cancel: self.cancel.child(),
        });
        if let Some(earlier) = held.replace(survey.clone()) {
            earlier.cancel.cancel();
        }
        let workspace = Workspace::in_folders(self.workspace.folders().clone());
        let root = self
            .folder
            .as_ref()
            .map(|folder| folder.root.clone())
            .unwrap_or_default();
        let own = survey.clone();
        std::thread::spawn(move || {
            workspace.survey_readiness(own.due(), &root, &own.cancel, |id, readiness| {
                _ = lock(&own.known).insert(id.to_owned(), readiness)
            });
            own.is_done.store(true, Relaxed);
        });
        survey
    }

    /// For when the collections, or what is kept for a problem, have changed.
    pub(super) fn forget_catalogue(&self) {
        lock(&self.catalogue).take();
        if let Some(survey) = lock(&self.readiness).take() {
            survey.cancel.cancel();
        }
    }
}
