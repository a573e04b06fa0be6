//! `completions` and `man`.

use clap::CommandFactory;

use super::arguments::Arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::render::json;

fn grammar() -> clap::Command {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    command
}

fn print(text: &[u8], console: &Console) -> Result<Status> {
    let object = json::line(&json::PlainText {
        text: String::from_utf8_lossy(text),
    });
    console
        .raw(if console.json {
            object.as_bytes()
        } else {
            text
        })
        .map(|()| Status::Well)
}

pub(super) fn completions(shell: clap_complete::Shell, console: &Console) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), "banrye", &mut script);
    print(&script, console)
}

/// One page, with a section for each command.
pub(super) fn man(console: &Console) -> Result<Status> {
    let root = grammar();
    let mut page = Vec::new();
    let top = clap_mangen::Man::new(root.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    for command in root
        .get_subcommands()
        .flat_map(|command| [command].into_iter().chain(command.get_subcommands()))
    {
        let man = clap_mangen::Man::new(command.clone());
        let mut section = Vec::new();
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        page.extend(
            format!(
                ".SH \"{}\"\n",
                command.get_bin_name().unwrap_or_default().to_uppercase()
            )
            .bytes(),
        );
        let section = String::from_utf8_lossy(&section);
        let lines = section
            .lines()
            .filter(|line| !line.starts_with(".ie ") && !line.starts_with(".el "));
        page.extend(
            lines
                .flat_map(|line| [if line.starts_with(".SH") { ".PP" } else { line }, "\n"])
                .flat_map(str::bytes),
        );
    }
    top.render_extra_section(&mut page)?;
    print(&page, console)
}
