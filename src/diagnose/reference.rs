//! The right program, taken apart so that it can be traced.

use super::observer::is_right;
use super::steps::RunSteps;
use crate::error::Result;
use crate::jury::{Case, Jury};
use crate::run::{Limits, Source};
use crate::source::instrument::{Traced, dialect_of};
use crate::source::outline::Parsed;

/// The problem's right programs that can be taken apart.
pub(super) fn traceable<'a>(jury: &'a Jury) -> impl Iterator<Item = (Source, Parsed)> + 'a {
    jury.problem.solutions().iter().filter_map(|solution| {
        let source = jury.runnable(solution).ok()?;
        let language = jury.builder.language_of(&source).ok()?;
        let parsed = Parsed::new(&source.text().ok()?, dialect_of(&language)?)?;
        Some((source, parsed))
    })
}

/// Probes take time and memory of their own.
pub(super) fn roomy(limits: Limits) -> Limits {
    Limits {
        memory_mb: 2 * limits.memory_mb + 256,
        ..limits
    }
}

/// The source and the steps of the first right program that gives the case's answer with probes in it.
pub(crate) fn steps_of_reference(jury: &Jury, case: &Case) -> Result<Option<(Source, RunSteps)>> {
    /// Each costs a build.
    const MOST_TRIED: usize = 3;
    for (source, parsed) in traceable(jury).take(MOST_TRIED) {
        let outline = parsed.outline();
        let Some(traced) = Traced::build(&jury.builder, &source, &outline)? else {
            continue;
        };
        let Some(steps) =
            RunSteps::record(jury, &traced, &outline, case, roomy(jury.problem.limits))?
        else {
            continue;
        };
        if steps.is_whole && is_right(jury, case, Some(&steps.output))? {
            return Ok(Some((
                source,
                RunSteps {
                    first_wrong: None,
                    wrong_at: None,
                    ..steps
                },
            )));
        }
    }
    Ok(None)
}
