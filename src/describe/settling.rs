//! Which of a statement's rules a draft keeps, and what it then doubts.

use super::draft::Doubt;
use super::layout::Layout;
use super::patterns::pattern;
use super::ranges::{implied, is_bounded};
use super::reading::{Reading, Said};
use super::rules::{Claim, Rule, isolated};
use super::writing::{Written, write};
use crate::spec::{Expr, Spec};
use crate::words::{Text, describe as say};

/// More rules than this are not tried one by one.
const MOST_RULES: usize = 400;
/// No judge's input has more values than this.
const GREATEST_COUNT: i128 = 50_000_000;

pub(super) struct Settled {
    pub spec: Spec,
    pub doubts: Vec<Doubt>,
    /// Whether the statement leaves some values open.
    pub has_guesses: bool,
}

fn claims<'r>(rules: &[&'r Rule]) -> Vec<&'r Claim> {
    rules.iter().map(|rule| &rule.claim).collect()
}

/// The rules without the weak ones that bound what others do already.
fn needed<'r>(layout: &Layout, rules: &'r [Rule], said: &[Said]) -> Vec<&'r Rule> {
    let mut kept = Vec::from_iter(rules.iter().filter(|it| !it.is_weak));
    // One sentence's bounds stand or fall together, as "자연수" and "100 이하" do.
    let weak = Vec::from_iter(rules.iter().filter(|it| it.is_weak));
    let mut sentences = Vec::from_iter(weak.iter().map(|it| it.sentence));
    sentences.sort_unstable();
    sentences.dedup();
    for sentence in sentences {
        let intervals = implied(layout, &claims(&kept));
        let fills_a_gap = |rule: &&&Rule| match &rule.claim {
            // A story's chain that names its subject means what it says.
            Claim::AtMost(..)
                if !said[sentence].is_binding()
                    && said[sentence].chains.iter().any(|it| it.signs.len() > 1) =>
            {
                true
            }
            Claim::AtMost(low, high)
                if low
                    .slots()
                    .iter()
                    .chain(&high.slots())
                    .all(|&it| !layout.is_single(it))
                    && !low.slots().is_empty()
                    && !high.slots().is_empty()
                    && said[sentence].is_binding() =>
            {
                true
            }
            Claim::AtMost(low, high) => {
                let lacks_most =
                    isolated(low, high).is_some_and(|(column, _)| !is_bounded(intervals[column].1));
                let lacks_least =
                    isolated(high, low).is_some_and(|(column, _)| !is_bounded(intervals[column].0));
                if high.slots().is_empty() || low.slots().iter().max() > high.slots().iter().max() {
                    lacks_most
                } else {
                    lacks_least
                }
            }
            Claim::Letters(column, _) => !kept
                .iter()
                .any(|it| matches!(it.claim, Claim::Letters(own, _) if own == *column)),
            _ => true,
        };
        let own = weak.iter().filter(|it| it.sentence == sentence);
        let (mut filling, mut others): (Vec<&Rule>, Vec<&Rule>) = own.partition(fills_a_gap);
        others.retain(|other| match &other.claim {
            Claim::AtMost(Expr::Number(_), column) => filling.iter().any(
                |it| matches!(&it.claim, Claim::AtMost(own, Expr::Number(_)) if own == column),
            ),
            _ => false,
        });
        filling.append(&mut others);
        kept.extend(filling);
    }
    kept
}

/// Whether a sentence promises that an answer exists, and has no other clause.
fn only_promises_an_answer(sentence: &str) -> bool {
    let clauses = pattern!("^(?:단|또한?|이때|그리고|Also|Moreover),").replace(sentence, "");
    let has_several = pattern!("[,;]|[^다][고며] |(?i: and )").is_match(&clauses);
    !has_several && pattern!(
        "(?:답|해|방법)[은는이가] ?(?:항상 |반드시 |언제나 )?(?:존재|있)",
        "|(?i:(?:answer|solution) (?:always )?exists|there is (?:always )?(?:an answer|a solution))"
    )
    .is_match(sentence)
}

/// The description, if it reads every sample.
fn attempt(layout: &Layout, rules: &[&Rule], samples: &[String]) -> Option<(Spec, Written)> {
    [true, false].into_iter().find_map(|relates| {
        let written = write(layout, &claims(rules), relates);

        let spec = Spec::parse(&written.text).ok()?;
        let reads = |sample: &String| spec.validate(sample.as_bytes()).is_ok();
        samples.iter().all(reads).then_some((spec, written))
    })
}

impl Reading {
    fn doubt(&self, sentence: usize, reason: Text) -> Doubt {
        Doubt::new(self.said.get(sentence), reason)
    }

    /// The doubt of a sentence that the draft leaves out. Unless it only promises an answer, it may be a rule on the values.
    fn left_out(&self, sentence: usize, reason: Text) -> Doubt {
        let doubt = self.doubt(sentence, reason);
        if only_promises_an_answer(&doubt.sentence) {
            doubt
        } else {
            doubt.missing_a_rule()
        }
    }

    fn doubt_on_column(&self, column: usize, reason: Text) -> Doubt {
        let part = self.layout.columns[column].part;
        self.doubt(part.map_or(usize::MAX, |it| self.parts[it].start.0), reason)
    }

    /// A number that may be too great to count anything was more likely taken for a count by mistake.
    fn absurd_count(&self, rules: &[&Rule]) -> Option<Doubt> {
        let intervals = implied(&self.layout, &claims(rules));
        let is_absurd = |&at: &usize| {
            let most = intervals[at].1;
            is_bounded(most) && most > GREATEST_COUNT && self.layout.is_count(at)
        };
        let column = (0..intervals.len()).find(is_absurd)?;
        Some(self.doubt_on_column(column, say::unsure_layout()))
    }

    /// `None` if no description of this layout reads the samples.
    pub(super) fn settle(&self, samples: &[String]) -> Option<Settled> {
        let mut doubts = Vec::new();
        let mut rules = needed(
            &self.layout,
            &self.rules[..self.rules.len().min(MOST_RULES)],
            &self.said,
        );
        if attempt(&self.layout, &rules, samples).is_none() {
            // A graph's properties take effect only once its ends have bounds, which must not get the blame. Only a tree can be rooted.
            rules.sort_by_key(|it| match it.claim {
                Claim::Graph(_, "rooted") => 2,
                Claim::Graph(..) => 1,
                _ => 0,
            });
            let mut kept = Vec::new();
            for rule in rules {
                kept.push(rule);
                if attempt(&self.layout, &kept, samples).is_none() {
                    kept.pop();
                    if !rule.is_weak {
                        doubts.push(self.left_out(rule.sentence, say::contradicted()));
                    }
                }
            }
            rules = kept;
        }
        let (spec, mut written) = attempt(&self.layout, &rules, samples)?;
        let left_out = written
            .left_out
            .iter()
            .map(|&at| rules[at])
            .filter(|it| !it.is_weak || matches!(it.claim, Claim::SumAtMost(..)));
        let mut unused = Vec::from_iter(
            left_out
                .map(|it| it.sentence)
                .chain(self.unread.iter().copied()),
        );
        unused.extend((0..self.said.len()).filter(|&it| self.promises_more(it)));
        unused.sort_unstable();
        doubts.extend(
            unused
                .into_iter()
                .map(|it| self.left_out(it, say::unused())),
        );
        written.guessed.extend(&self.guessed);
        written.guessed.sort_unstable();
        let has_guesses = !written.guessed.is_empty();
        for column in written.guessed {
            doubts.push(self.doubt_on_column(column, say::guessed(&written.names[column])));
        }
        doubts.extend(
            rules
                .iter()
                .filter(|it| self.has_lost_a_power(it))
                .map(|it| self.doubt(it.sentence, say::lost_power())),
        );
        doubts.extend(self.absurd_count(&rules));
        doubts.dedup();
        Some(Settled {
            spec,
            doubts,
            has_guesses,
        })
    }

    /// `10^9` that is copied off a page as plain text becomes `109`.
    fn has_lost_a_power(&self, rule: &Rule) -> bool {
        let is_suspect = |expr: &Expr| {
            matches!(
                expr,
                Expr::Number(103..=109 | 1010..=1018 | 206..=218 | 231)
            )
        };
        matches!(&rule.claim, Claim::AtMost(_, most) if is_suspect(most))
            && !self.said.iter().any(|it| it.sentence.written.contains('^'))
    }
}
