//! A problem's test set.

use super::test_cache::{self, CachedTest, Part, is_cached, size};
use crate::error::{Error, Result};
use crate::jury::{Case, Coverage, InputOrigin, Jury, Reference, Supply};
use crate::problem::{FixedTest, Problem, is_samples_name};
use crate::run::Rules;
use crate::verdict::Verdict;
use crate::words::judge as say;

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

enum Content {
    /// The answer is worked out when it is needed, unless it is given.
    Made(Case),
    Cached(CachedTest),
}

impl From<Case> for Test {
    fn from(case: Case) -> Test {
        Test {
            name: case.name.clone(),
            content: Content::Made(case),
        }
    }
}

impl From<CachedTest> for Test {
    fn from(test: CachedTest) -> Test {
        Test {
            name: test.name().to_owned(),
            content: Content::Cached(test),
        }
    }
}

impl Test {
    pub(crate) fn is_sample(&self) -> bool {
        is_samples_name(&self.name)
    }

    /// Whether there is an answer to be had. A test without one still shows crashes and broken limits.
    pub(crate) fn has_answer(&self, problem: &Problem) -> bool {
        match &self.content {
            Content::Made(case) => case.expected.is_some() || problem.has_reference(),
            Content::Cached(test) => test.is_answered(),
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
            Content::Cached(test) => test.load(),
        }
    }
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
        Coverage::LargeTests => {
            let cached = test_cache::tests(jury, Part::Large)?;
            let tests = cached.tests.into_iter().map(Test::from).collect();
            (tests, cached.reach_limits)
        }
        Coverage::None => (Vec::new(), false),
    };
    let reach = if at_limits || jury.problem.has_judges_data() {
        Reach::Reached
    } else {
        Reach::Short
    };
    Ok((tests, reach))
}

/// The stored and the generated tests, from small to large, and whether any input was left out as unfit. At least one test
/// has an answer. The jury is told what a reader should know of them.
pub(super) fn small_tests(jury: &Jury) -> Result<(Vec<Test>, bool)> {
    let problem = jury.problem;
    let (tests, lacks_some) = if problem.references().is_empty() {
        (made_now(jury)?, false)
    } else {
        let cached = test_cache::tests(jury, Part::Small)?;
        let tests = cached.tests.into_iter().map(Test::from).collect();
        (tests, cached.lacks_some)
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
    Ok((tests, lacks_some))
}

/// Thousands of small tests with their answers.
pub(super) fn quick_tests(jury: &Jury) -> Result<Vec<Case>> {
    if jury.problem.references().is_empty() {
        return Supply::new(jury).quick_tests();
    }
    test_cache::quick_tests(jury)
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
