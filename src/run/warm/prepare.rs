//! Building a program's warm form, and the ladder of runners that it steps down.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::run::compiler::compile;
use crate::run::process::Job;
use crate::run::toolchain::{identity, locate};
use crate::run::{Built, Entry, Family, Flavor, Key, Language, Limits, Program, Source, Workshop};
use crate::words::{Error, Result};

const NATIVE: [(&str, &str); 3] = [
    ("native.c", include_str!("native.c")),
    ("exchange.h", include_str!("exchange.h")),
    ("rewind.h", include_str!("rewind.h")),
];
const JAVA: [(&str, &str); 2] =
    [("Driver.java", include_str!("Driver.java")), ("Patched.java", include_str!("Patched.java"))];
/// The calls that the native driver answers without the kernel. Others reach it by a trap.
const WRAPPED: [&str; 7] = ["read", "__read", "write", "__write", "__fstat64", "__lseek64", "_exit"];

/// How a program is run on each input, from the fastest to the most faithful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tier {
    /// In one process, whose state is put back after each run.
    SameProcess,
    /// In a fork of a process that has already started up.
    ForkServer,
    Cold,
}

pub(crate) struct WarmProgram {
    /// For a native language, the build that has the driver in it. Without the driver's variable in
    /// its environment it runs as any other build does.
    pub program: Program,
    driver: Entry,
    ladder: &'static [Tier],
    rung: AtomicUsize,
}

impl WarmProgram {
    pub(crate) fn tier(&self) -> Tier {
        self.ladder.get(self.rung.load(Ordering::Relaxed)).copied().unwrap_or(Tier::Cold)
    }

    /// Gives up a tier, for every thread.
    pub(crate) fn step_down(&self, from: Tier) {
        if let Some(rung) = self.ladder.iter().position(|&tier| tier == from) {
            self.rung.fetch_max(rung + 1, Ordering::Relaxed);
        }
    }

    pub(super) fn job(&self, tier: Tier, limits: Limits, by_argument: bool) -> Job {
        let (program, folder) = (&self.program, self.driver.folder.to_string_lossy().into_owned());
        let script =
            |name: &str| (vec![("{source}", format!("{folder}/{name}"))], vec![program.source_path().into()]);
        let (places, mut arguments) = match program.language.family {
            Family::Python => script("driver.py"),
            Family::JavaScript => script("driver.cjs"),
            Family::Java => {
                let places = vec![("{folder}", folder.clone()), ("{class}", "banrye.Driver".to_owned())];
                (places, vec![program.folder().into(), program.class.clone().into()])
            }
            _ => (Vec::new(), Vec::new()),
        };
        // Room in the process's own arguments, into which each run's is written.
        arguments.extend(by_argument.then(|| "0".repeat(24).into()));
        let mut job = program.job(limits, &places);
        job.argv.extend(arguments);
        job.environment.push((
            "BANRYE_RUNNER".to_owned(),
            if tier == Tier::SameProcess { "same" } else { "fork" }.to_owned(),
        ));
        job
    }
}

impl Workshop {
    /// The program's warm form, if its language has one and it builds.
    pub(crate) fn warm(&self, source: &Source, flavor: Flavor) -> Result<Option<Arc<WarmProgram>>> {
        use Tier::{ForkServer, SameProcess};
        let language = self.settings.language_of(source)?;
        let (ladder, driver): (&[Tier], _) = match language.family {
            Family::C | Family::Cpp => {
                (&[SameProcess, ForkServer], self.native_driver(&language, "-DREWIND")?)
            }
            Family::Rust => (&[ForkServer], self.native_driver(&language, "-UREWIND")?),
            Family::Python => {
                (&[SameProcess, ForkServer], Some(self.cache.file("driver.py", include_bytes!("driver.py"))?))
            }
            Family::JavaScript => {
                (&[SameProcess], Some(self.cache.file("driver.cjs", include_bytes!("driver.cjs"))?))
            }
            Family::Java => (
                &[SameProcess],
                self.driver(&language, "javac", &JAVA, &["-nowarn", "-d", ".", JAVA[0].0, JAVA[1].0])?,
            ),
            _ => (&[], None),
        };
        let Some(driver) = driver else { return Ok(None) };
        let object = driver.folder.join("native.o").to_string_lossy().into_owned();
        let extra = match language.family {
            Family::C | Family::Cpp => vec![
                object,
                WRAPPED.iter().fold("-Wl".to_owned(), |all, name| format!("{all},--wrap={name}")),
            ],
            Family::Rust => vec![format!("-Clink-arg={object}")],
            _ => Vec::new(),
        };
        Ok(match self.build_with(source, flavor, &extra)? {
            Built::Ready(program) => {
                Some(Arc::new(WarmProgram { program, driver, ladder, rung: AtomicUsize::new(0) }))
            }
            Built::Refused(_) => None,
        })
    }

    fn native_driver(&self, language: &Language, switch: &str) -> Result<Option<Entry>> {
        let language = self.settings.languages.get("c").map_or(language, |c| c);
        self.driver(
            language,
            "cc",
            &NATIVE,
            &["-O2", "-fPIE", "-fno-stack-protector", switch, "-c", "native.c"],
        )
    }

    fn driver(
        &self,
        language: &Language,
        compiler: &str,
        files: &[(&str, &str)],
        arguments: &[&str],
    ) -> Result<Option<Entry>> {
        let Ok(compiler) = locate(language.compile.first().map_or(compiler, |own| own), language) else {
            return Ok(None);
        };
        let mut key = Key::new("driver");
        key.add(identity(&compiler)).add(arguments.join(" "));
        files.iter().for_each(|(_, text)| _ = key.add(text));
        let entry = self.cache.entry(&key, |folder| {
            files
                .iter()
                .try_for_each(|(name, text)| fs::write(folder.join(name), text))
                .map_err(Error::at(folder))?;
            let argv =
                [compiler.into_os_string()].into_iter().chain(arguments.iter().map(Into::into)).collect();
            Ok(compile(argv, language, folder, 60.0)?.map(drop))
        })?;
        Ok(entry.ok())
    }
}
