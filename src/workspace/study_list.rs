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
/// A list's mark, a box or a tag, a label, and then numbers. Those with only blanks between them must end the line.
static LEADING: LazyLock<Regex> = LazyLock::new(|| {
    compiled(
        r"^\s*(?:[-*+] |\d{1,3}[.)] )?(?:\[[^\]]{1,12}\] )*(?:[^:|]{1,24}: )?[\[*`]*(\d{4,6}(?:[ ,/\t]+\d{4,6})+ *$|\d{4,6}(?: ?[,/] ?\d{4,6})*)(?:[^\d가-힣]|$)",
    )
});
static CELL: LazyLock<Regex> = LazyLock::new(|| {
    compiled(r"[|,\t][ \[*`]*(\d{4,6}(?:[ \]()*`]*[|,\t][ \[*`]*\d{4,6})*)[ \]()*`]*(?:[|,\t]|$)")
});

/// Each problem stands once, where it is first named.
pub(crate) struct StudyList {
    /// Each heading, with the ids under it.
    pub sections: Vec<(String, Vec<String>)>,
}

/// The judge that these words name, unless they name both.
fn site_in(words: &str) -> Option<Site> {
    let words = words.to_lowercase();
    let names = |names: [&str; 2]| names.iter().any(|name| words.contains(name));
    match (
        names(["백준", "boj"]),
        names(["프로그래머스", "programmers"]),
    ) {
        (true, false) => Some(Site::Boj),
        (false, true) => Some(Site::Programmers),
        _ => None,
    }
}

fn is_a_number(word: &str) -> bool {
    (4..=6).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_digit())
        && !word.starts_with('0')
}

/// A number with no word that marks it counts among those that begin an item, after any label, or as a whole cell.
fn numbers_in(line: &str, is_heading: bool) -> Vec<String> {
    let line = DATE
        .replace_all(&ADDRESS.replace_all(line, " "), " ")
        .into_owned();
    let marked = MARKED
        .captures_iter(&line)
        .filter_map(|found| found.get(1).or(found.get(2)));
    let mut places = Vec::from_iter(marked.map(|it| (it.start(), it.as_str())));
    if !is_heading {
        let leading = LEADING.captures(&line).and_then(|found| found.get(1));
        let cells = CELL.captures_iter(&line).filter_map(|found| found.get(1));
        for run in leading.into_iter().chain(cells) {
            places.extend(
                run.as_str()
                    .split(|it: char| !it.is_ascii_digit())
                    .map(|number| (run.start(), number)),
            );
        }
    }
    places.sort_by_key(|(at, _)| *at);
    places
        .into_iter()
        .map(|(_, number)| number.to_owned())
        .filter(|it| is_a_number(it))
        .collect()
}

impl StudyList {
    pub(crate) fn open(path: &Path) -> Result<StudyList> {
        StudyList::read(&files::read_text(path, MOST_MB)?)
            .map_err(|error| error.within(path.display()))
    }

    pub(crate) fn read(text: &str) -> Result<StudyList> {
        let mut sections = vec![(String::new(), Vec::new())];
        let mut seen = HashSet::new();
        // The levels of those above the line that name a judge.
        let mut headings: Vec<(usize, Site)> = Vec::new();
        for line in with_plain_lines(text).lines() {
            let title = heading(line);
            sections.extend(title.map(|title| (title.to_owned(), Vec::new())));
            if let Some(title) = title {
                let level = line.len() - line.trim_start_matches('#').len();
                headings.retain(|(above, _)| *above < level);
                headings.extend(site_in(title).map(|site| (level, site)));
            }
            let Some((_, ids)) = sections.last_mut() else {
                continue;
            };
            let mut named = Vec::from_iter(
                ADDRESS
                    .find_iter(line)
                    .filter_map(|it| Site::of_address(it.as_str().trim_end_matches('.')))
                    .map(|(site, number)| site.id(number)),
            );
            if named.is_empty() {
                let site = site_in(line)
                    .or(headings.last().map(|(_, site)| *site))
                    .unwrap_or(Site::Boj);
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
        숙제: 1001, 1002 1260\r\n## 프로그래머스\r\n### 2주차\r\n* 42576 완주\r\n";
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
    for (line, count) in [
        ("- 1260, 2178 (BFS)", 2),
        ("- 1920 / 10816 / 1654", 3),
        ("| 1 | 2750 | 2751 |", 2),
        ("- DP: 2579 계단", 1),
        ("- [실버2] 11724 연결", 1),
        ("- 12100 2048 (Easy)", 1),
    ] {
        assert_eq!(
            StudyList::read(line).unwrap().sections[0].1.len(),
            count,
            "{line}"
        );
    }
}
