//! Whack-a-mole: an empty garden until the window opens, then a mole on the side of each exit.
//!
//! Who is up comes from the snapshot. How the last try went comes from the events.

mod garden;
mod mole;
mod signs;

use headlong_plugin_api::prelude::*;

use crate::garden::Hole;
use crate::mole::Mood;

/// Seconds that a whacked mole stays, and that the mallet takes to fade.
const WHACK: f32 = 0.35;
/// How far up a decoy's mole comes: enough to show the top of its head.
const PEEK: f32 = 0.42;

#[derive(Default)]
struct WhackAMole {
    /// When and where the mallet last came down, and whether it hit.
    swing: Option<(f64, Direction, bool)>,
    /// The side of the last action.
    aimed: Direction,
    feedback: Feedback,
}

/// The sides that have a hole: those of the game's actions, and of any other choice on offer.
fn sides(game: &Snapshot) -> Vec<Direction> {
    let offered = game.cue().into_iter().flat_map(|cue| &cue.choices).map(|choice| choice.side);
    let known: Exits = game.actions.iter().filter_map(|&action| Direction::of(action)).collect();
    let usual = if game.actions.is_empty() { Exits::BOTH } else { known };
    usual.iter().chain(offered.filter(|&side| !usual.contains(side))).collect()
}

impl WhackAMole {
    /// The mole in the hole on `side`: its mood, and how far up it is from 0 to 1.
    fn mole(&self, side: Direction, game: &Snapshot) -> Option<(Mood, f32)> {
        let has_side = |cue: &Cue| cue.choices.iter().any(|choice| choice.side == side);
        let open = game.cue().filter(|cue| cue.is_open() && !cue.is_answered);
        if let Some(cue) = open.filter(|cue| has_side(cue)) {
            // Nearly all the way up at once: a window can be as short as eight frames, and a face that
            // slides a long way flickers.
            return Some((
                Mood::Cheeky,
                if game.preferences.reduced_motion { 1.0 } else { (0.94 - cue.opens_in).min(1.0) },
            ));
        }
        if open.is_some_and(|cue| cue.decoys.iter().any(has_side)) {
            return Some((Mood::Laughing, PEEK));
        }
        // After the forced turn the exits are already the next segment's, which must stay a secret.
        let player = game.player();
        if player.distances.death < 1e-6 && player.exits.contains(side) && !game.is_in_step {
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

    fn draw_hole(&self, side: Direction, hole: &Hole, game: &Snapshot, canvas: &mut Canvas) {
        let Preferences { high_contrast, reduced_motion, .. } = game.preferences;
        hole.draw(high_contrast, canvas, |canvas| {
            if let Some((mood, rise)) = self.mole(side, game) {
                mole::draw(hole.center, hole.radius, mood, rise, high_contrast, canvas);
            }
        });
        if let Some((age, hit)) = self.swing_at(side, game) {
            mole::draw_mallet(
                hole.center,
                hole.radius,
                side,
                if reduced_motion { 0.0 } else { age },
                hit,
                canvas,
            );
        }
    }
}

impl View for WhackAMole {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self::default())
    }

    fn event(&mut self, event: &Event) {
        use EventKind::*;
        self.feedback.event(event);
        self.swing = match event.kind {
            ActionPerformed { action } => {
                return self.aimed = Direction::of(action).unwrap_or_default();
            }
            TurnSucceeded { direction, forced: false }
            | TurnCommitted { direction }
            | Banked { direction } => Some((event.t, direction, true)),
            // In flight, points come with the distance and not with a press.
            CourseAdvised { .. } => return self.aimed = Direction::Ahead,
            Scored { .. } | Jumped { .. } | Slid | CardSwiped { .. } => {
                Some((event.t, self.aimed, true))
            }
            TurnRefused { reason: Refusal::Paused, .. } => return,
            TurnRefused { direction, .. } => Some((event.t, direction, false)),
            CountdownStarted { .. } => None,
            _ => return,
        };
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let Preferences { high_contrast, centered_cues, .. } = game.preferences;
        if high_contrast {
            canvas.background(canvas.theme().background)
        } else {
            garden::draw(canvas)
        }
        let (mut sides, question) = (sides(game), game.cue().filter(|cue| cue.question.is_some()));
        if (centered_cues && question.is_none()) || game.actions == [Action::TAP] {
            // A mole that came and went in one place would count as flashing. So with one hole it stays
            // up, and holds a board that says what to do.
            let hole = Hole::on(Direction::Ahead, false, canvas.bounds());
            let mood =
                if self.feedback.words(game).is_some() { Mood::Laughing } else { Mood::Cheeky };
            hole.draw(high_contrast, canvas, |canvas| {
                mole::draw(hole.center, hole.radius, mood, 1.0, high_contrast, canvas)
            });
            signs::draw_board(&hole, game, canvas);
        } else {
            sides.sort_by(|a, b| a.y().total_cmp(&b.y()));
            let is_crowded = sides.iter().any(|side| side.y() != 0.0);
            for side in sides {
                let hole = Hole::on(side, is_crowded, canvas.bounds());
                self.draw_hole(side, &hole, game, canvas);
                let answers = question.into_iter().flat_map(|cue| &cue.choices);
                answers
                    .filter(|choice| choice.side == side)
                    .for_each(|choice| signs::draw_answer(&hole, choice, canvas));
            }
        }
        canvas.status(game);
        self.feedback.draw(game, canvas);
    }
}

export_view!(WhackAMole);
