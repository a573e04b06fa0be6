//! The statement as a witness against an input: its limits, held against the values that the validator names alike.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::programs::Jury;
use crate::error::Result;
use crate::spec::NamedValues;
use crate::statement::{limits, of_statement};
use crate::words::{Lang, Text, judge as say};

impl Jury<'_> {
    /// A limit that the input breaks. One that a sample breaks too is misread, or is another value's.
    pub(super) fn doubt_from_statement(&self, input: &[u8]) -> Result<Option<Text>> {
        let (Ok(Some(statement)), Some(sketch)) = (
            of_statement(&self.problem.statement, Lang::Ko),
            self.sketch(),
        ) else {
            return Ok(None);
        };
        let limits = limits(&statement);
        if limits.is_empty() {
            return Ok(None);
        }
        let mut named = NamedValues::of(sketch);
        let values = named.read(input).unwrap_or_default();
        let mut samples = Vec::new();
        for test in &self.problem.inputs.tests {
            if test.is_sample() {
                samples.extend(named.read(&self.fixed_input(test)?));
            }
        }
        for (place, (offer, value)) in named.offers.iter().zip(&values).enumerate() {
            if let Some(limit) = limits.get(&offer.name().to_lowercase())
                && is_outside(value, limit)
                && !samples.is_empty()
                && !samples.iter().any(|own| is_outside(&own[place], limit))
            {
                let limit = format!("{} ≤ {} ≤ {}", limit.start(), offer.name(), limit.end());
                return Ok(Some(say::doubt_past_the_statement(limit)));
            }
        }
        Ok(None)
    }
}

fn is_outside(value: &Value, limit: &RangeInclusive<i128>) -> bool {
    match value {
        Value::Array(values) => values.iter().any(|value| is_outside(value, limit)),
        _ => value.as_i64().is_some_and(|it| !limit.contains(&it.into())),
    }
}
