//! What a condition may speak of: the named values of an input, and its answer.

use std::collections::HashMap;

use serde_json::Value;

use crate::jury::Case;
use crate::spec::{NamedValues, Sort, Spec};
use crate::words::{Text, condition as say};

/// With no description, the values of a first line that is no longer than this are taken one by one.
const MOST_LEADING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Integer,
    /// Held as its whole part.
    Real,
    /// Held as its place among the words that have been seen.
    Word,
}

pub(super) struct Subject {
    pub name: Text,
    /// Whether that is the problem's own name for it, such as `N`.
    pub is_symbol: bool,
    pub kind: Kind,
    /// How many lists deep its values lie.
    pub depth: usize,
}

/// A subject's values in one input, as its innermost lists. A single value is a list of one.
pub(super) type Lists = Vec<Vec<i128>>;

pub(super) struct Subjects<'a> {
    /// The answer is the last.
    pub all: Vec<Subject>,
    pub words: Words,
    named: Option<NamedValues<'a>>,
    /// With no description: how many values of the first line are subjects.
    leading: usize,
}

#[derive(Default)]
pub(super) struct Words {
    texts: Vec<String>,
    places: HashMap<String, usize>,
}

impl Words {
    fn place_of(&mut self, word: &str) -> i128 {
        if !self.places.contains_key(word) {
            self.places.insert(word.to_owned(), self.texts.len());
            self.texts.push(word.to_owned());
        }
        self.places[word] as i128
    }

    pub(super) fn get(&self, place: i128) -> &str {
        &self.texts[place as usize]
    }
}

fn tokens(text: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(text)
        .split_whitespace()
        .map(Value::from)
        .collect()
}

/// Its numbers, or else its lines.
fn answer(case: &Case, kind: Kind) -> Vec<Value> {
    let text = case.expected.as_deref().unwrap_or_default();
    if kind == Kind::Word {
        String::from_utf8_lossy(text.trim_ascii())
            .lines()
            .map(|line| line.trim().into())
            .collect()
    } else {
        tokens(text)
    }
}

fn first_line_and_rest(input: &[u8]) -> (Vec<Value>, Vec<Value>) {
    let end = input
        .iter()
        .position(|&byte| byte == b'\n')
        .unwrap_or(input.len());
    (tokens(&input[..end]), tokens(&input[end..]))
}

fn text_of(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

fn kind_of(values: impl Iterator<Item = Value>) -> Kind {
    let mut kind = Kind::Integer;
    for text in values.map(|value| text_of(&value)) {
        if !text.parse::<f64>().is_ok_and(f64::is_finite) {
            return Kind::Word;
        } else if text.contains('.') {
            kind = Kind::Real;
        }
    }
    kind
}

/// A subject that has no name of the problem's own.
fn phrase(name: Text, kind: Kind, depth: usize) -> Subject {
    Subject {
        name,
        is_symbol: false,
        kind,
        depth,
    }
}

fn by_name(named: &NamedValues) -> Vec<Subject> {
    let mut all = Vec::new();
    for offer in &named.offers {
        let kind = match offer.sort {
            Sort::Integer(..) => Kind::Integer,
            Sort::Real => Kind::Real,
            Sort::Boolean | Sort::String => Kind::Word,
        };
        // A sketch numbers the values that its validator does not name.
        let is_unnamed = offer
            .name()
            .trim_start_matches('v')
            .chars()
            .all(|letter| letter.is_ascii_digit())
            && offer.name() != "v";
        all.push(match offer.depth {
            _ if !is_unnamed => Subject {
                name: Text::verbatim(offer.name()),
                is_symbol: true,
                kind,
                depth: offer.depth,
            },
            0 if all.iter().all(|before: &Subject| before.depth == 0) => {
                phrase(say::nth_of_input(all.len() + 1), kind, 0)
            }
            0 => phrase(say::a_later_value(), kind, 0),
            1 => phrase(say::the_list(), kind, 1),
            depth => phrase(say::the_table(), kind, depth),
        });
    }
    all
}

/// With no description: the values of a short first line one by one, and then the rest as a list. The number is how many
/// are taken one by one.
fn by_place(examples: &[&Case]) -> (Vec<Subject>, usize) {
    let mut all = Vec::new();
    let mut leading = 0;
    let parts = Vec::from_iter(examples.iter().map(|case| first_line_and_rest(&case.input)));
    let count = parts.first().map_or(0, |(first, _)| first.len());
    if count <= MOST_LEADING && parts.iter().all(|(first, _)| first.len() == count) {
        leading = count;
    }
    let is_all = leading == 1 && parts.iter().all(|(_, rest)| rest.is_empty());
    for place in 0..leading {
        let name = if is_all {
            say::the_input()
        } else {
            say::nth_of_input(place + 1)
        };
        all.push(phrase(
            name,
            kind_of(parts.iter().map(|(first, _)| first[place].clone())),
            0,
        ));
    }
    let others = examples
        .iter()
        .flat_map(|case| tokens(&case.input).into_iter().skip(leading));
    all.push(phrase(
        if leading > 0 {
            say::the_other_lines()
        } else {
            say::the_input()
        },
        kind_of(others),
        1,
    ));
    (all, leading)
}

impl<'a> Subjects<'a> {
    /// The examples show what kind of thing the answer is, and with no description the input too.
    pub(super) fn new(spec: Option<&'a Spec>, examples: &[&Case]) -> Self {
        let named = spec.map(NamedValues::of);
        let (mut all, leading) = match &named {
            Some(named) => (by_name(named), 0),
            None => by_place(examples),
        };
        let kind = kind_of(examples.iter().flat_map(|case| answer(case, Kind::Integer)));
        let depth = usize::from(examples.iter().any(|case| answer(case, kind).len() != 1));
        all.push(phrase(say::the_answer(), kind, depth));
        Subjects {
            all,
            words: Words::default(),
            named,
            leading,
        }
    }

    /// Each subject's values. None if the input does not fit the description.
    pub(super) fn read(&mut self, case: &Case) -> Option<Vec<Lists>> {
        let mut values = match &mut self.named {
            Some(named) => named.read(&case.input)?,
            None => {
                let mut leading = tokens(&case.input);
                let others = leading.split_off(self.leading.min(leading.len()));
                leading.resize(self.leading, Value::Null);
                leading.push(others.into());
                leading
            }
        };
        values.push(answer(case, self.all.last()?.kind).into());
        let mut all = Vec::new();
        for (subject, value) in self.all.iter().zip(&values) {
            let mut lists = Lists::new();
            gather(value, subject.kind, &mut self.words, &mut lists);
            all.push(lists);
        }
        Some(all)
    }
}

fn gather(value: &Value, kind: Kind, words: &mut Words, lists: &mut Lists) {
    let items = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    if items.iter().any(Value::is_array) {
        return items
            .iter()
            .for_each(|inner| gather(inner, kind, words, lists));
    }
    let number = |item: &Value| {
        let text = text_of(item);
        match kind {
            Kind::Word => Some(words.place_of(&text)),
            // A cast stops at the ends of the type.
            _ => text
                .parse()
                .ok()
                .or_else(|| Some(text.parse::<f64>().ok()?.floor() as i128)),
        }
    };
    lists.push(
        items
            .iter()
            .filter(|item| !item.is_null())
            .filter_map(number)
            .collect(),
    );
}
