//! One self-contained web page. All that it shows is data, which the script puts in as text.

mod plain;

use serde_json::{Value, json};

use crate::words::{Lang, explain::page as say};

/// What shows a report and plays an explanation, here and on `serve`'s page.
pub(crate) const SCRIPT: &str = concat!(
    include_str!("elements.js"),
    include_str!("figures.js"),
    include_str!("variables.js"),
    include_str!("panels.js"),
    include_str!("controls.js"),
    include_str!("report.js"),
    include_str!("player.js")
);
pub(crate) const STYLE: &str = concat!(include_str!("page.css"), include_str!("why.css"));

/// `explanation` is what the player plays, and `report` a verdict with its counterexample, in the forms that `types.d.ts` describes.
pub(crate) fn page(
    title: &str,
    explanation: Option<Value>,
    report: Option<Value>,
    lang: Lang,
) -> String {
    let labels: Value = say::labels()
        .into_iter()
        .map(|(name, text)| (name, text.get(lang).to_owned()))
        .collect();
    let data =
        json!({"title": title, "labels": labels, "explanation": explanation, "report": report});
    let plain = plain::markup(&data);
    // With no `<` in it, the data cannot end its element or open a comment.
    let data = data.to_string().replace('<', "\\u003c");
    let title = plain::escaped(title);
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
