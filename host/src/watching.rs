//! `headlong dev` and `headlong showcase`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use headlong_dev::{Arrangement, DevTool, Showcase, Start};
use headlong_kit::Submission;
use headlong_play::Exit;

use crate::cli::{PlayFlags, seconds};

#[derive(Args)]
pub struct DevFlags {
    /// The plugin's crate, zip or library
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Go to this game time, and freeze there
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    at: Option<f64>,
    /// Leave the controls alone from the start
    #[arg(long)]
    no_bot: bool,
    #[command(flatten)]
    pub play: PlayFlags,
}

#[derive(Args)]
pub struct ShowcaseFlags {
    /// Libraries, crates, zips, folders of those, or the names of bundled views
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Show one view at a time, in place of a grid
    #[arg(long)]
    playlist: bool,
    /// How long each view, or each page of 16, is shown
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = seconds)]
    each: f64,
    /// Shuffle the views, and caption them with numbers
    #[arg(long)]
    anonymous: bool,
    #[command(flatten)]
    pub play: PlayFlags,
}

pub fn dev(flags: &DevFlags) -> Result<Exit> {
    let (plugin, mut request) = (Submission::one(&flags.dir)?, flags.play.request()?);
    let kind = DevTool::enlist(&plugin, &mut request)?;
    let (mut config, catalog) = crate::load_request(&request, &flags.play.config)?;
    let outputs = crate::guarding::outputs(&flags.play, &config, &[])?;
    let tool =
        DevTool::new(plugin, kind, Start { at: flags.at, no_bot: flags.no_bot }, &mut config)?;
    headlong_play::play(config, &catalog, outputs, Some(Box::new(tool)))
}

pub fn showcase(flags: &ShowcaseFlags) -> Result<Exit> {
    let (mut config, catalog) = crate::load_request(&flags.play.request()?, &flags.play.config)?;
    let views = crate::checking::submissions(&flags.paths, &catalog)?;
    let paths: Vec<_> = views.iter().map(|view| view.path.as_path()).collect();
    let outputs = crate::guarding::outputs(&flags.play, &config, &paths)?;
    let how = Arrangement {
        playlist: flags.playlist,
        seconds: flags.each.max(1.0),
        anonymous: flags.anonymous,
    };
    let showcase = Showcase::new(views, how, &mut config, &catalog)?;
    headlong_play::play(config, &catalog, outputs, Some(Box::new(showcase)))
}
