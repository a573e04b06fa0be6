//! Many programs as a table of members by problems. A member is told from the paths, however the group lays its folder out.

use std::collections::HashSet;
use std::path::is_separator;

use super::many::Row;

/// Words beside a problem's number in a file's name that are nobody's name.
const PLAIN_WORDS: [&str; 9] = [
    "boj", "bj", "baekjoon", "백준", "pg", "pgs", "main", "solution", "번",
];

pub(crate) struct Grid {
    pub members: Vec<String>,
    pub problems: Vec<String>,
    /// The indexes of the rows, for each member and each problem.
    pub cells: Vec<Vec<Vec<usize>>>,
}

/// Where in a path the member's name may be.
#[derive(Clone, Copy)]
enum Naming {
    /// At this depth.
    Folder(usize),
    LastFolder,
    File,
}

/// Whether a folder is named as `week1`, `3주차` or `2026-03-02` is.
fn is_a_time(folder: &str) -> bool {
    let letters = String::from_iter(
        folder
            .to_lowercase()
            .chars()
            .filter(|it| it.is_alphabetic()),
    );
    folder.contains(|it: char| it.is_ascii_digit())
        && ["", "w", "week", "day", "주", "주차", "회차", "일차", "월"].contains(&letters.as_str())
}

impl Naming {
    /// Empty if the path has no name there.
    fn member(self, file: &str, problem: &str) -> String {
        let number = problem.rsplit('/').next().unwrap_or_default();
        let mut folders = Vec::from_iter(file.split(is_separator));
        let name = folders.pop().unwrap_or_default();
        let is_the_problems = |folder: &str| {
            folder.split_once(number).is_some_and(|(before, _)| {
                !before.ends_with(char::is_alphabetic)
                    || PLAIN_WORDS.contains(&before.to_lowercase().as_str())
            })
        };
        folders.retain(|folder| {
            !is_the_problems(folder) && !is_a_time(folder) && !["", ".", ".."].contains(folder)
        });
        let is_a_name = |word: &&str| {
            word.contains(char::is_alphabetic)
                && !PLAIN_WORDS.contains(&word.to_lowercase().as_str())
        };
        match self {
            Naming::Folder(depth) => folders.get(depth).copied().unwrap_or_default().to_owned(),
            Naming::LastFolder => folders.pop().unwrap_or_default().to_owned(),
            Naming::File => {
                let stem = name
                    .rsplit_once('.')
                    .map_or(name, |(stem, _)| stem)
                    .replace(number, " ");
                Vec::from_iter(stem.split([' ', '_', '-', '.']).filter(is_a_name)).join(" ")
            }
        }
    }
}

/// Each program's member, by the naming under which the fewest programs share a cell; of equals, that with the fewest
/// members but one.
fn members_of(programs: &[(&str, &str)]) -> Vec<String> {
    let depth = programs
        .iter()
        .map(|(file, _)| file.matches(is_separator).count())
        .max()
        .unwrap_or(0);
    let namings = (0..depth)
        .map(Naming::Folder)
        .chain([Naming::LastFolder, Naming::File]);
    let all = namings.map(|naming| {
        Vec::from_iter(
            programs
                .iter()
                .map(|(file, problem)| naming.member(file, problem)),
        )
    });
    let cost = |members: &Vec<String>| {
        let named = members
            .iter()
            .zip(programs)
            .filter(|(member, _)| !member.is_empty());
        let cells =
            HashSet::<_>::from_iter(named.map(|(member, (_, problem))| (member, problem))).len();
        let count = HashSet::<&String>::from_iter(members).len();
        (programs.len() - cells, count == 1, count)
    };
    let mut all = Vec::from_iter(all);
    // Words that only some files have, such as "old", are nobody's name.
    all.pop_if(|by_file| by_file.iter().any(String::is_empty));
    all.into_iter()
        .min_by_key(cost)
        .unwrap_or_else(|| vec![String::new(); programs.len()])
}

impl Grid {
    /// A row whose problem is not known has no cell.
    pub(crate) fn of(rows: &[Row]) -> Grid {
        let placed = Vec::from_iter(
            rows.iter()
                .enumerate()
                .filter_map(|(at, row)| Some((at, (row.file.as_str(), row.problem.as_deref()?)))),
        );
        let owners = members_of(&Vec::from_iter(placed.iter().map(|(_, program)| *program)));
        let mut members = owners.clone();
        members.sort();
        members.dedup();
        let mut problems =
            Vec::from_iter(placed.iter().map(|(_, (_, problem))| problem.to_string()));
        problems.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        problems.dedup();
        let mut cells = vec![vec![Vec::new(); problems.len()]; members.len()];
        for ((at, (_, problem)), owner) in placed.iter().zip(&owners) {
            let column =
                problems.partition_point(|it| (it.len(), it.as_str()) < (problem.len(), *problem));
            cells[members.partition_point(|it| it < owner)][column].push(*at);
        }
        Grid {
            members,
            problems,
            cells,
        }
    }
}

#[test]
fn a_member_is_told_from_any_usual_layout() {
    for layout in [
        "g/NAME/week1/PROBLEM.py",
        "g/week1/NAME/PROBLEM/Main.java",
        "PROBLEM/NAME.cpp",
        "g/BOJ_PROBLEM_NAME.py",
        "NAME/백준/Silver/PROBLEM. 제목/제목.py",
    ] {
        let cells = [("kim", "1260"), ("lee", "1260"), ("lee", "2178")];
        let files =
            cells.map(|(name, problem)| layout.replace("NAME", name).replace("PROBLEM", problem));
        let programs = Vec::from_iter(
            files
                .iter()
                .zip(cells)
                .map(|(file, (_, problem))| (file.as_str(), problem)),
        );
        assert_eq!(members_of(&programs), ["kim", "lee", "lee"], "{layout}");
    }
}

#[test]
fn neither_a_week_nor_a_second_try_is_a_member() {
    let retried = [
        ("kim/1000.py", "1000"),
        ("kim/1000_2.py", "1000"),
        ("lee/1000_old.py", "1000"),
        ("lee/1000_retry.py", "1000"),
    ];
    assert_eq!(members_of(&retried), ["kim", "kim", "lee", "lee"]);
    let weekly = [
        ("week1/kim/1000.py", "1000"),
        ("week1/lee/1001.py", "1001"),
        ("2주차/park1000/1000.py", "1000"),
    ];
    assert_eq!(members_of(&weekly), ["kim", "lee", "park1000"]);
}
