//! `new`.

use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::{arguments, import, target};
use crate::error::Result;
use crate::files::{read_file, read_text};
use crate::formats::Draft;
use crate::jury::Validator;
use crate::problem::{Manifest, Problem};
use crate::run::Source;
use crate::workspace::{Imported, Workspace};

const MOST_SAMPLE_MB: u64 = 64;

pub(super) fn new(
    options: arguments::New,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let parts = &options.parts;
    let id = options.id.file_name().unwrap_or_default().to_string_lossy();
    // What the flags alone make of a problem, to check them and the samples by.
    let outline = Problem::blank(&id).with(&parts.overrides())?;
    console.catch_interrupts()?;

    let mut draft = Draft::new(
        &id,
        Manifest::titled(options.title.as_deref().unwrap_or(&id)),
    );
    let mut copy = |role: &str, path: &Option<PathBuf>| {
        path.as_ref()
            .map(|path| copy_program(&mut draft, role, path))
            .transpose()
    };
    let reference = copy("reference", &parts.reference)?;
    let generator = copy("generator", &parts.generator)?;
    let checker = copy("checker", &parts.checker)?;
    let validator = copy("validator", &parts.validator)?;
    let interactor = copy("interactor", &parts.interactor)?;
    draft.manifest = Manifest {
        reference,
        generators: Vec::from_iter(generator),
        checker,
        validator,
        interactor,
        interactor_protocol: outline
            .checking
            .interactor
            .as_ref()
            .map(|it| it.protocol)
            .unwrap_or_default(),
        time_limit: parts.time_limit,
        memory_limit: parts.memory_limit,
        function: parts.function.clone(),
        compare: parts.compare.clone(),
        input: outline.description().map(|spec| spec.text().to_owned()),
        ..draft.manifest
    };

    let jury = workspace.jury(&outline, &console.control);
    for (number, pair) in (1..).zip(options.sample.chunks_exact(2)) {
        let input = read_file(&pair[0], MOST_SAMPLE_MB)?;
        let input = Validator::new(&jury)
            .admit(&input)
            .map_err(target::in_file(Some(&pair[0])))?;
        draft.add_test(
            &format!("sample_{number}"),
            input,
            Some(read_text(&pair[1], MOST_SAMPLE_MB)?.into_bytes()),
        );
    }
    let made = Imported::write(
        draft,
        &options.id,
        options.force,
        console.lang,
        &console.control,
    )?;
    import::announce(&[made], &[], console)
}

/// Adds a program to the draft under the name of its role, with the headers beside it. Returns that name.
fn copy_program(draft: &mut Draft, role: &str, path: &Path) -> Result<String> {
    let source = Source::file(path);
    let bytes = source.bytes()?;
    for (place, bytes) in source.headers_beside(&bytes) {
        if draft.files.iter().all(|(other, _)| *other != place) {
            draft.files.push((place, bytes));
        }
    }
    let name = path.extension().map_or(role.to_owned(), |extension| {
        format!("{role}.{}", extension.display())
    });
    draft.files.push((name.clone(), bytes.into_owned()));
    Ok(name)
}
