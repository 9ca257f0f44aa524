//! A room whose news goes straight to each player's signal stage, with no threads.

use headlong_plugin_api::core::options::{Given, Table};
use headlong_plugin_api::prelude::{Action, Input, Options, Result};
use headlong_plugin_api::signal::{Shaper, Tuning};

use crate::Gamepad;
use crate::driver::{About, Control, Event, Kind, PadId};
use crate::room::{Room, SeatId};
use crate::seat::News;

pub fn gamepad(toml: &str) -> Result<Gamepad> {
    gamepad_from(toml_edit::de::from_str(toml)?)
}

pub fn gamepad_from(values: Table) -> Result<Gamepad> {
    let actions = ["left", "right", "up", "down", "choose", "pause"].map(Action::new).into();
    let mut options = Options::new(Given { values, actions, ..Given::default() });
    let gamepad = Gamepad::new(&mut options)?;
    options.finish()?;
    Ok(gamepad)
}

pub fn pad(id: PadId) -> Event {
    connected(id, "Pad", Kind::Gamepad, Vec::new())
}

pub fn mat(id: PadId) -> Event {
    connected(id, "USB Dance Mat", Kind::Joystick, vec![(Control::across("stick"), byte(127))])
}

pub fn connected(id: PadId, name: &str, kind: Kind, state: Vec<(Control, f32)>) -> Event {
    Event::Connected(id, About { name: name.into(), kind, state })
}

pub fn button(id: PadId, signal: &str, value: f32) -> Event {
    Event::Moved(id, Control::button(signal), value)
}

pub fn tap(id: PadId, signal: &str) -> [Event; 2] {
    [1.0, 0.0].map(|value| button(id, signal, value))
}

pub fn stick(id: PadId, value: f32) -> Event {
    Event::Moved(id, Control::across("stick"), value)
}

/// An axis's value from 0 to 255, scaled.
pub fn byte(value: u8) -> f32 {
    f32::from(value) / 127.5 - 1.0
}

pub struct Rig {
    room: Room,
    players: Vec<(SeatId, Shaper)>,
}

impl Rig {
    /// One player for each table of options.
    pub fn new(players: &[&str]) -> Self {
        let mut rig = Self { room: Room::default(), players: Vec::new() };
        players.iter().for_each(|toml| rig.join(&gamepad(toml).unwrap()));
        rig
    }

    pub fn join(&mut self, gamepad: &Gamepad) {
        let shaper = Shaper::new(Tuning::IMMEDIATE, gamepad.listener.triggers());
        self.players.push((self.room.join(gamepad.wish.clone()), shaper));
    }

    /// What each player then does, in words: actions, and `here` and `lost` as their signal changes.
    pub fn play(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<String> {
        events.into_iter().for_each(|event| self.room.handle(event));
        let story = |(seat, shaper): &mut (SeatId, Shaper)| {
            let mut words = Vec::new();
            for news in self.room.news(*seat, false) {
                let had_signal = shaper.has_signal();
                match news {
                    News::Here => shaper.hear(0.0),
                    News::Value(signal, value) => shaper.value(0.0, &signal, value),
                    News::Lost => shaper.lose(),
                }
                if shaper.has_signal() != had_signal {
                    words.push(if had_signal { "lost" } else { "here" }.to_owned());
                }
                let presses = shaper.take_edges().into_iter().filter(|edge| edge.is_down);
                words.extend(presses.map(|edge| edge.action.to_string()));
            }
            words.join(" ")
        };
        self.players.iter_mut().map(story).collect()
    }
}
