//! The error that means "banrye could not do the job". A verdict is never one.

use std::path::Path;
use std::{fmt, io};

use super::{Lang, Say, Text};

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
    /// A signal asked banrye to stop.
    Interrupted,
}

/// Why banrye could not do a job, in both languages.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    text: Box<Text>,
}

phrases! {
    within(place, reason) "{place}: {reason}" "{place}: {reason}";
    missing() "no such file or folder" "그런 파일이나 폴더가 없습니다";
    denied() "permission denied" "권한이 없습니다";
    full() "no space left on the disk" "디스크에 남은 공간이 없습니다";
    folder() "this is a folder, not a file" "파일이 아니라 폴더입니다";
    not_folder() "this is not a folder" "폴더가 아닙니다";
    stopped() "interrupted" "중단되었습니다";
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, text: Text) -> Self {
        Error { kind, text: Box::new(text) }
    }

    pub(crate) fn interrupted() -> Self {
        Error::new(ErrorKind::Interrupted, stopped())
    }

    /// For `map_err`: an I/O error, with the path that it happened at.
    pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
        move |error| Error::from(error).within(path.display())
    }

    /// The same error, prefixed by where it happened.
    pub(crate) fn within(self, place: impl Say) -> Self {
        Error::new(self.kind, within(place, &*self.text))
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
            io::ErrorKind::NotFound => missing(),
            io::ErrorKind::PermissionDenied => denied(),
            io::ErrorKind::StorageFull => full(),
            io::ErrorKind::IsADirectory => folder(),
            io::ErrorKind::NotADirectory => not_folder(),
            _ => Text::verbatim(&error),
        };
        let closed = error.kind() == io::ErrorKind::BrokenPipe;
        Error::new(if closed { ErrorKind::ClosedPipe } else { ErrorKind::Io }, text)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text.get(Lang::En))
    }
}

impl std::error::Error for Error {}
