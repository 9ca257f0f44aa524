//! The top-level settings.

use std::path::PathBuf;

use headlong_core::options::{Declared, Options, Read, Value, words};
use headlong_core::{Action, MOST_PLAYERS, PlayerId, Preferences};
use headlong_games::Game;
use headlong_games::model::Model;
use headlong_words::Language;

use crate::access::{self, Mixing, Switching};
use crate::entry::normal;

/// The longest side of a picture, in pixels: twice 8K.
const LONGEST_SIDE: u16 = 16_384;

/// Where the game is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Display {
    /// In a window.
    Window,
    /// In the terminal, in coloured cells.
    Terminal,
    /// As appended lines of plain text.
    Lines,
    /// Nowhere, on a virtual clock.
    None,
}

/// Everything in a config but the plugins.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The game and its rules.
    pub game: Game,
    /// `None` for a fresh one each game.
    pub seed: Option<u64>,
    /// How many play.
    pub players: PlayerId,
    /// Whether they share one picture; `None` for whichever suits.
    pub is_shared: Option<bool>,
    /// `None` for the best there is.
    pub display: Option<Display>,
    /// The size of the window and of screenshots.
    pub size: [u16; 2],
    /// `None` for the screen's rate; 0 for no cap.
    pub fps: Option<u32>,
    /// Whether 3D gives up quality for speed; `None` for when there is no GPU.
    pub fast_graphics: Option<bool>,
    /// The `t` at which to stop.
    pub duration: Option<f64>,
    /// Whether the host draws the title, countdown, pause and game-over screens.
    pub menus: bool,
    /// Whether the menu and the host's keys are locked until someone types "menu".
    pub child_lock: bool,
    /// Whether the input beside this setting gives only left and right.
    pub two_way: bool,
    /// Whether best scores are kept.
    pub scores: bool,
    /// Whether interactive runs are recorded in the data folder.
    pub record: bool,
    /// The player that `simulate` plays as.
    pub model: Model,
    /// More folders of plugins.
    pub plugin_dirs: Vec<PathBuf>,
    /// How the players like things shown.
    pub preferences: Preferences,
    /// The language of those preferences.
    pub language: &'static Language,
    /// The name of a view to show in place of the list's pictures.
    pub show: Option<String>,
    /// How sound is played.
    pub audio: Mixing,
    /// How presses are judged.
    pub switch: Switching,
}

impl Settings {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        use Display::*;
        let displays =
            [("window", Window), ("terminal", Terminal), ("lines", Lines), ("none", None)];
        let sizes = format!("WIDTHxHEIGHT, each from 1 to {LONGEST_SIDE}");
        let help = "More folders in which to find plugins by name";
        let folders =
            o.custom("plugin_dirs", help, "a list of paths", Value::List(vec![]), texts)?;
        let (language, preferences) = o.section("preferences", access::preferences)?;
        let help = "One view to show in place of the list's pictures, as the menu does";
        let show = Some(normal(&o.text("show", help, "")?)).filter(|name| !name.is_empty());
        let settings = Self {
            show,
            plugin_dirs: folders
                .iter()
                .map(|dir| o.resolve("plugin_dirs", dir))
                .collect::<Read<_>>()?,
            seed: o.optional_number(
                "seed",
                "Makes the track; fresh each game if unset",
                0..=i64::MAX as u64,
            )?,
            players: o.number("players", "How many play", 1, 1..=MOST_PLAYERS)?,
            is_shared: o.optional_choice(
                "screen",
                "One picture for all, or one each; if unset, shared when all have the same cue, or with over 8",
                &[("shared", true), ("split", false)],
            )?,
            display: o.optional_choice(
                "display",
                "Where to play; the first that works if unset",
                &displays,
            )?,
            size: o.custom(
                "size",
                "The window's and the screenshot's size",
                &sizes,
                "1280x720".into(),
                size,
            )?,
            fps: o.optional_number(
                "fps",
                "Frames a second, or 0 for no cap; the screen's rate if unset",
                0..=1000,
            )?,
            fast_graphics: o.optional_choice("graphics", "3D at full quality, or at whatever size holds 30 frames a second; full on a GPU if unset", &[("full", false), ("fast", true)])?,
            duration: o.optional_number(
                "duration",
                "Start at once, and stop at this `t`",
                0.0..=1e9,
            )?,
            menus: o.flag(
                "menus",
                "Draw the title, countdown, pause and game-over screens",
                true,
            )?,
            child_lock: o.flag(
                "child_lock",
                "Keep a player from pausing, restarting or quitting; typing the word menu opens the menu",
                false,
            )?,
            two_way: o.flag("two_way", "This file's input has only left and right", false)?,
            scores: o.flag("scores", "Keep best scores in the data folder", true)?,
            record: o.flag("record", "Record every interactive run in the data folder", true)?,
            game: Game::read(o)?,
            model: o.section("model", Model::read)?,
            language,
            preferences,
            audio: o.section("audio", Mixing::read)?,
            switch: o.section("switch", Switching::read)?,
        };
        settings.game.rules.check_level(o)?;
        match settings.game.info.players.filter(|&needed| needed != settings.players) {
            Some(needed) => {
                let (players, game) = (settings.players, settings.game.info.name);
                Err(o.clash(
                    "players",
                    "game",
                    format!("is {players}, but {game} is for {needed}. Leave it out."),
                ))
            }
            _ => Ok(settings),
        }
    }

    /// Every setting, with its help and default.
    pub fn declared() -> Vec<Declared> {
        let mut options = Options::default();
        Self::read(&mut options).expect("the defaults are valid");
        options.declared().to_vec()
    }

    /// The actions that an input's options may name. The menu can change the game, so they are every game's.
    pub fn actions() -> Vec<Action> {
        let host = [Action::CHOOSE, Action::START, Action::PAUSE, Action::NEXT_VIEW, Action::QUIT];
        [Game::every_action(), host.into()].concat()
    }

    /// Whether the players look at one picture, and not at one each.
    pub fn shares_display(&self) -> bool {
        const MOST_TILES: PlayerId = 8;
        // One picture has one "now", which would be wrong for someone whose movement is their own.
        let have_one_cue =
            self.game.rules.is_in_step() && self.game.common.move_alike(self.players);
        let by_default = have_one_cue || self.players > MOST_TILES;
        self.players > 1 && self.is_shared.unwrap_or(by_default)
    }
}

/// A list of texts, or one by itself.
pub(crate) fn texts(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::List(items) => items.iter().map(words).collect(),
        one => Some(vec![words(one)?]),
    }
}

fn size(value: &Value) -> Option<[u16; 2]> {
    let text = words(value)?;
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let side =
        |side: &str| side.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    Some([side(width)?, side(height)?])
}
