//! A learner's repository, as the BaekjoonHub extension writes it: a folder for each problem, with a README and the
//! accepted programs. The usual place is `<site>/<tier>/<number>. <title>/`, and a README's link holds in any other.

use std::path::Path;

use super::programmers;
use crate::error::{Error, Result};
use crate::files;
use crate::files::{composed, read_text};
use crate::problem::{FixedTest, Judged, Latitude, Origin, Problem, Site};
use crate::run::{Limits, Rules, Source};
use crate::source::call::{Function, USUAL_NAME};
use crate::statement::{Readme, heading, html, with_plain_lines};
use crate::words::{Text, interop as say};

pub(super) const README: &str = "README.md";
const MOST_README_MB: u64 = 16;
const SITES: [(&str, Site); 3] = [
    ("백준", Site::Boj),
    ("프로그래머스", Site::Programmers),
    ("SWEA", Site::Swea),
];
/// The programs that can be run here. The extension writes `.cc` for C++.
pub(super) const PROGRAMS: [&str; 10] =
    ["c", "cc", "cpp", "cs", "go", "java", "js", "kt", "py", "rs"];

fn name_of(folder: &Path) -> String {
    composed(&folder.file_name().unwrap_or_default().to_string_lossy()).replace('\u{2005}', " ")
}

/// The number and the title in a problem's folder name.
fn parts_of(name: &str) -> Option<(&str, &str)> {
    let (number, title) = name.split_once('.')?;
    let number = number.trim_end_matches('번');
    number
        .parse::<u64>()
        .is_ok()
        .then(|| (number, title.trim()))
}

/// What the problem in this folder is called, if the folder has the usual place: `1074`, or `programmers/12947`.
pub(super) fn id_by_place(folder: &Path) -> Option<String> {
    let site = name_of(folder.parent()?.parent()?);
    let (_, site) = SITES.iter().find(|(name, _)| site == *name)?;
    Some(site.id(parts_of(&name_of(folder))?.0))
}

fn readme_in(folder: &Path) -> Result<Option<String>> {
    let path = folder.join(README);
    if !path.is_file() {
        return Ok(None);
    }
    Ok(Some(with_plain_lines(&read_text(&path, MOST_README_MB)?)))
}

/// The same by its README's link, or failing that by its place.
pub(crate) fn id_of(folder: &Path) -> Option<String> {
    let linked = || Readme::read(&readme_in(folder).ok()??)?.id();
    linked().or_else(|| id_by_place(folder))
}

/// The problem that a program is for, if it lies in a learner's folder and is one of that problem's.
pub(crate) fn id_of_program(program: &Path) -> Option<String> {
    let folder = files::parent(program);
    let id = id_of(folder)?;
    let text = readme_in(folder).ok().flatten().unwrap_or_default();
    let title = Readme::read(&text).and_then(|readme| readme.title);
    is_for(&name_of(program), folder, &id, title).then_some(id)
}

/// Whether the program with this name is for the problem of its folder's README. Under some of the extension's
/// settings many problems share a folder, whose README is then only the last one's.
fn is_for(name: &str, folder: &Path, id: &str, title: Option<&str>) -> bool {
    let letters = |text: &str| {
        String::from_iter(
            composed(text)
                .to_lowercase()
                .chars()
                .filter(|letter| letter.is_alphanumeric()),
        )
    };
    let number = id.rsplit('/').next().unwrap_or(id);
    let title = title.map(letters).filter(|title| !title.is_empty());
    let names_it = |name: &str| {
        name.split(|letter: char| !letter.is_ascii_digit())
            .any(|digits| digits == number)
            || title == Some(letters(name))
    };
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    id_by_place(folder).is_some()
        || names_it(&name_of(folder))
        || names_it(stem)
        || ["main", "solution"].contains(&&*letters(stem))
}

/// What one folder has of a problem. `lender` is what reports call the folder.
pub(crate) fn open(folder: &Path, id: &str, lender: &str) -> Result<Problem> {
    let names = files::names(folder)?;
    let path = folder.join(README);
    let text = readme_in(folder)?;
    let readme = match &text {
        Some(text) => Readme::read(text)
            .ok_or_else(|| Error::problem(say::readme_is_empty()).within(path.display()))?,
        None => Readme::default(),
    };
    let folder_name = name_of(folder);
    let title = readme
        .title
        .or(parts_of(&folder_name).map(|(_, title)| title));

    let mut problem = Problem {
        origin: Origin::Collection,
        ..Problem::blank(id)
    };
    problem.naming.title = Text::verbatim(title.unwrap_or(id));
    problem.statement.readme = readme.statement.map(|_| Source::file(&path));
    problem.statement.link = readme.link().map(str::to_owned);
    problem.statement.states_limits = false;
    let tier_by_place = || id_by_place(folder).map(|_| name_of(files::parent(folder)));
    problem.statement.topics.tier = readme.tier.map(str::to_owned).or_else(tier_by_place);
    problem.statement.topics.tags = readme.tags;
    problem.checking.judged = Judged::Unstated(Latitude::default());
    problem.inputs.tests = samples(folder, &names);
    let is_program = |name: &&String| {
        name.rsplit_once('.')
            .is_some_and(|(_, end)| PROGRAMS.contains(&end))
            && is_for(name, folder, id, title)
    };
    let lent = |name: &String| Source {
        name: format!("{lender}/{name}"),
        ..Source::file(folder.join(name))
    };
    problem.accepted = names.iter().filter(is_program).map(lent).collect();
    if !id.contains('/') {
        problem.limits.rules = Rules::Boj;
    } else if id.starts_with("programmers/") {
        take_function(&mut problem, text.as_deref().unwrap_or_default())?;
    }
    Ok(problem)
}

/// `input.txt` with `output.txt`, `input1.txt` with `output1.txt`, and so on.
fn samples(folder: &Path, names: &[String]) -> Vec<FixedTest> {
    let sample = |name: &String| {
        let number = name.strip_prefix("input")?.strip_suffix(".txt")?;
        let answer = format!("output{number}.txt");
        let is_a_pair = number.bytes().all(|byte| byte.is_ascii_digit()) && names.contains(&answer);
        is_a_pair.then(|| FixedTest {
            name: format!("sample_{}", if number.is_empty() { "1" } else { number }),
            input: Source::file(folder.join(name)),
            printed: false,
            answer: Some(Source::file(folder.join(answer))),
        })
    };
    names.iter().filter_map(sample).collect()
}

/// Makes it a function with Programmers' limits, if the README has a table of samples.
fn take_function(problem: &mut Problem, readme: &str) -> Result<()> {
    let Ok(draft) = programmers::read(readme) else {
        return Ok(());
    };
    let limits = Limits {
        rules: Rules::NoExtras,
        ..problem.limits
    };
    problem.limits = limits
        .with(draft.manifest.time_limit, draft.manifest.memory_limit)
        .map_err(Error::problem)?;
    problem.statement.states_limits = true;
    problem.checking.function = Function::named(USUAL_NAME).ok();
    problem.checking.judged = Judged::Unstated(if draft.manifest.several_answers {
        Latitude::ANYTHING
    } else {
        Latitude::default()
    });
    let file = |(name, bytes): &(String, Vec<u8>)| Source::held(name, bytes.clone());
    let test = |(number, pair): (usize, &[_])| FixedTest {
        name: format!("sample_{number}"),
        input: file(&pair[0]),
        printed: false,
        answer: Some(file(&pair[1])),
    };
    problem.inputs.tests = (1..).zip(draft.files.chunks_exact(2)).map(test).collect();
    Ok(())
}

/// A README does not say whether there is a special judge, so its words have to. A list of problems has no use for
/// this, which is why [`open`] leaves it out.
pub(crate) fn with_latitude(mut problem: Problem) -> Result<Problem> {
    let (Judged::Unstated(_), None, Some(readme)) = (
        problem.checking.judged,
        &problem.checking.function,
        &problem.statement.readme,
    ) else {
        return Ok(problem);
    };
    let text = with_plain_lines(&readme.text()?);
    let statement = Readme::read(&text)
        .and_then(|readme| readme.statement)
        .unwrap_or_default();
    let is_about_output =
        |line: &&str| heading(line).is_some_and(|words| ["출력", "Output"].contains(&words));
    let output = Vec::from_iter(
        statement
            .lines()
            .skip_while(|line| !is_about_output(line))
            .skip(1),
    )
    .join("\n");
    problem.checking.judged = Judged::Unstated(Latitude::of_statement(
        &html::parse(statement).text(),
        &html::parse(&output).text(),
    ));
    Ok(problem)
}
