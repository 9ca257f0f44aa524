//! Keys, bound by their place on the keyboard, acting on press or on release.

mod axes;
mod bindings;
mod hint;

use std::collections::BTreeMap;

use headlong_plugin_api::prelude::*;

use crate::axes::Axes;
use crate::bindings::Bindings;

struct Keyboard {
    bindings: Bindings,
    acts_on_release: bool,
    /// The keys that went down while we had the focus, each with its action. Only these can be released.
    held: BTreeMap<String, Action>,
    axes: Axes,
    /// The game as of the last update. What a key does depends on the game, and on whether a menu is up.
    game: Snapshot,
}

impl Keyboard {
    fn key_down(&mut self, key: &Key, out: &mut Actions) {
        let Some(action) = self.bindings.action_for(key, &self.game) else { return };
        out.claim();
        if self.held.contains_key(key.name()) {
            return;
        }
        self.held.insert(key.name().into(), action);
        self.axes.key_went_down(key);
        if !self.acts_on_release {
            out.press(action);
        }
    }

    fn key_up(&mut self, key: &Key, out: &mut Actions) {
        let Some(action) = self.held.remove(key.name()) else { return };
        if self.acts_on_release {
            out.send(action);
        } else {
            out.release(action);
        }
    }
}

impl Input for Keyboard {
    const ENTITIES: bool = false;

    fn new(options: &mut Options) -> Result<Self> {
        let moments = [("press", false), ("release", true)];
        let acts_on_release = options.choice("on", "When a key acts", &moments)?;
        let bindings = Bindings::read(options)?;
        // A key that acts on release, or for either side, is held with no wish to steer.
        let can_steer = !acts_on_release && !bindings.any_key;
        Ok(Self {
            bindings,
            acts_on_release,
            held: BTreeMap::new(),
            axes: Axes::new(can_steer),
            game: Snapshot::default(),
        })
    }

    fn hint(&self) -> String {
        hint::describe(&self.bindings, &self.game)
    }

    fn device(&mut self, event: &DeviceEvent, out: &mut Actions) {
        match event {
            DeviceEvent::KeyDown(key) => self.key_down(key, out),
            DeviceEvent::KeyUp(key) => self.key_up(key, out),
            DeviceEvent::FocusLost => self.held.clear(),
            _ => {}
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.axes.hold(&self.held, game, out);
        self.game.clone_from(game);
    }
}

export_input!(Keyboard);

#[cfg(test)]
mod tests;
