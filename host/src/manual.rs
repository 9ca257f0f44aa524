//! `completions` and `manual`: the command line, described for shells and for `man`.

use std::path::Path;

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;
use headlong_config::Preset;
use headlong_files::{Format, Guard, Unwritten};
use headlong_plugin_api::wire::Kind;

use crate::BUNDLED;
use crate::cli::Cli;

/// Has the flags that take one of our names offer those names.
fn with_names(command: clap::Command) -> clap::Command {
    let bundled = |kind| BUNDLED.iter().filter(|it| it.kind == kind).map(|it| it.name).collect();
    command.mut_subcommands(with_names).mut_args(|flag| {
        let names: Vec<_> = match flag.get_long() {
            Some("view") => bundled(Kind::View),
            Some("input") => bundled(Kind::Input),
            Some("preset") => Preset::all().iter().map(|preset| preset.name).collect(),
            Some("game") => Preset::names_in("game"),
            _ => return flag,
        };
        flag.value_parser(PossibleValuesParser::new(names))
    })
}

pub fn completions(shell: Shell) -> Result<String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_names(Cli::command()), "headlong", &mut script);
    Ok(String::from_utf8(script)?)
}

/// Writes a page for the program, and one for each subcommand.
pub fn write(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| Unwritten::new(folder, error))?;
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut pages = Vec::new();
    add_pages(&program, &mut pages);

    let mut guard = Guard::default();
    for page in &pages {
        guard.writes("`manual`", &folder.join(page.get_filename()), Format::ManPage)?;
    }
    for page in &pages {
        let mut text = Vec::new();
        page.render(&mut text)?;
        headlong_files::save(&folder.join(page.get_filename()), &text)?;
    }
    Ok(())
}

fn add_pages(command: &clap::Command, pages: &mut Vec<Man>) {
    pages.push(Man::new(command.clone()));
    for subcommand in command.get_subcommands() {
        add_pages(subcommand, pages);
    }
}
