//! Starting a Python program through `launcher.py`, where the system would not give it what it asks for.

use std::ffi::OsString;

use crate::error::Result;
use crate::platform::{Backend, backend};
use crate::run::cache::{Cache, Entry};

const FILE: &str = "launcher.py";
/// A program that names none of these is content with a small stack.
const SIGNS: [&str; 3] = ["setrecursionlimit", "stack_size", "resource"];

#[derive(Debug)]
pub(crate) struct Launcher {
    pub entry: Entry,
    /// With 0, a thread gets the stack that the executable's header names.
    stack_mb: u32,
}

impl Launcher {
    /// None if the source `text` needs none. `is_roomy` says whether the interpreter's own stack is large.
    pub(in crate::run) fn of(
        text: &str,
        is_roomy: bool,
        cache: &Cache,
    ) -> Result<Option<Launcher>> {
        let names = |name: &str| {
            text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .any(|word| word == name)
        };
        // Only the first thread may handle signals.
        if backend() == Backend::Linux
            || !SIGNS.into_iter().any(names)
            || text.contains("signal.signal(")
        {
            return Ok(None);
        }
        let stack_mb = match (cfg!(windows), is_roomy) {
            (true, true) => 0,
            // Python allows no more there.
            (true, false) => 255,
            (false, _) => 1024,
        };
        Ok(Some(Launcher {
            entry: cache.file(FILE, include_bytes!("launcher.py"))?,
            stack_mb,
        }))
    }

    /// What goes before the script in the interpreter's command.
    pub(in crate::run) fn words(&self) -> [OsString; 2] {
        [
            self.entry.folder.join(FILE).into(),
            self.stack_mb.to_string().into(),
        ]
    }
}
