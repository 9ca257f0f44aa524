//! `completions` and `manual`: the command line, described for shells and for `man`.

use std::path::Path;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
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
            Some("preset") => headlong_config::PRESETS.iter().map(|it| it.name).collect(),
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
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .with_context(|| format!("{} cannot be written to", folder.display()))
}
