//! `gen`.

use serde_json::json;

use super::arguments::{Gen, Parts, Size};
use super::console::Console;
use super::{Finding, target};
use crate::input::Style;
use crate::problem::{Jury, Problem};
use crate::words::Result;

pub(super) fn generate(options: Gen, console: &Console) -> Result<Finding> {
    let problem = options.problem.as_deref().map_or_else(|| Ok(Problem::blank("")), target::problem)?;
    let problem = target::altered(problem, &Parts { spec: options.spec, ..Parts::default() })?;
    let style = match options.size {
        Some(Size::Small) => Style::Small,
        Some(Size::Max) => Style::Largest,
        None => Style::Mixed,
    };
    if problem.spec.is_none() || problem.validator.is_some() {
        crate::run::process::catch_interrupts()?;
    }
    let mut input = Jury::new(&problem).desk().generate(options.seed, style)?;
    if console.json {
        input =
            format!("{}\n", json!({"input": String::from_utf8_lossy(&input), "seed": options.seed})).into();
    }
    console.raw(&input).map(|()| Finding::Well)
}
