//! Study lists: a file in the served folder, or a text that was pasted.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::message::Message;
use super::site::{Site, Spoken};
use crate::error::{Error, Result};
use crate::files;
use crate::record::Standing;
use crate::render::page::title;
use crate::render::site::{Files, NamedProblem, ProblemRow, Study, StudySection};

use crate::words::{Lang, web::not_in_folder};
use crate::workspace::{StudyList, next_in};

const EXTENSIONS: [&str; 3] = ["md", "txt", "csv"];
const MOST_DEPTH: usize = 3;
const MOST_FILES: usize = 500;
/// A file that names fewer problems is a note on one.
const FEWEST_PROBLEMS: usize = 2;

#[derive(Deserialize)]
pub(super) struct Chosen {
    path: Option<String>,
    text: String,
}

fn is_a_text(path: &Path) -> bool {
    path.is_file()
        && path
            .extension()
            .is_some_and(|end| EXTENSIONS.iter().any(|it| end.eq_ignore_ascii_case(it)))
}

impl Site {
    fn list_at(&self, path: &str) -> Result<StudyList> {
        let real = Some(self.inside(path)?).filter(|real| is_a_text(real));
        StudyList::open(&real.ok_or_else(|| Error::usage(not_in_folder(path)))?)
    }

    /// The served folder's files that are study lists, the outermost first.
    pub(super) fn study_files(&self, _: Spoken, _: Lang) -> Result<Message> {
        let mut texts = Vec::new();
        let mut level = Vec::from_iter(self.folder.as_ref().map(|folder| folder.root.clone()));
        for _ in 0..MOST_DEPTH {
            let inner = |folder: &PathBuf| {
                Vec::from_iter(
                    files::names(folder)
                        .unwrap_or_default()
                        .into_iter()
                        .map(|name| folder.join(name)),
                )
            };
            level = level.iter().flat_map(inner).collect();
            level.sort();
            texts.extend(
                level
                    .iter()
                    .filter(|path| is_a_text(path))
                    .filter_map(|path| self.folder.as_ref()?.relative(path)),
            );
            level.retain(|path| {
                path.symlink_metadata().is_ok_and(|about| about.is_dir())
                    && !path.ends_with("node_modules")
            });
        }
        let is_a_list = |path: &String| {
            let is_a_test = ["input", "output", "sample"]
                .iter()
                .any(|word| path.contains(word));
            !is_a_test
                && self.list_at(path).is_ok_and(|list| {
                    list.sections
                        .iter()
                        .map(|(_, ids)| ids.len())
                        .sum::<usize>()
                        >= FEWEST_PROBLEMS
                })
        };
        Ok(Message::of(Files {
            files: texts
                .into_iter()
                .take(MOST_FILES)
                .filter(is_a_list)
                .collect(),
        }))
    }

    pub(super) fn study(&self, Chosen { path, text }: Chosen, lang: Lang) -> Result<Message> {
        let list = path.map_or_else(|| StudyList::read(&text), |path| self.list_at(&path))?;
        self.with_catalogue(false, |catalogue, survey| {
            let problems = list.among(&catalogue.list.problems);
            let readiness = survey.of(&Vec::from_iter(&problems));
            let is_surveying = problems
                .iter()
                .zip(&readiness)
                .any(|(it, known)| it.is_at_hand() && known.is_none());
            let mut rows = problems
                .iter()
                .zip(readiness)
                .map(|(it, readiness)| ProblemRow::new(it, readiness, lang));
            let sections = list.sections.iter().map(|(heading, ids)| StudySection {
                heading,
                problems: rows.by_ref().take(ids.len()).collect(),
            });
            Message::of(Study {
                sections: sections.collect(),
                solved: problems
                    .iter()
                    .filter(|it| it.standing == Standing::Solved)
                    .count(),
                total: problems.len(),
                next: next_in(&problems).map(|it| NamedProblem {
                    handle: it.handle(),
                    key: it.id.clone(),
                    title: title(&it.id, it.title.get(lang)),
                }),
                is_surveying,
            })
        })
    }
}
