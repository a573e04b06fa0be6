//! A folder to work in, ways to time commands, and the rows of the result.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
use serde_json::Value;

pub const BOJ_FLAGS: &str = "-O2 -Wall -lm -static -DONLINE_JUDGE -DBOJ";

pub struct Bench(tempfile::TempDir);

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    None,
}

pub fn row(work: &str, ours: &str, theirs: &str, (result, unit): (f64, &str), target: Target) {
    let target = match target {
        Target::AtMost(most) => format!(
            "≤ {most}{unit}{}",
            if result > most { ": **missed**" } else { "" }
        ),
        Target::AtLeast(least) => {
            format!(
                "≥ {least}{unit}{}",
                if result < least { ": **missed**" } else { "" }
            )
        }
        Target::None => String::new(),
    };
    println!(
        "| {work} | {ours} | {theirs} | {result:.*}{unit} | {target} |",
        if result < 10.0 { 2 } else { 0 }
    );
}

pub fn ms(seconds: f64) -> String {
    format!("{:.*} ms", if seconds < 0.1 { 2 } else { 0 }, seconds * 1e3)
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median times of two pieces of work, done in turns so that both meet the same noise.
pub fn in_turns(rounds: usize, mut ours: impl FnMut(), mut theirs: impl FnMut()) -> (f64, f64) {
    let (ours, theirs) = (0..rounds)
        .map(|_| (seconds(&mut ours), seconds(&mut theirs)))
        .unzip();
    (median(ours), median(theirs))
}

/// Does the work, and all that it starts, on one core.
pub fn on_one_core<T>(work: impl FnOnce() -> T) -> T {
    let all = sched_getaffinity(None).unwrap();
    let mut one = CpuSet::new();
    one.set(sched_getcpu());
    sched_setaffinity(None, &one).unwrap();
    let result = work();
    sched_setaffinity(None, &all).unwrap();
    result
}

/// The program on the path with this name.
pub fn find(tool: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(tool))
        .find(|path| path.is_file())
}

impl Bench {
    /// It holds a copy of `benches/programs`, and over that of the folder `BANRYE_BENCH_PROGRAMS`.
    pub fn new() -> Bench {
        let bench = Bench(tempfile::tempdir().unwrap());
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/programs");
        for folder in [own]
            .into_iter()
            .chain(std::env::var_os("BANRYE_BENCH_PROGRAMS").map(PathBuf::from))
        {
            for file in fs::read_dir(folder).unwrap().flatten() {
                bench.write(
                    file.file_name().to_str().unwrap(),
                    fs::read(file.path()).unwrap(),
                );
            }
        }
        bench
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Bench {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// A command line, in which `banrye` is the one being measured and `< FILE` may end the line.
    pub fn command(&self, line: &str) -> Command {
        let (line, input) = line.split_once(" < ").unwrap_or((line, "/dev/null"));
        let located = |word: String| match &*word {
            "banrye" => PathBuf::from(env!("CARGO_BIN_EXE_banrye")),
            _ => PathBuf::from(word),
        };
        let mut words = shlex::split(line).unwrap().into_iter().map(located);
        let program = words.next().unwrap();
        let mut command = Command::new(if program.starts_with(".") {
            self.0.path().join(program)
        } else {
            program
        });
        command
            .args(words)
            .current_dir(self.0.path())
            .stdin(File::open(self.path(input)).unwrap());
        // Cargo's library path would slow the start of every dynamically linked program.
        command.env("LC_ALL", "C").env_remove("LD_LIBRARY_PATH");
        for (variable, folder) in [
            ("XDG_CACHE_HOME", "cache"),
            ("XDG_DATA_HOME", "data"),
            ("XDG_CONFIG_HOME", "config"),
        ] {
            command.env(variable, self.path(folder));
        }
        command
    }

    /// Runs it to a successful end, with its output thrown away.
    pub fn run(&self, line: &str) {
        assert!(
            self.command(line)
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success(),
            "{line}"
        );
    }

    /// The same, with its output read from a pipe.
    pub fn drain(&self, line: &str) {
        let mut child = self.command(line).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = child.stdout.take().unwrap();
        let mut buffer = vec![0; 1 << 16];
        while std::io::Read::read(&mut pipe, &mut buffer).unwrap() > 0 {}
        assert!(child.wait().unwrap().success(), "{line}");
    }

    pub fn output(&self, line: &str) -> String {
        String::from_utf8_lossy(&self.command(line).output().unwrap().stdout).into_owned()
    }

    pub fn json(&self, line: &str) -> Value {
        let object: Value =
            serde_json::from_str(&self.output(&format!("banrye {line} --json"))).unwrap();
        assert!(object["error"].is_null(), "{object}");
        object
    }

    /// Processor seconds and peak megabytes, as GNU `time` has them.
    pub fn gnu_time(&self, line: &str) -> (f64, f64) {
        self.command(&format!("time -q -o usage -f '%U %S %M' {line}"))
            .stdout(Stdio::null())
            .status()
            .unwrap();
        let figures: Vec<f64> = self
            .read("usage")
            .split_whitespace()
            .map(|figure| figure.parse().unwrap())
            .collect();
        (figures[0] + figures[1], figures[2] / 1024.0)
    }

    /// Builds a source as BOJ did, and gives the command that runs it.
    pub fn build(&self, source: &str) -> String {
        let (name, extension) = source.split_once('.').unwrap();
        match extension {
            "c" => self.run(&format!("gcc {source} -o {name}_c -std=gnu11 {BOJ_FLAGS}")),
            "cpp" => self.run(&format!(
                "g++ {source} -o {name}_cpp -std=gnu++17 {BOJ_FLAGS}"
            )),
            "rs" => self.run(&format!("rustc -O {source} -o {name}_rs")),
            "java" => {
                self.write(&format!("{name}/Main.java"), self.read(source))
                    .run(&format!("javac -encoding UTF-8 {name}/Main.java"));
                return format!("java -Xss512m -XX:+UseSerialGC -cp {name} Main");
            }
            // The real interpreter, and not a version manager's slow stand-in.
            "py" => {
                return format!(
                    "{} -W ignore {source}",
                    self.output("python3 -c 'import sys; print(sys.executable)'")
                        .trim()
                );
            }
            _ => return format!("node --stack-size=65536 {source}"),
        }
        format!("./{name}_{extension}")
    }
}
