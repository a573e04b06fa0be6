//! A problem's test set: its fixed tests, and a repeatable choice of generated ones.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::outcome::Case;
use crate::control::Progress;
use crate::error::{Error, ErrorKind, Result};
use crate::files;
use crate::input::{Enumerator, Shape, Size, Step, Style};
use crate::problem::{Generator, Jury, Problem, Reference, Validator};
use crate::run::{Entry, Key};
use crate::words::{Text, judge as say, problem::only_invalid_inputs};

/// A problem with at most this many inputs is tested on all of them.
const FEW_INPUTS: usize = 100;
const GENERATED: u64 = 40;
const DRAWN: [(&str, Style, u64); 4] = [
    ("random_small", Style::Small, 4),
    ("random", Style::Mixed, 8),
    ("largest", Style::Largest, 1),
    ("extreme", Style::Extreme, 3),
];

pub(crate) struct Test {
    pub name: String,
    content: Content,
}

enum Content {
    /// The answer is worked out when it is needed, unless it is given.
    Made {
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
    },
    /// `<file>.in` and `<file>.out` in the cache.
    Cached { entry: Arc<Entry>, file: String },
}

pub(crate) struct TestSet {
    /// From small to large.
    pub tests: Vec<Test>,
    pub notes: Vec<Text>,
}

impl From<Case> for Test {
    fn from(
        Case {
            name,
            input,
            expected,
        }: Case,
    ) -> Test {
        Test {
            name,
            content: Content::Made {
                input,
                answer: expected,
            },
        }
    }
}

impl Test {
    /// Whether there is an answer to be had. A test without one still shows crashes and broken limits.
    pub(crate) fn has_answer(&self, problem: &Problem) -> bool {
        problem.has_reference() || !matches!(self.content, Content::Made { answer: None, .. })
    }

    /// The input, and the answer if it has one.
    pub(crate) fn load(&self, jury: &Jury) -> Result<Case> {
        let (input, expected) = match &self.content {
            Content::Made {
                input,
                answer: None,
            } if jury.problem.has_reference() => (
                input.clone(),
                Some(Reference::new(jury).required_answer(input)?),
            ),
            Content::Made { input, answer } => (input.clone(), answer.clone()),
            Content::Cached { entry, file } => {
                let part = |end: &str| read(&entry.folder.join(format!("{file}.{end}")));
                (part("in")?, Some(part("out")?))
            }
        };
        Ok(Case {
            name: self.name.clone(),
            input,
            expected,
        })
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(Error::at(path))
}

/// What takes programs to make is made once, and kept in the cache.
pub(crate) fn test_set(jury: &Jury) -> Result<TestSet> {
    let problem = jury.problem;
    let mut notes = Vec::new();
    if !problem.has_reference() {
        notes.push(say::only_samples());
    } else if problem.as_built_in().is_none() {
        notes.push(say::not_bojs_tests());
    }
    if problem.references().is_empty() {
        let mut tests = Vec::new();
        jury.assemble()?;
        make(jury, &mut |case| {
            tests.push((size(&case.input), Test::from(case)));
            Ok(())
        })?;
        tests.sort_by_key(|(size, _)| *size);
        let unanswered = tests
            .iter()
            .filter(|(_, test)| !test.has_answer(problem))
            .count();
        notes.extend((unanswered > 0).then(|| say::tests_unanswered(unanswered)));
        return Ok(TestSet {
            tests: tests.into_iter().map(|(_, test)| test).collect(),
            notes,
        });
    }
    let Ok(entry) = jury
        .builder
        .setup
        .cache()?
        .entry::<std::convert::Infallible>(&key(jury)?, |folder| {
            jury.control.tell(Progress::MakingTests);
            store(jury, folder).map(Ok)
        })?;
    let (entry, mut tests) = (Arc::new(entry), Vec::new());
    let names = files::names(&entry.folder)?;
    for name in &names {
        if let Some((file, (_, name))) = name
            .strip_suffix(".in")
            .and_then(|file| Some((file, file.split_once('-')?)))
        {
            tests.push(Test {
                name: name.to_owned(),
                content: Content::Cached {
                    entry: entry.clone(),
                    file: file.to_owned(),
                },
            });
        }
    }
    let skipped = names.iter().filter(|name| name.ends_with(".slow")).count();
    notes.extend((skipped > 0).then(|| say::tests_too_large(skipped)));
    Ok(TestSet { tests, notes })
}

/// A long input is sized by its bytes, which spares taking it apart.
fn size(input: &[u8]) -> (usize, Size) {
    let long = input.len() > 1 << 16;
    (
        if long { input.len() } else { 0 },
        Shape::plain(if long { &[] } else { input }).size(),
    )
}

fn key(jury: &Jury) -> Result<Key> {
    let problem = jury.problem;
    let mut key = Key::new("tests");
    let spec = problem.inputs.spec.as_ref().map(|spec| spec.text());
    key.add(format!(
        "{:?} {:?} {spec:?}",
        problem.limits, problem.checking.compare
    ));
    let files = problem
        .inputs
        .tests
        .iter()
        .flat_map(|test| [Some(&test.input), test.answer.as_ref()])
        .flatten();
    for source in problem.programs().chain(files) {
        key.add(source.file_name()).add(source.bytes()?);
    }
    for source in problem.programs() {
        key.add(format!("{:?}", jury.builder.language_of(source).ok()));
        for header in source.headers(&source.bytes()?, &[]).values() {
            key.add(header);
        }
    }
    Ok(key)
}

/// Writes the tests and their answers, under names that sort from small to large.
fn store(jury: &Jury, folder: &Path) -> Result<()> {
    jury.assemble()?;
    let may_be_slow = jury.problem.reference_may_be_slow();
    let time_limit = jury
        .reference_program()?
        .program
        .language
        .limits(jury.problem.limits)
        .time;
    let mut reference = Reference::new(jury).with_patience(may_be_slow.then_some(time_limit));
    let mut stored = Vec::new();
    let mut too_slow = None;
    let write =
        |name: String, bytes: &[u8]| fs::write(folder.join(name), bytes).map_err(Error::at(folder));
    make(jury, &mut |Case {
                         name,
                         input,
                         expected: answer,
                     }| {
        // A brute force is not asked again about inputs as large as one that it could not do.
        let hopeless = may_be_slow && too_slow.is_some_and(|slow| size(&input) >= slow);
        let answer = if answer.is_some() || hopeless {
            answer
        } else {
            reference.answer(&input)?
        };
        let Some(answer) = answer else {
            too_slow = too_slow.filter(|_| hopeless).or(Some(size(&input)));
            return write(format!("{name}.slow"), b"");
        };
        write(format!("{}.in", stored.len()), &input)?;
        write(format!("{}.out", stored.len()), &answer)?;
        stored.push((size(&input), stored.len(), name));
        Ok(())
    })?;
    if stored.is_empty() {
        return Err(Error::problem(say::no_tests(jury.problem.id())));
    }
    stored.sort();
    for (place, (_, index, name)) in stored.iter().enumerate() {
        for end in ["in", "out"] {
            fs::rename(
                folder.join(format!("{index}.{end}")),
                folder.join(format!("{place:06}-{name}.{end}")),
            )
            .map_err(Error::at(folder))?;
        }
    }
    Ok(())
}

/// Hands each distinct valid test to `keep`, with its answer if the problem states one.
fn make(jury: &Jury, keep: &mut dyn FnMut(Case) -> Result<()>) -> Result<()> {
    let inputs = &jury.problem.inputs;
    let generator = Generator::new(jury);
    let mut validator = Validator::new(jury);
    let mut seen = HashSet::new();
    let mut offer = |name: String, input: Vec<u8>, expected| {
        if seen.insert(blake3::hash(&input)) {
            keep(Case {
                name,
                input,
                expected,
            })
        } else {
            Ok(())
        }
    };
    let (samples, others): (Vec<_>, Vec<_>) =
        inputs.tests.iter().partition(|test| test.is_sample());
    for test in samples.into_iter().chain(others) {
        if let Some(input) = jury.fixed_test(test)? {
            offer(test.name.clone(), input, test.stored_answer()?)?;
        }
    }

    if let Some(all) = inputs
        .spec
        .as_ref()
        .and_then(|spec| few_inputs(Enumerator::new(spec)))
    {
        for (number, input) in (1..).zip(all) {
            if validator.fits(&input) && validator.objection(&input)?.is_none() {
                offer(format!("every_input_{number}"), input, None)?;
            }
        }
    } else if inputs.spec.is_some() {
        for (name, style, count) in DRAWN {
            for number in 1..=count {
                offer(
                    format!("{name}_{number}"),
                    generator.generate(number, style)?,
                    None,
                )?;
            }
        }
    }

    let mut valid = 0;
    let mut objection = None;
    for seed in (1..=GENERATED).filter(|_| !inputs.generators.is_empty()) {
        let input = generator.run(seed)?;
        match validator.objection(&input)? {
            None if validator.fits(&input) => {
                valid += 1;
                offer(format!("seed_{seed}"), input, None)?;
            }
            reason => objection = Some(reason.unwrap_or_default()),
        }
    }
    objection.filter(|_| valid == 0).map_or(Ok(()), |reason| {
        Err(Error::new(
            ErrorKind::Generator,
            only_invalid_inputs(reason),
        ))
    })
}

fn few_inputs(mut enumerator: Enumerator) -> Option<Vec<Vec<u8>>> {
    let mut all = Vec::new();
    for _ in 0..4 * FEW_INPUTS {
        let mut text = Vec::new();
        match enumerator.step(&mut text) {
            Step::Input if all.len() == FEW_INPUTS => break,
            Step::Input => all.push(text),
            Step::Working => {}
            Step::Done => return Some(all),
        }
    }
    None
}
