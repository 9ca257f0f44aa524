//! Films: real games, frame by frame, made once and played to every submission.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use headlong_config::{Config, Entry, Request};
use headlong_engine::Session;
use headlong_games::set_pieces;
use headlong_loader::Catalog;
use headlong_play::Desktop;
use headlong_plugin_api::Source;
use headlong_plugin_api::core::{Action, Event, Snapshot};
use headlong_plugin_api::wire::Kind;

/// A game that `headlong dev` can open too.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    /// Each as after `--set`.
    pub(crate) set: Vec<String>,
    pub(crate) bot: bool,
    pub(crate) until: f64,
    pub(crate) fps: f64,
}

/// One moment of a film: what has happened since the last, and the game now.
#[derive(Clone)]
pub(crate) struct Still {
    pub(crate) events: Vec<Event>,
    pub(crate) game: Snapshot,
}

/// In [`Scenario::approach`], when the usual 4 m window opens. It is no round time or
/// distance, so that no clock or score ticks over at that instant.
pub(crate) const OPENS: f64 = 2.324;

impl Scenario {
    pub(crate) fn new(set: &[impl ToString], bot: bool, until: f64) -> Self {
        Self { set: set.iter().map(ToString::to_string).collect(), bot, until, fps: 20.0 }
    }

    /// A whole game that no one plays: a countdown, a junction, three misses and game over.
    pub(crate) fn lost_game() -> Self {
        Self::new(&set_pieces::junction_first(), false, 14.0)
    }

    /// The bot, turning well.
    pub(crate) fn good_run() -> Self {
        Self::new(&["rules.countdown=0"], true, 6.0)
    }

    /// A steady run at one corner, with a window of so many metres.
    pub(crate) fn approach(exits: &str, window: f64, until: f64) -> Self {
        Self::new(&set_pieces::approach(exits, 15.62, window), false, until)
    }

    pub(crate) fn config(&self) -> Result<Config> {
        let flag = |set: &String| {
            let (key, value) = set.split_once('=').unwrap_or((set, ""));
            ("`set`".to_owned(), key.to_owned(), value.to_owned())
        };
        let seed = ("the check".into(), "seed".into(), "1".into());
        let language = ("the check".into(), "preferences.language".into(), "en".into());
        let flags = [seed, language].into_iter().chain(self.set.iter().map(flag)).collect();
        Config::load(&Request { flags, ignore_variables: true, ..Request::default() })
    }

    /// The flags that make `headlong dev` play this game.
    pub(crate) fn flags(&self) -> Vec<String> {
        let sets = self.set.iter().flat_map(|set| ["--set", set]);
        ["--seed", "1"]
            .into_iter()
            .chain(sets)
            .chain((!self.bot).then_some("--no-bot"))
            .map(String::from)
            .collect()
    }
}

/// Makes films, and keeps them.
pub(crate) struct FilmCache {
    catalog: Catalog,
    films: Mutex<HashMap<String, Arc<[Still]>>>,
}

impl FilmCache {
    pub(crate) fn new(catalog: &Catalog) -> Self {
        Self { catalog: catalog.clone(), films: Mutex::default() }
    }

    pub(crate) fn film(&self, scenario: &Scenario) -> Result<Arc<[Still]>> {
        let mut films = self.films.lock().unwrap_or_else(PoisonError::into_inner);
        let key = format!("{scenario:?}");
        if !films.contains_key(&key) {
            films.insert(key.clone(), self.shoot(scenario)?.into());
        }
        Ok(Arc::clone(&films[&key]))
    }

    fn shoot(&self, scenario: &Scenario) -> Result<Vec<Still>> {
        let mut config = scenario.config()?;
        let settings = &config.settings;
        // Only a bundled input that plays by itself is started, as any other might open a device.
        let plays_by_itself = |input: &Entry| {
            let created = self.catalog.create(input, Kind::Input);
            !matches!(created, Ok(Ok(plugin)) if plugin.manifest().source != Source::Bot)
        };
        let inputs = &mut config.inputs;
        inputs.entries.retain(|input| {
            !scenario.bot && !inputs.is_default && input.path.is_none() && plays_by_itself(input)
        });
        if inputs.entries.is_empty() {
            let input = Entry::input(if scenario.bot { "bot" } else { "script" });
            inputs.entries.extend(input.for_each_of(settings.players));
        }
        let desktop = Desktop::new(&self.catalog, settings, true);
        let mut session = Session::new(config, None, desktop)?;
        let mut film = vec![Still { events: Vec::new(), game: session.snapshot() }];
        session.act(0, Action::START);
        for frame in 0..=(scenario.until * scenario.fps).ceil() as u32 {
            let t = (f64::from(frame) / scenario.fps).min(scenario.until);
            // The first call stops at game over.
            session.advance_to(t);
            session.advance_to(t);
            film.push(Still { events: session.take_news().events, game: session.snapshot() });
        }
        Ok(film)
    }
}
