//! The terminal: results on standard output, progress and errors on standard error, and Ctrl-C.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::control::{Control, Progress};
use crate::error::{Error, ErrorKind, Result};
use crate::platform;
use crate::render::json;
use crate::render::sheet::{Sheet, visible};
use crate::threads::lock;
use crate::words::{Lang, Text, cli as say};

const REDRAW: Duration = Duration::from_millis(80);

/// The language of the help, which clap asks for with no way to pass one in.
static HELP_LANG: OnceLock<Lang> = OnceLock::new();

pub(super) fn spoken(text: Text) -> String {
    text.get(*HELP_LANG.get().unwrap_or(&Lang::En)).to_owned()
}

/// On Windows it is all ASCII, as PowerShell reads a pipe in the system's code page.
fn json_line(message: &impl Serialize) -> String {
    let line = json::line(message);
    if !cfg!(windows) {
        return line;
    }
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    line.encode_utf16().map(escaped).collect()
}

/// The exit code of a command that did its job.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Well = 0,
    Wrong = 1,
    /// banrye could not do the job, or a part of it.
    Failed = 2,
    Interrupted = 130,
}

impl Status {
    pub(super) fn of(well: bool) -> Status {
        if well { Status::Well } else { Status::Wrong }
    }
}

pub(super) struct Console {
    pub lang: Lang,
    pub json: bool,
    /// It draws the progress line, and a signal cancels it once [`Console::catch_interrupts`] is called.
    pub control: Control,
    line: Arc<ProgressLine>,
}

/// When the progress line was last drawn, while it is on the screen.
#[derive(Default)]
struct ProgressLine(Mutex<Option<Instant>>);

impl ProgressLine {
    fn draw(&self, progress: Progress, lang: Lang) {
        let mut drawn = lock(&self.0);
        let is_rare = matches!(progress, Progress::Programs { .. });
        if (is_rare || drawn.is_none_or(|at| at.elapsed() > REDRAW)) && io::stderr().is_terminal() {
            _ = write!(io::stderr(), "\r{}\x1b[K", progress.text().get(lang));
            *drawn = Some(Instant::now());
        }
    }

    fn clear(&self) {
        if lock(&self.0).take().is_some() {
            _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

impl Console {
    /// The language and the form of errors are needed before the arguments can be parsed.
    pub(super) fn new(arguments: &[OsString]) -> Console {
        let words: Vec<&str> = arguments
            .iter()
            .filter_map(|word| word.to_str())
            .take_while(|word| *word != "--")
            .collect();
        let after_flag = words
            .windows(2)
            .rfind(|pair| pair[0] == "--lang")
            .map(|pair| pair[1]);
        let asked = after_flag
            .or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))
            .map(str::to_owned);
        let locale = || {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .filter_map(|name| std::env::var(name).ok())
                .find(|value| !value.is_empty())
        };
        let korean = asked
            .or_else(locale)
            .map_or_else(platform::system_speaks_korean, |name| {
                name.split(['_', '.', '-', '@']).next() == Some("ko")
            });
        let lang = *HELP_LANG.get_or_init(|| if korean { Lang::Ko } else { Lang::En });
        platform::prepare_console();
        let line = Arc::<ProgressLine>::default();
        let drawn = line.clone();
        let control = Control::default().on_progress(move |progress| drawn.draw(progress, lang));
        Console {
            lang,
            json: words.contains(&"--json"),
            control,
            line,
        }
    }

    /// From now on Ctrl-C does not end banrye outright, but lets it clean up. Call it after standard
    /// input is read, as that wait does not look at the token.
    pub(super) fn catch_interrupts(&self) -> Result<()> {
        platform::cancel_on_signals(&self.control.cancel)
    }

    /// Standard output with no buffer in between.
    pub(super) fn stdout(&self) -> Result<platform::Stdout> {
        self.line.clear();
        Ok(platform::unbuffered_stdout()?)
    }

    /// Exact bytes, for another program to read. A terminal is shown them as text.
    pub(super) fn raw(&self, bytes: &[u8]) -> Result<()> {
        let mut out = self.stdout()?;
        let shown = out.is_terminal().then(|| visible(bytes));
        Ok(out.write_all(shown.as_ref().map_or(bytes, |shown| shown.as_bytes()))?)
    }

    /// A program's source: exact for a file, and with its tabs as spaces for a terminal.
    pub(super) fn source(&self, text: &str) -> Result<()> {
        if io::stdout().is_terminal() {
            self.raw(text.replace('\t', "    ").replace('\r', "").as_bytes())
        } else {
            self.print(text)
        }
    }

    /// Prints a result in the form that was asked for. If nobody is reading, the exit code still counts.
    pub(super) fn tell<Message: Serialize>(
        &self,
        message: impl FnOnce() -> Message,
        prose: impl FnOnce(&mut Sheet),
    ) -> Result<()> {
        if self.json {
            self.print_json(&message())
        } else {
            self.print_prose(prose)
        }
    }

    pub(super) fn print_json(&self, message: &impl Serialize) -> Result<()> {
        self.print(&json_line(message))
    }

    pub(super) fn print_prose(&self, prose: impl FnOnce(&mut Sheet)) -> Result<()> {
        let coloured = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let mut sheet = Sheet::new(self.lang, coloured);
        prose(&mut sheet);
        self.print(&sheet.into_text())
    }

    fn print(&self, text: &str) -> Result<()> {
        match self.stdout()?.write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }

    pub(super) fn say<'a>(&self, text: &'a Text) -> &'a str {
        text.get(self.lang)
    }

    /// A remark on standard error.
    pub(super) fn remark(&self, text: &Text) {
        self.line.clear();
        _ = writeln!(io::stderr(), "{}", visible(self.say(text).as_bytes()));
    }

    pub(super) fn error(&self, error: &Error) {
        let object = json::Failure::new(error, self.say(error.text()).to_owned());
        if self.json && self.raw(json_line(&object).as_bytes()).is_ok() {
            return;
        }
        match error.kind() {
            ErrorKind::Interrupted => self.remark(error.text()),
            _ => self.remark(&say::error(error.text())),
        }
    }
}
