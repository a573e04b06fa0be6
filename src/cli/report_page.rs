//! The page that `judge` and `find` write with `--html`.

use std::path::Path;

use serde_json::{Value, json};

use super::console::{Console, visible};
use super::excerpt::Excerpt;
use super::report::Case;
use super::target::Target;
use crate::explain;
use crate::problem::Verdict;
use crate::run::folders::write_whole;
use crate::words::{Result, Text, cli as say};

const LINES: usize = 200;

/// What became of the program.
pub(super) enum Fate<'a> {
    /// With the page's heading.
    Passed(Text),
    Failed(&'a Case<'a>),
    /// With the compiler's messages.
    NotCompiled(&'a Text),
}

/// Writes the page, if one was asked for: the failing run, and the right algorithm on its input.
/// `summary` says how the judging or the search went.
pub(super) fn write(
    path: Option<&Path>,
    target: &Target,
    fate: Fate,
    summary: &[Text],
    console: &Console,
) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let listing = |title: Text, text: &[u8], mark: Option<usize>, lines: usize| {
        let mut listing = json!(Excerpt::of(text, mark, lines, 240));
        listing["title"] = console.say(&title).into();
        listing
    };
    let said =
        |texts: &[Text]| texts.iter().map(|text| visible(console.say(text).as_bytes())).collect::<Value>();
    let (mut texts, mut extras, mut explanation, mut hints) = (Vec::new(), Vec::new(), None, &[][..]);
    let (mut sentences, mut line) = (summary.to_vec(), None);
    let heading = match &fate {
        Fate::Passed(heading) => heading.clone(),
        Fate::NotCompiled(messages) => {
            extras.push(listing(say::compiler_says(), console.say(messages).as_bytes(), None, LINES));
            Verdict::CompileError.text()
        }
        Fate::Failed(case) => {
            let (outcome, execution) = (case.outcome, &case.outcome.execution);
            let [in_answer, in_output] = [0, 1].map(|side| outcome.judgement.difference.map(|at| at[side]));
            (hints, line, sentences) = (&case.clues.hints, case.line(), [case.reasons(), sentences].concat());
            texts.push(listing(say::input(), &outcome.input, None, LINES));
            texts.extend(
                outcome.expected.iter().map(|answer| listing(say::expected(), answer, in_answer, LINES)),
            );
            texts.push(listing(say::actual(), &execution.output, in_output, LINES));
            if !execution.errors.is_empty() {
                extras.push(listing(say::error_stream(), &execution.errors, None, LINES));
            }
            explanation = explain::explain(&target.problem, &outcome.input, None, console.lang).ok();
            outcome.verdict().text()
        }
    };
    let source = String::from_utf8(target.source.text()?).unwrap_or_default().replace('\t', "    ");
    let mark = line.map(|line| source.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum());
    extras.extend((!source.is_empty()).then(|| listing(say::source(), source.as_bytes(), mark, 2 * LINES)));
    let report = json!({
        "verdict": console.say(&heading), "accepted": matches!(fate, Fate::Passed(_)),
        "program": visible(target.source.name.as_bytes()), "sentences": said(&sentences),
        "hints": said(hints), "texts": texts, "extras": extras,
    });
    let title = super::explain::title(&target.problem, console);
    write_whole(path, explain::page(&title, explanation.as_ref(), Some(report), console.lang).as_bytes())
}
