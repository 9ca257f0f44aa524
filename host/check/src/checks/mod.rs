//! The list of checks.

mod audible;
mod flashes;
mod inputs;
mod legible;
mod playable;
mod robust;

use headlong_plugin_api::wire::list::Command;
use headlong_plugin_api::wire::{Kind, Manifest};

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

type Test = fn(&mut Trial) -> Checked;

/// One thing that is asked of a plugin.
#[derive(Debug)]
pub struct Check {
    /// What a rubric calls it.
    pub name: &'static str,
    /// What a plugin that passes does.
    pub about: &'static str,
    pub(crate) applies: Applies,
    /// Its test for an input or a view that draws, and then for a view that only sounds.
    tests: [Option<Test>; 2],
}

impl Check {
    /// Which plugins it is for, in words.
    pub fn audience(&self) -> &'static str {
        match (self.applies, self.tests) {
            (Applies::All, _) => "all",
            (Applies::Inputs, _) => "inputs",
            (_, [None, _]) => "views that only sound",
            (Applies::Views, [_, None]) => "views that draw",
            (Applies::LoneViews, [_, None]) => "views that draw, but overlays",
            (Applies::Views, _) => "views",
            (Applies::LoneViews, _) => "views but overlays",
        }
    }

    /// Its test for this plugin; `None` if it has nothing to say about it.
    pub(crate) fn test_for(&self, manifest: &Manifest) -> Option<Test> {
        let is_excused = !self.applies.to(manifest.kind)
            || (manifest.overlay && self.applies == Applies::LoneViews);
        self.tests[usize::from(manifest.unseen)].filter(|_| !is_excused)
    }
}

const fn always(test: Test) -> [Option<Test>; 2] {
    [Some(test), Some(test)]
}

const fn by_eye(test: Test) -> [Option<Test>; 2] {
    [Some(test), None]
}

const fn by_ear(test: Test) -> [Option<Test>; 2] {
    [None, Some(test)]
}

const fn either(by_eye: Test, by_ear: Test) -> [Option<Test>; 2] {
    [Some(by_eye), Some(by_ear)]
}

macro_rules! checks {
    ($($applies:ident $name:literal $tests:expr => $about:literal,)*) => {
        &[$(Check { name: $name, about: $about, applies: Applies::$applies, tests: $tests }),*]
    };
}

/// Every check, in the order they run.
pub const CHECKS: &[Check] = checks![
    All "loads" always(robust::loads) => "builds, loads and plays its first moments",
    All "restarts" always(robust::restarts) => "plays two whole games, and can be started in the middle of one",
    Views "sizes" by_eye(robust::sizes) => "draws at every size from 0x0 to 8K",
    All "no-cue" always(robust::no_cue) => "copes when nothing is asked of the player, and with no track",
    All "unknown-events" always(robust::unknown_events) => "ignores events, fields and choices that it does not know",
    All "players" always(robust::players) => "serves its own player among several",
    All "time-jumps" always(robust::time_jumps) => "copes when time leaps ahead or stands still",
    All "options" always(robust::options) => "works with each option at its bounds",
    Views "repeatable" always(robust::repeatable) => "draws and sounds the same for the same replay",
    Views "frame-time" always(robust::frame_time) => "is quick enough for 30 frames a second",
    All "long-run" always(robust::long_run) => "lasts for ten minutes and some kilometres",
    LoneViews "left-right" either(playable::left_right, audible::left_right) => "shows left differently from right",
    LoneViews "wait-now" either(playable::wait_now, audible::wait_now) => "shows now differently from waiting",
    LoneViews "greyscale" by_eye(playable::greyscale) => "shows both without relying on colour",
    LoneViews "mono" by_ear(audible::mono) => "sounds left differently from right in mono too",
    LoneViews "opening" either(playable::opening, audible::opening) => "changes as the window opens, not long before",
    Views "contrast" by_eye(legible::contrast) => "gives its text a contrast of 4.5:1",
    Views "text-size" by_eye(legible::text_size) => "makes its text at least 26 px at 1080p",
    Views "flashes" by_eye(flashes::flashes) => "stays within the limits on flashing",
    Views "din" always(audible::din) => "does not start a sound again in every frame",
    Inputs "keys" always(inputs::keys) => "copes with any key, in any order",
    Inputs "ordered" always(inputs::ordered) => "asks to be woken only in the future",
    Inputs "finite" always(inputs::finite) => "gives finite times, and a finite number of actions",
    Inputs "quiet" always(inputs::quiet) => "sends nothing unprompted, unless it declares itself a bot",
];

/// A rubric's own scenario.
pub(crate) fn scenario(trial: &mut Trial, extra: &Extra) -> Checked {
    trial.play(&extra.scenario)?;
    if trial.manifest().kind == Kind::Input {
        return Ok(());
    }
    if trial.manifest().unseen {
        let wanted = extra.shows.to_lowercase();
        let said = trial.listen(&extra.scenario)?.words;
        return match trial.deck.has_sounded {
            false => Err(trial.fault("it makes no sound")),
            true if wanted.is_empty()
                || said.iter().any(|(_, words)| words.to_lowercase().contains(&wanted)) =>
            {
                Ok(())
            }
            true => Err(trial.fault(format!("nothing that it says holds \"{}\"", extra.shows))),
        };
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
