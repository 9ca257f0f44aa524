//! A good input, but for the one flaw that the variable `FLAW` names, after the check that must
//! catch it.

use headlong_plugin_api::prelude::*;

struct Flawed(String);

impl Input for Flawed {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self(std::env::var("FLAW").unwrap_or_default()))
    }

    fn event(&mut self, event: &Event) {
        if self.0 == "quiet" && event.kind == EventKind::GameStarted {
            self.0 = "about to blurt".into();
        }
    }

    fn device(&mut self, event: &DeviceEvent, out: &mut Actions) {
        if let DeviceEvent::KeyDown(key) = event {
            assert!(self.0 != "keys" || key.place.is_some());
            out.send(Action::LEFT);
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        match self.0.as_str() {
            "ordered" => out.wake_at(0.5),
            "finite" => out.wake_at(game.t + 1.0 / game.player().speed),
            "about to blurt" => {
                out.send(Action::LEFT);
                self.0.clear();
            }
            _ => {}
        }
    }
}

export_input!(Flawed);
