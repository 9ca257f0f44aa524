//! With one switch, a question's answers are offered one after another, and a press takes the one on offer.
//!
//! The cue is changed to have that one choice, with the others as its decoys. So every view shows the
//! scan, and none has to know of it.

use headlong_core::{Action, Cue, Snapshot};

/// Seconds until the answers that are not on offer seem to open: too far off to be sounded.
const LATER: f32 = 10.0;

/// Whether it matters which of a cue's choices is taken, so that the switch must not pick for the player.
pub(super) fn is_scanned(cue: &Cue, game: &Snapshot) -> bool {
    let has_card = game.players[usize::from(cue.player)].card.is_some();
    cue.question.is_some() && (cue.answer.is_some() || has_card)
}

/// The place of the choice that is on offer, so many `seconds` into the window.
fn offered(cue: &Cue, seconds: f32, step: f64) -> usize {
    (f64::from(seconds.max(0.0)) / step) as usize % cue.choices.len().max(1)
}

/// Leaves one choice in each open question. Each is offered for `step` seconds.
pub fn scan_answers(game: &mut Snapshot, step: f64) {
    for index in 0..game.cues.len() {
        if !game.cues[index].is_open() || !is_scanned(&game.cues[index], game) {
            continue;
        }
        let cue = &mut game.cues[index];
        let place = offered(cue, -cue.opens_in, step);
        let mut others = std::mem::take(&mut cue.choices);
        cue.choices.push(others.remove(place));
        for other in others {
            cue.decoys.push(Cue {
                id: cue.id,
                player: cue.player,
                question: cue.question.clone(),
                opens_in: LATER,
                closes_in: 2.0 * LATER,
                choices: vec![other],
                ..Cue::default()
            });
        }
    }
}

/// What a press chooses: the answer that was on offer when the movement began.
pub(super) fn chosen(cue: &Cue, step: f64) -> Option<Action> {
    let perform = cue.choices.iter().map(|choice| choice.perform).fold(0.0, f32::max);
    let place = offered(cue, -cue.opens_in - perform, step);
    cue.choices.get(place).map(|choice| choice.action)
}
