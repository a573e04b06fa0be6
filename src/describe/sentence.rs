//! A statement's sentences, each with its formulas taken out, so that a pattern sees only its phrasing.

use std::ops::Range;

use super::formula::{Formula, Term};
use super::patterns::{COMPOUNDS, CONSTANTS, KIND_SIZE, NAMES, QUOTATIONS, pattern};
use super::{arithmetic, atoms, notation};

/// A longer sentence is cut, and its rest is the next one.
const MOST_LETTERS: usize = 900;

#[derive(Clone, Debug)]
pub(super) enum Atom {
    Formula(Formula),
    Quotation(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sentence {
    /// As the statement has it.
    pub written: String,
    /// With one character for each atom. What has been understood is blanked, and nothing moves.
    pub text: String,
    atoms: Vec<Atom>,
    pub is_english: bool,
}

impl Sentence {
    /// `parameters` are names that may look like words.
    pub(super) fn new(written: &str, is_english: bool, parameters: &[String]) -> Sentence {
        let mut sentence = Sentence {
            written: written.trim().to_owned(),
            is_english,
            ..Sentence::default()
        };
        atoms::take_out(&mut sentence, notation::plain(written).trim(), parameters);
        arithmetic::combine(&mut sentence);
        sentence
    }

    /// The character that stands for a new atom.
    pub(super) fn add(&mut self, atom: Atom) -> char {
        let first = match &atom {
            Atom::Quotation(_) => QUOTATIONS,
            Atom::Formula(Formula::Term(_)) => NAMES,
            Atom::Formula(formula) if formula.terms().is_empty() => CONSTANTS,
            Atom::Formula(_) => COMPOUNDS,
        };
        let index = self.atoms.len() as u32;
        self.atoms.push(atom);
        match char::from_u32(first + index) {
            Some(letter) if index < KIND_SIZE => letter,
            _ => '¿',
        }
    }

    pub(super) fn atom(&self, letter: char) -> Option<&Atom> {
        let offset = u32::from(letter).checked_sub(CONSTANTS)?;
        if offset >= 4 * KIND_SIZE {
            return None;
        }
        self.atoms.get((offset % KIND_SIZE) as usize)
    }

    /// Whether it has this name anywhere, also where it has been blanked.
    pub(super) fn mentions(&self, name: &Term) -> bool {
        self.atoms.iter().any(|atom| match atom {
            Atom::Formula(formula) => formula.terms().iter().any(|it| it.base == name.base),
            Atom::Quotation(_) => false,
        })
    }

    /// Those in a piece of its text.
    pub(super) fn formulas(&self, piece: &str) -> Vec<Formula> {
        let formula = |letter| match self.atom(letter)? {
            Atom::Formula(formula) => Some(formula.clone()),
            Atom::Quotation(_) => None,
        };
        piece.chars().filter_map(formula).collect()
    }

    /// The first of them.
    pub(super) fn formula(&self, piece: &str) -> Option<Formula> {
        self.formulas(piece).into_iter().next()
    }

    /// Those that are a name alone.
    pub(super) fn terms(&self, piece: &str) -> Vec<Term> {
        let formulas = self.formulas(piece);
        formulas
            .iter()
            .filter_map(Formula::as_term)
            .cloned()
            .collect()
    }

    /// What the atoms in a piece would be in an input, if they are meant as they stand.
    pub(super) fn symbols(&self, piece: &str) -> Vec<String> {
        let symbol = |letter| match self.atom(letter)? {
            Atom::Quotation(text) => Some(text.clone()),
            Atom::Formula(Formula::Number(number)) => Some(number.to_string()),
            Atom::Formula(Formula::Term(term)) if term.index.is_empty() => Some(term.base.clone()),
            Atom::Formula(_) => None,
        };
        piece.chars().filter_map(symbol).collect()
    }

    pub(super) fn blank(&mut self, range: Range<usize>) {
        let blanks = " ".repeat(range.len());
        self.text.replace_range(range, &blanks);
    }
}

/// The sentences of a section. A paragraph's lines may have been wrapped, so only some line ends part them.
pub(super) fn split(section: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut goes_on = false;
    for line in section.lines() {
        let words = pattern!(r"^\s*(?:[-*•] |\d+\. |> )?").replace(line, "");
        let is_continued = words.len() == line.len() && line.starts_with(char::is_lowercase);
        match paragraphs.last_mut() {
            Some(last) if goes_on && is_continued => *last += &format!(" {line}"),
            _ => paragraphs.push(words.into_owned()),
        }
        goes_on = line.len() > 40
            && line.ends_with(|last: char| last.is_ascii_alphabetic() || ",$".contains(last));
    }
    let mut sentences = Vec::new();
    for paragraph in &paragraphs {
        let mut start = 0;
        let ends =
            pattern!(r"[다요까오자죠야어해]\.|[^ .\\][.?](?: |$)|[．。]").find_iter(paragraph);
        for end in ends.map(|found| found.end()).chain([paragraph.len()]) {
            let end = end + bracketed_bounds(&paragraph[end..]);
            if end <= start {
                continue;
            }
            let piece = &paragraph[start..end];
            let is_open = piece.matches('(').count() > piece.matches(')').count();
            let is_short_form = pattern!(r"\b(?:i\.e|e\.g|etc|vs)\. $").is_match(piece);
            if (is_open || is_short_form) && end < paragraph.len() {
                continue;
            }
            let letters = Vec::from_iter(piece.trim().chars());
            sentences.extend(letters.chunks(MOST_LETTERS).map(String::from_iter));
            start = end;
        }
    }
    sentences
}

/// The length of the bounds in brackets that this text begins with. They belong to the sentence before them.
fn bracketed_bounds(text: &str) -> usize {
    let Some(opening) = pattern!(r"^[ $]*(?:\\left)? ?\(").find(text) else {
        return 0;
    };
    let mut depth = 1;
    let closing = text[opening.end()..].find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    let end = closing.map_or(0, |at| opening.end() + at + 1);
    if !pattern!(r"[≤<≦≠>≥]|\\[lgn]e").is_match(&text[..end]) {
        return 0;
    }
    end + pattern!(r"^ ?\$?\.?")
        .find(&text[end..])
        .map_or(0, |it| it.end())
}
