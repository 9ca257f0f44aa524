//! Command: an overhead mode. It is a gate that takes the player's controls for a camera and a cursor on the
//! ground. Fire drags a box that selects friends, and the sights send them to the cursor.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Action, Entity, Event, EventKind, Gauge, Matter, ThingId};

use crate::world::*;

/// Seconds that the camera glides for, and that a box or a mark is shown for once it is done with.
const GLIDE: f32 = 0.6;
const AFTERGLOW: f64 = 0.6;
/// Metres that the camera may stray from the player, and the cursor from the camera's middle.
const LEASH: f32 = 30.0;
const SCREEN: Vec2 = Vec2::new(14.0, 8.0);
/// Metres a second for a key or a stick, metres for each degree of the mouse, and metres for a nudge.
const SPEED: f32 = 18.0;
const A_DEGREE: f32 = 0.3;
const NOTCH: f32 = 2.0;
/// Metres by which a box reaches beyond its corners, so that a click takes what is under it.
const MARGIN: f32 = 0.7;
/// Its entities' ids follow every thing's and every way's.
const IDS: u64 = 2 << 32;

/// Places are on the ground, as x and z.
#[derive(Default)]
pub(super) struct Command {
    is_on: bool,
    /// From 0 in first person to 1 overhead.
    glide: f32,
    /// The way that is up on the screen, as a yaw.
    heading: f32,
    focus: Vec2,
    velocity: Vec2,
    /// From the focus: to the right, and up the screen.
    cursor: Vec2,
    /// Whether fire has been let go since the last switch. Until then it does nothing in either mode.
    is_armed: bool,
    /// Where a drag began, and the last box with the time that it was let go.
    anchor: Option<Vec2>,
    released: Option<([Vec2; 2], f64)>,
    sent: Option<(Vec2, f64)>,
    selected: Vec<ThingId>,
}

impl Command {
    /// From the screen's right and up to the ground's x and z. It is also its own reverse.
    fn grounded(&self, way: Vec2) -> Vec2 {
        let up = direction(Vec2::X * self.heading).xz();
        up.perp() * way.x + up * way.y
    }

    fn pointed(&self) -> Vec2 {
        self.focus + self.grounded(self.cursor)
    }

    /// A box's middle, and half its size along the screen's sides.
    fn extent(&self, [a, b]: [Vec2; 2]) -> (Vec2, Vec2) {
        ((a + b) / 2.0, self.grounded(b - a).abs() / 2.0)
    }

    fn switch(&mut self, world: &mut World, out: &mut Outbox) {
        let Some(scout) = world.held_by_mut(0) else { return };
        self.is_on = !self.is_on;
        self.is_armed = false;
        self.anchor = None;
        scout.cruise = 0.0;
        scout.lock = None;
        scout.intent.fire = false;
        if self.is_on && self.glide == 0.0 {
            self.heading = scout.mount.facing().x;
            self.focus = scout.at().xz() + self.grounded(Vec2::Y * 4.0);
            self.velocity = Vec2::ZERO;
            self.cursor = Vec2::ZERO;
        }
        out.publish(EventKind::ModeChanged { is_commanding: self.is_on });
    }

    fn select(&mut self, corners: [Vec2; 2], world: &World, out: &mut Outbox) {
        let (middle, half) = self.extent(corners);
        let is_inside = |thing: &&Thing| {
            self.grounded(thing.at().xz() - middle).abs().cmple(half + MARGIN).all()
        };
        let friends = world
            .things
            .values()
            .filter(|thing| thing.plan.kind.matter == Matter::Friend && thing.is_whole());
        self.selected = friends.filter(is_inside).map(|thing| thing.id).collect();
        self.released = Some((corners, world.t));
        out.publish(EventKind::UnitsSelected { count: self.selected.len() as u32 });
    }

    fn send(&mut self, world: &World, out: &mut Outbox) {
        self.selected.retain(|id| world.things.contains_key(id));
        let middle = (self.selected.len() as f32 - 1.0) / 2.0;
        for (place, &thing) in (0_u16..).zip(&self.selected) {
            // They stand abreast, or they would all push for one spot.
            let to = self.pointed() + self.grounded(Vec2::X * 1.5 * (f32::from(place) - middle));
            out.publish(EventKind::UnitSent {
                thing,
                to: [to.x, world.things[&thing].eye().y, to.y],
            });
            self.sent = Some((self.pointed(), world.t));
        }
    }

    fn tick(&mut self, world: &mut World, out: &mut Outbox) {
        let Some(scout) = world.held_by_mut(0) else { return };
        self.glide =
            (self.glide + STEP / GLIDE * if self.is_on { 1.0 } else { -1.0 }).clamp(0.0, 1.0);
        let (intent, home, is_gliding) =
            (scout.intent, scout.at().xz(), self.glide != f32::from(self.is_on));
        self.is_armed = !is_gliding && (self.is_armed || !intent.fire);
        scout.intent.fire &= self.is_armed;
        if !self.is_on {
            return;
        }
        scout.intent = Intent::default();
        self.velocity += (self.grounded(intent.travel) * SPEED - self.velocity) * easing(8.0, STEP);
        self.focus = home + (self.focus + self.velocity * STEP - home).clamp_length_max(LEASH);
        self.point(intent.turn * SPEED * STEP);
        if intent.fire && self.is_armed {
            self.anchor = self.anchor.or(Some(self.pointed()));
        } else if let Some(anchor) = self.anchor.take() {
            self.select([anchor, self.pointed()], world, out);
        }
    }

    fn point(&mut self, by: Vec2) {
        self.cursor = (self.cursor + by).clamp(-SCREEN, SCREEN);
    }
}

impl Rule for Command {
    const WIRING: Wiring = wiring!("command": [Ticked, ActionPerformed, Looked, Nudged, StretchReset] -> [ModeChanged, UnitsSelected, UnitSent]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Ticked => self.tick(world, out),
            EventKind::StretchReset { .. } => self.rest(world),
            EventKind::ActionPerformed { action: Action::COMMAND } if world.is_on => {
                self.switch(world, out)
            }
            _ if !self.is_on || !world.is_on => {}
            EventKind::ActionPerformed { action: Action::SIGHTS } => self.send(world, out),
            EventKind::Looked { right, up } => {
                self.point(Vec2::new(right, up) * A_DEGREE);
                out.stop();
            }
            EventKind::Nudged { direction } => {
                self.point(Vec2::new(direction.x(), -direction.y()) * NOTCH);
                out.stop();
            }
            _ => {}
        }
    }

    fn rest(&mut self, _: &mut World) {
        *self = Self::default();
    }

    fn describe(&self, world: &World, page: &mut Page) {
        if self.glide == 0.0 {
            return;
        }
        let (t, floor) =
            (page.game.t, world.held_by(0).map_or(0.0, |scout| scout.at().y - scout.size.y / 2.0));
        let mark = |number: u64, kind: &str, at: Vec2, since: f64| Entity {
            rotation: Mount::rotation_to(Vec2::X * self.heading).into(),
            age: (t - since) as f32,
            ..Entity::at(IDS + number, kind, [at.x, floor, at.y])
        };
        let is_recent = |since: f64| t < since + AFTERGLOW;
        let dragged = self.anchor.map(|anchor| ([anchor, self.pointed()], t));
        let selection = dragged.or(self.released.filter(|&(_, since)| is_recent(since))).map(
            |(corners, since)| {
                let (middle, half) = self.extent(corners);
                Entity {
                    size: [2.0 * half.x, 0.0, 2.0 * half.y],
                    ..mark(2, "selection", middle, since)
                }
            },
        );
        let sent = self
            .sent
            .filter(|&(_, since)| is_recent(since))
            .map(|(at, since)| mark(3, "orders", at, since));
        let rings = self
            .selected
            .iter()
            .filter_map(|id| world.things.get(id))
            .map(|unit| mark(3 + u64::from(unit.id), "selected", unit.at().xz(), t));
        let always = [mark(0, "overhead", self.focus, t), mark(1, "cursor", self.pointed(), t)];
        page.game.entities.extend(always.into_iter().chain(selection).chain(sent).chain(rings));
        page.gauge(Gauge::COMMAND, self.glide.into(), 1.0);
    }
}
