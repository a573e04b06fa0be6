//! Loose HTML as a tree. Tags that are never closed, or closed out of turn, give what they have.

use html5gum::{Token, Tokenizer};

const EMPTY: [&str; 8] = ["br", "hr", "img", "meta", "link", "input", "col", "wbr"];
/// Deeper tags are passed over, so that walking the tree cannot overflow the stack.
const MOST_DEPTH: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub tag: String,
    pub children: Vec<Node>,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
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

pub(super) fn parse(html: &str) -> Element {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut open = vec![Element::default()];
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) if open.len() < MOST_DEPTH => {
                let name = text(&tag.name);
                while open.last().is_some_and(|last| ends(&name, &last.tag)) {
                    close_last(&mut open);
                }
                let is_empty = tag.self_closing || EMPTY.contains(&name.as_str());
                open.push(Element {
                    tag: name,
                    children: Vec::new(),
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
    pub(super) fn text(&self) -> String {
        match self {
            Node::Text(text) => text.clone(),
            Node::Element(element) => element.text(),
        }
    }
}

impl Element {
    pub(super) fn text(&self) -> String {
        if self.tag == "br" {
            " ".to_owned()
        } else {
            self.children.iter().map(Node::text).collect()
        }
    }

    /// The outermost elements in it that have one of these tags.
    pub(super) fn all(&self, tags: &[&str]) -> Vec<&Element> {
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
