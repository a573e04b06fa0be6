//! What `judge`, `run`, `find` and `check` return. A report owns all that a reader is told.
//!
//! Serialised, a [`Text`] is `{"en", "ko"}`, and bytes are a string with U+FFFD for what is not UTF-8.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::judge::{Clues, LargestInput, OnBoj, TestResult, Usage};
use crate::run::Runner;
use crate::search::{MadeBy, Minimal};
use crate::verdict::Verdict;
use crate::words::Text;

fn as_text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    String::from_utf8_lossy(bytes).serialize(serializer)
}

fn as_optional_text<S: Serializer>(
    bytes: &Option<Vec<u8>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    bytes
        .as_deref()
        .map(String::from_utf8_lossy)
        .serialize(serializer)
}

/// The problem and the program that a report is about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Subject {
    /// The problem's number, or its folder's name.
    pub problem: String,
    /// Whether the problem is made of flags alone, so that its name is only the program's.
    pub own_problem: bool,
    /// The problem's title.
    pub title: Text,
    /// The program's path, as it was given.
    pub program: String,
    /// Its source. Empty for an executable.
    pub source: String,
}

/// How building the program went.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Compilation {
    /// False for a compile error.
    pub succeeded: bool,
    /// Whether a compiler ran, so that the program did not come from the cache.
    pub fresh: bool,
    /// The compiler's errors, or its warnings.
    pub messages: Text,
}

/// One run of the program in a new process, with all that is known of it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// The test's name, if the input is one of the problem's tests.
    pub test: Option<String>,
    /// None if the program ran well, but there is no answer to compare with.
    pub verdict: Option<Verdict>,
    /// The input, in its exact form.
    #[serde(serialize_with = "as_text")]
    pub input: Vec<u8>,
    /// The right answer, if there is one to be had.
    #[serde(serialize_with = "as_optional_text")]
    pub expected: Option<Vec<u8>>,
    /// For a function: the call that the input stands for, as the program's language writes it.
    pub call: Option<String>,
    /// The same call in JSON, as an input may give it.
    #[serde(skip)]
    pub(crate) plain_call: Option<Vec<u8>>,
    /// For a function: what it printed, which is not judged.
    #[serde(serialize_with = "as_text")]
    pub printed: Vec<u8>,
    /// Whether `output` is a dialogue, with `>` before the program's lines and `<` before the interactor's.
    pub is_dialogue: bool,
    /// What the program printed; or a function's result.
    #[serde(serialize_with = "as_text")]
    pub output: Vec<u8>,
    /// The beginning and the end of its error stream.
    #[serde(serialize_with = "as_text")]
    pub errors: Vec<u8>,
    /// Why it failed; or a remark on an accepted output.
    pub reason: Option<Text>,
    /// What the clues and the input add to the reason.
    pub remarks: Vec<Text>,
    /// The offsets in `expected` and in `output` at which they first differ.
    pub difference: Option<[usize; 2]>,
    /// A runtime error's kind, by BOJ's name for it.
    pub crash: Option<String>,
    /// The line of the source that a crash, a sanitizer or a slow stream names, from 1.
    pub line: Option<usize>,
    /// What the run took.
    pub usage: Usage,
    /// Its time on BOJ, if its system calls would have mattered there.
    pub on_boj: Option<OnBoj>,
    /// What points to the cause.
    pub clues: Clues,
    /// A file that holds the input.
    pub input_file: Option<PathBuf>,
}

/// Commands to go on with, quoted for a shell. Each is there only if it would work.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct NextSteps {
    /// Runs the failing input again.
    pub replay: Option<String>,
    /// Looks for the smallest failing input.
    pub find: Option<String>,
    /// Repeats the search.
    pub repeat: Option<String>,
    /// Shows the right algorithm on the failing input.
    pub explain: Option<String>,
    /// Shows where the mistake is.
    pub why: Option<String>,
}

/// What [`Workspace::judge`](crate::Workspace::judge) found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct JudgeReport {
    /// What was judged.
    pub subject: Subject,
    /// The verdict.
    pub verdict: Verdict,
    /// How building went.
    pub compilation: Compilation,
    /// The tests up to the first that failed.
    pub tests: Vec<TestResult>,
    /// How many tests there are. After a failure, those that were not yet made are not counted.
    pub total_tests: usize,
    /// How many small inputs it has passed besides, without being started anew for each.
    pub small_inputs: usize,
    /// The greatest estimate of a run's time on BOJ, if system calls would have mattered there.
    pub on_boj: Option<OnBoj>,
    /// How far the tests went.
    pub largest_input: LargestInput,
    /// Whether it has passed, but on nothing more than the statement's samples.
    pub samples_only: bool,
    /// The run that failed.
    pub failure: Option<Run>,
    /// With the real judge's verdict given and no failure: what came nearest to it.
    pub nearest_miss: Option<Text>,
    /// How far the judging came, in a few words.
    pub summary: Text,
    /// What the reader should know of the program and of the tests.
    pub notes: Vec<Text>,
    /// What to do next.
    pub next: NextSteps,
}

/// What [`Workspace::run`](crate::Workspace::run) found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RunReport {
    /// What was run.
    pub subject: Subject,
    /// How building went.
    pub compilation: Compilation,
    /// None if the program does not compile.
    pub run: Option<Run>,
    /// Why the input is not a valid one, if it is not. The run then has no verdict.
    pub invalid: Option<Text>,
    /// What the reader should know of the program.
    pub notes: Vec<Text>,
}

/// What a search has established.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Claim {
    /// The program does not compile, so nothing was tried.
    DoesNotCompile,
    /// Every valid input was tried, and was answered rightly.
    AllInputsPass,
    /// The time or the runs ended with nothing found. That does not make the program right.
    NoneFound,
    /// The program fails on an input, which is known to be this small.
    Fails(Minimal),
    /// The program fails on an input at times, and at times passes it.
    Flaky,
}

/// How a search ran.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Effort {
    /// Runs of the program, audits aside.
    pub runs: u64,
    /// How many of the simplest inputs were all tried.
    pub enumerated: u64,
    /// The time on the clock, compiling aside.
    pub elapsed: Duration,
    /// The seed of the random inputs.
    pub seed: u64,
    /// The runner that it ended with. None if the program does not compile.
    pub runner: Option<Runner>,
    /// Whether a faster runner was given up, because a run in a new process disagreed with it.
    pub stepped_down: bool,
    /// Whether the reference was too slow for some inputs, which were then left out.
    pub slow_reference: bool,
    /// Whether it was cancelled, so that this is the best so far.
    pub interrupted: bool,
    /// The failing input's size before shrinking, in tokens.
    pub first_tokens: Option<usize>,
}

/// What [`Workspace::find`](crate::Workspace::find) found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FindReport {
    /// What was searched.
    pub subject: Subject,
    /// What is established.
    pub claim: Claim,
    /// The claim in words.
    pub summary: Vec<Text>,
    /// How building went.
    pub compilation: Compilation,
    /// The run on the counterexample.
    pub failure: Option<Run>,
    /// The greatest estimate of a run's time on BOJ, if system calls would have mattered there.
    pub on_boj: Option<OnBoj>,
    /// With the real judge's verdict given and no failure: what came nearest to it.
    pub nearest_miss: Option<Text>,
    /// What made the counterexample, or the input that was shrunk to it.
    pub made_by: Option<MadeBy>,
    /// With nothing to tell a valid input: a smaller one that fails too, and is not known to be valid.
    pub unchecked: Option<Run>,
    /// What the reader should know of the program and of the problem.
    pub notes: Vec<Text>,
    /// What to do next.
    pub next: NextSteps,
    /// How the search ran.
    pub effort: Effort,
    /// The effort in words.
    pub details: Vec<Text>,
}

/// What [`Workspace::check`](crate::Workspace::check) found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// The verdict on the output.
    pub verdict: Verdict,
    /// Why it is wrong; or a remark on an accepted one.
    pub reason: Option<Text>,
    /// The right answer.
    #[serde(serialize_with = "as_text")]
    pub expected: Vec<u8>,
    /// The offsets in the answer and in the output at which they first differ.
    pub difference: Option<[usize; 2]>,
}
