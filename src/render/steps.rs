//! A program's steps, for the player or a terminal.

use super::player::data::{Board, Boards, Landmarks, OwnPanel, OwnRun, OwnStep, Slot, Variable};
use super::sheet::{FAINT, NOTICE, PLAIN, STRONG, Sheet, visible};
use crate::diagnose::{Rounds, RunStep, RunSteps, Shown};
use crate::words::{Lang, Text, explain::more_frames, why as say};
use crate::workspace::ReferenceRun;

/// A step shows so many bytes of the end of the output so far.
const OUTPUT_BYTES: usize = 300;
const INPUT_BYTES: usize = 2000;

pub(super) fn said(text: &Text, lang: Lang) -> String {
    visible(text.get(lang).as_bytes())
}

pub(super) fn code_line(line: &str) -> String {
    visible(line.replace('\t', "    ").as_bytes())
}

pub(crate) fn of_reference(run: &ReferenceRun, lang: Lang) -> OwnRun {
    played(&say::right_run(), &run.source, &run.input, &run.steps, lang)
}

pub(super) fn played(
    title: &Text,
    source: &str,
    input: &[u8],
    steps: &RunSteps,
    lang: Lang,
) -> OwnRun {
    OwnRun {
        method: said(title, lang),
        about: "",
        input: visible(&input[..input.len().min(INPUT_BYTES)]),
        code: source.lines().map(code_line).collect(),
        steps: steps.steps.iter().map(|it| step(it, steps, lang)).collect(),
        figures: [],
        questions: [],
        notes: steps.notes.iter().map(|note| said(note, lang)).collect(),
        own: Landmarks {
            first_wrong: steps.first_wrong,
            rounds: steps.rounds.as_ref().map(|rounds| boards(rounds, lang)),
        },
    }
}

pub(crate) fn text(sheet: &mut Sheet, title: &str, run: &ReferenceRun) {
    let lang = sheet.lang;
    sheet.span(STRONG, title).end();
    sheet.line(FAINT, &say::right_run());
    run.steps
        .notes
        .iter()
        .for_each(|note| sheet.sentence(NOTICE, note));
    sheet.gap();
    for (number, line) in (1..).zip(run.source.lines()) {
        sheet
            .span(FAINT, &format!("{number:3} │ "))
            .span(PLAIN, &line.replace('\t', "    "))
            .end();
    }
    sheet.gap();
    let outermost = run
        .steps
        .steps
        .iter()
        .map(|step| step.depth)
        .min()
        .unwrap_or(0);
    for step in &run.steps.steps {
        /// Deeper calls are indented no further.
        const MOST_INDENTS: usize = 10;
        sheet.paragraph(
            &"  ".repeat((step.depth - outermost).min(MOST_INDENTS)),
            PLAIN,
            step.text.get(lang),
        );
    }
}

fn boards(rounds: &Rounds, lang: Lang) -> Boards {
    let board = |(round, shown): (usize, &Vec<Shown>)| {
        let title = match round {
            0 => say::before_the_loop(),
            _ if rounds.is_cut && round + 1 == rounds.boards.len() => say::at_the_end(),
            _ => say::after_round(round),
        };
        let mut variables = variables(shown);
        // A board is no step that one can go to.
        variables
            .iter_mut()
            .flat_map(|it| it.rows.iter_mut().flatten())
            .for_each(|slot| slot.2 = None);
        Board {
            title: said(&title, lang),
            variables,
        }
    };
    Boards {
        title: said(&say::round_by_round(rounds.line), lang),
        boards: rounds.boards.iter().enumerate().map(board).collect(),
    }
}

fn step(step: &RunStep, steps: &RunSteps, lang: Lang) -> OwnStep {
    let start = step.printed.saturating_sub(OUTPUT_BYTES);
    let wrong = steps
        .wrong_at
        .unwrap_or(usize::MAX)
        .clamp(start, step.printed);
    OwnStep {
        line: step.line - 1,
        text: said(&step.text, lang),
        panels: [
            OwnPanel::Variables {
                title: said(&say::variables(), lang),
                variables: variables(&step.variables),
            },
            OwnPanel::Stack {
                title: said(&say::calls(), lang),
                frames: frames(step, lang),
            },
            OwnPanel::Output {
                title: said(&say::output_so_far(), lang),
                right: visible(&steps.output[start..wrong]),
                wrong: visible(&steps.output[wrong..step.printed]),
            },
        ],
    }
}

fn variables(variables: &[Shown]) -> Vec<Variable> {
    let shown = variables.iter().map(|variable| {
        let rows = variable.rows.iter().map(|row| {
            row.iter()
                .map(|cell| {
                    Slot(
                        visible(cell.text.as_bytes()),
                        cell.has_changed.into(),
                        cell.set_at,
                    )
                })
                .collect()
        });
        Variable {
            name: visible(variable.name.as_bytes()),
            form: variable.form,
            rows: rows.collect(),
            keys: variable
                .keys
                .iter()
                .map(|key| visible(key.as_bytes()))
                .collect(),
        }
    });
    shown.collect()
}

fn frames(step: &RunStep, lang: Lang) -> Vec<String> {
    let mut frames = Vec::new();
    let hidden = step.depth - step.calls.len();
    if hidden > 0 {
        frames.push(said(&more_frames(hidden), lang));
    }
    for (name, line) in &step.calls {
        let name = if name.is_empty() {
            said(&say::top_level(), lang)
        } else {
            visible(name.as_bytes())
        };
        frames.push(format!("{name} : {line}"));
    }
    frames
}
