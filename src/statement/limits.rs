//! The limits that a statement gives as `1 ≤ N, M ≤ 10^5`, in its sections on the input and on the limits.
//!
//! A limit that is read too narrowly would hide a real failure, so whatever is not plainly of that form is passed over.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

const SECTIONS: [&str; 6] = ["입력", "제한", "제한사항", "input", "constraints", "limits"];
/// Other ways to write a sign, and what TeX puts around a number. The longer of two comes first.
const SPELLINGS: [(&str, &str); 17] = [
    (r"\leq", "≤"),
    (r"\le", "≤"),
    (r"\lt", "<"),
    ("<=", "≤"),
    ("⩽", "≤"),
    ("≦", "≤"),
    (r"\times", "×"),
    (r"\cdot", "×"),
    ("*", "×"),
    ("⋅", "×"),
    ("·", "×"),
    ("−", "-"),
    (r"\,", ","),
    ("\u{202f}", ","),
    ("$", ""),
    ("{", ""),
    ("}", ""),
];
/// Beside a number, each of these makes it a part of something larger.
const SIGNS: &str = "+-–×/^!|_%=√\\십백천만억조⁰¹²³⁴⁵⁶⁷⁸⁹";
const SCALES: [&str; 6] = ["x", "X", "thousand", "million", "billion", "trillion"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'t> {
    Number(i128),
    Name(&'t str),
    /// `≤` or `<`, with the least step that it asks for.
    Less(i128),
    Comma,
    /// A sign of arithmetic, or a number that cannot be read.
    Arithmetic,
    Other,
}

/// The values that each name may have, by its lower case. Of several limits for one name, the widest holds.
pub(crate) fn limits(markdown: &str) -> HashMap<String, RangeInclusive<i128>> {
    use Token::{Arithmetic, Comma, Less, Name, Number, Other};
    let text = SPELLINGS
        .iter()
        .fold(on_the_input(markdown), |text, (written, plain)| {
            text.replace(written, plain)
        });
    let tokens = [&[Other; 2][..], &tokens(&text), &[Other; 2]].concat();
    let mut limits = HashMap::<String, RangeInclusive<i128>>::new();
    let mut unclear = HashSet::new();
    for (at, token) in tokens.iter().enumerate() {
        let Less(above) = token else { continue };
        let rest = &tokens[at + 1..];
        let length = (rest.iter())
            .take_while(|token| matches!(token, Name(_) | Comma))
            .count();
        let (listed, after) = rest.split_at(length);
        let is_a_list =
            length % 2 == 1 && (listed.iter().skip(1).step_by(2)).all(|it| *it == Comma);
        let names = listed.iter().filter_map(|token| match token {
            Name(name) => Some(name.to_lowercase()),
            _ => None,
        });
        match (&tokens[at - 2..at], after) {
            ([before, Number(least)], [Less(below), Number(most), next, ..])
                if is_a_list && !matches!(before, Arithmetic | Less(_)) && *next != Arithmetic =>
            {
                let (least, most) = (least.saturating_add(*above), most.saturating_sub(*below));
                for name in names {
                    let known = limits.entry(name).or_insert(least..=most);
                    *known = least.min(*known.start())..=most.max(*known.end());
                }
            }
            (_, [Less(_), ..]) => unclear.extend(names),
            _ => {}
        }
    }
    limits.retain(|name, _| !unclear.contains(name));
    limits
}

/// Subtasks, which narrow the limits, are in sections of their own.
fn on_the_input(markdown: &str) -> String {
    let mut is_inside = false;
    let mut text = String::new();
    for line in markdown.lines() {
        if line.starts_with('#') {
            let title = line.trim_matches(['#', ' ']).to_lowercase();
            is_inside = SECTIONS.contains(&title.as_str());
        } else if is_inside {
            text += line.trim_start_matches("- ");
            text += ";";
        }
    }
    text
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let is_subtraction =
            first == '-' && matches!(tokens.last(), Some(Token::Name(_) | Token::Number(_)));
        let (token, after) = if !is_subtraction && let Some((value, after)) = number(rest) {
            (value.map_or(Token::Arithmetic, Token::Number), after)
        } else if first.is_ascii_alphabetic() {
            let after = rest.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
            match &rest[..rest.len() - after.len()] {
                word if SCALES.contains(&word) && is_after_a_number(&tokens) => {
                    (Token::Arithmetic, after)
                }
                word => (Token::Name(word), after),
            }
        } else {
            let token = match first {
                '≤' => Token::Less(0),
                '<' => Token::Less(1),
                ',' => Token::Comma,
                sign if SIGNS.contains(sign) => Token::Arithmetic,
                _ => Token::Other,
            };
            (token, &rest[first.len_utf8()..])
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

fn is_after_a_number(tokens: &[Token]) -> bool {
    matches!(tokens.last(), Some(Token::Number(_)))
}

/// A number such as `-1,000` or `2 × 10^5`, and the text after it. It has no value if it is too great, or goes on as
/// `2N` and `0.5` do.
fn number(text: &str) -> Option<(Option<i128>, &str)> {
    let unsigned = text.strip_prefix('-');
    let (mut value, mut rest) = power(unsigned.unwrap_or(text))?;
    while let Some((factor, after)) =
        (rest.trim_start().strip_prefix('×')).and_then(|after| power(after.trim_start()))
    {
        value = value.zip(factor).and_then(|(a, b)| a.checked_mul(b));
        rest = after;
    }
    let goes_on = rest.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '(')
        || rest
            .strip_prefix(['.', ',', ' '])
            .and_then(digits)
            .is_some();
    let sign = if unsigned.is_some() { -1 } else { 1 };
    let value = if goes_on { None } else { value };
    Some((value.map(|value| sign * value), rest))
}

fn power(text: &str) -> Option<(Option<i128>, &str)> {
    let (first, mut rest) = digits(text)?;
    let mut whole = first.to_owned();
    // MathML parts the thousands as it parts a list.
    while let Some((group, after)) =
        (rest.strip_prefix(", ").or(rest.strip_prefix([',', ' ']))).and_then(digits)
        && group.len() == 3
    {
        whole += group;
        rest = after;
    }
    let base = whole.parse::<i128>().ok();
    Some(match rest.strip_prefix('^').and_then(digits) {
        Some((exponent, after)) => (
            (base.zip(exponent.parse().ok())).and_then(|(base, times)| base.checked_pow(times)),
            after,
        ),
        None => (base, rest),
    })
}

fn digits(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (rest.len() < text.len()).then(|| text.split_at(text.len() - rest.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit_of_n(line: &str) -> Option<RangeInclusive<i128>> {
        limits(&format!("## 입력\n\n{line}")).remove("n")
    }

    #[test]
    fn a_plain_limit_is_read_however_it_is_written() {
        for line in [
            "첫째 줄에 N(1 ≤ N ≤ 200,000)이 주어진다.",
            "(2 ≤ K ≤ 5, 1 ≤ M, N ≤ 2×10^5)",
            r"- $1 \leq n \le 200\,000$",
            r"$0 < N \le 2 \cdot 10^{5}$ is the length.",
            "1 <= N <= 200 000.",
            "1 ≤ N ≤ 200, 000",
            "1 ≤ N ≤ 10 in one half of the tests, and 5 ≤ N < 200001 in the other",
        ] {
            assert_eq!(limit_of_n(line), Some(1..=200_000), "{line}");
        }
        assert_eq!(limit_of_n("-10^2 ≤ N ≤ 100"), Some(-100..=100));
    }

    #[test]
    fn what_might_be_read_too_narrowly_is_passed_over() {
        for line in [
            "1 ≤ N ≤ 10만",
            "1 ≤ N ≤ 2 million",
            "1 ≤ N ≤ 2K",
            "1 ≤ N ≤ 2^K",
            "1 ≤ N ≤ 10⁵",
            "1 ≤ N ≤ 2 x 10^5",
            "1 ≤ N ≤ 2.5",
            "1 ≤ N ≤ 10,0000",
            "1 ≤ N ≤ 10^100",
            "1 ≤ N ≤ 2^31-1",
            "1 ≤ N ≤ 2^31 - 1",
            "K + 1 ≤ N ≤ 9",
            "K-1 ≤ N ≤ 9",
            "K ≤ 5, 100 ≤ N ≤ 9,000",
            "1 ≤ N M ≤ 9",
            "1 ≤ N ≤ 9, or 1 ≤ N ≤ M",
            "\n## 서브태스크 1\n1 ≤ N ≤ 9",
        ] {
            assert_eq!(limit_of_n(line), None, "{line}");
        }
    }
}
