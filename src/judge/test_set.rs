//! A problem's test set. What takes programs to make is made once, and kept in the cache.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::control::Progress;
use crate::error::{Error, Result};
use crate::inputs::Recipe;
use crate::jury::{Case, Coverage, InputOrigin, Jury, Reference, Supply};
use crate::problem::{FixedTest, Problem};
use crate::run::{Entry, Key, Rules};
use crate::spec::{Shape, Size};
use crate::verdict::Verdict;
use crate::words::{Text, judge as say};

const CONTENTS: &str = "contents.json";

pub(crate) struct Test {
    pub name: String,
    content: Content,
}

/// Whether a problem's tests reach its limits.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Reached,
    /// They do if each of the small tests has an answer.
    ByEverySmallTest,
    Short,
}

/// The parts of a test set, each with a cache entry of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Small,
    Large,
    Quick,
}

enum Content {
    /// The answer is worked out when it is needed, unless it is given.
    Made(Case),
    /// `<number>.in` in the cache, and `<number>.out` if it is answered.
    Cached {
        entry: Arc<Entry>,
        number: usize,
        answered: bool,
        origin: InputOrigin,
    },
}

/// What a cache entry holds besides the tests' files.
#[derive(Default, Serialize, Deserialize)]
struct Contents {
    /// From small to large.
    tests: Vec<Listed>,
    /// What was passed over in making them.
    notes: Vec<Text>,
    /// Of the large ones, whether they reach each of the problem's limits. Of the small, whether none of a draft's was left out.
    is_complete: bool,
}

#[derive(Serialize, Deserialize)]
struct Listed {
    number: usize,
    name: String,
    answered: bool,
    origin: InputOrigin,
}

impl From<Case> for Test {
    fn from(case: Case) -> Test {
        Test {
            name: case.name.clone(),
            content: Content::Made(case),
        }
    }
}

impl Test {
    /// Whether there is an answer to be had. A test without one still shows crashes and broken limits.
    pub(crate) fn has_answer(&self, problem: &Problem) -> bool {
        match &self.content {
            Content::Made(case) => case.expected.is_some() || problem.has_reference(),
            Content::Cached { answered, .. } => *answered,
        }
    }

    /// The input, and the answer if it has one.
    pub(crate) fn load(&self, jury: &Jury) -> Result<Case> {
        match &self.content {
            Content::Made(case) if case.expected.is_none() && jury.problem.has_reference() => {
                Ok(case
                    .clone()
                    .answered(Reference::new(jury).answer(&case.input)?))
            }
            Content::Made(case) => Ok(case.clone()),
            Content::Cached {
                entry,
                number,
                answered,
                origin,
            } => {
                let file = |end: &str| read(&entry.folder.join(format!("{number}.{end}")));
                let expected = answered.then(|| file("out")).transpose()?;
                Ok(Case::new(file("in")?, *origin)
                    .named(&self.name)
                    .answered(expected))
            }
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(Error::at(path))
}

/// All the tests that any program may be blamed for, from small to large.
pub(crate) fn test_set(jury: &Jury) -> Result<Vec<Test>> {
    let (mut tests, _) = small_tests(jury)?;
    for test in large_tests(jury)?.0 {
        if jury.stands(&test.load(jury)?, Verdict::Accepted)? {
            tests.push(test);
        }
    }
    Ok(tests)
}

/// Sees to it that all the tests are in the cache.
pub(crate) fn make_tests(jury: &Jury) -> Result<()> {
    small_tests(jury)?;
    large_tests(jury)?;
    quick_tests(jury).map(drop)
}

fn is_cached(jury: &Jury) -> Result<bool> {
    Ok(jury
        .builder
        .setup
        .cache()?
        .find(&key(jury, Part::Small)?)
        .is_some())
}

/// Builds the reference, if the tests are still to be made. Its faults are told when it is asked for.
pub(crate) fn prepare_tests(jury: &Jury) {
    if !jury.problem.references().is_empty() && is_cached(jury).is_ok_and(|is_cached| !is_cached) {
        _ = jury.reference_program();
    }
}

/// The samples, for a problem whose other tests take long to make.
pub(super) fn samples_to_begin_with(jury: &Jury) -> Result<Vec<Test>> {
    let problem = jury.problem;
    if problem.references().is_empty() || problem.is_described() {
        return Ok(Vec::new());
    }
    // A sample whose answer the reference does not give is the problem's fault.
    if !is_cached(jury)? {
        jury.reference_program()?;
    }
    let samples = problem
        .inputs
        .tests
        .iter()
        .filter(|test| test.is_sample() && test.answer.is_some());
    let test = |test: &FixedTest| {
        let case = Case::new(jury.fixed_input(test)?, InputOrigin::Official);
        Ok(Test::from(
            case.named(&test.name).answered(test.stored_answer()?),
        ))
    };
    samples.map(test).collect()
}

/// The tests at the problem's limits, and how the limits are reached.
pub(super) fn large_tests(jury: &Jury) -> Result<(Vec<Test>, Reach)> {
    let (tests, at_limits) = match Supply::new(jury).coverage() {
        Coverage::SmallTests => return Ok((Vec::new(), Reach::ByEverySmallTest)),
        Coverage::LargeTests => cached(jury, Part::Large)?,
        Coverage::None => (Vec::new(), false),
    };
    let reach = if at_limits || jury.problem.has_judges_data() {
        Reach::Reached
    } else {
        Reach::Short
    };
    Ok((tests, reach))
}

/// The stored and the generated tests, from small to large, and whether none of a draft's was left out. At least one has
/// an answer. The jury is told what a reader should know of them.
pub(super) fn small_tests(jury: &Jury) -> Result<(Vec<Test>, bool)> {
    let problem = jury.problem;
    let (tests, is_complete) = if problem.references().is_empty() {
        (made_now(jury)?, true)
    } else {
        cached(jury, Part::Small)?
    };
    let unanswered = tests
        .iter()
        .filter(|test| !test.has_answer(problem))
        .count();
    if unanswered == tests.len() {
        return Err(Error::problem(say::no_tests(problem.id())));
    }
    if !problem.has_reference() {
        jury.note(say::only_samples());
    }
    if unanswered > 0 {
        jury.note(if problem.has_reference() {
            say::tests_too_large(unanswered)
        } else {
            say::tests_unanswered(unanswered)
        });
    }
    if problem.limits.rules == Rules::Boj
        && problem.as_built_in().is_none()
        && !problem.naming.is_altered
    {
        jury.note(say::not_bojs_tests());
    }
    Ok((tests, is_complete))
}

/// Thousands of small tests with their answers, which share one file.
pub(super) fn quick_tests(jury: &Jury) -> Result<Vec<Case>> {
    if jury.problem.references().is_empty() {
        return Supply::new(jury).quick_tests();
    }
    let store = |folder: &Path| {
        let as_text = |case: Case| {
            Some((
                String::from_utf8(case.input).ok()?,
                String::from_utf8(case.expected?).ok()?,
                case.origin,
            ))
        };
        let tests = Vec::from_iter(
            Supply::new(jury)
                .quick_tests()?
                .into_iter()
                .filter_map(as_text),
        );
        let json = serde_json::to_vec(&tests).map_err(std::io::Error::from)?;
        fs::write(folder.join(CONTENTS), json)
            .map_err(Error::at(folder))
            .map(Ok)
    };
    let cache = jury.builder.setup.cache()?;
    let Ok(entry) =
        cache.entry_if::<std::convert::Infallible>(&key(jury, Part::Quick)?, store, || {
            jury.has_not_stalled()
        })?;
    let tests: Vec<(String, String, InputOrigin)> =
        serde_json::from_slice(&read(&entry.folder.join(CONTENTS))?)
            .map_err(std::io::Error::from)?;
    let case = |(input, expected, origin): (String, String, _)| {
        Case::new(input, origin).answered(Some(expected.into()))
    };
    Ok(tests.into_iter().map(case).collect())
}

fn made_now(jury: &Jury) -> Result<Vec<Test>> {
    jury.assemble()?;
    let mut cases = Vec::new();
    Supply::new(jury).small_tests(&mut |case| {
        cases.push(case);
        Ok(())
    })?;
    cases.sort_by_cached_key(|case| size(&case.input));
    Ok(cases.into_iter().map(Test::from).collect())
}

fn cached(jury: &Jury, part: Part) -> Result<(Vec<Test>, bool)> {
    let Ok(entry) = jury
        .builder
        .setup
        .cache()?
        .entry_if::<std::convert::Infallible>(
            &key(jury, part)?,
            |folder| {
                jury.control.tell(Progress::MakingTests);
                store(jury, part, folder).map(Ok)
            },
            || jury.has_not_stalled(),
        )?;
    let contents: Contents = serde_json::from_slice(&read(&entry.folder.join(CONTENTS))?)
        .map_err(std::io::Error::from)?;
    for note in contents.notes {
        jury.note(note);
    }
    let entry = Arc::new(entry);
    let test = |Listed {
                    number,
                    name,
                    answered,
                    origin,
                }| Test {
        name,
        content: Content::Cached {
            entry: entry.clone(),
            number,
            answered,
            origin,
        },
    };
    Ok((
        contents.tests.into_iter().map(test).collect(),
        contents.is_complete,
    ))
}

/// A long input is sized by its bytes, which spares taking it apart.
fn size(input: &[u8]) -> (usize, Size) {
    if input.len() > 1 << 16 {
        (input.len(), Shape::default().size())
    } else {
        (0, Shape::plain(input).size())
    }
}

/// Everything that shapes the set: each setting of the problem, each file, and each program's tools.
fn key(jury: &Jury, part: Part) -> Result<Key> {
    let problem = jury.problem;
    let mut key = Key::new(&format!(
        "{part:?} tests, with their origins and whether they are complete"
    ));
    key.add(Recipe::EDITION);
    key.add(format!(
        "{:?} {:?} {:?}",
        problem.limits, problem.inputs, problem.checking
    ));
    key.add(format!(
        "{:?} {} {} {:?}",
        problem.references(),
        problem.is_borrowing(),
        problem.reference_may_be_slow(),
        std::mem::discriminant(&problem.origin)
    ));
    let tests = &problem.inputs.tests;
    for file in tests
        .iter()
        .flat_map(|test| [Some(&test.input), test.answer.as_ref()])
        .flatten()
    {
        key.add(file.bytes()?);
    }
    for source in problem.programs().chain(
        tests
            .iter()
            .filter(|test| test.printed)
            .map(|test| &test.input),
    ) {
        let bytes = source.bytes()?;
        key.add(&bytes).add(jury.builder.toolchain_of(source));
        for header in source.headers(&bytes, &[]).values() {
            key.add(header);
        }
    }
    Ok(key)
}

/// Writes the tests and their answers.
fn store(jury: &Jury, part: Part, folder: &Path) -> Result<()> {
    if part == Part::Small {
        jury.assemble()?;
    }
    let may_be_slow = jury.problem.reference_may_be_slow();
    let mut reference = if may_be_slow || jury.problem.is_drafted() {
        Reference::within_limits(jury)?
    } else {
        Reference::new(jury)
    };
    let mut stored = Vec::new();
    let mut too_slow = None;
    let mut is_complete = true;
    let write =
        |name: String, bytes: &[u8]| fs::write(folder.join(name), bytes).map_err(Error::at(folder));
    let mut keep = |Case {
                        name,
                        input,
                        mut expected,
                        origin,
                        ..
                    }| {
        let size = size(&input);
        // A brute force is not asked again about inputs as large as one that it could not do.
        let hopeless = may_be_slow && too_slow.is_some_and(|slow| size >= slow);
        if expected.is_none() && !hopeless && part == Part::Small {
            let answer = if origin == InputOrigin::Description && jury.problem.is_drafted() {
                reference.answer_drafted(&input)?
            } else {
                match reference.answer(&input) {
                    Err(error) if jury.passes_over(&error, origin) => return Ok(()),
                    answer => Some(answer?),
                }
            };
            let Some(answer) = answer else {
                is_complete = false;
                return Ok(());
            };
            expected = answer;
            if expected.is_none() {
                too_slow = Some(size);
            }
        }
        let number = stored.len();
        write(format!("{number}.in"), &input)?;
        if let Some(answer) = &expected {
            write(format!("{number}.out"), answer)?;
        }
        stored.push((
            size,
            Listed {
                number,
                name,
                answered: expected.is_some(),
                origin,
            },
        ));
        Ok(())
    };
    if part == Part::Large {
        is_complete = Supply::new(jury).large_tests(&mut keep)?;
    } else {
        Supply::new(jury).small_tests(&mut keep)?;
    }
    stored.sort_by_key(|(size, _)| *size);
    let contents = Contents {
        tests: stored.into_iter().map(|(_, test)| test).collect(),
        notes: if part == Part::Small {
            jury.notes_on_problem()
        } else {
            Vec::new()
        },
        is_complete,
    };
    write(
        CONTENTS.to_owned(),
        &serde_json::to_vec(&contents).map_err(std::io::Error::from)?,
    )
}
