//! Recording each step of a run, with its variables.
//!
//! A runtime's argument is the ends of three stretches of steps whose variables are wanted, and then a cap. A point that has been reached
//! more often than the cap is no step any more, and each run of such points is one event with no variables.

use std::ops::Range;
use std::time::Duration;

use serde_json::Value;

use super::markers::parted;
use super::probes::{Probes, Runtime};
use super::runs::run_cold;
use crate::control::Cutoff;
use crate::error::Result;
use crate::run::{Builder, Built, Cold, Ending, Flavor, Limits, Program, Source};
use crate::source::outline::{
    Base, Dialect, Outline, Place, Point, Variable, Wrap, ancestors, children, descendants,
};

const PATIENCE: Duration = Duration::from_secs(4);

/// A build that records its steps.
pub(crate) struct Traced {
    program: Program,
    /// For each point, the variables that it records, as indices into the outline's.
    recorded: Vec<Vec<usize>>,
}

/// What is recorded of a run.
#[derive(Clone, Default)]
pub(crate) struct Sampling {
    /// The steps whose variables are wanted.
    pub stretches: [Range<usize>; 3],
    /// How often each point is recorded, or 0 for always.
    pub cap: usize,
}

impl Sampling {
    /// The variables of so many first steps.
    pub(crate) fn first(steps: usize, cap: usize) -> Sampling {
        Sampling {
            stretches: [0..steps, 0..0, 0..0],
            cap,
        }
    }
}

/// A point that was about to be run.
pub(crate) struct Event {
    pub point: usize,
    /// How many calls were open.
    pub depth: usize,
    /// How much had been printed.
    pub printed: usize,
    /// Each variable's index and its value: a string, a list of them, a list of such lists, or a map. None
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

/// Whether a point is a step that a reader would follow. A loop's condition speaks for its rounds, and a loop that
/// only fills an array is one step.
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
    let fills = |node| outline.filled_by(node).is_some();
    match point.place {
        _ if ancestors(point.node).any(fills) => false,
        Place::Loop => fills(point.node),
        Place::Global => false,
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

/// For each of a C++ program's own structs, a method that writes out its plain fields.
fn field_writers(outline: &Outline) -> Vec<Wrap> {
    let writer = |body| {
        let declarations = children(body).into_iter().filter(|member| {
            member.kind() == "field_declaration" && !outline.text_of(*member).starts_with("static")
        });
        let names = declarations
            .flat_map(children)
            .filter(|name| name.kind() == "field_identifier");
        let fields = names.map(|name| {
            format!(
                "banrye_put(\"{0}: \"), banrye_word({0})",
                outline.text_of(name)
            )
        });
        let all = Vec::from_iter(fields).join(", banrye_put(\", \"), ");
        let end = body.end_byte() - 1;
        (!all.is_empty()).then(|| Wrap::new(end..end, format!(" public: void banrye_fields() const {{ banrye_put(\"{{\"), {all}, banrye_put(\"}}\"); }} "), ""))
    };
    let bodies = descendants(outline.root)
        .into_iter()
        .filter(|node| node.kind() == "field_declaration_list" && !node.has_error());
    let is_named = |body: &tree_sitter::Node| {
        body.parent()
            .is_some_and(|it| it.kind() != "union_specifier")
    };
    bodies.filter(is_named).filter_map(writer).collect()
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
        for (attempt, is_chosen) in choices.into_iter().enumerate() {
            let mut probes = Probes::new(outline);
            if attempt == 0 && outline.dialect == Dialect::Cpp {
                probes.wraps.extend(field_writers(outline));
            }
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
                        Wrap::new(outline.inside(point.node), before, after)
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
        sampling: &Sampling,
        limits: Limits,
        cutoff: Cutoff,
    ) -> Result<Recording> {
        let ends = sampling
            .stretches
            .iter()
            .map(|stretch| format!("{},{}", stretch.start, stretch.end));
        let run = run_cold(
            cold,
            &self.program,
            &format!("{},{}", Vec::from_iter(ends).join(","), sampling.cap),
            input,
            Limits {
                time: PATIENCE,
                ..limits
            },
            cutoff,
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
                || matches!(
                    run.ending,
                    Ending::OutOfTime | Ending::TooMuchOutput | Ending::CutOff
                ),
            is_clean: run.ending == Ending::Clean,
            output,
        })
    }
}
