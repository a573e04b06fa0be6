//! Short forms of [`Workspace`]'s calls, in the user's own folders and with no [`Control`].

use std::io::Write;
use std::path::Path;

use super::definition::Workspace;
use super::reports::Claim;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::run::Source;
use crate::search::{Minimal, Search};
use crate::verdict::Verdict;

/// The verdict of [`Workspace::judge`]. The language follows the file's extension.
///
/// ```no_run
/// let problem = banrye::Problem::built_in("2661").unwrap();
/// let verdict = banrye::judge(&problem, "2661.cpp".as_ref())?;
/// println!("{}", verdict.text().get(banrye::Lang::Ko));
/// # Ok::<(), banrye::Error>(())
/// ```
pub fn judge(problem: &Problem, program: &Path) -> Result<Verdict> {
    Ok(Workspace::new()
        .judge(problem, &Source::file(program), &Control::default())?
        .verdict)
}

impl Problem {
    /// Writes the answer, by a built-in method or else by the reference solution.
    pub fn solve(&self, input: &[u8], method: Option<&str>, out: &mut dyn Write) -> Result<()> {
        Workspace::new().solve(self, input, method, out, &Control::default())
    }

    /// Checks that an input is within the judge's limits. If not, the error is of kind `Input`.
    pub fn validate(&self, input: &[u8]) -> Result<()> {
        Workspace::new().validate(self, input, &Control::default())
    }

    /// A valid input. The same seed gives the same bytes on every machine.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        Workspace::new().generate(self, seed, &Control::default())
    }
}

/// An input on which a program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input.
    pub input: Vec<u8>,
    /// The program's verdict on it.
    pub verdict: Verdict,
    /// How small it is known to be.
    pub minimal: Minimal,
}

impl Search {
    /// The counterexample of [`Workspace::find`], which is not saved. A program that does not compile
    /// is an error.
    ///
    /// ```no_run
    /// let problem = banrye::Problem::built_in("29158").unwrap();
    /// if let Some(found) = banrye::Search::default().find(&problem, "29158.py".as_ref())? {
    ///     print!("{}", String::from_utf8_lossy(&found.input));
    /// }
    /// # Ok::<(), banrye::Error>(())
    /// ```
    pub fn find(&self, problem: &Problem, program: &Path) -> Result<Option<Counterexample>> {
        let report = Workspace::new().find_unsaved(
            problem,
            &Source::file(program),
            self,
            &Control::default(),
        )?;
        let minimal = match report.claim {
            Claim::DoesNotCompile => return Err(Error::usage(report.compilation.messages)),
            Claim::Fails(minimal) => minimal,
            _ => Minimal::No,
        };
        Ok(report.failure.and_then(|run| {
            Some(Counterexample {
                verdict: run.verdict?,
                input: run.input,
                minimal,
            })
        }))
    }
}
