//! Judges one input's presses: debounce, minimum hold, acting on release, and the delay after each.
//!
//! Times are real seconds, as these must work in the menus too, where the game's clock stands still.

use headlong_config::Switching;
use headlong_plugin_api::Edge;
use headlong_plugin_api::core::Action;

#[derive(Debug)]
struct Press {
    action: Action,
    since: f64,
    /// When it came up. It is over only if it stays up through the debounce.
    up_at: Option<f64>,
    is_spent: bool,
}

impl Press {
    /// When time alone will next do something to it.
    fn due(&self, how: &Switching) -> Option<f64> {
        let acts_while_down = !self.is_spent && !how.on_release;
        self.up_at.map(|up| up + how.debounce).or(acts_while_down.then_some(self.since + how.hold))
    }
}

#[derive(Debug, Default)]
pub(super) struct Presses {
    presses: Vec<Press>,
    /// When the delay after the last accepted press ends.
    ready_at: f64,
    accepted: Vec<Action>,
}

impl Presses {
    /// Takes a control going down or coming up.
    pub(super) fn edge(&mut self, Edge { action, is_down }: Edge, now: f64, how: &Switching) {
        self.advance(now, how);
        let new = Press { action, since: now, up_at: None, is_spent: false };
        match (self.presses.iter_mut().find(|press| press.action == action), is_down) {
            (Some(bounce @ Press { up_at: Some(_), .. }), true) => bounce.up_at = None,
            // Another control with the same action.
            (Some(press), true) => *press = new,
            (None, true) => self.presses.push(new),
            (Some(press), false) => press.up_at = press.up_at.or(Some(now)),
            (None, false) => {}
        }
        self.advance(now, how);
    }

    /// Takes an action that has no length, such as a word. It counts as held for long enough.
    pub(super) fn tap(&mut self, action: Action, now: f64, how: &Switching) {
        let how = Switching { hold: 0.0, on_release: false, ..*how };
        self.edge(Edge { action, is_down: true }, now, &how);
        self.edge(Edge { action, is_down: false }, now, &how);
    }

    /// Whether this action's control went down at this very instant.
    pub(super) fn began_at(&self, action: Action, now: f64) -> bool {
        self.presses.iter().any(|press| press.action == action && press.since == now)
    }

    /// Forgets what is down, as its release will never be heard.
    pub(super) fn clear(&mut self) {
        self.presses.clear();
    }

    pub(super) fn deadline(&self, how: &Switching) -> Option<f64> {
        self.presses.iter().filter_map(|press| press.due(how)).reduce(f64::min)
    }

    /// Takes the presses that have been accepted by `now`.
    pub(super) fn take(&mut self, now: f64, how: &Switching) -> Vec<Action> {
        self.advance(now, how);
        std::mem::take(&mut self.accepted)
    }

    fn advance(&mut self, now: f64, how: &Switching) {
        self.presses.retain_mut(|press| {
            if press.due(how).is_none_or(|due| due > now) {
                return true;
            }
            let is_long_enough = press.up_at.is_none_or(|up| up >= press.since + how.hold);
            if !std::mem::replace(&mut press.is_spent, true)
                && is_long_enough
                && now >= self.ready_at
            {
                self.ready_at = now + how.delay;
                self.accepted.push(press.action);
            }
            press.up_at.is_none()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds at which presses are accepted, from those at which a switch goes down and up.
    fn accepted(how: Switching, edges: &[u32]) -> Vec<u32> {
        let mut presses = Presses::default();
        let step = |ms: &u32| {
            // A hair late, as a real clock is.
            let now = f64::from(*ms) * 0.001_000_001;
            if let Some(index) = edges.iter().position(|edge| edge == ms) {
                presses.edge(Edge { action: Action::LEFT, is_down: index % 2 == 0 }, now, &how);
            }
            !presses.take(now, &how).is_empty()
        };
        (0..2000).filter(step).collect()
    }

    /// A press that bounces at both ends, a brush against the switch, and then a clean press.
    const SHAKY: &[u32] = &[100, 105, 110, 400, 405, 410, 500, 520, 1000, 1400];

    #[test]
    fn each_setting_does_its_own_job() {
        let plain = Switching::default();
        assert_eq!(accepted(plain, SHAKY), [100, 110, 405, 500, 1000]);
        assert_eq!(accepted(Switching { debounce: 0.05, ..plain }, SHAKY), [100, 500, 1000]);
        assert_eq!(accepted(Switching { hold: 0.2, ..plain }, SHAKY), [310, 1200]);
        assert_eq!(accepted(Switching { delay: 0.5, ..plain }, SHAKY), [100, 1000]);
        assert_eq!(
            accepted(Switching { on_release: true, ..plain }, SHAKY),
            [105, 400, 410, 520, 1400]
        );
    }

    #[test]
    fn a_bounce_neither_restarts_a_hold_nor_ends_a_press() {
        let steady = Switching { debounce: 0.05, hold: 0.2, ..Switching::default() };
        assert_eq!(accepted(steady, SHAKY), [300, 1200]);
        assert_eq!(accepted(Switching { on_release: true, ..steady }, SHAKY), [460, 1450]);
    }

    #[test]
    fn a_tap_needs_no_hold_but_keeps_to_the_delay() {
        let (how, mut presses) =
            (Switching { hold: 1.0, delay: 0.5, ..Switching::default() }, Presses::default());
        [0.0, 0.4, 0.6].into_iter().for_each(|now| presses.tap(Action::LEFT, now, &how));
        assert_eq!(presses.take(9.0, &how), [Action::LEFT; 2]);
    }
}
