//! What the page asks while the reader types.

use std::path::Path;

use serde::Deserialize;

use super::message::Message;
use super::site::Site;
use crate::control::CancelToken;
use crate::error::Result;
use crate::files::to_text;
use crate::inputs::Style;
use crate::problem;
use crate::problem::path_hints::{Judge, PathHints};
use crate::render::json::PlainText;
use crate::render::site::{Colours, Preview, Recognised};
use crate::source::guessing::extension_of;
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
    /// That of the file that it came from.
    name: Option<String>,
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

/// The problem that a file's name, or an address in its text, tells.
fn problem_named(text: &str, name: Option<&str>) -> Option<String> {
    let hints = PathHints::of(Path::new(name.unwrap_or_default()));
    let site = match hints.judge {
        Judge::Known(site) => site,
        _ => problem::Site::Boj,
    };
    let by_name = match &hints.own[..] {
        [only] => Some(site.id(&only.digits)),
        _ => None,
    };
    let by_address = || {
        text.split_whitespace()
            .find_map(problem::Site::of_address)
            .map(|(site, number)| site.id(number))
    };
    by_name.or_else(by_address)
}

impl Site {
    pub(super) fn recognise(
        &self,
        Typed {
            text,
            language,
            name,
        }: Typed,
        lang: Lang,
    ) -> Result<Message> {
        let settings = self.workspace.setup.settings()?;
        let dialect = |name: &str| {
            settings
                .languages
                .get(name)
                .and_then(|it| it.source.rsplit('.').next())
        };
        let guessed = extension_of(&text).and_then(|end| settings.extensions.get(end));
        // A C program is C++ too, and a file's own extension has been heard already.
        let will_do = |guessed: &str| {
            dialect(guessed) == dialect(&language)
                || extension_of(&text) == Some("c") && language.starts_with("c++")
        };
        let has_extension = name
            .as_ref()
            .and_then(|it| it.rsplit('.').next())
            .is_some_and(|end| settings.extensions.contains_key(end));
        let problem = problem_named(&text, name.as_deref())
            .and_then(|id| self.workspace.listed_problem(&id).ok()?);
        Ok(Message::of(Recognised {
            language: guessed
                .map(String::as_str)
                .filter(|it| !has_extension && !will_do(it)),
            problem: problem.and_then(|it| self.named(&it, lang)),
        }))
    }

    pub(super) fn colours(&self, Typed { text, language, .. }: Typed, _: Lang) -> Result<Message> {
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
