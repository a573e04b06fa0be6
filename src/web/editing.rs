//! What the page asks while the reader types.

use serde::Deserialize;

use super::message::Message;
use super::site::Site;
use crate::control::CancelToken;
use crate::error::Result;
use crate::files::to_text;
use crate::inputs::Style;
use crate::render::json::PlainText;
use crate::render::site::{Colours, Preview};
use crate::source::instrument::dialect_of;
use crate::source::outline::colours;
use crate::spec::{Random, Spec};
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
    pub(super) fn colours(&self, Typed { text, language }: Typed, _: Lang) -> Result<Message> {
        let dialect = self
            .workspace
            .setup
            .settings()?
            .languages
            .get(&language)
            .and_then(|language| dialect_of(language));
        let mut lines = vec![Vec::new()];
        let mut done = 0;
        for (range, colour) in dialect
            .map(|dialect| colours(&text, dialect))
            .unwrap_or_default()
            .into_iter()
            .chain([(text.len()..text.len(), "")])
        {
            for (piece, colour) in [(done..range.start, ""), (range.clone(), colour)] {
                for (index, part) in text.get(piece).unwrap_or_default().split('\n').enumerate() {
                    if index > 0 {
                        lines.push(Vec::new());
                    }
                    if let Some(line) = lines.last_mut()
                        && !part.is_empty()
                    {
                        line.push((part, colour));
                    }
                }
            }
            done = range.end;
        }
        Ok(Message::of(Colours { lines }))
    }
}

/// The text of a file that was dropped on the page.
pub(super) fn text_of(bytes: &[u8]) -> Result<Message> {
    Ok(Message::of(PlainText {
        text: to_text(bytes)?,
    }))
}

/// A few small inputs of a description, or what is wrong with it.
pub(super) fn describe(
    Typed { text, .. }: Typed,
    lang: Lang,
    cancel: &CancelToken,
) -> Result<Message> {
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
        Ok(samples) => Message::of(Preview::Samples(samples)),
        Err(error) => Message::of(Preview::Fault(error.text().get(lang))),
    })
}
