//! `find`.

use std::time::Duration;

use super::commands;
use super::definition::Workspace;
use super::judging::given_case;
use super::reports::{Claim, Compilation, Effort, FindReport, NextSteps, Run, Subject};
use crate::control::{Control, Cutoff, Progress};
use crate::diagnose::{Passes, nearest_miss};
use crate::error::{Error, Result};
use crate::inputs::Recipe;
use crate::judge::{Clues, OnBoj, Outcome, Submission, run_tests, saved};
use crate::jury::Jury;
use crate::problem::{Problem, Task};
use crate::run::{Limits, Runner, Source};
use crate::search::{Conclusion, Findings, MadeBy, Minimal, Nearest, Search, search};
use crate::verdict::Verdict;
use crate::words::{Text, grouped, report as say, why::input_passes};

/// A search that found nothing in fewer runs than this has shown next to nothing.
const FEW_RUNS: u64 = 100;

impl Workspace {
    /// Looks for the smallest input on which a program fails, and saves it for later calls to try first.
    ///
    /// Cancelled during the search, it gives the best so far, with [`Effort::interrupted`] set.
    pub fn find(
        &self,
        problem: &Problem,
        program: &Source,
        options: &Search,
        control: &Control,
    ) -> Result<FindReport> {
        let mut report = self.find_unsaved(problem, program, options, control)?;
        self.keep(&mut report, problem, program, control);
        Ok(report)
    }

    /// Saves a report's counterexample, and adds the steps that go on from it.
    pub(super) fn keep(
        &self,
        report: &mut FindReport,
        problem: &Problem,
        program: &Source,
        control: &Control,
    ) {
        if report.failure.is_some() && (report.made_by.is_some() || problem.can_validate()) {
            self.keep_break(report, problem);
            if let Some(run) = &report.failure
                && let Err(error) = self.keep_mistake(problem, program, &report.subject, run, None)
            {
                report
                    .notes
                    .push(crate::words::study::not_recorded(error.text()));
            }
        }
        if let Some(run) = &mut report.failure {
            let jury = self.jury(problem, control);
            let made_by = report.made_by.map(MadeBy::name);
            // A counterexample that cannot be saved is still worth showing.
            match saved::save(&jury, &run.input, run.plain_call.as_deref(), made_by) {
                Ok(file) => run.input_file = Some(file),
                Err(error) => report.notes.push(say::not_saved(error.text())),
            }
            let repeat = report.next.repeat.take();
            report.next = NextSteps {
                repeat,
                ..commands::after_failure(problem, program, run.input_file.as_deref())
            };
        }
    }

    pub(super) fn find_unsaved(
        &self,
        problem: &Problem,
        program: &Source,
        options: &Search,
        control: &Control,
    ) -> Result<FindReport> {
        let problem = &problem.for_program(program);
        problem.require(Task::Search)?;
        let mut jury = self.jury(problem, control);
        jury.warm &= !options.cold;
        Ok(Searched::by_search(&jury, program, options)?.report)
    }
}

/// A report, with what it takes to look further into its failure.
pub(super) struct Searched<'a> {
    pub report: FindReport,
    /// The program, its failing run, and the recipe that first made it fail if one did.
    pub failure: Option<(Submission<'a>, Outcome, Option<Recipe>)>,
}

impl<'a> Searched<'a> {
    pub(super) fn by_search(
        jury: &'a Jury<'a>,
        program: &Source,
        options: &Search,
    ) -> Result<Self> {
        let mut searched = Searched::by(jury, program, options, |submission| {
            let mut earlier = saved::cases(jury)?;
            earlier.extend(saved::last_failure(
                jury,
                program.path.as_deref().unwrap_or(program.name.as_ref()),
            ));
            search(jury, submission, options, &earlier)
        })?;
        let report = &mut searched.report;
        if report.claim != Claim::DoesNotCompile && report.summary.is_empty() {
            report.summary = summary(report.claim, &report.effort, jury.problem);
            let inputs = &jury.problem.inputs;
            if jury.problem.is_described() && !inputs.generators.is_empty() {
                report.summary.extend(report.made_by.and_then(origin));
            }
            if report.unchecked.is_some() {
                report.summary = vec![say::rests_on_generated()];
            }
            report.summary.extend(report.nearest_miss.clone());
            report.details = details(report.claim, &report.effort);
            report.next.repeat = Some(repeat_command(jury.problem, program, options));
        }
        Ok(searched)
    }

    /// With one given input in place of a search.
    pub(super) fn on_input(
        jury: &'a Jury<'a>,
        program: &Source,
        input: &[u8],
        options: &Search,
    ) -> Result<Self> {
        let case = given_case(jury, input)?;
        let is_answered = case.expected.is_some();
        let mut searched = Searched::by(jury, program, options, |submission| {
            let outcome = submission
                .run_thoroughly(case, submission.limits.time, Cutoff::NEVER)?
                .ok_or_else(Error::interrupted)?;
            Ok(Findings::of_runs(
                1,
                Some(outcome).filter(|outcome| !outcome.passed()),
            ))
        })?;
        if searched.report.claim == Claim::NoneFound {
            searched.report.summary.push(if is_answered {
                input_passes()
            } else {
                say::unjudged("")
            });
        }
        Ok(searched)
    }

    /// With the tests of a problem that cannot be searched.
    pub(super) fn on_tests(jury: &'a Jury<'a>, program: &Source, options: &Search) -> Result<Self> {
        let mut searched = Searched::by(jury, program, options, |submission| {
            run_tests(submission)
                .map(|judging| Findings::of_runs(judging.results.len() as u64, judging.failure))
        })?;
        if searched.report.claim == Claim::NoneFound {
            searched
                .report
                .summary
                .push(say::some_tried(searched.report.effort.runs));
        }
        Ok(searched)
    }

    fn by(
        jury: &'a Jury<'a>,
        program: &Source,
        options: &Search,
        look: impl FnOnce(&Submission) -> Result<Findings>,
    ) -> Result<Self> {
        let subject = Subject::of(jury.problem, program);
        jury.control.tell(Progress::Compiling);
        let submission = match Submission::build_for_search(jury, program)? {
            Ok(submission) => submission,
            Err(messages) => {
                return Ok(Searched {
                    report: FindReport {
                        notes: Vec::from_iter(jury.function_hint(program)),
                        ..not_compiled(subject, messages, options)
                    },
                    failure: None,
                });
            }
        };
        let findings = look(&submission)?;
        if matches!(
            findings.conclusion,
            Conclusion::AllPass | Conclusion::NoneFound
        ) {
            jury.check_decided()?;
            jury.tell_doubts();
        }
        let nearest_miss = nearest_miss_of(&submission, &findings, options)?;
        let on_boj = on_boj_of(&findings);
        let effort = effort(&findings, options);
        let notes = [jury.notes(), cautions(&findings, jury.problem)].concat();
        // A draft may allow fewer inputs than the statement does.
        let (conclusion, summary) = match findings.conclusion {
            Conclusion::AllPass if jury.problem.is_drafted() => (
                Conclusion::NoneFound,
                vec![say::draft_exhausted(grouped(effort.enumerated))],
            ),
            conclusion => (conclusion, Vec::new()),
        };
        let (claim, failure) = claim_of(conclusion, jury);
        let report = FindReport {
            subject,
            claim,
            on_boj,
            nearest_miss,
            summary,
            compilation: Compilation::of(&submission),
            failure: failure
                .clone()
                .map(|outcome| Run::examined(&submission, outcome)),
            made_by: if failure.is_some() {
                findings.made_by
            } else {
                None
            },
            unchecked: findings
                .unchecked
                .map(|outcome| Run::with_clues(&submission, outcome, Clues::default())),
            notes,
            next: NextSteps::default(),
            details: Vec::new(),
            effort,
        };
        Ok(Searched {
            report,
            failure: failure.map(|outcome| (submission, outcome, findings.recipe)),
        })
    }
}

/// What the report may claim of a search's conclusion, and the failure.
fn claim_of(conclusion: Conclusion, jury: &Jury) -> (Claim, Option<Outcome>) {
    match conclusion {
        Conclusion::AllPass => (Claim::AllInputsPass, None),
        Conclusion::NoneFound => (Claim::NoneFound, None),
        // A smaller input may have been answered wrongly.
        Conclusion::Fails(outcome, Minimal::Proved)
            if jury.has_undecided() || jury.problem.is_in_doubt() =>
        {
            (Claim::Fails(Minimal::Local), Some(*outcome))
        }
        Conclusion::Fails(outcome, minimal) => (Claim::Fails(minimal), Some(*outcome)),
        Conclusion::Flaky(outcome) => (Claim::Flaky, Some(*outcome)),
    }
}

/// None unless the real judge's verdict is known, and nothing has failed.
pub(super) fn nearest_miss_of(
    submission: &Submission,
    findings: &Findings,
    options: &Search,
) -> Result<Option<Text>> {
    let found_nothing = matches!(
        findings.conclusion,
        Conclusion::AllPass | Conclusion::NoneFound
    ) && !findings.interrupted;
    match (options.verdict, &findings.nearest) {
        (
            Some(verdict),
            Nearest {
                slowest: Some(slowest),
                hungriest: Some(hungriest),
                longest: Some(longest),
            },
        ) if found_nothing => nearest_miss(
            submission,
            verdict,
            &Passes {
                slowest,
                hungriest,
                longest,
            },
        )
        .map(Some),
        _ => Ok(None),
    }
}

fn on_boj_of(findings: &Findings) -> Option<OnBoj> {
    match &findings.conclusion {
        Conclusion::Fails(failure, _) | Conclusion::Flaky(failure) => failure.on_boj,
        Conclusion::AllPass | Conclusion::NoneFound => findings.nearest.slowest.as_ref()?.on_boj,
    }
}

fn not_compiled(subject: Subject, messages: Text, options: &Search) -> FindReport {
    FindReport {
        subject,
        claim: Claim::DoesNotCompile,
        summary: Vec::new(),
        compilation: Compilation::failed(messages),
        failure: None,
        on_boj: None,
        nearest_miss: None,
        made_by: None,
        unchecked: None,
        notes: Vec::new(),
        next: NextSteps::default(),
        effort: Effort {
            runs: 0,
            enumerated: 0,
            elapsed: Duration::ZERO,
            seed: options.seed,
            runner: None,
            stepped_down: false,
            slow_reference: false,
            interrupted: false,
            first_tokens: None,
        },
        details: Vec::new(),
    }
}

fn effort(findings: &Findings, options: &Search) -> Effort {
    Effort {
        runs: findings.runs,
        enumerated: findings.enumerated,
        elapsed: findings.elapsed,
        seed: options.seed,
        runner: Some(findings.runner),
        stepped_down: findings.stepped_down,
        slow_reference: findings.confined_to.is_some(),
        interrupted: findings.interrupted,
        first_tokens: findings.first_tokens,
    }
}

fn repeat_command(problem: &Problem, program: &Source, options: &Search) -> String {
    let mut words = vec!["--seed".to_owned(), options.seed.to_string()];
    if let Some(runs) = options.runs {
        words.extend(["--runs".to_owned(), runs.to_string()]);
    }
    let is_implied = |time: &Duration| options.runs.is_none() && *time == Search::default().time;
    if let Some(time) = options.time_limit().filter(|time| !is_implied(time)) {
        words.extend(["--time".to_owned(), time.as_secs_f64().to_string()]);
    }
    let verdict = options.verdict.map(|verdict| match verdict {
        Verdict::TimeLimitExceeded => "tle",
        Verdict::MemoryLimitExceeded => "mle",
        Verdict::RuntimeError => "re",
        _ => "wa",
    });
    if let Some(verdict) = verdict {
        words.extend(["--verdict", verdict].map(str::to_owned));
    }
    if options.cold {
        words.push("--cold".to_owned());
    }
    commands::command(
        "find",
        problem,
        program,
        &words.iter().map(String::as_str).collect::<Vec<_>>(),
    )
}

fn summary(claim: Claim, effort: &Effort, problem: &Problem) -> Vec<Text> {
    let runs = grouped(effort.runs);
    let enumerated = grouped(effort.enumerated);
    let ran_warm = effort.runner != Some(Runner::Cold);
    match claim {
        Claim::DoesNotCompile => Vec::new(),
        Claim::AllInputsPass if ran_warm => vec![say::all_tried(enumerated), say::limits_sampled()],
        Claim::AllInputsPass => vec![say::all_tried(enumerated)],
        Claim::NoneFound if effort.runs < FEW_RUNS => {
            vec![say::hardly_ran(runs), say::some_tried_briefly()]
        }
        Claim::NoneFound if effort.enumerated > 0 => {
            vec![say::some_tried_with_smallest(runs, enumerated)]
        }
        Claim::NoneFound => vec![say::some_tried(runs)],
        Claim::Flaky => vec![say::flaky()],
        Claim::Fails(Minimal::Proved) => vec![say::proved()],
        Claim::Fails(Minimal::Local) => vec![say::local()],
        Claim::Fails(Minimal::No) if problem.can_validate() => vec![say::not_smallest()],
        Claim::Fails(Minimal::No) => vec![say::cannot_shrink()],
    }
}

fn origin(made_by: MadeBy) -> Option<Text> {
    match made_by {
        MadeBy::Description => Some(say::made_by_description()),
        MadeBy::Generator(seed) => Some(say::made_by_generator(seed)),
        MadeBy::Stored => Some(say::made_earlier()),
        MadeBy::Validator => None,
    }
}

fn details(claim: Claim, effort: &Effort) -> Vec<Text> {
    let runner = match effort.runner {
        Some(Runner::SameProcess) => say::ran_in_one_process(),
        Some(Runner::ForkServer) => say::ran_forked(),
        Some(Runner::Cold) | None => say::ran_cold(),
    };
    let seconds = format!("{:.2}", effort.elapsed.as_secs_f64());
    let mut details = vec![say::effort(
        grouped(effort.runs),
        seconds,
        effort.seed,
        runner,
    )];
    if effort.stepped_down {
        details.push(say::stepped_down());
    }
    let rests_on_passes = matches!(claim, Claim::AllInputsPass | Claim::Fails(Minimal::Proved));
    if rests_on_passes && effort.runner != Some(Runner::Cold) {
        details.push(say::trusts_warm());
    }
    details
}

fn cautions(findings: &Findings, problem: &Problem) -> Vec<Text> {
    let limits_assumed = problem.naming.handle.is_empty() && problem.limits == Limits::USUAL;
    let limit_broken = match &findings.conclusion {
        Conclusion::Fails(failure, _) | Conclusion::Flaky(failure) => {
            matches!(
                failure.verdict(),
                Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded
            )
        }
        Conclusion::AllPass | Conclusion::NoneFound => false,
    };
    let notes = [
        findings.interrupted.then(say::stopped_early),
        findings.seed_ignored.then(say::seed_ignored),
        findings
            .confined_to
            .map(|size| say::confined(grouped(size.tokens), grouped(size.sum))),
        (findings.invalid > 0).then(|| say::invalid_skipped(grouped(findings.invalid))),
        (limits_assumed && limit_broken).then(say::usual_limits),
    ];
    notes.into_iter().flatten().collect()
}
