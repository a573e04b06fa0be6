//! From a source to a program that can be run.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::builder::{Builder, Built, Flavor, Sanitizers};
use super::cache::{Entry, Key};
use super::compiler::{CompileError, Compiler};
use super::foreign::{Launcher, Shim};
use super::header::Header;
use super::language::{Family, Language};
use super::program::{BUILT, Program, fill};
use super::source::Source;
use super::toolchain::{Tool, Toolchain, identity};
use super::{compile_hints, foreign, java, python, readable, toolchain, versions};
use crate::error::{Error, ErrorKind, Result};
use crate::files;
use crate::verdict::Verdict;
use crate::words::{Text, run as say};

/// A build that gives no verdict gets this many times as long, as it may hold probes or all of testlib.
const UNJUDGED_COMPILE_FACTOR: f64 = 4.0;

const DIAGNOSTICS: &str = ".diagnostics";
const SANITIZE: [&str; 4] = [
    "-O0",
    "-g",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// A source with one of these words may ask for named semaphores or shared memory.
const SHARING_WORDS: [&str; 5] = [
    "multiprocessing",
    "ProcessPoolExecutor",
    "sem_open",
    "shm_open",
    "/dev/shm",
];

/// All that goes into one build.
struct Recipe<'a> {
    text: String,
    /// The compiler's command, which is empty for a language that has none.
    command: Vec<String>,
    /// More words for its end.
    extra: &'a [String],
    flavor: Flavor,
    compiler: Option<&'a Tool>,
    /// The local files that the source includes.
    headers: BTreeMap<PathBuf, Vec<u8>>,
}

impl Recipe<'_> {
    /// The compiler's messages, with what to do about them. It is an error if the toolchain's age is at fault.
    fn explain(
        &self,
        source: &Source,
        language: &Language,
        stopped: Option<Text>,
        messages: &str,
    ) -> Result<Text> {
        let compiler = self.compiler.map(|tool| &*tool.path);
        if let Some(tool) = compiler
            && let Some(reason) = versions::refuses_newer_code(tool, language, &self.text, messages)
        {
            return Err(Error::new(ErrorKind::Toolchain, reason));
        }
        let mut lines = Vec::from_iter(stopped);
        lines.push(Text::verbatim(messages));
        lines.extend(compile_hints::hint(source, language, messages));
        if language.is_c_or_cpp() && compiler.is_some_and(toolchain::is_clang) {
            lines.push(say::not_gcc());
        }
        Ok(Text::join(&lines, "\n"))
    }

    /// The header that is worth precompiling, if one is.
    fn heavy_header(&self, language: &Language, is_clang: bool) -> Option<Header> {
        let testlib = self.headers.keys().find(|path| path.ends_with("testlib.h"));
        match self.flavor {
            // clang does not look for one, and MinGW's gcc may fail to load one.
            _ if is_clang || cfg!(windows) => None,
            Flavor::Against(_) if language.family == Family::Cpp => Some(Header::all()),
            // It is built too seldom for a precompiled header to pay.
            Flavor::SanitizedReference(_) => None,
            Flavor::Quick => Header::leading(language, &self.text, testlib.map(PathBuf::as_path)),
            _ => Header::leading(language, &self.text, None),
        }
    }

    /// The compiler's whole command.
    fn argv(
        &self,
        program: &Program,
        precompiled: Option<&Entry>,
        shim: &Shim,
        is_clang: bool,
    ) -> Vec<OsString> {
        let is_c_or_cpp = program.language.is_c_or_cpp();
        let places = [
            ("{source}", program.file.clone()),
            ("{program}", BUILT.into()),
            ("{folder}", ".".into()),
        ];
        let mut argv = fill(&self.command, &places);
        if let Some(entry) = precompiled {
            argv.extend(["-I".into(), entry.folder.clone().into()]);
        }
        // MinGW may garble a path that has Hangul, so it is given none that it does not need.
        if is_c_or_cpp && !self.headers.is_empty() {
            if let Some(path) = &program.source.path {
                argv.extend(["-iquote".into(), files::parent(path).into()]);
            }
            for folder in &program.source.includes {
                argv.extend(["-I".into(), folder.into()]);
            }
        }
        argv.extend_from_slice(&shim.flags);
        // macOS runs constructors in the order of the files, whatever their priorities, and a driver's must be first.
        let place = if is_clang || OS == "macos" && is_c_or_cpp {
            1
        } else {
            argv.len()
        };
        argv.splice(place..place, self.extra.iter().map(Into::into));
        argv
    }
    fn key(&self, program: &Program) -> Key {
        let mut key = Key::new("program");
        key.add(&self.text)
            .add(&program.file)
            .add(foreign::identity());
        key.add(format!(
            "{:?} {:?} {:?}",
            self.command, self.extra, program.language.environment
        ));
        key.add(
            self.command
                .first()
                .map(|compiler| identity(Path::new(compiler)))
                .unwrap_or_default(),
        );
        for (path, bytes) in &self.headers {
            key.add(path.as_os_str().as_encoded_bytes()).add(bytes);
        }
        key
    }
}

impl Builder<'_> {
    pub(crate) fn language_of(&self, source: &Source) -> Result<Arc<Language>> {
        self.setup.settings()?.language_of(source)
    }

    pub(super) fn locate(&self, tool: &str, language: &Language) -> Result<Tool> {
        toolchain::locate(tool, language, &self.setup.folders.cache)
    }

    pub(super) fn toolchain(&self, language: &Language) -> Result<Toolchain> {
        Toolchain::of(language, &self.setup.folders.cache)
    }

    /// Whether a source is C++ that includes `testlib.h`; and if so, whether that file is at hand.
    pub(crate) fn finds_testlib(&self, source: &Source) -> Result<Option<bool>> {
        let language = self.language_of(source)?;
        let text = source.text()?;
        let names_it =
            |line: &str| line.trim_start().starts_with('#') && line.contains("testlib.h");
        let found = || {
            let headers = source.headers(text.as_bytes(), &include_folders(&language.compile));
            headers.keys().any(|path| path.ends_with("testlib.h"))
        };
        Ok((language.family == Family::Cpp && text.lines().any(names_it)).then(found))
    }

    /// Text that changes with the source's language, and with the tools that it has here.
    pub(crate) fn toolchain_of(&self, source: &Source) -> String {
        let Ok(language) = self.language_of(source) else {
            return String::new();
        };
        let tools = self.toolchain(&language).ok().map(|tools| {
            [tools.compiler, tools.interpreter].map(|tool| tool.map(|tool| identity(&tool.path)))
        });
        format!("{language:?} {tools:?}")
    }

    pub(crate) fn build(&self, source: &Source, flavor: Flavor) -> Result<Built> {
        let built = self.build_with(source, flavor, &[])?;
        // An error in a function's source may spill into the calling code, which the user has never seen.
        if source.harness.is_some()
            && source.replacement.is_none()
            && matches!(built, Built::DoesNotCompile(_))
        {
            let alone = self.build_with(
                &Source {
                    harness: None,
                    ..source.clone()
                },
                flavor,
                &[],
            )?;
            if matches!(alone, Built::DoesNotCompile(_)) && !alone.lacks_only_main() {
                return Ok(alone);
            }
        }
        Ok(built)
    }

    /// `extra` goes at the end of the compiler's command.
    pub(super) fn build_with(
        &self,
        source: &Source,
        flavor: Flavor,
        extra: &[String],
    ) -> Result<Built> {
        source.check_readable()?;
        let language = self.language_of(source)?;
        let Toolchain {
            compiler,
            interpreter,
        } = self.toolchain(&language)?;
        let mut program = unbuilt(source, &language, compiler.as_ref(), interpreter);
        if language.source.is_empty() {
            program
                .readable
                .extend(readable::of_executable(&program.source_path()));
            return Ok(Built::Ready(program));
        }

        if let Some(tool) = &program.tool
            && let Some((copy, entry)) =
                foreign::roomy_interpreter(tool, &language, &self.setup.cache()?)?
        {
            (program.tool, program.tool_entry) = (Some(copy), Some(Arc::new(entry)));
        }

        let text = source.text()?;
        if language.is_c_or_cpp()
            && flavor == Flavor::Judged
            && let Some(refusal) =
                foreign::refused_on_boj(&text, &source.name, &language.standard, OS)
        {
            return Ok(Built::DoesNotCompile(refusal));
        }
        let text = self.prepare(&mut program, text, flavor)?;
        let command = flavoured(&language, flavor, compiler.as_ref());
        let library = match flavor {
            Flavor::Against(library) if language.family == Family::Cpp => {
                self.library(library, &language, &command)?
            }
            _ => None,
        };
        let library_flags = library.as_ref().map_or(&[][..], |library| &library.flags);
        let extra = &[library_flags, extra].concat();
        let headers = if language.is_c_or_cpp() {
            source.headers(text.as_bytes(), &include_folders(&command))
        } else {
            BTreeMap::new()
        };
        let recipe = Recipe {
            text,
            command,
            extra,
            flavor,
            compiler: compiler.as_ref(),
            headers,
        };

        self.build_or_reuse(program, &recipe)
    }

    /// The program with its entry in the cache, which is compiled if it is not there.
    fn build_or_reuse(&self, mut program: Program, recipe: &Recipe) -> Result<Built> {
        let entry = self.setup.cache()?.entry(&recipe.key(&program), |folder| {
            program.compiled = !recipe.command.is_empty();
            self.compile(&program, recipe, folder)
        })?;
        let renamed = |messages: &str| messages.replace(&program.file, program.source.file_name());
        Ok(match entry {
            Ok(entry) => {
                let warnings = renamed(
                    &fs::read_to_string(entry.folder.join(DIAGNOSTICS)).unwrap_or_default(),
                );
                Built::Ready(Program {
                    warnings,
                    entry: Some(Arc::new(entry)),
                    ..program
                })
            }
            Err(error) => Built::DoesNotCompile(recipe.explain(
                &program.source,
                &program.language,
                error.stopped,
                &renamed(error.messages.trim_end()),
            )?),
        })
    }

    /// The text that is built in place of the source's own. The program is told what that text calls for.
    fn prepare(&self, program: &mut Program, mut text: String, flavor: Flavor) -> Result<String> {
        let source = program.source.clone();
        let family = program.language.family;
        match family {
            Family::Java => name_java(program, &text),
            // Kotlin 2.1 made errors of functions that BOJ's takes, such as `toUpperCase`.
            Family::Kotlin if !text.contains("@file:Suppress") => {
                text.insert_str(0, "@file:Suppress(\"DEPRECATION_ERROR\") ")
            }
            Family::Python => {
                if source.replacement.is_none() {
                    text = python::as_declared(&source.bytes()?).unwrap_or(text);
                }
                text = python::without_coding_line(&text);
                let cache = self.setup.cache()?;
                program.may_use_hash_order = python::may_use_hash_order(&text);
                program.launcher =
                    Launcher::of(&text, program.tool_entry.is_some(), &cache)?.map(Arc::new);
                if flavor == Flavor::Judged {
                    program.package_guard = Some(Arc::new(python::package_guard(&cache)?));
                }
            }
            Family::Cpp => {
                if let Flavor::Against(library) = flavor {
                    text = (library.rewrite)(&text);
                }
            }
            _ => {}
        }
        program.shares_memory = SHARING_WORDS.iter().any(|word| text.contains(word));
        let is_arm = ARCH == "aarch64";
        text = foreign::adapted(text, family, OS);
        if is_arm {
            text = foreign::without_x86_targets(&text);
        }
        program.cautions = foreign::cautions(&text, &source.name, family, OS, is_arm);
        if let Some(harness) = &source.harness {
            program.own_lines = text.lines().count();
            let package = program.class.rfind('.').map_or(0, |dot| dot + 1);
            program.class.replace_range(package.., &harness.class());
            program.refusals.clear();
            text = harness.wrap(&text);
        }
        Ok(text)
    }

    /// Fills a cache entry's folder with the source, what is built from it, and the compiler's warnings.
    fn compile(
        &self,
        program: &Program,
        recipe: &Recipe,
        folder: &Path,
    ) -> Result<Result<(), CompileError>> {
        let language = &*program.language;
        fs::write(folder.join(&program.file), &recipe.text).map_err(Error::at(folder))?;
        let Some(name) = recipe.command.first() else {
            return Ok(Ok(()));
        };

        let is_clang = language.is_c_or_cpp() && toolchain::is_clang(Path::new(name));
        let shim = Shim::of(self, language, &recipe.command, &recipe.text, is_clang)?;

        let precompiled = match recipe.heavy_header(language, is_clang) {
            Some(header) => {
                header.precompile(language, &recipe.command, self.setup, &self.cancel)?
            }
            None => None,
        };

        let argv = recipe.argv(program, precompiled.as_ref(), &shim, is_clang);
        let extra_time = if recipe.flavor == Flavor::Judged {
            1.0
        } else {
            UNJUDGED_COMPILE_FACTOR
        };
        let seconds = extra_time * language.compile_seconds;
        let mut readable = self.read_by_compiler(program, recipe);
        let entries = precompiled.iter().chain(&shim.entries);
        readable.extend(entries.map(|entry| entry.folder.clone()));
        let compiler = Compiler {
            readable,
            base: recipe.compiler.and_then(|tool| tool.base.as_deref()),
            argv,
            language,
            folder,
            seconds,
            cancel: &self.cancel,
        };
        // Warm and sanitized builds may fail on a sound toolchain, and banrye then does without them.
        let may_fail = !recipe.extra.is_empty()
            || matches!(
                recipe.flavor,
                Flavor::Sanitized(_) | Flavor::SanitizedReference(_)
            );
        let outcome = if may_fail {
            compiler.run()?
        } else {
            compiler.run_on_source(&program.file)?
        };
        if let Ok(warnings) = &outcome {
            fs::write(folder.join(DIAGNOSTICS), warnings).map_err(Error::at(folder))?;
            let built = folder.join(BUILT);
            if cfg!(windows) && (language.is_c_or_cpp() || language.family == Family::Rust) {
                foreign::copy_with_stack(&built, &built).map_err(Error::at(&built))?;
            }
        }
        Ok(outcome.map(drop))
    }

    /// The files outside the cache that compiling a program may read.
    fn read_by_compiler(&self, program: &Program, recipe: &Recipe) -> Vec<PathBuf> {
        let mut readable = program.readable.clone();
        readable.extend(recipe.headers.keys().cloned());
        readable.extend(
            recipe
                .extra
                .iter()
                .flat_map(|word| readable::paths_in(word)),
        );
        if program.language.family == Family::Rust
            && let Ok(linker) = self.locate("cc", &Language::plain())
        {
            readable.extend(readable::of_tool(&linker));
        }
        readable
    }
}

/// The folders that a command names with `-I`.
fn include_folders(command: &[String]) -> Vec<PathBuf> {
    let joined = command
        .iter()
        .filter_map(|word| word.strip_prefix("-I"))
        .filter(|folder| !folder.is_empty());
    let apart = command
        .windows(2)
        .filter(|pair| pair[0] == "-I")
        .map(|pair| pair[1].as_str());
    joined.chain(apart).map(PathBuf::from).collect()
}

fn flavoured(language: &Language, flavor: Flavor, compiler: Option<&Tool>) -> Vec<String> {
    let mut command: Vec<String> = language
        .compile
        .iter()
        .map(|word| word.replace("{standard}", &language.standard))
        .collect();
    if let Some(compiler) = compiler {
        command[0] = compiler.path.to_string_lossy().into_owned();
    }
    if !language.is_c_or_cpp() {
        return command;
    }
    if let Flavor::Sanitized(sanitizers) | Flavor::SanitizedReference(sanitizers) = flavor {
        command.retain(|word| word != "-static");
        command.extend(SANITIZE.map(str::to_owned));
        let address = if sanitizers == Sanitizers::All {
            "address,"
        } else {
            ""
        };
        command.push(format!("-fsanitize={address}undefined,float-cast-overflow"));
    }
    let more: &[&str] = match flavor {
        Flavor::SanitizedReference(_) => &["-O1", "-g0"],
        Flavor::Quick => &["-O0", "-w"],
        Flavor::QuickToRun => &["-O1", "-w"],
        _ => &[],
    };
    command.extend(more.iter().map(|&word| word.to_owned()));
    command
}

fn name_java(program: &mut Program, text: &str) {
    let java::Outline {
        package,
        public,
        main,
    } = java::outline(text);
    let main = main.unwrap_or_else(|| "Main".to_owned());
    // BOJ compiles `Main.java`, and then runs the class `Main`.
    match &public {
        Some(name) if name != "Main" => program
            .refusals
            .push((Verdict::CompileError, say::java_class(name))),
        _ if main != "Main" => program
            .refusals
            .push((Verdict::RuntimeError, say::java_class(&main))),
        _ => {}
    }
    if let Some(name) = &package {
        program
            .refusals
            .push((Verdict::RuntimeError, say::java_package(name)));
    }
    program.file = format!("{}.java", public.as_deref().unwrap_or("Main"));
    program.class = package.map_or(main.clone(), |package| format!("{package}.{main}"));
}

/// A program that knows its tools, and what it may read.
fn unbuilt(
    source: &Source,
    language: &Arc<Language>,
    compiler: Option<&Tool>,
    interpreter: Option<Tool>,
) -> Program {
    let tools = compiler
        .into_iter()
        .chain(&interpreter)
        .flat_map(readable::of_tool);
    let mut readable = Vec::from_iter(tools.chain(readable::of_settings(language)));
    readable.sort();
    readable.dedup();
    Program {
        source: source.clone(),
        language: language.clone(),
        warnings: String::new(),
        refusals: Vec::new(),
        compiled: false,
        may_use_hash_order: false,
        file: language.source.clone(),
        class: "Main".to_owned(),
        own_lines: usize::MAX,
        tool: interpreter.map(|tool| tool.path),
        entry: None,
        tool_entry: None,
        launcher: None,
        package_guard: None,
        readable,
        shares_memory: false,
        cautions: Vec::new(),
    }
}
