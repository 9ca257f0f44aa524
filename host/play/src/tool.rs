//! The seam for tools that steer the app, such as `headlong dev` and `headlong showcase`.

use anyhow::Result;
use headlong_engine::{Card, News};
use headlong_plugin_api::Key;
use headlong_plugin_api::core::Snapshot;
use headlong_plugin_api::draw::Canvas;
use headlong_plugin_api::glam::Vec2;

use crate::{App, Signals};

/// Steers the app from inside its loop. Every call is made on the game's thread.
pub trait Tool: Send {
    /// Runs once, before the display opens. Send [`Signal::Nudge`](crate::Signal::Nudge) to get an
    /// [`update`](Self::update) while the loop is asleep.
    fn begin(&mut self, app: &mut App, signals: &Signals) -> Result<()>;

    /// Runs each time the loop wakes, before the frame.
    fn update(&mut self, _app: &mut App) {}

    /// Hears what has happened.
    fn hear(&mut self, _news: &News) {}

    /// Sees a key before the inputs do, and returns whether it has taken it.
    fn intercept(&mut self, _key: &Key, _app: &mut App) -> bool {
        false
    }

    /// Sees a key after the inputs, with whether one of them `claimed` it.
    fn key(&mut self, _key: &Key, _claimed: bool, _app: &mut App) {}

    /// Whether the game should go on when the window loses the focus.
    fn plays_unfocused(&self) -> bool {
        false
    }

    /// A card to put up in place of the menus. A tool that has one from the first never starts a
    /// game.
    fn card(&self) -> Option<Card> {
        None
    }

    /// How much of a display of this size, from the top left, is left to the views.
    fn room_for_views(&self, display: Vec2) -> Vec2 {
        display
    }

    /// Looks at the views' pictures, just before the display gets them.
    fn review(&mut self, _app: &mut App) {}

    /// Draws over the whole display.
    fn draw(&mut self, _game: &Snapshot, _app: &App, _canvas: &mut Canvas) {}
}
