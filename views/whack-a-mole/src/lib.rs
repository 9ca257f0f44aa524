//! Whack-a-mole: an empty garden until the window opens, then a mole on the side of each exit.
//!
//! Who is up comes from the snapshot. How the last try went comes from the events.

mod garden;
mod mole;

use headlong_plugin_api::prelude::*;

use crate::garden::Hole;
use crate::mole::Mood;

/// Seconds that a whacked mole stays, and that the mallet takes to fade.
const WHACK: f32 = 0.35;

#[derive(Default)]
struct WhackAMole {
    /// When and where the mallet last came down, and whether it hit.
    swing: Option<(f64, Direction, bool)>,
    feedback: Feedback,
}

impl WhackAMole {
    /// The mole in the hole on `side`: its mood, and how far up it is from 0 to 1.
    fn mole(&self, side: Direction, game: &Snapshot) -> Option<(Mood, f32)> {
        let player = game.player();
        let asked = |cue: &&Cue| cue.is_open() && cue.choices.iter().any(|c| c.side == side);
        if let Some(cue) = game.cue().filter(asked) {
            // Nearly all the way up at once: a window can be as short as eight frames, and a face that
            // slides a long way flickers.
            return Some((Mood::Cheeky, (0.94 - cue.opens_in).min(1.0)));
        }
        // After the forced turn the exits are already the next segment's, which must stay a secret.
        let at_the_end = player.distances.death < 1e-6;
        if at_the_end && player.exits.contains(side) {
            return Some((Mood::Laughing, 1.0));
        }
        self.swing_at(side, game).filter(|&(_, hit)| hit)?;
        Some((Mood::Dazed, 0.94))
    }

    /// How far through its time a swing on `side` is, from 0 to 1, and whether it hit.
    fn swing_at(&self, side: Direction, game: &Snapshot) -> Option<(f32, bool)> {
        let (t, _, hit) = self.swing.filter(|swing| swing.1 == side)?;
        Some(((game.t - t) as f32 / WHACK, hit)).filter(|&(age, _)| age < 1.0)
    }
}

impl View for WhackAMole {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self::default())
    }

    fn event(&mut self, event: &Event) {
        self.feedback.event(event);
        self.swing = match event.kind {
            EventKind::TurnSucceeded { direction, forced: false } => {
                Some((event.t, direction, true))
            }
            EventKind::TurnRefused { reason: Refusal::Paused, .. } => return,
            EventKind::TurnRefused { direction, .. } => Some((event.t, direction, false)),
            EventKind::CountdownStarted { .. } => None,
            _ => return,
        };
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let Preferences { high_contrast, centered_cues, reduced_motion, .. } = game.preferences;
        if high_contrast {
            canvas.background(canvas.theme().background)
        } else {
            garden::draw(canvas)
        }
        let offered = game.cue().into_iter().flat_map(|cue| &cue.choices).map(|choice| choice.side);
        let others = offered.filter(|side| !Exits::BOTH.contains(*side));
        let sides: Vec<_> = Exits::BOTH.iter().chain(others).collect();
        // For centred cues all sides share one hole, and the mole holds up the ways to go.
        for sides in sides.chunks(if centered_cues { sides.len() } else { 1 }) {
            let hole =
                Hole::on(if centered_cues { Direction::Ahead } else { sides[0] }, canvas.bounds());
            let moles = sides.iter().filter_map(|&side| Some((side, self.mole(side, game)?)));
            let moles: Vec<_> = moles.collect();
            hole.draw(high_contrast, canvas, |canvas| {
                if let Some(&(_, (mood, rise))) = moles.iter().min_by_key(|(_, (mood, _))| *mood) {
                    let rise = if reduced_motion { 1.0 } else { rise };
                    mole::draw(hole.center, hole.radius, mood, rise, high_contrast, canvas);
                }
            });
            let asked =
                moles.iter().filter(|(_, (mood, _))| centered_cues && *mood == Mood::Cheeky);
            mole::draw_sign(
                hole.center,
                hole.radius,
                &asked.map(|&(side, _)| side).collect::<Vec<_>>(),
                canvas,
            );
            for &side in sides {
                if let Some((age, hit)) = self.swing_at(side, game) {
                    let age = if reduced_motion { 0.0 } else { age };
                    mole::draw_mallet(hole.center, hole.radius, side, age, hit, canvas);
                }
            }
        }
        canvas.status(game);
        self.feedback.draw(game, canvas);
    }
}

export_view!(WhackAMole);
