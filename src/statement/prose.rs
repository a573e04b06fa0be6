//! A statement with nothing but its words and their structure; for a page, with its formulas and pictures too.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser};
use serde::Serialize;

use super::html;
use super::html::{Element, Node};
use super::mathematics::{mathml, with_formulas};
use super::pictures::Pictures;
use super::readme::{Readme, heading, with_plain_lines};
use super::saved::boj_statement;
use crate::error::Result;
use crate::problem::Statement;
use crate::words::{Lang, interop as say, joined};

/// The tags that are kept. Any other gives only what it holds.
const KEPT: [&str; 22] = [
    "p",
    "h3",
    "ul",
    "ol",
    "li",
    "pre",
    "blockquote",
    "table",
    "tr",
    "th",
    "td",
    "br",
    "hr",
    "sup",
    "sub",
    "code",
    "em",
    "strong",
    "var",
    "s",
    "u",
    "figure",
];
/// Those that go with all that they hold.
const DROPPED: [&str; 13] = [
    "head",
    "nav",
    "button",
    "noscript",
    "script",
    "style",
    "iframe",
    "object",
    "embed",
    "svg",
    "template",
    "title",
    "annotation",
];
const INLINE: [&str; 8] = ["sup", "sub", "code", "em", "strong", "var", "s", "u"];
const RELATIONS: [&str; 14] = [
    "=", "<", ">", "≤", "≥", "≠", "⩽", "⩾", "×", "⋅", "→", "∈", "≡", "mod",
];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Prose {
    Text(String),
    Tagged(&'static str, Vec<Prose>),
    /// With attributes. Only a page's statement has these.
    Marked(&'static str, Vec<Prose>, BTreeMap<&'static str, String>),
}

/// What a statement is cleaned for.
#[derive(Clone, Copy)]
enum Medium<'a> {
    Text(Lang),
    Page(&'a Pictures),
}

/// A statement as HTML, in this language or else in the other.
fn markup(statement: &Statement, lang: Lang) -> Result<Option<String>> {
    if let Some(markdown) = statement.text(lang)? {
        // A formula stays as it was written, where Markdown would take its signs for its own.
        let events = Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH).map(
            |event| match event {
                Event::InlineMath(tex) => Event::Text(format!("${tex}$").into()),
                Event::DisplayMath(tex) => Event::Text(format!("$${tex}$$").into()),
                other => other,
            },
        );
        let mut markup = String::new();
        pulldown_cmark::html::push_html(&mut markup, events);
        return Ok(Some(markup));
    }
    Ok(match (&statement.page, &statement.readme) {
        (Some(page), _) => Some(boj_statement(&String::from_utf8_lossy(&page.bytes()?))),
        (None, Some(readme)) => Readme::read(&with_plain_lines(&readme.text()?))
            .and_then(|readme| readme.statement)
            .map(with_tagged_headings),
        (None, None) => None,
    })
}

/// A statement as Markdown.
pub(crate) fn of_statement(statement: &Statement, lang: Lang) -> Result<Option<String>> {
    if let Some(markdown) = statement.text(lang)? {
        return Ok(Some(markdown));
    }
    let as_text =
        |markup: String| blocks(&cleaned(&html::parse(&markup), Medium::Text(lang))).join("\n\n");
    Ok(markup(statement, lang)?.map(as_text))
}

/// A statement as a tree that a page may show.
pub(crate) fn for_page(statement: &Statement, lang: Lang) -> Result<Option<Vec<Prose>>> {
    let pictures = Pictures::of(statement, lang);
    Ok(markup(statement, lang)?
        .map(|markup| cleaned(&html::parse(&markup), Medium::Page(&pictures))))
}

pub(super) fn markdown_of_html(markup: &str) -> String {
    blocks(&cleaned(&html::parse(markup), Medium::Text(Lang::Ko))).join("\n\n")
}

/// The same for HTML under Markdown's headings.
pub(super) fn markdown_of_readme(loose: &str) -> String {
    markdown_of_html(&with_tagged_headings(loose))
}

fn with_tagged_headings(loose: &str) -> String {
    let mut is_preformatted = false;
    let line = |line: &str| {
        let own = match heading(line) {
            Some(words) if !is_preformatted => format!("<h3>{words}</h3>"),
            _ => line.to_owned(),
        };
        is_preformatted = line
            .rfind("<pre")
            .map_or(is_preformatted && !line.contains("</pre>"), |at| {
                !line[at..].contains("</pre>")
            });
        own
    };
    joined(loose.lines().map(line), "\n")
}

fn cleaned(element: &Element, medium: Medium) -> Vec<Prose> {
    let is_literal = ["pre", "code", "tt", "samp", "kbd"].contains(&element.tag.as_str());
    let as_formula = |math: &Element| match medium {
        Medium::Text(_) => Prose::Tagged("var", formula(math)),
        Medium::Page(_) => mathml(math),
    };
    let clean = |node: &Node| {
        let element = match node {
            Node::Text(text) if matches!(medium, Medium::Page(_)) && !is_literal => {
                return with_formulas(text);
            }
            Node::Text(text) => return vec![Prose::Text(text.clone())],
            Node::Element(element) => element,
        };
        let tag = match element.tag.as_str() {
            "img" => {
                return vec![match medium {
                    Medium::Text(lang) => Prose::Tagged(
                        "em",
                        vec![Prose::Text(say::picture_left_out().get(lang).to_owned())],
                    ),
                    Medium::Page(pictures) => pictures.shown(element),
                }];
            }
            // MathJax writes each formula three times. Its MathML says the most.
            "mjx-container" => {
                return element.all(&["math"]).into_iter().map(as_formula).collect();
            }
            "math" => return vec![as_formula(element)],
            "table"
                if element
                    .all(&["td", "th"])
                    .iter()
                    .any(|cell| cell.reach != [0, 0]) =>
            {
                return vec![unspanned(element, medium)];
            }
            "ol" if element.is_lettered => {
                let items = cleaned(element, medium);
                let item = |(letter, item): (char, &[Prose])| {
                    Prose::Tagged(
                        "li",
                        [&[Prose::Text(format!("({letter}) "))], item].concat(),
                    )
                };
                return vec![Prose::Tagged(
                    "ul",
                    ('a'..).zip(tagged(&items, &["li"])).map(item).collect(),
                )];
            }
            tag if DROPPED.contains(&tag) => return Vec::new(),
            "h1" | "h2" | "h4" | "h5" | "h6" => "h3",
            "div" | "section" | "center" | "figcaption" | "caption" => "figure",
            "b" => "strong",
            "i" | "cite" => "em",
            "tt" | "samp" | "kbd" => "code",
            tag => tag,
        };
        let inner = cleaned(element, medium);
        match KEPT.iter().find(|kept| **kept == tag) {
            Some(tag) => vec![Prose::Tagged(tag, inner)],
            None => inner,
        }
    };
    element.children.iter().flat_map(clean).collect()
}

/// A table with an empty cell in each place that another covers, so that the rest stay in their columns.
fn unspanned(table: &Element, medium: Medium) -> Prose {
    let mut covered = std::collections::HashSet::new();
    let row = |(top, row): (usize, &Element)| {
        let mut cells = Vec::new();
        for cell in row.all(&["td", "th"]) {
            while covered.remove(&(top, cells.len())) {
                cells.push(Prose::Tagged("td", Vec::new()));
            }
            let left = cells.len();
            let [down, across] = cell.reach;
            covered.extend(
                (top..=top + down)
                    .flat_map(|row| (left..=left + across).map(move |column| (row, column))),
            );
            cells.push(Prose::Tagged(
                if cell.tag == "th" { "th" } else { "td" },
                cleaned(cell, medium),
            ));
        }
        Prose::Tagged("tr", cells)
    };
    Prose::Tagged(
        "table",
        table
            .all(&["tr"])
            .into_iter()
            .enumerate()
            .map(row)
            .collect(),
    )
}

/// MathML in one line, with raised and lowered parts.
fn formula(element: &Element) -> Vec<Prose> {
    let text = |text: &str| vec![Prose::Text(text.to_owned())];
    let inner = element.children.iter().filter_map(|node| {
        if let Node::Element(inner) = node {
            Some(formula(inner))
        } else {
            None
        }
    });
    let parts: Vec<Vec<Prose>> = inner.collect();
    let grouped = |part: &[Prose]| {
        if is_one_word(&inline(part)) {
            part.to_vec()
        } else {
            [&text("("), part, &text(")")].concat()
        }
    };
    let tagged = |tag, part: &[Prose]| vec![Prose::Tagged(tag, part.to_vec())];
    match (element.tag.as_str(), &parts[..]) {
        ("mo", []) => match element
            .text()
            .trim_matches(|letter| ('\u{2061}'..='\u{2064}').contains(&letter))
        {
            "," => text(", "),
            sign if RELATIONS.contains(&sign) => text(&format!(" {sign} ")),
            sign => text(sign),
        },
        // A thin space parts a number's thousands.
        ("mspace", _) => text("\u{202f}"),
        ("annotation", _) => Vec::new(),
        (_, []) => text(&element.text()),
        ("mover", [base, over]) if ["―", "¯", "‾"].contains(&inline(over).trim()) => {
            [text("overline("), base.clone(), text(")")].concat()
        }
        ("msup" | "mover", [base, over]) => [base.clone(), tagged("sup", over)].concat(),
        ("msub" | "munder", [base, under]) => [base.clone(), tagged("sub", under)].concat(),
        ("msubsup" | "munderover", [base, under, over]) => [
            base.clone(),
            tagged("sub", under),
            tagged("sup", over),
            text(" "),
        ]
        .concat(),
        ("mfrac", [top, bottom]) if element.has_no_bar => {
            [top.clone(), text(" choose "), bottom.clone()].concat()
        }
        ("mfrac", [top, bottom]) => [grouped(top), text("/"), grouped(bottom)].concat(),
        ("msqrt", _) => [text("√"), grouped(&parts.concat())].concat(),
        ("mroot", [base, degree]) => [tagged("sup", degree), text("√"), grouped(base)].concat(),
        ("mtable", _) => parts.join(&Prose::Text("; ".to_owned())),
        ("mtr" | "mlabeledtr", _) => parts.join(&Prose::Text(" ".to_owned())),
        _ => parts.concat(),
    }
}

fn is_one_word(text: &str) -> bool {
    text.chars().count() == 1 || text.chars().all(|letter| letter.is_ascii_digit())
}

/// Text with its blanks as they are, in which 10<sup>5</sup> is `10^5`.
fn inline(prose: &[Prose]) -> String {
    let one = |part: &Prose| match part {
        Prose::Text(text) => text.clone(),
        Prose::Tagged(tag @ ("sup" | "sub"), inner) => {
            match (if *tag == "sup" { '^' } else { '_' }, inline(inner).trim()) {
                (_, "") => String::new(),
                (sign, word) if is_one_word(word) => format!("{sign}{word}"),
                (sign, words) => format!("{sign}({words})"),
            }
        }
        Prose::Tagged("br", _) => "\n".to_owned(),
        Prose::Tagged("figure", inner) => inline(inner) + "\n",
        Prose::Tagged("s", inner) => format!("~~{}~~", inline(inner)),
        Prose::Tagged(tag, inner) if INLINE.contains(tag) => inline(inner),
        Prose::Tagged(_, inner) | Prose::Marked(_, inner, _) => inline(inner) + " ",
    };
    prose.iter().map(one).collect()
}

fn squeezed(prose: &[Prose]) -> String {
    joined(
        inline(prose)
            .split([' ', '\n', '\t', '\r', '\u{a0}'])
            .filter(|word| !word.is_empty()),
        " ",
    )
}

fn tagged<'a>(prose: &'a [Prose], tags: &'a [&str]) -> impl Iterator<Item = &'a [Prose]> {
    prose.iter().filter_map(|part| match part {
        Prose::Tagged(tag, inner) if tags.contains(tag) => Some(&inner[..]),
        _ => None,
    })
}

/// Paragraphs, lists and tables, in Markdown.
fn blocks(prose: &[Prose]) -> Vec<String> {
    let is_inline = |part: &Prose| !matches!(part, Prose::Tagged(tag, _) if !INLINE.contains(tag));
    let indented =
        |text: &str, lead: &str| joined(text.lines().map(|line| format!("{lead}{line}")), "\n");
    let mut all = Vec::new();
    for run in prose.chunk_by(|a, b| is_inline(a) && is_inline(b)) {
        match run {
            [Prose::Tagged("h3", inner)] => all.push(
                format!("## {}", squeezed(inner))
                    .trim_end_matches(['#', ' '])
                    .to_owned(),
            ),
            [Prose::Tagged("pre", inner)] => {
                all.push(indented(inline(inner).trim_matches(['\n', '\r']), "    "))
            }
            [Prose::Tagged(tag @ ("ul" | "ol"), items)] => {
                let item = |(number, item): (usize, &[Prose])| {
                    let lead = if *tag == "ul" {
                        "- ".to_owned()
                    } else {
                        format!("{number}. ")
                    };
                    lead.clone()
                        + indented(&blocks(item).join("\n"), &" ".repeat(lead.len())).trim_start()
                };
                all.push(joined(
                    (1..).zip(tagged(items, &["li", "ul", "ol"])).map(item),
                    "\n",
                ));
            }
            [Prose::Tagged("table", rows)] => {
                all.extend(tagged(rows, &["figure"]).map(squeezed));
                all.push(joined(
                    tagged(rows, &["tr"]).map(|row| {
                        format!(
                            "| {} |",
                            joined(tagged(row, &["th", "td"]).map(squeezed), " | ")
                        )
                    }),
                    "\n",
                ));
            }
            [Prose::Tagged(tag, inner)] if !INLINE.contains(tag) => all.extend(blocks(inner)),
            _ => all.push(squeezed(run)),
        }
    }
    all.retain(|block| !block.is_empty());
    all
}

#[test]
fn spans_letters_and_bars_keep_their_meaning() {
    let cases = [
        (
            "<table><tr><th rowspan=\"2\">a<th colspan=\"2\">b<th>c<tr><td>1<td>2<td>3</table>",
            "| a | b |  | c |\n|  | 1 | 2 | 3 |",
        ),
        (
            "<ol style=\"list-style-type:lower-alpha\"><li>x<li>y</ol>",
            "- (a) x\n- (b) y",
        ),
        (
            "<math><mover><mi>ab</mi><mo>―</mo></mover></math>",
            "overline(ab)",
        ),
    ];
    for (markup, text) in cases {
        assert_eq!(
            blocks(&cleaned(&html::parse(markup), Medium::Text(Lang::En))),
            [text]
        );
    }
}
