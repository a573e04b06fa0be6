//! What the page asks while the reader types.

use serde::Deserialize;
use serde_json::{Value, json};

use super::site::Site;
use crate::control::CancelToken;
use crate::error::Result;
use crate::files::to_text;
use crate::input::{Random, Spec, Style};
use crate::instrument::dialect_of;
use crate::outline::colours;
use crate::words::{Lang, joined};

const SAMPLES: u64 = 3;
const SAMPLE_LINES: usize = 12;
const LINE_LETTERS: usize = 120;

#[derive(Deserialize)]
pub(super) struct Typed {
    text: String,
    #[serde(default)]
    language: String,
}

fn clipped(input: &[u8]) -> String {
    let text = String::from_utf8_lossy(input);
    let line = |line: &str| {
        line.char_indices()
            .nth(LINE_LETTERS)
            .map_or(line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
    };
    joined(
        text.lines()
            .take(SAMPLE_LINES)
            .map(line)
            .chain(text.lines().nth(SAMPLE_LINES).map(|_| "…".to_owned())),
        "\n",
    )
}

impl Site {
    /// Each line of a source as pieces, each a text and its colour or none.
    pub(super) fn colours(&self, Typed { text, language }: Typed, _: Lang) -> Result<Value> {
        let dialect = self
            .workspace
            .setup
            .settings()?
            .languages
            .get(&language)
            .and_then(|language| dialect_of(language));
        let (mut lines, mut done) = (vec![Vec::new()], 0);
        for (range, colour) in dialect
            .map(|dialect| colours(&text, dialect))
            .unwrap_or_default()
            .into_iter()
            .chain([(text.len()..text.len(), "")])
        {
            for (piece, colour) in [(done..range.start, ""), (range.clone(), colour)] {
                for (index, part) in text.get(piece).unwrap_or_default().split('\n').enumerate() {
                    lines.extend((index > 0).then(Vec::new));
                    lines
                        .last_mut()
                        .into_iter()
                        .for_each(|line| line.extend((!part.is_empty()).then_some((part, colour))));
                }
            }
            done = range.end;
        }
        Ok(json!({"lines": lines}))
    }
}

/// The text of a file that was dropped on the page.
pub(super) fn text_of(bytes: &[u8]) -> Result<Value> {
    Ok(json!({"text": to_text(bytes)?}))
}

/// A few small inputs of a description, or what is wrong with it.
pub(super) fn describe(
    Typed { text, .. }: Typed,
    lang: Lang,
    cancel: &CancelToken,
) -> Result<Value> {
    let samples = Spec::parse(&text).and_then(|spec| {
        let sample = |seed| {
            Ok(clipped(&spec.draw(
                &mut Random::new(seed),
                Style::Small,
                cancel,
            )?))
        };
        (1..=SAMPLES).map(sample).collect::<Result<Vec<_>>>()
    });
    Ok(match samples {
        Ok(samples) => json!({"samples": samples}),
        Err(error) => json!({"fault": error.text().get(lang)}),
    })
}
