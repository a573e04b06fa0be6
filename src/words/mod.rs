//! Korean and English for every reason, step and error.
//!
//! Each phrase is a function from its facts to a [`Text`]. Both wordings stand side by side, and the
//! compiler refuses one that leaves a fact out.

use std::borrow::Cow;
use std::fmt::Display;

/// Defines `name(facts) "English" "한국어";` phrases. `‹을›` in the Korean stands for 을 or 를.
macro_rules! phrases {
    ($($(#[$only:meta])? $name:ident($($fact:ident),*) $en:literal $ko:literal;)*) => {$(
        $(#[$only])?
        pub(crate) fn $name($($fact: impl $crate::words::Say),*) -> $crate::words::Text {
            fn both($($fact: &dyn $crate::words::Say),*) -> $crate::words::Text {
                $crate::words::Text::worded(
                    format_args!($en, $($fact = $fact.say($crate::words::Lang::En)),*),
                    format_args!($ko, $($fact = $fact.say($crate::words::Lang::Ko)),*),
                )
            }
            both($(&$fact),*)
        }
    )*};
}

pub(crate) use phrases;

pub(crate) mod call;
pub(crate) mod check;
pub(crate) mod cli;
pub(crate) mod condition;
pub(crate) mod describe;
pub(crate) mod error;
pub(crate) mod explain;
pub(crate) mod help;
pub(crate) mod input;
pub(crate) mod interop;
pub(crate) mod judge;
pub(crate) mod lookup;
mod particle;
pub(crate) mod problem;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod study;
pub(crate) mod traps;
pub(crate) mod web;
pub(crate) mod why;

/// A language that banrye speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// Korean.
    Ko,
    /// English.
    En,
}

impl Lang {
    pub(crate) fn other(self) -> Lang {
        match self {
            Lang::Ko => Lang::En,
            Lang::En => Lang::Ko,
        }
    }

    /// The ISO 639-1 code: `ko` or `en`.
    pub fn code(self) -> &'static str {
        match self {
            Lang::Ko => "ko",
            Lang::En => "en",
        }
    }
}

/// Something to say, in both languages. Whoever shows it picks one.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Text {
    en: Cow<'static, str>,
    ko: Cow<'static, str>,
}

impl Text {
    pub(crate) fn new(en: impl Into<Cow<'static, str>>, ko: impl Into<Cow<'static, str>>) -> Self {
        Text {
            en: en.into(),
            ko: ko.into(),
        }
    }

    /// Words that are not ours to translate, such as a title or a compiler's message.
    pub(crate) fn verbatim(words: impl Display) -> Self {
        let words = words.to_string();
        Text::new(words.clone(), words)
    }

    pub(crate) fn worded(en: std::fmt::Arguments, ko: std::fmt::Arguments) -> Self {
        match (en.as_str(), ko.as_str()) {
            (Some(en), Some(ko)) if !ko.contains('‹') => Text::new(en, ko),
            _ => Text::new(en.to_string(), particle::choose(&ko.to_string())),
        }
    }

    pub(crate) fn join<'a>(parts: impl IntoIterator<Item = &'a Text>, between: &str) -> Self {
        let (en, ko): (Vec<&str>, Vec<&str>) =
            parts.into_iter().map(|part| (&*part.en, &*part.ko)).unzip();
        Text::new(en.join(between), ko.join(between))
    }

    /// Its first line, without a colon that led on to more.
    pub(crate) fn first_line(&self) -> Text {
        let first = |words: &str| {
            words
                .lines()
                .next()
                .unwrap_or_default()
                .trim_end_matches(':')
                .to_owned()
        };
        Text::new(first(&self.en), first(&self.ko))
    }

    /// The words in one language.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::Ko => &self.ko,
            Lang::En => &self.en,
        }
    }
}

/// A fact that can stand in a phrase: anything printable, or another phrase.
pub(crate) trait Say {
    fn say(&self, lang: Lang) -> Cow<'_, str>;
}

impl<T: Display> Say for T {
    fn say(&self, _: Lang) -> Cow<'_, str> {
        self.to_string().into()
    }
}

impl Say for Text {
    fn say(&self, lang: Lang) -> Cow<'_, str> {
        self.get(lang).into()
    }
}

impl Say for &Text {
    fn say(&self, lang: Lang) -> Cow<'_, str> {
        self.get(lang).into()
    }
}

/// A user's token, short enough for a sentence.
pub(crate) fn excerpt(token: &[u8]) -> String {
    const MOST: usize = 44;
    let text = String::from_utf8_lossy(&token[..token.len().min(4 * MOST + 4)]);
    match text.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into_owned(),
    }
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The items with `between` between them.
pub(crate) fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

/// The first few names, and how many more there are.
pub(crate) fn some_of(names: &[impl Display]) -> String {
    const SHOWN: usize = 4;
    let first = joined(names.iter().take(SHOWN), ", ");
    if names.len() > SHOWN {
        format!("{first}, … (+{})", names.len() - SHOWN)
    } else {
        first
    }
}
