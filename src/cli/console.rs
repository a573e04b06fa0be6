//! The terminal: results on standard output, progress and errors on standard error.
//!
//! All text passes through [`visible`] on its way out, so nothing that a user or a program wrote
//! can act as a terminal's control sequence.

use std::ffi::OsString;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::words::{Error, ErrorKind, Lang, Result, Text, cli as say};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const NOTICE: Style = AnsiColor::Yellow.on_default();
const COMMAND: Style = AnsiColor::Cyan.on_default();

/// The columns that prose and drawings keep within.
pub(super) const WIDTH: usize = 80;
const REDRAW: Duration = Duration::from_millis(80);

/// The language of the help, which clap asks for with no way to pass one in.
static HELP_LANG: OnceLock<Lang> = OnceLock::new();

pub(super) fn spoken(text: Text) -> String {
    text.get(*HELP_LANG.get().unwrap_or(&Lang::En)).to_owned()
}

pub(super) struct Console {
    pub lang: Lang,
    pub json: bool,
    /// When the progress line was last drawn, while it is on the screen.
    drawn: Mutex<Option<Instant>>,
}

/// Bytes as text, with control characters and invalid bytes written out, as in `\x1b`.
pub(super) fn visible(bytes: &[u8]) -> String {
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
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02x}"));
    }
    text
}

/// A command that a shell reads back as these words.
pub(super) fn shell_command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quote = |word: &'a str| match word
        .chars()
        .all(|letter| letter.is_alphanumeric() || "-_./:=+".contains(letter))
        && !word.is_empty()
    {
        true => word.into(),
        false if !word.contains('\'') => format!("'{word}'").into(),
        false => shlex::try_quote(word).unwrap_or_default(),
    };
    ["banrye"].into_iter().chain(words).map(quote).collect::<Vec<_>>().join(" ")
}

/// Text and then spaces, to fill this many columns.
pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Lines of at most `width` columns, broken at spaces where there are any.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            if line.width() + word.trim_end().width() > width && word.width() <= width {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            for letter in word.chars() {
                if letter != ' ' && word.width() > width && line.width() + letter.width().unwrap_or(0) > width
                {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

impl Console {
    /// The language and the form of errors are needed before the arguments can be parsed.
    pub(super) fn new(arguments: &[OsString]) -> Console {
        let words: Vec<&str> =
            arguments.iter().filter_map(|word| word.to_str()).take_while(|word| *word != "--").collect();
        let after_flag = words.windows(2).rfind(|pair| pair[0] == "--lang").map(|pair| pair[1]);
        let asked = after_flag
            .or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))
            .map(str::to_owned);
        let locale = || {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .filter_map(|name| std::env::var(name).ok())
                .find(|value| !value.is_empty())
        };
        let korean =
            asked.or_else(locale).is_some_and(|name| name.split(['_', '.', '-', '@']).next() == Some("ko"));
        let lang = *HELP_LANG.get_or_init(|| if korean { Lang::Ko } else { Lang::En });
        Console { lang, json: words.contains(&"--json"), drawn: Mutex::new(None) }
    }

    /// Standard output with no buffer in between.
    pub(super) fn stdout(&self) -> Result<File> {
        self.clear_progress();
        Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
    }

    /// Exact bytes, for another program to read. A terminal is shown them as text.
    pub(super) fn raw(&self, bytes: &[u8]) -> Result<()> {
        let mut out = self.stdout()?;
        let shown = out.is_terminal().then(|| visible(bytes));
        Ok(out.write_all(shown.as_ref().map_or(bytes, |shown| shown.as_bytes()))?)
    }

    pub(super) fn sheet(&self) -> Sheet {
        Sheet {
            lang: self.lang,
            text: String::new(),
            coloured: anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        }
    }

    /// Prints a result in the form that was asked for. If nobody is reading, the exit code still counts.
    pub(super) fn tell(&self, json: impl FnOnce() -> Value, prose: impl FnOnce(&mut Sheet)) -> Result<()> {
        let mut sheet = self.sheet();
        if self.json {
            sheet.text = json().to_string() + "\n";
        } else {
            prose(&mut sheet);
        }
        match self.stdout()?.write_all(sheet.text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }

    pub(super) fn say<'a>(&self, text: &'a Text) -> &'a str {
        text.get(self.lang)
    }

    pub(super) fn say_all(&self, texts: &[Text]) -> Value {
        texts.iter().map(|text| self.say(text)).collect()
    }

    /// A remark on standard error.
    pub(super) fn remark(&self, text: &Text) {
        self.clear_progress();
        _ = writeln!(io::stderr(), "{}", visible(self.say(text).as_bytes()));
    }

    pub(super) fn error(&self, error: &Error) {
        let object = json!({"error": {"kind": error.kind(), "message": self.say(error.text())}});
        if !self.json || self.raw(format!("{object}\n").as_bytes()).is_err() {
            self.remark(&if error.kind() == ErrorKind::Interrupted {
                error.text().clone()
            } else {
                say::error(error.text())
            });
        }
    }

    pub(super) fn progress(&self, text: Text) {
        let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        if drawn.is_none_or(|at| at.elapsed() > REDRAW) && io::stderr().is_terminal() {
            _ = write!(io::stderr(), "\r{}\x1b[K", visible(self.say(&text).as_bytes()));
            *drawn = Some(Instant::now());
        }
    }

    fn clear_progress(&self) {
        if self.drawn.lock().unwrap_or_else(PoisonError::into_inner).take().is_some() {
            _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

/// Styled lines, to be printed at once.
pub(super) struct Sheet {
    pub lang: Lang,
    text: String,
    coloured: bool,
}

impl Sheet {
    /// Part of a line.
    pub(super) fn span(&mut self, style: Style, text: &str) -> &mut Sheet {
        let style = if self.coloured { style } else { PLAIN };
        _ = write!(self.text, "{style}{}{style:#}", visible(text.as_bytes()));
        self
    }

    pub(super) fn end(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    /// Leaves one blank line.
    pub(super) fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.end();
        }
    }

    /// A line that is left as long as it is, so that it can be searched for.
    pub(super) fn line(&mut self, style: Style, text: &Text) {
        let lang = self.lang;
        self.span(style, text.get(lang)).end();
    }

    /// Prose, wrapped, with `lead` before its first line and as much space before the others.
    pub(super) fn paragraph(&mut self, lead: &str, style: Style, text: &str) {
        for (index, line) in wrapped(text, WIDTH - lead.width()).iter().enumerate() {
            self.span(FAINT, &padded(if index == 0 { lead } else { "" }, lead.width()))
                .span(style, line)
                .end();
        }
    }

    pub(super) fn command(&mut self, purpose: &Text, command: &str) {
        self.line(PLAIN, purpose);
        self.span(PLAIN, "  ").span(COMMAND, command).end();
    }

    /// Rows in aligned columns, the first row being the heading.
    pub(super) fn table(&mut self, indent: &str, rows: &[Vec<String>]) {
        let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len))
            .map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0))
            .collect();
        for (index, row) in rows.iter().enumerate() {
            let cells: Vec<String> =
                row.iter().zip(&widths).map(|(cell, &width)| padded(cell, width)).collect();
            self.span(PLAIN, indent)
                .span(if index == 0 { STRONG } else { PLAIN }, cells.join("  ").trim_end())
                .end();
        }
    }
}
