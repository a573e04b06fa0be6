//! The user's program, built for a problem.

use std::sync::Arc;
use std::time::Duration;

use super::outcome::{Case, Outcome};
use crate::control::Cutoff;
use crate::error::Result;
use crate::problem::{Checker, Jury};
use crate::run::{Built, Flavor, Limits, Program, Request, Source, WarmProgram};
use crate::threads::join;
use crate::words::Text;

pub(crate) struct Submission<'a> {
    pub jury: &'a Jury<'a>,
    pub program: Program,
    /// The problem's, with what its language gets on top.
    pub limits: Limits,
    /// Its warm form, if it was built for a search and has one.
    pub warm: Option<Arc<WarmProgram>>,
}

impl<'a> Submission<'a> {
    /// Builds it as the judge would. The inner error is the compiler's messages.
    pub(crate) fn build(jury: &'a Jury<'a>, source: &Source) -> Result<Result<Self, Text>> {
        Ok(match jury.builder.build(source, Flavor::Judged)? {
            Built::Ready(program) => {
                let limits = program.language.limits(jury.problem.limits);
                Ok(Submission {
                    jury,
                    program,
                    limits,
                    warm: None,
                })
            }
            Built::DoesNotCompile(messages) => Err(messages),
        })
    }

    /// The same, with its warm form and the jury's programs built side by side.
    pub(crate) fn build_for_search(
        jury: &'a Jury<'a>,
        source: &Source,
    ) -> Result<Result<Self, Text>> {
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

    /// Runs it in a new process, which is stopped after `allowance` if that is more than its time
    /// limit. There is no outcome if the cutoff is reached first.
    pub(crate) fn run_cold(
        &self,
        case: Case,
        allowance: Duration,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        let request = Request {
            cutoff,
            allowance,
            ..Request::new(&case.input, self.limits, case.output_limit())
        };
        let execution = self.jury.cold.run(&self.program, request)?;
        Outcome::judge(
            case,
            execution,
            self.limits,
            self.program.source.file_name(),
            Checker::new(self.jury),
        )
    }
}
