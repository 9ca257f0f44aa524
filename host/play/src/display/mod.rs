//! The displays: places to show the game, and to get keys from.

pub(crate) mod animation;
mod lines;
mod terminal;
mod window;

use std::io;

use headlong_engine::Update;
use headlong_plugin_api::glam::Vec2;
use headlong_render::{Layer, Renderer};

pub(crate) use self::lines::Lines;
pub(crate) use self::terminal::Terminal;
pub(crate) use self::window::Screen;

/// Whether a window can be opened. An error says what is missing.
pub fn probe_window() -> anyhow::Result<()> {
    Screen::test()
}

/// Somewhere to show the game. Its keys reach the loop as signals.
pub trait Display {
    /// The size for the views to draw at; `None` if they need not draw.
    fn size(&self) -> Option<Vec2>;

    /// Its own frames a second.
    fn rate(&self) -> u32 {
        60
    }

    /// Whether anyone can see it.
    fn is_watched(&self) -> bool {
        true
    }

    /// Shows the layers, unless they have not `changed` and it still has them.
    fn show(
        &mut self,
        _layers: &[Layer],
        _renderer: &mut Renderer,
        _changed: bool,
    ) -> io::Result<()> {
        Ok(())
    }

    /// Hides the mouse and keeps it in, or lets it go.
    fn capture(&mut self, _is_wanted: bool) {}

    /// How far a captured mouse has moved since the last call, if it has.
    fn take_motion(&mut self) -> Option<Vec2> {
        None
    }

    /// Learns that what it last showed is gone.
    fn invalidate(&mut self) {}

    /// Puts what has happened into words.
    fn tell(&mut self, _update: &Update) -> io::Result<()> {
        Ok(())
    }
}

/// `--display none`. The views draw, so that they run as they would, but nothing is rasterised.
pub(crate) struct Nowhere(pub(crate) Vec2);

impl Display for Nowhere {
    fn size(&self) -> Option<Vec2> {
        Some(self.0)
    }

    fn is_watched(&self) -> bool {
        false
    }
}
