//! A short word on how the player's last try went.

use headlong_core::{Event, EventKind, Phase, Refusal, Snapshot, Stance};

use super::Canvas;

/// Long enough to read two words.
const SHOWN_FOR: f64 = 0.7;

/// Tells the player why a try failed. Keep one in your view, pass it every event, and draw it.
#[derive(Clone, Debug, Default)]
pub struct Feedback {
    slip: Option<(f64, &'static str)>,
}

impl Feedback {
    /// Notes a slip, or the end of one.
    pub fn event(&mut self, event: &Event) {
        let words = match event.kind {
            EventKind::TurnRefused { reason: Refusal::Early, .. } => "Too early",
            EventKind::TurnRefused { reason: Refusal::WrongWay, .. } => "Wrong way",
            EventKind::ActiveTrackChanged { .. } | EventKind::CountdownStarted { .. } => {
                return self.slip = None;
            }
            _ => return,
        };
        self.slip = Some((event.t, words));
    }

    /// What there is to say now, if anything, in English.
    pub fn words(&self, game: &Snapshot) -> Option<&'static str> {
        let recent = self.slip.filter(|(t, _)| game.t - t < SHOWN_FOR).map(|(_, words)| words);
        match game.player().stance {
            Stance::Stumbling => Some("Missed!"),
            Stance::Running | Stance::Standing if game.cue().is_some() => {
                recent.or((game.player().cooldown > 0.0).then_some("Hands off"))
            }
            Stance::Fallen if game.phase == Phase::Playing => Some("Out of lives"),
            _ => None,
        }
    }

    /// Draws those words at the top, in the middle, where an overlay's would cover them exactly.
    pub fn draw(&self, game: &Snapshot, canvas: &mut Canvas) {
        let (theme, size) = (canvas.theme(), 5.5 * canvas.unit());
        let at = canvas.bounds().at(0.5, 0.07 + 0.1 * canvas.text_scale());
        let width = canvas.bounds().width * 0.85;
        if let Some(words) = self.words(game) {
            let text = canvas.text(game.phrase(words), at).size(size).fit(width);
            text.bold().color(theme.background).plate(theme.danger);
        }
    }
}
