//! A plain folder of programs that a judge accepted, each with its problem's number in its name or its folder's.

use std::path::Path;

use super::hub::PROGRAMS;
use super::index::{Listing, MOST_DEPTH};
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::files;
use crate::problem::path_hints::{Judge, PathHints};
use crate::problem::{Judged, Latitude, Origin, Problem, Site, Topics};
use crate::run::{Rules, Source};
use crate::words::{Text, lookup as say};

/// The problem of the program at this place, if its path leaves no doubt.
fn id_at(root: &Path, place: &str) -> Option<String> {
    let hints = PathHints::of(&Path::new(root.file_name()?).join(place));
    let site = match hints.judge {
        Judge::Known(site) => site,
        Judge::Unnamed => Site::Boj,
        Judge::Either | Judge::Other(_) => return None,
    };
    match if hints.own.is_empty() {
        &hints.above[..]
    } else {
        &hints.own
    } {
        [only] => Some(site.id(&only.digits)),
        _ => None,
    }
}

/// One listing for each program, whose place is its file.
pub(super) fn listings(root: &Path, cancel: &CancelToken) -> Result<Vec<Listing>> {
    let mut all = Vec::new();
    let mut waiting = vec![String::new()];
    while let Some(folder) = waiting.pop() {
        cancel.check()?;
        let names = files::names(&root.join(&folder));
        for name in if folder.is_empty() {
            names?
        } else {
            names.unwrap_or_default()
        } {
            let place = format!("{folder}{name}");
            if name
                .rsplit_once('.')
                .is_some_and(|(_, end)| PROGRAMS.contains(&end))
            {
                all.extend(id_at(root, &place).map(|id| Listing {
                    title: Ok(Text::verbatim(&id)),
                    place,
                    id,
                    is_learners: true,
                    topics: Topics::default(),
                }));
            } else if name != "node_modules"
                && folder.matches('/').count() < MOST_DEPTH
                && root.join(&place).is_dir()
            {
                waiting.push(place + "/");
            }
        }
    }
    all.sort_by(|a, b| a.place.cmp(&b.place));
    Ok(all)
}

/// `name` is the collection's.
pub(super) fn open(root: &Path, place: &str, name: &str) -> Result<Problem> {
    let id = id_at(root, place).ok_or_else(|| Error::problem(say::unknown_problem(place)))?;
    let mut problem = Problem {
        origin: Origin::Collection,
        ..Problem::blank(&id)
    };
    problem.statement.states_limits = false;
    problem.checking.judged = Judged::Unstated(Latitude::default());
    if !id.contains('/') {
        problem.limits.rules = Rules::Boj;
    }
    problem.accepted = vec![Source {
        name: format!("{name}:{place}"),
        ..Source::file(root.join(place))
    }];
    Ok(super::index::named(problem, &id, name))
}
