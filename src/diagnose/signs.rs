//! Gathering what the runs have shown, for the traps to go by.

use super::condition::Behaviour;
use super::cost::Cost;
use super::inquiry::Inquiry;
use super::samples::Samples;
use super::traps::Signs;

const INPUT_BYTES: usize = 1 << 12;
/// A longer answer is not written into a program.
const LONGEST_ANSWER: usize = 20;
/// A warning that comes on more than one in so many passing inputs is meant, as a hash's overflow is.
const USUAL_ODDS: usize = 4;
/// A word is one of the problem's own if so many answers have it, where their inputs lack its letters.
const FEWEST_ANSWERS: usize = 5;

pub(super) fn gather(
    inquiry: &Inquiry,
    behaviour: &Behaviour,
    samples: &Samples,
    cost: &Cost,
    cases_pass_alone: bool,
) -> Signs {
    let failure = inquiry.failure;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let own = samples.failing[0].counts.as_ref();
    let is_usual = |warning| {
        let passing = samples.passing.iter().flat_map(|sample| &sample.counts);
        USUAL_ODDS
            * passing
                .filter(|counts| counts.warnings.contains(warning))
                .count()
            > samples.passing.len()
    };
    let tokens = |bytes: &[u8]| {
        bytes
            .split(u8::is_ascii_whitespace)
            .filter(|token| !token.is_empty())
            .count()
    };
    let crash = failure.crash();
    let statement = &inquiry.submission.jury.problem.statement;
    let forms = [&statement.korean, &statement.english, &statement.readme];
    Signs {
        input: text(&failure.case.input[..failure.case.input.len().min(INPUT_BYTES)]),
        statement: forms
            .into_iter()
            .flatten()
            .find_map(|file| file.text().ok())
            .unwrap_or_default(),
        is_function: inquiry.submission.jury.problem.checking.function.is_some(),
        is_small: inquiry.is_small(),
        is_costly: inquiry.is_costly(),
        mismatch: inquiry.mismatch(),
        flaw: behaviour.flaw.clone(),
        prints_more: failure.case.expected.as_deref().is_some_and(|answer| {
            tokens(&failure.execution.output) > tokens(answer)
                || failure.execution.output.trim_ascii().len() > answer.trim_ascii().len() + 3
        }),
        errors: [
            crash.map_or("", |crash| &crash.kind),
            &text(&failure.execution.errors),
            inquiry.sanitizer.map_or("", |finding| &finding.message),
        ]
        .join("\n"),
        crash_line: inquiry
            .sanitizer
            .and_then(|finding| finding.line)
            .or(crash.and_then(|crash| crash.line)),
        warnings: own
            .iter()
            .flat_map(|counts| &counts.warnings)
            .filter(|warning| !is_usual(warning))
            .copied()
            .collect(),
        levels: own.map(|counts| counts.levels.clone()).unwrap_or_default(),
        hot_lines: cost.hot_lines.clone(),
        slow_stream_line: cost.slow_stream_line,
        cases_pass_alone,
        never_gives_the_answer: never_gives(&inquiry.mismatch().right, behaviour),
        special_case: special_case(behaviour),
    }
}

fn never_gives(token: &str, behaviour: &Behaviour) -> bool {
    let has_it =
        |text: &[u8]| (text.split(u8::is_ascii_whitespace)).any(|word| word == token.as_bytes());
    let all = &behaviour.observations;
    let is_a_word = token.len() > 1 && token.chars().all(char::is_alphabetic);
    let could_be_copied = |input: &[u8]| token.bytes().all(|letter| input.contains(&letter));
    let asked_for = all.iter().filter(|it| {
        it.case.expected.as_deref().is_some_and(has_it) && !could_be_copied(&it.case.input)
    });
    (token == "-1" || is_a_word)
        && asked_for.count() >= FEWEST_ANSWERS
        && all.iter().any(|it| it.passes)
        && !all
            .iter()
            .any(|it| it.output.as_deref().is_some_and(has_it))
}

fn special_case(behaviour: &Behaviour) -> Option<(Vec<i128>, String)> {
    let mut answers = behaviour
        .observations
        .iter()
        .filter(|it| !it.passes)
        .map(|it| it.case.expected.as_deref().unwrap_or_default().trim_ascii());
    let answer = answers
        .next()
        .filter(|answer| answer.len() <= LONGEST_ANSWER)?;
    let is_special = !behaviour.special_values.is_empty() && answers.all(|other| other == answer);
    is_special.then(|| {
        (
            behaviour.special_values.clone(),
            String::from_utf8_lossy(answer).into_owned(),
        )
    })
}
