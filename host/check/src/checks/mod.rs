//! The list of checks.

mod inputs;
mod legible;
mod playable;
mod robust;

use headlong_plugin_api::wire::Kind;
use headlong_plugin_api::wire::list::Command;

use crate::rubric::Extra;
use crate::trial::{Checked, Trial};

/// Which plugins a check is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Applies {
    All,
    Views,
    /// Views that are not overlays.
    LoneViews,
    Inputs,
}

impl Applies {
    pub(crate) fn to(self, kind: Kind) -> bool {
        self == Self::All || (self == Self::Inputs) == (kind == Kind::Input)
    }
}

/// One thing that is asked of a plugin.
#[derive(Debug)]
pub struct Check {
    /// What a rubric calls it.
    pub name: &'static str,
    /// What a plugin that passes does.
    pub about: &'static str,
    pub(crate) applies: Applies,
    pub(crate) run: fn(&mut Trial) -> Checked,
}

impl Check {
    /// Which plugins it is for, in words.
    pub fn audience(&self) -> &'static str {
        match self.applies {
            Applies::All => "all",
            Applies::Views => "views",
            Applies::LoneViews => "views but overlays",
            Applies::Inputs => "inputs",
        }
    }
}

macro_rules! checks {
    ($($applies:ident $name:literal $run:path: $about:literal,)*) => {
        &[$(Check { name: $name, about: $about, applies: Applies::$applies, run: $run }),*]
    };
}

/// Every check, in the order they run.
pub const CHECKS: &[Check] = checks![
    All "loads" robust::loads: "builds, loads and plays its first moments",
    All "restarts" robust::restarts: "plays two whole games, and can be started in the middle of one",
    Views "sizes" robust::sizes: "draws at every size from 0x0 to 8K",
    All "no-cue" robust::no_cue: "copes when nothing is asked of the player, and with no track",
    All "unknown-events" robust::unknown_events: "ignores events, fields and choices that it does not know",
    All "players" robust::players: "serves its own player among several",
    All "time-jumps" robust::time_jumps: "copes when time leaps ahead or stands still",
    All "options" robust::options: "works with each option at its bounds",
    Views "repeatable" robust::repeatable: "draws the same for the same replay",
    Views "frame-time" robust::frame_time: "is quick enough for 30 frames a second",
    All "long-run" robust::long_run: "lasts for ten minutes and some kilometres",
    LoneViews "left-right" playable::left_right: "shows left differently from right",
    LoneViews "wait-now" playable::wait_now: "shows now differently from waiting",
    LoneViews "greyscale" playable::greyscale: "shows both without relying on colour",
    LoneViews "opening" playable::opening: "changes as the window opens, not long before",
    Views "contrast" legible::contrast: "gives its text a contrast of 4.5:1",
    Views "text-size" legible::text_size: "makes its text at least 26 px at 1080p",
    Views "flashes" legible::flashes: "stays within the limits on flashing",
    Inputs "keys" inputs::keys: "copes with any key, in any order",
    Inputs "ordered" inputs::ordered: "asks to be woken only in the future",
    Inputs "finite" inputs::finite: "gives finite times, and a finite number of actions",
    Inputs "quiet" inputs::quiet: "sends nothing unprompted, unless it declares itself a bot",
];

/// A rubric's own scenario.
pub(crate) fn scenario(trial: &mut Trial, extra: &Extra) -> Checked {
    trial.play(&extra.scenario)?;
    if trial.manifest().kind == Kind::Input {
        return Ok(());
    }
    if let Some(why) = trial.picture.why_blank(trial.size).filter(|_| extra.shows.is_empty()) {
        return Err(trial.fault(format!("the picture is blank: {why}")));
    }
    let wanted = extra.shows.to_lowercase();
    let has_it = |command: &Command| matches!(command, Command::Text(text) if text.words.to_lowercase().contains(&wanted));
    match wanted.is_empty() || trial.picture.commands().iter().any(has_it) {
        true => Ok(()),
        false => Err(trial.fault(format!("no text holds \"{}\"", extra.shows))),
    }
}
