//! Reading an input as numbers, and choosing a built-in method for them.

use super::definition::Problem;
use super::native::{Method, Native};
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::inputs::{Made, Recipe, Style};
use crate::spec::{Fault, Random, Spec, decode, token_offset};
use crate::words::{grouped, joined, problem as say};

impl Problem {
    /// The names of its built-in methods, the default first.
    pub fn methods(&self) -> Vec<&'static str> {
        self.all_methods()
            .iter()
            .map(|method| method.name)
            .collect()
    }

    pub(crate) fn native(&self) -> Option<&'static dyn Native> {
        self.as_built_in().map(|built_in| built_in.native)
    }

    pub(crate) fn all_methods(&self) -> &'static [Method] {
        self.native().map_or(&[], Native::methods)
    }

    /// The method with this name, or the default one.
    pub(crate) fn method(&self, name: Option<&str>) -> Result<&'static Method> {
        let methods = self.all_methods();
        let Some(default) = methods.first() else {
            return Err(Error::usage(say::no_methods(self.id())));
        };
        let Some(name) = name else { return Ok(default) };
        let unknown = || {
            Error::usage(say::unknown_method(
                name,
                self.id(),
                joined(self.methods(), ", "),
            ))
        };
        methods
            .iter()
            .find(|method| method.name == name)
            .ok_or_else(unknown)
    }

    /// The method with this name, and the input's numbers, if the method goes that far.
    pub(crate) fn prepare(
        &self,
        input: &[u8],
        name: Option<&str>,
    ) -> Result<(&'static Method, Vec<i128>)> {
        let method = self.method(name)?;
        let text = decode(input)?;
        let mut numbers = Vec::new();
        self.read(self.solve_spec(), &text, &mut numbers)
            .map_err(|fault| fault.locate(&text))?;
        if let Some(index) = numbers.iter().position(|&number| number > method.most) {
            let reason =
                say::method_stops(method.name, grouped(method.most), self.method(None)?.name);
            return Err(Fault::new(token_offset(&text, index), reason).locate(&text));
        }
        Ok((method, numbers))
    }

    /// The description of the inputs that can be solved. A built-in problem's goes past the judge's.
    pub(crate) fn solve_spec(&self) -> Option<&Spec> {
        self.as_built_in()
            .map(|built_in| &built_in.solve_spec)
            .or(self.description())
    }

    /// Checks decoded text against a description, and against what only native code can say.
    pub(crate) fn read(
        &self,
        spec: Option<&Spec>,
        text: &[u8],
        numbers: &mut Vec<i128>,
    ) -> Result<(), Fault> {
        if let Some(spec) = spec {
            spec.numbers(text, numbers)?;
        }
        let Some(built_in) = self.as_built_in() else {
            return Ok(());
        };
        if built_in.spec_replaced {
            built_in.solve_spec.numbers(text, numbers)?;
        }
        match built_in.native.objection(numbers) {
            Some((index, reason)) => Err(Fault::new(token_offset(text, index), reason)),
            None => Ok(()),
        }
    }

    /// Appends a random input by the description, or by the problem's own steering. False at a dead end.
    pub(crate) fn attempt(
        &self,
        random: &mut Random,
        style: Style,
        text: &mut Vec<u8>,
        cancel: &CancelToken,
    ) -> bool {
        self.steer(random, style, text)
            || self
                .description()
                .is_some_and(|spec| spec.attempt(random, style, text, cancel))
    }

    fn steer(&self, random: &mut Random, style: Style, text: &mut Vec<u8>) -> bool {
        self.as_built_in().is_some_and(|built_in| {
            !built_in.spec_replaced && built_in.native.steer(random, style, text)
        })
    }

    /// The description's input for a recipe. If that breaks a rule that only native code knows, it is
    /// one of the problem's own, of at most that size.
    pub(crate) fn make(
        &self,
        recipe: Recipe,
        most_bytes: usize,
        cancel: &CancelToken,
    ) -> Option<Made> {
        let made = self.description()?.make(recipe, most_bytes, cancel)?;
        if self.native().is_none()
            || self
                .read(self.description(), &made.text, &mut Vec::new())
                .is_ok()
        {
            return Some(made);
        }
        // A style's lengths are counted from the least, which is 2 at most.
        let style = if made.reached.contains(&false) {
            Style::Within {
                length: (made.widest - 2).max(0).try_into().ok()?,
                bits: i128::BITS,
            }
        } else {
            Style::Largest
        };
        let mut text = Vec::new();
        self.steer(&mut Random::new(recipe.seed), style, &mut text)
            .then_some(Made { text, ..made })
    }

    /// Smaller inputs than this one that only a built-in problem knows how to make.
    pub(crate) fn suggestions(&self, text: &[u8]) -> Vec<Vec<u8>> {
        let mut numbers = Vec::new();
        match self.as_built_in() {
            Some(built_in) if self.read(self.description(), text, &mut numbers).is_ok() => {
                built_in.native.suggestions(&numbers)
            }
            _ => Vec::new(),
        }
    }
}
