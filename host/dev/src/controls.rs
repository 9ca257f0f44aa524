//! Moving through the game: who steers, and jumps to the moments that are slow to reach by playing.

use headlong_play::Show;
use headlong_plugin_api::core::{Action, Phase, Snapshot, Stance};

use crate::AUTOPILOT;

/// A jump gives up after this many of the game's deadlines.
const MOST_STEPS: usize = 2000;

#[derive(Clone, Copy)]
pub(crate) enum Moment {
    Junction,
    Miss,
    GameOver,
}

impl Moment {
    fn has_come(self, game: &Snapshot, from: &Snapshot) -> bool {
        let segment = |game: &Snapshot| game.player().track.first().map(|segment| segment.index);
        let is_elsewhere = segment(game) != segment(from) || from.cue().is_none();
        match self {
            Self::Junction => is_elsewhere && game.cue().is_some_and(|cue| cue.choices.len() > 1),
            Self::Miss => {
                let is_down = |game: &Snapshot| {
                    matches!(game.player().stance, Stance::Stumbling | Stance::Fallen)
                };
                is_down(game) && (!is_down(from) || game.player().score > from.player().score)
            }
            Self::GameOver => game.phase == Phase::Over,
        }
    }
}

/// Plays on to a moment in no time. The views hear every event on the way. The bot is left steering
/// only if it was needed, so the caller must set that again.
pub(crate) fn jump(to: Moment, show: &mut Show) {
    if matches!(show.session.phase(), Phase::Title | Phase::Over | Phase::Suspended) {
        show.session.act(0, Action::START);
    }
    show.session.mute(AUTOPILOT, !matches!(to, Moment::Junction));
    let from = show.session.snapshot();
    for _ in 0..MOST_STEPS {
        let Some(next) = show.session.deadline().filter(|t| t.is_finite()) else { break };
        show.session.advance_to(next);
        if to.has_come(&show.session.snapshot(), &from) {
            return;
        }
    }
    show.stage.notify("That moment does not come under these rules.");
}
