//! Matching a function's parameters with the names in a description.

use unicode_width::UnicodeWidthStr;

use super::signature::{Parameter, Signature};
use super::types::JAVASCRIPT_MOST;
use crate::error::Error;
use crate::files::line_and_column;
use crate::source::outline::Dialect;
use crate::spec::{Offer, Sort, Spec};
use crate::words::{Text, call as say, joined};

/// A source's name and text, for pointing into it.
#[derive(Clone, Copy)]
pub(super) struct Listing<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Listing<'_> {
    /// An error that shows the source's line, with a caret under this offset.
    pub(super) fn error_at(self, at: usize, reason: Text) -> Error {
        let (line, column) = line_and_column(self.text.as_bytes(), at);
        let before = self.text[..at]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .trim_start()
            .replace('\t', " ");
        let after: String = self.text[at..]
            .lines()
            .next()
            .unwrap_or_default()
            .chars()
            .take(100)
            .collect();
        let picture = format!("  {before}{after}\n  {}^", " ".repeat(before.width()));
        Error::usage(say::in_source(self.name, line, column, reason, picture))
    }
}

/// What a sort of value is called, under so many lists.
pub(super) fn described(sort: Sort, depth: usize) -> Text {
    let many = match sort {
        Sort::Integer(..) if depth == 0 => return say::an_integer(),
        Sort::Real if depth == 0 => return say::a_real(),
        Sort::Boolean if depth == 0 => return say::a_boolean(),
        Sort::String if depth == 0 => return say::a_string(),
        Sort::Integer(..) => say::integers(),
        Sort::Real => say::reals(),
        Sort::Boolean => say::booleans(),
        Sort::String => say::strings(),
    };
    say::a_list_of((1..depth).fold(many, |inner, _| say::lists_of(inner)))
}

/// An error unless each type in the signature can be passed.
pub(super) fn check_types(signature: &Signature, listing: Listing) -> Result<(), Error> {
    // A result may be of any type that holds values, which only running it shows.
    let result = signature
        .result
        .iter()
        .filter(|result| result.written == "void");
    let typed = if signature.dialect.is_typed() {
        &signature.parameters[..]
    } else {
        &[]
    };
    match typed
        .iter()
        .chain(result)
        .find(|parameter| parameter.kind.is_none())
    {
        Some(result) if result.name.is_empty() => {
            Err(listing.error_at(result.at, say::returns_nothing()))
        }
        Some(parameter) => {
            Err(listing.error_at(parameter.at, say::type_unsupported(&parameter.written)))
        }
        None => Ok(()),
    }
}

/// What the description gives each parameter: by the name that is `stated` for its place, or else by its own.
pub(super) fn bind(
    signature: &Signature,
    stated: &[String],
    spec: &Spec,
    listing: Listing,
) -> Result<Vec<Offer>, Error> {
    let offers = spec.offers();
    let mut bound = Vec::new();
    for (place, parameter) in signature.parameters.iter().enumerate() {
        let named = |name: &String| offers.iter().rfind(|offer| offer.name() == name);
        let Some(offer) = stated.get(place).and_then(named).or(named(&parameter.name)) else {
            if parameter.has_default {
                break;
            }
            return Err(listing.error_at(
                parameter.at,
                say::not_described(
                    &parameter.name,
                    joined(offers.iter().map(Offer::name), ", "),
                ),
            ));
        };
        if let Some(reason) = misfit(parameter, offer, signature.dialect) {
            let both = Text::join(
                [
                    listing.error_at(parameter.at, reason).text(),
                    &spec.place_of(offer, say::described_here(offer.name())),
                ],
                "\n",
            );
            return Err(Error::usage(both));
        }
        bound.push(offer.clone());
    }
    Ok(bound)
}

/// Why a parameter cannot take all that the description may give it.
fn misfit(parameter: &Parameter, offer: &Offer, dialect: Dialect) -> Option<Text> {
    let name = &parameter.name;
    let given = described(offer.sort, offer.depth);
    let Some(kind) = &parameter.kind else {
        return match offer.sort {
            _ if offer.depth > 2 => Some(say::too_deep(name, given)),
            Sort::Integer(low, high)
                if dialect == Dialect::JavaScript
                    && (low < -JAVASCRIPT_MOST || high > JAVASCRIPT_MOST) =>
            {
                Some(say::past_javascript(name, Sort::range_text(low, high)))
            }
            _ => None,
        };
    };
    let fits = match (offer.sort, kind.sort) {
        _ if offer.depth != kind.lists.len() => false,
        (Sort::Integer(low, high), Sort::Integer(least, most)) if low < least || high > most => {
            return Some(say::does_not_hold(
                name,
                &parameter.written,
                Sort::range_text(low, high),
                Sort::range_text(least, most),
            ));
        }
        (Sort::Integer(0.., ..=1), Sort::Boolean)
        | (Sort::Integer(..), Sort::Integer(..) | Sort::Real) => true,
        (offered, taken) => offered == taken,
    };
    (!fits).then(|| say::other_type(name, &parameter.written, given))
}
