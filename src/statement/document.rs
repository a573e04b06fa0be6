//! A statement in its sections, from Markdown or from text that was copied off a judge's page.

use crate::source::call::Value;

/// What a heading says that its section is about.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Section {
    Legend,
    Input,
    Limits,
    Output,
    /// It only opens the samples, after which "Input" and "Output" head those.
    Examples,
    SampleInput,
    SampleOutput,
    Other,
}

/// Headings in lower case, with only their letters.
const HEADINGS: [(Section, &str); 8] = [
    (
        Section::Legend,
        "문제|문제설명|problem|statement|problemstatement|description|problemdescription",
    ),
    (
        Section::Input,
        "입력|입력형식|input|inputformat|inputspecification|inputdescription",
    ),
    (
        Section::Limits,
        "제한|제한사항|제한조건|제약|제약사항|제약조건|constraints|constraint|limits",
    ),
    (
        Section::Output,
        "출력|출력형식|output|outputformat|outputspecification|outputdescription",
    ),
    (
        Section::Examples,
        "입출력예|입출력예제|입출력예시|예제입출력|예제|example|examples|samples",
    ),
    (
        Section::SampleInput,
        "예제입력|입력예|입력예시|입력예제|sampleinput|exampleinput",
    ),
    (
        Section::SampleOutput,
        "예제출력|출력예|출력예시|출력예제|sampleoutput|exampleoutput",
    ),
    (
        Section::Other,
        "힌트|노트|출처|서브태스크|알고리즘분류|입출력예설명|채점및기타정보|note|notes|hint|scoring|subtasks|explanation",
    ),
];
/// A longer line is a sentence.
const LONGEST_HEADING: usize = 60;

/// Each section's lines are as they were written. A preformatted one is indented by four spaces.
#[derive(Debug, Default)]
pub(crate) struct Document {
    pub legend: String,
    pub input: String,
    pub limits: String,
    pub output: String,
    /// Each input, with its answer if the statement gives it.
    pub samples: Vec<(String, Option<String>)>,
    /// A function's samples: a row of its parameters' names and the result's, and then a row for each call.
    pub table: Vec<Vec<String>>,
}

/// The section that a line heads, if it is a heading.
fn heading(line: &str) -> Option<Section> {
    let is_marked = super::readme::heading(line).is_some();
    if line.starts_with("    ") || line.len() > LONGEST_HEADING {
        return is_marked.then_some(Section::Other);
    }
    let letters = String::from_iter(line.to_lowercase().chars().filter(|it| it.is_alphabetic()));
    // A page has a button beside each sample.
    let name = letters.trim_end_matches("복사").trim_end_matches("copy");
    let known = HEADINGS
        .iter()
        .find(|(_, names)| names.split('|').any(|known| known == name));
    match known {
        Some((section, _)) => Some(*section),
        None => is_marked.then_some(Section::Other),
    }
}

/// The text's lines, with each fenced block indented instead.
fn unfenced(markdown: &str) -> Vec<String> {
    let mut is_fenced = false;
    let mut lines = Vec::new();
    for line in markdown.lines() {
        if line.trim_start().starts_with("```") {
            is_fenced = !is_fenced;
        } else if is_fenced {
            lines.push(format!("    {line}"));
        } else {
            lines.push(line.to_owned());
        }
    }
    lines
}

/// A sample is its first preformatted block, or else all of its section.
fn sample_text(section: &str) -> String {
    let is_blank = |line: &&str| line.trim().is_empty();
    let lines = section
        .lines()
        .skip_while(|line| is_blank(line) || ["copy", "복사"].contains(&&*line.to_lowercase()));
    let lines = Vec::from_iter(lines);
    let is_preformatted = lines.first().is_some_and(|line| line.starts_with("    "));
    let own = lines
        .iter()
        .map_while(|line| match line.strip_prefix("    ") {
            Some(inner) if is_preformatted => Some(inner),
            None if is_preformatted && !is_blank(line) => None,
            _ => Some(*line),
        });
    crate::words::joined(own, "\n").trim_end().to_owned() + "\n"
}

/// The cells of the first table, whether bars or tabs stand between them.
fn table(section: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| {
        let cells = match line.trim().strip_prefix('|') {
            Some(inner) => Vec::from_iter(inner.trim_end_matches('|').split('|')),
            None if line.contains('\t') => Vec::from_iter(line.trim().split('\t')),
            None => return None,
        };
        Some(Vec::from_iter(
            cells
                .iter()
                .map(|cell| cell.trim().trim_matches('`').to_owned()),
        ))
    };
    let is_rule = |row: &Vec<String>| row.iter().all(|cell| cell.contains("--"));
    let rows = section.lines().skip_while(|line| cells(line).is_none());
    let mut rows = Vec::from_iter(rows.map_while(cells).filter(|row| !is_rule(row)));
    let width = rows.first().map_or(0, Vec::len);
    rows.retain(|row| row.len() == width);
    rows
}

impl Document {
    /// Of two sections with one heading the later holds, as a page may begin with another language or with its own
    /// words on input and output.
    pub(crate) fn of_markdown(markdown: &str) -> Document {
        let mut sections = vec![(Section::Legend, String::new())];
        let mut is_among_examples = false;
        for line in unfenced(markdown) {
            match (heading(&line), sections.last_mut()) {
                (Some(Section::Input), _) if is_among_examples => {
                    sections.push((Section::SampleInput, String::new()));
                }
                (Some(Section::Output), _) if is_among_examples => {
                    sections.push((Section::SampleOutput, String::new()));
                }
                // The title.
                (Some(Section::Other), Some((Section::Legend, text))) if text.trim().is_empty() => {
                }
                (Some(section), _) => {
                    is_among_examples = section == Section::Examples;
                    sections.push((section, String::new()));
                }
                (None, Some((_, text))) => *text += &format!("{line}\n"),
                (None, None) => {}
            }
        }
        let mut document = Document::default();
        for (section, text) in sections {
            if !text.trim().is_empty() {
                document.add(section, text);
            }
        }
        document
    }

    fn add(&mut self, section: Section, text: String) {
        match section {
            Section::Legend => self.legend += &text,
            Section::Input => self.input = text,
            Section::Limits => self.limits = text,
            Section::Output => self.output = text,
            Section::Examples if self.table.is_empty() => self.table = table(&text),
            Section::SampleInput => {
                let input = sample_text(&text);
                self.samples.retain(|(known, _)| *known != input);
                self.samples.push((input, None));
            }
            Section::SampleOutput => {
                if let Some((_, answer)) = self.samples.last_mut() {
                    *answer = Some(sample_text(&text));
                }
            }
            Section::Examples | Section::Other => {}
        }
    }

    /// The table's rows as values: each call's arguments, and then its result. A row that cannot be read is left out.
    pub(crate) fn calls(&self) -> Vec<Vec<Value>> {
        let Some((names, rows)) = self.table.split_first() else {
            return Vec::new();
        };
        let column = |at: usize| column_values(rows.iter().map(|row| row[at].as_str()).collect());
        let columns = Vec::from_iter((0..names.len()).map(column));
        let call = |row: usize| {
            columns
                .iter()
                .map(|cells| cells[row].clone().ok())
                .collect()
        };
        (0..rows.len()).filter_map(call).collect()
    }
}

/// A column's values. If any of them is a string without its quotes, they all are. The error is a cell that
/// begins as a list or a string and is none.
pub(crate) fn column_values(cells: Vec<&str>) -> Vec<Result<Value, &str>> {
    let parsed = |cell: &str| {
        let is_grouped = cell
            .trim_start_matches('-')
            .split(',')
            .enumerate()
            .all(|(at, digits)| {
                digits.bytes().all(|byte| byte.is_ascii_digit())
                    && (digits.len() == 3 || at == 0 && (1..3).contains(&digits.len()))
            });
        let plain = cell.replace(['“', '”'], "\"").replace('\u{a0}', " ");
        Value::parse(&if is_grouped {
            plain.replace(',', "")
        } else {
            plain
        })
        .ok()
        .filter(|value| !matches!(value, Value::Other(_)))
    };
    let is_marked = |cell: &str| cell.starts_with(['[', '"', '\'', '“']);
    let is_bare = cells
        .iter()
        .any(|cell| parsed(cell).is_none() && !is_marked(cell));
    let value = |cell| match parsed(cell) {
        Some(Value::String(text)) => Ok(Value::String(text)),
        _ if is_bare => Ok(Value::String(cell.to_owned())),
        value => value.ok_or(cell),
    };
    cells.into_iter().map(value).collect()
}

#[test]
fn a_copied_page_gives_its_sections_and_samples() {
    let korean = Document::of_markdown(
        "문제\n합을 구한다.\n\n입력\n첫째 줄에 N이 주어진다.\n\n출력\n합.\n\n예제 입력 1  복사\n1\n\n2\n예제 출력 1  복사\n3\n출처\n누구",
    );
    assert_eq!(korean.input.trim(), "첫째 줄에 N이 주어진다.");
    assert_eq!(korean.samples, [("1\n\n2\n".into(), Some("3\n".into()))]);
    let english = Document::of_markdown(
        "A. Sum\ninput\nstandard input\nInput\nOne line.\nOutput\nThe sum.\nExample\nInputCopy\n```\n4\n```\nOutputCopy\n```\n5\n```\nIt is five.",
    );
    assert_eq!(english.input.trim(), "One line.");
    assert_eq!(english.samples, [("4\n".into(), Some("5\n".into()))]);
}
