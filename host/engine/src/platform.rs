//! Everything that the engine needs from outside itself.

use anyhow::Result;
use headlong_config::{Config, Entry, Request};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::sound::Soundtrack;
use headlong_plugin_api::wire::{self, Failure, Kind, Manifest, Reply};
use headlong_render::Picture;

/// A shell's plugins, files, speaker and chance.
pub trait Platform {
    /// Loads an entry's plugin and gives it its options. The outer error is the config's fault or the
    /// file's, and the inner one is the plugin's own code failing.
    fn create(&self, entry: &Entry, kind: Kind) -> Result<Result<Box<dyn Plugin>, Failure>>;

    /// The views that can be found by name.
    fn view_names(&self) -> Vec<String>;

    /// Reads a config afresh.
    fn load(&self, request: &Request) -> Result<Config>;

    /// Saves a setting that was picked in the menu, in the request's profile.
    fn remember(&self, request: &Request, key: &str, value: &str) -> Result<()>;

    /// The best score that has been kept under these [rules](Config::rules_line).
    fn best_score(&self, rules: &str) -> Option<f64>;

    /// Keeps a score, if it is the best under these rules.
    fn offer_score(&self, rules: &str, score: f64);

    /// A number that no one could foresee.
    fn random(&self) -> u64;

    /// How the speaker is doing.
    fn speaker(&self) -> Speaker;

    /// A place in the mix for one view's sounds. Dropping it silences them.
    fn sound_track(&self) -> Box<dyn SoundTrack>;

    /// Somewhere to render one view's pictures, where they delay nothing else.
    fn render_thread(&self) -> Box<dyn RenderThread>;

    /// Has the engine called again at once.
    fn wake(&self);
}

/// One running plugin, wherever it runs. It has at most one request outstanding.
pub trait Plugin {
    /// What it is.
    fn manifest(&self) -> &Manifest;

    /// Makes a request.
    fn send(&mut self, request: &wire::Request);

    /// The reply, or the news that the plugin has ended, if that comes in time.
    fn receive(&mut self, wait: Wait) -> Option<Reply>;

    /// Makes a request and waits for the reply.
    fn call(&mut self, request: &wire::Request) -> Reply {
        self.send(request);
        self.receive(Wait::Forever).unwrap_or_else(|| Err(Failure::new("stopped answering")))
    }
}

/// How long to wait for a plugin's reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// For a part of a frame after the request, unless the plugin was slow last time.
    Briefly,
    /// Until it comes.
    Forever,
}

/// How the speaker is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Speaker {
    /// Whether sound goes anywhere.
    pub is_heard: bool,
    /// Whether it is saying something, or about to.
    pub is_speaking: bool,
    /// Whether there should be one, and is none.
    pub is_missing: bool,
}

/// One view's place in the mix.
pub trait SoundTrack {
    /// Takes what the view asked for at `real_time`, in a game that runs at `speed`. An error says what the
    /// view did wrong.
    fn play(&mut self, sounds: &Soundtrack, real_time: f64, speed: f64) -> Result<()>;
}

/// Renders a heavy view's pictures away from the loop.
pub trait RenderThread {
    /// Begins on a picture.
    fn start(&mut self, picture: Picture, size: Vec2);

    /// The picture as pixels, once it is finished.
    fn finished(&mut self) -> Option<Picture>;
}
