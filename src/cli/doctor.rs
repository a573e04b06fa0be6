//! `doctor`.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::Finding;
use super::console::{BAD, Console, GOOD, PLAIN, STRONG, padded};
use crate::judge::side_by_side;
use crate::run::process::protections;
use crate::run::{Language, Workshop, folders};
use crate::words::{Result, Text, cli as say};

/// The first line that the language's tool prints of its version; or how to install it.
fn version(language: &Language) -> Result<String> {
    let Some(tool) = Workshop::tools(language)?.into_iter().flatten().next() else {
        return Ok(String::new());
    };
    let ask = |flag: &str| {
        let output = Command::new(&tool)
            .arg(flag)
            .stdin(Stdio::null())
            .output()
            .ok()
            .filter(|output| output.status.success())?;
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).lines().next().map(str::to_owned)
    };
    Ok(["--version", "-version", "version"]
        .into_iter()
        .find_map(ask)
        .unwrap_or_else(|| tool.display().to_string()))
}

pub(super) fn doctor(console: &Console) -> Result<Finding> {
    let workshop = Workshop::open()?;
    let languages =
        side_by_side(workshop.settings.languages.values(), |language| (language, version(language)));
    let found = protections();
    let landlock = found.landlock.unwrap_or(0);
    let guards: [(&str, bool, Text, Text); 4] = [
        (
            "limits",
            std::fs::exists("/proc/self/stat").unwrap_or(false),
            say::guard_limits(),
            say::needs_proc(),
        ),
        ("files", landlock >= 1, say::guard_files(), say::needs_landlock("5.13")),
        ("network", found.seccomp, say::guard_network(), say::needs_seccomp()),
        ("signals", landlock >= 6, say::guard_signals(), say::needs_landlock("6.12")),
    ];
    let places = [("settings", folders::settings()), ("data", folders::data()), ("cache", folders::cache())];
    let object = || {
        let language = |(language, version): &(&std::sync::Arc<Language>, Result<String>)| json!({"name": language.name, "found": version.is_ok(), "version": version.as_ref().ok(), "install": language.install});
        json!({
            "languages": languages.iter().map(language).collect::<Value>(),
            "protections": guards.iter().map(|guard| (guard.0, guard.1)).collect::<Value>(),
            "landlock_abi": found.landlock,
            "folders": places.iter().map(|(name, path)| (*name, path.to_string_lossy())).collect::<Value>(),
        })
    };
    console.tell(object, |sheet| {
        let mut row = |heading: Option<Text>, present: bool, words: &str| {
            heading.iter().for_each(|heading| {
                sheet.gap();
                sheet.line(STRONG, heading);
            });
            sheet
                .span(if present { GOOD } else { BAD }, if present { "  ✓ " } else { "  ✗ " })
                .span(PLAIN, words)
                .end();
        };
        for (index, (language, version)) in languages.iter().enumerate() {
            let about = version.as_ref().map_or_else(|error| console.say(error.text()), String::as_str);
            row(
                (index == 0).then(say::languages),
                version.is_ok(),
                &format!("{} {about}", padded(&language.name, 11)),
            );
        }
        for (index, (_, present, what, advice)) in guards.iter().enumerate() {
            row(
                (index == 0).then(say::protections),
                *present,
                console.say(&Text::join([what, advice].into_iter().take(2 - usize::from(*present)), " ")),
            );
        }
        sheet.paragraph("  ", PLAIN, console.say(&say::no_sandbox()));
        sheet.gap();
        sheet.line(PLAIN, &say::folders(places[0].1.display(), places[1].1.display(), places[2].1.display()));
    })?;
    Ok(Finding::Well)
}
