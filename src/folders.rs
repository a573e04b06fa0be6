//! Where banrye keeps things.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::platform;

/// The places that a [`Workspace`](crate::Workspace) reads and writes. None need exist yet.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Folders {
    /// The file `settings.toml`.
    pub settings: PathBuf,
    /// Saved counterexamples, and the list of collections.
    pub data: PathBuf,
    /// Built programs and generated tests. It can be deleted at any time.
    pub cache: PathBuf,
}

impl Folders {
    /// Those that the command line uses, by the XDG variables or else by the system's custom.
    pub fn of_user() -> Folders {
        let [settings, data, cache] = match etcetera::choose_base_strategy() {
            Ok(usual) => [usual.config_dir(), usual.data_dir(), usual.cache_dir()],
            Err(_) => [".config", ".local/share", ".cache"]
                .map(|inner| platform::spare_home().join(inner)),
        };
        // Windows has no such custom, and follows these variables all the same.
        let base = |variable: &str, usual: PathBuf| {
            let chosen = std::env::var_os(variable)
                .map(PathBuf::from)
                .filter(|path| path.is_absolute());
            chosen.unwrap_or(usual).join("banrye")
        };
        Folders {
            settings: base("XDG_CONFIG_HOME", settings).join("settings.toml"),
            data: base("XDG_DATA_HOME", data),
            cache: base("XDG_CACHE_HOME", cache),
        }
    }

    /// `settings.toml`, `data` and `cache` in one folder.
    pub fn under(root: impl AsRef<Path>) -> Folders {
        let root = root.as_ref();
        Folders {
            settings: root.join("settings.toml"),
            data: root.join("data"),
            cache: root.join("cache"),
        }
    }

    /// The same places as absolute paths, which programs that run in other folders need.
    pub(crate) fn absolute(self) -> Folders {
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        Folders {
            settings: absolute(self.settings),
            data: absolute(self.data),
            cache: absolute(self.cache),
        }
    }
}
