//! An explanation, and the limits within which it is put together.

use serde::Serialize;

use super::scene::abridged;
use super::{Cell, Figure, Mark, Node, Panel, Point};
use crate::problem::{Method, Problem};
use crate::words::{Lang, Text, explain as say, grouped};

/// A trace is cut after this many steps, or this many bytes of them. Its ending is always shown.
const MOST_STEPS: usize = 600;
const MOST_BYTES: usize = 1 << 20;
/// The bytes of an input or an answer that an explanation carries.
pub(crate) const MOST_TEXT: usize = 20_000;

#[derive(Debug, Serialize)]
pub(crate) struct Explanation {
    pub problem: String,
    pub title: String,
    pub method: &'static str,
    pub about: String,
    pub input: String,
    pub code: Vec<String>,
    pub steps: Vec<Step>,
    pub figures: Vec<Figure>,
    pub questions: Vec<Question>,
    /// What the trace ends in.
    pub answer: String,
    /// Whether `answer` is only its beginning.
    pub answer_cut: bool,
    /// How the trace was folded or cut, if it was.
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Step {
    /// An index into the pseudocode.
    pub line: usize,
    pub text: String,
    pub panels: Vec<Panel>,
    /// On the last step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Question {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub panel: Option<Panel>,
}

pub(crate) struct Story {
    pub(crate) explanation: Explanation,
    pub(crate) method: &'static str,
    lang: Lang,
    bytes: usize,
    /// Steps that there was no room for, and that have not been owned up to yet.
    omitted: u64,
}

fn beginning(text: &[u8]) -> String {
    String::from_utf8_lossy(&text[..text.len().min(MOST_TEXT)]).into_owned()
}

impl Story {
    pub(crate) fn new(
        problem: &Problem,
        method: &'static Method,
        input: &[u8],
        lang: Lang,
    ) -> Story {
        let explanation = Explanation {
            problem: problem.id().to_owned(),
            title: problem.title().get(lang).to_owned(),
            method: method.name,
            about: (method.about)().get(lang).to_owned(),
            input: beginning(input),
            code: Vec::new(),
            steps: Vec::new(),
            figures: Vec::new(),
            questions: Vec::new(),
            answer: String::new(),
            answer_cut: false,
            notes: Vec::new(),
        };
        Story {
            explanation,
            method: method.name,
            lang,
            bytes: 0,
            omitted: 0,
        }
    }

    pub(crate) fn say(&self, text: Text) -> String {
        text.get(self.lang).to_owned()
    }

    pub(crate) fn code(&mut self, code: Text) {
        self.explanation
            .code
            .extend(code.get(self.lang).lines().map(str::to_owned));
    }

    pub(crate) fn note(&mut self, note: Text) {
        let note = self.say(note);
        if !self.explanation.notes.contains(&note) {
            self.explanation.notes.push(note);
        }
    }

    /// Whether another step of the trace fits. If not, it is counted as left out.
    pub(crate) fn has_room(&mut self) -> bool {
        let fits = self.explanation.steps.len() < MOST_STEPS && self.bytes < MOST_BYTES;
        self.omitted += u64::from(!fits);
        fits
    }

    /// Adds a step. One of a trace that may be long asks [`Story::has_room`] first.
    pub(crate) fn step(&mut self, line: usize, text: Text, panels: Vec<Panel>) {
        if let Some(last) = self.explanation.steps.last()
            && self.omitted > 0
        {
            let cut = say::cut(
                grouped(self.explanation.steps.len()),
                grouped(std::mem::take(&mut self.omitted)),
            );
            let step = Step {
                line: last.line,
                text: self.say(cut.clone()),
                panels: last.panels.clone(),
                answer: None,
            };
            self.explanation.steps.push(step);
            self.note(cut);
        }
        let step = Step {
            line,
            text: self.say(text),
            panels,
            answer: None,
        };
        self.bytes += serde_json::to_vec(&step).map_or(0, |json| json.len());
        self.explanation.steps.push(step);
    }

    /// The last step. `answer` is the output, or at least the first [`MOST_TEXT`] bytes and one more.
    pub(crate) fn finish(&mut self, line: usize, text: Text, panels: Vec<Panel>, answer: &str) {
        self.step(line, text, panels);
        let explanation = &mut self.explanation;
        explanation.answer = beginning(answer.as_bytes());
        explanation.answer_cut = answer.len() > MOST_TEXT;
        if let Some(step) = explanation.steps.last_mut() {
            step.answer = Some(explanation.answer.clone());
        }
    }

    /// The paragraphs of the answer are its lines.
    pub(crate) fn question(&mut self, title: Text, answer: Text, panel: Option<Panel>) {
        let paragraphs = answer.get(self.lang).lines().map(str::to_owned).collect();
        self.explanation.questions.push(Question {
            title: self.say(title),
            paragraphs,
            panel,
        });
    }

    pub(crate) fn cells(&self, title: Text, rows: Vec<(Text, Vec<Cell>)>) -> Panel {
        Panel::Cells {
            title: self.say(title),
            rows: rows
                .into_iter()
                .map(|(label, cells)| (self.say(label), cells))
                .collect(),
            tight: false,
        }
    }

    /// `head` has a `|` between its columns.
    pub(crate) fn table(&self, title: Text, head: Text, rows: Vec<(Vec<String>, Mark)>) -> Panel {
        Panel::Table {
            title: self.say(title),
            head: head.get(self.lang).split('|').map(str::to_owned).collect(),
            rows,
        }
    }

    /// The top few of these frames.
    pub(crate) fn stack(
        &self,
        title: Text,
        depth: usize,
        frame: impl Fn(usize) -> String,
    ) -> Panel {
        let hidden = if depth > 8 { depth - 7 } else { 0 };
        let frames = (hidden > 0)
            .then(|| self.say(say::more_frames(hidden)))
            .into_iter()
            .chain((hidden..depth).map(frame));
        Panel::Stack {
            title: self.say(title),
            frames: frames.collect(),
        }
    }

    pub(crate) fn new_tree(&mut self, deep: bool) -> usize {
        self.explanation.figures.push(Figure::Tree {
            nodes: Vec::new(),
            deep,
        });
        self.explanation.figures.len() - 1
    }

    pub(crate) fn new_plot(
        &mut self,
        axes: [Text; 2],
        labelled: bool,
        points: Vec<Point>,
    ) -> usize {
        let axes = axes.map(|axis| self.say(axis));
        self.explanation.figures.push(Figure::Plot {
            points,
            axes,
            labelled,
        });
        self.explanation.figures.len() - 1
    }

    /// Adds a node to a tree, and returns its index.
    pub(crate) fn grow(
        &mut self,
        tree: usize,
        parent: Option<usize>,
        label: impl ToString,
    ) -> usize {
        let Figure::Tree { nodes, .. } = &mut self.explanation.figures[tree] else {
            return 0;
        };
        nodes.push(Node {
            parent,
            label: abridged(label, 14),
            fate: None,
        });
        nodes.len() - 1
    }

    /// Gives a node its mark, from the next step on.
    pub(crate) fn settle(&mut self, tree: usize, node: Option<usize>, mark: Mark) {
        if let (Figure::Tree { nodes, .. }, Some(node)) =
            (&mut self.explanation.figures[tree], node)
        {
            nodes[node].fate = Some((self.explanation.steps.len(), mark));
        }
    }

    /// A figure as it now stands.
    pub(crate) fn figure(
        &self,
        title: Text,
        figure: usize,
        current: Option<usize>,
        path: Vec<usize>,
    ) -> Panel {
        let shown = match &self.explanation.figures[figure] {
            Figure::Tree { nodes, .. } => nodes.len(),
            Figure::Plot { points, .. } => points.len(),
        };
        Panel::Figure {
            title: self.say(title),
            figure,
            shown,
            current,
            path,
        }
    }
}
