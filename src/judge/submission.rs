//! The user's program, built for a problem.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::outcome::{Case, Outcome};
use crate::control::Cutoff;
use crate::error::Result;
use crate::instrument::{Counted, dialect_of};
use crate::outline::Parsed;
use crate::problem::{Checker, Jury};
use crate::run::{
    Built, Ending, Flavor, HASH_SEEDS, Limits, Program, Request, Rules, Source, WarmProgram,
};
use crate::threads::join;
use crate::words::{
    Text,
    run::{fixed_recursion_limit, libraries_differ},
};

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
                    program
                        .cautions
                        .iter()
                        .for_each(|caution| jury.aside(caution.clone()));
                    if limits.rules == Rules::Boj {
                        program
                            .notes
                            .iter()
                            .for_each(|note| jury.aside(note.clone()));
                    }
                    Ok(Submission {
                        jury,
                        program,
                        limits,
                        warm: None,
                        counted: OnceLock::new(),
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
        let build_warm = || {
            if jury.warm {
                jury.builder.warm(source, Flavor::Judged)
            } else {
                Ok(None)
            }
        };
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
        let execution = self.jury.cold.run(&self.program, request)?;
        let is_over_a_limit = matches!(execution.ending, Ending::OutOfTime | Ending::OutOfMemory);
        if is_over_a_limit && self.program.language.is_c_or_cpp() && !cfg!(target_os = "linux") {
            self.jury.aside(libraries_differ());
        }
        if matches!(&execution.ending, Ending::Crashed(crash) if crash.kind == "RecursionError")
            && self.program.may_meet_fixed_recursion_limit()
        {
            self.jury.aside(fixed_recursion_limit());
        }
        Outcome::judge(
            case,
            execution,
            self.limits,
            self.program.source.file_name(),
            Checker::new(self.jury),
        )
    }
}
