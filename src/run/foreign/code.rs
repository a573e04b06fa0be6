//! Questions about a C or C++ source that its words alone answer.

use crate::run::java::tokens;

pub(super) struct Code<'a> {
    words: Vec<&'a str>,
}

/// Where a word of `text` begins.
pub(super) fn offset(word: &str, text: &str) -> usize {
    word.as_ptr().addr() - text.as_ptr().addr()
}

/// Where `name` stands in `text`, outside comments and quotes.
pub(super) fn offsets(name: &str, text: &str) -> Vec<usize> {
    tokens(text)
        .into_iter()
        .filter(|&word| word == name)
        .map(|word| offset(word, text))
        .collect()
}

impl<'a> Code<'a> {
    pub(super) fn of(text: &'a str) -> Code<'a> {
        let mut words = Vec::new();
        for word in tokens(text) {
            words.push(word);
            // Of all quoted text, only a header's name is kept.
            let after = &text[offset(word, text) + word.len()..];
            if word == "include"
                && let Some(quoted) = after.trim_start().strip_prefix('"')
                && let Some((header, _)) = quoted.split_once('"')
            {
                words.extend(["\"", header]);
            }
        }
        Code { words }
    }

    /// Only what the preprocessor is sure to keep.
    pub(super) fn unconditional(&self) -> Code<'a> {
        let mut words = Vec::new();
        let mut depth = 0_usize;
        for (at, &word) in self.words.iter().enumerate() {
            match (self.before(at, 1), word) {
                ("#", "if" | "ifdef" | "ifndef") => depth += 1,
                ("#", "endif") => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth == 0 {
                words.push(word);
            }
        }
        Code { words }
    }

    fn before(&self, at: usize, steps: usize) -> &str {
        at.checked_sub(steps).map_or("", |at| self.words[at])
    }

    pub(super) fn names(&self, name: &str) -> bool {
        self.words.contains(&name)
    }

    /// Whether these follow one another somewhere.
    pub(super) fn has_words(&self, words: &[&str]) -> bool {
        self.words.windows(words.len()).any(|run| run == words)
    }

    /// Whether it calls a function of this name that is no member.
    pub(super) fn calls(&self, name: &str) -> bool {
        self.places(name).any(|at| {
            let is_member = matches!(
                (self.before(at, 2), self.before(at, 1)),
                (_, ".") | ("-", ">")
            );
            !is_member && self.words.get(at + 1) == Some(&"(")
        })
    }

    /// The headers in angle brackets, as they are written.
    pub(super) fn system_headers(&self) -> impl Iterator<Item = String> {
        let starts = (2..self.words.len()).filter(|&at| self.words[at - 2..at] == ["include", "<"]);
        starts.map(|at| {
            self.words[at..]
                .iter()
                .copied()
                .take_while(|&word| word != ">")
                .collect()
        })
    }

    /// Those, and the ones in quotes.
    pub(super) fn headers(&self) -> impl Iterator<Item = String> {
        let quoted = self
            .words
            .windows(3)
            .filter(|three| three[..2] == ["include", "\""]);
        self.system_headers()
            .chain(quoted.map(|three| three[2].to_owned()))
    }

    /// Whether it includes one of these, or the header that has them all.
    pub(super) fn includes(&self, headers: &[&str]) -> bool {
        self.headers()
            .any(|header| header == "bits/stdc++.h" || headers.contains(&&*header))
    }

    fn places(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(move |&at| self.words[at] == name)
    }

    pub(super) fn has_macro(&self, name: &str) -> bool {
        self.has_words(&["define", name])
    }

    /// Whether a function's name may be the source's own: it follows a type, or stands without a call.
    pub(super) fn may_declare(&self, function: &str) -> bool {
        let follows_a_type = |at: usize| match (self.before(at, 2), self.before(at, 1)) {
            (_, "return" | "else" | "do" | "endif") | ("&", "&") | (">", ">") => false,
            (_, "*" | "&" | ">") => true,
            (_, word) => word.starts_with(|first: char| first.is_alphabetic() || first == '_'),
        };
        self.places(function).any(|at| {
            let is_macros_body = self.before(at, 2) == "define";
            !is_macros_body && (follows_a_type(at) || self.words.get(at + 1) != Some(&"("))
        })
    }
}
