//! `doctor`.

use serde_json::{Value, json};

use super::console::{Console, Status};
use crate::error::Result;
use crate::platform::{Backend, backend, protections};
use crate::render::sheet::{BAD, GOOD, PLAIN, STRONG, Sheet, padded};
use crate::run::Builder;
use crate::threads::side_by_side;
use crate::words::{Text, cli as say};
use crate::workspace::Workspace;

struct Protection {
    name: &'static str,
    holds: bool,
    what: Text,
    /// What it takes, for a machine on which it does not hold.
    needs: Text,
}

fn row(sheet: &mut Sheet, present: bool, words: &str) {
    let (style, mark) = if present {
        (GOOD, "  ✓ ")
    } else {
        (BAD, "  ✗ ")
    };
    sheet.span(style, mark).span(PLAIN, words).end();
}

pub(super) fn doctor(workspace: &Workspace, console: &Console) -> Result<Status> {
    let builder = Builder {
        setup: &workspace.setup,
        cancel: console.control.cancel.clone(),
    };
    let languages = workspace.setup.settings()?.languages.values();
    let languages = side_by_side(languages, |language| {
        (language, builder.working_version(language))
    });
    let found = protections(&console.control.cancel)?;
    let on_linux = |needs| {
        if backend() == Backend::Linux {
            needs
        } else {
            say::needs_linux()
        }
    };
    let about_backend = match backend() {
        Backend::Linux => Vec::new(),
        Backend::Portable => vec![say::on_portable()],
        Backend::Windows => vec![say::on_windows()],
        Backend::Wine => vec![say::on_windows(), say::on_wine()],
    };
    let protections = [
        Protection {
            name: "limits",
            holds: found.limits,
            what: say::guard_limits(),
            needs: if cfg!(target_os = "linux") {
                say::needs_proc()
            } else {
                say::not_measured()
            },
        },
        Protection {
            name: "files",
            holds: found.files,
            what: say::guard_files(),
            needs: on_linux(say::needs_landlock("6.2")),
        },
        Protection {
            name: "network",
            holds: found.network,
            what: say::guard_network(),
            needs: on_linux(say::needs_seccomp()),
        },
        Protection {
            name: "signals",
            holds: found.signals,
            what: say::guard_signals(),
            needs: on_linux(say::needs_landlock("6.12")),
        },
    ];
    let folders = workspace.folders();

    let object = || {
        let languages = languages.iter().map(|(language, version)| {
            json!({"name": language.name, "found": version.is_ok(), "version": version.as_ref().ok(), "install": language.install})
        });
        json!({
            "languages": languages.collect::<Value>(),
            "protections": protections.iter().map(|it| (it.name, it.holds)).collect::<Value>(),
            "landlock_abi": found.landlock_abi,
            "backend": backend(),
            "folders": {
                "settings": folders.settings.to_string_lossy(),
                "data": folders.data.to_string_lossy(),
                "cache": folders.cache.to_string_lossy(),
            },
        })
    };
    console.tell(object, |sheet| {
        sheet.line(STRONG, &say::languages());
        for (language, version) in &languages {
            let about = version
                .as_ref()
                .map_or_else(|error| console.say(error.text()), String::as_str);
            row(
                sheet,
                version.is_ok(),
                &format!("{} {about}", padded(&language.name, 11)),
            );
        }
        sheet.gap();
        sheet.line(STRONG, &say::protections());
        for Protection {
            holds, what, needs, ..
        } in &protections
        {
            let words = if *holds {
                what.clone()
            } else {
                say::guard_is_off(what, needs)
            };
            row(sheet, *holds, console.say(&words));
        }
        for text in about_backend.iter().chain([&say::no_sandbox()]) {
            sheet.paragraph("  ", PLAIN, console.say(text));
        }
        sheet.gap();
        sheet.line(
            PLAIN,
            &say::folders(
                folders.settings.display(),
                folders.data.display(),
                folders.cache.display(),
            ),
        );
    })?;
    Ok(Status::Well)
}
