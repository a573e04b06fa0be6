//! More to learn from a failure: what the sanitizers see, and which known mistakes behave alike.

use std::time::Duration;

use super::{Contestant, Outcome, side_by_side};
use crate::problem::{Compare, Jury, Mistake, Verdict};
use crate::run::process::{Watch, check_interrupt};
use crate::run::{Built, Cold, Flavor, Limits, Request, sanitizer_finding};
use crate::words::{Result, Text};

/// A known mistake that takes this long on the failing input is taken to be too slow for it.
const MISTAKE_PATIENCE: Duration = Duration::from_millis(80);

#[derive(Default)]
pub(crate) struct Clues {
    /// What a sanitizer found, and on which line.
    pub finding: Option<(String, Option<usize>)>,
    pub hints: Vec<Text>,
}

impl Clues {
    /// A clue that cannot be had, for want of a compiler or a sanitizer, is left out.
    pub(crate) fn gather(jury: &Jury, contestant: &Contestant, failure: &Outcome) -> Result<Clues> {
        let suspects = jury.problem.mistakes.iter().filter(|mistake| mistake.verdict == failure.verdict());
        let all = side_by_side([None].into_iter().chain(suspects.map(Some)), |suspect| match suspect {
            None => Clues { finding: sanitize(jury, contestant, failure), hints: Vec::new() },
            Some(mistake) => Clues {
                finding: None,
                hints: Vec::from_iter(resembles(jury, mistake, failure).map(|()| mistake.hint.clone())),
            },
        });
        check_interrupt()?;
        let merge = |all: Clues, one: Clues| Clues {
            finding: all.finding.or(one.finding),
            hints: [all.hints, one.hints].concat(),
        };
        Ok(all.into_iter().fold(Clues::default(), merge))
    }
}

fn sanitize(
    jury: &Jury,
    Contestant { program, limits }: &Contestant,
    failure: &Outcome,
) -> Option<(String, Option<usize>)> {
    let worth_it = matches!(
        failure.verdict(),
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimitExceeded
    );
    let forks = matches!(&failure.execution.ending, crate::run::Ending::Crashed(crash) if crash.kind == "TooManyProcesses");
    (program.language.is_c_or_cpp() && worth_it && !forks).then_some(())?;
    let Built::Ready(sanitized) = jury.workshop().ok()?.build(&program.source, Flavor::Sanitized).ok()?
    else {
        return None;
    };
    let time = (20 * failure.execution.time).clamp(Duration::from_secs(1), Duration::from_secs(10));
    let request = Request::new(
        &failure.input,
        Limits { time, memory_mb: 3 * limits.memory_mb + 256 },
        1 << 20 | failure.execution.output.len(),
    );
    let execution = Cold::default().run(&sanitized, request).ok()?;
    sanitizer_finding(&String::from_utf8_lossy(&execution.errors), program.source.file_name())
}

/// Whether the mistake, on the same input, fails in the same way.
fn resembles(jury: &Jury, mistake: &Mistake, failure: &Outcome) -> Option<()> {
    let Built::Ready(program) = jury.workshop().ok()?.build(&mistake.program, Flavor::Judged).ok()? else {
        return None;
    };
    let mut suspect = Contestant::new(program, jury.problem);
    if mistake.verdict == Verdict::TimeLimitExceeded {
        suspect.limits.time = MISTAKE_PATIENCE;
    }
    let (input, expected) = (failure.input.clone(), failure.expected.clone());
    let outcome = suspect
        .try_cold(&mut jury.desk(), "", input, expected, suspect.limits.time, Watch::default())
        .ok()??;
    let same_output = || {
        Compare::Tokens.judge(&outcome.execution.output, &failure.execution.output).verdict
            == Verdict::Accepted
    };
    (outcome.verdict() == failure.verdict() && (outcome.verdict() != Verdict::WrongAnswer || same_output()))
        .then_some(())
}
