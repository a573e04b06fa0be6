//! A problem and a list of problems, as text.

use super::sheet::{BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, Sheet, padded};
use crate::problem::{Method, Problem, Topics};
use crate::record::Standing;
use crate::run::Source;
use crate::spec::Spec;
use crate::words::{Lang, Text, cli as say, grouped, joined, study};
use crate::workspace::{Listed, Sample, Shown};

const SAMPLE_LINES: usize = 30;

/// The greatest number that a method takes, if it stops short of the others.
pub(super) fn reach(method: &Method) -> Option<u64> {
    (method.most < i128::MAX).then_some(method.most as u64)
}

pub(super) fn judge_input(problem: &Problem) -> Option<&str> {
    problem.description().map(Spec::text)
}

pub(super) fn solve_input(problem: &Problem) -> Option<&str> {
    problem
        .as_built_in()
        .map(|built_in| built_in.solve_spec.text())
}

pub(super) fn programs(problem: &Problem) -> Vec<&str> {
    problem.programs().map(Source::file_name).collect()
}

/// In English, a tag's key where it has one.
pub(crate) fn tags(topics: &Topics, lang: Lang) -> Vec<&str> {
    topics
        .tags
        .iter()
        .map(|tag| {
            if lang == Lang::En && !tag.key.is_empty() {
                &*tag.key
            } else {
                &*tag.name
            }
        })
        .collect()
}

pub(crate) fn limits(problem: &Problem) -> Text {
    let seconds = problem.limits.time.as_secs_f64();
    let megabytes = problem.limits.memory_mb;
    if problem.statement.states_limits {
        say::limits(seconds, megabytes)
    } else {
        study::limits_unknown(seconds, megabytes)
    }
}

/// Those of its input and of its answer.
pub(crate) fn sample_titles(sample: &Sample, number: usize) -> [Text; 2] {
    if sample.is_generated {
        [study::generated_input(), study::generated_output()]
    } else {
        [say::sample_input(number), say::sample_output(number)]
    }
}

fn samples_text(sheet: &mut Sheet, samples: &[Sample]) {
    for (number, sample) in (1..).zip(samples) {
        let [input, output] = sample_titles(sample, number);
        sheet.excerpt(&input, sample.input.as_bytes(), None, SAMPLE_LINES);
        if let Some(answer) = &sample.answer {
            sheet.excerpt(&output, answer.as_bytes(), None, SAMPLE_LINES);
        }
    }
}

/// What follows [`text`]: the generated sample, or why there is none.
pub(crate) fn generated_text(sheet: &mut Sheet, generated: &Result<Sample, Text>) {
    sheet.end();
    match generated {
        Ok(sample) => samples_text(sheet, std::slice::from_ref(sample)),
        Err(reason) => sheet.line(NOTICE, reason),
    }
}

pub(crate) fn text(sheet: &mut Sheet, shown: &Shown) {
    let problem = shown.problem;
    let lang = sheet.lang;
    sheet
        .span(
            STRONG,
            &format!("{}  {}", problem.id(), problem.title().get(lang)),
        )
        .end();
    sheet.line(FAINT, &limits(problem));
    let topics = &problem.statement.topics;
    if let Some(tier) = &topics.tier {
        sheet.paragraph(
            "",
            FAINT,
            &format!("{tier}  {}", tags(topics, lang).join(", ")),
        );
    }
    if let Some(link) = &problem.statement.link {
        sheet.span(FAINT, link).end();
    }
    shown
        .refusal
        .iter()
        .chain(&shown.notes)
        .for_each(|note| sheet.line(NOTICE, note));
    sheet.gap();
    markdown(sheet, shown.statement.as_deref().unwrap_or_default());
    samples_text(sheet, &shown.samples);
    let method = |method: &Method| {
        let reach = reach(method)
            .map(|most| say::up_to(grouped(most)))
            .unwrap_or_default();
        format!(
            "{} {}{}",
            padded(method.name, 10),
            (method.about)().get(lang),
            reach.get(lang)
        )
    };
    sheet.messages(
        &say::judge_input(),
        judge_input(problem).unwrap_or_default().as_bytes(),
    );
    sheet.messages(
        &say::solve_input(),
        solve_input(problem).unwrap_or_default().as_bytes(),
    );
    sheet.messages(
        &say::methods(),
        joined(problem.all_methods().iter().map(method), "\n").as_bytes(),
    );
    sheet.messages(&say::programs(), programs(problem).join("\n").as_bytes());
}

/// Headings, list items, tables, preformatted lines and paragraphs.
fn markdown(sheet: &mut Sheet, text: &str) {
    let lines: Vec<&str> = text.lines().collect();
    for run in lines.chunk_by(|a, b| a.starts_with("| ") && b.starts_with("| ")) {
        let line = run[0];
        let words = run[0].trim_start();
        let marker = words
            .split_once(' ')
            .map(|(first, _)| first)
            .filter(|first| {
                *first == "-"
                    || first
                        .strip_suffix('.')
                        .is_some_and(|number| number.parse::<u8>().is_ok())
            });
        match marker {
            _ if words.is_empty() => sheet.gap(),
            _ if line.starts_with("| ") => {
                let mut rows: Vec<Vec<String>> = run
                    .iter()
                    .map(|row| {
                        row[2..]
                            .trim_end_matches('|')
                            .split(" | ")
                            .map(|cell| cell.trim().to_owned())
                            .collect()
                    })
                    .collect();
                let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
                rows.iter_mut()
                    .for_each(|row| row.resize(columns, String::new()));
                sheet.table("  ", &rows);
            }
            Some(marker) if line.len() - words.len() < 24 => {
                let (lead, item) = line.split_at(line.len() - words.len() + marker.len() + 1);
                sheet.paragraph(lead, PLAIN, item);
            }
            _ if line.starts_with("    ") => sheet.span(PLAIN, &line.replace('\t', "    ")).end(),
            _ => sheet.paragraph(
                "",
                if line.starts_with('#') { STRONG } else { PLAIN },
                line.trim_start_matches(['#', ' ']),
            ),
        }
    }
}

pub(crate) fn list_text(sheet: &mut Sheet, rows: &[Listed]) {
    let lang = sheet.lang;
    let has_tiers = rows.iter().any(|row| row.topics.tier.is_some());
    for row in rows {
        sheet.span(STRONG, &padded(&row.id, 6)).span(PLAIN, " ");
        sheet
            .span(PLAIN, &padded(row.title.get(lang), 32))
            .span(PLAIN, " ");
        if has_tiers {
            sheet.span(
                PLAIN,
                &padded(row.topics.tier.as_deref().unwrap_or_default(), 13),
            );
        }
        sheet.span(
            FAINT,
            row.name.or(row.collection.as_deref()).unwrap_or_default(),
        );
        match row.standing {
            Standing::Solved => sheet.span(GOOD, "  ✓"),
            Standing::Tried => sheet.span(BAD, "  ✗"),
            Standing::New => sheet,
        }
        .end();
    }
}
