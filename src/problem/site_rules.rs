//! How another judge usually compares, for a problem of its that states no rule.

use super::compare::{Compare, Rule};
use super::latitude::{is_yes_or_no, real, tokens};

/// What most statements allow.
const USUAL_TOLERANCE: f64 = 1e-6;

/// The rule for the problem at this address, whose tests have these answers.
pub(crate) fn usual_comparison(url: &str, answers: &[Vec<u8>]) -> Compare {
    let has =
        |is_one: fn(&[u8]) -> bool| answers.iter().flat_map(|answer| tokens(answer)).any(is_one);
    Compare {
        rule: if has(|token| real(token).is_some()) {
            Rule::Float {
                absolute: USUAL_TOLERANCE,
                relative: USUAL_TOLERANCE,
            }
        } else {
            Rule::Tokens
        },
        ignores_case: url.contains("kattis.com")
            || url.contains("codeforces.") && has(is_yes_or_no),
    }
}

/// Whether some answer has more decimals than any judge asks for exactly.
pub(crate) fn has_long_reals(answers: &[Vec<u8>]) -> bool {
    const MOST_EXACT_DECIMALS: usize = 5;
    let decimals = |token: &[u8]| {
        token
            .iter()
            .rev()
            .take_while(|byte| byte.is_ascii_digit())
            .count()
    };
    let mut all = answers.iter().flat_map(|answer| tokens(answer));
    all.any(|token| real(token).is_some() && decimals(token) > MOST_EXACT_DECIMALS)
}
