//! Small valid inputs with their answers: the problem's own, new ones, and ones like the failing one.

use std::collections::HashSet;

use super::inquiry::{Clock, Inquiry};
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::input::{Enumerator, Random, Recipe, Step, Style};
use crate::judge::Case;
use crate::problem::{Generator, Jury, Maker, Reference, Validator};
use crate::run::{Outputs, Texts};

/// A stored test that is longer is left out, and so is a made input that is longer than the second.
const LONGEST_TEST: usize = 1 << 16;
const LONGEST_MADE: usize = 1 << 12;
const NEIGHBOURS: usize = 240;
const DRAWS: u32 = 240;
const LISTED: usize = 60;

pub(super) struct Input {
    pub case: Case,
    /// False for one that only a validator allows, which the statement may forbid.
    pub is_sure: bool,
}

/// Each has an answer, and none is the failing one. Stored tests come first.
pub(super) fn gather(inquiry: &Inquiry, clock: Clock) -> Result<Vec<Input>> {
    let jury = inquiry.submission.jury;
    let mut seen = HashSet::from([inquiry.failure.case.input.clone()]);
    let (mut inputs, mut unanswered) = (Vec::new(), Vec::new());
    for test in jury
        .problem
        .inputs
        .tests
        .iter()
        .filter(|test| !test.printed)
    {
        let Some(input) = jury
            .fixed_test(test)?
            .filter(|input| input.len() <= LONGEST_TEST && seen.insert(input.clone()))
        else {
            continue;
        };
        match test.stored_answer()? {
            Some(answer) => inputs.push(Input {
                case: Case::unnamed(&input, Some(answer)),
                is_sure: true,
            }),
            None => unanswered.push((input, true)),
        }
    }
    if !jury.problem.has_reference() {
        return Ok(inputs);
    }
    let is_late = || clock.is_up();
    let (cutoff, mut random) = (Cutoff::when(&is_late), Random::new(inquiry.seed));
    let is_described = jury.problem.inputs.spec.is_some();
    let near = neighbours(&inquiry.failure.case.input, &mut random)
        .into_iter()
        .filter(|_| jury.problem.can_validate())
        .map(|input| (input, is_described));
    let mut made: Vec<_> = near
        .chain(drawn(jury, &mut random, cutoff)?)
        .filter(|(input, _)| input.len() <= LONGEST_MADE && seen.insert(input.clone()))
        .collect();
    random.shuffle(&mut made);
    let mut validator = Validator::new(jury);
    made.retain(|(input, _)| validator.fits(input));
    let mut valid = validator.accepts_each(&texts(&made), cutoff)?.into_iter();
    made.retain(|_| valid.next() == Some(true));
    unanswered.extend(made);
    inputs.extend(answered(jury, unanswered, cutoff)?);
    Ok(inputs)
}

fn texts(inputs: &[(Vec<u8>, bool)]) -> Texts {
    let mut texts = Texts::default();
    inputs.iter().for_each(|(input, _)| texts.push(input));
    texts
}

/// Those that the reference answers soon.
fn answered(jury: &Jury, inputs: Vec<(Vec<u8>, bool)>, cutoff: Cutoff) -> Result<Vec<Input>> {
    let mut reference =
        Reference::new(jury).with_patience(Some(std::time::Duration::from_millis(300)));
    let (all, mut answers) = (texts(&inputs), Outputs::default());
    while answers.len() < all.len() && !cutoff.reached() {
        match reference.answer_more(&all, &mut answers, cutoff) {
            Err(error) if error.kind() == ErrorKind::Reference => answers.push(None),
            answered => answered?,
        }
    }
    let with_answer = |(index, (input, is_sure)): (usize, (Vec<u8>, bool))| {
        Some(Input {
            case: Case::unnamed(&input, Some(answers.get(index)?.to_vec())),
            is_sure,
        })
    };
    Ok(inputs
        .into_iter()
        .take(answers.len())
        .enumerate()
        .filter_map(with_answer)
        .collect())
}

fn drawn(jury: &Jury, random: &mut Random, cutoff: Cutoff) -> Result<Vec<(Vec<u8>, bool)>> {
    let (problem, mut inputs) = (jury.problem, Vec::new());
    if let Some(spec) = &problem.inputs.spec {
        let mut enumerator = Enumerator::new(spec);
        for _ in 0..LISTED {
            let mut text = Vec::new();
            inputs.extend((enumerator.step(&mut text) == Step::Input).then_some((text, true)));
        }
        for number in 0..DRAWS {
            let (mut text, style) = (
                Vec::new(),
                Style::Within {
                    length: 2 + number / 16,
                    bits: 2 + number % 7 + number / 60,
                },
            );
            inputs.extend(
                problem
                    .attempt(random, style, &mut text, jury.cancel())
                    .then_some((text, true)),
            );
        }
    } else if problem.can_draw() {
        let seeds: Vec<u64> = (0..DRAWS).map(|_| random.seed()).collect();
        inputs.extend(
            Generator::new(jury)
                .run_each(&seeds, cutoff)?
                .into_iter()
                .flatten()
                .map(|text| (text, true)),
        );
    } else if let Some(parts) = Maker::new(jury).parts()? {
        let mut maker = Maker::new(jury);
        for _ in (0..DRAWS).take_while(|_| !cutoff.reached()) {
            inputs.extend(
                maker
                    .make(Recipe::mixed(parts, 9, random))?
                    .map(|made| (made.text, false)),
            );
        }
    }
    Ok(inputs)
}

/// Inputs that differ from this one in a token or two, or by a line or an item fewer. Many are invalid.
fn neighbours(input: &[u8], random: &mut Random) -> Vec<Vec<u8>> {
    let text = String::from_utf8_lossy(&input[..input.len().min(LONGEST_MADE + 1)]);
    let lines: Vec<Vec<String>> = text
        .lines()
        .map(|line| line.split(' ').map(str::to_owned).collect())
        .collect();
    let letters: Vec<char> = text
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .collect();
    let mut all = Vec::new();
    for number in (0..NEIGHBOURS).filter(|_| input.len() <= LONGEST_MADE && !letters.is_empty()) {
        let mut lines = lines.clone();
        for _ in 0..1 + number * 3 / NEIGHBOURS {
            let row = random.below(lines.len());
            let column = random.below(lines[row].len());
            if row > 0 && random.one_in(5) {
                // One thing fewer, and a count before it that is one less.
                if random.one_in(2) || lines[row].len() == 1 {
                    _ = lines.remove(row)
                } else {
                    _ = lines[row].remove(column)
                }
                let row = random.pick(&[0, row - 1]);
                let column = random.below(lines[row].len());
                lines[row][column] = lines[row][column]
                    .parse::<i64>()
                    .map_or(String::new(), |count| count.saturating_sub(1).to_string());
            } else {
                lines[row][column] = changed(&lines[row][column], &letters, random);
            }
        }
        all.push(
            lines
                .iter()
                .map(|line| line.join(" ") + "\n")
                .collect::<String>()
                .into_bytes(),
        );
    }
    all
}

fn changed(token: &str, letters: &[char], random: &mut Random) -> String {
    match token.parse::<i64>().map(i128::from) {
        Ok(number) if number.to_string() == token && (token.len() == 1 || !random.one_in(4)) => {
            let far = number + random.between(2, 9);
            random
                .pick(&[
                    number - 1,
                    number - 1,
                    number + 1,
                    number + 1,
                    number / 2,
                    number * 2,
                    far,
                ])
                .to_string()
        }
        _ => {
            let mut word: Vec<char> = token.chars().collect();
            let at = random.below(word.len());
            match random.below(4) {
                0 if word.len() > 1 => _ = word.remove(at),
                1.. if !word.is_empty() => word[at] = random.pick(letters),
                _ => word.insert(at, random.pick(letters)),
            }
            word.into_iter().collect()
        }
    }
}
