//! The error that means "banrye could not do the job". A verdict is never one.

use std::path::Path;
use std::{fmt, io};

use crate::words::{Lang, Say, Text, error as say};

/// A result whose error is banrye's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request itself makes no sense.
    Usage,
    /// An input is malformed or past a limit.
    Input,
    /// An input description is malformed, or nothing satisfies it.
    Spec,
    /// A problem is unknown, malformed, or cannot be judged truly.
    Problem,
    /// The settings file is malformed.
    Settings,
    /// A compiler or interpreter is missing.
    Toolchain,
    /// The reference solution failed.
    Reference,
    /// A generator failed.
    Generator,
    /// The validator failed.
    Validator,
    /// The checker failed.
    Checker,
    /// Reading or writing failed.
    Io,
    /// Whoever was reading the output has gone.
    ClosedPipe,
    /// The call was cancelled.
    Interrupted,
}

/// Why banrye could not do a job, in both languages.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    text: Box<Text>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, text: Text) -> Self {
        Error {
            kind,
            text: Box::new(text),
        }
    }

    /// The request itself makes no sense.
    pub(crate) fn usage(reason: Text) -> Self {
        Error::new(ErrorKind::Usage, reason)
    }

    /// A problem is unknown, malformed, or cannot be judged truly.
    pub(crate) fn problem(reason: Text) -> Self {
        Error::new(ErrorKind::Problem, reason)
    }

    pub(crate) fn interrupted() -> Self {
        Error::new(ErrorKind::Interrupted, say::stopped())
    }

    /// For `map_err`: an I/O error, with the path that it happened at.
    pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
        move |error| Error::from(error).within(path.display())
    }

    /// The same error, prefixed by where it happened.
    pub(crate) fn within(self, place: impl Say) -> Self {
        Error::new(self.kind, say::within(place, &*self.text))
    }

    /// The same error, with the advice to move one of banrye's folders by this variable.
    pub(crate) fn movable_by(self, variable: &str) -> Self {
        Error::new(
            self.kind,
            crate::words::run::choose_folder(&*self.text, variable),
        )
    }

    /// The same words, as an error of another kind.
    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Error { kind, ..self }
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause and the place.
    pub fn text(&self) -> &Text {
        &self.text
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let text = match error.kind() {
            io::ErrorKind::NotFound => say::missing(),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => say::denied(),
            io::ErrorKind::StorageFull => say::full(),
            io::ErrorKind::IsADirectory => say::folder(),
            io::ErrorKind::NotADirectory => say::not_folder(),
            io::ErrorKind::InvalidFilename => say::bad_name(),
            _ => Text::verbatim(&error),
        };
        let closed = error.kind() == io::ErrorKind::BrokenPipe;
        Error::new(
            if closed {
                ErrorKind::ClosedPipe
            } else {
                ErrorKind::Io
            },
            text,
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text.get(Lang::En))
    }
}

impl std::error::Error for Error {}
