//! The table of languages, and the settings file that extends it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::{Limits, Source, folders, read_toml};
use crate::words::{Error, ErrorKind, Result, joined, run as say};

/// What banrye knows of a language beyond its commands: how it crashes, and how to run it warm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Family {
    C,
    #[serde(rename = "c++")]
    Cpp,
    Rust,
    Java,
    Kotlin,
    Python,
    JavaScript,
    Go,
    #[default]
    Other,
}

/// Defines a table row, in which any key may be missing, and the language that a full row makes.
macro_rules! language_keys {
    ($($key:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Default, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Row {
            like: Option<String>,
            $($key: Option<$type>,)*
        }

        #[derive(Debug)]
        pub(crate) struct Language {
            pub name: String,
            $(pub $key: $type,)*
        }

        impl Row {
            fn over(self, under: Row) -> Row {
                Row { like: self.like.or(under.like), $($key: self.$key.or(under.$key),)* }
            }

            fn named(self, name: &str) -> Language {
                Language { name: name.to_owned(), $($key: self.$key.unwrap_or($default),)* }
            }
        }
    };
}

language_keys! {
    family: Family = Family::Other,
    source: String = String::new(),
    standard: String = String::new(),
    compile: Vec<String> = Vec::new(),
    run: Vec<String> = Vec::new(),
    locate: Vec<String> = Vec::new(),
    environment: BTreeMap<String, String> = BTreeMap::new(),
    compile_seconds: f64 = 15.0,
    time_factor: f64 = 1.0,
    extra_seconds: f64 = 0.0,
    memory_factor: f64 = 1.0,
    extra_mb: f64 = 0.0,
    install: String = String::new(),
}

impl Language {
    /// A problem's limits, with what BOJ added for this language.
    pub(crate) fn limits(&self, stated: Limits) -> Limits {
        Limits {
            time: stated.time.mul_f64(self.time_factor) + Duration::from_secs_f64(self.extra_seconds),
            memory_mb: (stated.memory_mb as f64 * self.memory_factor + self.extra_mb) as u64,
        }
    }

    pub(crate) fn is_c_or_cpp(&self) -> bool {
        matches!(self.family, Family::C | Family::Cpp)
    }
}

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

pub(crate) struct Settings {
    pub cache_mb: u64,
    pub languages: BTreeMap<String, Arc<Language>>,
    extensions: BTreeMap<String, String>,
}

impl Settings {
    pub(super) fn load() -> Result<Settings> {
        let path = folders::settings();
        let mut table: File = read_toml(include_bytes!("languages.toml"), ErrorKind::Settings)?;
        if path.exists() {
            let user = crate::input::read_file(&path, 1)?;
            let user: File =
                read_toml(&user, ErrorKind::Settings).map_err(|error| error.within(path.display()))?;
            table.cache_mb = user.cache_mb.or(table.cache_mb);
            table.extensions.extend(
                user.extensions
                    .into_iter()
                    .map(|(end, name)| (end.trim_start_matches('.').to_lowercase(), name)),
            );
            for (name, row) in user.languages {
                let under = table.languages.remove(&name).unwrap_or_default();
                table.languages.insert(name, row.over(under));
            }
        }
        Settings::resolve(table).map_err(|text| Error::new(ErrorKind::Settings, text).within(path.display()))
    }

    fn resolve(table: File) -> Result<Settings, crate::Text> {
        let mut languages = BTreeMap::new();
        for (name, row) in &table.languages {
            let (mut row, mut steps) = (row.clone(), 0);
            while let Some(parent) = row.like.take() {
                steps += 1;
                let under = table.languages.get(&parent).filter(|_| steps <= table.languages.len());
                row = row.over(under.cloned().ok_or_else(|| say::bad_parent(name, &parent))?);
            }
            let language = row.named(name);
            let Language { compile_seconds, time_factor, extra_seconds, memory_factor, extra_mb, .. } =
                language;
            if language.run.is_empty() {
                return Err(say::needs_run(name));
            } else if language.source.contains('/')
                || language.source.is_empty() && !language.compile.is_empty()
            {
                return Err(say::needs_source(name));
            } else if ![compile_seconds, time_factor, memory_factor]
                .iter()
                .all(|factor| (0.01..=1e4).contains(factor))
                || ![extra_seconds, extra_mb].iter().all(|extra| (0.0..=1e6).contains(extra))
            {
                return Err(say::bad_factor(name));
            }
            languages.insert(name.clone(), Arc::new(language));
        }
        if let Some(name) = table.extensions.values().find(|name| !languages.contains_key(*name)) {
            return Err(say::unknown_language(name, joined(languages.keys(), ", ")));
        }
        Ok(Settings { cache_mb: table.cache_mb.unwrap_or_default(), languages, extensions: table.extensions })
    }

    /// The language that the source asks for, or that its extension means.
    pub(crate) fn language_of(&self, source: &Source) -> Result<Arc<Language>> {
        let extension = source.name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
        let name = match (
            source.language.as_deref(),
            extension.and_then(|extension| self.extensions.get(&extension)),
        ) {
            (Some(name), _) => name,
            (None, Some(name)) => name,
            (None, None) if source.is_executable() => "executable",
            (None, None) => {
                let known = joined(self.extensions.keys(), " ");
                return Err(Error::new(ErrorKind::Usage, say::unknown_extension(&source.name, known)));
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
            "rust2021" => "rust",
            other => other,
        };
        let exact = source.language.as_ref().and_then(|name| self.languages.get(name));
        let language = exact.or_else(|| {
            self.languages
                .iter()
                .find(|(own, _)| own.to_lowercase().replace("cpp", "c++") == usual)
                .map(|(_, language)| language)
        });
        let unknown = || {
            Error::new(ErrorKind::Usage, say::unknown_language(&name, joined(self.languages.keys(), ", ")))
        };
        language.cloned().ok_or_else(unknown)
    }
}
