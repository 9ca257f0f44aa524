//! One mix, and a game of it played by the bot.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use headlong_config::{Config, Request, Source};
use headlong_engine::{Engine, RunMode, Senses, Views};
use headlong_loader::{Catalog, Isolation};
use headlong_play::Desktop;
use headlong_plugin_api::core::{Event, PlayerId, Snapshot};
use headlong_recording::{Header, Recorder};
use tempfile::TempDir;

/// The path of the bundled bot.
static BOT: LazyLock<String> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    let mut program = Command::new(env!("CARGO_BIN_EXE_headlong"));
    let listed = program.args(["plugins", "--json"]).env("HEADLONG_CACHE_DIR", cache).output();
    let plugins: Vec<serde_json::Value> = serde_json::from_slice(&listed.unwrap().stdout).unwrap();
    let bot = plugins.iter().find(|plugin| plugin["name"] == "bot").unwrap();
    bot["path"].as_str().unwrap().into()
});

pub struct Mix {
    pub game: &'static str,
    pub difficulty: &'static str,
    pub session: Option<&'static str>,
    pub movement: Option<&'static str>,
    pub team: Option<&'static str>,
    pub seed: u64,
}

pub struct Played {
    pub config: Config,
    pub events: Vec<Event>,
    /// The game about once a second, and the cues that were up then.
    pub glimpses: Vec<Snapshot>,
    pub cues: BTreeSet<(PlayerId, u64)>,
    /// It holds `a.jsonl`, the recording.
    pub folder: TempDir,
}

pub fn request(presets: &[&str]) -> Request {
    let sources = presets.iter().map(|&name| Source::Preset(name.into())).collect();
    Request { sources, ignore_variables: true, ..Request::default() }
}

impl Mix {
    pub fn presets(&self) -> Vec<&'static str> {
        [Some(self.game), Some(self.difficulty), self.session, self.movement, self.team]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn config(&self) -> anyhow::Result<Config> {
        let load = |presets: &[&str]| {
            let flags = vec![("the test".into(), "seed".into(), self.seed.to_string())];
            Config::load(&Request { flags, ..request(presets) })
        };
        let mut presets = self.presets();
        let config = load(&presets)?;
        presets.reverse();
        assert_eq!(
            load(&presets)?.to_table(),
            config.to_table(),
            "the order of the presets matters"
        );
        Ok(config)
    }

    pub fn play(&self, mut config: Config) -> Played {
        let folder = tempfile::tempdir().unwrap();
        let header = Header::new(config.settings.players, true, config.to_table());
        let mut recorder = Recorder::to_file(&folder.path().join("a.jsonl"), &header).unwrap();

        // A game with no end of its own is played for long enough to reach its top speed.
        let common = &config.settings.game.common;
        let has_an_end = common.session.seconds.is_some() || common.session.repetitions.is_some();
        let is_endless =
            !has_an_end && !["red-light", "circuit", "convoy", "arena"].contains(&self.game);
        let effort = common.movement.left;
        config.settings.duration =
            is_endless.then_some(60.0 + 20.0 * (effort.perform + effort.recover));
        config.inputs.entries = vec![headlong_config::Entry::input(&BOT)];
        config.views.entries.clear();

        let catalog = Catalog::new(&[], &[], Isolation::InProcess).unwrap();
        let desktop = Desktop::new(&catalog, &config.settings, true);
        let senses = Senses { sight: false, hearing: false };
        let views = Views::new(&config, senses, RunMode::Unwatched, desktop.clone()).unwrap();
        let mut engine =
            Engine::new(config.clone(), None, views, RunMode::Unwatched, desktop).unwrap();
        engine.start_unless_attended();
        let mut glimpses = Vec::new();
        let mut cues = BTreeSet::new();
        while !engine.is_finished() {
            engine.skip_to(engine.session.game_time() + 0.97);
            let game = engine.session.snapshot();
            cues.extend(game.cues.iter().map(|cue| (cue.player, cue.id)));
            if glimpses.len() < 60 {
                glimpses.push(game);
            }
        }
        let news = engine.finish();
        assert_eq!(news.failures, []);
        recorder.write(&news.events, &news.causes);
        recorder.flush().unwrap();
        Played { config, events: news.events, glimpses, cues, folder }
    }
}
