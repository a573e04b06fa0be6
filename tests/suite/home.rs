//! A user's home for one test, in which banrye runs.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};
use std::{env, fs};

use banrye::{CancelToken, Control};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

pub const BANRYE: &str = env!("CARGO_BIN_EXE_banrye");

/// Leaves the test if a program is missing, and says so. In CI that is a failure.
macro_rules! needs {
    ($($tool:expr),*) => {
        $(if !crate::home::can_use($tool, crate::home::on_path($tool).is_some()) {
            return;
        })*
    };
}
pub(crate) use needs;

pub fn on_path(tool: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(tool))
        .find(|path| path.is_file())
}

pub fn is_portable() -> bool {
    env::var_os("BANRYE_BACKEND").is_some_and(|name| name == "portable")
}

/// The runner that a file gets on this back end, if it gets `runner` on Linux's own.
pub fn runner_here<'a>(file: &str, runner: &'a str) -> &'a str {
    if is_portable() && file.ends_with(".cpp") && runner == "same-process" {
        "fork-server"
    } else {
        runner
    }
}

pub fn can_use(thing: &str, present: bool) -> bool {
    if !present {
        assert!(
            env::var_os("CI").is_none(),
            "{thing} is missing, and CI skips nothing"
        );
        // Written directly, as the harness hides what a passing test prints.
        let test = std::thread::current();
        _ = writeln!(
            std::io::stderr(),
            "skipped {}: {thing} is missing",
            test.name().unwrap_or_default()
        );
    }
    present
}

/// Waits for something that is about to happen.
#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !happened() {
        assert!(
            started.elapsed() < Duration::from_secs(90),
            "it never happened that {what}"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn signal(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

/// The processes whose environment has this temporary folder, each with its command line.
fn processes_under(temporary: &Path) -> Vec<(Pid, String)> {
    let mark = format!("TMPDIR={}", temporary.display());
    let read =
        |path: PathBuf| String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
    let process = |entry: fs::DirEntry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        read(entry.path().join("environ"))
            .contains(&mark)
            .then(|| (id, read(entry.path().join("cmdline"))))
    };
    fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(process)
        .collect()
}

/// Ends all that a home started, once the test is over or has taken far too long. Whatever the test
/// is waiting for then ends too, so that it fails instead of blocking.
fn start_watchdog(temporary: PathBuf, cancel: CancelToken) -> Sender<()> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut patience = Duration::from_secs(900);
        loop {
            let over = receiver.recv_timeout(patience) != Err(RecvTimeoutError::Timeout);
            cancel.cancel();
            for (id, _) in processes_under(&temporary) {
                _ = kill_process(id, Signal::KILL);
            }
            if over {
                break;
            }
            patience = Duration::from_secs(1);
        }
    });
    sender
}

pub struct Home {
    folder: tempfile::TempDir,
    /// Shared between the tests, so that each header and driver is compiled once.
    pub cache: PathBuf,
    cancel: CancelToken,
    _watchdog: Sender<()>,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(child: Child) -> Run {
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code().unwrap_or(-1),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    /// Asserts the exit code, and that each of these parts was printed.
    #[track_caller]
    pub fn says(self, code: i32, parts: &[&str]) -> Run {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "{all}");
        let unwrapped = all.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in parts {
            assert!(
                all.contains(part) || unwrapped.contains(part),
                "`{part}` is not in:\n{all}"
            );
        }
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.out.lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.out).unwrap()
    }
}

impl Home {
    pub fn new() -> Home {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        let cancel = CancelToken::new();
        let _watchdog = start_watchdog(folder.path().join("tmp"), cancel.clone());
        Home {
            folder,
            cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"),
            cancel,
            _watchdog,
        }
    }

    pub fn with_own_cache() -> Home {
        let home = Home::new();
        Home {
            cache: home.path("cache"),
            ..home
        }
    }

    /// For a call of the library, which the watchdog can then end.
    pub fn control(&self) -> Control {
        Control::default().cancelled_by(&self.cancel)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Home {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// A shell script that may be executed.
    pub fn script(&self, name: &str, body: &str) -> &Home {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    /// Runs banrye with these folders first on the path.
    pub fn run_with_tools(&self, folders: &[&str], arguments: &str) -> Run {
        let usual = env::var_os("PATH").unwrap();
        let own = folders.iter().map(|folder| self.path(folder));
        let path = env::join_paths(own.chain(env::split_paths(&usual))).unwrap();
        Run::of(
            self.program(BANRYE, arguments)
                .env("PATH", path)
                .spawn()
                .unwrap(),
        )
    }

    /// The ids that `list` gives under these flags.
    pub fn listed(&self, flags: &str) -> Vec<String> {
        let problems = self.json(0, &format!("list {flags}"))["problems"].take();
        let ids = problems.as_array().unwrap().iter();
        ids.map(|problem| problem["id"].as_str().unwrap().to_owned())
            .collect()
    }

    /// A collection's problem with 2 s and 128 MB, and these files.
    pub fn stock(&self, number: u32, files: &[(&str, &str)]) -> &Home {
        let folder = format!("stock/testcase/boj/{number}");
        self.write(
            &format!("{folder}/metadata.yaml"),
            format!("title: \"Problem {number}\"\ntimeLimitMs: 2000\nmemoryLimitMb: 128\n"),
        );
        for (name, text) in files {
            self.write(&format!("{folder}/{name}"), text);
        }
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn settings(&self, text: &str) -> &Home {
        self.write("config/banrye/settings.toml", text)
    }

    /// Any program, with its arguments as a shell would split them.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.folder.path());
        command
            .env("XDG_CACHE_HOME", &self.cache)
            .env("XDG_DATA_HOME", self.path("data"));
        command
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("TMPDIR", self.path("tmp"));
        // rustup finds its toolchains by the home that it was installed in.
        let rustup = env::var_os("RUSTUP_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".rustup")));
        command
            .env("HOME", self.path("home"))
            .env("RUSTUP_HOME", rustup.unwrap_or_default());
        command
            .env("LC_ALL", "C.UTF-8")
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn other(&self, program: &str, arguments: &str) -> Run {
        Run::of(self.program(program, arguments).spawn().unwrap())
    }

    pub fn start(&self, arguments: &str) -> Child {
        self.program(BANRYE, arguments).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(self.start(arguments))
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self
            .program(BANRYE, arguments)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        Run::of(child)
    }

    /// The command's JSON, once it has ended with this exit code.
    #[track_caller]
    pub fn json(&self, code: i32, arguments: &str) -> Value {
        self.run(&format!("{arguments} --json"))
            .says(code, &[])
            .json()
    }

    /// The processes whose environment names this home: all that banrye started, and theirs.
    pub fn processes(&self) -> Vec<String> {
        processes_under(&self.path("tmp"))
            .into_iter()
            .map(|(_, command)| command)
            .collect()
    }

    #[track_caller]
    pub fn assert_nothing_is_left(&self) {
        assert_eq!(self.processes(), [""; 0]);
        let files: Vec<_> = fs::read_dir(self.path("tmp"))
            .unwrap()
            .flatten()
            .map(|file| file.path())
            .collect();
        assert!(files.is_empty(), "{files:?}");
    }

    /// A problem `./add` with one test: two numbers in, their sum out.
    pub fn add_problem(&self, seconds: f64, megabytes: u32) -> &Home {
        self.write(
            "add/problem.toml",
            format!("format = 1\ntime_limit = {seconds}\nmemory_limit = {megabytes}\n"),
        )
        .write("add/tests/sample_1.in", "1 2\n")
        .write("add/tests/sample_1.out", "3\n")
    }
}

pub const BUILT_IN: [&str; 8] = [
    "1422", "1914", "2661", "11729", "12886", "16496", "16936", "29158",
];

/// A path in the checkout, quoted for a command.
pub fn in_checkout(path: &str) -> String {
    shlex::try_quote(&format!("{}/{path}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
        .into_owned()
}

/// The README of a Programmers problem whose function takes `n`, with one sample.
pub fn programmers_readme(number: u32, statement: &str, sample: [&str; 2]) -> String {
    let [argument, result] = sample;
    format!(
        "# [level 1] 함수 - {number}\n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/{number})\n\n### 문제 설명\n\n<p>{statement}</p>\n\n\
        <h5>입출력 예</h5>\n<table><tr><th>n</th><th>result</th></tr><tr><td>{argument}</td><td>{result}</td></tr></table>\n"
    )
}

/// The README of a BOJ problem, with this said of its output.
pub fn boj_readme(number: u32, output: &str) -> String {
    format!(
        "# [Silver I] 문제 - {number}\n\n[문제 링크](https://www.acmicpc.net/problem/{number})\n\n### 문제 설명\n\n<p>수가 있다.</p>\n\n### 출력\n\n<p>{output}</p>\n"
    )
}

/// Competitive Companion's JSON for a problem with one sample.
pub fn companion(url: &str, input: &str, output: &str) -> String {
    serde_json::json!({"name": "task", "url": url, "tests": [{"input": input, "output": output}]})
        .to_string()
}
