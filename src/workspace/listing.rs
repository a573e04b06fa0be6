//! The list of problems, and searching it.

use std::collections::{BTreeSet, HashMap};

use super::definition::Workspace;
use super::study_list::StudyList;
use crate::builtin::built_in;
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::problem::{Problem, Site, Tier, Topics, WantedTag};
use crate::record::Standing;
use crate::words::{Lang, Text, study as say};

/// BOJ's numbers begin at 1000.
const SHORTEST_NUMBER: usize = 4;

/// A problem in a list.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// Its number, or its place in its collection.
    pub id: String,
    /// Its title.
    pub title: Text,
    /// A built-in problem's short name.
    pub name: Option<&'static str>,
    /// Its collection, unless it is built in.
    pub collection: Option<String>,
    #[serde(skip)]
    pub(crate) topics: Topics,
    #[serde(skip)]
    pub(crate) standing: Standing,
    /// What the record knows it by, if that is not its `id`.
    #[serde(skip)]
    key: Option<String>,
}

impl Listed {
    /// A problem that a study list names, and that no collection has.
    pub(crate) fn absent(id: &str) -> Listed {
        Listed {
            id: id.to_owned(),
            title: say::not_in_collections(),
            name: None,
            collection: None,
            topics: Topics::default(),
            standing: Standing::New,
            key: None,
        }
    }

    /// Whether it can be opened.
    pub(crate) fn is_at_hand(&self) -> bool {
        self.name.is_some() || self.collection.is_some() || self.key.is_some()
    }

    pub(crate) fn of_folder(id: String, problem: Problem) -> Listed {
        Listed {
            id,
            title: problem.naming.title,
            name: None,
            collection: None,
            topics: Topics::default(),
            standing: Standing::New,
            key: Some(problem.naming.key),
        }
    }

    /// The name by which [`Workspace::problem`] gives exactly this one.
    pub fn handle(&self) -> String {
        match &self.collection {
            Some(collection) => format!("{collection}:{}", self.id),
            None => self.id.clone(),
        }
    }

    /// Its titles and its name, as a query is compared with them.
    pub(crate) fn searched_words(&self) -> String {
        let korean = self.title.get(Lang::Ko);
        let english = self.title.get(Lang::En);
        plain(
            &[
                korean,
                if english == korean { "" } else { english },
                self.name.unwrap_or_default(),
            ]
            .join("\n"),
        )
    }
}

/// What [`Workspace::list`] found.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct ProblemList {
    /// The built-in ones first, and then each collection's.
    pub problems: Vec<Listed>,
    /// Why each collection or folder that did not open was left out.
    pub skipped: Vec<Text>,
}

fn plain(text: &str) -> String {
    crate::files::composed(text).replace(' ', "").to_lowercase()
}

fn named_in(query: &str) -> Option<String> {
    if let Some((site, number)) = Site::of_address(query.trim()) {
        return Some(site.id(number));
    }
    let words = query.trim().to_lowercase();
    let words = words.trim_start_matches(['[', '#']);
    let judges = [
        ("boj", Site::Boj),
        ("백준", Site::Boj),
        ("프로그래머스", Site::Programmers),
        ("programmers", Site::Programmers),
    ];
    let (site, rest) = judges
        .iter()
        .find_map(|(name, site)| Some((*site, words.strip_prefix(name)?)))
        .unwrap_or((Site::Boj, words));
    let rest = rest.trim_start_matches([' ', ']', '#']);
    let (number, after) = rest.split_at(
        rest.find(|it: char| !it.is_ascii_digit())
            .unwrap_or(rest.len()),
    );
    let stands_alone =
        after.is_empty() || after.starts_with([' ', '번', '.', ':', ']', '\u{2005}']);
    (number.len() >= SHORTEST_NUMBER && stands_alone).then(|| site.id(number))
}

/// Which problems are wanted. An empty part asks for nothing.
#[derive(Default)]
pub(crate) struct Filter {
    query: String,
    /// The problem that the query names, as "1260번", "1260 DFS와 BFS" and its address do.
    named: Option<String>,
    /// All of these.
    tags: Vec<WantedTag>,
    /// Any of these.
    tiers: Vec<Tier>,
    standings: Vec<Standing>,
}

impl Filter {
    pub(crate) fn new(
        query: &str,
        tags: &[String],
        tiers: &[String],
        progress: Option<&str>,
    ) -> Result<Filter> {
        let tier =
            |text: &String| Tier::parse(text).ok_or_else(|| Error::usage(say::unknown_tier(text)));
        let standings = match progress {
            None => Vec::new(),
            Some("solved") => vec![Standing::Solved],
            Some("tried") => vec![Standing::Tried],
            Some("new") => vec![Standing::New],
            Some("unsolved") => vec![Standing::New, Standing::Tried],
            Some(other) => return Err(Error::usage(say::unknown_progress(other))),
        };
        Ok(Filter {
            query: plain(query),
            named: named_in(query),
            tags: tags.iter().map(|tag| WantedTag::new(tag)).collect(),
            tiers: tiers.iter().map(tier).collect::<Result<_>>()?,
            standings,
        })
    }

    /// The same filter for this list, in which a tag's whole name means that tag alone.
    pub(crate) fn within(mut self, list: &ProblemList) -> Filter {
        for wanted in &mut self.tags {
            wanted.look_among(
                list.problems
                    .iter()
                    .flat_map(|problem| &problem.topics.tags),
            );
        }
        self
    }

    fn names(&self, problem: &Listed) -> bool {
        let number = problem.id.rsplit('/').next();
        self.named
            .as_ref()
            .is_some_and(|named| *named == problem.id || Some(named.as_str()) == number)
    }

    /// Those that it admits are listed by this, from the least: by their very number, by their very title, and the rest.
    pub(crate) fn rank(&self, problem: &Listed) -> u8 {
        if self.names(problem) {
            return 0;
        }
        let is_its_title = !self.query.is_empty()
            && problem
                .searched_words()
                .split('\n')
                .any(|title| title == self.query);
        if is_its_title { 1 } else { 2 }
    }

    /// Whether a problem's number starts with the query, or `words` gives a text that holds it; and the rest fits.
    pub(crate) fn admits<W: AsRef<str>>(
        &self,
        problem: &Listed,
        words: impl FnOnce() -> W,
    ) -> bool {
        let Topics { tier, tags } = &problem.topics;
        let number = problem.id.rsplit('/').next().unwrap_or_default();
        let has_tag = |wanted: &WantedTag| tags.iter().any(|tag| wanted.matches(tag));
        (self.standings.is_empty() || self.standings.contains(&problem.standing))
            && (self.names(problem)
                || problem.id.starts_with(&self.query)
                || number.starts_with(&self.query)
                || words().as_ref().contains(&self.query))
            && (self.tiers.is_empty()
                || tier
                    .as_deref()
                    .and_then(Tier::parse)
                    .is_some_and(|tier| self.tiers.iter().any(|wanted| wanted.includes(tier))))
            && self.tags.iter().all(has_tag)
    }
}

impl ProblemList {
    /// Adds the rows of learners' repositories, or only their tiers and tags where a problem is listed already.
    fn merge(&mut self, solved_by_others: Vec<Listed>) {
        let mut by_id: HashMap<String, Listed> = HashMap::new();
        for row in solved_by_others {
            match by_id.get_mut(&row.id) {
                Some(earlier) => {
                    earlier.topics.complete(row.topics);
                    if earlier.title == Text::verbatim(&row.id) {
                        earlier.title = row.title;
                    }
                }
                None => _ = by_id.insert(row.id.clone(), row),
            }
        }
        for problem in &mut self.problems {
            problem.topics = by_id
                .get(&problem.id)
                .map(|row| row.topics.clone())
                .unwrap_or_default();
        }
        self.problems
            .iter()
            .for_each(|problem| _ = by_id.remove(&problem.id));
        let first = self
            .problems
            .iter()
            .take_while(|problem| problem.collection.is_none())
            .count();
        self.problems.extend(by_id.into_values());
        self.problems[first..].sort_by_cached_key(|problem| {
            let (site, number) = problem.id.rsplit_once('/').unwrap_or(("", &problem.id));
            (site.to_owned(), number.parse::<u64>().unwrap_or(u64::MAX))
        });
        self.share_keys();
    }

    pub(crate) fn mark(&mut self, standings: &HashMap<String, Standing>) {
        if !standings.is_empty() {
            for problem in self.problems.iter_mut() {
                problem.standing = standings
                    .get(problem.key.as_ref().unwrap_or(&problem.id))
                    .copied()
                    .unwrap_or_default();
            }
        }
    }

    /// The families of tiers that its problems have, from the easiest.
    pub(crate) fn tiers(&self) -> Vec<&'static str> {
        let families: BTreeSet<Tier> = self
            .problems
            .iter()
            .filter_map(|problem| Tier::parse(problem.topics.tier.as_deref()?))
            .map(Tier::family)
            .collect();
        families.into_iter().map(Tier::family_name).collect()
    }

    /// Gives each tag the English key that any README has for it.
    fn share_keys(&mut self) {
        let tags = self
            .problems
            .iter()
            .flat_map(|problem| &problem.topics.tags);
        let keys: HashMap<String, String> = tags
            .filter(|tag| !tag.key.is_empty())
            .map(|tag| (tag.name.clone(), tag.key.clone()))
            .collect();
        for tag in self
            .problems
            .iter_mut()
            .flat_map(|problem| &mut problem.topics.tags)
            .filter(|tag| tag.key.is_empty())
        {
            tag.key = keys.get(&tag.name).cloned().unwrap_or_default();
        }
    }
}

impl Workspace {
    /// The problems whose number starts with the query, or whose title holds it.
    pub fn list(&self, query: &str) -> Result<ProblemList> {
        let mut list = self.all_problems()?;
        let filter = Filter::new(query, &[], &[], None)?;
        list.problems
            .retain(|problem| filter.admits(problem, || problem.searched_words()));
        list.problems
            .sort_by_cached_key(|problem| filter.rank(problem));
        Ok(list)
    }

    /// Those that a filter admits, each with the user's progress. With a study list, only its problems, in its order.
    pub(crate) fn list_filtered(
        &self,
        filter: Filter,
        study: Option<&StudyList>,
    ) -> Result<ProblemList> {
        let mut list = self.all_problems()?;
        if let Some(study) = study {
            list.problems = study.among(&list.problems);
        }
        let filter = filter.within(&list);
        match self.record().standings() {
            Ok(standings) => list.mark(&standings),
            Err(error) if filter.standings.is_empty() => list.skipped.push(error.text().clone()),
            Err(error) => return Err(error),
        }
        list.problems
            .retain(|problem| filter.admits(problem, || problem.searched_words()));
        list.problems
            .sort_by_cached_key(|problem| filter.rank(problem));
        Ok(list)
    }

    pub(crate) fn all_problems(&self) -> Result<ProblemList> {
        let listed = |(name, problem): (&'static str, Problem)| Listed {
            id: problem.naming.id,
            title: problem.naming.title,
            name: Some(name),
            collection: None,
            topics: Topics::default(),
            standing: Standing::New,
            key: None,
        };
        let mut list = ProblemList {
            problems: built_in().map(listed).collect(),
            skipped: Vec::new(),
        };
        let mut solved_by_others = Vec::new();
        for collection in self.collections()? {
            let listings = collection.listings(&self.folders().cache, &CancelToken::new());
            for listing in listings
                .map_err(|error| list.skipped.push(error.text().clone()))
                .unwrap_or_default()
            {
                let id = listing.id.clone();
                let rows = if listing.is_learners {
                    &mut solved_by_others
                } else {
                    &mut list.problems
                };
                match listing.title {
                    Ok(title) => rows.push(Listed {
                        id,
                        title,
                        name: None,
                        collection: Some(collection.name.clone()),
                        topics: listing.topics,
                        standing: Standing::New,
                        key: None,
                    }),
                    Err(error) => list.skipped.push(error.text().clone()),
                }
            }
        }
        if !solved_by_others.is_empty() {
            list.merge(solved_by_others);
        }
        Ok(list)
    }
}
