//! The seam for tools that steer a show, such as `headlong dev` and `headlong showcase`.

use std::io;

use anyhow::{Result, ensure};
use headlong_config::{Config, Settings};
use headlong_plugin_api::core::{Event, Phase, Snapshot};
use headlong_plugin_api::draw::Canvas;
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::{Key, Source};

use crate::display::Nowhere;
use crate::scores::Scores;
use crate::{Card, News, Session, Show, Signals};

/// Steers a show from inside its loop. Every call is made on the game's thread.
pub trait Director: Send {
    /// Runs once, before the display opens. Send [`Signal::Nudge`](crate::Signal::Nudge) to get an
    /// [`update`](Self::update) while the loop is asleep.
    fn begin(&mut self, show: &mut Show, signals: &Signals) -> Result<()>;

    /// Runs each time the loop wakes, before the frame.
    fn update(&mut self, show: &mut Show);

    /// Hears what has happened.
    fn hear(&mut self, _news: &News) {}

    /// Sees a key before the inputs do, and returns whether it has taken it.
    fn intercept(&mut self, _key: &Key, _show: &mut Show) -> bool {
        false
    }

    /// Sees a key after the inputs, with whether one of them `claimed` it.
    fn key(&mut self, _key: &Key, _claimed: bool, _show: &mut Show) {}

    /// Whether the game should go on when the window loses the focus.
    fn plays_unfocused(&self) -> bool {
        false
    }

    /// A card to put up in place of the menus. A director that has one from the first never starts a
    /// game.
    fn card(&self) -> Option<Card> {
        None
    }

    /// How much of a display of this size, from the top left, is left to the views.
    fn stage_size(&self, display: Vec2) -> Vec2 {
        display
    }

    /// Looks at the views' pictures, just before the display gets them.
    fn review(&mut self, _show: &mut Show) {}

    /// Draws over the whole display.
    fn draw(&mut self, _game: &Snapshot, _show: &Show, _canvas: &mut Canvas) {}
}

/// What a director can do to a show, beyond what its session and its stage allow.
impl Show {
    /// Seconds since the start, not counting pauses.
    pub fn clock(&self) -> f64 {
        self.clock
    }

    /// Real seconds since the start.
    pub fn now(&self) -> f64 {
        self.now
    }

    /// Plays on to game time `t` at once, with the views drawing every frame on the way. The
    /// director is busy calling this, so the events go to `hear`.
    pub fn hurry_to(&mut self, t: f64, mut hear: impl FnMut(&Event)) -> io::Result<()> {
        let mut unseen = Nowhere(self.settings.size.map(f32::from).into());
        let goes_on = |session: &Session| {
            session.deadline().is_some() && !(session.is_replay() && session.ended_at().is_some())
        };
        self.stage.sound.is_hushed = true;
        while self.session.now() < t.min(self.last_moment()) && goes_on(&self.session) {
            self.present(&mut unseen, true)?.iter().for_each(&mut hear);
            self.stage.catch_up();
            self.pass((t - self.session.now()).min(1.0 / 60.0));
        }
        self.stage.sound.is_hushed = false;
        Ok(())
    }

    /// Goes over to another config without stopping the game, and says whether any of it must wait
    /// for a restart. After an error nothing has changed.
    pub fn reconfigure(&mut self, mut new: Config) -> Result<bool> {
        let (old, fresh) = (self.config.clone(), new.settings.clone());
        ensure!(old.settings.players == fresh.players, "Changing `players` needs a restart.");
        let Settings { display, size, fps, duration, record, scores, plugin_dirs, .. } =
            old.settings.clone();
        new.settings =
            Settings { display, size, fps, duration, record, scores, plugin_dirs, ..fresh.clone() };
        new.settings.audio.speaker = old.settings.audio.speaker;

        let catalog = self.stage.catalog.clone();
        if new.inputs != old.inputs {
            self.session.replace_inputs(&old.inputs.entries, &new, &catalog)?;
        }
        if let Err(error) =
            self.stage.retune(&new.settings, (new.views != old.views).then_some(&new.views))
        {
            if new.inputs != old.inputs {
                self.session.replace_inputs(&[], &old, &catalog)?;
            }
            return Err(error);
        }
        self.session.retune(&new.settings, new.to_table());
        if self.session.has(Source::Bot) {
            self.records.scores = None;
        } else if new.settings.game != old.settings.game && self.records.scores.is_some() {
            self.records.scores = Scores::for_rules(new.rules_line());
            self.records.is_mixed = self.session.phase() != Phase::Title;
        }
        (self.best, self.settings, self.config) = (self.records.best(), new.settings.clone(), new);
        Ok(self.settings != fresh)
    }

    /// Lends the show to its director, if it has one.
    pub(crate) fn direct<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Director, &mut Self) -> T,
    ) -> Option<T> {
        let mut director = self.director.take()?;
        let result = act(director.as_mut(), self);
        self.director = Some(director);
        Some(result)
    }
}
