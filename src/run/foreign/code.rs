//! Questions about a C or C++ source that its words alone answer.

use crate::run::java::tokens;

pub(super) struct Code<'a> {
    pub words: Vec<&'a str>,
}

impl<'a> Code<'a> {
    pub(super) fn of(text: &'a str) -> Code<'a> {
        Code {
            words: tokens(text),
        }
    }

    /// Only what the preprocessor is sure to keep.
    pub(super) fn unconditional(&self) -> Code<'a> {
        let (mut words, mut depth) = (Vec::new(), 0_usize);
        for (at, &word) in self.words.iter().enumerate() {
            match (self.before(at, 1), word) {
                ("#", "if" | "ifdef" | "ifndef") => depth += 1,
                ("#", "endif") => depth = depth.saturating_sub(1),
                _ => {}
            }
            words.extend((depth == 0).then_some(word));
        }
        Code { words }
    }

    fn before(&self, at: usize, steps: usize) -> &str {
        at.checked_sub(steps).map_or("", |at| self.words[at])
    }

    pub(super) fn names(&self, name: &str) -> bool {
        self.words.contains(&name)
    }

    pub(super) fn calls(&self, name: &str) -> bool {
        self.words.windows(2).any(|pair| pair == [name, "("])
    }

    /// The headers in angle brackets, as they are written.
    pub(super) fn headers(&self) -> impl Iterator<Item = String> {
        let starts = (2..self.words.len()).filter(|&at| self.words[at - 2..at] == ["include", "<"]);
        starts.map(|at| {
            self.words[at..]
                .iter()
                .copied()
                .take_while(|&word| word != ">")
                .collect()
        })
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
        self.words.windows(2).any(|pair| pair == ["define", name])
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

    /// Whether it has a `long` that is no part of `long long` or `long double`.
    pub(super) fn has_lone_long(&self) -> bool {
        self.places("long").any(|at| {
            self.before(at, 1) != "long"
                && !matches!(self.words.get(at + 1), Some(&("long" | "double")))
        })
    }
}
