//! The README that BaekjoonHub writes for a solved problem. Any part of it may be missing.

use crate::problem::Tag;

/// The sections that are about the submission, and not about the problem.
const ASIDES: [&str; 7] = [
    "성능 요약",
    "분류",
    "구분",
    "채점결과",
    "채점 결과",
    "제출 일자",
    "문제 링크",
];

#[derive(Default)]
pub(super) struct Readme<'a> {
    pub tier: Option<&'a str>,
    pub title: Option<&'a str>,
    pub number: Option<&'a str>,
    pub link: Option<&'a str>,
    pub tags: Vec<Tag>,
    /// From its first heading on: loose HTML under Markdown's headings.
    pub statement: Option<&'a str>,
}

/// The words of a Markdown heading.
pub(super) fn heading(line: &str) -> Option<&str> {
    let words = line.trim_start_matches('#');
    (words.len() < line.len() && words.starts_with(' '))
        .then(|| words.trim())
        .filter(|words| !words.is_empty())
}

impl<'a> Readme<'a> {
    /// None if it has neither a title nor a statement.
    pub(super) fn read(text: &'a str) -> Option<Readme<'a>> {
        let (mut readme, mut section, mut at) = (Readme::default(), None, 0);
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
                    line.split(", ")
                        .map(str::trim)
                        .filter(|tag| !["", "Empty"].contains(tag))
                        .map(Tag::parse),
                ),
                None => {
                    readme.link = readme.link.or_else(|| {
                        Some(line.split_once("](")?.1.split_once(')')?.0)
                            .filter(|link| link.starts_with("http"))
                    })
                }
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

    /// From `[Silver I] Z - 1074`.
    fn take_title(&mut self, words: &'a str) {
        let ranked = words
            .strip_prefix('[')
            .and_then(|rest| rest.split_once(']'));
        let named = ranked.map_or(words, |(_, rest)| rest.trim());
        let numbered = named
            .rsplit_once(" - ")
            .filter(|(_, number)| number.parse::<u64>().is_ok());
        self.tier = ranked.map(|(tier, _)| tier.trim());
        (self.title, self.number) = (
            Some(numbered.map_or(named, |(title, _)| title.trim())),
            numbered.map(|(_, number)| number),
        );
    }
}
