//! Building a program's warm form: its language's driver, and for native code the two linked together.

use std::sync::Arc;

use super::program::{Runner, WarmProgram};
use crate::error::Result;
use crate::platform::{Backend, backend};
use crate::run::{Builder, Built, Entry, Family, Flavor, Language, Source};
use crate::words::Text;

const NATIVE: [(&str, &str); 3] = [
    ("native.c", include_str!("native.c")),
    ("exchange.h", include_str!("exchange.h")),
    ("rewind.h", include_str!("rewind.h")),
];
const JAVA: [(&str, &str); 2] = [
    ("Driver.java", include_str!("Driver.java")),
    ("Patched.java", include_str!("Patched.java")),
];
/// The calls that the native driver answers without the kernel. Others reach it by a trap.
const WRAPPED: [&str; 7] = [
    "read",
    "__read",
    "write",
    "__write",
    "__fstat64",
    "__lseek64",
    "_exit",
];

impl Builder<'_> {
    /// The program's warm form, if its language has one and it builds.
    pub(crate) fn warm(&self, source: &Source, flavor: Flavor) -> Result<Option<Arc<WarmProgram>>> {
        self.warm_or_messages(source, flavor).map(Result::ok)
    }

    /// The same, with the compiler's messages if there is none.
    pub(crate) fn warm_or_messages(
        &self,
        source: &Source,
        flavor: Flavor,
    ) -> Result<Result<Arc<WarmProgram>, Text>> {
        let language = self.language_of(source)?;
        let rewinds = backend() == Backend::Linux;
        let with = |driver, runners, extra: &[String]| {
            Ok(match self.build_with(source, flavor, extra)? {
                Built::Ready(program) => Ok(Arc::new(WarmProgram::new(program, driver, runners))),
                Built::DoesNotCompile(messages) => Err(messages),
            })
        };
        // An instrumented build is still of use, though each of its runs is cold.
        if language.is_c_or_cpp() && cfg!(windows) && source.replacement.is_some() {
            return with(None, &[], &[]);
        }
        let (runners, driver) = self.runners_of(&language, rewinds)?;
        let Some(driver) = driver else {
            return Ok(Err(Text::default()));
        };
        let object = driver
            .folder
            .join("native.o")
            .to_string_lossy()
            .into_owned();
        let extra = match language.family {
            Family::C | Family::Cpp if !rewinds => vec![object],
            Family::C | Family::Cpp => vec![
                object,
                WRAPPED
                    .iter()
                    .fold("-Wl".to_owned(), |all, name| format!("{all},--wrap={name}")),
            ],
            Family::Rust => vec![format!("-Clink-arg={object}")],
            _ => Vec::new(),
        };
        with(Some(driver), runners, &extra)
    }

    /// A language's warm runners, the fastest first, and their driver. `rewinds` is whether C can run again in one process.
    fn runners_of(
        &self,
        language: &Language,
        rewinds: bool,
    ) -> Result<(&'static [Runner], Option<Entry>)> {
        use Runner::{ForkServer, SameProcess};
        let cache = self.setup.cache()?;
        Ok(match language.family {
            Family::C | Family::Cpp | Family::Rust if cfg!(windows) => (&[], None),
            Family::C | Family::Cpp if !rewinds => {
                (&[ForkServer], self.native_driver(language, "-UREWIND")?)
            }
            Family::C | Family::Cpp => (
                &[SameProcess, ForkServer],
                self.native_driver(language, "-DREWIND")?,
            ),
            Family::Rust => (&[ForkServer], self.native_driver(language, "-UREWIND")?),
            Family::Python => (
                if cfg!(windows) {
                    &[SameProcess]
                } else {
                    &[SameProcess, ForkServer]
                },
                Some(cache.file("driver.py", include_bytes!("driver.py"))?),
            ),
            Family::JavaScript => (
                &[SameProcess],
                Some(cache.file("driver.cjs", include_bytes!("driver.cjs"))?),
            ),
            Family::Java => (
                &[SameProcess],
                self.driver(
                    language,
                    "javac",
                    &JAVA,
                    &["-nowarn", "-d", ".", JAVA[0].0, JAVA[1].0],
                )?,
            ),
            _ => (&[], None),
        })
    }

    fn native_driver(&self, language: &Language, switch: &str) -> Result<Option<Entry>> {
        let language = self
            .setup
            .settings()?
            .languages
            .get("c")
            .map_or(language, |c| c);
        self.driver(
            language,
            "cc",
            &NATIVE,
            &[
                "-O2",
                "-fPIE",
                "-fno-stack-protector",
                switch,
                "-c",
                "native.c",
            ],
        )
    }

    fn driver(
        &self,
        language: &Language,
        compiler: &str,
        files: &[(&str, &str)],
        arguments: &[&str],
    ) -> Result<Option<Entry>> {
        let Ok(compiler) = self.locate(
            language.compile.first().map_or(compiler, |own| own),
            language,
        ) else {
            return Ok(None);
        };
        let argv = [compiler.path.into_os_string()]
            .into_iter()
            .chain(arguments.iter().map(Into::into));
        self.own_code(language, argv.collect(), files)
    }
}
