//! Parsing the command line, with clap's help and errors in the user's language.

use std::ffi::OsString;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind as Clap};

use super::arguments::{Arguments, Command};
use super::console::Console;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Lang, Text, help as say};

/// The command; or none, if help or the version was asked for and has been shown.
pub(super) fn parse(arguments: Vec<OsString>, console: &Console) -> Result<Option<Command>> {
    let error = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => return Ok(Some(arguments.command)),
        Err(error) => error,
    };
    let rendered = error.render().to_string();
    let rendered = rendered.replace("<[P] PROGRAM>...", "[P] <PROGRAM>");
    let korean = say::CLAP_IN_KOREAN
        .iter()
        .fold(rendered.clone(), |text, (en, ko)| text.replace(en, ko));
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let reason = match error.kind() {
        Clap::DisplayHelp | Clap::DisplayVersion => {
            return console
                .raw(
                    if console.lang == Lang::Ko {
                        korean
                    } else {
                        rendered
                    }
                    .as_bytes(),
                )
                .map(|()| None);
        }
        Clap::DisplayHelpOnMissingArgumentOrSubcommand => {
            say::needs_command(Text::new(rendered, korean))
        }
        Clap::MissingSubcommand => say::needs_command(""),
        Clap::InvalidSubcommand => say::unknown_command(context(ContextKind::InvalidSubcommand)),
        Clap::UnknownArgument => say::unknown_argument(argument),
        Clap::MissingRequiredArgument => {
            say::missing_argument(argument.replace("<[P] PROGRAM>...", "<PROGRAM>"))
        }
        Clap::ArgumentConflict => say::conflict(argument, context(ContextKind::PriorArg)),
        Clap::InvalidValue | Clap::ValueValidation if !value.is_empty() => {
            say::bad_value(value, argument)
        }
        Clap::InvalidUtf8 => say::not_unicode(),
        _ => say::needs_value(argument),
    };
    let options = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::ValidValue,
    ]
    .map(context);
    let advice = options
        .iter()
        .find(|options| !options.is_empty())
        .map_or_else(say::see_help, say::perhaps);
    Err(Error::new(
        ErrorKind::Usage,
        Text::join([&reason, &advice], "\n"),
    ))
}
