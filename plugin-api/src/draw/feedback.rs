//! The question being asked, and a short word on how the player's last try went.

use glam::{Vec2, vec2};
use headlong_core::{Event, EventKind, Phase, Refusal, Snapshot, Stance};

use super::{Canvas, Rect};

/// Long enough to read two words.
const SHOWN_FOR: f64 = 0.7;

/// Shows any question, and tells the player why a try failed. Keep one in your view, pass it every
/// event, and draw it.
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
            // A wrong answer has said why already.
            EventKind::PlayerHurt if self.slip.is_some_and(|(t, _)| t == event.t) => return,
            EventKind::PlayerHurt => "Missed!",
            EventKind::OutOfAmmo => "No ammo",
            // A player who is hurt at a turn is on the next segment at that same instant.
            EventKind::ActiveTrackChanged { .. }
                if self.slip.is_some_and(|(t, _)| t == event.t) =>
            {
                return;
            }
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
            Stance::Fallen => (game.phase == Phase::Playing).then_some("Out of lives"),
            _ => recent
                .or((game.player().cooldown > 0.0).then_some("Hands off"))
                .filter(|_| game.cue().is_some()),
        }
    }

    /// Draws the question and those words at the top, in the middle, where an overlay's would cover
    /// them exactly.
    pub fn draw(&self, game: &Snapshot, canvas: &mut Canvas) {
        let (bounds, unit) = (canvas.bounds(), canvas.unit());
        let mut at = bounds.at(0.5, 0.07 + 0.1 * canvas.text_scale());
        if let Some(question) = game.cue().and_then(|cue| cue.question.as_ref()) {
            let letters = question.words.chars().count() as f32;
            let size = vec2((22.0 + 5.0 * letters) * unit, 15.0 * unit).min(bounds.size() * 0.92);
            canvas.sign(
                &question.words,
                &question.look,
                Rect::around(at + vec2(0.0, 5.0 * unit), size),
            );
            at.y += 18.0 * unit;
        }
        self.draw_at(game, at, canvas);
    }

    /// Draws only the words, for a view that shows the question in its own way.
    pub fn draw_at(&self, game: &Snapshot, at: Vec2, canvas: &mut Canvas) {
        let (theme, size, width) =
            (canvas.theme(), 5.5 * canvas.unit(), canvas.bounds().width * 0.85);
        let is_ready = game.cue().is_some_and(|cue| cue.is_answered);
        let news = self.words(game).map(|words| (words, theme.danger));
        if let Some((words, plate)) = is_ready.then_some(("Ready!", theme.wait)).or(news) {
            let text = canvas.text(game.phrase(words), at).size(size).fit(width);
            text.bold().color(theme.background).plate(plate);
        }
    }
}
