//! The driver for Windows and macOS, through gilrs.

use std::mem;

use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder, MappingSource};
use headlong_plugin_api::Result;

use crate::driver::{About, Control, Driver, Event, Kind};

pub fn open() -> Result<Box<dyn Driver>> {
    // The filters would erase the small step by which a mat says "both arrows".
    let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
    let gilrs = builder.build().map_err(|error| format!("cannot look for gamepads: {error}"))?;
    let events = gilrs.gamepads().map(|(_, pad)| connected(&pad)).collect();
    Ok(Box::new(Pads { gilrs, events }))
}

struct Pads {
    gilrs: Gilrs,
    events: Vec<Event>,
}

impl Driver for Pads {
    fn poll(&mut self) -> Vec<Event> {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let pad = self.gilrs.gamepad(id);
            self.events.push(match event {
                EventType::Connected => connected(&pad),
                EventType::Disconnected => Event::Disconnected(id.into()),
                // Every press and release comes with one of these.
                EventType::ButtonChanged(name, value, code) => {
                    Event::Moved(id.into(), button(kind(&pad), name, code), value)
                }
                EventType::AxisChanged(name, value, code) => {
                    let (control, sign) = axis(name, code);
                    Event::Moved(id.into(), control, value * sign)
                }
                _ => continue,
            });
        }
        mem::take(&mut self.events)
    }
}

fn connected(pad: &gilrs::Gamepad) -> Event {
    // gilrs cannot say where the controls are until they move.
    let about = About { name: pad.os_name().trim().into(), kind: kind(pad), state: Vec::new() };
    Event::Connected(pad.id().into(), about)
}

fn kind(pad: &gilrs::Gamepad) -> Kind {
    // Windows gives no id to a pad whose layout it knows itself.
    let is_known = pad.mapping_source() == MappingSource::SdlMappings || pad.uuid() == [0; 16];
    if is_known { Kind::Gamepad } else { Kind::Joystick }
}

fn button(kind: Kind, name: Button, code: Code) -> Control {
    // USB counts buttons from 1, and so does macOS. Windows counts from 0.
    let raw = || Control::raw_button(number(code) + u32::from(cfg!(windows)));
    Control::button(match name {
        // gilrs names a joystick's buttons too, but by guesswork.
        _ if kind == Kind::Joystick => return raw(),
        Button::South => "south",
        Button::East => "east",
        Button::North => "north",
        Button::West => "west",
        Button::LeftTrigger => "left-shoulder",
        Button::RightTrigger => "right-shoulder",
        Button::LeftTrigger2 => "left-trigger",
        Button::RightTrigger2 => "right-trigger",
        Button::Select => "select",
        Button::Start => "start",
        Button::Mode => "mode",
        Button::LeftThumb => "stick-press",
        Button::RightThumb => "right-stick-press",
        Button::DPadLeft => "dpad-left",
        Button::DPadRight => "dpad-right",
        Button::DPadUp => "dpad-up",
        Button::DPadDown => "dpad-down",
        Button::C | Button::Z | Button::Unknown => return raw(),
    })
}

/// The control, and the sign that makes up its low end: in gilrs, up is high.
fn axis(name: Axis, code: Code) -> (Control, f32) {
    match name {
        Axis::LeftStickX => (Control::across("stick"), 1.0),
        Axis::LeftStickY => (Control::along("stick"), -1.0),
        Axis::RightStickX => (Control::across("right-stick"), 1.0),
        Axis::RightStickY => (Control::along("right-stick"), -1.0),
        Axis::DPadX => (Control::across("dpad"), 1.0),
        Axis::DPadY => (Control::along("dpad"), -1.0),
        Axis::LeftZ | Axis::RightZ | Axis::Unknown => (Control::raw_axis(number(code)), 1.0),
    }
}

/// The upper half of a code only says whether it is a button or an axis.
fn number(code: Code) -> u32 {
    code.into_u32() & 0xffff
}
