//! An explanation's panels as text drawings, within 80 columns.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::sheet::{BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, Sheet, WIDTH, padded, wrapped};
use crate::explain::{Cell, Figure, Mark, Node, Panel, Point};
use crate::words::{cli as say, joined};

const INDENT: &str = "      ";
const ROOM: usize = WIDTH - INDENT.len();
/// The most lines of a tree.
const TREE_LINES: usize = 32;

/// A mark's colour, and the sign that stands for it where there is no colour.
fn look(mark: Mark) -> (Style, &'static str) {
    match mark {
        Mark::Plain => (PLAIN, " "),
        Mark::Faded => (FAINT, " "),
        Mark::Current => (STRONG, "^"),
        Mark::Good => (GOOD, " "),
        Mark::Bad => (BAD, "x"),
        Mark::First => (NOTICE, "="),
        Mark::Second => (AnsiColor::Magenta.on_default(), "~"),
    }
}

fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        text.to_owned()
    } else {
        text.chars()
            .take(width.saturating_sub(1))
            .chain(['…'])
            .collect()
    }
}

impl Sheet {
    fn drawn(&mut self, style: Style, line: &str) {
        self.span(PLAIN, INDENT)
            .span(style, &clipped(line, ROOM))
            .end();
    }

    /// A table whose widest column is cut, if the whole is too wide.
    fn fitted_table(&mut self, head: &[String], rows: &[(Vec<String>, Mark)]) {
        let mut table: Vec<Vec<String>> = std::iter::once(head.to_vec())
            .chain(rows.iter().map(|row| row.0.clone()))
            .collect();
        let width = |table: &[Vec<String>], column: usize| {
            table
                .iter()
                .map(|row| row[column].width())
                .max()
                .unwrap_or(0)
        };
        let total = (0..head.len())
            .map(|column| width(&table, column) + 2)
            .sum::<usize>();
        let widest = (0..head.len()).max_by_key(|&column| width(&table, column));
        if let Some(column) = widest
            && total > ROOM
        {
            let room = width(&table, column).saturating_sub(total - ROOM);
            table
                .iter_mut()
                .for_each(|row| row[column] = clipped(&row[column], room));
        }
        self.table(INDENT, &table);
    }

    /// A figure is drawn only if it is among `figures`.
    pub(crate) fn panel(&mut self, panel: &Panel, figures: &[Figure]) {
        match panel {
            Panel::Cells { rows, tight, .. } => {
                let label_width = rows
                    .iter()
                    .map(|row| row.0.width())
                    .max()
                    .filter(|&width| width > 0)
                    .map_or(0, |width| width + 2);
                rows.iter().for_each(|(label, cells)| {
                    self.cells(
                        &padded(label, label_width),
                        cells,
                        if *tight { "" } else { " " },
                    )
                });
            }
            Panel::Piles { piles, .. } => {
                for (name, (Cell(count, mark), share)) in ["A", "B", "C"].iter().zip(piles) {
                    self.drawn(
                        look(*mark).0,
                        &format!(
                            "{name} {} {count}",
                            "#".repeat((share * 48.0).ceil() as usize)
                        ),
                    );
                }
            }
            Panel::Pegs { pegs, moved, .. } => self.pegs(pegs, *moved),
            Panel::Stack { title, frames } if !frames.is_empty() => {
                let hidden = frames.len().saturating_sub(4);
                let line = format!(
                    "{title}: {}{}",
                    if hidden > 0 { "… > " } else { "" },
                    frames[hidden..].join(" > ")
                );
                wrapped(&line, ROOM)
                    .iter()
                    .for_each(|line| self.drawn(FAINT, line));
            }
            Panel::Stack { .. } => {}
            Panel::Table { head, rows, .. } => self.fitted_table(head, rows),
            Panel::Figure {
                title,
                figure,
                path,
                ..
            } => {
                let Some(figure) = figures.get(*figure) else {
                    return;
                };
                self.gap();
                self.drawn(STRONG, title);
                match figure {
                    Figure::Tree { nodes, deep } => self.tree(nodes, *deep),
                    Figure::Plot { points, axes, .. } => self.plot(points, axes, path),
                }
                self.gap();
            }
            Panel::Chart { title, series } => self.chart(title, series),
        }
    }

    fn cells(&mut self, label: &str, mut cells: &[Cell], between: &str) {
        let mut label = label.to_owned();
        loop {
            let mut used = label.width();
            let fitting = cells.iter().take_while(|cell| {
                used += cell.0.width() + between.len();
                used <= ROOM
            });
            let (line, rest) = cells.split_at(fitting.count().max(1).min(cells.len()));
            self.span(PLAIN, INDENT).span(FAINT, &label);
            line.iter().for_each(|Cell(text, mark)| {
                _ = self.span(look(*mark).0, text).span(PLAIN, between)
            });
            self.end();
            label = " ".repeat(label.width());
            let signs = joined(
                line.iter()
                    .map(|Cell(text, mark)| look(*mark).1.repeat(text.width())),
                between,
            );
            if !signs.trim().is_empty() {
                self.drawn(FAINT, &format!("{label}{}", signs.trim_end()));
            }
            if rest.is_empty() {
                return;
            }
            cells = rest;
        }
    }

    fn pegs(&mut self, pegs: &[Vec<u32>; 3], moved: Option<u32>) {
        let count: usize = pegs.iter().map(Vec::len).sum();
        if count > 8 {
            for (peg, discs) in (1..).zip(pegs) {
                let runs = discs.chunk_by(|a, b| *a == b + 1).map(|run| match run {
                    [first, _, _, .., last] => format!("{first}..{last}"),
                    _ => joined(run, " "),
                });
                self.drawn(PLAIN, &format!("{peg} | {}", joined(runs, " ")));
            }
            return;
        }
        let width = 2 * count + 3;
        for level in (0..count).rev() {
            self.span(PLAIN, INDENT);
            for disc in pegs.iter().map(|discs| discs.get(level).copied()) {
                let side = if disc == moved { "#" } else { "=" }.repeat(disc.unwrap_or(0) as usize);
                let shape = disc.map_or("|".to_owned(), |disc| format!("{side}{disc}{side}"));
                self.span(
                    if disc.is_none() {
                        FAINT
                    } else if disc == moved {
                        NOTICE
                    } else {
                        PLAIN
                    },
                    format!("{shape:^width$}").trim_end(),
                );
                self.span(PLAIN, &" ".repeat((width - shape.len()) / 2));
            }
            self.end();
        }
        self.drawn(
            FAINT,
            &format!("{:-^width$}{:-^width$}{:-^width$}", 1, 2, 3),
        );
    }

    /// A deep tree has a line for each leaf, and any other a line for each node.
    fn tree(&mut self, nodes: &[Node], deep: bool) {
        let mut children = vec![Vec::new(); nodes.len() + 1];
        nodes
            .iter()
            .enumerate()
            .for_each(|(index, node)| children[node.parent.unwrap_or(nodes.len())].push(index));
        let mut lines = Vec::new();
        let mut line = String::new();
        // Each node waits with what comes before its label, and what comes before its children's.
        let mut waiting: Vec<(usize, String, String)> = children[nodes.len()]
            .iter()
            .rev()
            .map(|&root| (root, String::new(), String::new()))
            .collect();
        while let Some((index, lead, below)) = waiting.pop() {
            let failed = nodes[index].fate.is_some_and(|fate| fate.1 == Mark::Bad)
                && children[index].is_empty();
            line = format!(
                "{}{}{} ",
                if line.is_empty() { &lead } else { &line },
                nodes[index].label,
                if failed { "x" } else { "" }
            );
            for (place, &child) in children[index].iter().rev().enumerate() {
                let (branch, stem) = if place == 0 {
                    ("└─ ", "   ")
                } else {
                    ("├─ ", "│  ")
                };
                waiting.push(if deep {
                    (child, " ".repeat(line.width()), String::new())
                } else {
                    (child, below.clone() + branch, below.clone() + stem)
                });
            }
            if !deep || children[index].is_empty() {
                lines.push(std::mem::take(&mut line));
            }
        }
        let shown = lines
            .iter()
            .take(TREE_LINES)
            .take_while(|line| line.width() - line.trim_start().width() < ROOM - 8)
            .count();
        lines[..shown]
            .iter()
            .for_each(|line| self.drawn(PLAIN, line.trim_end()));
        if shown < lines.len() {
            self.line(FAINT, &say::more_lines(lines.len() - shown));
        }
    }

    fn plot(&mut self, points: &[Point], axes: &[String; 2], path: &[usize]) {
        let range = |of: fn(&Point) -> f64| {
            points
                .iter()
                .map(of)
                .fold((f64::MAX, 0.0_f64), |(low, high), value| {
                    (low.min(value), high.max(value))
                })
        };
        let (left, right) = range(|point| point.x);
        let (bottom, top) = range(|point| point.y);
        let columns = (right - left).min(30.0);
        let rows = (top - bottom).min(14.0);
        let mut canvas = vec![vec![(0, ".", PLAIN); columns as usize + 1]; rows as usize + 1];
        for (index, point) in points.iter().enumerate() {
            let place = |value: f64, low: f64, high: f64, steps: f64| {
                ((value - low) / (high - low).max(1.0) * steps).round() as usize
            };
            let sign = match point.mark {
                Mark::First => (3, "S", NOTICE),
                Mark::Good => (4, "G", GOOD),
                _ if path.contains(&index) => (2, "*", PLAIN),
                _ => (1, "o", PLAIN),
            };
            let cell = &mut canvas[place(point.y, bottom, top, rows)]
                [place(point.x, left, right, columns)];
            *cell = sign.max(*cell);
        }
        self.drawn(FAINT, &format!("↑ {}: {bottom}..{top}", axes[1]));
        canvas.iter().rev().for_each(|row| {
            self.span(PLAIN, INDENT).span(PLAIN, "|");
            row.iter()
                .for_each(|&(_, sign, style)| _ = self.span(PLAIN, " ").span(style, sign));
            self.end();
        });
        self.drawn(FAINT, &format!("→ {}: {left}..{right}", axes[0]));
        self.line(FAINT, &say::plot_legend(INDENT));
    }

    fn chart(&mut self, title: &str, series: &[(String, Vec<f64>)]) {
        let length = series[0].1.len();
        let most = series
            .iter()
            .flat_map(|series| &series.1)
            .fold(10.0_f64, |most, &value| most.max(value));
        let scale = 18.0 / libm::log10(most);
        let bar = |value: f64| {
            format!(
                "{} {}",
                "#".repeat((libm::log10(value) * scale).ceil() as usize),
                if value < 1e6 {
                    value.to_string()
                } else {
                    format!("{value:.1e}")
                }
            )
        };
        let mut rows = vec![
            ["N".to_owned()]
                .into_iter()
                .chain(series.iter().map(|series| series.0.clone()))
                .collect(),
        ];
        for n in (1..=8).map(|eighth| (eighth * length).div_ceil(8)) {
            rows.push(
                [n.to_string()]
                    .into_iter()
                    .chain(series.iter().map(|series| bar(series.1[n - 1])))
                    .collect(),
            );
        }
        self.drawn(STRONG, title);
        self.table(INDENT, &rows);
    }
}
