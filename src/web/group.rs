//! Judging a group's programs in the served folder.

use serde::Deserialize;

use super::jobs::Job;
use super::message::Message;
use super::site::Site;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::problem::Overrides;
use crate::record::Author;
use crate::render::group;
use crate::render::site::JobResult;
use crate::run::Source;
use crate::words::{Lang, study::no_programs};
use crate::workspace::Many;

#[derive(Deserialize)]
pub(super) struct Group {
    folder: String,
}

impl Job for Group {
    fn perform(
        self,
        site: &Site,
        lang: Lang,
        control: &Control,
        _: &dyn Fn(Message),
    ) -> Result<Message> {
        let relative = |path: &std::path::Path| site.folder.as_ref()?.relative(path);
        let mut paths = site.workspace.programs_in(&site.inside(&self.folder)?)?;
        paths.retain(|path| relative(path).is_some_and(|name| site.inside(&name).is_ok()));
        if paths.is_empty() {
            return Err(Error::usage(no_programs(&self.folder)));
        }
        let programs = Vec::from_iter(paths.iter().map(Source::file));
        // A problem's own files must not lead outside either.
        let stays_inside = |program: &Source| {
            site.workspace
                .problem_for(program, None, &Overrides::default())
                .map_or(true, |it| site.keeps_inside(&it))
        };
        let programs = Vec::from_iter(programs.into_iter().filter(stays_inside));
        let many = Many {
            named: None,
            parts: &Overrides::default(),
            author: Author::Other,
            keeps_reports: true,
        };
        let mut rows = site.workspace.judge_many(&programs, many, control)?;
        for row in &mut rows {
            let name = relative(row.file.as_ref()).unwrap_or_default();
            if let Some(report) = row.judged.as_mut().ok().and_then(|it| it.report.as_mut()) {
                report.subject.program.clone_from(&name);
            }
            row.file = name;
        }
        Ok(Message::of(JobResult::in_both(lang, |lang| JobResult {
            group: Some(group::data(&rows, lang)),
            file: Some(group::html(&rows, lang)),
            ..JobResult::default()
        })))
    }
}
