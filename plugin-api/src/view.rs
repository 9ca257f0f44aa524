//! The whole world of a view's author.

use headlong_core::options::Options;
use headlong_core::{Event, Snapshot};

use crate::Result;
use crate::draw::Canvas;
use crate::sound::Speaker;

/// A way to show the game.
///
/// The host calls these methods from one thread. If one panics, the host reports the file and line,
/// drops the view and goes on.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `impl View`",
    note = "a view is exported with `export_view!`, and an input with `export_input!`"
)]
pub trait View: Sized + 'static {
    /// Whether this view only decorates another, and so need not be playable alone. It is laid over
    /// the view before it.
    const OVERLAY: bool = false;

    /// Whether this view draws. One that only sounds takes no share of the display.
    const PICTURE: bool = true;

    /// The games whose worlds this view draws, such as `&["runner"]`. Any other game is shown as plain
    /// cues, and `draw` is not called. Leave it empty in a view that goes by cues, which fit every game.
    const GAMES: &[&str] = &[];

    /// Declares the options and makes the view. It runs once for each use of the plugin, which may
    /// be in the middle of a game, and once more with no options set, to list them.
    fn new(options: &mut Options) -> Result<Self>;

    /// Hears what happened to this view's player, or to everyone, before the next `draw`.
    ///
    /// The view outlives a game: `CountdownStarted` means a new one, with `t` back at zero.
    fn event(&mut self, _event: &Event) {}

    /// Draws one frame, from scratch. Frames come steadily while a game runs. On the title and
    /// after game over they come only when something happens, unless you call
    /// [`Canvas::animate`].
    fn draw(&mut self, _game: &Snapshot, _canvas: &mut Canvas) {}

    /// Asks for sounds. It runs as often as `draw`, whenever the host has somewhere to play them. A
    /// sound plays each time you ask for it, unless it is [named](crate::sound::Sound::named).
    fn sound(&mut self, _game: &Snapshot, _speaker: &mut Speaker) {}
}
