//! A collection's titles, remembered in the cache so that listing only has to see what has changed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::testcase::{METADATA, is_problem};
use super::{backup, hub, testcase};
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::files;
use crate::platform::ChangeStamps;
use crate::problem::{Problem, Tag, Topics};
use crate::run::Key;
use crate::threads::{cores, side_by_side};
use crate::words::{Lang, Text, joined};

pub(super) const MOST_DEPTH: usize = 8;

pub(crate) struct Listing {
    /// The folder, from the collection's root.
    pub place: String,
    pub id: String,
    /// Whether it is a folder of a learner's repository.
    pub is_learners: bool,
    /// Or why the problem does not open.
    pub title: Result<Text>,
    pub topics: Topics,
}

/// A line of the index: `kind`, `place`, a learner's problem's id, `file`, `stamp`, the two titles, the tier and each tag, with tabs between.
/// The entry holds for as long as `place/file` has that stamp.
struct Line<'a> {
    kind: &'a str,
    place: &'a str,
    learners_id: &'a str,
    file: &'a str,
    stamp: &'a str,
    titles: [&'a str; 2],
    topics: &'a str,
}

const GROUP: &str = "g";
const PROBLEM: &str = "p";
const BROKEN: &str = "x";

fn parse(line: &str) -> Option<Line<'_>> {
    let mut fields = line.splitn(8, '\t');
    let mut next = || fields.next();
    Some(Line {
        kind: next()?,
        place: next()?,
        learners_id: next()?,
        file: next()?,
        stamp: next()?,
        titles: [next()?, next()?],
        topics: next()?,
    })
}

fn stamp(root: &ChangeStamps, place: &str, file: &str) -> Option<i128> {
    root.of(&[place, "/", file].concat())
}

/// The index of the collection at `collection`.
pub(super) fn path(cache: &Path, collection: &Path) -> PathBuf {
    cache.join("indexes").join(
        Key::new("index with ids")
            .add(collection.as_os_str().as_encoded_bytes())
            .name(),
    )
}

/// Every problem under `folder`, numbers in numerical order.
pub(super) fn listings(folder: &Path, index: &Path, cancel: &CancelToken) -> Result<Vec<Listing>> {
    let root = ChangeStamps::under(folder).map_err(Error::at(folder))?;
    let stored = fs::read_to_string(index).unwrap_or_default();
    // Its first line is a hash of the rest, as an index that was cut short would hide problems.
    let intact = stored
        .split_once('\n')
        .filter(|(hash, rest)| *hash == files::lasting_name(rest.as_bytes()));
    let text = intact.map_or("", |(_, rest)| rest);
    let lines: Vec<Line> = text.lines().filter_map(parse).collect();
    let holds = |line: &Line| line.stamp.parse().ok() == stamp(&root, line.place, line.file);
    let parts = lines.chunks(lines.len().div_ceil(cores()).max(1));
    let listing = |line: &Line| {
        let title = match line.kind {
            PROBLEM => Ok(Text::new(
                line.titles[0].to_owned(),
                line.titles[1].to_owned(),
            )),
            BROKEN => open(folder, line.place, "").map(|problem| problem.naming.title),
            _ => return None,
        };
        let mut topics = line.topics.split_terminator('\t');
        Some(Listing {
            topics: Topics {
                tier: topics.next().map(str::to_owned),
                tags: topics.map(Tag::parse).collect(),
            },
            place: line.place.to_owned(),
            id: if line.learners_id.is_empty() {
                id_at(line.place)
            } else {
                line.learners_id
            }
            .to_owned(),
            is_learners: !line.learners_id.is_empty(),
            title,
        })
    };
    let unchanged = side_by_side(parts, |part| {
        part.iter()
            .all(holds)
            .then(|| part.iter().filter_map(listing).collect::<Vec<_>>())
    });
    if let Some(parts) = unchanged
        .into_iter()
        .collect::<Option<Vec<_>>>()
        .filter(|parts| !parts.is_empty())
    {
        return Ok(parts.into_iter().flatten().collect());
    }
    let known = text.lines().filter_map(|whole| {
        parse(whole)
            .filter(|line| line.kind == PROBLEM && holds(line))
            .map(|line| (line.place, whole))
    });
    let mut fresh = String::new();
    scan(&root, folder, ".", &known.collect(), &mut fresh, cancel)?;
    _ = files::write_whole(
        index,
        format!("{}\n{fresh}", files::lasting_name(fresh.as_bytes())).as_bytes(),
    );
    Ok(fresh
        .lines()
        .filter_map(parse)
        .filter_map(|line| listing(&line))
        .collect())
}

/// What the problem at a place is called, unless it is a learner's: that place, less the part that every BOJ problem has.
fn id_at(place: &str) -> &str {
    place.strip_prefix("boj/").unwrap_or(place)
}

/// The id of the problem in a folder with these names in it, if it is a folder of a learner's repository.
fn learners_id(folder: &Path, names: &[String]) -> Option<String> {
    if is_problem(names) && hub::id_by_place(folder).is_none() {
        return None;
    }
    hub::id_of(folder)
}

/// The problem at a place under `root`, in any layout. `name` is its collection's.
pub(super) fn open(root: &Path, place: &str, name: &str) -> Result<Problem> {
    let folder = root.join(place);
    let names = files::names(&folder)?;
    if let Some(id) = backup::id_of(&folder, &names) {
        return Ok(named(backup::open(&folder, &id, name)?, &id, name));
    }
    Ok(match learners_id(&folder, &names) {
        Some(id) => named(
            hub::open(&folder, &id, &format!("{name}:{place}"))?,
            &id,
            name,
        ),
        None => named(testcase::open(&folder, id_at(place))?, id_at(place), name),
    })
}

/// The problem as one of the collection with this name.
pub(super) fn named(mut problem: Problem, id: &str, name: &str) -> Problem {
    problem.naming.handle = format!("{name}:{id}");
    problem.naming.saved_under = format!("{name}:{}", id.replace('/', "-"));
    problem.naming.key = id.to_owned();
    problem.folder = None;
    problem
}

/// A problem's titles, tier and tags, as the last columns of its line.
fn searchable_words(problem: Option<Problem>) -> String {
    let (title, topics) = problem
        .map(|problem| (problem.naming.title, problem.statement.topics))
        .unwrap_or_default();
    let words = [Lang::En, Lang::Ko]
        .map(|lang| title.get(lang).to_owned())
        .into_iter()
        .chain([topics.tier.unwrap_or_default()])
        .chain(topics.tags.iter().map(Tag::written));
    joined(
        words.map(|word| word.replace(['\t', '\n', '\r'], " ")),
        "\t",
    )
}

/// A README that links to a problem may also head a folder of others.
fn heads_a_group(path: &Path, names: &[String]) -> bool {
    let holds_a_readme = |name: &String| path.join(name).join(hub::README).is_file();
    hub::id_by_place(path).is_none() && names.iter().any(holds_a_readme)
}

/// The problem that a folder is.
struct Held {
    /// Empty unless a learner's repository or a backup gives it.
    learners_id: String,
    /// The file whose change would change its line of the index.
    file: &'static str,
    /// None if it is malformed.
    problem: Option<Problem>,
}

/// None if the folder at `place`, which has these names in it, only groups others.
fn held_problem(folder: &Path, place: &str, names: &[String]) -> Option<Held> {
    let path = folder.join(place);
    if let Some(id) = backup::id_of(&path, names) {
        return Some(Held {
            problem: backup::open(&path, &id, "").ok(),
            learners_id: id,
            file: backup::ABOUT,
        });
    }
    if place == "." || backup::is_top(names) {
        return None;
    }
    let (manifest, problem, learners_id) = match learners_id(&path, names) {
        Some(id) if !heads_a_group(&path, names) => (hub::README, hub::open(&path, &id, ""), id),
        _ if is_problem(names) => ("problem.toml", open(folder, place, ""), String::new()),
        _ => return None,
    };
    let is_there = |file: &&str| names.iter().any(|name| name == file);
    Some(Held {
        learners_id,
        file: [manifest, METADATA]
            .into_iter()
            .find(is_there)
            .unwrap_or("."),
        problem: problem.ok(),
    })
}

fn scan(
    root: &ChangeStamps,
    folder: &Path,
    place: &str,
    known: &HashMap<&str, &str>,
    index: &mut String,
    cancel: &CancelToken,
) -> Result<()> {
    cancel.check()?;
    let mut add = |kind: &str, learners_id: &str, file: &str, problem: Option<Problem>| {
        let words = searchable_words(problem);
        *index += &format!(
            "{kind}\t{place}\t{learners_id}\t{file}\t{}\t{words}\n",
            stamp(root, place, file).unwrap_or(0)
        );
    };
    if let Some(line) = known.get(place) {
        index.extend([line, "\n"]);
        return Ok(());
    }
    let path = folder.join(place);
    let Ok(mut names) = files::names(&path) else {
        add(BROKEN, "", ".", None);
        return Ok(());
    };
    if let Some(held) = held_problem(folder, place, &names) {
        let kind = if held.problem.is_some() {
            PROBLEM
        } else {
            BROKEN
        };
        add(kind, &held.learners_id, held.file, held.problem);
        return Ok(());
    }
    if backup::is_top(&names) {
        names = vec![backup::SOLVED.to_owned()];
    }
    add(GROUP, "", ".", None);
    names.retain(|name| {
        !name.contains(['\t', '\n'])
            && place.matches('/').count() < MOST_DEPTH
            && name != "node_modules"
            && path.join(name).is_dir()
    });
    names.sort_by_cached_key(|name| (name.parse::<u64>().unwrap_or(u64::MAX), name.clone()));
    for name in names {
        let inner = if place == "." {
            name
        } else {
            format!("{place}/{name}")
        };
        scan(root, folder, &inner, known, index, cancel)?;
    }
    Ok(())
}
