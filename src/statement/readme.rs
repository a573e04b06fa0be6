//! The README that BaekjoonHub writes for a solved problem. Any part of it may be missing.

use crate::problem::{Site, Tag};

/// The sections that are about the submission, and not about the problem.
const ASIDES: [&str; 8] = [
    // In place of the statement of a problem that has been deleted.
    "안내",
    "성능 요약",
    "분류",
    "구분",
    "채점결과",
    "채점 결과",
    "제출 일자",
    "문제 링크",
];

#[derive(Default)]
pub(crate) struct Readme<'a> {
    pub tier: Option<&'a str>,
    pub title: Option<&'a str>,
    pub number: Option<&'a str>,
    /// Those before the statement.
    links: Vec<&'a str>,
    pub tags: Vec<Tag>,
    /// From its first heading on: loose HTML under Markdown's headings.
    pub statement: Option<&'a str>,
}

/// The words of a Markdown heading.
pub(crate) fn heading(line: &str) -> Option<&str> {
    let words = line.trim_start_matches('#');
    (words.len() < line.len() && words.starts_with(char::is_whitespace))
        .then(|| words.trim())
        .filter(|words| !words.is_empty())
}

/// A README's text with LF for each line end, whether that was CRLF or CR alone.
pub(crate) fn with_plain_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn addresses(line: &str) -> impl Iterator<Item = &str> {
    line.split(['(', ')', '<', '>', '[', ']', ' ', '\n'])
        .filter(|word| word.starts_with("http"))
}

impl<'a> Readme<'a> {
    /// None if it has neither a title nor a statement.
    pub(crate) fn read(text: &'a str) -> Option<Readme<'a>> {
        let mut readme = Readme::default();
        let mut section = None;
        let mut at = 0;
        for line in text.split_inclusive('\n') {
            match heading(line) {
                Some(words)
                    if section.is_none()
                        && !ASIDES.contains(&words)
                        && !words.starts_with("문제") =>
                {
                    readme.take_title(words)
                }
                Some(words) if !ASIDES.contains(&words) => break,
                None if line.trim_start().starts_with('<') && section != Some("채점결과") => {
                    break;
                }
                None if section == Some("분류") => readme.tags.extend(
                    line.replace(char::is_whitespace, " ")
                        .split(", ")
                        .map(|tag| tag.trim_matches([' ', ',']))
                        .filter(|tag| !["", "Empty"].contains(tag))
                        .map(Tag::parse),
                ),
                None => readme.links.extend(addresses(line)),
                Some(_) => {}
            }
            section = heading(line).or(section);
            at += line.len();
        }
        let has_words = |statement: &&str| {
            statement.lines().any(|line| {
                heading(line).is_none()
                    && !["", "Empty", "undefined", "null"].contains(&line.trim())
            })
        };
        let statement = &text[at..];
        readme.statement = Some(
            statement
                .rsplit_once("\n> 출처:")
                .map_or(statement, |(own, _)| own),
        )
        .filter(has_words);
        (readme.title.is_some() || readme.statement.is_some()).then_some(readme)
    }

    /// The problem's address.
    pub(crate) fn link(&self) -> Option<&'a str> {
        self.links.first().copied()
    }

    /// What banrye calls the problem that it links to. None if it links to none, or is a list of several.
    pub(crate) fn id(&self) -> Option<String> {
        let id_at = |link: &&str| match Site::of_address(link) {
            Some((site, number)) => Some(site.id(number)),
            None if link.contains("swexpertacademy.com/") => Some(Site::Swea.id(self.number?)),
            None => None,
        };
        let mut ids = self.links.iter().filter_map(id_at);
        let first = ids.next()?;
        ids.all(|other| other == first).then_some(first)
    }

    /// From `[Silver I] Z - 1074`.
    fn take_title(&mut self, words: &'a str) {
        let ranked = words
            .strip_prefix('[')
            .and_then(|rest| rest.split_once(']'));
        let named = ranked.map_or(words, |(_, rest)| rest.trim());
        let numbered = named
            .rsplit_once(" - ")
            .map(|(title, number)| (title, number.trim_end_matches('번')))
            .filter(|(_, number)| number.parse::<u64>().is_ok());
        self.tier = ranked.map(|(tier, _)| tier.trim());
        (self.title, self.number) = (
            Some(numbered.map_or(named, |(title, _)| title.trim())),
            numbered.map(|(_, number)| number),
        );
    }
}
