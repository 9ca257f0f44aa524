//! The engine's platform on a desktop: plugins in libraries and workers, the data folder and the speaker.

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use headlong_audio::{Audio, Part};
use headlong_config::{Config, Entry, Request, Settings};
use headlong_engine::{Platform, Plugin, RenderThread, SoundTrack, Speaker, Wait};
use headlong_loader::{Catalog, Wake};
use headlong_plugin_api::sound::Soundtrack;
use headlong_plugin_api::wire::{self, Failure, Kind, Manifest, Reply};

use crate::render_thread::Thread;
use crate::scores::Scores;

/// How long a frame waits for a view in a worker. One that has taken longer is not waited for until
/// it is quick again, and its pictures are shown as they come.
const PATIENCE: Duration = Duration::from_millis(8);

/// The engine's platform on Windows, macOS and Linux.
pub struct Desktop {
    catalog: RefCell<Catalog>,
    pub(crate) audio: Rc<RefCell<Audio>>,
}

impl Desktop {
    /// With `waits`, speech is ready the moment it is asked for, so that the mix is repeatable.
    pub fn new(catalog: &Catalog, settings: &Settings, waits: bool) -> Rc<Self> {
        let audio = Audio::new(&settings.audio, settings.language.code, waits);
        Rc::new(Self {
            catalog: RefCell::new(catalog.clone()),
            audio: Rc::new(RefCell::new(audio)),
        })
    }

    /// Runs the plugins that are loaded from now on away from the user's files, and from each other's.
    pub fn quarantine(&self) {
        self.catalog.borrow_mut().quarantine();
    }
}

impl Platform for Desktop {
    fn create(&self, entry: &Entry, kind: Kind) -> Result<Result<Box<dyn Plugin>, Failure>> {
        match self.catalog.borrow().create(entry, kind)? {
            Ok(plugin) => Ok(Ok(Box::new(Loaded { plugin, asked: None, is_slow: false }))),
            Err(failure) => Ok(Err(failure)),
        }
    }

    fn view_names(&self) -> Vec<String> {
        self.catalog.borrow().names(Kind::View)
    }

    fn load(&self, request: &Request) -> Result<Config> {
        Config::load(request)
    }

    fn remember(&self, request: &Request, key: &str, value: &str) -> Result<()> {
        request.profile().map_or(Ok(()), |profile| profile.save(key, value))
    }

    fn best_score(&self, rules: &str) -> Option<f64> {
        Scores::for_rules(rules)?.best()
    }

    fn offer_score(&self, rules: &str, score: f64) {
        if let Some(scores) = Scores::for_rules(rules)
            && let Err(error) = scores.offer(score)
        {
            tracing::warn!("{error:#}");
        }
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(0)
    }

    fn speaker(&self) -> Speaker {
        let audio = self.audio.borrow();
        Speaker {
            is_heard: audio.is_heard(),
            is_speaking: audio.is_speaking(),
            is_missing: audio.lacks_speaker(),
        }
    }

    fn sound_track(&self) -> Box<dyn SoundTrack> {
        Box::new(Track { audio: Rc::clone(&self.audio), part: Part::default() })
    }

    fn render_thread(&self) -> Box<dyn RenderThread> {
        Box::new(Thread::start())
    }

    fn wake(&self) {
        headlong_loader::wake(Wake::Worker);
    }
}

/// A plugin in this process or in a worker.
struct Loaded {
    plugin: headlong_loader::Plugin,
    /// When the outstanding request was made.
    asked: Option<Instant>,
    is_slow: bool,
}

impl Plugin for Loaded {
    fn manifest(&self) -> &Manifest {
        self.plugin.manifest()
    }

    fn send(&mut self, request: &wire::Request) {
        self.asked = Some(Instant::now());
        self.plugin.send(request);
    }

    fn receive(&mut self, wait: Wait) -> Option<Reply> {
        let reply = match self.asked {
            _ if wait == Wait::Forever => Some(self.plugin.wait()),
            Some(asked) if !self.is_slow => self.plugin.receive(asked + PATIENCE),
            _ => self.plugin.receive(Instant::now()),
        };
        if let Some(asked) = self.asked {
            self.is_slow = asked.elapsed() >= PATIENCE;
        }
        if reply.is_some() {
            self.asked = None;
        }
        reply
    }
}

struct Track {
    audio: Rc<RefCell<Audio>>,
    part: Part,
}

impl SoundTrack for Track {
    fn play(&mut self, sounds: &Soundtrack, real_time: f64, speed: f64) -> Result<()> {
        self.audio.borrow_mut().play(&mut self.part, sounds, real_time, speed)
    }
}
