//! Moving through the game: who steers, and jumps to the moments that are slow to reach by playing.

use headlong_play::App;
use headlong_plugin_api::core::{Action, Event, EventKind, Phase, Snapshot};

use crate::AUTOPILOT;

/// A jump gives up after this many seconds of the game.
const LONGEST: f64 = 120.0;

#[derive(Clone, Copy)]
pub(crate) enum Jump {
    Junction,
    Miss,
    GameOver,
}

impl Jump {
    /// Whether it has come, in a game that began the jump as `from` and has had these events since.
    fn has_come(self, game: &Snapshot, from: &Snapshot, events: &[Event]) -> bool {
        match self {
            Self::Junction => {
                let is_new = game.cue().map(|cue| cue.id) != from.cue().map(|cue| cue.id);
                is_new && game.cue().is_some_and(|cue| cue.choices.len() > 1)
            }
            Self::Miss => events
                .iter()
                .any(|event| matches!(event.kind, EventKind::PlayerFailed | EventKind::PlayerHurt)),
            Self::GameOver => game.phase == Phase::Over,
        }
    }
}

/// Plays on to a moment in no time. The views hear every event on the way. The bot is left steering
/// only if it was needed, so the caller must set that again.
pub(crate) fn jump(to: Jump, app: &mut App) {
    let session = &mut app.engine.session;
    if !session.phase().is_running() {
        session.act(0, Action::START);
    }
    session.mute(AUTOPILOT, !matches!(to, Jump::Junction));
    let from = session.snapshot();
    let began = session.game_time();
    while let Some(next) = session.deadline()
        && next < began + LONGEST
    {
        let earlier_events = session.events().len();
        session.advance_to(next);
        if to.has_come(&session.snapshot(), &from, &session.events()[earlier_events..]) {
            return;
        }
    }
    app.engine.views.notify("That moment does not come under these rules.");
}
