//! Loose HTML as a tree. Tags that are never closed, or closed out of turn, give what they have.
//!
//! Only the tokenizer is a crate's. A browser's tree builder takes quadratic time and memory on nested tags, and it runs
//! the cells of a row together where a README has lost their `<table>`.

use html5gum::{Token, Tokenizer};

const EMPTY: [&str; 8] = ["br", "hr", "img", "meta", "link", "input", "col", "wbr"];
const TAGS: &str = "html head body header footer nav main article aside label button noscript \
    a abbr annotation audio b big blockquote br caption center cite code col colgroup dd del div dl dt em embed \
    figcaption figure font form h1 h2 h3 h4 h5 h6 hr i iframe img input ins kbd li link mark math menclose merror meta mfrac mi \
    mlabeledtr mmultiscripts mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr \
    munder munderover object ol p pre s samp script section semantics small source span strike strong style sub sup svg table \
    tbody td template tfoot th thead title tr tt u ul var video wbr";
/// Deeper tags are passed over, so that walking the tree cannot overflow the stack.
const MOST_DEPTH: usize = 64;
const MOST_SPAN: usize = 32;
/// A picture's address, and those that say how a formula looks.
pub(super) const KEPT_ATTRIBUTES: [&str; 7] = [
    "src",
    "display",
    "displaystyle",
    "linethickness",
    "mathvariant",
    "stretchy",
    "width",
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Element {
    pub tag: String,
    pub children: Vec<Node>,
    /// Whether it is a MathML fraction with no bar, as a binomial coefficient is.
    pub has_no_bar: bool,
    /// Whether it is a list whose items have letters.
    pub is_lettered: bool,
    /// The further rows and columns that a table's cell covers.
    pub reach: [usize; 2],
    /// Those of [`KEPT_ATTRIBUTES`] that it has.
    pub attributes: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    Text(String),
    Element(Element),
}

/// The open tag that a new one ends by itself.
fn ends(new: &str, open: &str) -> bool {
    matches!(
        (new, open),
        ("li", "li")
            | ("p" | "table" | "ul" | "ol", "p")
            | ("td" | "th" | "tr", "td" | "th")
            | ("tr", "tr")
    )
}

fn close_last(open: &mut Vec<Element>) {
    if let Some((closed, parent)) = (open.len() > 1)
        .then(|| open.pop())
        .flatten()
        .zip(open.last_mut())
    {
        parent.children.push(Node::Element(closed));
    }
}

/// The HTML with each `<` that opens no tag as text. BaekjoonHub leaves `1 < i <N` and `<x:y>` as they are.
fn escaped(html: &str) -> String {
    let opens_a_tag = |rest: &str| {
        let rest = rest.strip_prefix('/').unwrap_or(rest);
        let (name, after) = rest.split_at(
            rest.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
                .unwrap_or(rest.len()),
        );
        let attribute = after.trim_start().trim_start_matches(|letter: char| {
            letter.is_ascii_alphanumeric() || "-_:".contains(letter)
        });
        let is_tag_like = after.trim_start().starts_with(['>', '/'])
            || after.starts_with(char::is_whitespace)
                && ["=\"", "='"].iter().any(|sign| attribute.starts_with(sign));
        let is_known = TAGS
            .split(' ')
            .any(|tag| tag == name || name.len() > 1 && tag.eq_ignore_ascii_case(name))
            || name.starts_with("mjx-");
        rest.starts_with("!--")
            || is_known && (is_tag_like || name.len() > 2 && after.starts_with(char::is_whitespace))
    };
    let mut pieces = html.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, rest| {
        done + if opens_a_tag(rest) { "<" } else { "&lt;" } + rest
    })
}

pub(crate) fn parse(html: &str) -> Element {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut open = vec![Element::default()];
    for Ok(token) in Tokenizer::new(&escaped(html)) {
        match token {
            Token::StartTag(tag) if open.len() < MOST_DEPTH => {
                let name = text(&tag.name);
                while open.last().is_some_and(|last| ends(&name, &last.tag)) {
                    close_last(&mut open);
                }
                let is_empty = tag.self_closing || EMPTY.contains(&name.as_str());
                let attribute = |name: &str| {
                    tag.attributes
                        .get(name.as_bytes())
                        .map(|value| String::from_utf8_lossy(value))
                        .unwrap_or_default()
                };
                open.push(Element {
                    tag: name,
                    is_lettered: attribute("style").contains("-alpha")
                        || attribute("type").eq_ignore_ascii_case("a"),
                    reach: ["rowspan", "colspan"].map(|name| {
                        attribute(name)
                            .parse::<usize>()
                            .map_or(0, |span| span.clamp(1, MOST_SPAN) - 1)
                    }),
                    children: Vec::new(),
                    attributes: KEPT_ATTRIBUTES
                        .into_iter()
                        .map(|name| (name, attribute(name).into_owned()))
                        .filter(|(_, value)| !value.is_empty())
                        .collect(),
                    has_no_bar: attribute("linethickness").starts_with('0'),
                });
                if is_empty {
                    close_last(&mut open);
                }
            }
            Token::EndTag(tag) => {
                let depth = open
                    .iter()
                    .rposition(|element| element.tag.as_bytes() == &tag.name[..])
                    .unwrap_or(open.len());
                (depth..open.len()).for_each(|_| close_last(&mut open));
            }
            Token::String(words) => open
                .last_mut()
                .into_iter()
                .for_each(|last| last.children.push(Node::Text(text(&words)))),
            _ => {}
        }
    }
    (1..open.len()).for_each(|_| close_last(&mut open));
    open.swap_remove(0)
}

impl Node {
    pub(crate) fn text(&self) -> String {
        match self {
            Node::Text(text) => text.clone(),
            Node::Element(element) => element.text(),
        }
    }
}

impl Element {
    pub(crate) fn text(&self) -> String {
        if self.tag == "br" {
            " ".to_owned()
        } else {
            self.children.iter().map(Node::text).collect()
        }
    }

    /// The outermost elements in it that have one of these tags.
    pub(crate) fn all(&self, tags: &[&str]) -> Vec<&Element> {
        let mut all = Vec::new();
        for node in &self.children {
            match node {
                Node::Element(element) if tags.contains(&element.tag.as_str()) => all.push(element),
                Node::Element(element) => all.extend(element.all(tags)),
                Node::Text(_) => {}
            }
        }
        all
    }
}
