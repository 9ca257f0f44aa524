//! Track manager: keeps a few segments ready, and moves on to the next at each turn.

use std::any::Any;
use std::collections::VecDeque;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Direction, Event, EventKind, Segment, Topic};

use super::generator::Generator;

/// The current segment and three more: as far as anyone can see round corners.
const IN_SIGHT: usize = 4;

pub(super) struct TrackManager {
    generator: Generator,
    /// The current segment first.
    segments: VecDeque<Segment>,
    behind: Option<(Segment, Direction)>,
    /// The total distance at which the current segment ends.
    end: f64,
}

impl TrackManager {
    pub(super) fn new(mut generator: Generator) -> Self {
        let segments: VecDeque<_> = (0..IN_SIGHT).map(|_| generator.make()).collect();
        Self { generator, end: segments[0].length, segments, behind: None }
    }

    fn announce_current(&self, out: &mut Outbox) {
        let Segment { index, length, exits } = self.segments[0];
        out.publish(EventKind::ActiveTrackChanged { index, length, exits, end: self.end });
    }
}

fn announce_new(Segment { index, length, exits }: Segment, out: &mut Outbox) {
    out.publish(EventKind::TrackSegmentCreated { index, length, exits });
}

impl Controller for TrackManager {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "track manager",
            hears: &[CountdownStarted, GameStarted, TurnSucceeded, WindowScaled],
            publishes: &[TrackSegmentCreated, ActiveTrackChanged],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::CountdownStarted { .. } => {
                for &segment in &self.segments {
                    announce_new(segment, out);
                }
            }
            EventKind::GameStarted => self.announce_current(out),
            EventKind::TurnSucceeded { direction, .. } => {
                let new = self.generator.make();
                self.behind = self.segments.pop_front().map(|old| (old, direction));
                self.segments.push_back(new);
                self.end += self.segments[0].length;
                self.announce_current(out);
                announce_new(new, out);
            }
            EventKind::WindowScaled { scale } => self.generator.ease(scale),
            _ => {}
        }
    }

    /// The segments in sight are fitted to the new movement and speeds, so that they can be made.
    fn retune(&mut self, settings: &dyn Any, _: &mut Outbox) {
        if let Some(settings) = settings.downcast_ref() {
            self.generator.retune(settings, self.segments.iter_mut().skip(1));
        }
    }

    fn describe(&self, page: &mut Page) {
        let player = page.player();
        player.track = self.segments.iter().copied().collect();
        player.behind = self.behind;
        player.exits = self.segments[0].exits;
        player.distances.segment = self.segments[0].length;
        player.distances.track = self.end;
    }
}
