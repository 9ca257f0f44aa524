//! The whole world of an input's author.

use headlong_core::options::{Options, Table};
use headlong_core::{Action, Axis, Event, PlayerId, Snapshot};
use serde::{Deserialize, Serialize};

use crate::signal::Readings;
use crate::{DeviceEvent, Result};

/// A way to play the game: anything that can say "left".
///
/// The host calls these methods from one thread. If one panics, the host reports the file and line,
/// drops the input and pauses the game.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `impl Input`",
    note = "an input is exported with `export_input!`, and a view with `export_view!`"
)]
pub trait Input: Sized + 'static {
    /// Where this input's actions come from.
    const SOURCE: Source = Source::Window;

    /// Whether this one input serves every player, as a room full of phones does. It then hears every
    /// player's events, and acts with [`Actions::send_for`].
    const CROWD: bool = false;

    /// Whether this input reads [`Snapshot::entities`]. One that does not is updated more quickly.
    const ENTITIES: bool = true;

    /// Whether this input can play for anyone, from the cues alone. If its entry names no player, a copy then
    /// stands in for each player who has no input.
    const STANDS_IN: bool = false;

    /// Whether this input listens through a microphone. Its lessons are then not spoken, as it would hear them.
    const MICROPHONE: bool = false;

    /// Declares the options and makes the input. It also runs just to list the options, so open
    /// devices in [`start`](Self::start).
    fn new(options: &mut Options) -> Result<Self>;

    /// Opens a device or starts a thread. Keep `waker` to be updated when that has news.
    fn start(&mut self, _waker: Waker) -> Result<()> {
        Ok(())
    }

    /// The devices of this input's kind that are here, for `headlong doctor`. It runs without `start`.
    /// An error says what is missing and how to get it.
    fn survey(&self) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// A line for the menus that says how to play with this input, or what it is waiting for. It is
    /// asked for again after each update while a menu is up.
    fn hint(&self) -> String {
        String::new()
    }

    /// Hears what happened to this input's player, or to everyone.
    fn event(&mut self, _event: &Event) {}

    /// Hears a key, a pointer or a change of focus. An action sent here is judged at the moment of the key.
    fn device(&mut self, _event: &DeviceEvent, _out: &mut Actions) {}

    /// Looks at the game. It runs after any event, at the time given to [`Actions::wake_at`], and
    /// after [`Waker::wake`]. It does not run every frame, so no frame rate can change a game.
    ///
    /// Only a [crowd](Self::CROWD) is given the other players' cues, tracks and obstacles.
    fn update(&mut self, _game: &Snapshot, _out: &mut Actions) {}
}

/// Where an input's actions come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// A person, through the keys of the window or terminal.
    #[default]
    Window,
    /// The input itself. Its games set no best score.
    Bot,
    /// A person, through a device or socket that the input opens. The clock is then always real.
    #[serde(other)]
    Device,
}

/// What an input sends back to the host.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Actions {
    /// The actions sent, in order.
    pub sent: Vec<Action>,
    /// The game time at which to be updated next.
    pub wake: Option<f64>,
    /// Whether the key being handled belongs to this input.
    pub claimed: bool,
    /// The presses and releases, in order.
    pub edges: Vec<Edge>,
    /// Whether the device was lost since the last update. The game then pauses.
    pub lost: bool,
    /// Whether the device is there now.
    pub has_signal: bool,
    /// During a [`Lesson`](headlong_core::Lesson), the input's signals.
    pub readings: Option<Readings>,
    /// During a lesson, the options that the input has worked out by itself so far, if it learns
    /// that way. They are written to the config in place of triggers.
    pub learned: Table,
    /// A crowd's actions.
    pub remote: Vec<Remote>,
    /// How late a crowd's actions may be and still be judged by when they were made, in seconds, up to
    /// 0.15. The game settles everything that much later than it shows it.
    pub allowance: f64,
    /// The names that a crowd's players have given, all of them in each update.
    pub names: Vec<(PlayerId, String)>,
    /// An address for players to join at, which the menus show as a QR code.
    pub link: Option<String>,
    /// The axes that were set, each with its latest value.
    pub axes: Vec<(Axis, f32)>,
    /// Degrees to turn the player's aim by, to the right and up, in a game where they [look](headlong_core::Player::looks).
    pub look: glam::Vec2,
    /// Whether the window should hide the mouse and keep it in, and report it as [`DeviceEvent::MouseMoved`].
    /// Say so in every update.
    pub captures: bool,
}

/// An action that one of a crowd made a moment ago.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remote {
    /// Who made it.
    pub player: PlayerId,
    /// What it was.
    pub action: Action,
    /// Seconds since then.
    pub age: f64,
}

/// An action's control going down or coming up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edge {
    /// Whose control it is.
    pub action: Action,
    /// Whether it went down.
    pub is_down: bool,
}

impl Actions {
    /// Performs an action now.
    pub fn send(&mut self, action: Action) {
        self.sent.push(action);
    }

    /// For a [crowd](Input::CROWD), performs one of the game's own actions, as of `age` seconds ago.
    /// One older than the [`allowance`](Self::allowance) counts as just that old. Under a menu it does
    /// nothing.
    pub fn send_for(&mut self, player: PlayerId, action: Action, age: f64) {
        self.remote.push(Remote { player, action, age });
    }

    /// Says that an action's control went down. Use this and [`release`](Self::release) for anything
    /// that can be held: the host applies the player's minimum hold, and then performs the action.
    pub fn press(&mut self, action: Action) {
        self.edges.push(Edge { action, is_down: true });
    }

    /// Says that an action's control came up.
    pub fn release(&mut self, action: Action) {
        self.edges.push(Edge { action, is_down: false });
    }

    /// Holds an axis at a value from -1 to 1, until it is set again. It costs nothing to set the same
    /// value in every update. An axis that is not among [`Snapshot::axes`] is passed over, and the
    /// host lets go of all of them when the focus or the device is [lost](Self::lost).
    pub fn set(&mut self, axis: Axis, value: f32) {
        self.axes.retain(|(other, _)| *other != axis);
        self.axes.push((axis, value));
    }

    /// The value that an axis was last [set](Self::set) to here, if it was.
    pub fn value(&self, axis: Axis) -> Option<f32> {
        self.axes.iter().rfind(|(other, _)| *other == axis).map(|&(_, value)| value)
    }

    /// The actions sent, and then those pressed.
    pub fn performed(&self) -> Vec<Action> {
        let pressed = self.edges.iter().filter(|edge| edge.is_down).map(|edge| edge.action);
        self.sent.iter().copied().chain(pressed).collect()
    }

    /// Asks for an update at game time `t`, which must be in the future. Each update cancels the
    /// request before it, so ask again every time.
    pub fn wake_at(&mut self, t: f64) {
        self.wake = Some(self.wake.map_or(t, |earlier| earlier.min(t)));
    }

    /// Says that the key being handled is this input's, so that the host does not also take it as
    /// one of its shortcuts P, Q, R or V.
    pub fn claim(&mut self) {
        self.claimed = true;
    }
}

/// Asks the host for an [`Input::update`], from any thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waker(());

impl Waker {
    /// Asks for an update as soon as possible.
    pub fn wake(&self) {
        #[cfg(not(target_family = "wasm"))]
        crate::export::post(&crate::wire::Notice::Wake);
    }
}
