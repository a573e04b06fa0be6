//! Taking a sentence's numbers, names and quotations out of its text.

use regex_lite::{Captures, Regex};

use super::formula::{Formula, Measure, Term};
use super::patterns::pattern;
use super::sentence::{Atom, Sentence};
use crate::spec::Operator;

pub(super) fn take_out(sentence: &mut Sentence, text: &str, parameters: &[String]) {
    let pieces = pattern!(
        r#"(^|[^A-Za-z])['‘’"“]([^'‘’"“”]{1,24})['’"”]"#,
        r"|(\d+)(?:\.(\d+))?",
        r"|([A-Za-z][A-Za-z0-9]*)((?:_(?:\([^()]*\)|[A-Za-z0-9]+(?:,[a-z0-9]\b)?))*)((?:\[[^\[\]]{1,12}\])*)"
    );
    let replaced = pieces.replace_all(text, |found: &Captures| {
        if let Some(quoted) = found.get(2) {
            let atom = sentence.add(Atom::Quotation(quoted.as_str().to_owned()));
            return format!("{}{atom}", &found[1]);
        }
        let formula = match (found.get(3), found.get(0)) {
            (Some(whole), _) => number(whole.as_str(), found.get(4).map_or("", |it| it.as_str())),
            (None, Some(all))
                if is_a_name(
                    found,
                    &text[..all.start()],
                    &text[all.end()..],
                    sentence,
                    parameters,
                ) =>
            {
                Some(Formula::Term(term(found, parameters)))
            }
            _ => return found[0].to_owned(),
        };
        formula
            .map_or('¿', |it| sentence.add(Atom::Formula(it)))
            .to_string()
    });
    sentence.text = replaced.into_owned();
    fold_lists(sentence);
    fold_orders(sentence);
    fold_measures(sentence, !parameters.is_empty());
    fold_bars_and_sums(sentence);
}

fn number(whole: &str, fraction: &str) -> Option<Formula> {
    let fraction = fraction.trim_end_matches('0');
    let digits = Formula::Number(format!("{whole}{fraction}").parse().ok()?);
    if fraction.is_empty() {
        return Some(digits);
    }
    let unit = Formula::Number(10i128.checked_pow(fraction.len() as u32)?);
    Some(Formula::binary(Operator::Divide, digits, unit))
}

fn is_a_name(
    found: &Captures,
    before: &str,
    after: &str,
    sentence: &Sentence,
    parameters: &[String],
) -> bool {
    let word = &found[5];
    if ["min", "max"].contains(&word)
        && after.trim_start().starts_with('(')
        && !after.trim_start().starts_with("(1 ≤")
    {
        return false;
    }
    if found[0].len() > word.len() || parameters.iter().any(|it| it == word) {
        return true;
    }
    if !sentence.is_english {
        return !["and", "or", "test", "case", "space"].contains(&word.to_lowercase().as_str());
    }
    let is_beside_a_sign = before.trim_end().ends_with(['≤', '<', '≥', '>'])
        || after.trim_start().starts_with(['≤', '≥']) && !["is", "and", "are"].contains(&word);
    match word {
        "a" | "A" | "I" => {
            let next = after
                .trim_start()
                .split([' ', ',', '.'])
                .next()
                .unwrap_or_default();
            !next.starts_with(char::is_alphanumeric) && !next.starts_with(['\'', '"'])
                || ["and", "is", "of", "denotes", "will", "lines", "integers"].contains(&next)
        }
        "s" if before.ends_with(['\'', '’', '(']) => false,
        _ => {
            word.len() == 1
                || word.len() <= 3 && !word.contains(char::is_lowercase)
                || word.contains(|it: char| it.is_ascii_digit())
                || word.len() == 2 && word.ends_with(['i', 'j'])
                || is_beside_a_sign && word.len() <= 3
        }
    }
}

fn term(found: &Captures, parameters: &[String]) -> Term {
    let (word, subscript, brackets) = (&found[5], &found[6], &found[7]);
    let whole = format!("{word}{subscript}");
    let is_one_name = parameters.contains(&whole)
        || word.len() > 1 && subscript.len() > 3 && !subscript.contains('(');
    let mut term = if is_one_name {
        Term::named(&whole)
    } else if word.len() == 2 && word.ends_with(['i', 'j']) && subscript.is_empty() {
        // A subscript that was copied as plain text.
        Term {
            index: word[1..].to_owned(),
            ..Term::named(&word[..1])
        }
    } else {
        Term {
            index: subscript.trim_matches(['_', '(', ')']).to_owned(),
            ..Term::named(word)
        }
    };
    term.depth = brackets.matches('[').count();
    if let Some((_, last)) = brackets.rsplit_once('[') {
        let last = last.trim_end_matches(']');
        let is_a_place =
            last.parse::<u8>().is_ok() || term.depth == 1 && ["N", "M", "n"].contains(&last);
        term.index = if is_a_place { last } else { "" }.to_owned();
    }
    term
}

/// Replaces each match by what `rewrite` makes of it.
fn rewrite(
    sentence: &mut Sentence,
    pattern: &Regex,
    rewrite: impl Fn(&mut Sentence, &Captures) -> Option<String>,
) {
    let text = sentence.text.clone();
    let replaced = pattern.replace_all(&text, |found: &Captures| {
        rewrite(sentence, found).unwrap_or_else(|| found[0].to_owned())
    });
    sentence.text = replaced.into_owned();
}

/// `A_1, A_2, …, A_N` becomes `A_i ⟨N⟩`.
fn fold_lists(sentence: &mut Sentence) {
    rewrite(
        sentence,
        pattern!("{n}(?: ?,? ?{n})* ?,? ?… ?,? ?(?:{n} ?,? ?)*{n}|{n}부터 {n}까지"),
        |sentence, found| {
            let terms = sentence.terms(&found[0]);
            let (first, last) = (terms.first()?, terms.last()?);
            // Copied as plain text, they are `A1` and `AN`.
            let (base, end) = match last.index.as_str() {
                "" => last
                    .base
                    .split_at_checked(first.base.strip_suffix(['0', '1'])?.len())?,
                index => (last.base.as_str(), index.rsplit(',').next()?),
            };
            if !first.base.starts_with(base) {
                return None;
            }
            let inner = Sentence::new(end, false, &[]);
            let starts_at_zero = first.index.ends_with('0') || first.base.ends_with('0');
            let count = inner.formula(&inner.text)?.plus(starts_at_zero.into());
            let element = Term {
                index: "i".to_owned(),
                ..Term::named(base)
            };
            let [element, count] =
                [Formula::Term(element), count].map(|it| sentence.add(Atom::Formula(it)));
            Some(format!("⟨{count}⟩{element}"))
        },
    );
}

/// `A_1 < A_2 < … < A_N` becomes `A_i < A_i`.
fn fold_orders(sentence: &mut Sentence) {
    let order = pattern!("{n} ?([<≤]) ?(?:{n} ?[<≤] ?)*… ?[<≤] ?(?:{n} ?[<≤] ?)?{n}");
    rewrite(sentence, order, |sentence, found| {
        let base = sentence.terms(&found[0]).into_iter().next()?.base;
        let element = sentence.add(Atom::Formula(Formula::Term(Term {
            index: "i".to_owned(),
            ..Term::named(&base)
        })));
        Some(format!("{element} {} {element}", &found[1]))
    });
}

/// These names, each with a change to what it speaks of.
fn changed(sentence: &mut Sentence, names: &str, change: impl Fn(&mut Term)) -> String {
    let one = |letter: char| match sentence.terms(&letter.to_string()).pop() {
        Some(mut term) => {
            change(&mut term);
            sentence.add(Atom::Formula(Formula::Term(term)))
        }
        None => letter,
    };
    names.chars().map(one).collect()
}

/// "The length of S" and "A의 원소" each become one name.
fn fold_measures(sentence: &mut Sentence, is_function: bool) {
    let deeper = |term: &mut Term| {
        term.depth += 1;
        term.index.clear();
    };
    let length = |term: &mut Term| term.measure = Measure::Length;
    rewrite(
        sentence,
        pattern!("({n})의? ?(?:세로|행)(?:\\([^()]*\\))?의? ?(?:길이|개수|크기)"),
        |sentence, found| Some(changed(sentence, &found[1], length)),
    );
    rewrite(
        sentence,
        pattern!("배열 ({n})의 크기( ?[는가] |$)|({n}) 배열의 크기"),
        |sentence, found| {
            // Outside a function, "배열 A의 크기 N" declares a name.
            if !is_function {
                return None;
            }
            let name = found.get(1).or(found.get(3))?;
            let particle = found.get(2).map_or("", |it| it.as_str());
            Some(changed(sentence, name.as_str(), length) + particle)
        },
    );
    rewrite(
        sentence,
        pattern!("({n})의? ?(?:가로|열|각 행)(?:\\([^()]*\\))?의? ?(?:길이|개수|크기)"),
        |sentence, found| {
            let row = changed(sentence, &found[1], deeper);
            Some(changed(sentence, &row, length))
        },
    );
    rewrite(
        sentence,
        pattern!(
            "((?:{n}{and})*{n})(?:의|에 있는|에 담긴)? ?(?:각 |모든 )?(?:원소|문자열)들?(?:의 (?:값|크기))?([은는이의 ≤<,]|$)",
            "|((?:{n}{and})*{n})의 (?:각|모든) (?:수|값|숫자)([은는])"
        ),
        |sentence, found| {
            let (names, after) = found
                .get(1)
                .zip(found.get(2))
                .or(found.get(3).zip(found.get(4)))?;
            // In "수열 A의 원소 A_i" and "길이 N의 문자열" the name is not the list's.
            let is_subject = !found[0].contains("문자열")
                || found[0].contains("모든")
                || found[0].contains("각");
            is_subject.then(|| changed(sentence, names.as_str(), deeper) + after.as_str())
        },
    );
    rewrite(
        sentence,
        pattern!(
            r"((?:{n}{and})*{n})의? ?(?:배열의 )?(?:길이|자릿수)(?:\([가-힣 ]*\))?((?:[를을] (?:나타내|의미하)는|인)? ?(?:정수 |자연수 )?\(?{n}|)",
            r"|(?i:(?:the )?lengths? of (?:the )?(?:string |word )?)((?:{n}{and})*{n})"
        ),
        |sentence, found| {
            // "문자열 S의 길이 N" gives the length a name.
            if found.get(2).is_some_and(|name| !name.is_empty()) {
                return None;
            }
            Some(changed(
                sentence,
                found.get(1).or(found.get(3))?.as_str(),
                length,
            ))
        },
    );
}

/// `|x|` and "the sum of N" each become one name.
fn fold_bars_and_sums(sentence: &mut Sentence) {
    rewrite(sentence, pattern!(r"\| ?({n}) ?\|"), |sentence, found| {
        Some(changed(sentence, &found[1], |term| {
            term.measure = Measure::Bars
        }))
    });
    rewrite(
        sentence,
        pattern!(
            r"∑(?:[_^](?:\([^()]*\)|{f}))* ?({n})|({n})(?:들|의 값|값)?의 (?:총 ?)?합|(?i:(?:the )?(?:total )?sum of (?:all |the values of )?)({n})"
        ),
        |sentence, found| {
            let name = found.get(1).or(found.get(2)).or(found.get(3))?;
            Some(changed(sentence, name.as_str(), |term| {
                term.measure = Measure::Sum
            }))
        },
    );
}
