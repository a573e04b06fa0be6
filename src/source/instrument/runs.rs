//! Running an instrumented or edited build.

use std::sync::Arc;

use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::run::{
    Cold, Ending, Execution, Limits, Outputs, Program, Request, Runner, Texts, Warm, WarmProgram,
};

const MOST_OUTPUT: usize = 32 << 20;

/// One run in a new process, with this argument unless it is empty.
pub(super) fn run_cold(
    cold: &Cold,
    program: &Program,
    argument: &str,
    input: &[u8],
    limits: Limits,
    cutoff: Cutoff,
) -> Result<Execution> {
    let arguments = if argument.is_empty() {
        Vec::new()
    } else {
        vec![argument.into()]
    };
    cold.run(
        program,
        Request {
            arguments: &arguments,
            cutoff,
            ..Request::new(input, limits, MOST_OUTPUT)
        },
    )
}

/// One thread's runs of one build: warm where it can be, and otherwise cold.
pub(crate) struct Runs {
    program: Arc<WarmProgram>,
    warm: Warm,
    cold: Cold,
    limits: Limits,
    takes_argument: bool,
}

impl Runs {
    /// A run is given up after `limits.time`.
    pub(crate) fn new(program: &Arc<WarmProgram>, limits: Limits, cancel: &CancelToken) -> Runs {
        Runs {
            program: program.clone(),
            warm: Warm::new(program.clone(), limits, cancel).with_arguments(),
            cold: Cold::new(cancel),
            limits,
            takes_argument: true,
        }
    }

    /// For a build with no runtime in it, which is not given the arguments.
    pub(crate) fn without_argument(self) -> Runs {
        Runs {
            warm: self.warm.by_input(),
            takes_argument: false,
            ..self
        }
    }

    /// For edits of a program that is known to run warm. One that then does something odd has failed.
    pub(crate) fn of_edits(mut self) -> Runs {
        self.warm.keep_runner();
        self
    }

    /// The output for each argument and input, up to the cutoff. A run that does not end cleanly has none.
    pub(crate) fn each<'a>(
        &mut self,
        asked: impl IntoIterator<Item = (String, &'a [u8])>,
        cutoff: Cutoff,
    ) -> Result<Outputs> {
        let asked: Vec<_> = asked.into_iter().collect();
        let mut requests = Texts::default();
        let mut outputs = Outputs::default();
        for (argument, input) in &asked {
            if self.takes_argument {
                requests.bytes.extend(argument.bytes().chain([b'\n']));
            }
            requests.push(input);
        }
        while outputs.len() < asked.len() && !cutoff.reached() {
            let next = outputs.len();
            if self.warm.advance(&requests, &mut outputs, cutoff)? == Runner::Cold
                && outputs.len() > next
            {
                outputs.truncate(next);
                match self.cold(&asked[next].0, asked[next].1, cutoff)? {
                    run if run.ending == Ending::CutOff => {}
                    run => outputs.push((run.ending == Ending::Clean).then_some(&run.output)),
                }
            }
        }
        Ok(outputs)
    }

    pub(super) fn cold(&self, argument: &str, input: &[u8], cutoff: Cutoff) -> Result<Execution> {
        // A new process has its runtime to start, too.
        let limits = Limits {
            time: self.limits.time + std::time::Duration::from_millis(500),
            ..self.limits
        };
        run_cold(
            &self.cold,
            &self.program.program,
            if self.takes_argument { argument } else { "" },
            input,
            limits,
            cutoff,
        )
    }
}
