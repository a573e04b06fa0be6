//! From a statement and its samples to a description, with what is doubtful in it.

use std::collections::BTreeSet;

use super::output::{self, Output};
use super::reading::{Reading, Said, Section};
use super::sentence::{self, Sentence};
use super::{arguments, chains, fitting, parts, search};
use crate::control::CancelToken;
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::Style;
use crate::problem::{Certainty, Latitude};
use crate::spec::{Random, Spec};
use crate::statement::Document;
use crate::words::{Text, describe as say, grouped, joined};

/// The most that a statement may hold, without the page round it, in bytes.
const LONGEST_STATEMENT: usize = 200_000;
/// A longer sample shows no more of the layout, and is only checked against it.
pub(super) const LONGEST_SAMPLE: usize = 20_000;
const MOST_SAMPLES: usize = 12;
/// At making one input, before the draft is doubted to have any.
const MOST_ATTEMPTS: u64 = 8;
/// Of each section.
const MOST_SENTENCES: usize = 120;

/// Something that a draft may have wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// The statement's sentence that it is about. It may be empty.
    pub sentence: String,
    /// Why.
    pub reason: Text,
    /// The most that a draft with this doubt can have.
    pub(crate) certainty: Certainty,
}

impl Doubt {
    pub(super) fn new(sentence: Option<&Said>, reason: Text) -> Doubt {
        Doubt {
            sentence: sentence.map_or(String::new(), |it| it.sentence.written.clone()),
            reason,
            certainty: Certainty::Doubtful,
        }
    }

    /// The same doubt, as one that the agreement of accepted programs cannot settle.
    pub(super) fn missing_a_rule(self) -> Doubt {
        Doubt {
            certainty: Certainty::MissesARule,
            ..self
        }
    }

    /// The reason and the sentence together.
    pub fn text(&self) -> Text {
        if self.sentence.is_empty() {
            self.reason.clone()
        } else {
            say::quoting(&self.reason, &self.sentence)
        }
    }
}

/// A description of an input, as a statement seems to give it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Draft {
    /// It reads every sample.
    pub spec: Spec,
    /// With none, it is used unasked.
    pub doubts: Vec<Doubt>,
    pub(crate) output: Output,
    /// Whether it has values that neither the statement nor a sample shows. Most inputs of such a draft are invalid.
    pub(crate) is_unfounded: bool,
    /// The parameters in their order, if it describes a function's arguments.
    pub(crate) parameters: Vec<String>,
}

impl Draft {
    /// That of its gravest doubt.
    pub(crate) fn certainty(&self) -> Certainty {
        let of_doubts = self.doubts.iter().map(|it| it.certainty);
        of_doubts.max().unwrap_or(Certainty::Sure)
    }
}

fn refusal(reason: Text, sentence: Option<&Said>) -> Error {
    Error::new(ErrorKind::Spec, Doubt::new(sentence, reason).text())
}

fn sentences(document: &Document, parameters: &[String]) -> Vec<Said> {
    let sections = [
        (Section::Input, &document.input),
        (Section::Limits, &document.limits),
        (Section::Legend, &document.legend),
        (Section::Output, &document.output),
    ];
    let is_english = !sections[..2]
        .iter()
        .any(|(_, text)| text.contains(|it| ('가'..='힣').contains(&it)));
    let mut all = Vec::new();
    for (section, text) in sections {
        for written in sentence::split(text).iter().take(MOST_SENTENCES) {
            let mut sentence = Sentence::new(written, is_english, parameters);
            all.push(Said {
                chains: chains::take(&mut sentence),
                sentence,
                section,
            });
        }
    }
    all
}

fn take_output(document: &Document, said: &mut [Said]) -> Output {
    let mut output = Output {
        is_free: Latitude::of_function(&format!("{}\n{}", document.output, document.limits))
            .anything,
        most: output::bound_on_its_name(said),
        ..Output::default()
    };
    for said in said {
        output.tolerance = output.tolerance.or(output::tolerance(&said.sentence));
        if let Some(most) = output::promised_size(&said.sentence, said.is_binding()) {
            output.most = Some(most);
            said.sentence.text.clear();
            said.chains.clear();
        }
    }
    output
}

fn has_an_input(spec: &Spec) -> bool {
    (1..=MOST_ATTEMPTS).any(|seed| {
        spec.attempt(
            &mut Random::new(seed),
            Style::Small,
            &mut Vec::new(),
            &CancelToken::new(),
        )
    })
}

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes > LONGEST_STATEMENT {
        return Err(Error::new(
            ErrorKind::Input,
            say::too_long(grouped(LONGEST_STATEMENT)),
        ));
    }
    Ok(())
}

/// Only what a statement says of the output.
pub(crate) fn read_output(markdown: &str) -> Result<Output> {
    check_size(markdown.len())?;
    let document = Document::of_markdown(markdown);
    Ok(take_output(&document, &mut sentences(&document, &[])))
}

/// `samples` are inputs beside those that the statement shows.
pub(crate) fn draft(markdown: &str, samples: &[String]) -> Result<Draft> {
    check_size(markdown.len())?;
    let document = Document::of_markdown(markdown);
    let calls = document.calls();
    let is_function = !calls.is_empty()
        && (document.input.trim().is_empty() || document.samples.is_empty() && samples.is_empty());
    let parameters = match document.table.first().and_then(|names| names.split_last()) {
        Some((_, parameters)) if is_function => parameters,
        _ => &[],
    };
    let mut said = sentences(&document, parameters);
    let output = take_output(&document, &mut said);
    // A table of calls may stand alone, and each rule needs a sentence to belong to.
    if is_function && said.is_empty() {
        said.push(Said {
            sentence: Sentence::default(),
            chains: Vec::new(),
            section: Section::Limits,
        });
    }
    let mut reading = Reading::new(said, is_function);
    let mut doubts = Vec::new();
    let mut samples = Vec::from_iter(
        document
            .samples
            .iter()
            .map(|(input, _)| input)
            .chain(samples)
            .cloned(),
    );
    if is_function {
        let sentences = Vec::from_iter(reading.said.iter().map(|it| &it.sentence));
        (reading.layout, samples) = arguments::layout(parameters, &calls, &sentences)
            .map_err(|name| refusal(say::too_deep(name), None))?;
    } else {
        let mut known = BTreeSet::from([String::new()]);
        samples.retain(|it| known.insert(joined(it.split_whitespace(), " ")));
        doubts.extend(reading.find_layout(&samples)?);
    }
    reading.read_rules(samples.len().min(MOST_SAMPLES));
    let mut settled = reading.settle(&samples);
    let is_in_doubt =
        !doubts.is_empty() || settled.as_ref().is_some_and(|it| !it.doubts.is_empty());
    if is_in_doubt && reading.keep_usual_promises() {
        settled = reading.settle(&samples);
    }
    let mut settled = settled.ok_or_else(|| refusal(say::no_fit(), reading.said.first()))?;
    doubts.extend(settled.doubts);
    if !is_function {
        doubts.extend(reading.add_blank_lines(&mut settled.spec, &samples));
    }
    if !has_an_input(&settled.spec) {
        doubts.push(Doubt::new(None, say::unsatisfied()));
    }
    Ok(Draft {
        spec: settled.spec,
        doubts,
        output,
        is_unfounded: settled.has_guesses && samples.is_empty(),
        parameters: parameters.to_vec(),
    })
}

impl Reading {
    fn read_rules(&mut self, samples: usize) {
        self.read_symbols();
        self.read_chains();
        self.read_promises();
        self.read_worded_bounds();
        self.read_single_symbols(samples);
        self.take_narrower_meanings();
        self.take_precautions();
    }

    /// The result is a doubt of the layout, if there is one.
    fn find_layout(&mut self, samples: &[String]) -> Result<Option<Doubt>> {
        let input = Vec::from_iter(
            self.said
                .iter()
                .take_while(|it| it.section == Section::Input),
        );
        if input.is_empty() {
            return Err(refusal(say::no_input_section(), self.said.first()));
        }
        let sentences = Vec::from_iter(input.iter().map(|it| it.sentence.clone()));
        self.parts = parts::read(
            &sentences,
            &Vec::from_iter(input.iter().map(|it| it.chains.clone())),
        );
        self.complete_parts();
        let mut short = Vec::from_iter(
            samples
                .iter()
                .filter(|it| it.len() <= LONGEST_SAMPLE)
                .map(|it| fitting::lines(it)),
        );
        short.truncate(MOST_SAMPLES);
        let words = String::from_iter(sentences.iter().map(|it| format!("{} ", it.text)));
        let sentence_of = |part: usize| {
            self.said
                .get(self.parts.get(part).map_or(0, |it| it.start.0))
        };
        let found = search::find(
            &self.parts,
            &words,
            &short,
            sentences.iter().find_map(parts::closing_line),
        )
        .map_err(|part| {
            refusal(
                if short.is_empty() {
                    say::no_layout()
                } else {
                    say::no_fit()
                },
                sentence_of(part),
            )
        })?;
        let reason = if short.is_empty() {
            say::no_sample()
        } else {
            say::unsure_layout()
        };
        let mut doubt = found
            .unsure
            .and_then(sentence_of)
            .map(|it| Doubt::new(Some(it), reason));
        // The samples can be read in several ways, and this may be the wrong one.
        if !samples.is_empty() {
            doubt = doubt.map(Doubt::missing_a_rule);
        }
        self.unread
            .extend(found.unused.iter().map(|&it| self.parts[it].start.0));
        self.layout = found.layout;
        Ok(doubt)
    }

    /// Adds what other sections say of the input's lines.
    fn complete_parts(&mut self) {
        let forms = Vec::from_iter(self.said.iter().filter_map(|it| parts::form(&it.sentence)));
        for part in &mut self.parts {
            part.forms.clone_from(&forms);
            // As in "S is a string of length N".
            for Said { sentence, .. } in self.said.iter().filter(|it| it.section == Section::Limits)
            {
                if sentence
                    .terms(&sentence.text)
                    .first()
                    .is_some_and(|term| part.names.iter().any(|it| it.term == *term))
                {
                    part.counts.extend(parts::counts(sentence, &sentence.text));
                    part.words += &sentence.text;
                }
            }
        }
    }
}
