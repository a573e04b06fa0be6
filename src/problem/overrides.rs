//! Making a problem from parts that the user gives, or replacing some of one's parts.

use std::path::{Path, PathBuf};

use super::compare::Compare;
use super::definition::Problem;
use super::parts::{Answers, Judged, Origin, Referee};
use crate::error::{Error, Result};
use crate::files::{lasting_name, read_text};
use crate::run::Source;
use crate::source::call::Function;
use crate::spec::Spec;
use crate::words::{call::built_in_is_no_function, problem as say};

/// Parts that take the place of a problem's own. Each is the command-line flag of the same name.
///
/// ```
/// let mut parts = banrye::Overrides::default();
/// parts.reference = Some("slow.py".into());
/// parts.spec = Some("N:1..100; A:-1000..1000 * N".into());
/// let problem = banrye::Problem::from_parts("stretch", &parts)?;
/// assert!(problem.validate(b"1\n1001\n").is_err());
/// # Ok::<(), banrye::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Overrides {
    /// A program that is surely right. It may be slow.
    pub reference: Option<PathBuf>,
    /// An input description, or the name of a file that holds one.
    pub spec: Option<String>,
    /// A program that prints an input for the seed in its first argument.
    pub generator: Option<PathBuf>,
    /// A testlib validator, which says what is valid, and from which inputs are made.
    pub validator: Option<PathBuf>,
    /// The name of the function that the program and the reference are, in place of reading standard input.
    pub function: Option<String>,
    /// `boj`, `tokens`, `nocase`, `lines` or `float:EPS`.
    pub compare: Option<String>,
    /// A testlib checker.
    pub checker: Option<PathBuf>,
    /// A program that talks with the one on trial, by testlib's protocol or by Kattis's.
    pub interactor: Option<PathBuf>,
    /// In seconds, before a language's extra.
    pub time_limit: Option<f64>,
    /// In megabytes, before a language's extra.
    pub memory_limit: Option<u64>,
}

impl Overrides {
    /// Whether these parts are a whole problem.
    pub(crate) fn stand_alone(&self) -> bool {
        self.can_answer()
            && (self.spec.is_some() || self.generator.is_some() || self.validator.is_some())
    }

    /// Whether one of them can tell a right output.
    pub(crate) fn can_answer(&self) -> bool {
        self.reference.is_some() || self.checker.is_some() || self.interactor.is_some()
    }

    pub(crate) fn description(&self) -> Result<Option<Spec>> {
        let Some(given) = &self.spec else {
            return Ok(None);
        };
        let path = Path::new(given);
        let looks_like_a_path = !given.contains([':', ' ', '"']) && given.contains(['.', '/']);
        if path.is_file() || looks_like_a_path {
            return Spec::parse(&read_text(path, 1)?)
                .map(Some)
                .map_err(|error| error.within(given));
        }
        Spec::parse(given).map(Some)
    }

    pub(crate) fn flags(&self) -> Vec<String> {
        let text = |path: &Option<PathBuf>| {
            path.as_ref()
                .map(|path| path.to_string_lossy().into_owned())
        };
        let flags = [
            ("--ref", text(&self.reference)),
            ("--spec", self.spec.clone()),
            ("--gen", text(&self.generator)),
            ("--validator", text(&self.validator)),
            ("--function", self.function.clone()),
            ("--compare", self.compare.clone()),
            ("--checker", text(&self.checker)),
            ("--interactor", text(&self.interactor)),
            (
                "--time-limit",
                self.time_limit.map(|limit| limit.to_string()),
            ),
            (
                "--memory-limit",
                self.memory_limit.map(|limit| limit.to_string()),
            ),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
            .flatten()
            .collect()
    }
}

impl Problem {
    /// A problem that is made of these parts alone. `name` is what reports call it.
    pub fn from_parts(name: &str, parts: &Overrides) -> Result<Problem> {
        let mut problem = Problem::blank(name).with(parts)?;
        // Stored counterexamples are found by this text, so it must stay as it is.
        let whole = |path: &Option<PathBuf>| {
            path.as_ref()
                .and_then(|path| std::path::absolute(path).ok())
        };
        let mut identity = format!(
            "{}\n{}\n{}",
            whole(&parts.reference).unwrap_or_default().display(),
            whole(&parts.generator).unwrap_or_default().display(),
            problem.description().map_or("", Spec::text),
        );
        if let Some(validator) = whole(&parts.validator) {
            identity += &format!("\n{}", validator.display());
        }
        if parts.reference.is_none() {
            identity += &format!(
                "\n{}",
                whole(&parts.interactor)
                    .or(whole(&parts.checker))
                    .unwrap_or_default()
                    .display()
            );
        }
        problem.name_as_own(&identity);
        Ok(problem)
    }

    /// One whose reference and description were typed, and are no files.
    pub(crate) fn of_texts(
        reference: Source,
        description: &str,
        function: Option<&str>,
    ) -> Result<Problem> {
        let mut problem = Problem::blank("own");
        problem.name_as_own(&format!("{}\n{description}", reference.text()?));
        problem.inputs.spec = Some(Spec::parse(description)?);
        problem.answers = Answers::from_references(vec![reference], true);
        problem.checking.function = function
            .map(Function::named)
            .transpose()
            .map_err(Error::usage)?;
        Ok(problem)
    }

    fn name_as_own(&mut self, identity: &str) {
        self.naming.handle.clear();
        self.naming.saved_under = format!("own-{}", lasting_name(identity.as_bytes()));
        self.naming.key = self.naming.saved_under.clone();
    }

    /// Whether a flag has changed which inputs it has.
    pub(crate) fn has_inputs_by_flag(&self) -> bool {
        let mut flags = self.naming.flags.iter().step_by(2);
        flags.any(|flag| ["--spec", "--gen", "--validator", "--function"].contains(&flag.as_str()))
    }

    /// The problem with these parts in place of its own.
    pub fn with(mut self, parts: &Overrides) -> Result<Problem> {
        self.limits = self
            .limits
            .with(parts.time_limit, parts.memory_limit)
            .map_err(Error::usage)?;
        if (parts.spec.is_some() || parts.generator.is_some() || parts.interactor.is_some())
            && let Some(undrafted) = self.without_draft()
        {
            self = undrafted;
        }
        if let Some(text) = &parts.compare {
            self.compare_by(Compare::parse(text).map_err(Error::usage)?);
        }
        if (parts.compare.is_some() || parts.checker.is_some())
            && matches!(self.checking.judged, Judged::Unstated(_))
        {
            self.checking.judged = Judged::ByOutput;
        }
        if let Some(path) = &parts.checker {
            self.checking.checker = Some(Referee::testlib(Source::file(path)));
        }
        if let Some(path) = &parts.reference {
            self.answers = Answers::from_references(vec![Source::file(path)], true);
        }
        if let Some(name) = &parts.function {
            self.call_function(name)?;
        }
        if let Some(spec) = parts.description()? {
            self.describe_by(spec);
        }
        if let Some(path) = &parts.generator {
            if !self.inputs.generators.is_empty() {
                self.notes.push(say::generator_replaces());
            }
            self.inputs.generators = vec![Source::file(path)];
            self.inputs.spare_seeds = 0;
        }
        if let Some(path) = &parts.validator {
            self.inputs.validator = Some(Referee::testlib(Source::file(path)));
        }
        if let Some(path) = &parts.interactor {
            if self.as_built_in().is_some() {
                return Err(Error::usage(say::built_in_is_not_interactive()));
            }
            self.checking.interactor = Some(Referee::interactor(Source::file(path))?);
            self.checking.judged = Judged::Interactively;
        }
        if !matches!(self.answers, Answers::Checked) {
            self.let_referee_answer();
        }
        self.naming.flags.extend(parts.flags());
        Ok(self)
    }

    fn compare_by(&mut self, compare: Compare) {
        self.checking.compare = compare;
        self.checking.checker = None;
        if matches!(self.answers, Answers::Checked) && !self.is_interactive() {
            self.answers = Answers::Stored;
        }
        self.checking.compare_by_test.clear();
    }

    fn call_function(&mut self, name: &str) -> Result<()> {
        if matches!(self.answers, Answers::Native(_)) {
            return Err(Error::usage(built_in_is_no_function()));
        }
        let mut function = Function::named(name).map_err(Error::usage)?;
        function.parameters = self
            .checking
            .function
            .take()
            .map(|it| it.parameters)
            .unwrap_or_default();
        self.checking.function = Some(function);
        Ok(())
    }

    fn describe_by(&mut self, spec: Spec) {
        self.inputs.spec = Some(spec);
        // The problem's own inputs need not fit a narrower description. A call is not held to one.
        let function = self.checking.function.as_ref();
        let tests = self.inputs.tests.len();
        self.inputs.tests.retain(|test| {
            function.is_some_and(|function| {
                test.input
                    .text()
                    .is_ok_and(|input| function.is_called_by(input.as_bytes()))
            })
        });
        if self.as_built_in().is_none()
            && (self.inputs.tests.len() < tests || !self.inputs.generators.is_empty())
        {
            self.notes.push(say::spec_replaces_inputs());
        }
        self.inputs.generators.clear();
        if let Origin::BuiltIn(built_in) = &mut self.origin {
            built_in.spec_replaced = true;
        }
    }
}
