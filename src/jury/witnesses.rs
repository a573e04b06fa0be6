//! Evidence against an input or its answer. A reference was written to the statement, so on an input that the statement
//! forbids it tends to crash, crawl, misread or disagree.

use super::case::Case;
use super::checker::Checker;
use super::generator::Generator;
use super::official::{Official, Role};
use super::programs::{Jury, lazily};
use super::running::Sanitized;
use super::validator::Validator;
use crate::error::{Error, ErrorKind, Result};
use crate::run::{Ending, Execution, Family, Flavor, Limits, Request, Source, time_of_calls};
use crate::threads::{join, side_by_side};
use crate::verdict::Verdict;
use crate::words::{Text, judge as say};

/// On an input that only a validator vouches for, a reference that takes more than this share of its time
/// shows a machine too slow to judge time by.
const MOST_SHARE: f64 = 0.5;
/// How many learners' accepted programs are heard, beside a reference of the problem's own.
const MOST_ACCEPTED: usize = 2;
/// What the reference does on this many of the problem's own inputs is taken for its habit.
const USUAL_INPUTS: usize = 3;
/// A `double` holds about 16 digits, and a statement that asks for one leaves some for its fraction.
const MOST_WHOLE_DIGITS: usize = 13;
/// Put after an input, it changes the answer of a reference that reads on.
const EXCESS: &[u8] = b"3 2 3 2 3 2 3 2\n";
/// Put after a C++ source, it reports a failed read in a sanitizer's words.
const READ_CHECK: &str = r#"
static struct BanryeReads {
    ~BanryeReads() { if (std::cin.fail()) std::cerr << "runtime error: a read from cin has failed\n"; }
} banrye_reads;
"#;

/// Why a failure may not be blamed, if there is a reason.
type Doubt = Option<Text>;

impl Jury<'_> {
    /// What speaks against giving any program this verdict for the case.
    pub(super) fn doubt_on(&self, case: &Case, verdict: Verdict) -> Result<Doubt> {
        let invalid = || {
            Ok(Validator::new(self)
                .last_word(&case.input)?
                .map(|_| say::doubt_invalid()))
        };
        if self.problem.is_interactive()
            && let Some(witness) = self.also_rejected(case)?
        {
            return Ok(Some(say::doubt_fails(witness)));
        }
        // A brute force is no measure of time, and its user vouches for its answers.
        if self.problem.reference_may_be_slow() || self.problem.references().is_empty() {
            return invalid();
        }
        if let Some(doubt) = self.doubt_from_statement(&case.input)? {
            return Ok(Some(doubt));
        }
        // With a generator's word for the input, the answer matters only if the verdict rests on it.
        let needs_answer = case.origin.may_be_forbidden(self.problem)
            || self.problem.is_borrowing()
            || !matches!(
                verdict,
                Verdict::RuntimeError | Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded
            );
        let doubts = std::thread::scope(|scope| {
            let invalid = scope.spawn(invalid);
            let unsound = scope.spawn(|| {
                if needs_answer {
                    self.doubt_on_answer(case)
                } else {
                    Ok(None)
                }
            });
            let disputed = self.doubt_from_others(case, verdict);
            [join(invalid), disputed, join(unsound)]
        });
        match doubts.into_iter().find_map(Result::transpose).transpose() {
            Err(error) if matches!(error.kind(), ErrorKind::Validator | ErrorKind::Checker) => {
                Ok(Some(say::doubt_unchecked()))
            }
            doubt => doubt,
        }
    }

    /// Those besides the first that build here, and give the samples' answers.
    pub(super) fn other_references(&self) -> Result<&[Official]> {
        let others = lazily(&self.other_references, || {
            let first = &self.reference_program()?.program.source.name;
            let outvoted = self.outvoted()?;
            self.fit_to_testify(
                self.problem
                    .references()
                    .iter()
                    .filter(|source| source.name != *first && !outvoted.contains(&source.name)),
            )
        });
        others.map(Vec::as_slice)
    }

    /// The same of learners' accepted programs, where they are not the references.
    fn accepted_witnesses(&self) -> Result<&[Official]> {
        let most = if self.problem.is_borrowing() {
            0
        } else {
            MOST_ACCEPTED
        };
        let built = lazily(&self.accepted_witnesses, || {
            self.fit_to_testify(self.problem.accepted.iter().take(most))
        });
        built.map(Vec::as_slice)
    }

    pub(super) fn fit_to_testify<'s>(
        &self,
        sources: impl Iterator<Item = &'s Source>,
    ) -> Result<Vec<Official>> {
        let built = side_by_side(sources, |source| {
            self.build(source, Role::Reference)
                .and_then(|built| self.try_on_samples(built))
        });
        self.cancel().check()?;
        Ok(built.into_iter().flatten().collect())
    }

    pub(super) fn run_witness(
        &self,
        witness: &Official,
        input: &[u8],
    ) -> Result<(Execution, Limits)> {
        let limits = witness.program.language.limits(self.problem.limits);
        let request = Request {
            limits,
            allowance: limits.time,
            ..witness.request(input)
        };
        Ok((self.run(&witness.program, request)?, limits))
    }

    /// Every reference must get through the input and agree. A learner's program is heard only on the answer.
    fn doubt_from_others(&self, case: &Case, verdict: Verdict) -> Result<Doubt> {
        let first = self.reference_program()?;
        let is_about_time = verdict == Verdict::TimeLimitExceeded;
        let is_vouched_for =
            !case.origin.may_be_forbidden(self.problem) && !self.problem.is_borrowing();
        let differs = |run: &Execution| match &case.expected {
            Some(expected) if run.ending == Ending::Clean => {
                Ok(!Checker::new(self).accepts(&case.input, expected, &run.output)?)
            }
            _ => Ok::<_, Error>(false),
        };
        let name = |witness: &Official| witness.program.source.file_name().to_owned();
        let mut are_all_slow = true;
        let most_share = if is_vouched_for { 1.0 } else { MOST_SHARE };
        for reference in [first].into_iter().chain(self.other_references()?) {
            let (run, limits) = self.run_witness(reference, &case.input)?;
            let is_first = std::ptr::eq(reference, first);
            let fails = match run.ending {
                Ending::Clean => false,
                // A second reference may have been accepted under a faster interpreter than this one.
                Ending::OutOfTime => !is_vouched_for && (is_first || is_about_time),
                Ending::OutOfMemory => {
                    !is_vouched_for && (is_first || verdict == Verdict::MemoryLimitExceeded)
                }
                _ => true,
            };
            if fails {
                return Ok(Some(say::doubt_fails(name(reference))));
            }
            if differs(&run)? {
                return Ok(Some(say::doubt_differs(name(reference))));
            }
            are_all_slow &= run.time > limits.time.mul_f64(most_share);
        }
        if is_about_time && are_all_slow {
            return Ok(Some(say::doubt_fails(name(first))));
        }
        if verdict == Verdict::WrongAnswer {
            for witness in self.accepted_witnesses()? {
                if differs(&self.run_witness(witness, &case.input)?.0)? {
                    return Ok(Some(say::doubt_differs(name(witness))));
                }
            }
        }
        Ok(None)
    }

    /// A sign that the first reference's answer is wrong, unless it shows that sign on its usual inputs too.
    fn doubt_on_answer(&self, case: &Case) -> Result<Doubt> {
        let first = self.reference_program()?;
        let answer = case.expected.as_deref().unwrap_or_default();
        let is_habit = |shows: &dyn Fn(&[u8]) -> Result<bool>| {
            let usual = self.usual_inputs(&case.input)?;
            let shown = usual
                .iter()
                .map(|input| shows(input))
                .collect::<Result<Vec<_>>>()?;
            Ok::<_, Error>(!shown.is_empty() && !shown.contains(&false))
        };
        let output = |input: &[u8]| {
            self.run(&first.program, first.request(input))
                .map(|run| run.output)
        };
        let reads_on = |input: &[u8]| Ok(output(&[input, EXCESS].concat())? != output(input)?);
        let is_empty_by_mistake =
            answer.trim_ascii().is_empty() && case.origin.may_be_forbidden(self.problem);
        if case.expected.is_some()
            && (is_empty_by_mistake || is_odd(answer))
            && !self.has_sample_like(answer)?
        {
            return Ok(Some(say::doubt_odd_answer()));
        }
        if self
            .problem
            .checking
            .promised_most
            .is_some_and(|most| exceeds(answer, most))
        {
            return Ok(Some(say::doubt_past_the_promise()));
        }
        let reads_to_a_count = self.problem.checking.function.is_none()
            && first.program.language.is_c_or_cpp()
            && !may_read_to_the_end(&first.program.source.text()?);
        if reads_to_a_count && reads_on(&case.input)? && !is_habit(&reads_on)? {
            return Ok(Some(say::doubt_reads_on()));
        }
        let (finding, line) = match self.sanitized(first, &case.input)? {
            Sanitized::Finding(finding, line) => (finding, line),
            Sanitized::Unfinished => return Ok(Some(say::doubt_unchecked())),
            Sanitized::Clean | Sanitized::Unavailable => return Ok(None),
        };
        let shows_it = |input: &[u8]| {
            Ok(
                matches!(self.sanitized(first, input)?, Sanitized::Finding(_, other) if other == line),
            )
        };
        if is_habit(&shows_it)? {
            return Ok(None);
        }
        // The other references must agree in any case, so one that is clean vouches for the answer.
        if !case.origin.may_be_forbidden(self.problem) {
            for other in self.other_references()? {
                if matches!(
                    self.sanitized(other, &case.input)?,
                    Sanitized::Clean | Sanitized::Unavailable
                ) {
                    return Ok(None);
                }
            }
        }
        Ok(Some(say::doubt_unclean(finding)))
    }

    /// What speaks against the verdict, given how the program ran.
    pub(super) fn doubt_on_run(
        &self,
        case: &Case,
        run: &Execution,
        verdict: Verdict,
    ) -> Result<Doubt> {
        if self.problem.references().is_empty()
            || self.problem.reference_may_be_slow()
            || run.ending != Ending::Clean
        {
            return Ok(None);
        }
        let first = self.reference_program()?;
        // Only BOJ's clock times out a run that has ended well. If BOJ accepted as many calls, its tests were smaller.
        if verdict == Verdict::TimeLimitExceeded {
            let (own, limits) = self.run_witness(first, &case.input)?;
            return Ok(
                (time_of_calls(own.system_calls) > limits.time).then(say::doubt_as_many_calls)
            );
        }
        // An overflow that the reference has on every input, as in filling a table, is as a rule harmless. This one is not.
        let has_wrapped = case
            .expected
            .as_ref()
            .is_some_and(|answer| is_wrapped(answer, &run.output))
            && matches!(self.sanitized(first, &case.input)?, Sanitized::Finding(finding, _) if finding.contains("overflow"));
        Ok(has_wrapped.then(say::doubt_wraps))
    }

    /// Whether a sample's answer is as empty, or as odd, as this one.
    fn has_sample_like(&self, answer: &[u8]) -> Result<bool> {
        let kind = |answer: &[u8]| (answer.trim_ascii().is_empty(), is_odd(answer));
        for test in &self.problem.inputs.tests {
            if test
                .stored_answer()?
                .is_some_and(|own| kind(&own) == kind(answer))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A few of the problem's samples, or else of its generators' inputs, other than this one.
    fn usual_inputs(&self, other: &[u8]) -> Result<Vec<Vec<u8>>> {
        let inputs = &self.problem.inputs;
        let samples = inputs
            .tests
            .iter()
            .filter(|test| test.is_sample())
            .take(USUAL_INPUTS);
        let mut usual = samples
            .map(|test| self.fixed_input(test))
            .collect::<Result<Vec<_>>>()?;
        if usual.is_empty() && !inputs.generators.is_empty() {
            for seed in 1..=USUAL_INPUTS as u64 {
                usual.push(Generator::new(self).run(seed)?);
            }
            usual.retain(|input| input != other);
        }
        Ok(usual)
    }

    /// The sanitizers' own frames may overflow the stack, which is no finding.
    fn sanitized(&self, reference: &Official, input: &[u8]) -> Result<Sanitized> {
        let mut program = reference.program.clone();
        let text = program.source.text()?;
        let has_streams = text.contains("<iostream>") || text.contains("stdc++.h");
        if program.language.family == Family::Cpp
            && has_streams
            && !may_read_to_the_end(&text)
            && program.source.harness.is_none()
        {
            program.source = program.source.with_text(text + READ_CHECK);
        }
        let request = Request {
            limits: Limits {
                memory_mb: 4096,
                ..reference.limits
            },
            ..reference.request(input)
        };
        Ok(
            match self.run_sanitized(&program, Flavor::SanitizedReference, request)? {
                Sanitized::Finding(message, _) if message.contains("stack-overflow") => {
                    Sanitized::Clean
                }
                shown => shown,
            },
        )
    }
}

/// Whether a C or C++ source seems to read until a read fails, so that reading past the end is no sign of anything.
fn may_read_to_the_end(source: &str) -> bool {
    const TESTED_READS: [&str; 13] = [
        "(cin",
        "(std::cin",
        "!cin",
        "&&cin",
        "(scanf",
        "~scanf",
        "(fgets",
        "(gets",
        "EOF",
        ".eof",
        "feof",
        "fread",
        "cin.fail",
    ];
    let source = source.replace(' ', "");
    let is_in_a_for = |line: &str| {
        line.contains("for(")
            && line.contains(";)")
            && (line.contains(";cin") || line.contains(";scanf"))
    };
    TESTED_READS.iter().any(|sign| source.contains(sign)) || source.lines().any(is_in_a_for)
}

fn exceeds(answer: &[u8], most: i128) -> bool {
    let words = String::from_utf8_lossy(answer);
    words
        .split(|it: char| it.is_whitespace() || "[],".contains(it))
        .filter_map(|it| it.parse::<i128>().ok())
        .any(|number| number > most)
}

/// Whether an answer holds what no statement asks of a real number.
fn is_odd(answer: &[u8]) -> bool {
    answer.split(u8::is_ascii_whitespace).any(|word| {
        let word = word.strip_prefix(b"-").unwrap_or(word);
        let whole = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
        word == b"nan"
            || word == b"inf"
            || whole > MOST_WHOLE_DIGITS && word.get(whole) == Some(&b'.')
    })
}

/// Whether two texts differ only in numbers that are the second's, cut to an `int`.
fn is_wrapped(answer: &[u8], output: &[u8]) -> bool {
    let [answer, output] = [answer, output].map(String::from_utf8_lossy);
    let [short, long] = [&answer, &output].map(|text| Vec::from_iter(text.split_whitespace()));
    // A sentinel such as `LLONG_MAX` is cut to -1 or 0, which says nothing.
    let is_cut = |short: &str, long: &str| {
        long.parse::<i64>().is_ok_and(|long| {
            (long as i32).unsigned_abs() > 1 && (long as i32).to_string() == short
        })
    };
    short != long
        && short.len() == long.len()
        && short
            .iter()
            .zip(long)
            .all(|(&short, long)| short == long || is_cut(short, long))
}

#[test]
fn a_sign_against_a_reference_is_seen_only_in_plain_cases() {
    assert!(!is_wrapped(b"-1", b"9223372036854775807"));
    assert!(
        may_read_to_the_end("while (cin >> a) sum += a;")
            && !may_read_to_the_end("while (n--) cin >> a[sizeof b];")
    );
    assert!(is_odd(b"1 -nan") && is_odd(b"12345678901234.5"));
    assert!(!is_odd(
        b"123456789012345678901234 0.123456789012345678 info"
    ));
    assert!(is_wrapped(b"1 5\n", b"1 4294967301") && is_wrapped(b"-2147483648", b"2147483648"));
    assert!(
        !is_wrapped(b"4294967301", b"5")
            && !is_wrapped(b"5", b"5\n")
            && !is_wrapped(b"5 6", b"4294967301 7")
    );
}
