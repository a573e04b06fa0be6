//! The parts that a [`Problem`](super::Problem) is made of.

use std::ffi::OsString;

use super::compare::Compare;
use super::latitude::Latitude;
use super::native::Native;
use super::topics::Topics;
use crate::error::Result;
use crate::run::Source;
use crate::source::call::Function;
use crate::spec::Spec;
use crate::verdict::Verdict;
use crate::words::{Lang, Text};

/// What a problem is called, by people, on the command line and on disk.
#[derive(Clone)]
pub(crate) struct Naming {
    pub id: String,
    pub title: Text,
    /// What reaches it on the command line. Empty for one that is made of flags alone.
    pub handle: String,
    /// The flags that changed it, which a command that names it again needs too.
    pub flags: Vec<String>,
    /// Whether parts that the user kept take the place of its own tests or limits.
    pub is_altered: bool,
    /// The folder name under which its counterexamples are saved.
    pub saved_under: String,
    /// What the record knows it by: its number, whichever collection has it.
    pub key: String,
}

#[derive(Clone)]
pub(crate) struct Statement {
    pub korean: Option<Source>,
    pub english: Option<Source>,
    /// The original's address.
    pub link: Option<String>,
    /// A learner's README that holds it.
    pub readme: Option<Source>,
    /// BOJ's own page of it, as a backup keeps that.
    pub page: Option<Source>,
    pub topics: Topics,
    /// False if the problem's limits are only assumed.
    pub states_limits: bool,
}

impl Default for Statement {
    fn default() -> Self {
        Statement {
            korean: None,
            english: None,
            link: None,
            readme: None,
            page: None,
            topics: Topics::default(),
            states_limits: true,
        }
    }
}

impl Statement {
    pub(crate) fn exists(&self) -> bool {
        self.korean.is_some()
            || self.english.is_some()
            || self.readme.is_some()
            || self.page.is_some()
    }

    /// Whether any of its forms has these very words.
    pub(crate) fn says(&self, words: &str) -> bool {
        let forms = [&self.korean, &self.english, &self.readme];
        forms
            .into_iter()
            .flatten()
            .any(|file| file.text().is_ok_and(|text| text.contains(words)))
    }

    /// Adds what another collection has.
    pub(crate) fn complete(&mut self, other: Statement) {
        if !self.exists() {
            (self.korean, self.english, self.readme) = (other.korean, other.english, other.readme);
            self.page = other.page;
        }
        self.link = self.link.take().or(other.link);
        self.topics.complete(other.topics);
    }

    /// The text in this language, or else in the other.
    pub(crate) fn text(&self, lang: Lang) -> Result<Option<String>> {
        let korean = self.korean.as_ref();
        let english = self.english.as_ref();
        let file = if lang == Lang::Ko {
            korean.or(english)
        } else {
            english.or(korean)
        };
        file.map(Source::text).transpose()
    }
}

/// Where a problem came from, which says who can mend it.
#[derive(Clone)]
pub(crate) enum Origin {
    BuiltIn(Box<BuiltIn>),
    /// Other people's folder, which the user only reads.
    Collection,
    /// The user's own folder, or flags alone.
    Own,
}

/// What only a built-in problem has.
#[derive(Clone)]
pub(crate) struct BuiltIn {
    pub native: &'static dyn Native,
    /// The inputs that its methods take, which go past the judge's limits.
    pub solve_spec: Spec,
    /// True once the user has replaced the description, which native code then cannot count on.
    pub spec_replaced: bool,
    /// A right program that stands in for the native code in an export.
    pub exported_solution: Option<Source>,
    /// A Kattis validator for what the description cannot say, for the same purpose.
    pub exported_rules: Option<Source>,
}

/// Where inputs come from, and what tells the valid ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inputs {
    /// The inputs that the judge allows.
    pub spec: Option<Spec>,
    /// Present if that description was drafted from the statement, and nobody has vouched for it.
    pub drafted: Option<Drafted>,
    pub generators: Vec<Source>,
    /// How many other seeds a generator gets when it crashes. A user cannot mend a collection's.
    pub spare_seeds: u32,
    pub validator: Option<Referee>,
    pub tests: Vec<FixedTest>,
}

#[derive(Clone, Debug)]
pub(crate) struct Drafted {
    pub certainty: Certainty,
    /// What every report says of it.
    pub note: Text,
}

/// How likely a draft's inputs are to be those that the statement allows, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    Sure,
    /// It guesses a bound, or with no sample the layout, or leaves out a promise that an answer exists.
    Doubtful,
    /// It leaves out a rule on the values, or may misread the samples' lines. Programs rely on those and never check them, so their agreement shows nothing.
    MissesARule,
}

/// Where right answers come from.
#[derive(Clone)]
pub(crate) enum Answers {
    Native(&'static dyn Native),
    /// The first of these that builds and passes the samples. There is at least one.
    Reference {
        candidates: Vec<Source>,
        /// Whether it may be a brute force that cannot do the largest inputs.
        may_be_slow: bool,
        /// Whether they are other learners' accepted programs.
        is_borrowed: bool,
    },
    /// The checker or the interactor needs none, and is given an empty one.
    Checked,
    /// Only the fixed tests' own.
    Stored,
}

impl Answers {
    pub(crate) fn from_references(candidates: Vec<Source>, may_be_slow: bool) -> Answers {
        if candidates.is_empty() {
            Answers::Stored
        } else {
            Answers::Reference {
                candidates,
                may_be_slow,
                is_borrowed: false,
            }
        }
    }
}

/// How an output is held against the answer.
#[derive(Clone, Debug)]
pub(crate) struct Checking {
    pub judged: Judged,
    pub compare: Compare,
    /// The fixed tests that are compared in ways of their own, by name.
    pub compare_by_test: Vec<(String, Compare)>,
    /// It decides in place of `compare`.
    pub checker: Option<Referee>,
    /// It talks with the program, and decides in place of both.
    pub interactor: Option<Referee>,
    /// The greatest number that the statement promises an answer to hold.
    pub promised_most: Option<i128>,
    /// Present if the programs are functions, whose results are compared as values.
    pub function: Option<Function>,
}

/// How the original judge took a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judged {
    /// By its output, as `compare` or the checker says.
    ByOutput,
    /// With a special judge, for which BOJ's own comparison cannot stand in.
    BySpecialJudge,
    /// Nothing says whether there is a special judge.
    Unstated(Latitude),
    /// By talking to it.
    Interactively,
}

/// A validator, a checker or an interactor: a program whose exit code is its answer.
#[derive(Clone, Debug)]
pub(crate) struct Referee {
    pub source: Source,
    pub protocol: Protocol,
    /// They come after those that the protocol gives.
    pub arguments: Vec<OsString>,
}

impl Referee {
    /// An interactor, whose protocol shows in its exit codes.
    pub(crate) fn interactor(source: Source) -> Result<Referee> {
        let bytes = source.bytes()?;
        let headers = source.headers(&bytes, &[]).into_values();
        let text = String::from_utf8_lossy(
            &[bytes.to_vec()]
                .into_iter()
                .chain(headers)
                .collect::<Vec<_>>()
                .concat(),
        )
        .into_owned();
        let has = |code: &str| {
            text.split(|it: char| !it.is_ascii_digit())
                .any(|number| number == code)
        };
        let is_kattis = has("42") && has("43") && !text.contains("testlib");
        Ok(Referee {
            protocol: if is_kattis {
                Protocol::Kattis
            } else {
                Protocol::Testlib
            },
            ..Referee::testlib(source)
        })
    }

    /// Whether it is a Python function `valid` of a description's values, and no whole program.
    pub(crate) fn is_filter(&self) -> bool {
        let has_it = |text: String| {
            text.lines().any(|line| line.starts_with("def valid("))
                && !text.contains("input(")
                && !text.contains("stdin")
        };
        self.source.file_name().ends_with(".py") && self.source.text().is_ok_and(has_it)
    }

    pub(crate) fn testlib(source: Source) -> Referee {
        Referee {
            source,
            protocol: Protocol::Testlib,
            arguments: Vec::new(),
        }
    }
}

/// How a validator or a checker is called, and what its exit codes mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

#[derive(Clone, Debug)]
pub(crate) struct FixedTest {
    pub name: String,
    pub input: Source,
    /// Whether `input` is a program that prints the input.
    pub printed: bool,
    pub answer: Option<Source>,
}

/// A test is a sample by its name, as the format of a problem folder has it.
pub(crate) fn is_samples_name(name: &str) -> bool {
    name.starts_with("sample")
}

impl FixedTest {
    pub(crate) fn sample(number: usize, input: String, answer: String) -> FixedTest {
        let name = format!("sample_{number}");
        FixedTest {
            input: Source::held(&format!("{name}.in"), input.into()),
            printed: false,
            answer: Some(Source::held(&format!("{name}.out"), answer.into())),
            name,
        }
    }

    pub(crate) fn is_sample(&self) -> bool {
        is_samples_name(&self.name)
    }

    /// Whether it is of a judge's own hidden data, as a Kattis package has.
    pub(crate) fn is_secret(&self) -> bool {
        self.name.starts_with("secret") && self.answer.is_some()
    }

    /// The answer that is stored with it.
    pub(crate) fn stored_answer(&self) -> Result<Option<Vec<u8>>> {
        self.answer.as_ref().map(plain_lines).transpose()
    }
}

/// A stored file's text, with LF for each line end, whether that was CRLF or CR alone.
pub(crate) fn plain_lines(file: &Source) -> Result<Vec<u8>> {
    let text = file.text()?;
    if !text.contains('\r') {
        return Ok(text.into_bytes());
    }
    // A file that has passed twice through Windows' text mode ends its lines in CR CR LF.
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .into_bytes())
}

/// A wrong program that is kept, with the verdict that it must get and what its author missed.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub program: Source,
    pub verdict: Verdict,
    pub hint: Text,
}
