//! A study list: any Markdown or text that names problems, by their addresses or by their numbers.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::listing::Listed;
use crate::error::{Error, Result};
use crate::files;
use crate::problem::Site;
use crate::record::Standing;
use crate::statement::{heading, with_plain_lines};
use crate::words::study as say;

pub(crate) const MOST_MB: u64 = 4;
const MOST_PROBLEMS: usize = 10_000;

fn compiled(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is a literal")
}

static ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| compiled(r"(?:https?://|\b(?:www\.)?[a-z]+\.(?:net|kr|me)/)[\w./?=&%#~:+-]*"));
static MARKED: LazyLock<Regex> = LazyLock::new(|| {
    compiled(
        r"(?i)(?:boj|백준|프로그래머스|programmers|문제|problem|#)[ \]:#]*(\d{4,6})\b|\b(\d{4,6})번",
    )
});
static DATE: LazyLock<Regex> =
    LazyLock::new(|| compiled(r"\b20\d\d(?:[-./] ?\d\d?[-./] ?\d\d?| ?년)"));
static LIST_MARK: LazyLock<Regex> =
    LazyLock::new(|| compiled(r"^\s*(?:[-*+] |\d{1,3}[.)] )?(?:\[[ xX]\] )?[\[*`]*"));

/// Each problem stands once, where it is first named.
pub(crate) struct StudyList {
    /// Each heading, with the ids under it.
    pub sections: Vec<(String, Vec<String>)>,
}

fn is_a_number(word: &str) -> bool {
    (4..=6).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_digit())
        && !word.starts_with('0')
}

/// A number with no word that marks it counts at the start of an item, as a whole cell, or among numbers alone.
fn numbers_in(line: &str, is_heading: bool) -> Vec<String> {
    let line = DATE
        .replace_all(&ADDRESS.replace_all(line, " "), " ")
        .into_owned();
    let marked = Vec::from_iter(
        MARKED
            .captures_iter(&line)
            .filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str().to_owned())),
    );
    if !marked.is_empty() || is_heading {
        return marked;
    }
    let item = LIST_MARK.replace(&line, "");
    let item = item
        .rsplit_once(": ")
        .filter(|(_, rest)| {
            rest.split([' ', ','])
                .all(|it| it.is_empty() || is_a_number(it))
        })
        .map_or(&*item, |(_, rest)| rest);
    let words = Vec::from_iter(item.split([' ', ',', '\t']).filter(|word| !word.is_empty()));
    let cells = item
        .split(['|', ',', '\t'])
        .map(|cell| cell.trim_matches([' ', '[', ']', '(', ')', '*', '`']));
    let first = item
        .split([' ', '.', ']', '*', '`', ':', '\u{2005}'])
        .next();
    let numbers = if words.iter().all(|word| is_a_number(word)) {
        words
    } else {
        Vec::from_iter(first.into_iter().chain(cells).find(|it| is_a_number(it)))
    };
    numbers.into_iter().map(str::to_owned).collect()
}

impl StudyList {
    pub(crate) fn open(path: &Path) -> Result<StudyList> {
        StudyList::read(&files::read_text(path, MOST_MB)?)
            .map_err(|error| error.within(path.display()))
    }

    pub(crate) fn read(text: &str) -> Result<StudyList> {
        let mut sections = vec![(String::new(), Vec::new())];
        let mut seen = HashSet::new();
        let is_programmers = |words: &str| {
            words.contains("프로그래머스") || words.to_lowercase().contains("programmers")
        };
        for line in with_plain_lines(text).lines() {
            let title = heading(line);
            sections.extend(title.map(|title| (title.to_owned(), Vec::new())));
            let Some((title_above, ids)) = sections.last_mut() else {
                continue;
            };
            let mut named = Vec::from_iter(
                ADDRESS
                    .find_iter(line)
                    .filter_map(|it| Site::of_address(it.as_str().trim_end_matches('.')))
                    .map(|(site, number)| site.id(number)),
            );
            if named.is_empty() {
                let site = if is_programmers(line) || is_programmers(title_above) {
                    Site::Programmers
                } else {
                    Site::Boj
                };
                named.extend(
                    numbers_in(title.unwrap_or(line), title.is_some())
                        .iter()
                        .map(|number| site.id(number)),
                );
            }
            ids.extend(named.into_iter().filter(|id| seen.insert(id.clone())));
            if seen.len() > MOST_PROBLEMS {
                return Err(Error::usage(say::list_too_long(MOST_PROBLEMS)));
            }
        }
        sections.retain(|(_, ids)| !ids.is_empty());
        if sections.is_empty() {
            return Err(Error::usage(say::list_names_nothing()));
        }
        Ok(StudyList { sections })
    }

    /// Its problems in its order, each as the first of these that has its id.
    pub(crate) fn among(&self, all: &[Listed]) -> Vec<Listed> {
        let by_id: HashMap<&str, &Listed> =
            all.iter().rev().map(|it| (it.id.as_str(), it)).collect();
        let ids = self.sections.iter().flat_map(|(_, ids)| ids);
        ids.map(|id| {
            by_id
                .get(id.as_str())
                .map_or_else(|| Listed::absent(id), |&it| it.clone())
        })
        .collect()
    }
}

/// The first of a list's problems that is at hand and not solved.
pub(crate) fn next_in(problems: &[Listed]) -> Option<&Listed> {
    problems
        .iter()
        .find(|it| it.is_at_hand() && it.standing != Standing::Solved)
}

#[test]
fn a_list_names_problems_as_people_write_them() {
    let text = "# 2026 겨울 스터디\r\n회비는 5000 원, 2026-03-02 시작\r\n## 1주차\r\n- [x] 1260 DFS와 BFS\r\n2. 백준 2178번\r\n\
        |000|<a href=\"https://www.acmicpc.net/problem/15649\">15649</a>|https://example.com/9999|\r\n1,15650,https://example.com/15650\r\n\
        숙제: 1001, 1002 1260\r\n## 프로그래머스\r\n* 42576 완주\r\n";
    let sections = StudyList::read(text).unwrap().sections;
    assert_eq!(
        sections[0],
        (
            "1주차".to_owned(),
            ["1260", "2178", "15649", "15650", "1001", "1002"]
                .map(String::from)
                .to_vec()
        )
    );
    assert_eq!(sections[1].1, ["programmers/42576"]);
    assert!(StudyList::read("2026년 계획").is_err());
}
