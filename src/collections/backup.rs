//! A user's history on BOJ, as boj-vault saved it: `solved/<number>/` has a problem's page, and `submissions/<number>/`
//! each submission with its verdict. No picture is opened.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::hub::PROGRAMS;
use crate::error::{Error, Result};
use crate::files::{self, read_file};
use crate::problem::{FixedTest, Judged, Latitude, Origin, Problem, Tag};
use crate::run::{Rules, Source};
use crate::statement::boj_samples;
use crate::verdict::Verdict;
use crate::words::Text;

pub(super) const ABOUT: &str = "problem.json";
pub(super) const SOLVED: &str = "solved";
const SUBMISSIONS: &str = "submissions";
const PAGE: &str = "problem.html";
const MOST_MB: u64 = 64;
/// A problem's latest accepted programs are lent, up to this many.
const MOST_LENT: usize = 2;
/// What BOJ puts among a problem's tags that is no subject.
const LABELS: [&str; 16] = [
    "성공",
    "실패",
    "다국어",
    "원문",
    "한국어",
    "스페셜 저지",
    "서브태스크",
    "점수",
    "전체 채점",
    "언어 제한",
    "함수 구현",
    "인터랙티브",
    "번외",
    "투 스텝",
    "부분 성공",
    "채점 준비 중",
];
const TIERS: [&str; 6] = ["Bronze", "Silver", "Gold", "Platinum", "Diamond", "Ruby"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct About {
    title: String,
    time_limit: String,
    memory_limit: String,
    tags: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Submission {
    pub submission_id: u64,
    pub problem_id: u64,
    pub problem_title: String,
    pub result: String,
    /// In kilobytes.
    pub memory: Option<i64>,
    /// In milliseconds.
    pub time: Option<i64>,
    language: String,
    submitted_at: String,
    #[serde(skip)]
    pub source: PathBuf,
}

impl Submission {
    /// None for one that was not judged, or got a part of the points.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        use Verdict::*;
        let result = self.result.replace('\u{a0}', " ");
        let all = [
            Accepted,
            WrongAnswer,
            PresentationError,
            TimeLimitExceeded,
            MemoryLimitExceeded,
            OutputLimitExceeded,
            RuntimeError,
            CompileError,
        ];
        let is_it =
            |verdict: &Verdict| result.starts_with(verdict.text().get(crate::words::Lang::Ko));
        all.into_iter()
            .find(is_it)
            .or((result == "100점").then_some(Accepted))
    }

    /// Without the link to edit it, which BOJ shows beside it.
    pub(crate) fn language(&self) -> &str {
        self.language.split('/').next().unwrap_or_default().trim()
    }

    /// In ISO 8601, from BOJ's `2023년 5월 15일 01:34:19`.
    pub(crate) fn date(&self) -> Option<String> {
        let numbers = self
            .submitted_at
            .split(|it: char| !it.is_ascii_digit())
            .filter(|it| !it.is_empty());
        let [year, month, day, hour, minute, second] = Vec::from_iter(numbers)[..] else {
            return None;
        };
        Some(format!(
            "{year}-{month:0>2}-{day:0>2}T{hour:0>2}:{minute:0>2}:{second:0>2}+09:00"
        ))
    }
}

fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&files::read_text(path, MOST_MB)?)
        .map_err(|error| Error::problem(Text::verbatim(error)).within(path.display()))
}

/// Whether a folder with these names in it is the top of a backup.
pub(super) fn is_top(names: &[String]) -> bool {
    [SOLVED, SUBMISSIONS]
        .iter()
        .all(|wanted| names.iter().any(|name| name == wanted))
}

/// The number of the problem whose page is in this folder.
pub(super) fn id_of(folder: &Path, names: &[String]) -> Option<String> {
    let number = folder.file_name()?.to_str()?;
    let is_its_page = names.iter().any(|name| name == ABOUT) && folder.parent()?.ends_with(SOLVED);
    (is_its_page && number.parse::<u32>().is_ok()).then(|| number.to_owned())
}

/// Those in one problem's folder, from the latest. Each is read only when it is asked for.
fn submissions_in(folder: &Path) -> impl Iterator<Item = Result<Submission>> {
    let names = files::names(folder).unwrap_or_default();
    let is_source = |name: &&String| !name.ends_with(".json") && !name.ends_with(".png");
    let number = |name: &String| Some((name.split_once('.')?.0.parse::<u64>().ok()?, name.clone()));
    let mut sources = Vec::from_iter(names.iter().filter(is_source).filter_map(number));
    sources.sort_unstable();
    sources.into_iter().rev().map(move |(number, name)| {
        Ok(Submission {
            source: folder.join(name),
            ..read_json(&folder.join(format!("{number}.json")))?
        })
    })
}

/// Every submission in the backups at or just under this folder, from the earliest. An error is one that does not open.
pub(crate) fn history(root: &Path) -> Vec<Result<Submission>> {
    let inner = files::names(root)
        .unwrap_or_default()
        .into_iter()
        .map(|name| root.join(name));
    let mut all = Vec::new();
    for top in [root.to_owned()]
        .into_iter()
        .chain(inner)
        .filter(|it| files::names(it).is_ok_and(|names| is_top(&names)))
    {
        for number in files::names(&top.join(SUBMISSIONS)).unwrap_or_default() {
            all.extend(submissions_in(&top.join(SUBMISSIONS).join(number)));
        }
    }
    all.sort_by_key(|it| it.as_ref().map_or(0, |it| it.submission_id));
    all
}

/// `Silver III` for the badge `tier/8.svg`.
fn tier(page: &str) -> Option<String> {
    let level: usize = page
        .split_once("/tier/")?
        .1
        .split_once('.')?
        .0
        .parse()
        .ok()?;
    let level = level.checked_sub(1)?;
    Some(format!(
        "{} {}",
        TIERS.get(level / 5)?,
        ["V", "IV", "III", "II", "I"][level % 5]
    ))
}

/// What a backup has of the problem whose page is in this folder. `name` is its collection's.
pub(super) fn open(folder: &Path, id: &str, name: &str) -> Result<Problem> {
    let about: About = read_json(&folder.join(ABOUT))?;
    let mut problem = Problem {
        origin: Origin::Collection,
        ..Problem::blank(id)
    };
    if !about.title.is_empty() {
        problem.naming.title = Text::verbatim(&about.title);
    }
    let number = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
    let stated = problem.limits.with(
        number(&about.time_limit),
        number(&about.memory_limit).map(|it| it as u64),
    );
    problem.statement.states_limits = stated.is_ok() && number(&about.time_limit).is_some();
    problem.limits = stated.unwrap_or(problem.limits);
    problem.limits.rules = Rules::Boj;
    problem.limits.gives_extra_time = !about.time_limit.contains("추가 시간 없음");
    problem.statement.link = Some(format!("https://www.acmicpc.net/problem/{id}"));
    problem.statement.topics.tags = about
        .tags
        .iter()
        .filter(|it| !LABELS.contains(&it.as_str()))
        .map(|it| Tag::parse(it))
        .collect();
    let has = |label: &str| about.tags.iter().any(|tag| tag == label);
    problem.checking.judged = if ["인터랙티브", "함수 구현", "투 스텝"].into_iter().any(has)
    {
        Judged::Interactively
    } else if has("스페셜 저지") || has("점수") {
        Judged::Unstated(Latitude::ANYTHING)
    } else {
        Judged::ByOutput
    };
    if folder.join(PAGE).is_file() {
        let bytes = read_file(&folder.join(PAGE), MOST_MB)?;
        let page = String::from_utf8_lossy(&bytes);
        problem.statement.page = Some(Source::file(folder.join(PAGE)));
        problem.statement.topics.tier = tier(&page);
        problem.inputs.tests = (1..)
            .zip(boj_samples(&page))
            .map(|(number, (input, answer))| FixedTest::sample(number, input, answer))
            .collect();
    }
    let submissions = files::parent(files::parent(folder))
        .join(SUBMISSIONS)
        .join(id);
    let runs_here = |it: &Submission| {
        it.source
            .extension()
            .is_some_and(|end| PROGRAMS.iter().any(|known| end == *known))
    };
    let accepted = submissions_in(&submissions)
        .flatten()
        .filter(|it| it.verdict() == Some(Verdict::Accepted) && runs_here(it));
    let lent = |it: Submission| Source {
        name: format!(
            "{name}:{id}/{}",
            it.source.file_name().unwrap_or_default().display()
        ),
        ..Source::file(&it.source)
    };
    problem.accepted = accepted.take(MOST_LENT).map(lent).collect();
    Ok(problem)
}
