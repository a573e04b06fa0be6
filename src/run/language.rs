//! A language: how it is built and run, and the extra limits that it gets.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

use super::limits::{Limits, Rules};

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
    #[serde(rename = "c#")]
    CSharp,
    #[default]
    Other,
}

/// Defines a table row, in which any key may be missing, and the language that a full row makes.
macro_rules! language_keys {
    ($($key:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Default, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct Row {
            pub like: Option<String>,
            $($key: Option<$type>,)*
        }

        #[derive(Debug)]
        pub(crate) struct Language {
            pub name: String,
            /// The folders in banrye's cache that its `environment` names, in which its compiler may write.
            pub caches: Vec<std::path::PathBuf>,
            $(pub $key: $type,)*
        }

        impl Row {
            pub(super) fn over(self, under: Row) -> Row {
                Row { like: self.like.or(under.like), $($key: self.$key.or(under.$key),)* }
            }

            pub(super) fn named(self, name: &str) -> Language {
                Language { name: name.to_owned(), caches: Vec::new(), $($key: self.$key.unwrap_or($default),)* }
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
    reads: Vec<String> = Vec::new(),
    environment: BTreeMap<String, String> = BTreeMap::new(),
    compile_seconds: f64 = 15.0,
    time_factor: f64 = 1.0,
    extra_seconds: f64 = 0.0,
    memory_factor: f64 = 1.0,
    extra_mb: f64 = 0.0,
    runtime_mb: f64 = 0.0,
    install: String = String::new(),
}

impl Language {
    /// One of which nothing is known, for finding a tool that is no language's own.
    pub(super) fn plain() -> Language {
        Row::default().named("")
    }

    /// A problem's limits, with what BOJ adds for this language.
    pub(crate) fn limits(&self, stated: Limits) -> Limits {
        if stated.rules == Rules::NoExtras {
            return stated;
        }
        let longer =
            stated.time.mul_f64(self.time_factor) + Duration::from_secs_f64(self.extra_seconds);
        Limits {
            time: if stated.gives_extra_time {
                longer
            } else {
                stated.time
            },
            memory_mb: (stated.memory_mb as f64 * self.memory_factor + self.extra_mb) as u64,
            ..stated
        }
    }

    /// The megabytes in which a garbage collector keeps new objects, under this memory limit.
    pub(super) fn young_mb(memory_mb: u64) -> u64 {
        (memory_mb / 10).clamp(4, 48)
    }

    /// The resident memory at which a run is stopped. A runtime that collects garbage holds its own
    /// heap to the limit, so its size and its young objects come on top.
    pub(super) fn most_resident_mb(&self, memory_mb: u64) -> u64 {
        if self.runtime_mb > 0.0 {
            memory_mb + self.runtime_mb as u64 + Language::young_mb(memory_mb)
        } else {
            memory_mb
        }
    }

    pub(super) fn variables(&self) -> Vec<(String, String)> {
        self.environment.clone().into_iter().collect()
    }

    pub(crate) fn is_c_or_cpp(&self) -> bool {
        matches!(self.family, Family::C | Family::Cpp)
    }
}
