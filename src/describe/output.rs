//! What a statement says of the output.

use super::chains::Side;
use super::patterns::pattern;
use super::reading::{Said, Section};
use super::sentence::Sentence;
use crate::spec::{Expr, Operator};
use crate::words::{Text, describe as say, grouped};

/// A tolerance above this is some other number.
const WIDEST_TOLERANCE: f64 = 0.1;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Output {
    /// The error that a real may have, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// The greatest that the answer is promised to be.
    pub most: Option<i128>,
    /// Whether several answers are right.
    pub is_free: bool,
}

impl Output {
    pub(crate) fn remarks(&self) -> Vec<Text> {
        let remarks = [
            self.tolerance
                .map(|error| say::has_tolerance(format!("{error:e}"))),
            self.is_free.then(say::has_several_answers),
            self.most.map(|most| say::has_promise(grouped(most))),
        ];
        remarks.into_iter().flatten().collect()
    }
}

fn real(expr: &Expr) -> Option<f64> {
    match expr {
        Expr::Number(number) => Some(*number as f64),
        Expr::Binary(operator, sides) => {
            let (left, right) = (real(&sides[0])?, real(&sides[1])?);
            match operator {
                Operator::Power => Some(libm::pow(left, right)),
                Operator::Divide => Some(left / right),
                Operator::Multiply => Some(left * right),
                _ => None,
            }
        }
        _ => None,
    }
}

pub(super) fn tolerance(sentence: &Sentence) -> Option<f64> {
    pattern!("오차|(?i:error|within|toleran|accura|precis)").find(&sentence.text)?;
    // A negative power is no integer, so it is read here.
    let plain = super::notation::plain(&sentence.written);
    let power = pattern!(r"(?:10 ?\^ ?\(?|1[eE])- ?(\d\d?)")
        .captures(&plain)
        .and_then(|found| format!("1e-{}", &found[1]).parse().ok());
    let constants = sentence
        .formulas(&sentence.text)
        .into_iter()
        .filter_map(|it| real(&it.resolved(&|_| None)?));
    power
        .into_iter()
        .chain(constants)
        .find(|it| *it > 0.0 && *it <= WIDEST_TOLERANCE)
}

/// The bound in "정답은 2^31 − 1보다 작거나 같다". Beside the input's rules, a sum is one of the input's values.
pub(super) fn promised_size(sentence: &Sentence, is_binding: bool) -> Option<i128> {
    let promise = pattern!(
        "(?:정답|답|결과|출력|경우의 수|최댓값|최솟값|합)[은는이가]? ?(?:항상 |언제나 |부호 ?있는 )*({c}) ?(이하|보다 작거나 같|[을를] 넘지 않|미만|보다 작|비트|bit)",
        "|(?i:(?:answer|result)[a-z ]* (?:not exceed|at most|less than|fits? in(?:to)?(?: an?)?(?: signed)?) ({c})(-? ?bit|))"
    );
    let found = promise
        .captures(&sentence.text)
        .filter(|it| !(is_binding && it[0].starts_with('합')))?;
    let is_a_case = pattern!("^[^ .]*(?:면|[인일] (?:경우|때)[^만])")
        .is_match(&sentence.text[found.get(0)?.end()..]);
    if is_a_case {
        return None;
    }
    let number = sentence
        .formula(&found[0])?
        .resolved(&|_| None)?
        .value(&[])?;
    match found.get(2).or(found.get(4))?.as_str() {
        words if words.contains("bit") || words == "비트" => {
            Some(2i128.checked_pow(u32::try_from(number).ok()?.checked_sub(1)?)? - 1)
        }
        "미만" | "보다 작" => Some(number - 1),
        _ => Some(number),
    }
}

/// The bound in "Print X (X ≤ 10^9)", if that is all of the output's section and X is no part of the input.
pub(super) fn bound_on_its_name(said: &[Said]) -> Option<i128> {
    let [only] = Vec::from_iter(said.iter().filter(|it| it.section == Section::Output))[..] else {
        return None;
    };
    let [chain] = &only.chains[..] else {
        return None;
    };
    let [.., Side::Formulas(names), Side::Formulas(bounds)] = &chain.sides[..] else {
        return None;
    };
    let name = names.first()?.as_term().filter(|it| !it.is_counter())?;
    let is_given = |it: &Said| it.is_binding() && it.sentence.mentions(name);
    let is_a_case =
        pattern!("면[ ,]|경우|(?i:\\b(?:if|when|such|for each)\\b)").is_match(&only.sentence.text);
    if is_a_case || said.iter().any(is_given) {
        return None;
    }
    let most = bounds.first()?.resolved(&|_| None)?.value(&[])?;
    match chain.signs.last()? {
        '≤' => Some(most),
        '<' => most.checked_sub(1),
        _ => None,
    }
}
