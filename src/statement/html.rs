//! Loose HTML as a tree, read as a browser reads it.

use scraper::{ElementRef, Html};

const TAGS: &str = "a abbr annotation audio b big blockquote br caption center cite code col colgroup dd del div dl dt em embed \
    figcaption figure font form h1 h2 h3 h4 h5 h6 hr i iframe img input ins kbd li link mark math menclose merror meta mfrac mi \
    mlabeledtr mmultiscripts mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr \
    munder munderover object ol p pre s samp script section semantics small source span strike strong style sub sup svg table \
    tbody td template tfoot th thead title tr tt u ul var video wbr";
/// Deeper tags are passed over, so that walking the tree cannot overflow the stack.
const MOST_DEPTH: usize = 64;
const MOST_SPAN: usize = 32;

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
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    Text(String),
    Element(Element),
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
    element(Html::parse_fragment(&escaped(html)).root_element(), 0)
}

fn element(parsed: ElementRef, depth: usize) -> Element {
    let attribute = |name: &str| parsed.attr(name).unwrap_or_default();
    let span = |name: &str| {
        attribute(name)
            .parse::<usize>()
            .map_or(1, |span| span.clamp(1, MOST_SPAN))
    };
    let children = parsed
        .children()
        .filter_map(|child| match ElementRef::wrap(child) {
            Some(inner) if depth < MOST_DEPTH => Some(Node::Element(element(inner, depth + 1))),
            Some(inner) => Some(Node::Text(inner.text().collect())),
            None => Some(Node::Text(child.value().as_text()?.to_string())),
        });
    Element {
        tag: parsed.value().name().to_owned(),
        children: children.collect(),
        has_no_bar: attribute("linethickness").starts_with('0'),
        is_lettered: attribute("style").contains("-alpha")
            || attribute("type").eq_ignore_ascii_case("a"),
        reach: [span("rowspan") - 1, span("colspan") - 1],
    }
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
