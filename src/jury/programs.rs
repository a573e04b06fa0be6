//! Building a problem's programs, each when it is first needed.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::official::{Official, Role};
use super::reference::Unfit;
use crate::control::{CancelToken, Control};
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::{Learned, OWN_TESTLIB};
use crate::problem::{Compare, Problem, Referee};
use crate::run::{Builder, Built, Cold, Flavor, Limits, Setup, Source, WarmProgram};
use crate::source::call::{Function, attach, lacks_entry_point};
use crate::spec::Spec;
use crate::threads::lock;
use crate::words::{Text, call::use_the_flag, problem as say};

/// From this size on, an input is worth a validator that is built to run fast.
const LARGE_INPUT: usize = 1 << 20;

pub(super) type Lazy<T> = OnceLock<Result<T>>;

/// An output that differs from the answer, and may be right all the same.
pub(super) struct Undecided {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub output: Vec<u8>,
}

/// A problem's programs, and the means to build and run any program, for one call.
pub(crate) struct Jury<'a> {
    pub problem: &'a Problem,
    pub control: &'a Control,
    pub builder: Builder<'a>,
    /// For builds with probes, which give no verdict. Others go through [`Jury::run`].
    pub cold: Cold,
    /// Whether programs may run warm.
    pub warm: bool,
    pub(super) reference: Lazy<Official>,
    generators: Lazy<Vec<Official>>,
    validator: Lazy<Official>,
    fast_validator: Lazy<Official>,
    reader: Lazy<Option<Official>>,
    pub(super) sketch: OnceLock<Option<Spec>>,
    pub(super) learned: Lazy<Option<Learned>>,
    pub(super) other_references: Lazy<Vec<Official>>,
    pub(super) accepted_witnesses: Lazy<Vec<Official>>,
    /// Why failures were set aside.
    pub(super) doubts: Mutex<Vec<Text>>,
    /// Whether an input that the reader accepts counts as valid, until a program is to be blamed for it.
    /// That spares building the real validator.
    screens: AtomicBool,
    /// What has been passed over in the problem so far.
    notes: Mutex<Vec<Text>>,
    /// The ways in which the reference has failed on made inputs.
    pub(super) unfit: Mutex<BTreeSet<Unfit>>,
    /// What holds for this call alone, and so is not stored with the problem's tests.
    asides: Mutex<Vec<Text>>,
    checker: Lazy<Official>,
    /// The languages that have been seen to run an empty program.
    pub(super) sound_runtimes: Mutex<Vec<String>>,
    /// Whether a wait has run out, as on a busy machine. What was found out since is not kept in the cache.
    pub(super) stalled: AtomicBool,
    pub(super) address_sanitizer_hangs: AtomicBool,
    pub(super) accepted_programs: Lazy<Vec<Official>>,
    pub(super) accepted_programs_differ: Lazy<bool>,
    /// The names of the borrowed references that the others outvote.
    pub(super) outvoted: Lazy<Vec<String>>,
    /// The shortest input of a doubtful draft's on which the program failed.
    pub(super) unconfirmed: Mutex<Option<Undecided>>,
    /// Whether a checker with no reference has been seen to accept an output whatever the answer.
    pub(super) has_probed_checker: AtomicBool,
    /// What [`Jury::dissent`] has found, by the input's hash.
    pub(super) dissents: Mutex<HashMap<blake3::Hash, Vec<Vec<u8>>>>,
    /// The shortest input on which the program's output may be another right answer.
    pub(super) undecided: Mutex<Option<Undecided>>,
    /// Each stored test that is compared in a way of its own, by its input's hash.
    pub(super) own_comparisons: Lazy<Vec<(blake3::Hash, Compare)>>,
}

pub(super) fn lazily<T>(cell: &Lazy<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(Error::clone)
}

impl<'a> Jury<'a> {
    pub(crate) fn new(problem: &'a Problem, setup: &'a Setup, control: &'a Control) -> Jury<'a> {
        // A token of its own, so that a search can end its runs when the time is up.
        let cancel = control.cancel.child();
        Jury {
            problem,
            control,
            cold: Cold::new(&cancel),
            builder: Builder { setup, cancel },
            warm: !problem.is_interactive(),
            reference: Lazy::new(),
            generators: Lazy::new(),
            validator: Lazy::new(),
            fast_validator: Lazy::new(),
            reader: Lazy::new(),
            sketch: OnceLock::new(),
            accepted_witnesses: Lazy::new(),
            doubts: Mutex::default(),
            learned: Lazy::new(),
            other_references: Lazy::new(),
            screens: AtomicBool::new(false),
            notes: Mutex::default(),
            unfit: Mutex::default(),
            asides: Mutex::new(
                problem
                    .inputs
                    .drafted
                    .iter()
                    .map(|it| &it.note)
                    .chain(&problem.notes)
                    .cloned()
                    .collect(),
            ),
            checker: Lazy::new(),
            outvoted: Lazy::new(),
            unconfirmed: Mutex::default(),
            has_probed_checker: AtomicBool::new(false),
            sound_runtimes: Mutex::default(),
            stalled: AtomicBool::new(false),
            address_sanitizer_hangs: AtomicBool::new(false),
            accepted_programs: Lazy::new(),
            accepted_programs_differ: Lazy::new(),
            dissents: Mutex::default(),
            undecided: Mutex::default(),
            own_comparisons: Lazy::new(),
        }
    }

    /// The token that ends all of its runs.
    pub(crate) fn cancel(&self) -> &CancelToken {
        &self.builder.cancel
    }

    /// Keeps something for the report to tell, once.
    pub(crate) fn note(&self, note: Text) {
        let mut notes = lock(&self.notes);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// The same for something that holds for this call alone.
    pub(crate) fn aside(&self, note: Text) {
        let mut asides = lock(&self.asides);
        if !asides.contains(&note) {
            asides.push(note);
        }
    }

    pub(crate) fn notes(&self) -> Vec<Text> {
        [lock(&self.asides).clone(), self.notes_on_problem()].concat()
    }

    pub(crate) fn notes_on_problem(&self) -> Vec<Text> {
        lock(&self.notes).clone()
    }

    /// Lets the reader stand in for the validator, for a caller that asks the real one before it blames.
    pub(crate) fn screen_inputs(&self) {
        self.screens.store(true, Relaxed);
    }

    /// The reader, if it may stand in for the validator.
    pub(super) fn screener(&self) -> Result<Option<&Official>> {
        if self.screens.load(Relaxed) {
            self.reader()
        } else {
            Ok(None)
        }
    }

    /// The validator, built against banrye's own header, if it can be.
    pub(super) fn reader(&self) -> Result<Option<&Official>> {
        let reader = lazily(&self.reader, || {
            let referee = self.problem.drawing_validator();
            let Some(referee) =
                referee.filter(|it| matches!(self.builder.finds_testlib(&it.source), Ok(Some(_))))
            else {
                return Ok(None);
            };
            match self.build_as(
                &referee.source,
                Role::Validator,
                Flavor::Against(&OWN_TESTLIB),
            ) {
                Ok(reader) => Ok(Some(reader)),
                Err(error) if error.kind() == ErrorKind::Validator => Ok(None),
                Err(_) => {
                    self.note_stall();
                    self.cancel().check().map(|()| None)
                }
            }
        });
        reader.map(Option::as_ref)
    }

    /// A solution as it is to be built: with the code that calls it, if the problem asks for a function.
    pub(crate) fn runnable(&self, solution: &Source) -> Result<Source> {
        match &self.problem.checking.function {
            Some(function) if solution.harness.is_none() => attach(
                solution,
                function,
                self.problem.description(),
                &self.builder,
            ),
            _ => Ok(solution.clone()),
        }
    }

    /// That of the program on trial, if it may run warm and has one.
    pub(crate) fn warm_form(&self, source: &Source) -> Result<Option<Arc<WarmProgram>>> {
        if self.warm {
            self.builder.warm(source, Flavor::Judged)
        } else {
            Ok(None)
        }
    }

    /// Advice for a solution that is a function, where the problem does not ask for one.
    pub(crate) fn function_hint(&self, solution: &Source) -> Option<Text> {
        let text = solution.text().ok()?;
        let language = self.builder.language_of(solution).ok()?;
        (self.problem.checking.function.is_none() && lacks_entry_point(&text, &language))
            .then(|| use_the_flag(&solution.name))
    }

    pub(super) fn build(&self, source: &Source, role: Role) -> Result<Official> {
        let (source, flavor) = match role {
            Role::Reference => match self.function_hint(source) {
                Some(hint) => return Err(role.error(hint)),
                None => (&self.runnable(source)?, Flavor::Reference),
            },
            _ => (source, Flavor::Quick),
        };
        self.build_as(source, role, flavor)
            .map_err(|error| match error.kind() {
                ErrorKind::Toolchain => error.within(Text::join(
                    [&role.name(), &Text::verbatim(source.file_name())],
                    " ",
                )),
                _ => error,
            })
    }

    fn build_as(&self, source: &Source, role: Role, flavor: Flavor) -> Result<Official> {
        let lacks_testlib =
            role == Role::Validator && self.builder.finds_testlib(source)? == Some(false);
        let flavor = if lacks_testlib {
            Flavor::Against(&OWN_TESTLIB)
        } else {
            flavor
        };
        // One build serves warm and cold runs alike.
        let warm = if matches!(role, Role::Checker | Role::Interactor) {
            None
        } else {
            self.builder.warm(source, flavor)?
        };
        let program = match &warm {
            Some(warm) => warm.program.clone(),
            None => match self.builder.build(source, flavor)? {
                Built::Ready(program) => program,
                Built::DoesNotCompile(messages) => {
                    return Err(role.error(say::official_does_not_compile(
                        role.name(),
                        &source.name,
                        messages,
                    )));
                }
            },
        };
        if role == Role::Reference {
            program
                .cautions
                .iter()
                .for_each(|caution| self.note(caution.text().clone()));
        }
        let Limits {
            time, memory_mb, ..
        } = program.language.limits(self.problem.limits);
        let limits = Limits {
            time: (3 * time).max(Duration::from_secs(10)),
            memory_mb: (2 * memory_mb).max(2048),
            ..Limits::USUAL
        };
        Ok(Official {
            program,
            warm: if self.warm { warm } else { None },
            role,
            limits,
        })
    }

    /// Those that build. It is an error only if none does.
    pub(super) fn generator_programs(&self) -> Result<&[Official]> {
        let all = lazily(&self.generators, || {
            let sources = self.problem.inputs.generators.iter();
            let (built, faults): (Vec<_>, Vec<_>) = sources
                .map(|source| self.build(source, Role::Generator))
                .partition(Result::is_ok);
            self.cancel().check()?;
            if !built.is_empty() {
                for fault in faults.iter().filter_map(|fault| fault.as_ref().err()) {
                    self.note(say::program_left_out(fault.text().first_line()));
                }
            }
            if built.is_empty() { faults } else { built }
                .into_iter()
                .collect()
        });
        all.map(Vec::as_slice)
    }

    /// A validator as it is to be built. A filter is called with the description's values, and ends as a validator would.
    fn filter_or_program(&self, referee: &Referee) -> Result<Source> {
        const ENDING: &str = "\n\nbanrye_valid = valid\nglobals()['valid'] = lambda *values: bool(banrye_valid(*values)) or __import__('sys').exit('valid(...) is not True')\n";
        if !referee.is_filter() {
            return Ok(referee.source.clone());
        }
        let spec = self
            .problem
            .description()
            .ok_or_else(|| Error::usage(say::filter_needs_description(&referee.source.name)))?;
        let function = Function::named("valid").map_err(Error::usage)?;
        attach(
            &referee.source.with_text(referee.source.text()? + ENDING),
            &function,
            Some(spec),
            &self.builder,
        )
    }

    pub(super) fn validator_program(&self) -> Result<Option<(&Official, &Referee)>> {
        let Some(referee) = &self.problem.inputs.validator else {
            return Ok(None);
        };
        Ok(Some((
            lazily(&self.validator, || {
                self.build(&self.filter_or_program(referee)?, Role::Validator)
            })?,
            referee,
        )))
    }

    /// The same, in the build that suits an input of this many bytes.
    pub(super) fn validator_for(&self, bytes: usize) -> Result<Option<(&Official, &Referee)>> {
        match self.validator_program()? {
            Some((usual, referee))
                if bytes >= LARGE_INPUT && usual.program.language.is_c_or_cpp() =>
            {
                let build = || {
                    let fast =
                        self.build_as(&referee.source, Role::Validator, Flavor::QuickToRun)?;
                    Ok(Official {
                        limits: Limits {
                            time: 6 * fast.limits.time,
                            ..fast.limits
                        },
                        ..fast
                    })
                };
                Ok(Some((lazily(&self.fast_validator, build)?, referee)))
            }
            usual => Ok(usual),
        }
    }

    /// The checker, or the interactor in its place.
    pub(super) fn checker_program(&self) -> Result<Option<(&Official, &Referee)>> {
        let checking = &self.problem.checking;
        let Some(referee) = checking.interactor.as_ref().or(checking.checker.as_ref()) else {
            return Ok(None);
        };
        let role = if checking.interactor.is_some() {
            Role::Interactor
        } else {
            Role::Checker
        };
        Ok(Some((
            lazily(&self.checker, || self.build(&referee.source, role))?,
            referee,
        )))
    }
}
