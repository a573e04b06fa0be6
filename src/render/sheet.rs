//! Styled text for a terminal.
//!
//! All of it passes through [`visible`], so nothing that a user or a program wrote can act as a
//! terminal's control sequence.

use std::fmt::Write as _;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::words::{Lang, Text};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTICE: Style = AnsiColor::Yellow.on_default();
const COMMAND: Style = AnsiColor::Cyan.on_default();

/// The columns that prose and drawings keep within.
pub(crate) const WIDTH: usize = 80;

/// Bytes as text, with control characters and invalid bytes written out, as in `\x1b`.
pub(crate) fn visible(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '\n' | ' '..='~' => text.push(letter),
                '\t' => text.push_str("\\t"),
                '\r' => text.push_str("\\r"),
                '\0'..='\x7f' => _ = write!(text, "\\x{:02x}", letter as u32),
                '\u{80}'..='\u{a0}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}'
                | '\u{feff}' => text.extend(letter.escape_unicode()),
                _ => text.push(letter),
            }
        }
        chunk
            .invalid()
            .iter()
            .for_each(|byte| _ = write!(text, "\\x{byte:02x}"));
    }
    text
}

/// Text and then spaces, to fill this many columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Lines of at most `width` columns, broken at spaces where there are any.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    text.lines()
        .flat_map(|paragraph| textwrap::wrap(paragraph, &options))
        .map(String::from)
        .collect()
}

/// Styled lines, to be printed at once.
pub(crate) struct Sheet {
    pub lang: Lang,
    text: String,
    coloured: bool,
}

impl Sheet {
    pub(crate) fn new(lang: Lang, coloured: bool) -> Sheet {
        Sheet {
            lang,
            text: String::new(),
            coloured,
        }
    }

    pub(crate) fn into_text(self) -> String {
        self.text
    }

    /// Goes on from text that has been printed already, with a blank line.
    pub(crate) fn resume(&mut self) {
        if self.text.is_empty() {
            self.end();
        }
        self.gap();
    }

    /// A sentence, wrapped.
    pub(crate) fn sentence(&mut self, style: Style, text: &Text) {
        let lang = self.lang;
        self.paragraph("", style, text.get(lang));
    }

    /// Part of a line.
    pub(crate) fn span(&mut self, style: Style, text: &str) -> &mut Sheet {
        let style = if self.coloured { style } else { PLAIN };
        _ = write!(self.text, "{style}{}{style:#}", visible(text.as_bytes()));
        self
    }

    pub(crate) fn end(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    /// Leaves one blank line.
    pub(crate) fn gap(&mut self) {
        if !self.text.trim_start_matches('\n').is_empty() && !self.text.ends_with("\n\n") {
            self.end();
        }
    }

    /// A line that is left as long as it is, so that it can be searched for.
    pub(crate) fn line(&mut self, style: Style, text: &Text) {
        let lang = self.lang;
        self.span(style, text.get(lang)).end();
    }

    /// Prose, wrapped, with `lead` before its first line and as much space before the others.
    pub(crate) fn paragraph(&mut self, lead: &str, style: Style, text: &str) {
        for (index, line) in wrapped(text, WIDTH - lead.width()).iter().enumerate() {
            self.span(
                FAINT,
                &padded(if index == 0 { lead } else { "" }, lead.width()),
            )
            .span(style, line)
            .end();
        }
    }

    pub(crate) fn command(&mut self, purpose: &Text, command: &str) {
        self.line(PLAIN, purpose);
        self.span(PLAIN, "  ").span(COMMAND, command).end();
    }

    /// Rows in aligned columns, the first row being the heading.
    pub(crate) fn table(&mut self, indent: &str, rows: &[Vec<String>]) {
        let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len))
            .map(|column| {
                rows.iter()
                    .map(|row| row[column].width())
                    .max()
                    .unwrap_or(0)
            })
            .collect();
        for (index, row) in rows.iter().enumerate() {
            let cells: Vec<String> = row
                .iter()
                .zip(&widths)
                .map(|(cell, &width)| padded(cell, width))
                .collect();
            self.span(PLAIN, indent)
                .span(
                    if index == 0 { STRONG } else { PLAIN },
                    cells.join("  ").trim_end(),
                )
                .end();
        }
    }
}
