//! Controls: turns a player's axes and presses into the intent of the thing that they hold.
//!
//! A held key gives a press and moves an axis too. A terminal, a phone or a voice gives only the press. So a
//! press whose axis stays still is a *nudge*: a turn by a notch, or a start or a stop.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Action, Axis, Direction, Event, EventKind, PlayerId};

use super::{Intent, Rule, Vec2, World, wiring};

/// Seconds that a press waits for its axis. The host passes an axis on up to a thirtieth of a second late.
const WAIT: f64 = 0.04;

pub(crate) struct Controls {
    player: PlayerId,
    /// Whether the sights stay up until the next press.
    toggles_sights: bool,
    levels: Vec<(Axis, f32)>,
    /// The presses that are waiting, each with its time.
    waiting: Vec<(f64, Action)>,
    /// The controls that a press has turned on until the next, and those that one has for a single tick.
    latched: Vec<Axis>,
    tapped: Vec<Axis>,
}

impl Controls {
    pub(crate) fn new(player: PlayerId, toggles_sights: bool) -> Self {
        let (levels, waiting, latched, tapped) = Default::default();
        Self { player, toggles_sights, levels, waiting, latched, tapped }
    }

    fn level(&self, axis: Axis) -> f32 {
        self.levels.iter().find(|(other, _)| *other == axis).map_or(0.0, |&(_, level)| level)
    }

    fn toggle(&mut self, axis: Axis) {
        if self.latched.extract_if(.., |other| *other == axis).count() == 0 {
            self.latched.push(axis);
        }
    }

    fn press(&mut self, action: Action, t: f64) {
        match action {
            Action::FIRE | Action::TAP => self.tapped.push(Axis::FIRE),
            Action::JUMP | Action::CHOOSE => self.tapped.push(Axis::JUMP),
            Action::SIGHTS if self.toggles_sights => self.toggle(Axis::SIGHTS),
            _ if Axis::behind(action).all(|(axis, _)| self.level(axis) == 0.0) => {
                self.waiting.push((t, action))
            }
            _ => {}
        }
    }

    fn nudge(&mut self, action: Action, out: &mut Outbox) {
        let direction = match action {
            Action::CROUCH | Action::SPRINT | Action::SIGHTS => {
                for (axis, _) in Axis::behind(action) {
                    self.toggle(axis);
                }
                return;
            }
            Action::LOOK_LEFT => Some(Direction::Left),
            Action::LOOK_RIGHT => Some(Direction::Right),
            _ => Direction::of(action),
        };
        if let Some(direction) = direction {
            out.publish(EventKind::Nudged { direction });
        }
    }

    fn intent(&self, moves: bool, strafes: bool) -> Intent {
        let is_on = |axis| {
            self.level(axis) > 0.0 || self.latched.contains(&axis) || self.tapped.contains(&axis)
        };
        let stick = Vec2::new(self.level(Axis::STEER), self.level(Axis::ADVANCE));
        let travel = stick * Vec2::new(strafes.into(), moves.into());
        let turn = Vec2::new(self.level(Axis::YAW), self.level(Axis::PITCH)) + stick - travel;
        let [fire, jump, crouch, sprint, sights] =
            [Axis::FIRE, Axis::JUMP, Axis::CROUCH, Axis::SPRINT, Axis::SIGHTS].map(is_on);
        Intent {
            travel,
            turn: turn.clamp(Vec2::NEG_ONE, Vec2::ONE),
            fire,
            jump,
            crouch,
            sprint,
            sights,
        }
    }
}

impl Rule for Controls {
    const WIRING: Wiring = wiring!("world controls": [ActionPerformed, AxisMoved, Ticked, Stepped, ModeChanged, Respawned] -> [Nudged]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        let is_on = world.is_on;
        let Some(thing) = world.held_by_mut(self.player) else { return };
        match event.kind {
            EventKind::ActionPerformed { action } if is_on => self.press(action, event.t),
            EventKind::AxisMoved { axis: Axis::SIGHTS, .. } if self.toggles_sights => {}
            EventKind::AxisMoved { axis, value } => {
                self.levels.retain(|(other, _)| *other != axis);
                self.levels.push((axis, value));
                self.waiting
                    .retain(|&(_, action)| Axis::behind(action).all(|(other, _)| other != axis));
                self.latched.retain(|other| *other != axis);
                thing.cruise *= f32::from(axis != Axis::ADVANCE);
            }
            EventKind::Ticked if is_on => {
                let bare: Vec<_> =
                    self.waiting.extract_if(.., |(t, _)| event.t >= *t + WAIT).collect();
                for (_, action) in bare {
                    self.nudge(action, out);
                }
                let (moves, strafes) =
                    thing.role.map_or((false, false), |role| (role.gait.is_some(), role.strafes()));
                thing.haste = 1.0;
                thing.sensitivity = 1.0;
                thing.intent =
                    if thing.is_whole() { self.intent(moves, strafes) } else { Intent::default() };
                thing.intent.travel.y +=
                    thing.cruise * f32::from(thing.intent.travel.y == 0.0 && thing.is_whole());
            }
            EventKind::ModeChanged { .. } => self.latched.clear(),
            EventKind::Respawned { thing: new, .. } if new == thing.id => self.latched.clear(),
            // In slow motion not every tick has a step, and a tap must last until one has seen it.
            EventKind::Stepped => self.tapped.clear(),
            _ => {}
        }
    }
}
