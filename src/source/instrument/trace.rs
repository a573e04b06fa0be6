//! Recording each step of a run, with its variables.

use std::ops::Range;
use std::time::Duration;

use serde_json::Value;

use super::markers::parted;
use super::probes::{Probes, Runtime};
use super::runs::run_cold;
use crate::control::Cutoff;
use crate::error::Result;
use crate::run::{Builder, Built, Cold, Ending, Flavor, Limits, Program, Source};
use crate::source::outline::{Base, Dialect, Outline, Place, Point, Variable, Wrap};

const PATIENCE: Duration = Duration::from_secs(4);

/// A build that records its steps.
pub(crate) struct Traced {
    program: Program,
    /// For each point, the variables that it records, as indices into the outline's.
    recorded: Vec<Vec<usize>>,
}

/// A point that was about to be run.
pub(crate) struct Event {
    pub point: usize,
    /// How many calls were open.
    pub depth: usize,
    /// How much had been printed.
    pub printed: usize,
    /// Each variable's index and its value: a string, a list of them, or a list of such lists. None
    /// outside the stretches that were asked for.
    pub values: Option<Vec<(usize, Value)>>,
}

pub(crate) struct Recording {
    pub events: Vec<Event>,
    pub output: Vec<u8>,
    /// Whether it was stopped for being too long.
    pub is_cut: bool,
    pub is_clean: bool,
}

/// Whether a point is a step that a reader would follow. A loop's condition speaks for its rounds.
fn is_step(outline: &Outline, index: usize) -> bool {
    let point = &outline.points[index];
    let has_condition = || {
        index > 0
            && outline.points[index - 1].place == Place::Condition
            && point
                .node
                .parent()
                .is_some_and(|it| it.child_by_field_name("condition").is_some())
    };
    match point.place {
        Place::Global | Place::Loop => false,
        Place::Round => !has_condition(),
        _ => true,
    }
}

fn can_show(variable: &Variable, dialect: Dialect, sets_locals: bool) -> bool {
    match dialect {
        Dialect::C => {
            variable.kind.base != Base::Unknown
                && variable.kind.depth == variable.fixed_dimensions
                && variable.fixed_dimensions <= 2
        }
        Dialect::Cpp => {
            variable.written.matches('[').count() == variable.fixed_dimensions
                && variable.fixed_dimensions <= 2
                && !variable.written.contains("stream")
        }
        Dialect::Java => {
            variable.name != "args" && (!variable.is_unset || sets_locals && !variable.is_constant)
        }
        Dialect::JavaScript | Dialect::Python => variable.name != "_",
    }
}

fn probe(outline: &Outline, index: usize, point: &Point, recorded: &[usize]) -> String {
    let each = |form: &dyn Fn(&Variable) -> String| {
        recorded
            .iter()
            .map(|&index| form(&outline.variables[index]))
            .collect::<String>()
    };
    match outline.dialect {
        Dialect::Python => format!(
            "banrye_step({index}, '{}', {})",
            each(&|it| format!("{} ", it.name)),
            u8::from(point.place == Place::Entry)
        ),
        Dialect::JavaScript => format!(
            "Banrye.step({index}{})",
            each(&|it| format!(", () => {}", it.name))
        ),
        Dialect::Java => format!(
            "Banrye.step({index}, new Object[] {{{}}})",
            each(&|it| format!("{}, ", it.name))
        ),
        Dialect::C | Dialect::Cpp => format!(
            "(banrye_step({index}) && ({}banrye_end(\"]\\x1f\")))",
            each(&|it| format!("BANRYE_{}({}), ", it.fixed_dimensions, it.name))
        ),
    }
}

impl Traced {
    /// None if the source does not build with probes in it, even with no variables recorded.
    pub(crate) fn build(
        builder: &Builder,
        source: &Source,
        outline: &Outline,
    ) -> Result<Option<Traced>> {
        // Each records less than the one before, and so is likelier to compile.
        let choices: [fn(&Variable) -> bool; 3] = [
            |_| true,
            |variable| variable.kind.base != Base::Unknown && !variable.is_unset,
            |_| false,
        ];
        for is_chosen in choices {
            let mut probes = Probes::new(outline);
            let sets_locals = probes.sets_locals();
            let is_recorded = |index: &usize| {
                is_chosen(&outline.variables[*index])
                    && can_show(&outline.variables[*index], outline.dialect, sets_locals)
            };
            let recorded: Vec<Vec<usize>> = outline
                .points
                .iter()
                .map(|point| point.scope.iter().copied().filter(is_recorded).collect())
                .collect();
            for (index, point) in outline
                .points
                .iter()
                .enumerate()
                .filter(|&(index, _)| is_step(outline, index))
            {
                let body = point.node.byte_range();
                let frame = match outline.dialect {
                    _ if point.place != Place::Entry => None,
                    Dialect::Python => None,
                    Dialect::C | Dialect::Cpp => Some((" BANRYE_FRAME ", "")),
                    Dialect::Java | Dialect::JavaScript => {
                        Some((" Banrye.enter(); try { ", "\n} finally { Banrye.leave(); }"))
                    }
                };
                probes.wraps.extend(
                    frame.map(|(before, after)| {
                        Wrap::new(body.start + 1..body.end - 1, before, after)
                    }),
                );
                probes.add(point, &probe(outline, index, point, &recorded[index]));
            }
            if let Built::Ready(program) = builder.build(
                &source.with_text(probes.with(Runtime::Trace)),
                Flavor::Quick,
            )? {
                return Ok(Some(Traced { program, recorded }));
            }
        }
        Ok(None)
    }

    /// Every step, with the variables of those in the stretches.
    pub(crate) fn run(
        &self,
        cold: &Cold,
        input: &[u8],
        stretches: &[Range<usize>; 3],
        limits: Limits,
    ) -> Result<Recording> {
        let ends = stretches
            .iter()
            .map(|stretch| format!("{},{}", stretch.start, stretch.end));
        let run = run_cold(
            cold,
            &self.program,
            &ends.collect::<Vec<_>>().join(","),
            input,
            Limits {
                time: PATIENCE,
                ..limits
            },
            Cutoff::NEVER,
        )?;
        let (output, markers) = parted(&run.output);
        let event = |marker: &super::markers::Marker| {
            let [point, depth] = marker.numbers().map(|number| number as usize);
            let recorded = self.recorded.get(point)?;
            if marker.tag != b's' {
                return None;
            }
            let values = marker
                .text
                .splitn(3, |&byte| byte == b' ')
                .nth(2)
                .and_then(|json| {
                    serde_json::from_str::<Vec<Value>>(&String::from_utf8_lossy(json)).ok()
                });
            let values = values.map(|values| {
                recorded
                    .iter()
                    .copied()
                    .zip(values.into_iter().skip(1))
                    .filter(|(_, value)| !value.is_null() && value != "?")
                    .collect()
            });
            Some(Event {
                point,
                depth,
                printed: marker.printed,
                values,
            })
        };
        Ok(Recording {
            events: markers.iter().filter_map(event).collect(),
            is_cut: markers.iter().any(|marker| marker.tag == b'x')
                || matches!(run.ending, Ending::OutOfTime | Ending::TooMuchOutput),
            is_clean: run.ending == Ending::Clean,
            output,
        })
    }
}
