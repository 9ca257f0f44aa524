//! One key that takes whichever turn is on offer. Try it with `headlong dev`.

use headlong_plugin_api::prelude::*;

struct OneKey {
    key: String,
    was_pressed: bool,
}

impl Input for OneKey {
    fn new(options: &mut Options) -> Result<Self> {
        Ok(Self { key: options.text("key", "The key to press", "space")?, was_pressed: false })
    }

    fn device(&mut self, event: &DeviceEvent, _: &mut Actions) {
        self.was_pressed = matches!(event, DeviceEvent::KeyDown(key) if key.name() == self.key);
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        if let (true, Some(cue)) = (self.was_pressed, game.cue()) {
            out.send(cue.choices[0].action);
        }
        self.was_pressed = false;
    }
}

export_input!(OneKey);

#[test]
fn only_its_own_key_turns() {
    use headlong_plugin_api::testing::{now, press};
    let mut input = OneKey::new(&mut Options::default()).unwrap();
    assert_eq!(press(&mut input, "space", &now(Exits::RIGHT)), [Action::RIGHT]);
    assert_eq!(press(&mut input, "x", &now(Exits::RIGHT)), []);
}
