//! One user's folders and settings.

use std::sync::{Mutex, OnceLock};

use super::cache::Cache;
use super::settings::Settings;
use crate::error::{Error, Result};
use crate::folders::Folders;
use crate::platform::plain_folder;

pub(crate) struct Setup {
    pub folders: Folders,
    /// Read when first needed, so that a command that builds nothing does not pay for it.
    settings: OnceLock<Result<Settings>>,
    /// Held while a header is precompiled, so that two threads do not both do it.
    pub(super) precompiling: Mutex<()>,
}

impl Setup {
    pub(crate) fn new(folders: Folders) -> Setup {
        Setup {
            folders,
            settings: OnceLock::new(),
            precompiling: Mutex::new(()),
        }
    }

    pub(crate) fn settings(&self) -> Result<&Settings> {
        self.settings
            .get_or_init(|| Settings::load(&self.folders))
            .as_ref()
            .map_err(Error::clone)
    }

    pub(crate) fn cache(&self) -> Result<Cache> {
        Ok(Cache::new(
            plain_folder(self.folders.cache.join("builds")),
            self.settings()?.cache_mb,
        ))
    }
}
