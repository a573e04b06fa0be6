//! online-judge-tools' test folder: `NAME.in` beside `NAME.out`.

use std::path::{Path, PathBuf};

use super::archive;
use super::draft::Draft;
use super::new_folder::NewFolder;
use crate::error::Result;
use crate::files;
use crate::judge::Test;
use crate::jury::Jury;
use crate::problem::{Manifest, Rule, has_long_reals, usual_comparison};
use crate::words::{Text, interop as say};

/// `folder` is the test folder, or the one that holds it as `test`.
fn test_folder(folder: &Path) -> PathBuf {
    Some(folder.join("test"))
        .filter(|inner| inner.is_dir())
        .unwrap_or_else(|| folder.to_owned())
}

pub(crate) fn holds_tests(folder: &Path) -> bool {
    files::names(&test_folder(folder))
        .is_ok_and(|names| names.iter().any(|name| name.ends_with(".in")))
}

pub(crate) fn read(folder: &Path) -> Result<Draft> {
    let tests = test_folder(folder);
    let named = if tests.ends_with("test") || tests.ends_with("tests") {
        files::parent(&tests)
    } else {
        &tests
    };
    let id = named.file_name().unwrap_or_default().to_string_lossy();
    let mut draft = Draft::new(&id, Manifest::titled(&id));
    let mut files = archive::folder(&tests)?;
    let inputs: Vec<_> = files
        .extract_if(.., |name, _| name.ends_with(".in"))
        .collect();
    let answers = Vec::from_iter(
        files
            .iter()
            .filter(|(name, _)| name.ends_with(".out") || name.ends_with(".ans"))
            .map(|(_, answer)| answer.clone()),
    );
    if has_long_reals(&answers) {
        let rule = usual_comparison("", &answers).name();
        draft.notes.push(say::long_reals_get_a_tolerance(&rule));
        draft.manifest.compare = Some(rule);
    }
    for (name, input) in inputs {
        let name = &name[..name.len() - ".in".len()];
        let answer = ["out", "ans"]
            .iter()
            .find_map(|end| files.remove(&format!("{name}.{end}")));
        draft.add_test(name, input, answer);
    }
    draft.notes.extend(
        files
            .keys()
            .filter(|name| name.ends_with(".out") || name.ends_with(".ans"))
            .map(say::answer_without_input),
    );
    draft.notes.push(say::no_limits_given());
    Ok(draft)
}

pub(crate) fn write(jury: &Jury, tests: &[Test], folder: &mut NewFolder) -> Result<Vec<Text>> {
    for test in tests {
        let case = test.load(jury)?;
        folder.add(&format!("{}.in", test.name), &case.input)?;
        folder.add(
            &format!("{}.out", test.name),
            &case.expected.unwrap_or_default(),
        )?;
    }
    let checking = &jury.problem.checking;
    let inexact = checking.checker.is_some()
        || checking.compare.ignores_case
        || matches!(checking.compare.rule, Rule::Float { .. });
    Ok(Vec::from_iter(inexact.then(say::oj_compares_exactly)))
}
