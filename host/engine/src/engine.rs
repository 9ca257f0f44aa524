//! The engine, and what it does each time it is called: a key goes in, and a picture comes out.

use std::mem;
use std::rc::Rc;

use anyhow::Result;
use headlong_config::{Config, Language, Settings};
use headlong_games::Game;
use headlong_plugin_api::core::{Action, Snapshot};
use headlong_plugin_api::draw::{Canvas, Rect};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::{DeviceEvent, Source};
use headlong_recording::Timed;
use headlong_render::Layer;

use crate::best::BestScore;
use crate::hud::{self, Hud};
use crate::menu::Menu;
use crate::views::Sounding;
use crate::{Card, Detail, Narrator, News, Platform, RunMode, Session, Views};

/// A session, its views and its menu.
pub struct Engine {
    /// The settings, the inputs and the rules.
    pub session: Session,
    /// The views.
    pub views: Views,
    /// Who is there.
    pub mode: RunMode,
    /// Game seconds for each real one. At 0 the game is frozen, with no pause screen.
    pub speed: f64,
    /// Whether the game is being hurried through, and should not be heard.
    pub is_hushed: bool,
    /// A card to put up in place of the menus.
    pub card: Option<Card>,
    pub(crate) platform: Rc<dyn Platform>,
    pub(crate) menu: Menu,
    pub(crate) hud: Hud,
    pub(crate) best: BestScore,
    narrator: Narrator,
    /// Seconds since the start, not counting pauses.
    pub play_time: f64,
    /// Whether the player has asked to be told the score.
    pub(crate) wants_status: bool,
    pub(crate) has_quit: bool,
}

/// What has happened since the last [`Engine::update`], and how things stand.
pub struct Update {
    /// The events, and what caused them.
    pub news: News,
    /// The game as people see it.
    pub game: Snapshot,
    /// Its rules.
    pub(crate) played: Game,
    /// The menu that is up.
    pub(crate) card: Option<Card>,
    pub(crate) language: &'static Language,
    pub(crate) wants_status: bool,
}

impl Engine {
    /// Starts the inputs, or a replay's causes in their place, with a game waiting at its title.
    pub fn new(
        config: Config,
        replay: Option<Vec<Timed>>,
        views: Views,
        mode: RunMode,
        platform: Rc<dyn Platform>,
    ) -> Result<Self> {
        let session = Session::new(config, replay, Rc::clone(&platform))?;
        let keeps_scores = mode.is_attended()
            && session.config.settings.scores
            && !session.is_replay()
            && !session.has(Source::Bot);
        Ok(Self {
            best: BestScore::new(
                keeps_scores.then(|| session.config.rules_line()),
                Rc::clone(&platform),
            ),
            session,
            views,
            mode,
            speed: 1.0,
            is_hushed: false,
            card: None,
            platform,
            menu: Menu::default(),
            hud: Hud::default(),
            narrator: Narrator::new(Detail::State),
            play_time: 0.0,
            wants_status: false,
            has_quit: false,
        })
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.session.config.settings
    }

    /// Whether views may speak. A screen reader would be reading the same words.
    pub fn speaks(&self) -> bool {
        self.settings().audio.speech.unwrap_or(!self.mode.is_lines())
    }

    /// Takes a key, a pointer or a loss of focus. Returns whether an input claimed it.
    pub fn device(&mut self, event: &DeviceEvent) -> bool {
        match event {
            DeviceEvent::KeyDown(key) if key.name() == "escape" && self.menu.back() => false,
            DeviceEvent::PointerDown(pointer) if self.point_at(pointer.at) => false,
            _ => self.session.device(event),
        }
    }

    /// Carries out what has been asked of the menu, and passes what has happened on to the views.
    pub fn update(&mut self) -> Update {
        if self.has_lost_its_sound() {
            self.session.suspend();
        }
        self.obey();
        self.follow_the_game();
        let news = self.session.take_news();
        let game = self.session.snapshot();
        self.best.hear(&news.events, &game);
        for (_, failure) in &news.failures {
            tracing::error!("{failure}");
            self.views.notify(failure);
            self.has_quit |= !self.mode.is_attended();
        }
        let update = Update {
            card: self.card.clone().or_else(|| self.menu_card(&game)),
            played: self.session.game().clone(),
            language: self.settings().language,
            wants_status: mem::take(&mut self.wants_status),
            news,
            game,
        };
        let narration =
            if self.sounding().is_some() { self.narrator.tell(&update) } else { Vec::new() };
        self.views.hear(&update, &narration);
        self.views.is_stale |= !narration.is_empty() || self.hud.card != update.card;
        self.hud.card.clone_from(&update.card);
        update
    }

    /// Has the views draw on a display of `size`, if there is one, and puts the menus over them.
    pub fn draw(&mut self, game: &Snapshot, size: Option<Vec2>) {
        let whole = size.map(|size| Rect::new(0.0, 0.0, size.x, size.y));
        let settings = &self.session.config.settings;
        let has_list = self.views.is_shared && settings.menus;
        let room =
            whole.map(|whole| if has_list { hud::beside_the_list(game, whole) } else { whole });
        self.views.ask(game, room, self.play_time, self.sounding());
        self.views.collect(settings);
        if let (Some(whole), Some(room)) = (whole, room) {
            self.hud.draw(game, &self.session, &self.views, whole, room);
        }
    }

    /// Puts a tool's picture over everything.
    pub fn decorate(&mut self, canvas: &Canvas) {
        self.hud.show(1, canvas);
    }

    /// What to show, from back to front.
    pub fn layers(&self) -> Vec<Layer<'_>> {
        self.views.layers().chain(self.hud.layers()).collect()
    }

    /// Whether the layers have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.views.has_changed) | mem::take(&mut self.hud.has_changed)
    }

    /// Ends the run. Returns the last of its news, which has the outcome of any cue that was up.
    pub fn finish(&mut self) -> News {
        self.best.offer(&self.session.snapshot_now());
        self.session.end();
        self.session.take_news()
    }

    /// Starts the game at once if no one is there to start it.
    pub fn start_unless_attended(&mut self) {
        if !self.mode.is_attended() || self.settings().duration.is_some() {
            self.session.act(0, Action::START);
        }
    }

    fn sounding(&self) -> Option<Sounding> {
        let is_wanted = self.platform.speaker().is_heard && !self.is_hushed;
        is_wanted.then_some(Sounding { real_time: self.session.real_time(), speed: self.speed })
    }

    /// Whether a player who goes by ear alone has lost the speaker.
    pub(crate) fn has_lost_its_sound(&self) -> bool {
        self.platform.speaker().is_missing
            && !self.mode.is_lines()
            && self.views.is_only_heard()
            && self.is_played_by_hand()
    }
}
