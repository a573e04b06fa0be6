//! The user's program, built for a problem.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::on_boj::Streams;
use super::outcome::Outcome;
use crate::control::Cutoff;
use crate::error::{Error, ErrorKind, Result};
use crate::jury::{Case, Checker, Jury};
use crate::problem::differ_by_rounding;
use crate::run::{
    Built, Caution, Ending, Flavor, HASH_SEEDS, Limits, Program, Request, Rules, Source,
    WarmProgram, other_language,
};
use crate::source::instrument::{Counted, dialect_of};
use crate::source::outline::Parsed;
use crate::threads::join;
use crate::verdict::Verdict;
use crate::words::{Text, run as say};

/// A run that is shorter than this can be repeated under each hash seed.
const QUICK: Duration = Duration::from_millis(400);

pub(crate) struct Submission<'a> {
    pub jury: &'a Jury<'a>,
    pub program: Program,
    /// The problem's, with what its language gets on top.
    pub limits: Limits,
    /// Its warm form, if it was built for a search and has one.
    pub warm: Option<Arc<WarmProgram>>,
    counted: OnceLock<Result<Option<Counted>>>,
    streams: OnceLock<Streams>,
}

impl<'a> Submission<'a> {
    /// Builds it as the judge would. The inner error is the compiler's messages.
    pub(crate) fn build(jury: &'a Jury<'a>, source: &Source) -> Result<Result<Self, Text>> {
        jury.function_hint(source)
            .into_iter()
            .for_each(|hint| jury.aside(hint));
        Ok(
            match jury
                .builder
                .build(&jury.runnable(source)?, Flavor::Judged)?
            {
                Built::Ready(program) => {
                    let limits = program.language.limits(jury.problem.limits);
                    if limits.rules == Rules::Boj {
                        for (_, reason) in &program.refusals {
                            jury.aside(reason.clone());
                        }
                    }
                    Ok(Submission {
                        jury,
                        program,
                        limits,
                        warm: None,
                        counted: OnceLock::new(),
                        streams: OnceLock::new(),
                    })
                }
                Built::DoesNotCompile(messages) => Err(messages),
            },
        )
    }

    /// The same, with its warm form and the jury's programs built side by side.
    pub(crate) fn build_for_search(
        jury: &'a Jury<'a>,
        source: &Source,
    ) -> Result<Result<Self, Text>> {
        let source = &jury.runnable(source)?;
        let build_warm = || jury.warm_form(source);
        let (built, warm, assembled) = std::thread::scope(|scope| {
            let warm = scope.spawn(build_warm);
            let assembled = scope.spawn(|| jury.assemble());
            (Submission::build(jury, source), join(warm), join(assembled))
        });
        let built = built?;
        assembled?;
        Ok(match built {
            Ok(submission) => Ok(Submission {
                warm: warm?,
                ..submission
            }),
            Err(messages) => Err(messages),
        })
    }

    /// Its source, taken apart. None in a language that is not, or if the parser cannot follow it.
    pub(crate) fn parsed(&self) -> Option<Parsed> {
        Parsed::new(
            &self.program.source.text().ok()?,
            dialect_of(&self.program.language)?,
        )
    }

    fn streams(&self) -> &Streams {
        self.streams.get_or_init(|| {
            self.parsed()
                .map(|parsed| Streams::of(&parsed.outline(), &self.program.language))
                .unwrap_or_default()
        })
    }

    /// The line whose slow reading or printing is named in a time-out by BOJ's clock.
    pub(crate) fn slow_line(&self) -> Option<usize> {
        self.streams().line()
    }

    /// A build that counts how often each point is reached, if it has one.
    pub(crate) fn counted(&self) -> Result<Option<&Counted>> {
        let build = || {
            let parsed = self.parsed();
            parsed.map_or(Ok(None), |parsed| {
                Counted::build(&self.jury.builder, &self.program.source, &parsed.outline())
            })
        };
        self.counted
            .get_or_init(build)
            .as_ref()
            .map(Option::as_ref)
            .map_err(Clone::clone)
    }

    /// Runs it in a new process, which is stopped after `allowance` if that is more than its time
    /// limit. There is no outcome if the cutoff is reached first.
    pub(crate) fn run_cold(
        &self,
        case: Case,
        allowance: Duration,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        // A judge draws Python's hash seed at random. Here each input has its own, so that it repeats.
        let seed = || u32::from(blake3::hash(&case.input).as_bytes()[0]) % HASH_SEEDS.end;
        let hash_seed = self.program.may_use_hash_order.then(seed);
        self.run_under(hash_seed, case, allowance, cutoff)
    }

    /// The same; and if it passes quickly but may depend on the order of a set, again under every
    /// other hash seed until it fails.
    pub(crate) fn run_thoroughly(
        &self,
        case: Case,
        allowance: Duration,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        let Some(first) = self.run_cold(case, allowance, cutoff)? else {
            return Ok(None);
        };
        if first.passed() && self.program.may_use_hash_order && first.execution.time < QUICK {
            for seed in HASH_SEEDS {
                match self.run_under(Some(seed), first.case.clone(), allowance, cutoff)? {
                    Some(outcome) if outcome.passed() => {}
                    other => return Ok(other),
                }
            }
        }
        Ok(Some(first))
    }

    /// Whether it passes, under some hash seed, a case that it has failed under another.
    pub(super) fn depends_on_hash_order(&self, failure: &Outcome) -> bool {
        let passes = |seed| {
            let outcome = self.run_under(
                Some(seed),
                failure.case.clone(),
                self.limits.time,
                Cutoff::NEVER,
            );
            outcome.is_ok_and(|outcome| outcome.is_some_and(|outcome| outcome.passed()))
        };
        // One that is merely random would not fail and pass under the same seeds twice.
        self.program.may_use_hash_order && failure.execution.time < QUICK && { HASH_SEEDS }
            .any(|seed| passes(seed) && passes(seed) && passes(seed))
    }

    fn run_under(
        &self,
        hash_seed: Option<u32>,
        case: Case,
        allowance: Duration,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        let request = Request {
            hash_seed,
            cutoff,
            allowance,
            ..Request::new(&case.input, self.limits, case.output_limit())
        };
        let (execution, judgement) = if self.jury.problem.is_interactive() {
            self.jury.converse(&self.program, request, &case)?
        } else {
            (self.jury.run(&self.program, request)?, None)
        };
        if let Some(judgement) = judgement {
            return Ok(Some(Outcome {
                case,
                execution,
                judgement,
                on_boj: None,
            }));
        }
        let file = self.program.source.file_name();
        let mut outcome = Outcome::judge(
            case,
            execution,
            self.limits,
            file,
            Checker::for_verdicts(self.jury),
        )?;
        if let Some(outcome) = &mut outcome {
            outcome.time_by_boj(self.limits, || self.streams());
        }
        if let Some(outcome) = outcome.as_ref().filter(|outcome| !outcome.passed()) {
            self.check_cautions(Some(outcome))?;
            self.remarks_on(outcome)
                .into_iter()
                .for_each(|remark| self.jury.aside(remark));
        }
        Ok(outcome)
    }

    /// An error if this failure, or for none a pass of all tests, may be this system's doing and not BOJ's.
    pub(crate) fn check_cautions(&self, failure: Option<&Outcome>) -> Result<()> {
        let explains = |caution: &&Caution| match (caution, failure) {
            (Caution::Passing(_), None) => self.limits.rules == Rules::Boj,
            (Caution::Crash(_), Some(failure)) => failure.crash().is_some_and(|crash| {
                ["ENOENT", "FileNotFound", "Overflow", "OSError"]
                    .iter()
                    .any(|sign| crash.kind.starts_with(sign))
            }),
            (Caution::NearMiss(_), Some(failure)) => {
                let expected = failure.case.expected.as_deref().unwrap_or_default();
                failure.verdict() == Verdict::WrongAnswer
                    && differ_by_rounding(expected, &failure.execution.output)
            }
            _ => false,
        };
        for caution in &self.program.cautions {
            self.jury.aside(caution.text().clone());
        }
        match self.program.cautions.iter().find(explains) {
            Some(caution) => Err(Error::new(
                ErrorKind::Toolchain,
                say::no_verdict_here(caution.text()),
            )),
            None => Ok(()),
        }
    }

    /// What its language or this system has to do with a failure.
    fn remarks_on(&self, failure: &Outcome) -> Option<Text> {
        let program = &self.program;
        let errors = String::from_utf8_lossy(&failure.execution.errors);
        match &failure.execution.ending {
            Ending::OutOfTime | Ending::OutOfMemory
                if program.language.is_c_or_cpp() && !cfg!(target_os = "linux") =>
            {
                Some(say::libraries_differ())
            }
            Ending::Crashed(crash) => match crash.kind.as_str() {
                "RecursionError" if program.may_meet_fixed_recursion_limit() => {
                    Some(say::fixed_recursion_limit())
                }
                "ModuleNotFoundError" if self.limits.rules == Rules::Boj => {
                    let name = errors
                        .rsplit_once("No module named '")?
                        .1
                        .split(['\'', '.'])
                        .next()?;
                    Some(say::package_is_missing(name))
                }
                "SyntaxError" | "ReferenceError" => {
                    other_language(&program.source, &program.language)
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The verdict that BOJ gives it whatever it prints, if it breaks one of BOJ's rules.
    pub(crate) fn refusal(&self) -> Option<Verdict> {
        let (verdict, _) = self.program.refusals.first()?;
        (self.limits.rules == Rules::Boj).then_some(*verdict)
    }
}
