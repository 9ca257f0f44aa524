//! A mouse or a finger: taps on a side, swipes four ways, and a hold. In a game that is steered, a
//! [`Stick`], and in one with roles, [`Hands`].

mod hands;
mod stick;

use std::collections::BTreeMap;

use headlong_plugin_api::Pointer;
use headlong_plugin_api::prelude::*;

use crate::hands::Hands;
use crate::stick::Stick;

/// What a touch that goes nowhere does.
#[derive(Clone, Copy, PartialEq)]
enum Taps {
    /// Turns to its side as it lifts, once it cannot be a swipe or a hold.
    OnRelease,
    /// Turns to its side as it lands. There are then no swipes or holds.
    OnPress,
    Ignored,
}

struct Touch {
    start: Vec2,
    /// The game time at which it landed; `None` until the next update says, and under a menu.
    since: Option<f64>,
    /// Whether it has had its action.
    is_spent: bool,
    /// The action whose control it is holding down.
    pressed: Option<Action>,
}

struct PointerInput {
    taps: Taps,
    swipe: f32,
    hold_seconds: f64,
    hold: Action,
    is_switch: bool,
    /// The actions of the game being played.
    actions: Vec<Action>,
    touches: BTreeMap<u64, Touch>,
    stick: Stick,
    hands: Hands,
    /// Whether the game is one that is steered, and whether it is under way.
    is_steered: bool,
    is_running: bool,
}

fn side_of(pointer: &Pointer) -> Action {
    if pointer.at.x < pointer.display.x / 2.0 { Action::LEFT } else { Action::RIGHT }
}

impl PointerInput {
    /// A swipe acts as soon as it is long enough, without waiting for the finger to lift.
    fn follow(&mut self, pointer: &Pointer, out: &mut Actions) {
        let Some(touch) = self.touches.get_mut(&pointer.id).filter(|touch| !touch.is_spent) else {
            return;
        };
        let moved = pointer.at - touch.start;
        if moved.length() >= self.swipe * pointer.display.min_element() {
            touch.is_spent = true;
            // The way that it points along best, of the four and any diagonals that the game has.
            let is_known =
                |way: &Direction| way.x() * way.y() == 0.0 || self.actions.contains(&way.action());
            let along = |way: &Direction| vec2(way.x(), way.y()).normalize().dot(moved);
            let way =
                Direction::all().filter(is_known).max_by(|a, b| along(a).total_cmp(&along(b)));
            way.into_iter().for_each(|way| out.send(way.action()));
        }
    }
}

impl Input for PointerInput {
    const ENTITIES: bool = false;

    fn new(o: &mut Options) -> Result<Self> {
        let taps = [("release", Taps::OnRelease), ("press", Taps::OnPress), ("off", Taps::Ignored)];
        let help =
            "When a tap turns to its side; on the press it is quicker, but nothing else counts";
        Ok(Self {
            taps: o.choice("taps", help, &taps)?,
            swipe: o.number(
                "swipe",
                "A swipe's length, as a share of the display's shorter side",
                0.06,
                0.01..=1.0,
            )?,
            hold_seconds: o.number(
                "hold_seconds",
                "How long a hold takes; 0 for no holds",
                0.8,
                0.0..=60.0,
            )?,
            hold: o.action("hold", "What a hold does; `pause` if unset")?.unwrap_or(Action::PAUSE),
            is_switch: false,
            actions: Vec::new(),
            touches: BTreeMap::new(),
            stick: Stick::read(o)?,
            hands: Hands::read(o)?,
            is_steered: false,
            is_running: false,
        })
    }

    fn hint(&self) -> String {
        if let Some(hint) = self.hands.hint() {
            return hint.into();
        }
        if self.is_steered {
            return "Drag to bank, hold to slow, tap the top to pause.".into();
        }
        let is_usual =
            self.taps == Taps::OnRelease && self.hold == Action::PAUSE && self.hold_seconds > 0.0;
        if is_usual { "Tap or swipe to a side. Hold to pause.".into() } else { String::new() }
    }

    fn device(&mut self, event: &DeviceEvent, out: &mut Actions) {
        if self.hands.takes(event, out)
            || self.stick.takes(event, self.is_steered && self.is_running, out)
        {
            return;
        }
        match event {
            DeviceEvent::PointerDown(pointer) => {
                // A switch that poses as a mouse is only ever down or up.
                let pressed =
                    (self.taps == Taps::OnPress || self.is_switch).then(|| side_of(pointer));
                pressed.into_iter().for_each(|action| out.press(action));
                let touch =
                    Touch { start: pointer.at, since: None, is_spent: pressed.is_some(), pressed };
                self.touches.insert(pointer.id, touch);
            }
            DeviceEvent::PointerMove(pointer) => self.follow(pointer, out),
            DeviceEvent::PointerUp(pointer) => {
                self.follow(pointer, out);
                match self.touches.remove(&pointer.id) {
                    Some(Touch { pressed: Some(action), .. }) => out.release(action),
                    Some(Touch { is_spent: false, .. }) if self.taps == Taps::OnRelease => {
                        out.send(side_of(pointer))
                    }
                    _ => {}
                }
            }
            DeviceEvent::FocusLost => self.touches.clear(),
            _ => {}
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        // Where a tap is all there is, it need not wait to be told from a swipe.
        self.is_switch = game.preferences.one_switch
            || (game.actions == [Action::TAP] && game.phase.is_running());
        self.actions.clone_from(&game.actions);
        (self.is_steered, self.is_running) = (
            game.axes.contains(&Axis::STEER) && game.player().role.is_none(),
            game.phase.is_running(),
        );
        self.hands.update(game, out);
        if self.is_steered {
            self.stick.update(game, out);
        }
        let counts_holds = self.hold_seconds > 0.0 && game.phase.is_running();
        for touch in self.touches.values_mut().filter(|touch| counts_holds && !touch.is_spent) {
            // A new game's clock starts again at zero.
            let since = *touch.since.insert(touch.since.map_or(game.t, |since| since.min(game.t)));
            touch.is_spent = game.t >= since + self.hold_seconds;
            if touch.is_spent {
                out.send(self.hold)
            } else {
                out.wake_at(since + self.hold_seconds)
            }
        }
    }
}

export_input!(PointerInput);

#[cfg(test)]
mod tests {
    use DeviceEvent::{PointerDown, PointerMove, PointerUp};
    use headlong_plugin_api::testing::now;

    use super::*;

    /// A time, a finger, what it does and where.
    type Step = (f64, u64, fn(Pointer) -> DeviceEvent, f32, f32);

    fn actions(mut options: Options, steps: &[Step]) -> Vec<Action> {
        let (mut input, mut out) = (PointerInput::new(&mut options).unwrap(), Actions::default());
        for &(t, id, event, x, y) in steps {
            input.device(
                &event(Pointer { id, at: vec2(x, y), display: vec2(1000.0, 500.0) }),
                &mut out,
            );
            input.update(&Snapshot { t, ..now(Exits::LEFT) }, &mut out);
        }
        out.performed()
    }

    #[test]
    fn a_swipe_goes_by_its_way_and_not_its_side_and_acts_once() {
        for (x, y, action) in [
            (-40.0, 9.0, Action::LEFT),
            (40.0, -9.0, Action::RIGHT),
            (9.0, -40.0, Action::UP),
            (-9.0, 40.0, Action::DOWN),
        ] {
            let swipe: [Step; 3] = [
                (0.0, 0, PointerDown, 800.0, 200.0),
                (0.1, 0, PointerMove, 800.0 + x, 200.0 + y),
                (5.0, 0, PointerUp, 0.0, 0.0),
            ];
            assert_eq!(actions(Options::default(), &swipe[..2]), [action]);
            assert_eq!(actions(Options::default(), &swipe), [action]);
        }
    }

    #[test]
    fn a_shaky_tap_turns_to_its_side_while_another_finger_is_down() {
        let taps: [Step; 3] = [
            (0.0, 1, PointerDown, 900.0, 9.0),
            (0.1, 2, PointerDown, 100.0, 9.0),
            (0.2, 2, PointerUp, 120.0, 9.0),
        ];
        assert_eq!(actions(Options::default(), &taps), [Action::LEFT]);
        assert_eq!(
            actions(Options::default().with("taps", "press"), &taps),
            [Action::RIGHT, Action::LEFT]
        );
        assert_eq!(actions(Options::default().with("taps", "off"), &taps), []);
    }

    #[test]
    fn a_hold_is_not_also_a_tap() {
        let hold: [Step; 3] = [
            (0.0, 0, PointerDown, 9.0, 9.0),
            (0.8, 0, PointerMove, 9.0, 9.0),
            (2.0, 0, PointerUp, 9.0, 9.0),
        ];
        assert_eq!(actions(Options::default(), &hold), [Action::PAUSE]);
    }
}
