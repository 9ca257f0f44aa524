//! Morse with one key: a tap turns left, and holding turns right.

use headlong_plugin_api::prelude::*;

struct Morse {
    hold: f64,
    is_down: bool,
    /// The game time at which the key went down, until it has caused a turn.
    since: Option<f64>,
    was_down: bool,
}

impl Input for Morse {
    fn new(options: &mut Options) -> Result<Self> {
        let hold = options.number("hold", "Seconds that make a hold", 0.2, 0.05..=2.0)?;
        Ok(Self { hold, is_down: false, since: None, was_down: false })
    }

    fn hint(&self) -> String {
        "Tap M for left, hold M for right".into()
    }

    fn device(&mut self, event: &DeviceEvent, _: &mut Actions) {
        match event {
            DeviceEvent::KeyDown(key) if key.name() == "m" => self.is_down = true,
            DeviceEvent::KeyUp(key) if key.name() == "m" => self.is_down = false,
            DeviceEvent::FocusLost => (self.is_down, self.since) = (false, None),
            _ => {}
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        if self.is_down && !self.was_down {
            self.since = Some(game.t);
        }
        self.was_down = self.is_down;
        let Some(since) = self.since else { return };
        if self.is_down && game.t < since + self.hold {
            return out.wake_at(since + self.hold);
        }
        out.send(if self.is_down { Action::RIGHT } else { Action::LEFT });
        self.since = None;
    }
}

export_input!(Morse);

#[test]
fn a_tap_turns_left_and_a_hold_turns_right() {
    use headlong_plugin_api::testing::{now, press};
    let (mut input, mut game) = (Morse::new(&mut Options::default()).unwrap(), now(Exits::BOTH));
    assert_eq!(press(&mut input, "m", &game), [Action::LEFT]);

    let mut out = Actions::default();
    input.device(&DeviceEvent::KeyDown(Key::named("m")), &mut out);
    input.update(&game, &mut out);
    game.t = out.wake.unwrap();
    input.update(&game, &mut out);
    assert_eq!(out.sent, [Action::RIGHT]);
}
