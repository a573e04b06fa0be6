//! `new`.

use std::path::PathBuf;

use super::console::Console;
use super::{Finding, arguments, import, target};
use crate::input::{read_file, strip_marks};
use crate::interop::Draft;
use crate::problem::{Jury, Manifest, Problem};
use crate::run::Source;
use crate::words::Result;

pub(super) fn new(options: arguments::New, console: &Console) -> Result<Finding> {
    let (parts, id) = (&options.parts, options.id.file_name().unwrap_or_default().to_string_lossy());
    // What the flags alone make of a problem, to check them and the samples by.
    let outline = target::altered(Problem::blank(&id), parts)?;
    crate::run::process::catch_interrupts()?;
    let mut draft = Draft::new(&id, Manifest::titled(options.title.as_deref().unwrap_or(&id)));
    let mut copy = |role: &str, path: &Option<PathBuf>| -> Result<Option<String>> {
        let Some(path) = path else { return Ok(None) };
        let (source, beside) =
            (Source::file(path), crate::run::folders::parent(path).canonicalize().unwrap_or_default());
        let name =
            path.extension().map_or(role.to_owned(), |extension| format!("{role}.{}", extension.display()));
        let bytes = source.bytes()?;
        for (header, bytes) in source.headers(&bytes, &[]) {
            let place = header.strip_prefix(&beside).ok().map(|place| place.to_string_lossy().into_owned());
            draft.files.extend(
                place
                    .filter(|place| draft.files.iter().all(|(other, _)| other != place))
                    .map(|place| (place, bytes)),
            );
        }
        draft.files.push((name.clone(), bytes.into_owned()));
        Ok(Some(name))
    };
    let (reference, generator, checker) = (
        copy("reference", &parts.reference)?,
        copy("generator", &parts.generator)?,
        copy("checker", &parts.checker)?,
    );
    let manifest = &mut draft.manifest;
    (manifest.reference, manifest.generators, manifest.checker) =
        (reference, Vec::from_iter(generator), checker);
    (manifest.time_limit, manifest.memory_limit, manifest.compare) =
        (parts.time_limit, parts.memory_limit, parts.compare.clone());
    manifest.input = outline.spec.as_ref().map(|spec| spec.text().to_owned());
    let jury = Jury::new(&outline);
    for (number, pair) in (1..).zip(options.sample.chunks_exact(2)) {
        let input = jury.desk().admit(&read_file(&pair[0], 64)?)?.map_err(target::in_file(Some(&pair[0])))?;
        draft.add_test(
            &format!("sample_{number}"),
            input,
            Some(strip_marks(&read_file(&pair[1], 64)?).into_owned()),
        );
    }
    let made = draft.write(&options.id, options.force, console.lang)?;
    import::announce(&[made], &[], console)
}
