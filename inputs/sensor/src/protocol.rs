//! The three protocols, and the one way in which a packet of any of them becomes signals.

use headlong_plugin_api::Result;
use headlong_plugin_api::core::Action;
use headlong_plugin_api::signal::Trigger;

use crate::layout::{self, Field, Layout};
use crate::osc::{self, Selector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    Osc,
    OpenTrack,
    OpenSeeFace,
}

impl Protocol {
    pub const NAMED: [(&str, Self); 3] =
        [("osc", Self::Osc), ("opentrack", Self::OpenTrack), ("openseeface", Self::OpenSeeFace)];

    pub fn title(self) -> &'static str {
        match self {
            Self::Osc => "OSC",
            Self::OpenTrack => "OpenTrack",
            Self::OpenSeeFace => "OpenSeeFace",
        }
    }

    pub fn usual_port(self) -> u16 {
        match self {
            Self::Osc => 9000,
            Self::OpenTrack => 4242,
            Self::OpenSeeFace => 11573,
        }
    }

    pub fn usual_triggers(self) -> [Trigger; 2] {
        let (left, right) = match self {
            // In m/s², a tilt of 24 degrees. Android's x rises as the left edge drops.
            Self::Osc => (("/gravity:0", 4.0), ("/gravity:0", -4.0)),
            // In degrees: little enough to keep the screen in sight.
            Self::OpenTrack => (("yaw", -25.0), ("yaw", 25.0)),
            // The tracker scales each feature so that the most it has seen is 1.
            Self::OpenSeeFace => (("brows", 0.7), ("mouth-open", 0.7)),
        };
        [Trigger::new(left.0, Action::LEFT, left.1), Trigger::new(right.0, Action::RIGHT, right.1)]
    }
}

/// A signal's value in one packet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Plain(f32),
    /// In degrees.
    Angle(f32),
}

/// Finds signals in packets. It holds those that the triggers name.
#[derive(Clone)]
pub enum Decoder {
    Osc(Vec<Selector>),
    Fixed(&'static Layout, Vec<&'static Field>),
}

impl Decoder {
    pub fn new(protocol: Protocol) -> Self {
        match protocol {
            Protocol::Osc => Self::Osc(Vec::new()),
            Protocol::OpenTrack => Self::Fixed(&layout::OPENTRACK, Vec::new()),
            Protocol::OpenSeeFace => Self::Fixed(&layout::OPENSEEFACE, Vec::new()),
        }
    }

    /// Adds a signal to look for. If no packet could hold it, the error says what to write instead.
    pub fn want(&mut self, signal: &str) -> Result<(), String> {
        match self {
            Self::Osc(wanted) if wanted.iter().all(|known| known.name != signal) => {
                wanted.push(Selector::parse(signal)?);
            }
            Self::Fixed(layout, wanted) if wanted.iter().all(|known| known.name != signal) => {
                wanted.push(layout.field(signal)?);
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives the wanted signals in a packet.
    pub fn wanted(&self, packet: &[u8], mut give: impl FnMut(&str, Reading)) {
        match self {
            Self::Osc(wanted) => {
                for message in osc::messages(packet) {
                    for selector in wanted {
                        if let Some(reading) = selector.pick(&message) {
                            give(&selector.name, reading);
                        }
                    }
                }
            }
            Self::Fixed(layout, wanted) => layout.read(packet, wanted.iter().copied(), give),
        }
    }

    /// Gives every signal in a packet, each under a name that a trigger can use.
    pub fn all(&self, packet: &[u8], mut give: impl FnMut(&str, Reading)) {
        match self {
            Self::Osc(_) => {
                osc::messages(packet).for_each(|message| osc::name_all(&message, &mut give));
            }
            Self::Fixed(layout, _) => layout.read(packet, layout.fields.iter(), give),
        }
    }
}
