//! The built-in table of languages, with the user's settings file laid over it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;

use super::language::{Language, Row};
use super::source::Source;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{read_file, read_toml};
use crate::folders::Folders;
use crate::words::{Text, joined, run as say};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    cache_mb: Option<u64>,
    #[serde(default)]
    extensions: BTreeMap<String, String>,
    #[serde(default)]
    languages: BTreeMap<String, Row>,
}

/// What differs from Linux.
const BY_SYSTEM: [(&str, &[u8]); 2] = [
    ("windows", include_bytes!("languages.windows.toml")),
    ("macos", include_bytes!("languages.macos.toml")),
];

impl File {
    fn lay_on(&mut self, other: File) {
        self.cache_mb = other.cache_mb.or(self.cache_mb);
        self.extensions.extend(
            other
                .extensions
                .into_iter()
                .map(|(end, name)| (end.trim_start_matches('.').to_lowercase(), name)),
        );
        for (name, row) in other.languages {
            let under = self.languages.remove(&name).unwrap_or_default();
            self.languages.insert(name, row.over(under));
        }
    }
}

pub(crate) struct Settings {
    pub cache_mb: u64,
    pub languages: BTreeMap<String, Arc<Language>>,
    pub extensions: BTreeMap<String, String>,
}

impl Settings {
    pub(super) fn load(folders: &Folders) -> Result<Settings> {
        let path = &folders.settings;
        let mut table: File = read_toml(include_bytes!("languages.toml"), ErrorKind::Settings)?;
        if let Some((_, changes)) = BY_SYSTEM
            .iter()
            .find(|(system, _)| *system == std::env::consts::OS)
        {
            table.lay_on(read_toml(changes, ErrorKind::Settings)?);
        }
        if path.exists() {
            table.lay_on(
                read_toml(&read_file(path, 1)?, ErrorKind::Settings)
                    .map_err(|error| error.within(path.display()))?,
            );
        }
        Settings::resolve(table, folders)
            .map_err(|text| Error::new(ErrorKind::Settings, text).within(path.display()))
    }

    fn resolve(table: File, folders: &Folders) -> Result<Settings, Text> {
        let mut languages = BTreeMap::new();
        for (name, row) in &table.languages {
            let mut row = row.clone();
            let mut steps = 0;
            while let Some(parent) = row.like.take() {
                steps += 1;
                let is_a_cycle = steps > table.languages.len();
                let under = if is_a_cycle {
                    None
                } else {
                    table.languages.get(&parent)
                };
                row = row.over(
                    under
                        .cloned()
                        .ok_or_else(|| say::bad_parent(name, &parent))?,
                );
            }
            let mut language = row.named(name);
            for value in language.environment.values_mut() {
                let is_a_cache = value.starts_with("{cache}");
                *value = value.replace("{cache}", &folders.cache.to_string_lossy());
                if is_a_cache {
                    language.caches.push(PathBuf::from(&*value));
                }
            }
            let Language {
                compile_seconds,
                time_factor,
                extra_seconds,
                memory_factor,
                extra_mb,
                runtime_mb,
                ..
            } = language;
            if language.run.is_empty() {
                return Err(say::needs_run(name));
            } else if language.source.contains(std::path::is_separator)
                || language.source.is_empty() && !language.compile.is_empty()
            {
                return Err(say::needs_source(name));
            } else if ![compile_seconds, time_factor, memory_factor]
                .iter()
                .all(|factor| (0.01..=1e4).contains(factor))
                || ![extra_seconds, extra_mb, runtime_mb]
                    .iter()
                    .all(|extra| (0.0..=1e6).contains(extra))
            {
                return Err(say::bad_factor(name));
            }
            languages.insert(name.clone(), Arc::new(language));
        }
        if let Some(name) = table
            .extensions
            .values()
            .find(|name| !languages.contains_key(*name))
        {
            return Err(say::unknown_language(name, joined(languages.keys(), ", ")));
        }
        Ok(Settings {
            cache_mb: table.cache_mb.unwrap_or_default(),
            languages,
            extensions: table.extensions,
        })
    }

    /// The variant of a language that a folder above the source is named after, as BaekjoonHub names them.
    fn variant_by_folder(&self, source: &Source, usual: &str) -> Option<&'static str> {
        /// `PyPy3/백준/Bronze/1000. A+B/` and one more.
        const MOST_FOLDERS: usize = 5;
        const VARIANTS: [&str; 7] = ["pypy", "c99", "c++11", "c++14", "c++17", "c++20", "c++23"];
        let family = |name: &str| self.languages.get(name).map(|language| language.family);
        let mut folders = source
            .path
            .as_ref()?
            .iter()
            .rev()
            .skip(1)
            .take(MOST_FOLDERS);
        folders.find_map(|folder| {
            let folder = folder.to_str()?.to_lowercase().replace("pypy3", "pypy");
            VARIANTS
                .into_iter()
                .find(|variant| *variant == folder && family(variant) == family(usual))
        })
    }

    /// The language that the source asks for, or that its extension means.
    pub(crate) fn language_of(&self, source: &Source) -> Result<Arc<Language>> {
        let extension = source
            .name
            .rsplit_once('.')
            .map(|(_, extension)| extension.to_lowercase());
        let name = match (
            source.language.as_deref(),
            extension.and_then(|extension| self.extensions.get(&extension)),
        ) {
            (Some(name), _) => name,
            (None, Some(name)) => self.variant_by_folder(source, name).unwrap_or(name),
            (None, None) if source.is_executable() => "executable",
            (None, None) => {
                let known = joined(self.extensions.keys(), " ");
                return Err(Error::new(
                    ErrorKind::Usage,
                    say::unknown_extension(&source.name, known),
                ));
            }
        };
        let name = name.to_lowercase().replace("cpp", "c++");
        let usual = match name.as_str() {
            "c++" => "c++17",
            "c11" => "c",
            "python3" | "cpython" => "python",
            "pypy3" => "pypy",
            "node" | "nodejs" | "node.js" | "js" => "javascript",
            "golang" => "go",
            "csharp" | "cs" => "c#",
            "rust2021" => "rust",
            other => other,
        };
        let exact = source
            .language
            .as_ref()
            .and_then(|name| self.languages.get(name));
        let language = exact.or_else(|| {
            self.languages
                .iter()
                .find(|(own, _)| own.to_lowercase().replace("cpp", "c++") == usual)
                .map(|(_, language)| language)
        });
        let unknown = || {
            Error::new(
                ErrorKind::Usage,
                say::unknown_language(&name, joined(self.languages.keys(), ", ")),
            )
        };
        language.cloned().ok_or_else(unknown)
    }
}

#[test]
fn each_system_has_its_own_way_to_install_every_language() {
    for (system, changes) in BY_SYSTEM {
        let mut table: File =
            read_toml(include_bytes!("languages.toml"), ErrorKind::Settings).unwrap();
        table.lay_on(read_toml(changes, ErrorKind::Settings).unwrap());
        for language in Settings::resolve(table, &Folders::under(""))
            .unwrap()
            .languages
            .values()
        {
            assert!(
                !language.install.contains("apt"),
                "{system}: {}",
                language.name
            );
        }
    }
}
