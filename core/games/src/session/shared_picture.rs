//! One picture for everyone: whose game it shows.

use headlong_core::{Event, PlayerId, Snapshot, Stance};

use crate::Rules;

/// The player whose events a shared view hears: the first who is still in.
pub fn lead(game: &Snapshot) -> PlayerId {
    game.players.iter().position(|player| player.stance != Stance::Fallen).unwrap_or(0) as PlayerId
}

/// The game for a shared view. Where all are in step it has the cue that is true for every one of them,
/// and nothing of any one's slips.
pub fn snapshot(game: &Snapshot) -> Snapshot {
    let mut shared = Snapshot { is_shared: true, viewer: lead(game), ..game.clone() };
    if game.is_in_step {
        // The cue that opens last is the one whose "now" is true for everyone.
        let own = game.cues.iter().find(|cue| cue.player == shared.viewer).map(|cue| cue.id);
        let mut latest = f32::NEG_INFINITY;
        for cue in &game.cues {
            let is_locked_out = game.players[usize::from(cue.player)].cooldown != 0.0;
            if Some(cue.id) == own && !is_locked_out && cue.opens_in > latest {
                latest = cue.opens_in;
                shared.viewer = cue.player;
            }
        }
        shared.players[usize::from(shared.viewer)].cooldown = 0.0;
        for cue in &mut shared.cues {
            cue.is_answered = false;
        }
    }
    shared
}

/// The events for a shared view.
pub fn events(events: &[Event], game: &Snapshot, rules: &dyn Rules) -> Vec<Event> {
    let lead = lead(game);
    let own = events.iter().filter(|event| event.concerns(lead));
    if game.is_in_step {
        own.filter_map(|event| rules.for_everyone(event, game)).collect()
    } else {
        own.copied().collect()
    }
}
