//! A long input or output, clipped to the part that matters.

use unicode_width::UnicodeWidthStr;

use super::sheet::{BAD, FAINT, PLAIN, STRONG, Sheet, visible};
use crate::words::{Text, cli as say, grouped};

const LINES_BEFORE: usize = 3;
const BYTES_BEFORE: usize = 36;
const LINE_BYTES: usize = 70;
/// The longest token that is marked whole.
const WHOLE_TOKEN: usize = 24;

/// Some consecutive lines of a text, made visible.
#[derive(serde::Serialize)]
pub(crate) struct Excerpt {
    /// The number of the first, from 1.
    pub first: usize,
    /// Each as what comes before the mark, the marked part, and what follows.
    pub lines: Vec<[String; 3]>,
    /// The index of the line with the mark.
    pub marked: Option<usize>,
    /// How many lines follow.
    pub more: usize,
}

/// A line of at most so many bytes, as the text before its mark, the marked text and the rest. `mark` is a column.
fn clipped(line: &[u8], mark: Option<usize>, line_bytes: usize) -> [String; 3] {
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let start = match mark {
        Some(column) if line.len() > line_bytes => {
            boundary(line, column.saturating_sub(BYTES_BEFORE))
        }
        _ => boundary(line, 0),
    };
    let end = boundary(line, start.saturating_add(line_bytes));
    let from = mark.map_or(end, |column| boundary(line, column).clamp(start, end));
    let rest = &line[from..end];
    let mut marked = rest
        .iter()
        .position(u8::is_ascii_whitespace)
        .map_or(rest.len(), |length| length.max(1));
    // In the middle of a token, or in a long one, only the first wrong letter is known to be wrong.
    let is_inside = from > 0 && !line[from - 1].is_ascii_whitespace();
    if is_inside || marked > WHOLE_TOKEN {
        let continuations = rest.iter().skip(1).take_while(|&&byte| byte & 0xc0 == 0x80);
        marked = marked.min(1 + continuations.count());
    }
    let mut parts =
        [start..from, from..from + marked, from + marked..end].map(|part| visible(&line[part]));
    if start > 0 {
        parts[0].insert(0, '…');
    }
    if end < line.len() {
        parts[2].push('…');
    }
    parts
}

fn boundary(line: &[u8], at: usize) -> usize {
    (at.saturating_sub(3)..=at.min(line.len()))
        .rev()
        .find(|&at| line.get(at).is_none_or(|byte| byte & 0xc0 != 0x80))
        .unwrap_or(at.min(line.len()))
}

impl Excerpt {
    /// Up to `most` lines, round the byte at `mark` or else from the start.
    pub(crate) fn of(text: &[u8], mark: Option<usize>, most: usize, line_bytes: usize) -> Excerpt {
        let context = LINES_BEFORE.max(most / 4);
        // Blank lines at the end mean nothing to a judge.
        let kept = text
            .trim_ascii_end()
            .len()
            .max(mark.unwrap_or(0))
            .min(text.len());
        let line_end = text[kept..]
            .iter()
            .position(|&byte| byte == b'\n')
            .map_or(text.len(), |at| kept + at + 1);
        let text = &text[..line_end];
        let mark = mark.map(|at| at.min(text.strip_suffix(b"\n").unwrap_or(text).len()));
        let count = |part: &[u8]| part.iter().filter(|&&byte| byte == b'\n').count();
        let marked_line = mark.map(|at| count(&text[..at]));
        let column = mark.map_or(0, |at| {
            at - text[..at]
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |end| end + 1)
        });
        let total = count(text) + usize::from(text.last().is_some_and(|&last| last != b'\n'));
        let first = if total <= most {
            0
        } else {
            marked_line.unwrap_or(0).saturating_sub(context)
        };
        let clip = |(index, line)| {
            clipped(
                line,
                (marked_line == Some(index)).then_some(column),
                line_bytes,
            )
        };
        let lines: Vec<_> = text
            .split(|&byte| byte == b'\n')
            .enumerate()
            .take(total)
            .skip(first)
            .take(most)
            .map(clip)
            .collect();
        Excerpt {
            first: first + 1,
            marked: marked_line.map(|line| line - first),
            more: total - first - lines.len(),
            lines,
        }
    }
}

impl Sheet {
    /// A titled block of up to `most` numbered lines, with a caret under the byte at `mark`.
    pub(crate) fn excerpt(&mut self, title: &Text, text: &[u8], mark: Option<usize>, most: usize) {
        self.lines(title, &Excerpt::of(text, mark, most, LINE_BYTES));
    }

    pub(crate) fn lines(&mut self, title: &Text, excerpt: &Excerpt) {
        self.gap();
        self.line(STRONG, title);
        if excerpt.lines.is_empty() {
            return self.line(FAINT, &say::empty());
        }
        let digits = (excerpt.first + excerpt.lines.len() - 1)
            .to_string()
            .len()
            .max(3);
        for (index, [before, marked, after]) in excerpt.lines.iter().enumerate() {
            self.span(FAINT, &format!("{:digits$} │ ", excerpt.first + index))
                .span(PLAIN, before)
                .span(BAD, marked)
                .span(PLAIN, after)
                .end();
            if excerpt.marked == Some(index) {
                self.span(FAINT, &format!("{:digits$} │ ", ""))
                    .span(BAD, &format!("{}^", " ".repeat(before.width())))
                    .end();
            }
        }
        if excerpt.more > 0 {
            self.line(FAINT, &say::more_lines(grouped(excerpt.more)));
        }
    }

    /// A titled block of a tool's messages: their beginning and their end, if they are long.
    pub(crate) fn messages(&mut self, title: &Text, text: &[u8]) {
        const ENDS: usize = 12;
        const WIDEST: usize = 300;
        if text.trim_ascii().is_empty() {
            return;
        }
        self.gap();
        self.line(STRONG, title);
        let lines: Vec<&[u8]> = text.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        for (index, line) in lines.iter().enumerate() {
            if index < ENDS || index + ENDS >= lines.len() {
                let line = line.trim_ascii_end();
                let cut = line.len() > WIDEST;
                let shown = visible(
                    &line[..boundary(line, WIDEST)]
                        .iter()
                        .map(|&byte| if byte == b'\t' { b' ' } else { byte })
                        .collect::<Vec<u8>>(),
                );
                self.span(PLAIN, &format!("  {shown}{}", if cut { "…" } else { "" }))
                    .end();
            } else if index == ENDS {
                self.line(FAINT, &say::more_lines(lines.len() - 2 * ENDS));
            }
        }
    }
}
