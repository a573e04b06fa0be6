//! What a job is. Each calls the workspace as its command does, and gives the data of that command's page.

use std::time::Duration;

use serde::Deserialize;

use super::message::Message;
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
use crate::workspace::{Why, WhyReport};

const LONGEST_SEARCH: u64 = 600;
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
}

/// A source that was pasted, or a file in the served folder.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Program {
    text: String,
    language: String,
    file: Option<String>,
}

/// A problem of one's own.
#[derive(Deserialize)]
struct Own {
    reference: Program,
    spec: String,
    function: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Work {
    kind: Kind,
    #[serde(default)]
    handle: String,
    own: Option<Own>,
    #[serde(default)]
    program: Program,
    input: Option<String>,
    /// For a search.
    seconds: Option<u64>,
    /// What the real judge said.
    verdict: Option<Verdict>,
}

impl Program {
    /// `stem` is what reports call a pasted source.
    fn source(&self, stem: &str, site: &Site) -> Result<Source> {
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
        report: Some(page.data(false, lang)),
        input: input.map(|run| String::from_utf8_lossy(&run.input)),
        lines: Vec::from_iter(page.line),
        ..JobResult::default()
    }
}

impl Work {
    fn search(&self) -> Search {
        let usual = Search::default();
        Search {
            time: self.seconds.map_or(usual.time, |seconds| {
                Duration::from_secs(seconds.clamp(1, LONGEST_SEARCH))
            }),
            verdict: self.verdict,
            ..usual
        }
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
            so_far(Message::of(JobNews::SoFar {
                so_far: &reported(&why_page::parts(report, lang).0, lang),
            }))
        };
        let report = site
            .workspace
            .why_as_it_comes(problem, &program, &asked, control, &tell)?;
        let (page, steps) = why_page::parts(&report, lang);
        Ok(Message::of(JobResult {
            explanation: steps.as_ref().map(Played::OwnRun),
            fixed: report.fix.as_ref().map(|fix| fix.source.as_str()),
            may_fix: report.fix_command.is_some(),
            ..reported(&page, lang)
        }))
    }

    /// `so_far` is given each part of the result that is known before the whole.
    pub(super) fn perform(
        self,
        site: &Site,
        lang: Lang,
        control: &Control,
        so_far: &dyn Fn(Message),
    ) -> Result<Message> {
        let workspace = &site.workspace;
        let problem = &match &self.own {
            Some(Own {
                reference,
                spec,
                function,
            }) => Problem::of_texts(
                reference.source("Reference", site)?,
                spec,
                function.as_deref(),
            )?,
            None => site.problem_at(&self.handle)?,
        };
        let program = || self.program.source("Main", site);
        let input = self.input.as_deref().unwrap_or_default().as_bytes();
        let message = |page: Page| Message::of(reported(&page, lang));
        Ok(match self.kind {
            Kind::Judge => {
                let program = program()?;
                let author = workspace.author_of(&program);
                message(
                    (&workspace.judge_as(author, problem, &program, self.verdict, control)?).into(),
                )
            }
            Kind::Run => message((&workspace.run(problem, &program()?, input, control)?).into()),
            Kind::Find => {
                message((&workspace.find(problem, &program()?, &self.search(), control)?).into())
            }
            Kind::Why | Kind::Fix => self.why(site, problem, lang, control, so_far)?,
            Kind::Explain if !workspace.has_pictures(problem) => Message::of(JobResult {
                explanation: Some(Played::OwnRun(&steps::of_reference(
                    &workspace.trace_reference(problem, input, control)?,
                    lang,
                ))),
                ..JobResult::default()
            }),
            Kind::Explain => Message::of(JobResult {
                explanation: Some(Played::Algorithm(
                    &workspace.explain(problem, input, None, lang)?,
                )),
                ..JobResult::default()
            }),
            Kind::Sample => match workspace.generated_sample(problem, control)? {
                Ok(sample) => Message::of(JobResult {
                    sample: Some(Example::new(&sample, 1, lang)),
                    ..JobResult::default()
                }),
                Err(reason) => return Err(Error::problem(reason)),
            },
        })
    }
}
