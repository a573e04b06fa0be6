//! The [`Builder`], and the kinds of build that it makes.

use super::program::Program;
use super::setup::Setup;
use crate::control::CancelToken;
use crate::words::{Lang, Text};

/// Which of the sanitizers a build has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sanitizers {
    All,
    /// For a system on which the address sanitizer hangs before `main`, as some versions of macOS are.
    UndefinedBehaviour,
}

/// What a build is for. C and C++ are built differently for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flavor {
    /// Exactly as BOJ does.
    Judged,
    /// With the address and undefined-behaviour sanitizers.
    Sanitized(Sanitizers),
    /// The same for a reference, which must get through the largest inputs.
    SanitizedReference(Sanitizers),
    /// A problem's own reference: given longer to compile.
    Reference,
    /// A generator, a validator or a checker, for which compiling costs more than running does.
    Quick,
    /// The same for large inputs, where running costs more.
    QuickToRun,
    /// C++ against a library of banrye's own.
    Against(&'static Library),
}

#[expect(
    clippy::large_enum_variant,
    reason = "one is made for each compile, and taken apart at once"
)]
pub(crate) enum Built {
    Ready(Program),
    /// With the compiler's messages.
    DoesNotCompile(Text),
}

impl Built {
    /// Whether it would compile, but for want of a `main`.
    pub(crate) fn lacks_only_main(&self) -> bool {
        let signs = [
            "undefined reference to `main'",
            "undefined reference to `WinMain",
            "\"_main\", referenced from",
        ];
        matches!(self, Built::DoesNotCompile(messages) if signs.iter().any(|sign| messages.get(Lang::En).contains(sign)))
    }
}

/// Builds programs for one call, through the cache.
pub(crate) struct Builder<'a> {
    pub setup: &'a Setup,
    pub cancel: CancelToken,
}

/// A C++ header of banrye's own, with its runtime, that stands in for the one that a source includes.
#[derive(Debug)]
pub(crate) struct Library {
    /// The header's file name.
    pub name: &'static str,
    pub header: &'static str,
    pub runtime: &'static str,
    /// What is changed in a source that is built against it.
    pub rewrite: fn(&str) -> String,
}

impl PartialEq for Library {
    fn eq(&self, other: &Library) -> bool {
        self.name == other.name
    }
}
