//! What a problem is: its limits, its input, its methods and its checker.

mod builtin;
mod catalogue;
mod compare;
mod desk;
mod folder;
mod jury;
mod native;

use std::io::Write;
use std::path::Path;
use std::time::Duration;

pub(crate) use builtin::Query;
pub(crate) use catalogue::built_in;
pub(crate) use compare::{Compare, Judgement};
pub(crate) use desk::Desk;
pub(crate) use folder::{Manifest, Words, checked_limits};
pub(crate) use jury::Jury;
pub use native::Verdict;
pub(crate) use native::{Method, Native};

use crate::input::{Fault, Random, Spec, Style, decode, token_offset};
use crate::run::{Limits, Source};
use crate::words::{Error, ErrorKind, Result, Text, joined, problem as say};

/// A problem: built in, or read from a folder.
///
/// ```
/// let problem = banrye::Problem::built_in("2661").unwrap();
/// let mut answer = Vec::new();
/// problem.solve(b"7\r\n", None, &mut answer)?;
/// assert_eq!(answer, b"1213121\n");
/// assert!(problem.validate(b"81\n").is_err());
/// # Ok::<(), banrye::Error>(())
/// ```
#[derive(Clone)]
pub struct Problem {
    pub(crate) id: String,
    /// What reaches it on the command line. Empty for one that is made of flags alone.
    pub(crate) handle: String,
    /// The folder name under which its counterexamples are saved.
    pub(crate) shelf: String,
    pub(crate) title: Text,
    /// In Korean and in English.
    pub(crate) statements: [Option<Source>; 2],
    pub(crate) link: Option<String>,
    pub(crate) limits: Limits,
    /// The inputs that the judge allows.
    pub(crate) spec: Option<Spec>,
    /// The inputs that native methods take, which go further.
    pub(crate) solve_spec: Option<Spec>,
    pub(crate) native: Option<&'static dyn Native>,
    /// False once the user has replaced `spec`, which native code then cannot count on.
    pub(crate) own_spec: bool,
    /// The first that builds and passes the samples is used.
    pub(crate) references: Vec<Source>,
    /// Whether the reference may be a brute force that cannot do the largest inputs.
    pub(crate) slow_reference: bool,
    /// How many other seeds a generator gets when it crashes. A user cannot mend a collection's.
    pub(crate) spare_seeds: u32,
    pub(crate) generators: Vec<Source>,
    pub(crate) validator: Option<Source>,
    pub(crate) checker: Option<Source>,
    pub(crate) validator_protocol: Protocol,
    pub(crate) checker_protocol: Protocol,
    pub(crate) compare: Compare,
    pub(crate) tests: Vec<FixedTest>,
    pub(crate) mistakes: Vec<Mistake>,
    /// For a built-in problem, programs that stand in for its native code in an export: a right
    /// solution, and a Kattis validator for what the description cannot say.
    pub(crate) stand_ins: [Option<Source>; 2],
    /// Why it cannot be judged truly, if it cannot.
    pub(crate) refusal: Option<Refusal>,
}

/// How a validator or a checker is called, and what its exit codes mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Interactive,
    NeedsChecker,
}

#[derive(Clone, Debug)]
pub(crate) struct FixedTest {
    pub name: String,
    pub input: Source,
    /// Whether `input` is a program that prints the input.
    pub printed: bool,
    pub answer: Option<Source>,
}

/// A wrong program that is kept, with the verdict that it must get and what its author missed.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub program: Source,
    pub verdict: Verdict,
    pub hint: Text,
}

impl FixedTest {
    pub(crate) fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }
}

impl Problem {
    /// The limits of a problem that states none.
    pub(crate) const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory_mb: 256 };

    /// A problem of which nothing is known yet.
    pub(crate) fn blank(id: &str) -> Problem {
        Problem {
            id: id.to_owned(),
            handle: id.to_owned(),
            shelf: id.to_owned(),
            title: Text::verbatim(id),
            statements: [None, None],
            link: None,
            limits: Problem::USUAL_LIMITS,
            spec: None,
            solve_spec: None,
            native: None,
            own_spec: true,
            references: Vec::new(),
            slow_reference: false,
            spare_seeds: 0,
            generators: Vec::new(),
            validator: None,
            checker: None,
            validator_protocol: Protocol::Testlib,
            checker_protocol: Protocol::Testlib,
            compare: Compare::Boj,
            tests: Vec::new(),
            mistakes: Vec::new(),
            stand_ins: [None, None],
            refusal: None,
        }
    }

    /// The built-in problem with this number, name or title.
    pub fn built_in(name: &str) -> Option<Problem> {
        catalogue::find(name)
    }

    /// The problem in a folder with a `problem.toml`.
    pub fn open(folder: &Path) -> Result<Problem> {
        folder::open(folder)
    }

    /// Its number, or its folder's name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its title.
    pub fn title(&self) -> &Text {
        &self.title
    }

    /// The names of its built-in methods, the default first.
    pub fn methods(&self) -> Vec<&'static str> {
        self.native.iter().flat_map(|native| native.methods()).map(|method| method.name).collect()
    }

    /// Writes the answer, by a built-in method or else by the reference solution.
    pub fn solve(&self, input: &[u8], method: Option<&str>, out: &mut dyn Write) -> Result<()> {
        if let Some(native) = self.native {
            let (method, numbers) = self.prepare(input, method)?;
            return Ok(native.solve(method.name, &numbers, out)?);
        }
        if method.is_some() {
            return Err(Error::new(ErrorKind::Usage, say::no_methods(&self.id)));
        }
        let jury = Jury::new(self);
        let mut desk = jury.desk();
        let input = desk.admit(input)??;
        Ok(out.write_all(&desk.required_answer(&input)?)?)
    }

    /// Checks that an input is within the judge's limits. If not, the error is of kind `Input`.
    pub fn validate(&self, input: &[u8]) -> Result<()> {
        if self.spec.is_none() && self.validator.is_none() {
            return Err(Error::new(ErrorKind::Problem, say::cannot_validate(&self.id)));
        }
        Jury::new(self).desk().admit(input)?.map(drop)
    }

    /// A valid input. The same seed gives the same bytes on every machine.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        Jury::new(self).desk().generate(seed, Style::Mixed)
    }

    /// The method with this name, and the input's numbers, if the method goes that far.
    pub(crate) fn prepare(&self, input: &[u8], name: Option<&str>) -> Result<(&'static Method, Vec<i128>)> {
        let method = self.method(name)?;
        let (text, mut numbers) = (decode(input), Vec::new());
        self.read(self.solve_spec.as_ref(), &text, &mut numbers).map_err(|fault| fault.locate(&text))?;
        match numbers.iter().position(|&number| number > method.most) {
            Some(index) => {
                let reason = say::method_stops(
                    method.name,
                    crate::words::grouped(method.most),
                    self.method(None)?.name,
                );
                Err(Fault::new(token_offset(&text, index), reason).locate(&text))
            }
            None => Ok((method, numbers)),
        }
    }

    pub(crate) fn method(&self, name: Option<&str>) -> Result<&'static Method> {
        let methods =
            self.native.ok_or_else(|| Error::new(ErrorKind::Usage, say::no_methods(&self.id)))?.methods();
        let unknown =
            || say::unknown_method(name.unwrap_or_default(), &self.id, joined(self.methods(), ", "));
        methods
            .iter()
            .find(|method| name.is_none_or(|name| name == method.name))
            .ok_or_else(|| Error::new(ErrorKind::Usage, unknown()))
    }

    /// Checks decoded text against a description, and against what only code can say.
    pub(crate) fn read(
        &self,
        spec: Option<&Spec>,
        text: &[u8],
        numbers: &mut Vec<i128>,
    ) -> Result<(), Fault> {
        spec.map_or(Ok(()), |spec| spec.numbers(text, numbers))?;
        if !self.own_spec
            && let Some(own) = &self.solve_spec
        {
            own.numbers(text, numbers)?;
        }
        match self.native.and_then(|native| native.objection(numbers)) {
            Some((index, reason)) => Err(Fault::new(token_offset(text, index), reason)),
            None => Ok(()),
        }
    }

    /// Appends a random input by the description, or by the problem's own steering. False at a dead end.
    pub(crate) fn attempt(&self, random: &mut Random, style: Style, text: &mut Vec<u8>) -> bool {
        self.native.is_some_and(|native| self.own_spec && native.steer(random, style, text))
            || self.spec.as_ref().is_some_and(|spec| spec.attempt(random, style, text))
    }

    /// An error if no verdict on this problem could be trusted.
    pub(crate) fn check_judgeable(&self) -> Result<()> {
        let reason = match self.refusal {
            Some(Refusal::Interactive) => say::interactive(&self.id),
            Some(Refusal::NeedsChecker) if self.checker.is_none() && self.compare == Compare::Boj => {
                say::needs_checker(&self.id)
            }
            _ if !self.has_reference() && self.tests.iter().all(|test| test.answer.is_none()) => {
                say::nothing_to_judge_by(&self.id)
            }
            _ if self.spec.is_none() && self.generators.is_empty() && self.tests.is_empty() => {
                say::no_inputs(&self.id)
            }
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::Problem, reason))
    }

    /// Whether a search has inputs of its own to try, which the samples are not.
    pub(crate) fn has_more_inputs(&self) -> bool {
        self.spec.is_some()
            || !self.generators.is_empty()
            || self.tests.iter().any(|test| test.answer.is_none())
    }

    pub(crate) fn has_reference(&self) -> bool {
        self.native.is_some() || !self.references.is_empty()
    }

    /// The statement in this language, or else in the other.
    pub(crate) fn statement(&self, lang: crate::Lang) -> Result<Option<String>> {
        let [ko, en] = &self.statements;
        let file =
            if lang == crate::Lang::Ko { ko.as_ref().or(en.as_ref()) } else { en.as_ref().or(ko.as_ref()) };
        file.map(|file| Ok(String::from_utf8_lossy(&file.text()?).into_owned())).transpose()
    }
}
