//! A statement's formulas for a page, as MathML with only the tags and the attributes that lay a formula out.

use std::sync::LazyLock;

use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};
use regex_lite::Regex;

use super::html::{self, Element, Node};
use super::prose::Prose;

const TAGS: [&str; 23] = [
    "math",
    "mi",
    "mn",
    "mo",
    "mtext",
    "mspace",
    "mrow",
    "mfrac",
    "msqrt",
    "mroot",
    "mstyle",
    "mpadded",
    "mphantom",
    "msub",
    "msup",
    "msubsup",
    "munder",
    "mover",
    "munderover",
    "mtable",
    "mtr",
    "mtd",
    "mmultiscripts",
];
/// A longer formula is shown as it was written.
const LONGEST_TEX: usize = 2000;
/// A macro may expand without end.
const DEFINITIONS: [&str; 7] = [
    "\\def",
    "\\gdef",
    "\\edef",
    "\\xdef",
    "\\let",
    "\\futurelet",
    "command",
];

/// In turn: a formula on its own line in two spellings, one in the text in two, and code.
static MARKED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\$\$(.+?)\$\$|\\\[(.+?)\\\]|\$([^$]+)\$\B|\\\((.+?)\\\)|`([^`\n]+)`|\$([^$]+)\$([A-Za-z_])").expect("it is a literal")
});

pub(super) fn mathml(element: &Element) -> Prose {
    let inner = |node: &Node| match node {
        Node::Text(text) => Some(Prose::Text(text.clone())),
        Node::Element(inner) if inner.tag == "annotation" => None,
        Node::Element(inner) => Some(mathml(inner)),
    };
    let tag = TAGS
        .into_iter()
        .find(|tag| *tag == element.tag)
        .unwrap_or("mrow");
    let attributes = element
        .attributes
        .iter()
        .filter(|(name, _)| *name != "src")
        .cloned();
    Prose::Marked(
        tag,
        element.children.iter().filter_map(inner).collect(),
        attributes.collect(),
    )
}

/// None if it is no TeX that can be shown.
fn of_tex(tex: &str, display_mode: DisplayMode) -> Option<Prose> {
    if tex.len() > LONGEST_TEX || DEFINITIONS.iter().any(|word| tex.contains(word)) {
        return None;
    }
    let tex = tex.replace('\u{a0}', " ");
    let storage = Storage::new();
    let events: Vec<_> = Parser::new(&tex, &storage).collect::<Result<_, _>>().ok()?;
    let mut markup = String::new();
    let config = RenderConfig {
        display_mode,
        ..RenderConfig::default()
    };
    push_mathml(
        &mut markup,
        events.into_iter().map(Ok::<_, std::fmt::Error>),
        config,
    )
    .ok()?;
    html::parse(&markup)
        .all(&["math"])
        .first()
        .map(|math| mathml(math))
}

/// A text in which TeX is mathematics, and what stands in backticks is code.
pub(super) fn with_formulas(text: &str) -> Vec<Prose> {
    let mut parts = Vec::new();
    let mut done = 0;
    for found in MARKED.captures_iter(text) {
        let group = |index: usize| found.get(index).map(|it| it.as_str());
        let part = match (
            group(1).or(group(2)),
            group(3).or(group(4)).or(group(6)),
            group(5),
        ) {
            (Some(tex), ..) => of_tex(tex, DisplayMode::Block),
            (_, Some(tex), _) => of_tex(tex, DisplayMode::Inline),
            (.., code) => {
                code.map(|code| Prose::Tagged("code", vec![Prose::Text(code.to_owned())]))
            }
        };
        if let (Some(part), Some(whole)) = (part, found.get(0)) {
            parts.extend([Prose::Text(text[done..whole.start()].to_owned()), part]);
            done = whole.end() - group(7).map_or(0, str::len);
        }
    }
    parts.push(Prose::Text(text[done..].to_owned()));
    parts
}

#[test]
fn formulas_are_told_from_prices() {
    let shown = |text: &str| serde_json::to_string(&with_formulas(text)).unwrap();
    for text in [
        r"$1 \le N \le 10^5$개",
        r"\(a_i\)",
        "the $i$th",
        r"$$\frac{a}{b}$$",
    ] {
        assert!(
            shown(text).contains("\"math\"") && !shown(text).contains(['$', '\\']),
            "{text}"
        );
    }
    for text in ["from $5 to $10", r"$\def\a{\a}\a$", r"$\nonsense$"] {
        assert_eq!(with_formulas(text), [Prose::Text(text.to_owned())]);
    }
    assert_eq!(shown("`x`"), r#"["",["code",["x"]],""]"#);
    assert!(!shown(r"$\text{<img src=x>}$").contains("[\"img\""));
}
