//! The words every part of headlong shares.
//!
//! Inputs send [`Action`]s and move [`Axis`] levels. The rules are [`bus::Controller`]s that turn them into [`Event`]s.
//! Views hear those events and draw a [`Snapshot`]. Nothing here knows about pictures, sound,
//! devices or the time of day.

mod action;
mod ask;
mod axis;
pub mod bus;
mod cue;
mod direction;
mod entity;
mod event;
mod gauge;
mod look;
mod motion;
mod obstacle;
pub mod options;
mod outcome;
mod preferences;
mod snapshot;
mod world;

pub use action::Action;
pub use ask::Ask;
pub use axis::Axis;
pub use cue::{Choice, Cue, CueKind};
pub use direction::{Direction, Exits};
pub use entity::Entity;
pub use event::{Audience, Event, EventKind, Refusal, Topic};
pub use gauge::Gauge;
pub use look::{Look, Sign};
pub use motion::Motion;
pub use obstacle::{Obstacle, ObstacleKind};
pub use outcome::{Outcome, Verdict};
pub use preferences::{Phrases, Preferences};
pub use snapshot::{
    Distances, Lesson, MOST_PLAYERS, Phase, Player, PlayerId, Segment, Snapshot, Stance,
};
pub use world::{Divider, Matter, Name, ThingId, Weapon};
