//! A statement as people save it: plain text, Markdown, TeX, a learner's README, or a judge's whole page.

use super::html;
use super::prose::{markdown_of_html, markdown_of_readme};
use super::readme::with_plain_lines;

/// The parts of a BOJ page that are its statement, each with its heading.
const BOJ_SECTIONS: [(&str, &str); 5] = [
    ("problem_description", "문제"),
    ("problem_input", "입력"),
    ("problem_output", "출력"),
    ("problem_limit", "제한"),
    ("problem_hint", "힌트"),
];

/// Whichever of those it is, as Markdown.
pub(crate) fn as_markdown(text: &str) -> String {
    let text = with_plain_lines(text);
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    if has(&["id=\"problem_description\""]) {
        let sample = |(input, output): (String, String)| {
            format!("\n\n## 예제 입력\n\n```\n{input}```\n\n## 예제 출력\n\n```\n{output}```")
        };
        let samples = String::from_iter(boj_samples(&text).into_iter().map(sample));
        markdown_of_html(&boj_statement(&text)) + &samples
    } else if has(&["</p>", "</li>", "</div>", "</pre>"]) {
        markdown_of_readme(&text)
    } else if has(&["\\section", "\\InputFile", "\\begin{Input}"]) {
        from_latex(&text)
    } else {
        text
    }
}

/// What stands between the end of the tag with this `id` and the closing tag.
fn inside<'p>(page: &'p str, id: &str, closing: &str) -> Option<&'p str> {
    let (_, rest) = page.split_once(&format!(" id=\"{id}\""))?;
    Some(rest.split_once('>')?.1.split_once(closing)?.0)
}

/// The markup of a BOJ page's statement, without the page round it.
pub(super) fn boj_statement(page: &str) -> String {
    let section = |(id, heading): &(&str, &str)| {
        let markup = inside(page, id, "</section>")?
            .trim_end()
            .strip_suffix("</div>")?;
        (!markup.trim().is_empty()).then(|| format!("<h3>{heading}</h3>{markup}"))
    };
    BOJ_SECTIONS.iter().filter_map(section).collect()
}

/// Each sample input of a BOJ page, with its answer.
pub(crate) fn boj_samples(page: &str) -> Vec<(String, String)> {
    let mut texts = page.split("<pre class=\"sampledata\"").skip(1).map(|rest| {
        let markup = rest
            .split_once('>')
            .and_then(|(_, it)| it.split_once("</pre>"));
        let markup = markup.map_or("", |(markup, _)| markup);
        let text = if markup.contains(['&', '<']) {
            html::parse(markup).text()
        } else {
            markup.to_owned()
        };
        text.strip_suffix('\n').unwrap_or(&text).to_owned() + "\n"
    });
    std::iter::from_fn(|| texts.next().zip(texts.next())).collect()
}

/// A statement's LaTeX with its headings and lists as Markdown. Its mathematics stays as it is.
pub(crate) fn from_latex(tex: &str) -> String {
    const UNSEEN: [&str; 7] = [
        "\\problemname",
        "%",
        "\\begin{itemize}",
        "\\end{itemize}",
        "\\end{Input}",
        "\\end{Output}",
        "\\begin{problem}",
    ];
    let line = |line: &str| {
        let heading = match line.trim() {
            "\\InputFile" | "\\begin{Input}" => Some("Input"),
            "\\OutputFile" | "\\begin{Output}" => Some("Output"),
            words => [
                "\\section*{",
                "\\section{",
                "\\subsection*{",
                "\\subsection{",
            ]
            .iter()
            .find_map(|start| words.strip_prefix(start)?.strip_suffix('}')),
        };
        match (heading, line.trim_start().strip_prefix("\\item ")) {
            (Some(heading), _) => format!("## {heading}\n"),
            (_, Some(item)) => format!("- {item}\n"),
            _ => format!("{}\n", line.trim_start()),
        }
    };
    let is_seen = |line: &&str| !UNSEEN.iter().any(|it| line.trim_start().starts_with(it));
    String::from_iter(tex.lines().filter(is_seen).map(line))
        .trim_start()
        .into()
}
