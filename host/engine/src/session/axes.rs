//! Keeps the rules' axes where the inputs hold them.
//!
//! Inputs give levels, not changes, and the rules are told of any difference. So a level that was
//! dropped under a menu, or with its input, cannot stay on in the game.

use std::collections::VecDeque;

use headlong_plugin_api::core::{Axis, PlayerId, Snapshot};
use headlong_recording::Cause;

use super::Session;

/// The least game time between two moves of one axis, which bounds what a flood adds to a recording.
const SHORTEST_GAP: f64 = 1.0 / 30.0;

/// One axis of one player.
#[derive(Debug)]
struct Lever {
    player: PlayerId,
    axis: Axis,
    /// The last level passed on, and the time from which another may be.
    level: f32,
    free_at: f64,
    is_waiting: bool,
}

#[derive(Debug, Default)]
pub(super) struct Axes {
    levers: Vec<Lever>,
    /// While the rules are behind what people see, the moves that they have yet to reach.
    pending: VecDeque<(f64, PlayerId, Axis, f32)>,
}

impl Axes {
    /// A new game's axes, at rest.
    pub(super) fn new(game: &Snapshot) -> Self {
        let mut levers = Vec::new();
        for player in 0..game.players.len() as PlayerId {
            for &axis in &game.axes {
                levers.push(Lever { player, axis, level: 0.0, free_at: 0.0, is_waiting: false });
            }
        }
        Self { levers, pending: VecDeque::new() }
    }

    pub(super) fn has(&self, axis: Axis) -> bool {
        self.levers.iter().any(|lever| lever.axis == axis)
    }

    /// The game time at which a move that was held back is due.
    pub(super) fn deadline(&self) -> Option<f64> {
        let waiting =
            self.levers.iter().filter(|lever| lever.is_waiting).map(|lever| lever.free_at);
        waiting.chain(self.pending.front().map(|&(t, ..)| t)).reduce(f64::min)
    }

    /// Notes where each axis is `held` now, for the rules to hear of `lead` seconds on.
    fn follow(&mut self, now: f64, lead: f64, held: impl Fn(PlayerId, Axis) -> f32) {
        for lever in &mut self.levers {
            let level = Axis::level(held(lever.player, lever.axis));
            if level != lever.level && now >= lever.free_at {
                lever.level = level;
                lever.free_at = now + SHORTEST_GAP;
                self.pending.push_back((now + lead, lever.player, lever.axis, level));
            }
            lever.is_waiting = level != lever.level;
        }
    }
}

impl Session {
    /// Moves the axes that are no longer where their player's inputs, added up, hold them.
    pub(super) fn play_axes(&mut self) {
        if !self.phase.is_running() || self.is_replay() {
            return;
        }
        let (now, lead) = (self.game_time(), self.lead());
        let is_heeded = !self.config.settings.preferences.one_switch;
        self.axes.follow(now, lead, |player, axis| {
            let own = self.inputs.iter().filter(|input| input.player == player);
            own.filter(|input| is_heeded && !input.is_muted)
                .filter_map(|input| input.levels.get(&axis))
                .sum()
        });
        while let Some((_, player, axis, level)) =
            self.axes.pending.pop_front_if(|(t, ..)| *t <= now)
        {
            self.apply(&Cause::Move { player, axis, value: level });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_thinned_and_its_last_level_still_arrives() {
        let mut axes = Axes::new(&Snapshot { axes: vec![Axis::STEER], ..Snapshot::default() });
        for tick in 0..10_000_u16 {
            axes.follow(f64::from(tick) / 10_000.0, 0.0, |_, _| {
                [1.0, f32::NAN, -9.0][usize::from(tick % 3)]
            });
        }
        assert!((29..=31).contains(&axes.pending.len()), "{}", axes.pending.len());
        axes.pending.clear();
        axes.follow(0.99999, 0.0, |_, _| 0.26);
        axes.follow(axes.deadline().unwrap(), 0.0, |_, _| 0.26);
        assert_eq!(axes.pending.pop_front().map(|(.., level)| level), Some(0.25));
        axes.follow(5.0, 0.0, |_, _| 0.255);
        assert_eq!(axes.deadline(), None);
    }
}
