//! The seam for tools that steer a show, such as `headlong dev` and `headlong showcase`.

use anyhow::Result;
use headlong_plugin_api::Key;
use headlong_plugin_api::core::Snapshot;
use headlong_plugin_api::draw::Canvas;
use headlong_plugin_api::glam::Vec2;

use crate::{News, Show, Signals};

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

    /// How much of a display of this size, from the top left, is left to the views.
    fn stage_size(&self, display: Vec2) -> Vec2 {
        display
    }

    /// Draws over the whole display.
    fn draw(&mut self, _game: &Snapshot, _show: &Show, _canvas: &mut Canvas) {}
}
