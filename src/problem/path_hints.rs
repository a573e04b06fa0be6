//! What a program's path says of its problem: the judge, and the numbers that may be the problem's.

use std::path::Path;

use super::address::Site;
use crate::files::composed;

const BOJ_WORDS: [&str; 6] = ["boj", "baekjoon", "backjoon", "bj", "acmicpc", "백준"];
const PROGRAMMERS_WORDS: [&str; 7] = [
    "programmers",
    "programmer",
    "pg",
    "pgs",
    "pgm",
    "prgms",
    "프로그래머스",
];
const SWEA_WORDS: [&str; 3] = ["swea", "swexpert", "swexpertacademy"];
const OTHER_JUDGES: [&str; 16] = [
    "codeforces",
    "cf",
    "코드포스",
    "atcoder",
    "leetcode",
    "리트코드",
    "jungol",
    "정올",
    "codeup",
    "코드업",
    "softeer",
    "소프티어",
    "kattis",
    "cses",
    "codetree",
    "코드트리",
];
/// Names that say nothing of the problem: a build tool's folders, and what any program may be called.
const PLAIN_NAMES: [&str; 15] = [
    "src", "main", "java", "kotlin", "python", "cpp", "app", "org", "com", "example", "solution",
    "sol", "answer", "code", "bin",
];
/// What people put before a problem's number.
const NUMBER_PREFIXES: [&str; 7] = ["b", "p", "q", "no", "prob", "problem", "문제"];
/// How many names up a judge is looked for, and how many telling folders up a number is.
const MOST_NAMES: usize = 8;
const MOST_FOLDERS: usize = 2;
const YEARS: std::ops::RangeInclusive<u32> = 2015..=2035;
/// Programmers' numbers start about here, but for a few old ones.
const FIRST_OF_PROGRAMMERS: u32 = 12_899;

/// The judge that a path names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Judge {
    Unnamed,
    Known(Site),
    /// BOJ or Programmers: the path names both, or has a level, which either may have.
    Either,
    /// One whose problems banrye does not know by number.
    Other(&'static str),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Number {
    pub digits: String,
    /// Whether it may as well be a year, or a month and a day.
    pub may_be_a_date: bool,
}

pub(crate) struct PathHints {
    pub judge: Judge,
    /// Those in the file's own name.
    pub own: Vec<Number>,
    /// Those in the nearest folder that has any.
    pub above: Vec<Number>,
}

/// The runs of letters and the runs of digits in a name.
fn runs(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(composed(name).to_lowercase().chars());
    let runs = letters.chunk_by(|a, b| {
        (a.is_ascii_digit(), a.is_alphabetic()) == (b.is_ascii_digit(), b.is_alphabetic())
    });
    runs.filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter)
        .collect()
}

fn judge_in(runs: &[String]) -> Judge {
    let has = |words: &[&str]| runs.iter().any(|run| words.contains(&run.as_str()));
    match (has(&BOJ_WORDS), has(&PROGRAMMERS_WORDS)) {
        (true, true) => Judge::Either,
        (true, false) => Judge::Known(Site::Boj),
        (false, true) => Judge::Known(Site::Programmers),
        _ if has(&SWEA_WORDS) => Judge::Known(Site::Swea),
        _ => OTHER_JUDGES
            .into_iter()
            .find(|judge| has(&[judge]))
            .map_or(Judge::Unnamed, Judge::Other),
    }
}

fn has_a_level(runs: &[String]) -> bool {
    runs.windows(2)
        .any(|pair| ["lv", "level", "레벨"].contains(&pair[0].as_str()) && pair[1].len() == 1)
}

fn is_month_and_day(month: u32, day: u32) -> bool {
    (1..=12).contains(&month) && (1..=31).contains(&day)
}

/// The numbers in a name that could be a problem's. A whole date is none.
fn numbers_in(runs: &[String]) -> Vec<Number> {
    let value = |at: usize| runs.get(at).and_then(|run| run.parse::<u32>().ok());
    let mut numbers = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        let Some(number @ 1000..=999_999) = value(at) else {
            continue;
        };
        let is_year = YEARS.contains(&number);
        let starts_a_date = is_year
            && value(at + 1)
                .zip(value(at + 2))
                .is_some_and(|(month, day)| is_month_and_day(month, day));
        let is_short_date = run.len() == 6
            && (20..=35).contains(&(number / 10_000))
            && is_month_and_day(number / 100 % 100, number % 100);
        if starts_a_date || is_short_date {
            continue;
        }
        let before = runs[..at].last().map_or("", String::as_str);
        let is_marked = [
            &BOJ_WORDS[..],
            &PROGRAMMERS_WORDS,
            &SWEA_WORDS,
            &NUMBER_PREFIXES,
        ]
        .iter()
        .any(|words| words.contains(&before))
            || runs.get(at + 1).is_some_and(|after| after == "번");
        numbers.push(Number {
            digits: number.to_string(),
            may_be_a_date: !is_marked && (is_year || is_month_and_day(number / 100, number % 100)),
        });
    }
    numbers.dedup();
    numbers
}

impl Number {
    fn is_year(&self) -> bool {
        self.may_be_a_date
            && self
                .digits
                .parse()
                .is_ok_and(|number| YEARS.contains(&number))
    }
}

impl PathHints {
    /// `program` is an absolute path.
    pub(crate) fn of(program: &Path) -> PathHints {
        let inside_home = std::env::home_dir()
            .and_then(|home| program.strip_prefix(home).ok())
            .unwrap_or(program);
        let without_extension = inside_home.with_extension("");
        let names = without_extension.iter().rev().take(MOST_NAMES);
        let names = Vec::from_iter(names.map(|name| runs(&name.to_string_lossy())));
        let (stem, folders) = names
            .split_first()
            .map_or((&[][..], &[][..]), |(stem, folders)| (stem, folders));
        let is_plain =
            |runs: &[String]| matches!(runs, [only] if PLAIN_NAMES.contains(&only.as_str()));

        // A year after a word, as in `study2024`, is a year.
        let mut own = numbers_in(stem);
        own.retain(|number| !number.is_year() || stem[0] == number.digits);
        let in_folder = |runs: &Vec<String>| {
            let mut numbers = numbers_in(runs);
            numbers
                .retain(|number| !number.is_year() || runs[0] == number.digits && is_plain(stem));
            numbers
        };
        let telling = folders
            .iter()
            .filter(|runs| !is_plain(runs))
            .take(MOST_FOLDERS);
        let above = telling
            .map(in_folder)
            .find(|numbers| !numbers.is_empty())
            .unwrap_or_default();

        let named = names
            .iter()
            .map(|runs| judge_in(runs))
            .find(|judge| *judge != Judge::Unnamed);
        let is_high = |number: &Number| {
            number
                .digits
                .parse()
                .is_ok_and(|number: u32| number >= FIRST_OF_PROGRAMMERS)
        };
        let may_be_programmers = own.iter().chain(&above).any(is_high);
        let judge = match named {
            Some(judge) if judge_in(stem) != Judge::Unnamed => judge,
            _ if has_a_level(stem)
                && may_be_programmers
                && named != Some(Judge::Known(Site::Boj)) =>
            {
                Judge::Known(Site::Programmers)
            }
            Some(Judge::Either) if !may_be_programmers => Judge::Known(Site::Boj),
            Some(judge) => judge,
            None if may_be_programmers && folders.iter().any(|runs| has_a_level(runs)) => {
                Judge::Either
            }
            None => Judge::Unnamed,
        };
        PathHints { judge, own, above }
    }
}

#[test]
fn a_path_gives_its_judge_and_its_numbers() {
    use Judge::{Either, Known, Other, Unnamed};
    use Site::{Boj, Programmers, Swea};
    let taken_apart: String =
        unicode_normalization::UnicodeNormalization::nfd("/프로그래머스/12947.py").collect();
    for (path, judge, numbers) in [
        ("/boj_2661_dfs.py", Known(Boj), "2661"),
        ("/PG_12947.py", Known(Programmers), "12947"),
        ("/Lv1_12947.py", Known(Programmers), "12947"),
        (
            "/programmers/level1/week2/day3/12947.py",
            Known(Programmers),
            "12947",
        ),
        (&taken_apart, Known(Programmers), "12947"),
        ("/level1/12947.py", Either, "12947"),
        ("/level1/1000.py", Unnamed, "1000"),
        ("/baekjoon-programmers/15649.py", Either, "15649"),
        ("/swea/d3/1204.py", Known(Swea), "1204"),
        ("/leetcode/boj/1000.py", Known(Boj), "1000"),
        ("/boj/leetcode/1000.py", Other("leetcode"), "1000"),
        ("/2024-03-12-1074.py", Unnamed, "1074"),
        ("/240312_1074.py", Unnamed, "1074"),
        ("/20240312_1074.py", Unnamed, "1074"),
        ("/1012_1074.py", Unnamed, "1012 1074"),
        ("/study2024/z.py", Unnamed, ""),
        ("/2024/z.py", Unnamed, ""),
        ("/2024/Main.java", Unnamed, "2024"),
        ("/2024.py", Unnamed, "2024"),
        ("/1074/src/main/java/Main.java", Unnamed, "1074"),
        ("/1074/a/b/Main.java", Unnamed, ""),
    ] {
        let hints = PathHints::of(Path::new(path));
        let found = if hints.own.is_empty() {
            hints.above
        } else {
            hints.own
        };
        let found = Vec::from_iter(found.into_iter().map(|number| number.digits)).join(" ");
        assert_eq!((hints.judge, found.as_str()), (judge, numbers), "{path}");
    }
}
