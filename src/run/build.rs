//! From a source to a program that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::cache::Cache;
use super::compiler::{compile, compile_source};
use super::language::Settings;
use super::process::Job;
use super::toolchain::{identity, locate};
use super::{Entry, Family, Key, Language, Limits, Source, folders, java};
use crate::words::{Error, Result, Text, run as say};

const DIAGNOSTICS: &str = ".diagnostics";
const SANITIZE: [&str; 5] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined,float-cast-overflow",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// What a build is for. C and C++ are built differently for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flavor {
    /// Exactly as BOJ would.
    Judged,
    /// With the address and undefined-behaviour sanitizers.
    Sanitized,
    /// A problem's own reference: given longer to compile.
    Reference,
    /// A generator, a validator or a checker, for which compiling costs more than running does.
    Quick,
}

#[expect(clippy::large_enum_variant, reason = "one is made for each compile, and taken apart at once")]
pub(crate) enum Built {
    Ready(Program),
    /// The compiler's messages.
    Refused(Text),
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub source: Source,
    pub language: Arc<Language>,
    /// The compiler's warnings.
    pub warnings: String,
    /// What BOJ would not have allowed.
    pub notes: Vec<Text>,
    /// False if it came from the cache.
    pub compiled: bool,
    /// What the source is called in messages from the compiler and from the program.
    pub(super) file: String,
    pub(super) class: String,
    tool: Option<PathBuf>,
    entry: Option<Arc<Entry>>,
}

/// The languages and the cache: all that building needs.
pub(crate) struct Workshop {
    pub settings: Settings,
    pub cache: Cache,
    /// Held while a header is precompiled, so that two threads do not both do it.
    precompiling: Mutex<()>,
}

impl Program {
    pub(super) fn folder(&self) -> &Path {
        self.entry.as_ref().map_or(Path::new("/"), |entry| &entry.folder)
    }

    pub(super) fn source_path(&self) -> PathBuf {
        match (&self.entry, &self.source.path) {
            (None, Some(path)) => path.clone(),
            _ => self.folder().join(&self.file),
        }
    }

    /// A compiler's or a program's messages, with the user's name for the source in place of ours.
    pub(crate) fn in_users_terms(&self, messages: &str) -> String {
        match self.entry {
            Some(_) => messages
                .replace(&*self.source_path().to_string_lossy(), &self.file)
                .replace(&self.file, self.source.file_name()),
            None => messages.to_owned(),
        }
    }

    /// The job that runs it. `places` come before the usual meanings of the `{names}` in the command.
    pub(super) fn job(&self, limits: Limits, places: &[(&str, String)]) -> Job {
        let (folder, memory) = (self.folder().to_string_lossy(), limits.memory_mb);
        // A JVM's garbage counts as memory, so its heap is sized from the limit. See docs/languages.md.
        let young = (memory / 10).clamp(2, 48);
        let usual = [
            ("{source}", self.source_path().to_string_lossy().into_owned()),
            ("{program}", format!("{folder}/Main")),
            ("{folder}", folder.into_owned()),
            ("{class}", self.class.clone()),
            ("{memory_mb}", memory.to_string()),
            ("{heap_mb}", memory.saturating_sub(32).max(3 * young).to_string()),
            ("{young_mb}", young.to_string()),
            ("{start_mb}", (2 * young).to_string()),
            ("{stack_kb}", (memory.min(2048) << 9).to_string()),
        ];
        let mut argv = fill(&self.language.run, &[places, &usual].concat());
        if let Some(tool) = &self.tool {
            argv[0] = tool.into();
        }
        Job { environment: environment(&self.language), ..Job::new(argv, limits.time, memory) }
    }
}

fn fill(words: &[String], places: &[(&str, String)]) -> Vec<OsString> {
    words
        .iter()
        .map(|word| places.iter().fold(word.clone(), |word, (name, value)| word.replace(name, value)).into())
        .collect()
}

pub(super) fn environment(language: &Language) -> Vec<(String, String)> {
    let cache = folders::cache();
    language
        .environment
        .iter()
        .map(|(name, value)| (name.clone(), value.replace("{cache}", &cache.to_string_lossy())))
        .collect()
}

impl Workshop {
    pub(crate) fn open() -> Result<Workshop> {
        let settings = Settings::load()?;
        Ok(Workshop { cache: Cache::new(settings.cache_mb), settings, precompiling: Mutex::new(()) })
    }

    /// The compiler and the interpreter that a language needs, as far as it needs them.
    pub(crate) fn tools(language: &Language) -> Result<[Option<PathBuf>; 2]> {
        let tool = |command: &[String]| {
            command.first().filter(|word| !word.contains('{')).map(|word| locate(word, language)).transpose()
        };
        Ok([tool(&language.compile)?, tool(&language.run)?])
    }

    pub(crate) fn build(&self, source: &Source, flavor: Flavor) -> Result<Built> {
        self.build_with(source, flavor, &[])
    }

    /// `extra` goes at the end of the compiler's command.
    pub(super) fn build_with(&self, source: &Source, flavor: Flavor, extra: &[String]) -> Result<Built> {
        if let Some(path) = source.path.as_ref().filter(|path| !path.is_file()) {
            fs::read(path).map_err(Error::at(Path::new(&source.name)))?;
        }
        let language = self.settings.language_of(source)?;
        let [compiler, tool] = Workshop::tools(&language)?;
        let (file, class, notes, warnings) =
            (language.source.clone(), "Main".to_owned(), Vec::new(), String::new());
        let mut program = Program {
            source: source.clone(),
            language: language.clone(),
            warnings,
            notes,
            compiled: false,
            file,
            class,
            tool,
            entry: None,
        };
        if language.source.is_empty() {
            return Ok(Built::Ready(program));
        }
        let text = source.text()?;
        if language.family == Family::Java {
            name_java(&mut program, &String::from_utf8_lossy(&text));
        }
        let mut command = flavoured(&language, flavor, compiler.as_deref());
        let mut key = Key::new("program");
        key.add(&text).add(&program.file).add(format!("{command:?} {extra:?} {:?}", language.environment));
        key.add(compiler.as_deref().map(identity).unwrap_or_default());
        let mut headers = Default::default();
        if language.is_c_or_cpp() {
            let after_flag = command.windows(2).filter(|pair| pair[0] == "-I").map(|pair| pair[1].as_str());
            let named =
                command.iter().filter_map(|word| word.strip_prefix("-I").filter(|folder| !folder.is_empty()));
            headers = source.headers(&text, &named.chain(after_flag).map(PathBuf::from).collect::<Vec<_>>());
            for (path, bytes) in &headers {
                key.add(path.as_os_str().as_encoded_bytes()).add(bytes);
            }
        }
        let entry = self.cache.entry(&key, |folder| {
            program.compiled = !command.is_empty();
            fs::write(folder.join(&program.file), &text).map_err(Error::at(folder))?;
            if command.is_empty() {
                return Ok(Ok(()));
            }
            let testlib = headers.keys().find(|path| flavor == Flavor::Quick && path.ends_with("testlib.h"));
            let precompiled = self.precompile(&language, &command, &text, testlib)?;
            if language.is_c_or_cpp() {
                let own = source.path.as_deref().map(folders::parent).map(|folder| ("-iquote", folder));
                let folders = precompiled
                    .iter()
                    .map(|entry| &entry.folder)
                    .chain(&source.includes)
                    .map(|folder| ("-I", folder.as_path()));
                command.extend(
                    own.into_iter()
                        .chain(folders)
                        .flat_map(|(flag, folder)| [flag.to_owned(), folder.to_string_lossy().into_owned()]),
                );
            }
            command.extend_from_slice(extra);
            let argv = fill(
                &command,
                &[
                    ("{source}", program.file.clone()),
                    ("{program}", "Main".to_owned()),
                    ("{folder}", ".".to_owned()),
                ],
            );
            let seconds = language.compile_seconds * if matches!(flavor, Flavor::Judged) { 1.0 } else { 4.0 };
            // Warm and sanitized builds may fail on a sound toolchain, and banrye then does without them.
            let outcome = if extra.is_empty() && flavor != Flavor::Sanitized {
                compile_source(argv, &language, folder, &program.file, seconds)?
            } else {
                compile(argv, &language, folder, seconds)?
            };
            Ok(match outcome {
                Ok(warnings) => Ok(fs::write(folder.join(DIAGNOSTICS), warnings).map_err(Error::at(folder))?),
                Err(refusal) => Err(refusal),
            })
        })?;
        let rename = |messages: &str| messages.replace(&program.file, source.file_name());
        Ok(match entry {
            Ok(entry) => {
                program.warnings =
                    rename(&fs::read_to_string(entry.folder.join(DIAGNOSTICS)).unwrap_or_default());
                Built::Ready(Program { entry: Some(Arc::new(entry)), ..program })
            }
            Err((reason, messages)) => Built::Refused(Text::join(
                reason.iter().chain([&Text::verbatim(rename(messages.trim_end()))]),
                "\n",
            )),
        })
    }

    /// A folder to search first, in which the heavy header that the source starts with is precompiled.
    /// The compiler itself falls back to the real header where the precompiled one does not apply.
    fn precompile(
        &self,
        language: &Language,
        command: &[String],
        text: &[u8],
        testlib: Option<&PathBuf>,
    ) -> Result<Option<Entry>> {
        const ALL: &str = "bits/stdc++.h";
        let text = String::from_utf8_lossy(text);
        let first = text
            .lines()
            .find(|line| line.trim_start().starts_with('#') && line.contains("include"))
            .unwrap_or_default();
        let (name, real) = match testlib {
            _ if language.family != Family::Cpp => return Ok(None),
            _ if first.contains(ALL) => (ALL, format!("#include_next <{ALL}>\n")),
            Some(path) if first.contains("testlib.h") => {
                ("testlib.h", format!("#include \"{}\"\n", path.display()))
            }
            _ => return Ok(None),
        };
        let mut key = Key::new("header");
        key.add(&real)
            .add(command.join(" "))
            .add(identity(Path::new(&command[0])))
            .add(testlib.map(|path| identity(path)).unwrap_or_default());
        let _alone = self.precompiling.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = self.cache.entry(&key, |folder| {
            let write = || {
                fs::create_dir(folder.join("bits"))?;
                fs::write(folder.join(name), &real)?;
                fs::write(folder.join("all.hpp"), real.replace("include_next", "include"))
            };
            write().map_err(Error::at(folder))?;
            let mut argv =
                fill(command, &[("{source}", "all.hpp".to_owned()), ("{program}", format!("{name}.gch"))]);
            argv.push("-c".into());
            Ok(compile(argv, language, folder, 120.0)?.map(drop))
        })?;
        Ok(entry.ok())
    }
}

fn flavoured(language: &Language, flavor: Flavor, compiler: Option<&Path>) -> Vec<String> {
    let mut command: Vec<String> =
        language.compile.iter().map(|word| word.replace("{standard}", &language.standard)).collect();
    if let Some(compiler) = compiler {
        command[0] = compiler.to_string_lossy().into_owned();
    }
    if language.is_c_or_cpp() && flavor == Flavor::Sanitized {
        command.retain(|word| word != "-static");
        command.extend(SANITIZE.map(str::to_owned));
    } else if language.is_c_or_cpp() && flavor == Flavor::Quick {
        command.extend(["-O0", "-w"].map(str::to_owned));
    }
    command
}

fn name_java(program: &mut Program, text: &str) {
    let java::Outline { package, public, main } = java::outline(text);
    let main = main.unwrap_or_else(|| "Main".to_owned());
    program.notes.extend(package.as_ref().map(say::java_package));
    program.notes.extend(
        [Some(&main), public.as_ref()]
            .into_iter()
            .flatten()
            .find(|name| *name != "Main")
            .map(say::java_class),
    );
    program.file = format!("{}.java", public.as_deref().unwrap_or("Main"));
    program.class = package.map_or(main.clone(), |package| format!("{package}.{main}"));
}
