//! The page's text alone, for a browser with scripts off.

use serde_json::Value;

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// An element that holds a string of the data as text. Nothing, if there is no such string.
fn element(tag: &str, text: &Value) -> String {
    text.as_str().map_or(String::new(), |text| {
        format!("<{tag}>{}</{tag}>", escaped(text))
    })
}

fn each(tag: &str, list: &Value) -> String {
    items(list).map(|text| element(tag, text)).collect()
}

fn listing(listing: &Value) -> String {
    let line = |parts| items(parts).filter_map(Value::as_str).chain(["\n"]);
    let text: String = items(&listing["lines"]).flat_map(line).collect();
    element("h3", &listing["title"]) + &element("pre", &text.into())
}

/// Markup for the same data that the script is given.
pub(super) fn markup(data: &Value) -> String {
    let (report, explanation) = (&data["report"], &data["explanation"]);
    let steps: String = items(&explanation["steps"])
        .map(|step| element("li", &step["text"]))
        .collect();
    let findings = &report["findings"];
    let suspect = |line: &Value| {
        format!("<h3>{}</h3>", line["line"])
            + &element("pre", &line["code"])
            + &element("p", &line["reason"])
    };
    let question =
        |question: &Value| element("h2", &question["title"]) + &each("p", &question["paragraphs"]);
    [
        element("h1", &data["title"]),
        element("p", &data["labels"]["noScript"]),
        element("h2", &report["verdict"]),
        each("p", &report["sentences"]),
        items(&report["texts"]).map(listing).collect(),
        element("h2", &findings["title"]),
        items(&findings["lines"]).map(suspect).collect(),
        each("p", &findings["sentences"]) + &each("pre", &findings["fix"]["diff"]),
        each("p", &report["summary"]) + &each("p", &report["hints"]),
        items(&report["extras"]).map(listing).collect(),
        element("h2", &explanation["about"]),
        format!("<ol>{steps}</ol>"),
        items(&explanation["questions"]).map(question).collect(),
    ]
    .concat()
}
