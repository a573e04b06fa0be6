//! A stack like the judge's, for Windows' executables.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files;
use crate::platform::patiently;
use crate::run::cache::{Cache, Entry, Key};
use crate::run::language::{Family, Language};
use crate::run::toolchain::{identity, version};

/// The stack that a Windows program reserves, if it has 64-bit addresses and if not. Only the part in use
/// takes memory, so the memory limit is met first, as on the judge.
pub(super) const STACK_BYTES: (u64, u32) = (4 << 30, 256 << 20);

/// The flag that gives a 32-bit program 4 GB of addresses, which it needs as each thread reserves that stack.
const LARGE_ADDRESS_AWARE: u8 = 0x20;

/// Sets the stack in a Windows executable's header, which is the only place that the system takes it from.
fn widen_stack(image: &mut [u8]) -> Option<()> {
    let signature = u32::from_le_bytes(*image.get(0x3c..)?.first_chunk()?) as usize;
    let (file, optional) = image
        .get_mut(signature..)?
        .split_at_mut_checked(24)
        .filter(|(file, _)| file.starts_with(b"PE\0\0"))?;
    file[22] |= LARGE_ADDRESS_AWARE;
    let size = match optional.first_chunk()? {
        [0x0b, 0x02] => STACK_BYTES.0.to_le_bytes().to_vec(),
        _ => STACK_BYTES.1.to_le_bytes().to_vec(),
    };
    optional
        .get_mut(72..72 + size.len())?
        .copy_from_slice(&size);
    Some(())
}

/// Copies a Windows executable, or rewrites it, with a stack like the judge's.
pub(in crate::run) fn copy_with_stack(from: &Path, to: &Path) -> io::Result<()> {
    let mut image = patiently(|| fs::read(from))?;
    widen_stack(&mut image).ok_or(io::ErrorKind::InvalidData)?;
    patiently(|| fs::write(to, &image))
}

/// On Windows, a copy of Python or Node with such a stack, and the entry that holds it. None for one
/// that cannot be copied, as the Store's cannot; or whose copy the system will not start, for its broken signature.
pub(in crate::run) fn roomy_interpreter(
    tool: &Path,
    language: &Language,
    cache: &Cache,
) -> Result<Option<(PathBuf, Entry)>> {
    let needs_one = cfg!(windows) && matches!(language.family, Family::Python | Family::JavaScript);
    let name = match tool.file_name() {
        Some(name) if needs_one => name,
        _ => return Ok(None),
    };
    let home = files::parent(tool);
    let is_python = language.family == Family::Python;
    let entry = cache.entry(
        Key::new("roomy interpreter")
            .add(identity(tool))
            .add(STACK_BYTES.0.to_le_bytes()),
        |folder| {
            let libraries = files::names(home)
                .unwrap_or_default()
                .into_iter()
                .filter(|name| is_python && name.ends_with(".dll") && !name.starts_with("api-ms-"));
            // As a virtual environment has it, so that the copy finds its library.
            fs::write(
                folder.join("pyvenv.cfg"),
                format!("home = {}\n", home.display()),
            )
            .map_err(Error::at(folder))?;
            let copy = folder.join(name);
            let copied = copy_with_stack(tool, &copy).and_then(|()| {
                libraries
                    .into_iter()
                    .try_for_each(|name| fs::copy(home.join(&name), folder.join(name)).map(drop))
            });
            Ok(copied
                .ok()
                .and_then(|()| version(&copy))
                .map(drop)
                .ok_or(()))
        },
    )?;
    Ok(entry.ok().map(|entry| (entry.folder.join(name), entry)))
}
