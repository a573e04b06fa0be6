//! More to learn from a failure: what the sanitizers see, and which known mistakes behave alike.

use std::time::Duration;

use super::outcome::Outcome;
use super::submission::Submission;
use crate::control::Cutoff;
use crate::jury::{Jury, Sanitized};
use crate::problem::{Compare, Mistake};
use crate::run::{Flavor, Limits, Request};
use crate::threads::{join, side_by_side};
use crate::verdict::Verdict;
use crate::words::Text;

/// A known mistake that takes this long on the failing input is taken to be too slow for it.
const MISTAKE_PATIENCE: Duration = Duration::from_millis(80);

/// What points to the cause of a failure.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[non_exhaustive]
pub struct Clues {
    /// What a run of a C or C++ program under the sanitizers showed.
    pub sanitizer: Option<SanitizerFinding>,
    /// What the authors missed of the known mistakes that fail on this input in the same way.
    pub hints: Vec<Text>,
    /// Whether the program passes this input when Python orders its sets otherwise.
    pub set_order: bool,
    /// A file that the program opens in place of standard input, and that a judge does not have.
    pub missing_file: Option<String>,
}

/// An error that the address or the undefined-behaviour sanitizer caught.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct SanitizerFinding {
    /// In the sanitizer's own words.
    pub message: String,
    /// The line of the source, from 1.
    pub line: Option<usize>,
}

impl Clues {
    /// A clue that cannot be had, for want of a compiler or because the call is cancelled, is left out.
    pub(crate) fn gather(submission: &Submission, failure: &Outcome) -> Clues {
        let jury = submission.jury;
        let suspects = jury
            .problem
            .mistakes
            .iter()
            .filter(|mistake| mistake.verdict == failure.verdict());
        std::thread::scope(|scope| {
            let sanitizer = scope.spawn(|| sanitize(submission, failure));
            let hints = side_by_side(suspects, |mistake| {
                fails_alike(jury, mistake, failure).then(|| mistake.hint.clone())
            });
            Clues {
                sanitizer: join(sanitizer),
                hints: hints.into_iter().flatten().collect(),
                set_order: submission.depends_on_hash_order(failure),
                missing_file: missing_file(submission, failure),
            }
        })
    }
}

pub(crate) fn sanitize(submission: &Submission, failure: &Outcome) -> Option<SanitizerFinding> {
    let Submission {
        jury,
        program,
        limits,
        ..
    } = submission;
    let may_show = matches!(
        failure.verdict(),
        Verdict::Accepted
            | Verdict::WrongAnswer
            | Verdict::RuntimeError
            | Verdict::OutputLimitExceeded
    );
    let forks = failure
        .crash()
        .is_some_and(|crash| crash.kind == "TooManyProcesses");
    if !may_show || forks || jury.problem.is_interactive() {
        return None;
    }
    let limits = Limits {
        time: (20 * failure.execution.time).clamp(Duration::from_secs(1), Duration::from_secs(10)),
        memory_mb: 3 * limits.memory_mb + 256,
        ..*limits
    };
    let request = Request::new(
        &failure.case.input,
        limits,
        failure.execution.output.len() + (1 << 20),
    );
    match jury
        .run_sanitized(program, Flavor::Sanitized, request)
        .ok()?
    {
        Sanitized::Finding(message, line) => Some(SanitizerFinding { message, line }),
        _ => None,
    }
}

fn missing_file(submission: &Submission, failure: &Outcome) -> Option<String> {
    let program = &submission.program;
    if program.language.is_c_or_cpp() {
        // These fail in silence, so the source has to tell.
        let source = program.source.text().ok()?;
        let opens = |line: &&str| {
            ["freopen", "fopen", "ifstream"]
                .iter()
                .any(|call| line.contains(call))
                && !line.contains("stderr")
        };
        let mut names = source
            .lines()
            .filter(opens)
            .filter_map(|line| line.split('"').nth(1));
        return names
            .find(|name| !name.contains("dev/") && name.len() > 2 && program.was_built_with(name))
            .map(str::to_owned);
    }
    // What each runtime prints before and after the file's name.
    let forms = [
        ("No such file or directory: '", "'"),
        ("no such file or directory, open '", "'"),
        ("FileNotFoundException: Could not find file \"", "\""),
        ("FileNotFoundException: ", " ("),
        ("NoSuchFileException: ", "\n"),
    ];
    let errors = String::from_utf8_lossy(&failure.execution.errors);
    forms.iter().find_map(|(before, after)| {
        Some(errors.split_once(before)?.1.split_once(after)?.0.to_owned())
    })
}

/// Whether the mistake, on the same input, gets the same verdict, and for WA prints the same.
fn fails_alike(jury: &Jury, mistake: &Mistake, failure: &Outcome) -> bool {
    let Ok(Ok(mut suspect)) = Submission::build(jury, &mistake.program) else {
        return false;
    };
    if mistake.verdict == Verdict::TimeLimitExceeded {
        suspect.limits.time = MISTAKE_PATIENCE;
    }
    let Ok(Some(outcome)) =
        suspect.run_cold(failure.case.clone(), suspect.limits.time, Cutoff::NEVER)
    else {
        return false;
    };
    let prints_the_same = || {
        Compare::TOKENS
            .judge(&outcome.execution.output, &failure.execution.output)
            .verdict
            == Verdict::Accepted
    };
    outcome.verdict() == failure.verdict()
        && (outcome.verdict() != Verdict::WrongAnswer || prints_the_same())
}
