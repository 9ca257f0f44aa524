//! Lives: each failure or hurt costs one, and the last is the end.

use std::any::Any;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::options::{Number, Options, Read, Value, words};
use headlong_core::{Event, EventKind, Topic};

use crate::Common;

/// `None` stands for unlimited.
pub(crate) struct Lives {
    left: Option<u32>,
    at_start: Option<u32>,
}

impl Lives {
    pub(crate) fn new(lives: Option<u32>) -> Self {
        Self { left: lives, at_start: lives }
    }
}

impl Controller for Lives {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring { name: "lives", hears: &[PlayerFailed, PlayerHurt], publishes: &[PlayerDied] }
    }

    fn hear(&mut self, _: &Event, out: &mut Outbox) {
        self.left = self.left.map(|left| left.saturating_sub(1));
        if self.left == Some(0) {
            out.publish(EventKind::PlayerDied);
        }
    }

    /// The lives lost so far stay lost, but a change of settings takes no one's last.
    fn retune(&mut self, settings: &dyn Any, _: &mut Outbox) {
        let Some(Common { lives, .. }) = settings.downcast_ref() else { return };
        if self.left == Some(0) {
            return;
        }
        let lost = self.at_start.zip(self.left).map_or(0, |(at_start, left)| at_start - left);
        self.left = lives.map(|lives| lives.saturating_sub(lost).max(1));
        self.at_start = *lives;
    }

    fn describe(&self, page: &mut Page) {
        page.player().lives = self.left;
        page.player().max_lives = self.at_start;
    }
}

pub(crate) fn read_lives(o: &mut Options, help: &str, usual: u8) -> Read<Option<u32>> {
    let accepts = "a whole number from 1 to 1000000, or \"unlimited\"";
    o.custom("lives", help, accepts, Value::Whole(usual.into()), lives)
}

fn lives(value: &Value) -> Option<Option<u32>> {
    if words(value)?.trim().eq_ignore_ascii_case("unlimited") {
        return Some(None);
    }
    u32::read(value).filter(|lives| (1..=1_000_000).contains(lives)).map(Some)
}
