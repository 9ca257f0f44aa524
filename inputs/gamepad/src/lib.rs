//! Gamepads, dance mats and adaptive controllers.
//!
//! A driver in `system` reports every pad. The `room` gives each pad to at most one `seat`, which is
//! one player's input, and the `hub` feeds that seat's news to the shared signal stage.

mod axis;
mod driver;
mod hub;
mod pad;
mod room;
mod seat;
mod signals;
mod system;

use std::sync::Arc;

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::{Listener, Tuning};

use crate::driver::{Event, Kind};
use crate::hub::Hub;
use crate::seat::Wish;

struct Gamepad {
    wish: Wish,
    listener: Listener,
}

impl Input for Gamepad {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Device;

    fn new(options: &mut Options) -> Result<Self> {
        let kinds =
            [("any", None), ("gamepad", Some(Kind::Gamepad)), ("joystick", Some(Kind::Joystick))];
        let help = "The kind of device to take; most dance mats are joysticks";
        let kind = options.choice("kind", help, &kinds)?;
        let help = "Take only a device with this in its name; `headlong doctor` lists the names";
        let name = options.text("name", help, "")?.trim().to_lowercase();
        let pads = options.number("pads", "How many devices this player uses at once", 1, 1..=4)?;
        let help = "Recognise a dance mat's way of putting two opposite arrows on one axis";
        let both_arrows = options.flag("both_arrows", help, true)?;

        let tuning = Tuning { analog: true, ..Tuning::IMMEDIATE };
        let listener = Listener::new(options, tuning, &signals::usual_triggers())?;
        let mut wish = Wish { kind, name, pads, both_arrows, rests: Default::default() };
        for (index, trigger) in listener.triggers().iter().enumerate() {
            signals::check(&trigger.signal).map_err(|advice| {
                let problem = format!("cannot be {:?}. {advice}", trigger.signal);
                options.error(&format!("triggers[{index}].signal"), problem)
            })?;
            wish.rests.entry(trigger.signal.clone()).or_insert(trigger.rest.unwrap_or(0.0));
        }
        Ok(Self { wish, listener })
    }

    fn start(&mut self, waker: Waker) -> Result<()> {
        self.start_at(&Hub::shared()?, waker);
        Ok(())
    }

    fn survey(&self) -> Result<Vec<String>> {
        let found = system::open()?.poll().into_iter().filter_map(|event| match event {
            Event::Connected(_, about) => Some(format!("{} ({})", about.name, about.kind)),
            _ => None,
        });
        Ok(found.collect())
    }

    fn hint(&self) -> String {
        match self.listener.has_signal() {
            true => "Steer with the pad or the stick.".into(),
            false => "Connect a gamepad.".into(),
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.listener.update(game, out);
    }
}

impl Gamepad {
    fn start_at(&mut self, hub: &Arc<Hub>, waker: Waker) {
        // The seat is taken here and not on the thread, so that the first player gets the first pad.
        let ticket = hub.join(self.wish.clone());
        self.listener.start(waker, move |feed| {
            ticket.serve(feed);
            Ok(())
        });
    }
}

export_input!(Gamepad);

#[cfg(test)]
mod tests;
