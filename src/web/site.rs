//! What the requests of `serve` share.

use std::path::Path;
use std::sync::{Arc, Mutex};

use serde::Deserialize;
use tokio::sync::Semaphore;

use super::folder::Folder;
use super::guard::Guard;
use super::jobs::Jobs;
use super::problems::Catalogue;
use super::readiness::Survey;
use super::server::Server;
use crate::control::CancelToken;
use crate::error::Result;
use crate::words::Lang;
use crate::workspace::Workspace;

/// Questions that are answered at once. Others wait their turn.
const MOST_QUESTIONS: usize = 8;

pub(crate) struct Site {
    pub(super) workspace: Workspace,
    pub(super) folder: Option<Folder>,
    pub(super) catalogue: Mutex<Option<Catalogue>>,
    pub(super) readiness: Mutex<Option<Arc<Survey>>>,
    pub(super) jobs: Jobs,
    pub(super) cancel: CancelToken,
    /// The command line's, until the reader chooses.
    lang: Lang,
    pub(super) guard: Arc<Guard>,
    pub(super) questions: Semaphore,
    port: u16,
}

/// The language that a request's address asks for.
#[derive(Deserialize)]
pub(super) struct Spoken {
    lang: Option<String>,
}

impl Site {
    pub(crate) fn new(
        workspace: Workspace,
        server: &Server,
        folder: Option<&Path>,
        lang: Lang,
        cancel: &CancelToken,
    ) -> Result<Site> {
        let port = server.address.port();
        Ok(Site {
            workspace,
            folder: folder.map(Folder::open).transpose()?,
            catalogue: Mutex::default(),
            readiness: Mutex::default(),
            jobs: Jobs::default(),
            cancel: cancel.clone(),
            lang,
            guard: Arc::new(Guard::new(port)?),
            questions: Semaphore::new(MOST_QUESTIONS),
            port,
        })
    }

    pub(crate) fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.guard.token)
    }

    /// An address that leads to [`Site::url`], once.
    pub(crate) fn ticket_url(&self) -> String {
        format!(
            "http://127.0.0.1:{}/?ticket={}",
            self.port, self.guard.ticket
        )
    }

    pub(super) fn lang_of(&self, spoken: &Spoken) -> Lang {
        [Lang::Ko, Lang::En]
            .into_iter()
            .find(|lang| spoken.lang.as_deref() == Some(lang.code()))
            .unwrap_or(self.lang)
    }
}
