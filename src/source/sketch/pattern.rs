//! testlib's patterns, as far as a word of the description language can say them.

/// A pattern's words, in the description language's terms.
pub(super) enum Pattern {
    /// Letters of one set. `lengths` is none for `+` and `*`, of which the second `may_be_empty`.
    Run {
        set: String,
        lengths: Option<String>,
        may_be_empty: bool,
    },
    /// One of a few words.
    Among(String),
}

impl Pattern {
    /// None if its words may hold a blank.
    pub(super) fn parse(form: &str) -> Option<Pattern> {
        if !form.bytes().all(|byte| byte.is_ascii_graphic()) {
            return None;
        }
        let Some(rest) = form.strip_prefix('[') else {
            return among(form);
        };
        let (set, count) = letters(rest)?;
        let lengths = match count {
            "" => Some("1"),
            "+" | "*" => None,
            _ => Some(
                count
                    .strip_prefix('{')?
                    .strip_suffix('}')
                    .filter(|inner| !inner.contains(['{', '[', '|']))?,
            ),
        };
        Some(Pattern::Run {
            set,
            lengths: lengths.map(str::to_owned),
            may_be_empty: count == "*",
        })
    }
}

/// The set that this text goes on with, and what follows its closing bracket.
fn letters(mut rest: &str) -> Option<(String, &str)> {
    let mut set = String::new();
    loop {
        let (first, last, length) = match *rest.as_bytes() {
            [b'^', ..] if set.is_empty() => return None,
            [b']', ..] => return Some((format!("[{set}]"), &rest[1..])),
            [b'\\', letter, ..] => (letter, letter, 2),
            [first, b'-', last, ..] if last != b']' => (first, last, 3),
            [letter, ..] => (letter, letter, 1),
            [] => return None,
        };
        for letter in (first..=last).map(char::from) {
            if !letter.is_ascii_alphanumeric() {
                set.push('\\');
            }
            set.push(letter);
        }
        rest = &rest[length..];
    }
}

fn among(form: &str) -> Option<Pattern> {
    let inner = form
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let words: Vec<&str> = inner.unwrap_or(form).split('|').collect();
    let is_plain = |word: &&str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    (words.len() > 1 && words.iter().all(is_plain))
        .then(|| Pattern::Among(format!("(\"{}\")", words.join("\"|\""))))
}
