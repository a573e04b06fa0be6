//! A job's folder and its command.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::error::{Error, ErrorKind, Result};
use crate::platform::job::{Job, Purpose};
use crate::words::run::temporary_folder;

/// It holds the job's standard streams as the files `dev/stdin` and `dev/stdout`.
pub(super) struct Folder(TempDir);

impl Folder {
    pub(super) fn with_input(input: &[u8]) -> Result<Folder> {
        let make = || {
            let folder = Folder(
                tempfile::Builder::new()
                    .prefix("banrye-")
                    .tempdir_in(crate::platform::temporary_folder())?,
            );
            fs::create_dir(folder.path().join("dev"))?;
            fs::write(folder.stream("stdin"), input)?;
            File::create(folder.stream("stdout")).map(|_| folder)
        };
        make().map_err(|error: io::Error| {
            Error::new(
                ErrorKind::Io,
                temporary_folder(std::env::temp_dir().display(), error.kind()),
            )
        })
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(super) fn stream(&self, name: &str) -> PathBuf {
        self.path().join("dev").join(name)
    }

    /// The job's command, without its streams. Only a compiler gets the user's environment.
    pub(super) fn command(&self, job: &Job) -> Command {
        let mut command = Command::new(&job.argv[0]);
        command.args(&job.argv[1..]);
        let files_of_tool = Path::new(&job.argv[0]).parent().unwrap_or(self.path());
        let system = std::env::var_os("SystemRoot").unwrap_or_default();
        if let Purpose::Compile(sources) = &job.purpose {
            command.current_dir(sources);
        } else {
            command
                .current_dir(self.path())
                .env_clear()
                .env("SystemRoot", &system)
                .env("USERPROFILE", self.path());
        }
        command.env("TEMP", self.path()).env("TMP", self.path());
        command.envs(job.environment.iter().map(|(name, value)| (name, value)));
        // Libraries are looked for on the path: a tool's beside it, and those of a learner's own executable anywhere.
        let own = [
            files_of_tool.to_owned(),
            Path::new(&system).join("System32"),
        ];
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        command.env(
            "PATH",
            std::env::join_paths(own.into_iter().chain(std::env::split_paths(&inherited)))
                .unwrap_or(inherited),
        );
        command
    }
}
