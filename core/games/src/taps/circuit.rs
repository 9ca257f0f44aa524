//! Circuit: every exercise starts valid and is used up, so the player must do each before any again.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::options::{Options, Read};
use headlong_core::{
    Action, Choice, Cue, Direction, Event, EventKind, Gauge, Refusal, Sign, Topic,
};

use crate::Movement;
use crate::running::Running;

/// Seconds between one exercise and the next, beside the player's own recovery.
const BREATH: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Settings {
    /// Each one's side, which is its action, and its name.
    exercises: Vec<(Direction, String)>,
    rounds: u32,
    seconds: f64,
}

impl Settings {
    pub(super) fn read(o: &mut Options) -> Read<Self> {
        let sides: Vec<_> = Direction::all().map(|side| (side.name(), side)).collect();
        let help =
            "Each like { action = \"down\", name = \"Squat\" }; the four main directions if unset";
        let mut exercises = o.rows("exercises", help, |row| {
            let (side, name) = (
                row.optional_choice("action", "Its action", &sides)?,
                row.text("name", "What to call it", "")?,
            );
            let side = row.required("action", side)?;
            Ok((side, if name.trim().is_empty() { side.label() } else { name }))
        })?;
        if exercises.is_empty() {
            exercises = Direction::all().take(4).map(|side| (side, side.label())).collect();
        }
        if let Some(side) =
            Direction::all().find(|&side| exercises.iter().filter(|one| one.0 == side).count() > 1)
        {
            return Err(o.error(
                "exercises",
                format!("has `{side}` twice. Give each exercise its own action."),
            ));
        }
        Ok(Self {
            exercises,
            rounds: o.number("rounds", "How often the whole circuit is done", 5, 1..=10_000)?,
            seconds: o.number("seconds", "The time to start each exercise in", 4.0, 0.5..=600.0)?,
        })
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        self.exercises.iter().map(|(side, _)| side.action()).collect()
    }
}

pub(super) struct Circuit {
    settings: Settings,
    movement: Movement,
    running: Running,
    /// The exercises still to do in this round.
    left: Vec<(Direction, String)>,
    /// From 1.
    round: u32,
    cues: u64,
    /// When the cue appeared, and when its window opens.
    cue: (f64, f64),
}

impl Circuit {
    pub(super) fn new(settings: &Settings, movement: Movement, pace: f64) -> Self {
        let (settings, left) = (
            Settings { seconds: settings.seconds / pace, ..settings.clone() },
            settings.exercises.clone(),
        );
        Self {
            settings,
            movement,
            running: Running::default(),
            left,
            round: 1,
            cues: 0,
            cue: (0.0, 0.0),
        }
    }

    fn ask(&mut self, now: f64, recovery: f64) {
        (self.cues, self.cue) = (self.cues + 1, (now, now + BREATH + recovery));
    }

    fn closes(&self) -> f64 {
        self.cue.1 + self.settings.seconds + self.movement.slowest().perform
    }

    fn judge(&mut self, direction: Direction, now: f64, out: &mut Outbox) {
        let refuse = |reason, early_by| EventKind::TurnRefused { direction, reason, early_by };
        let Some(place) = self.left.iter().position(|(side, _)| *side == direction) else {
            return out.publish(refuse(Refusal::WrongWay, None));
        };
        if now <= self.cue.1 {
            return out.publish(refuse(Refusal::Early, Some(self.cue.1 - now)));
        }
        self.left.remove(place);
        self.ask(now, self.movement.effort(direction).recover);
        out.publish(EventKind::Scored { points: 1 });
        if self.left.is_empty() && self.round == self.settings.rounds {
            out.publish(EventKind::PlayerFinished);
        } else if self.left.is_empty() {
            (self.round, self.left) = (self.round + 1, self.settings.exercises.clone());
        }
    }
}

impl Controller for Circuit {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "circuit",
            hears: &[
                ActionPerformed,
                GameStarted,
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
            EventKind::GameStarted => self.ask(event.t, 0.0),
            EventKind::ActionPerformed { action } if self.running.is_on() => {
                Direction::of(action)
                    .into_iter()
                    .for_each(|direction| self.judge(direction, event.t, out));
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.running.is_under_way().then(|| self.closes())
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.ask(out.now(), 0.0);
        out.publish(EventKind::PlayerHurt);
    }

    fn describe(&self, page: &mut Page) {
        page.gauge(Gauge::SET, self.round.into(), self.settings.rounds.into());
        let now = page.game.t;
        page.game.cues.extend(self.running.is_under_way().then(|| {
            Cue {
                id: self.cues,
                player: page.id,
                prompt: "Do each one".into(),
                question: Some(Sign::saying("Do each one")),
                age: (now - self.cue.0) as f32,
                opens_in: (self.cue.1 - now) as f32,
                closes_in: (self.closes() - now) as f32,
                choices: self
                    .left
                    .iter()
                    .map(|(side, name)| self.movement.fit(Choice::on(*side, name)))
                    .collect(),
                ..Cue::default()
            }
        }));
    }
}
