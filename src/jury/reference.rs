//! Right answers, from native code or the reference.

use std::io::Write;
use std::time::{Duration, Instant};

use super::case::Case;
use super::checker::Checker;
use super::official::{Batches, MOST_OUTPUT, Official, Role};
use super::programs::{Jury, lazily};
use super::supply::Supply;
use crate::control::Cutoff;
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::Style;
use crate::problem::{Answers, Native};
use crate::run::{Ending, Limits, Outputs, Request, Texts};
use crate::verdict::Verdict;
use crate::words::problem as say;

impl Jury<'_> {
    /// The first reference that builds here and gives the answers of the samples.
    pub(crate) fn reference_program(&self) -> Result<&Official> {
        lazily(&self.reference, || {
            let mut faults = Vec::new();
            let outvoted = self.outvoted()?;
            for source in self
                .problem
                .references()
                .iter()
                .filter(|it| !outvoted.contains(&it.name))
            {
                let built = self
                    .build(source, Role::Reference)
                    .and_then(|built| self.try_on_samples(built));
                match built.and_then(|built| self.check_that_it_prints(built)) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
                    Err(error) => faults.push(error),
                    Ok(reference) => {
                        for fault in faults {
                            self.note(say::program_left_out(fault.text().first_line()));
                        }
                        if self.problem.is_borrowing() {
                            self.note(say::reference_is_borrowed(&source.name));
                        }
                        return Ok(reference);
                    }
                }
            }
            Err(faults
                .into_iter()
                .next()
                .unwrap_or_else(|| Error::problem(say::no_reference(self.problem.id()))))
        })
    }

    /// Why no reference could be used, if that has been found out.
    pub(crate) fn reference_fault(&self) -> Option<&Error> {
        let fault = self.reference.get()?.as_ref().err();
        fault.filter(|fault| matches!(fault.kind(), ErrorKind::Reference | ErrorKind::Toolchain))
    }

    /// A user's reference that prints nothing would accept any program that prints nothing. An empty
    /// answer may be right for some inputs, so it gets many to print something for.
    fn check_that_it_prints(&self, reference: Official) -> Result<Official> {
        const DRAWS: u64 = 60;
        let problem = self.problem;
        let tests = &problem.inputs.tests;
        let was_tried = problem.as_built_in().is_none()
            && tests
                .iter()
                .any(|test| test.is_sample() && test.answer.is_some());
        if was_tried || !problem.reference_may_be_slow() {
            return Ok(reference);
        }
        let mut supply = Supply::new(self);
        let style = |seed| {
            if seed <= 2 && problem.is_described() {
                Style::Small
            } else {
                Style::Mixed
            }
        };
        let draws = if problem.can_draw() { DRAWS } else { 0 };
        let drawn = (1..=draws).map(|seed| Ok(supply.for_seed(seed, style(seed))?.input));
        let mut silent = false;
        for input in drawn.chain(tests.iter().map(|test| self.fixed_input(test))) {
            let limits = Limits {
                time: Duration::from_secs(1),
                ..reference.limits
            };
            let execution = self.run(
                &reference.program,
                Request::new(&input?, limits, MOST_OUTPUT),
            )?;
            silent = execution.ending == Ending::Clean && execution.output.trim_ascii().is_empty();
            if !silent {
                break;
            }
        }
        if silent {
            Err(Role::Reference.error(say::reference_is_silent(&reference.program.source.name)))
        } else {
            Ok(reference)
        }
    }

    /// An accepted program may count on something that this machine lacks, and there may be no sample to show it.
    fn check_that_it_runs(&self, reference: &Official) -> Result<()> {
        /// Some of a draft's inputs may be forbidden ones.
        const DRAFTED_TRIES: u64 = 8;
        let is_drafted = self.problem.is_drafted();
        if is_drafted && self.problem.has_sample() {
            return Ok(());
        }
        let mut fault = None;
        for seed in 1..=if is_drafted { DRAFTED_TRIES } else { 1 } {
            let Ok(Case { input, .. }) = Supply::new(self).for_seed(seed, Style::Mixed) else {
                return Ok(());
            };
            let execution = self.run(&reference.program, reference.request(&input))?;
            if !matches!(execution.ending, Ending::Crashed(_)) {
                return Ok(());
            }
            fault.get_or_insert_with(|| reference.failure_on(&execution, &input));
        }
        match fault {
            Some(fault) if is_drafted => Err(Role::Reference.error(
                crate::words::describe::crashes_on_every_draft(DRAFTED_TRIES, fault.text()),
            )),
            fault => fault.map_or(Ok(()), Err),
        }
    }

    pub(super) fn try_on_samples(&self, reference: Official) -> Result<Official> {
        // A user's reference for a built-in problem is taken at its word.
        if self.problem.as_built_in().is_some() {
            return Ok(reference);
        }
        if self.problem.is_borrowing() {
            self.check_that_it_runs(&reference)?;
        }
        for test in self
            .problem
            .inputs
            .tests
            .iter()
            .filter(|test| test.is_sample())
        {
            let Some(answer) = test.stored_answer()? else {
                continue;
            };
            let input = self.fixed_input(test)?;
            let execution = self.run(&reference.program, reference.request(&input))?;
            if execution.ending != Ending::Clean {
                return Err(reference.failure(&execution, say::on_test(&test.name)));
            }
            let judgement = Checker::new(self).check(&input, &answer, &execution.output)?;
            if judgement.verdict == Verdict::WrongAnswer {
                let name = &reference.program.source.name;
                let reason = judgement.reason.unwrap_or_default();
                return Err(
                    Role::Reference.error(say::reference_fails_sample(name, &test.name, reason))
                );
            }
        }
        Ok(reference)
    }

    /// Builds all of the problem's programs side by side.
    pub(crate) fn assemble(&self) -> Result<()> {
        if self.problem.programs().next().is_none() {
            return Ok(());
        }
        std::thread::scope(|scope| {
            scope.spawn(|| self.generator_programs().is_ok());
            scope.spawn(|| {
                self.screener().is_ok_and(|it| it.is_some()) || self.validator_program().is_ok()
            });
            scope.spawn(|| self.reader().is_ok());
            scope.spawn(|| self.checker_program().is_ok());
            if self.problem.references().is_empty() {
                Ok(())
            } else {
                self.reference_program().map(drop)
            }
        })?;
        self.generator_programs()?;
        if self.screener()?.is_none() {
            self.validator_program()?;
        }
        self.checker_program().map(drop)
    }
}

pub(crate) struct Reference<'a> {
    jury: &'a Jury<'a>,
    /// How long it may take on one input, if less than its generous limit.
    patience: Option<Duration>,
    /// How many of a draft's inputs have been too much for it.
    hangs: usize,
    batches: Option<Batches>,
    numbers: Vec<i128>,
    answer: Vec<u8>,
}

/// What came of asking for one answer.
enum Asked {
    Answer(Vec<u8>),
    Crashed(Error),
    /// The reference ran out of time, memory or output, as a brute force does on a large input.
    TooMuch(Error),
}

impl<'a> Reference<'a> {
    pub(crate) fn new(jury: &'a Jury<'a>) -> Self {
        Reference {
            jury,
            patience: None,
            hangs: 0,
            batches: None,
            numbers: Vec::new(),
            answer: Vec::new(),
        }
    }

    /// One that gets no longer than the problem gives its language.
    pub(crate) fn within_limits(jury: &'a Jury<'a>) -> Result<Self> {
        if matches!(jury.problem.answers, Answers::Native(_) | Answers::Checked) {
            return Ok(Reference::new(jury));
        }
        let limits = jury
            .reference_program()?
            .program
            .language
            .limits(jury.problem.limits);
        Ok(Reference::new(jury).with_patience(Some(limits.time)))
    }

    pub(crate) fn with_patience(self, patience: Option<Duration>) -> Self {
        Reference { patience, ..self }
    }

    /// The right answer, unless the input is too much for the reference, or a borrowed one crashes on it.
    pub(crate) fn answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        match self.ask(input)? {
            Asked::Answer(answer) => Ok(Some(answer)),
            Asked::Crashed(error) if !self.jury.problem.is_borrowing() => Err(error),
            Asked::Crashed(_) if self.jury.problem.is_drafted() => {
                self.jury
                    .note(crate::words::describe::crashes_on_some_drafts());
                Ok(None)
            }
            Asked::Crashed(_) | Asked::TooMuch(_) => Ok(None),
        }
    }

    /// The answer to a draft's input, with the two nones of [`Self::answer_made`]. The report is told of one that is no test.
    pub(crate) fn answer_drafted(&mut self, input: &[u8]) -> Result<Option<Option<Vec<u8>>>> {
        /// An accepted program that hangs so often shows the draft to be wrong, and is asked no more.
        const MOST_HANGS: usize = 3;
        if self.hangs >= MOST_HANGS {
            return Ok(None);
        }
        let note = match self.ask(input)? {
            Asked::Answer(answer) => return Ok(Some(Some(answer))),
            Asked::TooMuch(_) if self.jury.problem.reference_may_be_slow() => {
                return Ok(Some(None));
            }
            Asked::TooMuch(_) => {
                self.hangs += 1;
                crate::words::describe::hangs_on_some_drafts()
            }
            Asked::Crashed(_) => crate::words::describe::crashes_on_some_drafts(),
        };
        self.jury.note(note);
        Ok(None)
    }

    /// The answer to an input that was made by a recipe. The outer none means that it is no test: a
    /// validator or a draft may allow an input that the statement forbids, on which a reference crashes, crawls or
    /// prints nothing. The inner none means that it is too much for the reference, and can still show
    /// crashes and broken limits.
    pub(crate) fn answer_made(&mut self, input: &[u8]) -> Result<Option<Option<Vec<u8>>>> {
        let problem = self.jury.problem;
        let is_vouched_for = problem.is_described() && !problem.is_drafted();
        match self.answer(input) {
            answer if is_vouched_for || problem.references().is_empty() => answer.map(Some),
            Err(error) if error.kind() == ErrorKind::Reference => Ok(None),
            Ok(None) => Ok(problem.reference_may_be_slow().then_some(None)),
            answer => Ok(answer?
                .filter(|answer| !answer.trim_ascii().is_empty())
                .map(Some)),
        }
    }

    pub(crate) fn required_answer(&mut self, input: &[u8]) -> Result<Vec<u8>> {
        match self.ask(input)? {
            Asked::Answer(answer) => Ok(answer),
            Asked::Crashed(error) | Asked::TooMuch(error) => Err(error),
        }
    }

    /// Appends the answers to some more of the inputs. It stops after one that is too much for the
    /// reference, which gets none.
    pub(crate) fn answer_more(
        &mut self,
        inputs: &Texts,
        answers: &mut Outputs,
        cutoff: Cutoff,
    ) -> Result<()> {
        let jury = self.jury;
        if let Answers::Native(native) = jury.problem.answers {
            let before = answers.bytes();
            while answers.len() < inputs.len() && answers.bytes() - before < 1 << 20 {
                self.solve_natively(native, inputs.get(answers.len()))?;
                answers.push(Some(&self.answer));
            }
            return Ok(());
        }
        if matches!(jury.problem.answers, Answers::Checked) {
            (answers.len()..inputs.len()).for_each(|_| answers.push(Some(&[])));
            return Ok(());
        }
        let reference = jury.reference_program()?;
        let limits = self.limits(reference);
        let first = answers.len();
        let started = Instant::now();
        let batches = self
            .batches
            .get_or_insert_with(|| reference.batches(limits, jury.cancel()));
        batches.advance(inputs, answers, cutoff)?;
        if let Some(index) = (first..answers.len()).find(|&index| answers.get(index).is_none()) {
            // It has had its time warm, and would only take that again cold.
            let timed_out = reference.warm.is_some()
                && index + 1 == answers.len()
                && self.patience.is_some_and(|most| started.elapsed() > most);
            answers.truncate(index);
            let answer = if timed_out {
                None
            } else {
                self.answer(inputs.get(index))?
            };
            answers.push(answer.as_deref());
        }
        Ok(())
    }

    fn limits(&self, reference: &Official) -> Limits {
        Limits {
            time: self.patience.unwrap_or(reference.limits.time),
            ..reference.limits
        }
    }

    fn ask(&mut self, input: &[u8]) -> Result<Asked> {
        if let Answers::Native(native) = self.jury.problem.answers {
            self.solve_natively(native, input)?;
            return Ok(Asked::Answer(std::mem::take(&mut self.answer)));
        }
        if matches!(self.jury.problem.answers, Answers::Checked) {
            return Ok(Asked::Answer(Vec::new()));
        }
        let reference = self.jury.reference_program()?;
        let request = Request::new(input, self.limits(reference), MOST_OUTPUT);
        let execution = self.jury.run(&reference.program, request)?;
        match execution.ending {
            Ending::Clean => Ok(Asked::Answer(execution.output)),
            Ending::Crashed(_) => Ok(Asked::Crashed(reference.failure_on(&execution, input))),
            _ => Ok(Asked::TooMuch(reference.failure_on(&execution, input))),
        }
    }

    /// Leaves the answer in `self.answer`.
    fn solve_natively(&mut self, native: &dyn Native, input: &[u8]) -> Result<()> {
        let problem = self.jury.problem;
        problem
            .read(problem.solve_spec(), input, &mut self.numbers)
            .map_err(|fault| fault.locate(input))?;
        self.answer.clear();
        let solved = native.solve(
            native.methods()[0].name,
            &self.numbers,
            &mut Bounded(&mut self.answer),
        );
        solved.map_err(|_| Error::new(ErrorKind::Input, say::answer_too_long(MOST_OUTPUT >> 20)))
    }
}

/// A buffer that refuses to grow past the most that an answer may be.
struct Bounded<'a>(&'a mut Vec<u8>);

impl Write for Bounded<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_OUTPUT {
            Ok(0)
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
