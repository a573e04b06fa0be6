//! One self-contained web page. All that it shows is data, which the script puts in as text.

use serde_json::{Value, json};

use super::Explanation;
use crate::words::{Lang, explain::page as say};

/// `report` is a verdict with its counterexample, in the form that `player.js` describes.
pub(crate) fn page(
    title: &str,
    explanation: Option<&Explanation>,
    report: Option<Value>,
    lang: Lang,
) -> String {
    let labels: Value = say::labels()
        .into_iter()
        .map(|(name, text)| (name, text.get(lang).to_owned()))
        .collect();
    let data =
        json!({"title": title, "labels": labels, "explanation": explanation, "report": report});
    // With no `<` in it, the data cannot end its element or open a comment.
    let data = data.to_string().replace('<', "\\u003c");
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    let script = [
        include_str!("elements.js"),
        include_str!("figures.js"),
        include_str!("panels.js"),
        include_str!("player.js"),
    ]
    .concat();
    format!(
        include_str!("page.html"),
        lang = lang.code(),
        title = title,
        style = include_str!("page.css"),
        data = data,
        script = script
    )
}
