//! Tests that take programs to make are made once, and kept in the cache.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::control::Progress;
use crate::error::{Error, Result};
use crate::inputs::Recipe;
use crate::jury::{Answer, Case, InputOrigin, Jury, Reference, Supply, Unfit};
use crate::run::{Entry, Key};
use crate::spec::{Shape, Size};
use crate::words::Text;

const CONTENTS: &str = "contents.json";
/// How the reference failed while the tests were made, if it did.
const UNFIT: &str = "unfit.json";
/// An accepted program that hangs on so many of a draft's inputs shows the draft to be wrong, and is asked no more.
const MOST_HANGS: usize = 3;

/// The parts of a test set, each with a cache entry of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Small,
    Large,
    Quick,
}

/// What a cache entry holds besides the tests' files.
#[derive(Default, Serialize, Deserialize)]
struct Contents {
    /// From small to large.
    tests: Vec<Listed>,
    /// What was passed over in making the small ones.
    notes: Vec<Text>,
    lacks_some: bool,
    reach_limits: bool,
}

/// Its input is `<number>.in`, and its answer `<number>.out`.
#[derive(Serialize, Deserialize)]
struct Listed {
    number: usize,
    name: String,
    answered: bool,
    origin: InputOrigin,
}

pub(super) struct CachedTests {
    /// From small to large.
    pub tests: Vec<CachedTest>,
    /// Whether the reference showed any small input to be unfit.
    pub lacks_some: bool,
    /// Whether the large tests reach each of the problem's limits.
    pub reach_limits: bool,
}

pub(super) struct CachedTest {
    entry: Arc<Entry>,
    listed: Listed,
}

impl CachedTest {
    pub(super) fn name(&self) -> &str {
        &self.listed.name
    }

    pub(super) fn is_answered(&self) -> bool {
        self.listed.answered
    }

    pub(super) fn load(&self) -> Result<Case> {
        let Listed { number, origin, .. } = self.listed;
        let file = |end: &str| read(&self.entry.folder.join(format!("{number}.{end}")));
        let expected = self.is_answered().then(|| file("out")).transpose()?;
        Ok(Case::new(file("in")?, origin)
            .named(self.name())
            .answered(expected))
    }
}

pub(super) fn is_cached(jury: &Jury) -> Result<bool> {
    Ok(jury
        .builder
        .setup
        .cache()?
        .find(&key(jury, Part::Small)?)
        .is_some())
}

/// The small or the large tests. The jury is told what was passed over in making them.
pub(super) fn tests(jury: &Jury, part: Part) -> Result<CachedTests> {
    let entry = Arc::new(entry(jury, part, |folder| {
        jury.control.tell(Progress::MakingTests);
        store(jury, part, folder)
    })?);
    let contents: Contents = entry.read_value(CONTENTS)?;
    for note in contents.notes {
        jury.note(note);
    }
    let test = |listed| CachedTest {
        entry: entry.clone(),
        listed,
    };
    Ok(CachedTests {
        tests: contents.tests.into_iter().map(test).collect(),
        lacks_some: contents.lacks_some,
        reach_limits: contents.reach_limits,
    })
}

/// The quick tests are thousands, so they share one file.
pub(super) fn quick_tests(jury: &Jury) -> Result<Vec<Case>> {
    let as_text = |case: Case| {
        Some((
            String::from_utf8(case.input).ok()?,
            String::from_utf8(case.expected?).ok()?,
            case.origin,
        ))
    };
    let entry = entry(jury, Part::Quick, |folder| {
        let cases = Supply::new(jury).quick_tests()?;
        Entry::write_value(
            folder,
            CONTENTS,
            &Vec::from_iter(cases.into_iter().filter_map(as_text)),
        )
    })?;
    let tests: Vec<(String, String, InputOrigin)> = entry.read_value(CONTENTS)?;
    let case = |(input, expected, origin): (String, String, _)| {
        Case::new(input, origin).answered(Some(expected.into()))
    };
    Ok(tests.into_iter().map(case).collect())
}

/// The part's entry, which `fill` makes if the cache has none. The jury is told how the reference failed in making it.
fn entry(jury: &Jury, part: Part, fill: impl FnOnce(&Path) -> Result<()>) -> Result<Entry> {
    let entry = jury.cache_entry(&key(jury, part)?, |folder| {
        fill(folder)?;
        Entry::write_value(folder, UNFIT, &jury.unfit_so_far())
    })?;
    for sign in entry.read_value::<Vec<Unfit>>(UNFIT)? {
        jury.note_unfit_test(sign);
    }
    Ok(entry)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(Error::at(path))
}

/// A long input is sized by its bytes, which spares taking it apart.
pub(super) fn size(input: &[u8]) -> (usize, Size) {
    if input.len() > 1 << 16 {
        (input.len(), Shape::default().size())
    } else {
        (0, Shape::plain(input).size())
    }
}

/// Everything that shapes the set: each setting of the problem, each file, and each program's tools.
fn key(jury: &Jury, part: Part) -> Result<Key> {
    let problem = jury.problem;
    let mut key = Key::new(&format!("{part:?} tests, and how the reference failed"));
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

/// Writes the small or the large tests, with their answers.
fn store(jury: &Jury, part: Part, folder: &Path) -> Result<()> {
    let mut contents = Contents::default();
    let mut stored = Vec::new();
    let mut keep = |case: Case| {
        let size = size(&case.input);
        stored.push((size, write_test(folder, stored.len(), case)?));
        Ok(())
    };
    if part == Part::Large {
        contents.reach_limits = Supply::new(jury).large_tests(&mut keep)?;
    } else {
        jury.assemble()?;
        let mut answering = Answering::new(jury)?;
        Supply::new(jury).small_tests(&mut |case| match answering.answered(case)? {
            Some(case) => keep(case),
            None => {
                contents.lacks_some = true;
                Ok(())
            }
        })?;
        contents.notes = jury.notes_on_problem();
    }
    stored.sort_by_key(|(size, _)| *size);
    contents.tests = stored.into_iter().map(|(_, test)| test).collect();
    Entry::write_value(folder, CONTENTS, &contents)
}

fn write_test(folder: &Path, number: usize, case: Case) -> Result<Listed> {
    let write = |end: &str, bytes: &[u8]| {
        fs::write(folder.join(format!("{number}.{end}")), bytes).map_err(Error::at(folder))
    };
    write("in", &case.input)?;
    if let Some(answer) = &case.expected {
        write("out", answer)?;
    }
    Ok(Listed {
        number,
        name: case.name,
        answered: case.expected.is_some(),
        origin: case.origin,
    })
}

/// Gets the small tests their answers, and spares the reference those that it would only take long to fail on.
struct Answering<'a> {
    jury: &'a Jury<'a>,
    reference: Reference<'a>,
    /// The size of the last input that was too much for it.
    too_slow: Option<(usize, Size)>,
    hangs: usize,
}

impl<'a> Answering<'a> {
    fn new(jury: &'a Jury<'a>) -> Result<Self> {
        let reference = if jury.problem.reference_may_be_slow() || jury.problem.is_drafted() {
            Reference::within_limits(jury)?
        } else {
            Reference::new(jury)
        };
        Ok(Answering {
            jury,
            reference,
            too_slow: None,
            hangs: 0,
        })
    }

    /// None if the input is unfit to be a test.
    fn answered(&mut self, mut case: Case) -> Result<Option<Case>> {
        let problem = self.jury.problem;
        let size = size(&case.input);
        let is_hopeless =
            problem.reference_may_be_slow() && self.too_slow.is_some_and(|slow| size >= slow);
        if case.expected.is_some() || is_hopeless {
            return Ok(Some(case));
        }
        if self.hangs >= MOST_HANGS && case.origin == InputOrigin::Description {
            return Ok(None);
        }
        match self.reference.answer_for(&case.input, case.origin)? {
            Answer::Given(answer) => case.expected = Some(answer),
            Answer::Lacking => self.too_slow = Some(size),
            Answer::Unfit(sign) => {
                self.hangs += usize::from(sign == Unfit::Hang);
                return Ok(None);
            }
        }
        Ok(Some(case))
    }
}
