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
    is_done: AtomicBool,
    cancel: CancelToken,
}

impl Survey {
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
            workspace.survey_readiness(&own.ids, &root, &own.cancel, |id, readiness| {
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
