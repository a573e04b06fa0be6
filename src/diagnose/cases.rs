//! Whether an input of several cases fails only because they come together.

use super::clock::Clock;
use super::inquiry::Inquiry;
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::jury::{Case, InputOrigin, Reference, Validator};

const MOST_LINES: usize = 80;
const MOST_CASES: usize = 8;

/// True if the failing input is several valid inputs, whose answers add up to its own, and each passes.
pub(super) fn each_passes_alone(inquiry: &Inquiry, clock: Clock) -> Result<bool> {
    let submission = inquiry.submission;
    let whole = &inquiry.failure.case;
    let jury = submission.jury;
    let lines: Vec<&[u8]> = whole
        .input
        .split_inclusive(|&byte| byte == b'\n')
        .take(MOST_LINES + 1)
        .collect();
    if !jury.problem.can_validate()
        || !jury.problem.has_reference()
        || !(2..=MOST_LINES).contains(&lines.len())
    {
        return Ok(false);
    }
    let last = lines.len() - 1;
    // The cases are counted, or are ended by a line, or run to the end.
    let forms = [
        (&b"1\n"[..], &lines[1..], &b""[..]),
        (b"", &lines[..last], lines[last]),
        (b"", &lines, b""),
    ];
    for (head, body, tail) in forms {
        let Some(inputs) = split(&mut Validator::new(jury), head, body, tail, clock)? else {
            continue;
        };
        let mut cases = Vec::new();
        let mut answers = Vec::new();
        for input in inputs {
            let expected = match Reference::new(jury)
                .with_patience(Some(submission.limits.time))
                .answer(&input)
            {
                Err(error) if error.kind() == ErrorKind::Reference => None,
                answer => answer?,
            };
            answers.extend(expected.iter().flatten().chain(b"\n"));
            cases.push(Case::new(input, InputOrigin::Edited).answered(expected));
        }
        if words(&answers) == words(whole.expected.as_deref().unwrap_or_default()) {
            for case in cases {
                if !submission
                    .run_cold(case, submission.limits.time, Cutoff::NEVER)?
                    .is_some_and(|outcome| outcome.passed())
                {
                    return Ok(false);
                }
            }
            return Ok(true);
        }
    }
    Ok(false)
}

/// An answer's tokens, without the number in a label such as `Case #2:`.
fn words(answer: &[u8]) -> Vec<&[u8]> {
    let tokens = answer
        .split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty());
    tokens
        .filter(|token| !token.starts_with(b"#") && !token.ends_with(b":"))
        .collect()
}

/// The body as two or more valid inputs, each as short as it can be.
fn split(
    validator: &mut Validator,
    head: &[u8],
    mut body: &[&[u8]],
    tail: &[u8],
    clock: Clock,
) -> Result<Option<Vec<Vec<u8>>>> {
    let mut inputs = Vec::new();
    let mut length = 1;
    while length <= body.len() && inputs.len() < MOST_CASES && !clock.is_up() {
        let input = [head, &body[..length].concat(), tail].concat();
        if validator.fits(&input) && validator.objection(&input)?.is_none() {
            inputs.push(input);
            (body, length) = (&body[length..], 1);
        } else {
            length += 1;
        }
    }
    Ok((body.is_empty() && inputs.len() > 1).then_some(inputs))
}
