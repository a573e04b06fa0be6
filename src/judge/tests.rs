//! A problem's test set: its fixed tests, and a repeatable choice of generated ones.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::Progress;
use crate::input::{Enumerator, Shape, Size, Step, Style};
use crate::problem::{Desk, Jury, Problem};
use crate::run::{Entry, Key, Source, folders};
use crate::words::{Error, ErrorKind, Result, Text, judge as say, problem::only_invalid_inputs};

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
    Made { input: Vec<u8>, answer: Option<Vec<u8>> },
    /// `<file>.in` and `<file>.out` in the cache.
    Cached { entry: Arc<Entry>, file: String },
}

pub(crate) struct TestSet {
    /// From small to large.
    pub tests: Vec<Test>,
    pub notes: Vec<Text>,
}

impl Test {
    pub(super) fn of(name: String, input: Vec<u8>) -> Test {
        Test { name, content: Content::Made { input, answer: None } }
    }

    pub(crate) fn input(&self) -> Result<Vec<u8>> {
        match &self.content {
            Content::Made { input, .. } => Ok(input.clone()),
            Content::Cached { entry, file } => read(&entry.folder.join(format!("{file}.in"))),
        }
    }

    /// Whether there is an answer to be had. A test without one still shows crashes and broken limits.
    pub(crate) fn has_answer(&self, problem: &Problem) -> bool {
        problem.has_reference() || !matches!(self.content, Content::Made { answer: None, .. })
    }

    /// The input and the answer.
    pub(crate) fn load(&self, desk: &mut Desk) -> Result<(Vec<u8>, Vec<u8>)> {
        let input = self.input()?;
        let answer = match &self.content {
            Content::Made { answer: Some(answer), .. } => answer.clone(),
            Content::Made { .. } => desk.required_answer(&input)?,
            Content::Cached { entry, file } => read(&entry.folder.join(format!("{file}.out")))?,
        };
        Ok((input, answer))
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(Error::at(path))
}

/// What takes programs to make is made once, and kept in the cache.
pub(crate) fn test_set(jury: &Jury, progress: Progress) -> Result<TestSet> {
    let problem = jury.problem;
    let mut notes = Vec::new();
    if !problem.has_reference() {
        notes.push(say::only_samples());
    } else if problem.native.is_none() {
        notes.push(say::not_bojs_tests());
    }
    if problem.references.is_empty() {
        let mut tests = Vec::new();
        jury.assemble()?;
        make(jury, &mut |name, input, answer, _| {
            tests.push((size(&input), Test { name, content: Content::Made { input, answer } }));
            Ok(())
        })?;
        tests.sort_by_key(|(size, _)| *size);
        let unanswered = tests.iter().filter(|(_, test)| !test.has_answer(problem)).count();
        notes.extend((unanswered > 0).then(|| say::tests_unanswered(unanswered)));
        return Ok(TestSet { tests: tests.into_iter().map(|(_, test)| test).collect(), notes });
    }
    let Ok(entry) = jury.workshop()?.cache.entry::<std::convert::Infallible>(&key(jury)?, |folder| {
        progress(say::making_tests());
        store(jury, folder).map(Ok)
    })?;
    let (entry, mut tests) = (Arc::new(entry), Vec::new());
    let names = folders::names(&entry.folder)?;
    for name in &names {
        if let Some((file, (_, name))) =
            name.strip_suffix(".in").and_then(|file| Some((file, file.split_once('-')?)))
        {
            tests.push(Test {
                name: name.to_owned(),
                content: Content::Cached { entry: entry.clone(), file: file.to_owned() },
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
    (if long { input.len() } else { 0 }, Shape::plain(if long { &[] } else { input }).size())
}

fn key(jury: &Jury) -> Result<Key> {
    let Problem { spec, limits, references, generators, validator, checker, tests, compare, .. } =
        jury.problem;
    let mut key = Key::new("tests");
    key.add(format!("{limits:?} {compare:?} {:?}", spec.as_ref().map(|spec| spec.text())));
    let files = tests.iter().flat_map(|test| [Some(&test.input), test.answer.as_ref()]).flatten();
    let programs: Vec<&Source> =
        references.iter().chain(generators).chain(validator).chain(checker).collect();
    for source in programs.iter().copied().chain(files) {
        key.add(source.file_name()).add(source.bytes()?);
    }
    for source in programs {
        key.add(format!("{:?}", jury.workshop()?.settings.language_of(source).ok()));
        source.headers(&source.bytes()?, &[]).values().for_each(|header| _ = key.add(header));
    }
    Ok(key)
}

/// Writes the tests and their answers, under names that sort from small to large.
fn store(jury: &Jury, folder: &Path) -> Result<()> {
    jury.assemble()?;
    let (mut stored, mut too_slow) = (Vec::new(), None);
    let write = |name: String, bytes: &[u8]| fs::write(folder.join(name), bytes).map_err(Error::at(folder));
    make(jury, &mut |name, input, answer, desk| {
        // A brute force is not asked again about inputs as large as one that it could not do.
        let hopeless = jury.problem.slow_reference && too_slow.is_some_and(|slow| size(&input) >= slow);
        desk.patience = jury
            .problem
            .slow_reference
            .then(|| jury.reference().map(|it| it.program.language.limits(jury.problem.limits).time))
            .transpose()?;
        let answer = if answer.is_some() || hopeless { answer } else { desk.answer(&input)? };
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
        return Err(Error::new(ErrorKind::Problem, say::no_tests(&jury.problem.id)));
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

type Keep<'a> = &'a mut dyn FnMut(String, Vec<u8>, Option<Vec<u8>>, &mut Desk) -> Result<()>;

/// Hands each distinct valid test to `keep`, with its answer if the problem states one.
fn make(jury: &Jury, keep: Keep) -> Result<()> {
    let (problem, mut desk, mut seen) = (jury.problem, jury.desk(), HashSet::new());
    let mut offer =
        |name: String, input: Vec<u8>, answer, desk: &mut Desk| match seen.insert(blake3::hash(&input)) {
            true => keep(name, input, answer, desk),
            false => Ok(()),
        };
    let (samples, others): (Vec<_>, Vec<_>) = problem.tests.iter().partition(|test| test.is_sample());
    for test in samples.into_iter().chain(others) {
        let answer = test.answer.as_ref().map(Source::text).transpose()?;
        if let Some(input) = desk.fixed_test(test)? {
            offer(test.name.clone(), input, answer, &mut desk)?;
        }
    }

    if let Some(all) = problem.spec.as_ref().and_then(|spec| few_inputs(Enumerator::new(spec))) {
        for (number, input) in (1..).zip(all) {
            if desk.fits(&input) && desk.validator_objects(&input)?.is_none() {
                offer(format!("every_input_{number}"), input, None, &mut desk)?;
            }
        }
    } else if problem.spec.is_some() {
        for (name, style, number) in DRAWN
            .into_iter()
            .flat_map(|(name, style, count)| (1..=count).map(move |number| (name, style, number)))
        {
            offer(format!("{name}_{number}"), desk.generate(number, style)?, None, &mut desk)?;
        }
    }
    let (mut valid, mut objection) = (0, None);
    for seed in (1..=GENERATED).filter(|_| !problem.generators.is_empty()) {
        let input = desk.run_generator(seed)?;
        match desk.validator_objects(&input)? {
            None if desk.fits(&input) => {
                valid += 1;
                offer(format!("seed_{seed}"), input, None, &mut desk)?;
            }
            reason => objection = Some(reason.unwrap_or_default()),
        }
    }
    objection
        .filter(|_| valid == 0)
        .map_or(Ok(()), |reason| Err(Error::new(ErrorKind::Generator, only_invalid_inputs(reason))))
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
