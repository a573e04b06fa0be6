//! What `judge`, `run`, `find`, `why` and `check` print.

use std::borrow::Cow;

use serde::Serialize;

use super::{text, texts};
use crate::diagnose::Fix;
use crate::judge::{self, LargestInput, OnBoj};
use crate::run::Runner;
use crate::search::{MadeBy, Minimal};
use crate::verdict::Verdict;
use crate::words::{Lang, Text};
use crate::workspace::{
    CheckReport, Claim, Compilation, FindReport, JudgeReport, NextSteps, Passing, Row, Run,
    RunReport, Subject, WhyReport,
};

/// The bytes of an output that JSON carries.
const MOST_OUTPUT: usize = 8 << 20;
/// The bytes of `\u001b` and its like.
const ESCAPE_BYTES: usize = 6;

/// What every report on a program says.
#[derive(Serialize)]
struct Remarks<'a> {
    problem: &'a str,
    title: &'a str,
    compiler_output: &'a str,
    notes: Vec<&'a str>,
}

impl<'a> Remarks<'a> {
    fn new(
        subject: &'a Subject,
        compilation: &'a Compilation,
        notes: &'a [Text],
        lang: Lang,
    ) -> Self {
        Remarks {
            problem: &subject.problem,
            title: subject.title.get(lang),
            compiler_output: compilation.messages.get(lang),
            notes: texts(notes, lang),
        }
    }
}

#[derive(Serialize)]
struct Usage {
    time_ms: u128,
    wall_ms: u128,
    memory_kb: u64,
}

impl From<judge::Usage> for Usage {
    fn from(usage: judge::Usage) -> Usage {
        Usage {
            time_ms: usage.time.as_millis(),
            wall_ms: usage.wall.as_millis(),
            memory_kb: usage.memory_kb,
        }
    }
}

/// One run of the program.
#[derive(Serialize)]
struct OneRun<'a> {
    verdict: Option<Verdict>,
    input: Cow<'a, str>,
    expected: Option<Cow<'a, str>>,
    actual: Cow<'a, str>,
    call: Option<&'a str>,
    printed: Option<Cow<'a, str>>,
    actual_cut: bool,
    stderr: Cow<'a, str>,
    reason: Option<String>,
    kind: Option<&'a str>,
    line: Option<usize>,
    sanitizer: Option<&'a str>,
    hints: Vec<&'a str>,
    input_file: Option<Cow<'a, str>>,
    replay: Option<&'a str>,
    explain: Option<&'a str>,
    why: Option<&'a str>,
    #[serde(flatten)]
    usage: Usage,
}

impl<'a> OneRun<'a> {
    fn new(run: &'a Run, next: Option<&'a NextSteps>, lang: Lang) -> Self {
        let lossy = String::from_utf8_lossy;
        let actual = carried(&run.output);
        let with_remarks = |reason| Text::join([reason].into_iter().chain(&run.remarks), " ");
        OneRun {
            verdict: run.verdict,
            input: lossy(&run.input),
            expected: run.expected.as_deref().map(lossy),
            actual: lossy(actual),
            call: run.call.as_deref(),
            printed: run.call.is_some().then(|| lossy(carried(&run.printed))),
            actual_cut: actual.len() < run.output.len(),
            stderr: lossy(&run.errors),
            reason: run
                .reason
                .as_ref()
                .map(|reason| with_remarks(reason).get(lang).to_owned()),
            kind: run.crash.as_deref(),
            line: run.line,
            sanitizer: run
                .clues
                .sanitizer
                .as_ref()
                .map(|finding| &*finding.message),
            hints: texts(&run.clues.hints, lang),
            input_file: run.input_file.as_ref().map(|file| file.to_string_lossy()),
            replay: next.and_then(|next| next.replay.as_deref()),
            explain: next.and_then(|next| next.explain.as_deref()),
            why: next.and_then(|next| next.why.as_deref()),
            usage: run.usage.into(),
        }
    }
}

/// As much of an output as JSON carries, with each byte that it must escape counted at its length there.
fn carried(output: &[u8]) -> &[u8] {
    let mut length = 0;
    let kept = output.iter().take_while(|&&byte| {
        let is_plain = byte.is_ascii_graphic() || byte == b' ' || byte == b'\n';
        length += if is_plain { 1 } else { ESCAPE_BYTES };
        length <= MOST_OUTPUT
    });
    &output[..kept.count()]
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    verdict: Verdict,
    #[serde(flatten)]
    usage: Usage,
}

#[derive(Serialize)]
pub(crate) struct Judged<'a> {
    verdict: Verdict,
    tests: Vec<Test<'a>>,
    total_tests: usize,
    small_inputs: usize,
    on_boj: Option<OnBoj>,
    nearest_miss: Option<&'a str>,
    largest_input: &'a LargestInput,
    samples_only: bool,
    compiled: bool,
    failure: Option<OneRun<'a>>,
    #[serde(flatten)]
    remarks: Remarks<'a>,
}

impl<'a> Judged<'a> {
    pub(crate) fn new(report: &'a JudgeReport, lang: Lang) -> Self {
        let tests = report.tests.iter().map(|test| Test {
            name: &test.name,
            verdict: test.verdict,
            usage: test.usage.into(),
        });
        Judged {
            verdict: report.verdict,
            tests: tests.collect(),
            total_tests: report.total_tests,
            small_inputs: report.small_inputs,
            on_boj: report.on_boj,
            nearest_miss: text(report.nearest_miss.as_ref(), lang),
            largest_input: &report.largest_input,
            samples_only: report.samples_only,
            compiled: report.compilation.fresh,
            failure: report
                .failure
                .as_ref()
                .map(|run| OneRun::new(run, Some(&report.next), lang)),
            remarks: Remarks::new(&report.subject, &report.compilation, &report.notes, lang),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum RunOrError<'a> {
    Run(Box<OneRun<'a>>),
    CompileError { verdict: Verdict },
}

#[derive(Serialize)]
pub(crate) struct Ran<'a> {
    #[serde(flatten)]
    run: RunOrError<'a>,
    invalid: Option<&'a str>,
    #[serde(flatten)]
    remarks: Remarks<'a>,
}

impl<'a> Ran<'a> {
    pub(crate) fn new(report: &'a RunReport, lang: Lang) -> Self {
        Ran {
            run: match &report.run {
                Some(run) => RunOrError::Run(Box::new(OneRun::new(run, None, lang))),
                None => RunOrError::CompileError {
                    verdict: Verdict::CompileError,
                },
            },
            invalid: text(report.invalid.as_ref(), lang),
            remarks: Remarks::new(&report.subject, &report.compilation, &report.notes, lang),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Counterexample<'a> {
    Some(Box<OneRun<'a>>),
    /// The texts are there all the same, as `null`.
    None {
        verdict: Option<Verdict>,
        input: (),
        expected: (),
        actual: (),
    },
}

#[derive(Serialize)]
pub(crate) struct Found<'a> {
    found: bool,
    #[serde(flatten)]
    counterexample: Counterexample<'a>,
    minimal: Minimal,
    runs: u64,
    search_seconds: f64,
    exhaustive: bool,
    seed: u64,
    flaky: bool,
    runner: Option<Runner>,
    enumerated: u64,
    first_tokens: Option<usize>,
    stepped_down: bool,
    slow_reference: bool,
    interrupted: bool,
    repeat: Option<&'a str>,
    made_by: Option<&'static str>,
    generator_seed: Option<u64>,
    unchecked: Option<OneRun<'a>>,
    on_boj: Option<OnBoj>,
    nearest_miss: Option<&'a str>,
    #[serde(flatten)]
    remarks: Remarks<'a>,
}

impl<'a> Found<'a> {
    pub(crate) fn new(report: &'a FindReport, lang: Lang) -> Self {
        let effort = &report.effort;
        Found {
            found: report.failure.is_some(),
            counterexample: match &report.failure {
                Some(run) => {
                    Counterexample::Some(Box::new(OneRun::new(run, Some(&report.next), lang)))
                }
                None => Counterexample::None {
                    verdict: (report.claim == Claim::DoesNotCompile)
                        .then_some(Verdict::CompileError),
                    input: (),
                    expected: (),
                    actual: (),
                },
            },
            minimal: match report.claim {
                Claim::Fails(minimal) => minimal,
                _ => Minimal::No,
            },
            runs: effort.runs,
            search_seconds: (effort.elapsed.as_secs_f64() * 1e4).round() / 1e4,
            exhaustive: report.claim == Claim::AllInputsPass,
            seed: effort.seed,
            flaky: report.claim == Claim::Flaky,
            runner: effort.runner,
            enumerated: effort.enumerated,
            first_tokens: effort.first_tokens,
            stepped_down: effort.stepped_down,
            slow_reference: effort.slow_reference,
            interrupted: effort.interrupted,
            repeat: report.next.repeat.as_deref(),
            on_boj: report.on_boj,
            nearest_miss: text(report.nearest_miss.as_ref(), lang),
            made_by: report.made_by.map(MadeBy::name),
            generator_seed: match report.made_by {
                Some(MadeBy::Generator(seed)) => Some(seed),
                _ => None,
            },
            unchecked: report
                .unchecked
                .as_ref()
                .map(|smaller| OneRun::new(smaller, None, lang)),
            remarks: Remarks::new(&report.subject, &report.compilation, &report.notes, lang),
        }
    }
}

#[derive(Serialize)]
struct Suspect<'a> {
    line: usize,
    reason: &'a str,
}

#[derive(Serialize)]
struct Growth<'a> {
    exponent: f64,
    of: &'a str,
    summary: &'a str,
}

#[derive(Serialize)]
struct Condition<'a> {
    text: &'a str,
    failing: usize,
    passing: usize,
}

#[derive(Serialize)]
struct Trap<'a> {
    kind: &'a str,
    line: usize,
    why: &'a str,
    cure: &'a str,
}

#[derive(Serialize)]
struct Divergence<'a> {
    variable: &'a str,
    line: usize,
    yours: &'a str,
    right: &'a str,
}

#[derive(Serialize)]
pub(crate) struct Diagnosed<'a> {
    #[serde(flatten)]
    found: Found<'a>,
    condition: Option<Condition<'a>>,
    patterns: Vec<&'a str>,
    traps: Vec<Trap<'a>>,
    divergence: Option<Divergence<'a>>,
    lines: Vec<Suspect<'a>>,
    nearest: Option<&'a Passing>,
    growth: Option<Growth<'a>>,
    fix: Option<&'a Fix>,
    finished: bool,
}

impl<'a> Diagnosed<'a> {
    pub(crate) fn new(report: &'a WhyReport, lang: Lang) -> Self {
        Diagnosed {
            found: Found::new(&report.found, lang),
            condition: report.condition.as_ref().map(|it| Condition {
                text: it.text.get(lang),
                failing: it.failing,
                passing: it.passing,
            }),
            patterns: texts(&report.patterns, lang),
            traps: report
                .traps
                .iter()
                .map(|it| Trap {
                    kind: it.kind,
                    line: it.line,
                    why: it.why.get(lang),
                    cure: it.cure.get(lang),
                })
                .collect(),
            divergence: report.divergence.as_ref().map(|it| Divergence {
                variable: &it.variable,
                line: it.line,
                yours: &it.yours,
                right: &it.right,
            }),
            lines: report
                .lines
                .iter()
                .map(|suspect| Suspect {
                    line: suspect.line,
                    reason: suspect.reason.get(lang),
                })
                .collect(),
            nearest: report.nearest.as_ref(),
            growth: report.growth.as_ref().map(|growth| Growth {
                exponent: growth.exponent,
                of: &growth.of,
                summary: growth.summary.get(lang),
            }),
            fix: report.fix.as_ref(),
            finished: report.finished,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Checked<'a> {
    verdict: Verdict,
    reason: Option<&'a str>,
}

impl<'a> Checked<'a> {
    pub(crate) fn new(report: &'a CheckReport, lang: Lang) -> Self {
        Checked {
            verdict: report.verdict,
            reason: text(report.reason.as_ref(), lang),
        }
    }
}

#[derive(Serialize)]
struct TableRow<'a> {
    file: &'a str,
    problem: Option<&'a str>,
    verdict: Option<Verdict>,
    time_ms: Option<u128>,
    memory_kb: Option<u64>,
    reason: Option<&'a str>,
    notes: Vec<&'a str>,
}

/// Many programs' verdicts.
#[derive(Serialize)]
pub(crate) struct Table<'a> {
    programs: Vec<TableRow<'a>>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(rows: &'a [Row], lang: Lang) -> Self {
        let row = |row: &'a Row| {
            let judged = row.judged.as_ref().ok();
            TableRow {
                file: &row.file,
                problem: row.problem.as_deref(),
                verdict: judged.map(|judged| judged.verdict),
                time_ms: judged.map(|judged| judged.usage.time.as_millis()),
                memory_kb: judged.map(|judged| judged.usage.memory_kb),
                reason: match &row.judged {
                    Ok(judged) => text(judged.remark.as_ref(), lang),
                    Err(error) => Some(error.text().get(lang)),
                },
                notes: texts(judged.map_or(&[], |judged| &judged.notes), lang),
            }
        };
        Table {
            programs: rows.iter().map(row).collect(),
        }
    }
}
