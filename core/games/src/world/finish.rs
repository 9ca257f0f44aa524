//! Finish: keeps the score and the accuracy, and ends the level when its exit is reached or shut.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge, Matter, ThingId};

use super::{Kind, Rule, World, wiring};

/// What each second that is left on the exit's clock is worth.
const A_SECOND: f64 = 5.0;

#[derive(Default)]
pub(crate) struct Finish {
    limit: Option<f64>,
    began: Option<f64>,
    ended: Option<f64>,
    shots: u32,
    hits: u32,
    /// The points of each stretch, which are lost when that is reset.
    points: Vec<(u32, f64)>,
}

impl Finish {
    pub(crate) fn new(limit: Option<f64>) -> Self {
        Self { limit, ..Self::default() }
    }

    fn seconds(&self, t: f64) -> f64 {
        self.began.map_or(0.0, |began| self.ended.unwrap_or(t) - began)
    }

    fn end(&mut self, ending: EventKind, world: &World, out: &mut Outbox) {
        self.ended = Some(world.t);
        for &player in world.held.keys() {
            out.publish_for(player, ending);
        }
    }

    fn leave(&mut self, out: &mut Outbox) {
        self.ended = Some(out.now());
        if self.began.is_some() {
            let seconds = self.seconds(out.now());
            out.publish(EventKind::LevelLeft { seconds, hits: self.hits, shots: self.shots });
        }
    }
}

impl Rule for Finish {
    const WIRING: Wiring = wiring!("finish": [GameStarted, ShotFired, ThingHit, ThingBroke, StretchReset, Entered, PlayerFinished, GameLeft] -> [LevelFinished, LevelLeft, PlayerFinished, PlayerDied]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        let is_players = |thing: ThingId| world.held.values().any(|&held| held == thing);
        match event.kind {
            _ if self.ended.is_some() => {}
            EventKind::GameStarted => self.began = Some(event.t),
            EventKind::PlayerFinished | EventKind::GameLeft => self.leave(out),
            EventKind::ShotFired { by, .. } => self.shots += u32::from(is_players(by)),
            EventKind::ThingHit { by, matter: Matter::Foe | Matter::Target, .. } => {
                self.hits += u32::from(is_players(by))
            }
            EventKind::ThingBroke { thing, matter, .. }
                if let Some(thing) = world.things.get(&thing) =>
            {
                let points = match matter {
                    Matter::Foe => 50.0,
                    Matter::Target => 20.0,
                    Matter::Prop => 5.0,
                    _ => 0.0,
                };
                self.points.push((thing.plan.stretch, points));
            }
            EventKind::StretchReset { stretch } => {
                self.points.retain(|&(other, _)| other != stretch)
            }
            EventKind::Entered { thing }
                if world.things.get(&thing).is_some_and(|it| it.plan.kind.name == Kind::EXIT) =>
            {
                let (seconds, hits, shots) = (self.seconds(event.t), self.hits, self.shots);
                self.points.push((
                    0,
                    A_SECOND * self.limit.map_or(0.0, |limit| (limit - seconds).floor()),
                ));
                out.publish(EventKind::LevelFinished { seconds, hits, shots });
                self.end(EventKind::PlayerFinished, world, out);
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        Some(self.began? + self.limit?).filter(|_| self.ended.is_none())
    }

    fn wake(&mut self, world: &mut World, out: &mut Outbox) {
        self.leave(out);
        self.end(EventKind::PlayerDied, world, out);
    }

    fn describe(&self, world: &World, page: &mut Page) {
        let (seconds, score) = (
            self.seconds(page.game.t),
            self.points.iter().fold(0.0, |sum, (_, points)| sum + points),
        );
        for player in &mut page.game.players {
            player.score = score;
        }
        page.game.gauges.push(Gauge::of_all(Gauge::ELAPSED, seconds, self.limit));
        page.game.gauges.push(Gauge::of_all(
            Gauge::HITS,
            self.hits.into(),
            Some(self.shots.into()),
        ));
        // The clock is shown once, to whoever can do something about it.
        let player = world.leader();
        let left = self.limit.map(|limit| Gauge {
            player,
            ..Gauge::of_all(Gauge::TIME, (limit - seconds).max(0.0), self.limit)
        });
        page.game.gauges.extend(left);
    }
}
