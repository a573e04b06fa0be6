//! The texts of a run that a report shows, each under its title.

use crate::words::{Text, call, report as say};
use crate::workspace::Run;

pub(super) struct Titled<'a> {
    pub title: Text,
    pub text: &'a [u8],
    /// The offset at which it first differs from the other answer.
    pub mark: Option<usize>,
}

/// The input or the call, the right answer if there is one, the program's, and what a function printed.
pub(super) fn texts(run: &Run) -> Vec<Titled<'_>> {
    let [given, expected, actual] = match run.call {
        Some(_) => [call::call(), call::expected_result(), call::actual_result()],
        None if run.is_dialogue => [say::input(), say::expected(), say::dialogue()],
        None => [say::input(), say::expected(), say::actual()],
    };
    let titled = |title, text, side: Option<usize>| Titled {
        title,
        text,
        mark: run.difference.zip(side).map(|(at, side)| at[side]),
    };
    let all = [
        Some(titled(
            given,
            run.call.as_ref().map_or(&run.input[..], String::as_bytes),
            None,
        )),
        run.expected
            .as_deref()
            .map(|answer| titled(expected, answer, Some(0))),
        Some(titled(actual, &run.output, Some(1))),
        (!run.printed.is_empty()).then(|| titled(call::printed(), &run.printed, None)),
    ];
    all.into_iter().flatten().collect()
}

/// The same for a smaller input that is not known to be valid.
pub(super) fn unchecked(run: &Run) -> Vec<Titled<'_>> {
    let mut texts = texts(run);
    texts[0].title = say::unchecked_input();
    texts
}
