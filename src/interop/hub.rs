//! A learner's repository, as the BaekjoonHub extension lays it out: `<site>/<tier>/<number>. <title>/`, with
//! a README and the accepted programs.

use std::path::Path;

use super::{programmers, readme::Readme};
use crate::call::{Function, USUAL_NAME};
use crate::error::{Error, Result};
use crate::files::{self, read_text};
use crate::problem::{FixedTest, Judged, Origin, Problem};
use crate::run::{Limits, Rules, Source};
use crate::words::{Text, interop as say};

pub(super) const README: &str = "README.md";
const MOST_README_MB: u64 = 16;
/// Each site's folder, and what comes before its problems' numbers. macOS may store Hangul taken apart.
const SITES: [(&str, &str); 5] = [
    ("백준", ""),
    ("\u{1107}\u{1162}\u{11a8}\u{110c}\u{116e}\u{11ab}", ""),
    ("프로그래머스", "programmers/"),
    (
        "\u{1111}\u{1173}\u{1105}\u{1169}\u{1100}\u{1173}\u{1105}\u{1162}\u{1106}\u{1165}\u{1109}\u{1173}",
        "programmers/",
    ),
    ("SWEA", "swea/"),
];
/// The programs that can be run here. The extension writes `.cc` for C++.
const PROGRAMS: [&str; 10] = ["c", "cc", "cpp", "cs", "go", "java", "js", "kt", "py", "rs"];
/// The extension can sort by language first. A folder with more in it than this is no such repository.
const MOST_LANGUAGES: usize = 64;

/// The number and the title in a problem's folder name.
fn parts_of(name: &str) -> Option<(&str, &str)> {
    name.split_once('.').filter(|(number, _)| {
        !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
    })
}

/// What the problem in this folder is called, if it is laid out so: `1074`, or `programmers/12947`.
pub(crate) fn id_of(folder: &Path) -> Option<String> {
    let (number, _) = parts_of(folder.file_name()?.to_str()?)?;
    let site = folder.parent()?.parent()?.file_name()?;
    SITES
        .iter()
        .find(|(name, _)| site == *name)
        .map(|(_, prefix)| format!("{prefix}{number}"))
}

/// The folders of the problem with this id, from the repository's root. A problem moves when its tier does.
pub(super) fn places(root: &Path, id: &str) -> Vec<String> {
    let (prefix, number) = id.split_at(id.rfind('/').map_or(0, |slash| slash + 1));
    let names = |place: &str| files::names(&root.join(place)).unwrap_or_default();
    let languages = Some(names(""))
        .filter(|names| names.len() <= MOST_LANGUAGES)
        .unwrap_or_default();
    let mut places = Vec::new();
    for above in std::iter::once(String::new()).chain(languages.into_iter().map(|name| name + "/"))
    {
        for (site, _) in SITES.iter().filter(|site| site.1 == prefix) {
            for tier in names(&format!("{above}{site}")) {
                let own = names(&format!("{above}{site}/{tier}"))
                    .into_iter()
                    .filter(|name| parts_of(name).is_some_and(|parts| parts.0 == number));
                places.extend(own.map(|name| format!("{above}{site}/{tier}/{name}")));
            }
        }
    }
    places
}

/// What one folder has of a problem. `lender` is what reports call the folder.
pub(crate) fn open(folder: &Path, id: &str, lender: &str) -> Result<Problem> {
    let (names, path) = (files::names(folder)?, folder.join(README));
    let text = if names.iter().any(|name| name == README) {
        Some(read_text(&path, MOST_README_MB)?)
    } else {
        None
    };
    let readme = text
        .as_deref()
        .map(|text| {
            Readme::read(text)
                .ok_or_else(|| Error::problem(say::readme_is_empty()).within(path.display()))
        })
        .transpose()?
        .unwrap_or_default();
    let name_of = |folder: &Path| {
        folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .replace('\u{2005}', " ")
    };
    let folder_name = name_of(folder);

    let mut problem = Problem {
        origin: Origin::Collection,
        ..Problem::blank(id)
    };
    problem.naming.title = Text::verbatim(
        readme
            .title
            .or(parts_of(&folder_name).map(|(_, title)| title.trim()))
            .unwrap_or(id),
    );
    problem.statement.readme = readme.statement.map(|_| Source::file(&path));
    problem.statement.link = readme.link.map(str::to_owned);
    problem.statement.states_limits = false;
    problem.statement.topics.tier = Some(
        readme
            .tier
            .map_or_else(|| name_of(files::parent(folder)), str::to_owned),
    );
    problem.statement.topics.tags = readme.tags;
    if readme.statement.is_some_and(allows_several_answers) {
        problem.checking.judged = Judged::BySpecialJudge;
    }
    let is_program = |name: &&String| {
        name.rsplit_once('.')
            .is_some_and(|(_, end)| PROGRAMS.contains(&end))
    };
    problem.accepted = names
        .iter()
        .filter(is_program)
        .map(|name| Source {
            name: format!("{lender}/{name}"),
            ..Source::file(folder.join(name))
        })
        .collect();
    if !id.contains('/') {
        problem.limits.rules = Rules::Boj;
    } else if let Some(draft) = text
        .as_deref()
        .filter(|_| id.starts_with("programmers/"))
        .and_then(|text| programmers::read(text).ok())
    {
        problem.limits = Limits {
            rules: Rules::NoExtras,
            ..problem.limits
        }
        .with(draft.manifest.time_limit, draft.manifest.memory_limit)
        .map_err(Error::problem)?;
        problem.statement.states_limits = true;
        problem.checking.function = Function::named(USUAL_NAME).ok();
        problem.checking.judged = Judged::ByOutput;
        let file = |(name, bytes): &(String, Vec<u8>)| Source::held(name, bytes.clone());
        let test = |(number, pair): (usize, &[_])| FixedTest {
            name: format!("sample_{number}"),
            input: file(&pair[0]),
            printed: false,
            answer: Some(file(&pair[1])),
        };
        problem.inputs.tests = (1..).zip(draft.files.chunks_exact(2)).map(test).collect();
    }
    Ok(problem)
}

/// A README does not say whether there is a special judge. This counts only where no other collection says.
fn allows_several_answers(statement: &str) -> bool {
    const SIGNS: &str = "아무거나|아무것이나|아무순서|임의의순서|순서는상관|오차|여러개인경우|여러개일|여러개라면|여러개면|여러가지인|여러가지일|여러가지라면|\
        여러가지면|여럿|그중하나|하나만출력|anyofthem|anyoneof|anyorder|anysuch|printany|outputany|relativeerror|absoluteerror|multipleanswers|multiplesolutions";
    let bare = statement
        .to_lowercase()
        .split_whitespace()
        .collect::<String>();
    SIGNS.split('|').any(|sign| bare.contains(sign))
}
