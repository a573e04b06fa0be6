//! `doctor`'s findings, as text.

use super::sheet::{BAD, GOOD, PLAIN, STRONG, Sheet, padded};
use crate::folders::Folders;
use crate::platform::Backend;
use crate::words::cli as say;
use crate::workspace::Checkup;

fn row(sheet: &mut Sheet, present: bool, words: &str) {
    let (style, mark) = if present {
        (GOOD, "  ✓ ")
    } else {
        (BAD, "  ✗ ")
    };
    sheet.span(style, mark).span(PLAIN, words).end();
}

pub(crate) fn text(sheet: &mut Sheet, checkup: &Checkup) {
    let lang = sheet.lang;
    sheet.line(STRONG, &say::languages());
    for (language, version) in &checkup.languages {
        let about = version
            .as_ref()
            .map_or_else(|error| error.text().get(lang), String::as_str);
        row(
            sheet,
            version.is_ok(),
            &format!("{} {about}", padded(&language.name, 11)),
        );
    }
    sheet.gap();
    protections(sheet, checkup);
    sheet.gap();
    let Folders {
        settings,
        data,
        cache,
    } = checkup.folders;
    sheet.line(
        PLAIN,
        &say::folders(settings.display(), data.display(), cache.display()),
    );
}

fn protections(
    sheet: &mut Sheet,
    Checkup {
        protections: found,
        backend,
        ..
    }: &Checkup,
) {
    let lang = sheet.lang;
    let on_linux = |needs| {
        if *backend == Backend::Linux {
            needs
        } else {
            say::needs_linux()
        }
    };
    let limits_need = if cfg!(target_os = "linux") {
        say::needs_proc()
    } else {
        say::not_measured()
    };
    sheet.line(STRONG, &say::protections());
    for (holds, what, needs) in [
        (found.limits, say::guard_limits(), limits_need),
        (
            found.files,
            say::guard_files(),
            on_linux(say::needs_landlock("6.2")),
        ),
        (
            found.network,
            say::guard_network(),
            on_linux(say::needs_seccomp()),
        ),
        (
            found.signals,
            say::guard_signals(),
            on_linux(say::needs_landlock("6.12")),
        ),
    ] {
        let words = if holds {
            what
        } else {
            say::guard_is_off(what, needs)
        };
        row(sheet, holds, words.get(lang));
    }
    let about_backend = match backend {
        Backend::Linux => Vec::new(),
        Backend::Portable => vec![say::on_portable()],
        Backend::Windows => vec![say::on_windows()],
        Backend::Wine => vec![say::on_windows(), say::on_wine()],
    };
    for text in about_backend.iter().chain([&say::no_sandbox()]) {
        sheet.paragraph("  ", PLAIN, text.get(lang));
    }
}
