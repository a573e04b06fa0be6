//! One self-contained web page. All that it shows is data, which the script puts in as text.

pub(crate) mod data;
mod plain;

pub(crate) use data::Played;

use crate::words::{Lang, explain::page as say};
use data::{CaseReport, GroupTable, PageData};

/// What shows a report and plays an explanation, here and on `serve`'s page.
pub(crate) const SCRIPT: &str = concat!(
    include_str!("elements.js"),
    include_str!("figures.js"),
    include_str!("variables.js"),
    include_str!("panels.js"),
    include_str!("controls.js"),
    include_str!("hints.js"),
    include_str!("report.js"),
    include_str!("group.js"),
    include_str!("player.js")
);
pub(crate) const STYLE: &str = concat!(include_str!("page.css"), include_str!("why.css"));

pub(crate) fn page(
    title: &str,
    explanation: Option<Played>,
    report: Option<CaseReport>,
    lang: Lang,
) -> String {
    whole(
        PageData {
            title,
            labels: labels(lang),
            explanation,
            report,
            group: None,
        },
        lang,
    )
}

pub(crate) fn group_page(title: &str, group: GroupTable, lang: Lang) -> String {
    whole(
        PageData {
            title,
            labels: labels(lang),
            explanation: None,
            report: None,
            group: Some(group),
        },
        lang,
    )
}

fn labels(lang: Lang) -> std::collections::BTreeMap<&'static str, String> {
    say::labels()
        .into_iter()
        .map(|(name, text)| (name, text.get(lang).to_owned()))
        .collect()
}

fn whole(data: PageData, lang: Lang) -> String {
    let title = plain::escaped(data.title);
    let plain = plain::markup(&data);
    // With no `<` in it, the data cannot end its element or open a comment.
    let data = super::json::line(&data).trim_end().replace('<', "\\u003c");
    let script = [SCRIPT, include_str!("standalone.js")].concat();
    format!(
        include_str!("page.html"),
        lang = lang.code(),
        title = title,
        style = STYLE,
        data = data,
        plain = plain,
        script = script
    )
}
