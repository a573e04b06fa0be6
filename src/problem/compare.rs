//! Comparing an output with the answer.

use crate::source::call::Leeway;
use crate::verdict::Verdict;
use crate::words::{Text, check as say, excerpt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Compare {
    pub rule: Rule,
    /// Whether A to Z are the same as a to z.
    pub ignores_case: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rule {
    /// The same tokens, one space or one line end apart. Other spacing is a presentation error.
    Boj,
    /// The same tokens, however they are spaced.
    Tokens,
    /// The same lines, but for blanks at their ends.
    Lines,
    /// Like `Tokens`, with numbers allowed either error.
    Float { absolute: f64, relative: f64 },
}

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// Why it is wrong; or, if it is accepted, a remark.
    pub reason: Option<Text>,
    /// Where the answer and the output first differ.
    pub difference: Option<[usize; 2]>,
}

impl Judgement {
    pub(crate) const RIGHT: Judgement = Judgement {
        verdict: Verdict::Accepted,
        reason: None,
        difference: None,
    };

    pub(crate) fn failed(verdict: Verdict, reason: Text) -> Judgement {
        Judgement {
            verdict,
            reason: Some(reason),
            difference: None,
        }
    }
}

/// A token, and the blanks before it.
struct Piece<'a> {
    gap: &'a [u8],
    at: usize,
    token: &'a [u8],
}

/// Goes on for ever, with empty tokens after the last.
fn pieces(text: &[u8]) -> impl Iterator<Item = Piece<'_>> {
    let text = text.trim_ascii_end();
    let mut end = 0;
    std::iter::repeat_with(move || {
        let at = text.len() - text[end..].trim_ascii_start().len();
        let length = text[at..]
            .iter()
            .position(u8::is_ascii_whitespace)
            .unwrap_or(text.len() - at);
        let gap = &text[std::mem::replace(&mut end, at + length)..at];
        Piece {
            gap,
            at,
            token: &text[at..end],
        }
    })
}

/// A gap without the blanks at the ends of lines: its line ends, and what follows the last of them.
fn layout(gap: &[u8]) -> (usize, &[u8]) {
    let last = gap.iter().rposition(|&byte| byte == b'\n');
    (
        gap.iter().filter(|&&byte| byte == b'\n').count(),
        &gap[last.map_or(0, |last| last + 1)..],
    )
}

/// The gap with each line end as a space, which BOJ takes for the same.
fn spaced(gap: &[u8]) -> impl Iterator<Item = u8> {
    let (ends, rest) = layout(gap);
    std::iter::repeat_n(b' ', ends).chain(rest.iter().copied())
}

fn decimal(token: &[u8]) -> Option<f64> {
    str::from_utf8(token)
        .ok()?
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

impl Rule {
    fn parse(text: &str) -> Option<Rule> {
        let error = |text: &str| decimal(text.trim().as_bytes()).filter(|&error| error >= 0.0);
        let float = || {
            let errors = text.strip_prefix("float:")?;
            let (absolute, relative) = errors.split_once(',').unwrap_or((errors, errors));
            Some(Rule::Float {
                absolute: error(absolute)?,
                relative: error(relative)?,
            })
        };
        match text {
            "boj" => Some(Rule::Boj),
            "tokens" => Some(Rule::Tokens),
            "lines" => Some(Rule::Lines),
            _ => float(),
        }
    }

    fn name(self) -> String {
        match self {
            Rule::Boj => "boj".to_owned(),
            Rule::Tokens => "tokens".to_owned(),
            Rule::Lines => "lines".to_owned(),
            Rule::Float { absolute, relative } if absolute == relative => {
                format!("float:{absolute:e}")
            }
            Rule::Float { absolute, relative } => format!("float:{absolute:e},{relative:e}"),
        }
    }
}

impl Compare {
    pub(crate) const BOJ: Compare = Compare {
        rule: Rule::Boj,
        ignores_case: false,
    };
    pub(crate) const TOKENS: Compare = Compare {
        rule: Rule::Tokens,
        ignores_case: false,
    };

    pub(crate) fn parse(text: &str) -> Result<Compare, Text> {
        let (rule, ignores_case) = match text {
            "nocase" => ("tokens", true),
            _ => text
                .strip_prefix("nocase,")
                .map_or((text, false), |rule| (rule, true)),
        };
        Rule::parse(rule)
            .map(|rule| Compare { rule, ignores_case })
            .ok_or_else(|| say::bad_compare(text))
    }

    pub(crate) fn name(self) -> String {
        match (self.ignores_case, self.rule) {
            (true, Rule::Tokens) => "nocase".to_owned(),
            (true, rule) => format!("nocase,{}", rule.name()),
            (false, rule) => rule.name(),
        }
    }

    /// What it allows a function's result.
    pub(crate) fn leeway(self) -> Leeway {
        let errors = if let Rule::Float { absolute, relative } = self.rule {
            Some((absolute, relative))
        } else {
            None
        };
        Leeway {
            errors,
            ignores_case: self.ignores_case,
        }
    }

    fn same_token(self, expected: &[u8], actual: &[u8]) -> bool {
        let close = || {
            let Rule::Float { absolute, relative } = self.rule else {
                return None;
            };
            let expected = decimal(expected)?;
            let actual = decimal(actual)?;
            Some((expected - actual).abs() <= absolute.max(relative * expected.abs()))
        };
        expected == actual
            || self.ignores_case && expected.eq_ignore_ascii_case(actual)
            || close() == Some(true)
    }

    pub(crate) fn judge(self, expected: &[u8], actual: &[u8]) -> Judgement {
        if expected.trim_ascii_end() == actual.trim_ascii_end() {
            return Judgement::RIGHT;
        }
        let line_of = |at: usize| crate::files::line_and_column(actual, at).0;
        let mut judgement = Judgement::RIGHT;
        for (wanted, found) in pieces(expected).zip(pieces(actual)) {
            if !self.same_token(wanted.token, found.token) {
                let answer = excerpt(wanted.token);
                let output = excerpt(found.token);
                let reason = match (wanted.token, found.token) {
                    (_, []) if found.at == 0 => say::nothing_printed(answer),
                    (_, []) => say::ends_early(line_of(found.at), answer),
                    ([], _) => say::goes_on(line_of(found.at), output),
                    _ => say::token_differs(line_of(found.at), answer, output),
                };
                let common = wanted
                    .token
                    .iter()
                    .zip(found.token)
                    .take_while(|(a, b)| a == b)
                    .count();
                let difference = Some([wanted.at + common, found.at + common]);
                return Judgement {
                    verdict: Verdict::WrongAnswer,
                    reason: Some(reason),
                    difference,
                };
            }
            if wanted.token.is_empty() {
                break;
            }
            let spacing_counts = matches!(self.rule, Rule::Boj | Rule::Lines)
                && judgement.verdict == Verdict::Accepted;
            if !spacing_counts || wanted.gap == found.gap || layout(wanted.gap) == layout(found.gap)
            {
                continue;
            }
            if self.rule == Rule::Boj && spaced(wanted.gap).eq(spaced(found.gap)) {
                judgement.reason.get_or_insert_with(say::layout_differs);
                continue;
            }
            let what = match (layout(found.gap), layout(wanted.gap)) {
                ((ends, _), (wanted, _))
                    if ends > wanted.max(usize::from(found.at > found.gap.len())) =>
                {
                    say::blank_line()
                }
                ((_, rest), _) if rest.contains(&b'\t') => say::tab(),
                ((ends, [_, ..]), (_, [])) if ends > 0 || found.at == found.gap.len() => {
                    say::leading_space()
                }
                ((0, [_, _, ..]), (_, [] | [_])) => say::doubled_space(),
                _ => say::other_spacing(),
            };
            let start = found.at - layout(found.gap).1.len();
            let reason = Some(say::spacing(line_of(start), what));
            judgement = Judgement {
                verdict: Verdict::PresentationError,
                reason,
                difference: Some([wanted.at, start]),
            };
        }
        judgement
    }
}
