//! Turns the keys that are held into the levels of the game's axes.

use std::collections::BTreeMap;

use headlong_plugin_api::prelude::*;

/// Seconds after which a key that has banked by a notch goes on steering. A tap is shorter.
const STEERS_AFTER: f64 = 0.3;
/// Seconds after which a key that is still down holds a role's axis.
const MOMENT: f64 = 0.002;

pub(crate) struct Axes {
    can_steer: bool,
    /// The way that the keys are held, from -1 to 1, and the game time since which they have been.
    steering: f32,
    steering_since: f64,
    /// The last key that went down, until it has been down for a moment.
    new_key: Option<String>,
    /// The game time of the first update that saw it.
    new_key_seen_at: Option<f64>,
}

impl Axes {
    pub(crate) fn new(can_steer: bool) -> Self {
        Self { can_steer, steering: 0.0, steering_since: 0.0, new_key: None, new_key_seen_at: None }
    }

    pub(crate) fn key_went_down(&mut self, key: &Key) {
        self.new_key = Some(key.name().into());
        self.new_key_seen_at = None;
    }

    pub(crate) fn hold(
        &mut self,
        held: &BTreeMap<String, Action>,
        game: &Snapshot,
        out: &mut Actions,
    ) {
        // A role takes a press for a nudge only if its axis stays still, and most terminals report a key's
        // press and its release at one instant. So there a new key moves no axis until time has moved on.
        let has_role = game.player().role.is_some();
        let time_has_moved_on = self.new_key_seen_at.is_some_and(|t| t != game.t);
        if !has_role || time_has_moved_on {
            self.new_key = None;
        }
        if self.new_key.is_some() {
            self.new_key_seen_at = Some(game.t);
            out.wake_at(game.t + MOMENT);
        }

        let steering = if self.can_steer { self.level(Axis::STEER, held) } else { 0.0 };
        let is_new_game = game.t < self.steering_since;
        if steering != self.steering || is_new_game {
            self.steering = steering;
            self.steering_since = game.t;
        }
        let steers_from = self.steering_since + STEERS_AFTER;
        let is_only_a_tap = !has_role && game.t < steers_from;
        for &axis in &game.axes {
            if axis != Axis::STEER {
                out.set(axis, self.level(axis, held));
            } else if is_only_a_tap && steering != 0.0 {
                out.set(axis, 0.0);
                out.wake_at(steers_from);
            } else {
                out.set(axis, steering);
            }
        }
    }

    /// Where the keys hold an axis. Opposite keys cancel out.
    fn level(&self, axis: Axis, held: &BTreeMap<String, Action>) -> f32 {
        let mut level = 0.0;
        for (key, &action) in held {
            for (its_axis, full) in Axis::behind(action) {
                if its_axis == axis && Some(key) != self.new_key.as_ref() {
                    level += full;
                }
            }
        }
        Axis::level(level)
    }
}
