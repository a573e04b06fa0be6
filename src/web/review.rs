//! The problems that the learner got wrong.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;

use super::history::Numbered;
use super::message::Message;
use super::site::Site;
use crate::error::{Error, Result};
use crate::record::{Mistake, Standing};
use crate::render::site::{MistakeKind, Review, ShownMistake};
use crate::words::{Lang, Text, traps, web as say};

const PAGE: usize = 30;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wanted {
    kind: Option<String>,
    skip: usize,
}

/// Its trap, or else its verdict.
fn kind_of(mistake: &Mistake) -> Text {
    mistake
        .trap
        .as_deref()
        .and_then(traps::name_of)
        .unwrap_or_else(|| mistake.verdict.text())
}

fn key_of(mistake: &Mistake) -> String {
    kind_of(mistake).get(Lang::En).to_owned()
}

/// Traps come before bare verdicts, which say less.
fn recurring(mistakes: &[Mistake], lang: Lang) -> Vec<MistakeKind> {
    let mut kinds: BTreeMap<String, (&Mistake, HashSet<&str>)> = BTreeMap::new();
    for mistake in mistakes {
        kinds
            .entry(key_of(mistake))
            .or_insert((mistake, HashSet::new()))
            .1
            .insert(&mistake.problem);
    }
    let mut kinds = Vec::from_iter(
        kinds
            .into_iter()
            .filter(|(_, (_, problems))| problems.len() > 1),
    );
    kinds.sort_by_key(|(_, (one, problems))| {
        (one.trap.is_none(), std::cmp::Reverse(problems.len()))
    });
    let shown = |(key, (one, problems)): (String, (&Mistake, HashSet<&str>))| MistakeKind {
        key,
        name: kind_of(one).get(lang).to_owned(),
        problems: problems.len(),
    };
    kinds.into_iter().map(shown).collect()
}

impl Site {
    fn shown<'a>(
        &self,
        mistake: &'a Mistake,
        standings: &HashMap<String, Standing>,
        lang: Lang,
    ) -> ShownMistake<'a> {
        ShownMistake {
            id: mistake.id,
            at: mistake.unix_ms,
            handle: self.reachable(&mistake.handle),
            title: mistake.title.get(lang),
            kind: kind_of(mistake).get(lang).to_owned(),
            input: mistake.input.as_deref(),
            source: &mistake.source,
            language: &mistake.language,
            is_solved: standings.get(&mistake.problem) == Some(&Standing::Solved),
        }
    }

    /// The latest mistake of each kind on each problem.
    pub(super) fn review(&self, Wanted { kind, skip }: Wanted, lang: Lang) -> Result<Message> {
        let record = self.workspace.record();
        let all = record.mistakes()?;
        let standings = record.standings()?;
        let mut seen = HashSet::new();
        let is_wanted = |it: &&Mistake| {
            kind.as_ref().is_none_or(|kind| *kind == key_of(it))
                && seen.insert((it.problem.clone(), key_of(it)))
        };
        let mut wanted = all.iter().filter(is_wanted).skip(skip);
        Ok(Message::of(Review {
            mistakes: wanted
                .by_ref()
                .take(PAGE)
                .map(|it| self.shown(it, &standings, lang))
                .collect(),
            more: wanted.next().is_some(),
            kinds: recurring(&all, lang),
        }))
    }

    pub(super) fn mistake(&self, Numbered { id }: Numbered, lang: Lang) -> Result<Message> {
        let record = self.workspace.record();
        let all = record.mistakes()?;
        let mistake = all
            .iter()
            .find(|it| it.id == id)
            .ok_or_else(|| Error::usage(say::no_submission(id)))?;
        Ok(Message::of(self.shown(mistake, &record.standings()?, lang)))
    }
}
