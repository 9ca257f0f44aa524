//! Exercises: each starts valid and is used up, so the player must do them all before any again.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{
    Ask, Choice, Direction, Event, EventKind, Exits, Gauge, Name, PlayerId, Refusal, Sign, Topic,
};

use super::Circuit;
use crate::Movement;
use crate::kit::Running;

/// Seconds between one exercise and the next, beside the player's own recovery.
const BREATH: f64 = 0.5;

pub(super) struct Exercises {
    rules: Circuit,
    movement: Movement,
    /// What the time for each is multiplied by, as the window adapts.
    scale: f64,
    running: Running,
    /// The exercises still to do in this round.
    left: Vec<(Direction, String)>,
    /// From 1.
    round: u32,
    /// The cue's id, when it appeared, and when its window opens.
    cue: u64,
    appeared: f64,
    opens: f64,
}

impl Exercises {
    pub(super) fn new(rules: &Circuit, player: PlayerId) -> Self {
        Self {
            rules: rules.clone(),
            movement: rules.common.movement_of(player),
            scale: 1.0,
            running: Running::default(),
            left: rules.exercises.clone(),
            round: 1,
            cue: 0,
            appeared: 0.0,
            opens: 0.0,
        }
    }

    fn next_cue(&mut self, now: f64, recovery: f64) {
        self.cue += 1;
        self.appeared = now;
        self.opens = now + BREATH + recovery;
    }

    fn demand(&self) -> Ask {
        let session = &self.rules.common.session;
        let seconds = self.rules.seconds / session.pace * self.scale;
        let closes = self.opens + seconds + self.movement.slowest().perform;
        let sides: Exits = self.left.iter().map(|&(side, _)| side).collect();
        Ask::press(self.cue, Name::new("exercise"), sides, self.opens, closes)
    }

    fn judge(&mut self, direction: Direction, now: f64, out: &mut Outbox) {
        let refuse = |reason, early_by| EventKind::TurnRefused { direction, reason, early_by };
        let Some(place) = self.left.iter().position(|(side, _)| *side == direction) else {
            return out.publish(refuse(Refusal::WrongWay, None));
        };
        if now <= self.opens {
            return out.publish(refuse(Refusal::Early, Some(self.opens - now)));
        }
        self.left.remove(place);
        self.next_cue(now, self.movement.effort(direction).recover);
        out.publish(EventKind::Scored { points: 1 });
        if self.left.is_empty() && Some(self.round) == self.rules.rounds {
            out.publish(EventKind::PlayerFinished);
        } else if self.left.is_empty() {
            self.round += 1;
            self.left = self.rules.exercises.clone();
        }
    }
}

impl Controller for Exercises {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "exercises",
            hears: &[
                ActionPerformed,
                GameStarted,
                WindowScaled,
                Suspended,
                Continued,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[Scored, TurnRefused, PlayerHurt, PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.running.follow(event);
        match event.kind {
            EventKind::GameStarted => self.next_cue(event.t, 0.0),
            EventKind::WindowScaled { scale } => self.scale = scale,
            EventKind::ActionPerformed { action } if self.running.is_on() => {
                if let Some(direction) = Direction::of(action) {
                    self.judge(direction, event.t, out);
                }
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.running.is_under_way().then(|| self.demand().closes)
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.next_cue(out.now(), 0.0);
        out.publish(EventKind::PlayerHurt);
    }

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        if self.running.is_under_way() && !self.left.is_empty() {
            *ask = Some(self.demand());
        }
    }

    fn describe(&self, page: &mut Page) {
        if let Some(rounds) = self.rules.rounds {
            page.gauge(Gauge::SET, self.round.into(), rounds.into());
        }
        if !self.running.is_under_way() {
            return;
        }
        let mut cue = self.demand().cue(page.id, self.appeared, page.game.t);
        cue.prompt = "Do each one".into();
        cue.question = Some(Sign::saying("Do each one"));
        for (side, name) in &self.left {
            cue.choices.push(self.movement.fit(Choice::on(*side, name)));
        }
        page.game.cues.push(cue);
    }
}
