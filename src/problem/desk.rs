//! Asking a problem for inputs, answers and judgements, whether native code or a program gives them.

use std::io::Write;
use std::time::Duration;

use super::jury::{MOST_OUTPUT, Official};
use super::{FixedTest, Judgement, Jury, Native, Problem, Protocol, Verdict};
use crate::input::{Random, Shape, Style, decode};
use crate::run::process::Watch;
use crate::run::{Answers, Cold, Ending, Execution, Limits, Request, Texts, Warm};
use crate::words::{Error, ErrorKind, Result, Text, problem as say};

/// One thread's runners for a jury's programs. The methods that take one input run them cold, and
/// so can be relied on; those that take many run them warm where they can.
pub(crate) struct Desk<'a> {
    jury: &'a Jury<'a>,
    problem: &'a Problem,
    pub cold: Cold,
    /// How long the reference may take, if less than its generous limit.
    pub patience: Option<Duration>,
    warm: Vec<(&'a Official, Warm)>,
    numbers: Vec<i128>,
    scratch: Vec<u8>,
}

/// A buffer that refuses to grow past the most that an answer may be.
struct Bounded<'a>(&'a mut Vec<u8>);

impl Write for Bounded<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_OUTPUT { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Text with no blanks at the ends of its lines, and one line end after the last.
fn tidied(text: &[u8]) -> Vec<u8> {
    let text = text.trim_ascii_end();
    let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = text.split(|&byte| byte == line_end).filter(|_| !text.is_empty());
    lines.flat_map(|line| line.trim_ascii_end().iter().copied().chain([b'\n'])).collect()
}

/// Text whose last line has its line end.
fn ended(mut text: Vec<u8>) -> Vec<u8> {
    text.extend(text.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
    text
}

fn on_input(input: &[u8]) -> Text {
    let shown = String::from_utf8_lossy(&input[..input.len().min(300)]);
    say::on_input(format_args!("{}{}", shown.trim_end(), if input.len() > 300 { "…" } else { "" }))
}

impl<'a> Desk<'a> {
    pub(super) fn new(jury: &'a Jury<'a>) -> Self {
        let (warm, numbers, scratch) = Default::default();
        Desk { jury, problem: jury.problem, cold: Cold::default(), patience: None, warm, numbers, scratch }
    }

    fn limits(&self, official: &Official) -> Limits {
        let limits = self.jury.limits(&official.program);
        Limits {
            time: self.patience.filter(|_| official.role == ErrorKind::Reference).unwrap_or(limits.time),
            ..limits
        }
    }

    fn run(
        &mut self,
        official: &Official,
        input: &[u8],
        arguments: &[std::ffi::OsString],
    ) -> Result<Execution> {
        let request = Request { arguments, ..Request::new(input, self.limits(official), MOST_OUTPUT) };
        self.cold.run(&official.program, request)
    }

    /// Runs some more of the requests warm. Each gets no output if the program cannot run warm.
    fn advance(
        &mut self,
        official: &'a Official,
        requests: &Texts,
        outputs: &mut Answers,
        watch: Watch,
    ) -> Result<()> {
        let Some(program) = &official.warm else {
            outputs.push(None);
            return Ok(());
        };
        let index =
            self.warm.iter().position(|(known, _)| std::ptr::eq(*known, official)).unwrap_or(self.warm.len());
        if index == self.warm.len() {
            self.warm.push((
                official,
                Warm::new(program.clone(), self.limits(official), official.role == ErrorKind::Generator),
            ));
        }
        self.warm[index].1.advance(requests, outputs, watch).map(drop)
    }

    /// An input as a person saved it, in the exact form that a program expects; or why it is invalid.
    pub(crate) fn admit(&mut self, input: &[u8]) -> Result<Result<Vec<u8>>> {
        let text = decode(input);
        let forms = match &self.problem.spec {
            Some(spec) => {
                match self.problem.read(Some(spec), &text, &mut self.numbers).and_then(|()| spec.shape(&text))
                {
                    Ok(shape) => vec![shape.text()],
                    Err(fault) => return Ok(Err(fault.locate(&text))),
                }
            }
            // Blanks may be part of such an input, so only the validator can say which are too many.
            None => {
                let squeezed = Shape::plain(&tidied(&text)).text();
                let dense = squeezed
                    .split_inclusive(|&byte| byte == b'\n')
                    .filter(|line| line != b"\n")
                    .flatten()
                    .copied()
                    .collect();
                let mut forms = vec![tidied(&text), input.to_vec(), squeezed, dense];
                forms.dedup();
                forms
            }
        };
        let mut first = None;
        for form in forms {
            match self.validator_objects(&form)? {
                None => return Ok(Ok(form)),
                Some(reason) => _ = first.get_or_insert(reason),
            }
        }
        Ok(Err(Error::new(ErrorKind::Input, first.unwrap_or_default())))
    }

    /// Whether the description, and the problem's own code, allow these exact bytes.
    #[inline]
    pub(crate) fn fits(&mut self, text: &[u8]) -> bool {
        self.problem.read(self.problem.spec.as_ref(), text, &mut self.numbers).is_ok()
    }

    /// Why the validator rejects these exact bytes, if it does.
    pub(crate) fn validator_objects(&mut self, text: &[u8]) -> Result<Option<Text>> {
        let Some(validator) = self.jury.validator()? else { return Ok(None) };
        let execution = self.run(validator, text, &[])?;
        let valid = if self.problem.validator_protocol == Protocol::Kattis { 42 } else { 0 };
        match execution.ending {
            Ending::Clean | Ending::Crashed(_) if execution.code == Some(valid) => Ok(None),
            Ending::Clean | Ending::Crashed(_) => {
                let said = String::from_utf8_lossy(&execution.errors);
                Ok(Some(say::validator_rejects(said.trim().lines().next_back().unwrap_or_default())))
            }
            _ => Err(validator.failure(&execution, on_input(text))),
        }
    }

    /// Whether the validator accepts each input. It stops short if the watch gives up.
    pub(crate) fn validate_all(&mut self, inputs: &Texts, watch: Watch) -> Result<Vec<bool>> {
        let Some(validator) = self.jury.validator()? else { return Ok(vec![true; inputs.len()]) };
        let (mut outputs, mut valid) = (Answers::default(), Vec::new());
        while valid.len() < inputs.len() && !watch.abandoned() {
            match self.problem.validator_protocol {
                Protocol::Testlib => self.advance(validator, inputs, &mut outputs, watch)?,
                Protocol::Kattis => outputs.push(None),
            }
            for index in valid.len()..outputs.len() {
                valid.push(
                    outputs.get(index).is_some() || self.validator_objects(inputs.get(index))?.is_none(),
                );
            }
        }
        Ok(valid)
    }

    fn natively(&mut self, native: &dyn Native, input: &[u8]) -> Result<()> {
        let spec = self.problem.solve_spec.as_ref();
        self.problem.read(spec, input, &mut self.numbers).map_err(|fault| fault.locate(input))?;
        self.scratch.clear();
        let solved = native.solve(native.methods()[0].name, &self.numbers, &mut Bounded(&mut self.scratch));
        solved.map_err(|_| Error::new(ErrorKind::Input, say::answer_too_long(MOST_OUTPUT >> 20)))
    }

    fn native_reference(&self) -> Option<&'static dyn Native> {
        self.problem.native.filter(|_| self.problem.references.is_empty())
    }

    /// The right answer; or the error, if the reference is too slow for this input.
    fn try_answer(&mut self, input: &[u8]) -> Result<Result<Vec<u8>>> {
        if let Some(native) = self.native_reference() {
            return self.natively(native, input).map(|()| Ok(std::mem::take(&mut self.scratch)));
        }
        let reference = self.jury.reference()?;
        let execution = self.run(reference, input, &[])?;
        match execution.ending {
            Ending::Clean => Ok(Ok(execution.output)),
            Ending::Crashed(_) => Err(reference.failure(&execution, on_input(input))),
            _ => Ok(Err(reference.failure(&execution, on_input(input)))),
        }
    }

    /// The right answer, unless the reference is too slow for this input.
    pub(crate) fn answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        self.try_answer(input).map(Result::ok)
    }

    /// For a problem with no reference, the answer of the stored test that has this input.
    pub(crate) fn stated_answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let problem = self.problem;
        for test in problem.tests.iter().filter(|test| !problem.has_reference() && !test.printed) {
            if tidied(&self.fixed_input(test)?) == tidied(input) {
                return test.answer.as_ref().map(|answer| answer.text()).transpose();
            }
        }
        Ok(None)
    }

    pub(crate) fn required_answer(&mut self, input: &[u8]) -> Result<Vec<u8>> {
        self.try_answer(input)?
    }

    /// Appends the answers to some more of the inputs. It stops after one that is too slow, which has none.
    pub(crate) fn answer_more(&mut self, inputs: &Texts, answers: &mut Answers, watch: Watch) -> Result<()> {
        if let Some(native) = self.native_reference() {
            let before = answers.bytes();
            while answers.len() < inputs.len() && answers.bytes() - before < 1 << 20 {
                self.natively(native, inputs.get(answers.len()))?;
                answers.push(Some(&self.scratch));
            }
            return Ok(());
        }
        let (reference, first, started) = (self.jury.reference()?, answers.len(), std::time::Instant::now());
        self.advance(reference, inputs, answers, watch)?;
        if let Some(index) = (first..answers.len()).find(|&index| answers.get(index).is_none()) {
            let hung = reference.warm.is_some()
                && index + 1 == answers.len()
                && self.patience.is_some_and(|most| started.elapsed() > most);
            answers.truncate(index);
            let answer = if hung { None } else { self.answer(inputs.get(index))? };
            answers.push(answer.as_deref());
        }
        Ok(())
    }

    /// A valid input from a seed: by the description if there is one, and otherwise by a generator.
    pub(crate) fn generate(&mut self, seed: u64, style: Style) -> Result<Vec<u8>> {
        let (mut random, mut objection) = (Random::new(seed), None);
        // A generator takes no size, so the smallest or the largest of a few of its inputs stands in.
        let choices = if self.problem.spec.is_some() || style == Style::Mixed { 1 } else { 24 };
        let mut inputs = Vec::new();
        for attempt in 0..choices + 100 {
            let mut text = Vec::new();
            match &self.problem.spec {
                Some(_) if self.problem.attempt(&mut random, style.relaxed(attempt), &mut text) => {}
                Some(spec) => text = spec.draw(&mut random, style.relaxed(attempt))?,
                None => text = self.run_generator(if attempt == 0 { seed } else { random.word() >> 33 })?,
            }
            match self.validator_objects(&text)? {
                None if self.fits(&text) => inputs.push(text),
                reason => objection = reason.or(objection),
            }
            if inputs.len() == choices as usize {
                break;
            }
        }
        inputs.sort_by_key(Vec::len);
        let chosen = if style == Style::Small { inputs.into_iter().next() } else { inputs.pop() };
        chosen.ok_or_else(|| {
            Error::new(ErrorKind::Generator, say::only_invalid_inputs(objection.unwrap_or_default()))
        })
    }

    fn generator_for(&self, seed: u64) -> Result<&'a Official> {
        let generators = self.jury.generators()?;
        let none = || Error::new(ErrorKind::Problem, say::cannot_generate(&self.problem.id));
        generators.get(seed as usize % generators.len().max(1)).ok_or_else(none)
    }

    /// What the generator whose turn this seed is prints for it. It is not yet validated.
    pub(crate) fn run_generator(&mut self, seed: u64) -> Result<Vec<u8>> {
        let generator = self.generator_for(seed)?;
        let (mut seed, mut spare) = (seed, self.problem.spare_seeds);
        loop {
            let execution = self.run(generator, &[], &[seed.to_string().into()])?;
            match execution.ending {
                Ending::Clean => return Ok(self.exact(execution.output)),
                Ending::Crashed(_) if spare > 0 => {
                    (seed, spare) = (Random::new(seed).word() >> 33, spare - 1)
                }
                _ => return Err(generator.failure(&execution, say::on_seed(seed))),
            }
        }
    }

    /// A generator's output, spaced as the description says if it can be read by one.
    fn exact(&self, printed: Vec<u8>) -> Vec<u8> {
        let shape = self.problem.spec.as_ref().and_then(|spec| spec.shape(&printed).ok());
        shape.map_or_else(|| ended(printed), |shape| shape.text())
    }

    /// The same for many seeds, in their order.
    pub(crate) fn run_generators(&mut self, seeds: &[u64], watch: Watch) -> Result<Vec<Option<Vec<u8>>>> {
        let (mut inputs, count) = (vec![None; seeds.len()], self.jury.generators()?.len());
        for (turn, generator) in self.jury.generators()?.iter().enumerate() {
            let places: Vec<usize> =
                (0..seeds.len()).filter(|&place| seeds[place] as usize % count == turn).collect();
            let (mut arguments, mut outputs) = (Texts::default(), Answers::default());
            places
                .iter()
                .for_each(|&place| arguments.push(itoa::Buffer::new().format(seeds[place]).as_bytes()));
            while outputs.len() < places.len() && !watch.abandoned() {
                let first = outputs.len();
                self.advance(generator, &arguments, &mut outputs, watch)?;
                for (index, &place) in places.iter().enumerate().take(outputs.len()).skip(first) {
                    inputs[place] = Some(match outputs.get(index) {
                        Some(output) => self.exact(output.to_vec()),
                        None => self.run_generator(seeds[place])?,
                    });
                }
            }
        }
        Ok(inputs)
    }

    /// A fixed test's input in its exact form, if it is fit to judge by.
    ///
    /// An official sample is, whatever the validator says. A collection's other tests are passed
    /// over when they are invalid; in the user's own folder that is an error, as they can mend it.
    pub(crate) fn fixed_test(&mut self, test: &FixedTest) -> Result<Option<Vec<u8>>> {
        let input = self.fixed_input(test)?;
        if self.problem.spec.is_none()
            && (test.is_sample() && test.answer.is_some() || self.validator_objects(&input)?.is_none())
        {
            return Ok(Some(input));
        }
        match self.admit(&input)? {
            Err(error) if self.problem.spec.is_some() => Err(error.within(&test.input.name)),
            admitted => Ok(admitted.ok()),
        }
    }

    /// A fixed test's input as it is stored or printed, with its line ends made plain.
    pub(crate) fn fixed_input(&mut self, test: &FixedTest) -> Result<Vec<u8>> {
        if !test.printed {
            let mut text = test.input.text()?;
            text.retain(|&byte| byte != b'\r');
            return Ok(ended(text));
        }
        let printer = self.jury.printer(&test.input)?;
        let execution = self.run(&printer, &[], &[])?;
        match execution.ending {
            Ending::Clean => Ok(ended(execution.output)),
            _ => Err(printer.failure(&execution, say::on_test(&test.name))),
        }
    }

    /// Whether an output is right, and no more than that.
    #[inline]
    pub(crate) fn accepts(&mut self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<bool> {
        if expected.trim_ascii_end() == output.trim_ascii_end() {
            return Ok(true);
        }
        let judgement = match self.jury.checker()? {
            Some(checker) => self.ask(checker, [input, output, expected])?,
            None => self.problem.compare.judge(expected, output),
        };
        Ok(judgement.verdict == Verdict::Accepted)
    }

    /// Whether an output is right, and if not, where and why.
    pub(crate) fn check(&mut self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Judgement> {
        let mut judgement = self.problem.compare.judge(expected, output);
        if let Some(checker) =
            self.jury.checker()?.filter(|_| expected.trim_ascii_end() != output.trim_ascii_end())
        {
            return Ok(Judgement {
                difference: judgement.difference,
                ..self.ask(checker, [input, output, expected])?
            });
        }
        if let Some(native) = self.native_reference().filter(|_| judgement.verdict == Verdict::WrongAnswer)
            && self.problem.read(self.problem.solve_spec.as_ref(), input, &mut self.numbers).is_ok()
        {
            judgement.reason = native.diagnose(&self.numbers, expected, output).or(judgement.reason);
        }
        Ok(judgement)
    }

    fn ask(&mut self, checker: &Official, texts: [&[u8]; 3]) -> Result<Judgement> {
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir()?;
        let [input, output, answer] =
            ["input", "output", "answer"].map(|name| folder.path().join(name).into_os_string());
        // A testlib checker may read line ends strictly, so it sees no blanks that BOJ would ignore.
        let for_checker = |text: &[u8]| match self.problem.checker_protocol {
            Protocol::Testlib => tidied(text).trim_ascii_end().to_vec(),
            Protocol::Kattis => text.to_vec(),
        };
        let files = [texts[0].to_vec(), for_checker(texts[1]), for_checker(texts[2])];
        for (path, text) in [&input, &output, &answer].into_iter().zip(files) {
            std::fs::write(path, text).map_err(Error::at(path.as_ref()))?;
        }
        let (execution, right, wrong) = match self.problem.checker_protocol {
            Protocol::Testlib => (self.run(checker, &[], &[input, output, answer])?, 0, &[1, 2, 4, 7, 8][..]),
            Protocol::Kattis => (self.run(checker, texts[1], &[input, answer, "./".into()])?, 42, &[43][..]),
        };
        let said = String::from_utf8_lossy(if execution.errors.is_empty() {
            &execution.output
        } else {
            &execution.errors
        });
        // An interpreter leaves with 1 too, when the checker itself has crashed.
        let crashed = matches!(&execution.ending, Ending::Crashed(crash) if crash.kind != "NZEC" && crash.line.is_some());
        match execution.code {
            Some(code) if code == right => Ok(Judgement::RIGHT),
            Some(code) if wrong.contains(&code) && !crashed => {
                let reason = Some(say::checker_says(said.trim().chars().take(600).collect::<String>()));
                Ok(Judgement { verdict: Verdict::WrongAnswer, reason, difference: None })
            }
            _ => Err(checker.failure(&execution, on_input(texts[0]))),
        }
    }
}
