//! One picture for everyone: whose game it shows.

use headlong_games::Rules;
use headlong_plugin_api::prelude::*;

/// The player whose events a shared view hears: the first who is still in.
pub(crate) fn lead(game: &Snapshot) -> PlayerId {
    game.players.iter().position(|player| player.stance != Stance::Fallen).unwrap_or(0) as PlayerId
}

/// The game for a shared view. Where all are in step it has the cue that is true for every one of them,
/// and nothing of any one's slips.
pub(crate) fn snapshot(game: &Snapshot) -> Snapshot {
    let mut shared = Snapshot { is_shared: true, viewer: lead(game), ..game.clone() };
    if game.is_in_step {
        let is_free = |cue: &&Cue| game.players[usize::from(cue.player)].cooldown == 0.0;
        let own = game.cues.iter().find(|cue| cue.player == shared.viewer).map(|cue| cue.id);
        let same = game.cues.iter().filter(|cue| Some(cue.id) == own).filter(is_free);
        shared.viewer = same
            .rev()
            .max_by(|a, b| a.opens_in.total_cmp(&b.opens_in))
            .map_or(shared.viewer, |cue| cue.player);
        shared.players[usize::from(shared.viewer)].cooldown = 0.0;
        for cue in &mut shared.cues {
            cue.is_answered = false;
        }
    }
    shared
}

/// The events for a shared view.
pub(super) fn events(events: &[Event], game: &Snapshot, rules: &dyn Rules) -> Vec<Event> {
    let lead = lead(game);
    let own = events.iter().filter(|event| event.concerns(lead));
    if game.is_in_step {
        own.filter_map(|event| rules.for_everyone(event, game)).collect()
    } else {
        own.copied().collect()
    }
}
