//! The code that calls a function, and the arguments that it is sent.

use std::sync::Arc;

use super::binding::{Listing, bind, check_types};
use super::signature::{Signature, dialect_of};
use super::types::Type;
use super::value::Value;
use crate::error::{Error, ErrorKind, Result};
use crate::run::{Arguments, Builder, Built, Flavor, Harness, Source};
use crate::source::outline::Dialect;
use crate::spec::{Offer, Spec};
use crate::words::{Text, call as say, excerpt, joined};

/// The name of the function that a problem's programs are.
#[derive(Clone, Debug)]
pub(crate) struct Function {
    name: String,
    /// What the statement calls its parameters, which a program may call otherwise.
    pub parameters: Vec<String>,
}

impl Function {
    pub(crate) fn named(name: &str) -> Result<Function, Text> {
        let is_name =
            name.starts_with(|first: char| !first.is_ascii_digit()) && name.chars().all(is_in_name);
        is_name
            .then(|| Function {
                name: name.to_owned(),
                parameters: Vec::new(),
            })
            .ok_or_else(|| say::bad_name(name))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether an input is written as a call.
    pub(crate) fn is_called_by(&self, input: &[u8]) -> bool {
        input
            .trim_ascii_start()
            .strip_prefix(self.name.as_bytes())
            .is_some_and(|rest| rest.trim_ascii_start().starts_with(b"("))
    }

    /// The exact form of an input that gives the arguments in their order.
    pub(crate) fn exact_call(&self, input: &[u8]) -> Result<Vec<u8>> {
        Ok(self.call_of(&self.arguments(input)?).into_bytes())
    }

    /// The call that an input stands for, in the form that [`Function::exact_call`] gives.
    pub(crate) fn call_for(&self, harness: &Arc<dyn Harness>, input: &[u8]) -> Option<Vec<u8>> {
        let mut list = Vec::new();
        harness.clone().arguments()(input, &mut list).ok()?;
        let arguments = str::from_utf8(&list)
            .ok()?
            .trim()
            .strip_prefix('[')?
            .strip_suffix(']')?;
        self.exact_call(format!("{}({arguments})", self.name).as_bytes())
            .ok()
    }

    pub(crate) fn call_of(&self, arguments: &[Value]) -> String {
        format!(
            "{}({})\n",
            self.name,
            joined(arguments.iter().map(Value::json), ", ")
        )
    }

    fn arguments(&self, input: &[u8]) -> Result<Vec<Value>> {
        let text = String::from_utf8_lossy(input);
        Value::arguments(&text, &self.name).map_err(|fault| fault.locate(text.as_bytes()))
    }
}

/// The source as a program that calls its function. One that does not compile is left as it is, to be
/// told so when it is built.
pub(crate) fn attach(
    source: &Source,
    function: &Function,
    spec: Option<&Spec>,
    builder: &Builder,
) -> Result<Source> {
    source.check_readable()?;
    let language = builder.language_of(source)?;
    let dialect = dialect_of(&language)
        .ok_or_else(|| Error::usage(say::language_unsupported(&source.name, &language.name)))?;
    let text = source.text()?;
    let listing = Listing {
        name: &source.name,
        text: &text,
    };
    let caller = Signature::find(&text, dialect, function.name())
        .ok_or_else(|| Error::usage(say::no_function(&source.name, function.name())))
        .and_then(|signature| {
            check_types(&signature, listing)?;
            let described = spec
                .map(|spec| {
                    bind(&signature, &function.parameters, spec, listing)
                        .map(|offers| (spec.clone(), offers))
                })
                .transpose()?;
            Ok(Caller {
                function: function.clone(),
                source: source.name.clone(),
                signature,
                described,
            })
        });
    match caller {
        Ok(caller) => Ok(Source {
            harness: Some(Arc::new(caller)),
            ..source.clone()
        }),
        Err(error) => match builder.build(source, Flavor::Judged)? {
            built @ Built::DoesNotCompile(_) if !built.lacks_only_main() => Ok(source.clone()),
            _ => Err(error),
        },
    }
}

#[derive(Debug)]
struct Caller {
    function: Function,
    /// The source's name.
    source: String,
    signature: Signature,
    /// The description, and what it gives each parameter.
    described: Option<(Spec, Vec<Offer>)>,
}

impl Caller {
    /// The arguments of an input that gives them in their order, as the parameters take them.
    fn in_order(&self, input: &[u8]) -> Result<Vec<Value>> {
        let values = self.function.arguments(input)?;
        let Signature {
            parameters,
            is_variadic,
            dialect,
            line,
            ..
        } = &self.signature;
        let refuse =
            |reason| Error::new(ErrorKind::Input, say::at_line(&self.source, line, reason));
        let needed = parameters
            .iter()
            .filter(|parameter| !parameter.has_default)
            .count();
        if *dialect != Dialect::JavaScript
            && (values.len() < needed || values.len() > parameters.len() && !is_variadic)
        {
            return Err(refuse(say::other_count(
                self.function.name(),
                parameters.len(),
                values.len(),
            )));
        }
        let taken = |(index, value): (usize, Value)| match parameters
            .get(index)
            .and_then(|it| Some((it, it.kind.as_ref()?)))
        {
            Some((parameter, kind)) => {
                let shown = excerpt(value.json().as_bytes());
                value.taken_as(kind).ok_or_else(|| {
                    refuse(say::cannot_take(&parameter.name, &parameter.written, shown))
                })
            }
            None => Ok(value),
        };
        values.into_iter().enumerate().map(taken).collect()
    }

    /// The parameters that the calling code reads.
    fn passed(&self) -> impl Iterator<Item = (&str, &Type)> {
        let count = self
            .described
            .as_ref()
            .map_or(usize::MAX, |(_, offers)| offers.len());
        self.signature
            .parameters
            .iter()
            .take(count)
            .filter_map(|parameter| Some((parameter.written.as_str(), parameter.kind.as_ref()?)))
    }

    fn cpp(&self, source: &str) -> String {
        let reads = self.passed().enumerate().map(|(index, (written, _))| {
            format!("    {written} banrye_{index};\n    banrye_call::argument(banrye_{index});\n")
        });
        let arguments = (0..self.passed().count()).map(|index| format!("banrye_{index}"));
        let call = format!("{}({})", self.function.name(), joined(arguments, ", "));
        format!(
            "{}signed main() {{\n{}    banrye_call::finish({call});\n}}\n",
            without_macros(source, include_str!("runtime/call.h")),
            reads.collect::<String>()
        )
    }

    fn java(&self) -> String {
        let argument = |(_, kind): (&str, &Type)| {
            let levels = std::iter::successors(Some(kind.clone()), |kind| {
                (!kind.lists.is_empty()).then(|| kind.item())
            });
            format!(
                "({}) argument({})",
                kind.java_class(),
                joined(levels.map(|kind| kind.java_class() + ".class"), ", ")
            )
        };
        let call = format!(
            "new {}().{}({})",
            self.signature.owner,
            self.function.name(),
            joined(self.passed().map(argument), ", ")
        );
        include_str!("runtime/Call.java")
            .replace("final class Call", &format!("final class {}", self.class()))
            .replace("/* the call */ null", &call)
    }
}

/// The code, out of reach of the macros that a source before it defines.
fn without_macros(source: &str, code: &str) -> String {
    let names = source.lines().filter_map(|line| {
        let defined = line
            .trim_start()
            .strip_prefix('#')?
            .trim_start()
            .strip_prefix("define")?;
        defined
            .trim_start()
            .split(|letter| !is_in_name(letter))
            .next()
            .filter(|name| !name.is_empty())
    });
    let hide = names
        .clone()
        .map(|name| format!("#pragma push_macro(\"{name}\")\n#undef {name}\n"));
    let restore = names
        .rev()
        .map(|name| format!("#pragma pop_macro(\"{name}\")\n"));
    hide.chain([code.to_owned()]).chain(restore).collect()
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The text with a C++ `main` of the user's own out of the way.
fn without_main(text: &str) -> String {
    let mut pieces = text.split("main");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let line = done.rsplit('\n').next().unwrap_or_default();
        let is_quoted = line.matches('"').count() % 2 == 1;
        let is_main =
            !is_quoted && !done.ends_with(is_in_name) && piece.trim_start().starts_with('(');
        done + if is_main { "main_" } else { "main" } + piece
    })
}

impl Harness for Caller {
    fn wrap(&self, text: &str) -> String {
        let named = |code: &str| code.replace("solution", self.function.name());
        // Programmers imports a source, so its own tests under `if __name__ == "__main__"` do not run.
        match self.signature.dialect {
            Dialect::Python => {
                text.replace("'__main__'", "'__test__'")
                    .replace("\"__main__\"", "\"__test__\"")
                    + "\n"
                    + &named(include_str!("runtime/call.py"))
            }
            Dialect::JavaScript => format!("{text}\n;{}", named(include_str!("runtime/call.cjs"))),
            Dialect::Java => format!("{text}\n{}", self.java()),
            Dialect::C | Dialect::Cpp => format!("{}\n\n{}", without_main(text), self.cpp(text)),
        }
    }

    /// The warm driver knows this ending.
    fn class(&self) -> String {
        format!("{}$BanryeCall", self.signature.owner)
    }

    fn arguments(self: Arc<Self>) -> Arguments {
        let mut sink = self
            .described
            .as_ref()
            .map(|(spec, offers)| spec.sink(offers));
        Box::new(move |input, json| {
            if let Some(((spec, _), sink)) = self.described.as_ref().zip(sink.as_mut()) {
                match spec.write_arguments(input, sink, json) {
                    Err(_) if self.function.is_called_by(input) => {}
                    written => return written.map_err(|fault| fault.locate(input)),
                }
            }
            json.extend(Value::List(self.in_order(input)?).json().bytes());
            Ok(())
        })
    }

    fn line(&self) -> usize {
        self.signature.line
    }

    fn call_text(self: Arc<Self>, input: &[u8]) -> Option<String> {
        let mut json = Vec::new();
        self.clone().arguments()(input, &mut json).ok()?;
        let Value::List(values) = Value::of_result(&json) else {
            return None;
        };
        let kind = |index: usize| self.signature.parameters.get(index)?.kind.as_ref();
        let literals = values
            .iter()
            .enumerate()
            .map(|(index, value)| value.literal(self.signature.dialect, kind(index)));
        Some(format!(
            "{}({})",
            self.function.name(),
            joined(literals, ", ")
        ))
    }
}
