//! Chains of comparisons, such as `1 ≤ K ≤ N ≤ 10^5` and `0 < A, B < 10`.

use std::ops::Range;

use super::formula::Formula;
use super::patterns::pattern;
use super::sentence::Sentence;

/// One place in a chain.
#[derive(Clone, Debug)]
pub(super) enum Side {
    /// The chain holds for each.
    Formulas(Vec<Formula>),
    /// Something that is called by words, as in `1 ≤ 금액 ≤ 100`.
    Phrase(String),
}

#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub sides: Vec<Side>,
    /// The sign after each side but the last.
    pub signs: Vec<char>,
    /// Its bytes in the sentence.
    pub range: Range<usize>,
}

fn is_sign(letter: char) -> bool {
    "≤<≥>=≠".contains(letter)
}

/// The sentence's chains, which are blanked in it.
pub(super) fn take(sentence: &mut Sentence) -> Vec<Chain> {
    let text = sentence.text.clone();
    let signs = Vec::from_iter(text.char_indices().filter(|(_, it)| is_sign(*it)));
    let mut chains = Vec::new();
    let mut open: Option<Chain> = None;
    // Where the text begins that no chain has taken.
    let mut free = 0;
    for (index, &(at, sign)) in signs.iter().enumerate() {
        let start = at + sign.len_utf8();
        let next = signs.get(index + 1);
        let end = next.map_or(text.len(), |(at, _)| *at);
        let begun = open.take().or_else(|| opening(sentence, free..at));
        free = start;
        let Some(mut chain) = begun else { continue };
        chain.signs.push(sign);
        if let Some(side) =
            next.and_then(|(_, next)| middle(sentence, &chain, &text[start..end], *next))
        {
            chain.sides.push(side);
            open = Some(chain);
        } else if let Some((side, length)) =
            closing(sentence, &chain, &text[start..end], next.is_none())
        {
            chain.sides.push(side);
            free = start + length;
            chain.range.end = free;
            chains.push(chain);
        } else if chain.sides.len() > 1 {
            // Its last sign stays in the sentence, as something that was not understood.
            chain.signs.pop();
            chain.range.end = at;
            chains.push(chain);
        }
    }
    for chain in &chains {
        sentence.blank(chain.range.clone());
    }
    chains
}

/// A chain of only the side that ends this stretch of the sentence.
fn opening(sentence: &Sentence, stretch: Range<usize>) -> Option<Chain> {
    let text = &sentence.text[stretch.clone()];
    let chain = |side, start: usize| Chain {
        sides: vec![side],
        signs: Vec::new(),
        range: stretch.start + start..stretch.end,
    };
    // As in "T (≤ 100)", where the name stays to declare itself.
    if let Some(before) = text.trim_end().strip_suffix('(') {
        let side = match pattern!("{n} ?$").find(before) {
            Some(name) => Side::Formulas(sentence.formulas(name.as_str())),
            None => Side::Phrase(
                pattern!("[^ ]* ?[^ ]* ?$")
                    .find(before)?
                    .as_str()
                    .to_owned(),
            ),
        };
        return Some(chain(side, text.len()));
    }
    let found = pattern!("(?:(?:{n} ?, ?)+{n}|{f}) ?$").find(text)?;
    let is_a_part = text[..found.start()]
        .trim_end()
        .ends_with(['+', '-', '×', '/', '^', '¿', '√', '_']);
    (!is_a_part).then(|| {
        chain(
            Side::Formulas(sentence.formulas(found.as_str())),
            found.start(),
        )
    })
}

/// The side that is all of this text, if the chain goes on after it.
fn middle(sentence: &Sentence, chain: &Chain, text: &str, next: char) -> Option<Side> {
    let text = pattern!(r"\([^()]*\)|\( ?$|⟨.⟩").replace_all(text, "");
    let may_be_several = chain.sides.len() == 1 && "≤<".contains(next);
    if pattern!("^ ?{f} *$").is_match(&text)
        || may_be_several && pattern!("^ ?{n}(?:{and}{n})+ ?$").is_match(&text)
    {
        return Some(Side::Formulas(sentence.formulas(&text)));
    }
    let is_a_phrase = pattern!("^[가-힣 ,\u{e400}-\u{e7ff}]{2,30}$|^[a-z ]{4,30}$").is_match(&text);
    (is_a_phrase && may_be_several && !text.contains("고 "))
        .then(|| Side::Phrase(text.into_owned()))
}

/// The side that this text begins with, and its length.
fn closing(sentence: &Sentence, chain: &Chain, text: &str, is_last: bool) -> Option<(Side, usize)> {
    let several = pattern!("^ ?{n}(?: ?, ?{n})+").find(text);
    let found = match several {
        Some(several) if chain.sides.len() == 1 && is_last => several,
        _ => pattern!("^ ?{f}").find(text)?,
    };
    if pattern!(r"^(?:[!_]| ?[+×/^¿√]|의 [^범])").is_match(&text[found.end()..])
        || chain.signs == ['='] && pattern!("^ (?:또는|or) {c}").is_match(&text[found.end()..])
    {
        return None;
    }
    Some((
        Side::Formulas(sentence.formulas(found.as_str())),
        found.end(),
    ))
}
