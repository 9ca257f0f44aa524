//! Plane: flies in fixed steps. Steering rolls it, its bank stays as it is left, and a bank slides it aside.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Axis, Entity, Event, EventKind, Gauge, Stance, Topic};

use super::{Place, Settings};

/// Seconds in a step. A control that moves in the middle of one ends it there.
const STEP: f64 = 0.02;
/// How the plane is shown: its metres above the land, and its roll at full bank, in radians.
const HEIGHT: f32 = 4.0;
const FULL_ROLL: f64 = 0.85;
/// A press passes over a notch that is nearer than this share of one, or it would seem to do nothing.
const NEAR: f64 = 0.25;

#[derive(Clone, Copy, Default)]
struct Flying {
    t: f64,
    place: Place,
    bank: f64,
    /// The bank that it is rolling to.
    aim: f64,
    braking: f64,
}

pub(super) struct Plane {
    settings: Settings,
    now: Flying,
    stance: Stance,
    steer: f64,
    brake: f64,
    brakes_until: f64,
}

fn towards(from: f64, to: f64, most: f64) -> f64 {
    to.clamp(from - most, from + most)
}

impl Plane {
    pub(super) fn new(settings: Settings) -> Self {
        let now =
            Flying { place: Place { along: settings.start, across: 0.0 }, ..Flying::default() };
        Self { settings, now, stance: Stance::Standing, steer: 0.0, brake: 0.0, brakes_until: 0.0 }
    }

    fn is_flying(&self) -> bool {
        self.stance == Stance::Running
    }

    fn throttle(&self, braking: f64) -> f64 {
        1.0 - self.settings.brake * braking
    }

    /// The plane at `t`, with the controls as they are.
    fn at(&self, t: f64) -> Flying {
        let (settings, was) = (&self.settings, self.now);
        let seconds = if self.is_flying() { (t - was.t).max(0.0) } else { 0.0 };
        let aim = (was.aim + self.steer * settings.steer_rate * seconds).clamp(-1.0, 1.0);
        let bank = towards(was.bank, aim, settings.roll_rate * seconds);
        let brake = if was.t < self.brakes_until { 1.0 } else { self.brake };
        let braking = towards(was.braking, brake, settings.brake_rate * seconds);
        let ahead = settings.speed(was.place.along) * self.throttle(braking) * seconds;
        let aside = ahead * settings.drift * (was.bank + bank) / 2.0;
        let place = Place { along: was.place.along + ahead, across: was.place.across + aside };
        Flying { t, place, bank, aim, braking }
    }

    fn report(&self, out: &mut Outbox) {
        let Flying { place: Place { along, across }, bank, aim, braking, .. } = self.now;
        if self.is_flying() {
            out.publish(EventKind::PlaneMoved {
                along,
                across,
                bank,
                aim,
                throttle: self.throttle(braking),
            });
        }
    }
}

impl Controller for Plane {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "plane",
            hears: &[
                GameStarted,
                AxisMoved,
                Banked,
                Braked,
                WindowScaled,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[PlaneMoved],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.now = self.at(event.t);
        match event.kind {
            EventKind::GameStarted => self.stance = Stance::Running,
            EventKind::PlayerDied => self.stance = Stance::Fallen,
            EventKind::PlayerFinished => self.stance = Stance::Standing,
            EventKind::AxisMoved { axis: Axis::STEER, value } => self.steer = value.into(),
            EventKind::AxisMoved { axis: Axis::BRAKE, value } => self.brake = value.max(0.0).into(),
            EventKind::WindowScaled { scale } => self.settings.window_scale = scale,
            EventKind::Braked => self.brakes_until = event.t + self.settings.brake_seconds,
            EventKind::Banked { direction } => {
                let (side, notches) = (f64::from(direction.x()), f64::from(self.settings.notches));
                let next = libm::floor(side * self.now.aim * notches + NEAR) + 1.0;
                self.now.aim = side * next.min(notches) / notches;
            }
            _ => {}
        }
        self.report(out);
    }

    fn deadline(&self) -> Option<f64> {
        self.is_flying().then_some(self.now.t + STEP)
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.now = self.at(out.now());
        self.report(out);
    }

    fn describe(&self, page: &mut Page) {
        let Flying { place, bank, braking, .. } = self.at(page.game.t);
        let speed = self.settings.speed(place.along) * self.throttle(braking);
        let (player, flown) = (page.player(), place.along - self.settings.start);
        player.distances.total = flown;
        player.score = flown;
        player.stance = self.stance;
        player.speed = if self.is_flying() { speed } else { 0.0 };
        player.height = HEIGHT;
        page.gauge(Gauge::BANK, bank, 1.0);
        page.gauge(Gauge::BRAKE, braking, 1.0);
        let player = Some(page.id);
        let gauge =
            |(name, value): (&str, _)| Gauge { name: name.into(), player, value, max: None };
        page.game
            .gauges
            .extend([(Gauge::ALONG, place.along), (Gauge::ACROSS, place.across)].map(gauge));
        let (sine, cosine) = libm::sincos(-bank * FULL_ROLL / 2.0);
        page.game.entities.push(Entity {
            id: u64::MAX,
            player,
            kind: Entity::PLANE.into(),
            position: [0.0, HEIGHT, 0.0],
            rotation: [0.0, 0.0, sine as f32, cosine as f32],
            size: [1.0, 0.15, 0.85].map(|share| share * self.settings.wingspan as f32),
            ..Entity::default()
        });
    }

    fn odometer(&self, t: f64) -> Option<f64> {
        Some(self.at(t).place.along - self.settings.start)
    }
}
