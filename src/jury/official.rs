//! One of a problem's own programs, built.

use std::sync::Arc;

use crate::control::{CancelToken, Cutoff};
use crate::error::{Error, ErrorKind, Result};
use crate::run::{
    Ending, Execution, Limits, Outputs, Program, Request, Runner, Texts, Warm, WarmProgram,
};
use crate::verdict::Verdict;
use crate::words::{Text, problem as say};

/// The most that one of a problem's own programs may print.
pub(super) const MOST_OUTPUT: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
    Interactor,
}

impl Role {
    pub(super) fn name(self) -> Text {
        match self {
            Role::Reference => say::the_reference(),
            Role::Generator => say::the_generator(),
            Role::Validator => say::the_validator(),
            Role::Checker => say::the_checker(),
            Role::Interactor => say::the_interactor(),
        }
    }

    pub(super) fn error(self, reason: Text) -> Error {
        let kind = match self {
            Role::Reference => ErrorKind::Reference,
            Role::Generator => ErrorKind::Generator,
            Role::Validator => ErrorKind::Validator,
            Role::Checker | Role::Interactor => ErrorKind::Checker,
        };
        Error::new(kind, reason)
    }
}

pub(crate) struct Official {
    pub program: Program,
    pub(super) warm: Option<Arc<WarmProgram>>,
    pub(super) role: Role,
    /// Generous ones, as it is not on trial.
    pub(super) limits: Limits,
}

impl Official {
    pub(super) fn request<'a>(&self, input: &'a [u8]) -> Request<'a> {
        Request::new(input, self.limits, MOST_OUTPUT)
    }

    /// The error for a run of it that did not end cleanly. `on` says what it was given.
    pub(super) fn failure(&self, execution: &Execution, on: Text) -> Error {
        let how = match (&execution.ending, execution.code) {
            (Ending::Crashed(crash), Some(code)) => {
                Text::verbatim(format_args!("{}, exit {code}", crash.kind))
            }
            (Ending::Crashed(crash), None) => Text::verbatim(&crash.kind),
            (Ending::OutOfMemory, _) => Verdict::MemoryLimitExceeded.text(),
            (Ending::TooMuchOutput, _) => Verdict::OutputLimitExceeded.text(),
            _ => Verdict::TimeLimitExceeded.text(),
        };
        let mut lines = vec![say::official_failed(
            self.role.name(),
            &self.program.source.name,
            how,
            on,
        )];
        let errors = String::from_utf8_lossy(
            &execution.errors[execution.errors.len().saturating_sub(1200)..],
        );
        if !errors.trim().is_empty() {
            lines.push(Text::verbatim(errors.trim_end()));
        }
        self.role.error(Text::join(&lines, "\n"))
    }

    /// The same for a run on this input.
    pub(super) fn failure_on(&self, execution: &Execution, input: &[u8]) -> Error {
        const SHOWN: usize = 300;
        let shown = String::from_utf8_lossy(&input[..input.len().min(SHOWN)]);
        let more = if input.len() > SHOWN { "…" } else { "" };
        self.failure(
            execution,
            say::on_input(format_args!("{}{more}", shown.trim_end())),
        )
    }

    /// A runner of it for one thread.
    pub(super) fn batches(&self, limits: Limits, cancel: &CancelToken) -> Batches {
        let warm = self
            .warm
            .clone()
            .map(|program| Warm::new(program, limits, cancel));
        Batches(if self.role == Role::Generator {
            warm.map(Warm::by_argument)
        } else {
            warm
        })
    }
}

/// Runs an official on many requests, warm.
pub(super) struct Batches(Option<Warm>);

impl Batches {
    /// Appends the outputs of some more of the requests. One that gets none needs a cold run. Says whether they ran warm.
    pub(super) fn advance(
        &mut self,
        requests: &Texts,
        outputs: &mut Outputs,
        cutoff: Cutoff,
    ) -> Result<bool> {
        match &mut self.0 {
            Some(warm) => Ok(warm.advance(requests, outputs, cutoff)? != Runner::Cold),
            None => {
                outputs.push(None);
                Ok(false)
            }
        }
    }
}
