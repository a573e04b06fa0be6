//! Many edits in one build, of which each run chooses one.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::probes::{Probes, Runtime};
use crate::control::Cutoff;
use crate::error::Result;
use crate::run::{Builder, Flavor, Source, WarmProgram};
use crate::source::outline::{Change, Dialect, Edit, Host, Outline, Place, Wrap};
use crate::words::Lang;

/// How often a build is tried, each time without the edits that the compiler refused.
const TRIES: usize = 5;
/// A host has no more edits than this, which keeps a chain of choices within what parsers take.
const MOST_IN_A_HOST: usize = 400;

/// gcc's time grows with the square of a chain of `?:`, so they are grouped.
const LONGEST_CHAIN: usize = 16;

/// No edit that shares a build is longer.
const MOST_LINES: usize = 60;

/// A build that holds edits.
pub(crate) struct Variants {
    pub program: Arc<WarmProgram>,
    /// The indices of those that it holds.
    pub held: Vec<usize>,
}

impl Variants {
    /// The argument for a run with this edit, or with none. It fails once it has gone round loops and
    /// called functions `fuel` times.
    pub(crate) fn argument(edit: Option<usize>, fuel: u64) -> String {
        format!("{},{fuel}", edit.map_or(0, |index| index + 1))
    }

    /// A build with those of the chosen edits that compile. None if there is none by the cutoff.
    pub(crate) fn build(
        builder: &Builder,
        source: &Source,
        outline: &Outline,
        edits: &[Edit],
        chosen: &[usize],
        cutoff: Cutoff,
    ) -> Result<Option<Variants>> {
        let mut held = chosen.to_vec();
        for attempt in (0..TRIES).take_while(|_| !cutoff.reached()) {
            let text = written(outline, edits, &mut held);
            let messages =
                match builder.warm_or_messages(&source.with_text(text.clone()), Flavor::Quick)? {
                    Ok(program) => return Ok(Some(Variants { program, held })),
                    Err(messages) => messages,
                };
            let refused = refused(&text, messages.get(Lang::En), source.file_name(), edits);
            let spoiled: HashSet<&Host> = refused
                .iter()
                .filter_map(|&index| edits.get(index))
                .map(|edit| &edit.host)
                .collect();
            let is_plain = |edit: &Edit| matches!(edit.change, Change::Boundary | Change::Constant);
            held.retain(|&index| match attempt {
                // An edit can break a line other than its own, as by making a variable not final.
                _ if refused.is_empty() => {
                    is_plain(&edits[index])
                        || attempt < 2
                            && !matches!(
                                edits[index].change,
                                Change::Name
                                    | Change::Reset
                                    | Change::Removal
                                    | Change::Structure
                                    | Change::Move
                                    | Change::Addition
                            )
                }
                ..2 => !refused.contains(&index),
                _ => {
                    !refused.contains(&index)
                        && (!spoiled.contains(&edits[index].host) || is_plain(&edits[index]))
                }
            });
        }
        Ok(None)
    }
}

/// The edits on the lines that a compiler's errors name.
fn refused(text: &str, messages: &str, file: &str, edits: &[Edit]) -> HashSet<usize> {
    let lines: Vec<&str> = text.lines().collect();
    let leading_number = |text: &str| {
        text[..text
            .find(|letter: char| !letter.is_ascii_digit())
            .unwrap_or(text.len())]
            .parse::<usize>()
            .ok()
    };
    let edit_at = |message: &str| {
        let place = message
            .split_once(file)?
            .1
            .trim_start_matches([':', '"', ',', ' '])
            .trim_start_matches("line ");
        // A moved block goes on for some lines after its test.
        let up_to_it = lines.get(..leading_number(place)?)?;
        let (below, number) = up_to_it
            .iter()
            .rev()
            .enumerate()
            .take(MOST_LINES)
            .find_map(|(below, line)| {
                let (_, rest) = line
                    .split_once("edit == ")
                    .or_else(|| line.split_once("edit() == "))?;
                Some((below, leading_number(rest)?.checked_sub(1)?))
            })?;
        (below == 0 || edits.get(number)?.change == Change::Move).then_some(number)
    };
    messages.lines().filter_map(edit_at).collect()
}

/// The source with the edits in it. Those that do not fit are taken from `held`.
fn written(outline: &Outline, edits: &[Edit], held: &mut Vec<usize>) -> String {
    let mut probes = Probes::new(outline);
    probes.zero_locals();
    for point in outline
        .points
        .iter()
        .filter(|point| matches!(point.place, Place::Round | Place::Entry))
    {
        probes.add(point, &format!("{}()", probes.name("burn")));
    }
    held.sort_unstable();
    let hosts: Vec<Vec<usize>> = held
        .chunk_by(|&a, &b| edits[a].host == edits[b].host)
        .map(|guests| guests.iter().copied().take(MOST_IN_A_HOST).collect())
        .collect();
    *held = hosts.concat();
    let selector = probes.name(if outline.dialect == Dialect::Java {
        "edit()"
    } else {
        "edit"
    });
    for guests in hosts {
        let host = &edits[guests[0]].host;
        let choices = Choices {
            outline,
            selector: &selector,
            edits,
            guests,
        };
        probes.wraps.extend(choices.wrap(host));
    }
    probes.with(Runtime::Count)
}

/// The edits of one host. Each is written on a line of its own, so that an error names it.
struct Choices<'a, 't> {
    outline: &'a Outline<'t>,
    selector: &'a str,
    edits: &'a [Edit],
    guests: Vec<usize>,
}

impl Choices<'_, '_> {
    /// What `form` makes of each edit's test and its text.
    fn each(&self, text: impl Fn(&Edit) -> String, form: impl Fn(&str, &str) -> String) -> String {
        let one = |&index: &usize| {
            form(
                &format!("{} == {}", self.selector, index + 1),
                &text(&self.edits[index]),
            )
        };
        self.guests.iter().map(one).collect()
    }

    fn wrap(&self, host: &Host) -> Option<Wrap> {
        let outline = self.outline;
        let dialect = self.outline.dialect;
        let range = host.range()?;
        let first = self.guests.first()? + 1;
        let last = self.guests.last()? + 1;
        let [and, _] = dialect.connectives();
        // One test spares most runs the whole chain.
        let is_ours = format!("{0} >= {first} {and} {0} <= {last}", self.selector);
        let indent = outline
            .root
            .descendant_for_byte_range(range.start, range.end)
            .map(|node| outline.indent(statement_of(node)))
            .unwrap_or_default();
        let (before, after) = match (host, dialect) {
            (Host::Before(_), Dialect::Python) => (
                self.each(
                    |edit| edit.addition().into(),
                    |test, new| format!("if {test}: {new}\n{indent}"),
                ),
                String::new(),
            ),
            (Host::Before(_), _) => (
                self.each(
                    |edit| edit.addition().into(),
                    |test, new| format!("\nif ({test}) {{ {new} }}\n"),
                ),
                String::new(),
            ),
            (Host::Statement(_), _) => self.round_a_statement(&range, &is_ours, &indent),
            _ => self.round_an_expression(host, &range, &is_ours),
        };
        Some(Wrap::new(
            if matches!(host, Host::Before(_)) {
                range.start..range.start
            } else {
                range
            },
            before,
            after,
        ))
    }

    /// What goes before and after a statement. `is_ours` tests whether the chosen edit is one of this host's.
    fn round_a_statement(
        &self,
        range: &Range<usize>,
        is_ours: &str,
        indent: &str,
    ) -> (String, String) {
        let edited = |edit: &Edit| edit.apply(self.outline.text, range.clone());
        let dialect = self.outline.dialect;
        match dialect {
            Dialect::Python => {
                let chain = self.each(edited, |test, new| {
                    format!(
                        "{indent} if {test}: {}\n",
                        if new.is_empty() { "pass" } else { new }
                    )
                });
                (
                    format!("if {is_ours}:\n{chain}{indent}else: "),
                    String::new(),
                )
            }
            _ => {
                let chain = self.each(edited, |test, new| {
                    format!("\nif ({test}) {{ {new}\n}} else ")
                });
                // Java must see that a `return` is not passed.
                let rest = if dialect == Dialect::Java {
                    "throw new Error();"
                } else {
                    "{}"
                };
                (
                    format!("{{ if ({is_ours}) {{{chain}{rest} }} else {{ "),
                    "\n}}".to_owned(),
                )
            }
        }
    }

    fn round_an_expression(
        &self,
        host: &Host,
        range: &Range<usize>,
        is_ours: &str,
    ) -> (String, String) {
        let edited = |edit: &Edit| edit.apply(self.outline.text, range.clone());
        let dialect = self.outline.dialect;
        match dialect {
            Dialect::Python => {
                let chain = self.each(edited, |test, new| format!("\n({new}) if {test} else"));
                (format!("(({chain} 0) if {is_ours} else ("), "))".to_owned())
            }
            _ => {
                let (open, close) = match host {
                    Host::Condition(_) if dialect.is_native() => ("!!(", ")"),
                    Host::Effect(_) => ("((", "), 0)"),
                    _ => ("(", ")"),
                };
                let own = &self.outline.text[range.clone()];
                let group = |guests: &[usize]| {
                    let choices = Choices {
                        guests: guests.to_vec(),
                        ..*self
                    };
                    let chain = choices.each(edited, |test, new| {
                        format!("\n{test} ? {open}{new}{close} :")
                    });
                    let last = guests[guests.len() - 1] + 1;
                    format!(
                        "\n{} <= {last} ? ({chain}\n{open}{own}{close}) :",
                        self.selector
                    )
                };
                let chain = String::from_iter(self.guests.chunks(LONGEST_CHAIN).map(group));
                (
                    format!("({is_ours} ? ({chain}\n{open}{own}{close}) : {open}"),
                    format!("{close})"),
                )
            }
        }
    }
}

/// The statement that a Python node is, or is part of.
fn statement_of(node: tree_sitter::Node<'_>) -> tree_sitter::Node<'_> {
    let outward = std::iter::successors(Some(node), tree_sitter::Node::parent);
    outward
        .into_iter()
        .find(|inner| {
            inner
                .parent()
                .is_none_or(|outer| ["block", "module"].contains(&outer.kind()))
        })
        .unwrap_or(node)
}
