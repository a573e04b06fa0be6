//! What a job is. Each calls the workspace as its command does, and gives the data of that command's page.

use std::time::{Duration, Instant};

use serde::Deserialize;

use super::jobs::Job;
use super::message::Message;
use super::parts::Parts;
use super::site::Site;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::render::page::Page;
use crate::render::player::Played;
use crate::render::site::{Example, JobNews, JobResult};
use crate::render::{steps, why_page};
use crate::run::Source;
use crate::search::Search;
use crate::verdict::Verdict;
use crate::words::{Lang, web as say};
use crate::workspace::{Claim, FindReport, Why, WhyReport};

const LONGEST_SEARCH: u64 = 600;
/// Work that took this share of its time is taken to have run out of it.
const NEARLY: f64 = 0.9;
/// Its header is compiled once for all programs that begin so.
const USUAL_CPP: &str = "#include <bits/stdc++.h>\nint main() {}\n";
/// A failing input that is longer is not put in the page's input box.
const LONGEST_INPUT: usize = 64 << 10;

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Judge,
    Run,
    Find,
    Why,
    Fix,
    Explain,
    Sample,
    Prepare,
}

/// A source that was pasted, or a file in the served folder.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Program {
    text: String,
    language: String,
    file: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Work {
    kind: Kind,
    #[serde(default)]
    handle: String,
    /// A problem of one's own.
    own: Option<Parts>,
    #[serde(default)]
    program: Program,
    input: Option<String>,
    /// For a search.
    seconds: Option<u64>,
    /// What the real judge said.
    verdict: Option<Verdict>,
}

impl Program {
    pub(super) fn is_blank(&self) -> bool {
        self.file.is_none() && self.text.trim().is_empty()
    }

    /// `stem` is what reports call a pasted source.
    pub(super) fn source(&self, stem: &str, site: &Site) -> Result<Source> {
        let settings = site.workspace.setup.settings()?;
        let language = settings
            .languages
            .get(&self.language)
            .filter(|language| !language.source.is_empty());
        let language = language.ok_or_else(|| Error::usage(say::choose_language()))?;
        let extension = language
            .source
            .rsplit('.')
            .next()
            .unwrap_or_default()
            .replace("cjs", "js");
        let source = match &self.file {
            Some(path) => site.program_at(path)?,
            None if self.text.trim().is_empty() => return Err(Error::usage(say::no_source())),
            None => Source::held(
                &format!("{stem}.{extension}"),
                self.text.clone().into_bytes(),
            ),
        };
        Ok(source.in_language(&language.name))
    }
}

fn reported<'a>(page: &Page<'a>, lang: Lang) -> JobResult<'a> {
    let input = page.failure.filter(|run| run.input.len() <= LONGEST_INPUT);
    JobResult {
        report: Some(page.data(false, lang).for_page()),
        input: input.map(|run| String::from_utf8_lossy(&run.input)),
        lines: Vec::from_iter(page.marked_line()),
        is_compiled: page.is_compiled(),
        ..JobResult::default()
    }
}

/// The two languages' values, each to be had by its language.
fn in_each<T>(lang: Lang, value: impl Fn(Lang) -> Result<T>) -> Result<[(Lang, T); 2]> {
    Ok([(lang, value(lang)?), (lang.other(), value(lang.other())?)])
}

fn of<T>(values: &[(Lang, T); 2], lang: Lang) -> &T {
    &values[usize::from(values[0].0 != lang)].1
}

impl Work {
    fn search(&self) -> Search {
        let usual = Search::default();
        let seconds = self.seconds.map_or(usual.time.as_secs(), |seconds| {
            seconds.clamp(1, LONGEST_SEARCH)
        });
        // A search that goes on tries other inputs than the shorter one did.
        let seed = if seconds > usual.time.as_secs() {
            seconds
        } else {
            usual.seed
        };
        Search {
            time: Duration::from_secs(seconds),
            seed,
            verdict: self.verdict,
            ..usual
        }
    }

    /// Whether a search that has found nothing was ended by its time, or by the reader.
    fn ran_out(&self, found: &FindReport) -> bool {
        found.claim == Claim::NoneFound
            && (found.effort.interrupted
                || found.effort.elapsed >= self.search().time.mul_f64(NEARLY))
    }

    fn why(
        &self,
        site: &Site,
        problem: &Problem,
        lang: Lang,
        control: &Control,
        so_far: &dyn Fn(Message),
    ) -> Result<Message> {
        let program = self.program.source("Main", site)?;
        let asked = Why {
            search: self.search(),
            input: self.input.clone().map(String::into_bytes),
            fix: self.kind == Kind::Fix,
            steps: true,
        };
        let tell = |report: &WhyReport| {
            let result = JobResult::in_both(lang, |lang| {
                reported(&why_page::parts(report, lang).0, lang)
            });
            so_far(Message::of(JobNews::SoFar { so_far: &result }));
        };
        let began = Instant::now();
        let report = site
            .workspace
            .why_as_it_comes(problem, &program, &asked, control, &tell)?;
        let lacks_its_fix = asked.fix
            && report.fix.is_none()
            && began.elapsed() >= asked.search.time.mul_f64(NEARLY);
        let parts = in_each(lang, |lang| Ok(why_page::parts(&report, lang)))?;
        Ok(Message::of(JobResult::in_both(lang, |lang| {
            let (page, steps) = of(&parts, lang);
            JobResult {
                explanation: steps.as_ref().map(Played::OwnRun),
                fixed: report.fix.as_ref().map(|fix| fix.source.as_str()),
                may_fix: report.fix_command.is_some(),
                ran_out: self.ran_out(&report.found)
                    || report.found.failure.is_some() && (!report.finished || lacks_its_fix),
                ..reported(page, lang)
            }
        })))
    }

    fn explain(
        &self,
        site: &Site,
        problem: &Problem,
        lang: Lang,
        control: &Control,
    ) -> Result<Message> {
        let input = self.input.as_deref().unwrap_or_default().as_bytes();
        let played = |explanation| JobResult {
            explanation: Some(explanation),
            ..JobResult::default()
        };
        if site.workspace.has_pictures(problem) {
            let explanations = in_each(lang, |lang| {
                site.workspace.explain(problem, input, None, lang)
            })?;
            return Ok(Message::of(JobResult::in_both(lang, |lang| JobResult {
                explanation: Some(Played::Algorithm(of(&explanations, lang))),
                ..JobResult::default()
            })));
        }
        let trace = site.workspace.trace_reference(problem, input, control)?;
        let runs = in_each(lang, |lang| Ok(steps::of_reference(&trace, lang)))?;
        Ok(Message::of(JobResult::in_both(lang, |lang| {
            played(Played::OwnRun(of(&runs, lang)))
        })))
    }

    /// The draft that is in the editor, or else what most programs in its language begin with.
    fn likely_program(&self, site: &Site) -> Option<Source> {
        let stand_in = Program {
            text: USUAL_CPP.to_owned(),
            language: self.program.language.clone(),
            file: None,
        };
        let is_due = self.program.is_blank() && self.program.language.starts_with("c++");
        if is_due { &stand_in } else { &self.program }
            .source("Main", site)
            .ok()
    }
}

impl Job for Work {
    fn perform(
        self,
        site: &Site,
        lang: Lang,
        control: &Control,
        so_far: &dyn Fn(Message),
    ) -> Result<Message> {
        let workspace = &site.workspace;
        let problem = &match &self.own {
            Some(parts) => parts.problem(site)?,
            None => site.problem_at(&self.handle)?,
        };
        let program = || self.program.source("Main", site);
        let message = |page: Page, ran_out| {
            Message::of(JobResult::in_both(lang, |lang| JobResult {
                ran_out,
                ..reported(&page, lang)
            }))
        };
        Ok(match self.kind {
            Kind::Judge => {
                let program = program()?;
                let author = workspace.author_of(&program);
                message(
                    (&workspace.judge_as(author, problem, &program, self.verdict, control)?).into(),
                    false,
                )
            }
            Kind::Run => {
                let input = self.input.as_deref().unwrap_or_default().as_bytes();
                message(
                    (&workspace.run(problem, &program()?, input, control)?).into(),
                    false,
                )
            }
            Kind::Find => {
                let found = workspace.find(problem, &program()?, &self.search(), control)?;
                message((&found).into(), self.ran_out(&found))
            }
            Kind::Why | Kind::Fix => self.why(site, problem, lang, control, so_far)?,
            Kind::Explain => self.explain(site, problem, lang, control)?,
            Kind::Prepare => {
                workspace.prepare(problem, self.likely_program(site).as_ref(), control)?;
                Message::of(JobResult::default())
            }
            Kind::Sample => {
                let sample = workspace
                    .generated_sample(problem, control)?
                    .map_err(Error::problem)?;
                Message::of(JobResult {
                    sample: Some(Example::new(&sample, 1, lang)),
                    ..JobResult::default()
                })
            }
        })
    }

    fn is_in_background(&self) -> bool {
        self.kind == Kind::Prepare
    }
}
