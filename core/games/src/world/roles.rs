//! Roles: gives each player a thing to control. During the fly-over, left claims the first role and right the
//! second. A role belongs to the player, so it outlasts any change of their device.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Action, Axis, Event, EventKind, Name, PlayerId};

use super::{Kind, Rule, World, wiring};

/// How a mover follows the route. All are metres.
#[derive(Debug)]
pub(crate) struct Gait {
    /// How long before a corner it is told of it.
    pub(crate) notice: f32,
    /// How far ahead on the route it steers for.
    pub(crate) ahead: f32,
    /// How far short of something in its way it is told to stop.
    pub(crate) stopping: f32,
}

#[derive(Debug)]
pub(crate) struct Role {
    /// In English, as it is shown.
    pub(crate) name: &'static str,
    /// What it controls.
    pub(crate) kind: &'static Kind,
    /// `None` if it is carried.
    pub(crate) gait: Option<Gait>,
    /// Whether it aims, and so can use a mouse.
    pub(crate) looks: bool,
}

impl Role {
    /// One that both moves and aims has a control for each, and steps aside where another would turn.
    pub(crate) fn strafes(&self) -> bool {
        self.looks && self.gait.is_some()
    }
}

pub(crate) struct Roles {
    /// By player, each with whether they have claimed it.
    roles: Vec<(&'static Role, bool)>,
    offered: &'static [Role],
    is_open: bool,
}

impl Roles {
    /// Player `first` has the first role until someone claims otherwise.
    pub(crate) fn new(offered: &'static [Role], first: PlayerId, world: &mut World) -> Self {
        let mut roles: Vec<_> = offered.iter().map(|role| (role, false)).collect();
        roles.swap(0, first.into());
        let roles = Self { roles, offered, is_open: false };
        roles.hand_out(world);
        roles
    }

    fn hand_out(&self, world: &mut World) {
        for (player, &(role, _)) in (0..).zip(&self.roles) {
            if let Some(thing) = world.things.values_mut().find(|thing| thing.is(role.kind)) {
                thing.role = Some(role);
                world.held.insert(player, thing.id);
            }
        }
    }

    fn claim(&mut self, player: PlayerId, side: f32, world: &mut World, out: &mut Outbox) {
        let Some(wanted) = self.offered.get(usize::from(side > 0.0)).filter(|_| self.is_open)
        else {
            return;
        };
        let Some(holder) = self.roles.iter().position(|(role, _)| role.name == wanted.name) else {
            return;
        };
        if !self.roles[holder].1 {
            let own = std::mem::replace(&mut self.roles[usize::from(player)], (wanted, true)).0;
            if holder != usize::from(player) {
                self.roles[holder].0 = own;
            }
            self.hand_out(world);
            out.publish_for(
                player,
                EventKind::RoleClaimed { role: Name::new(&wanted.name.to_lowercase()) },
            );
        }
    }
}

impl Rule for Roles {
    const WIRING: Wiring = wiring!("roles": [CountdownStarted, FlyoverEnded, Suspended, Continued, ActionPerformed, AxisMoved, Respawned] -> [RoleClaimed]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        let player = event.player.unwrap_or(0);
        match event.kind {
            EventKind::CountdownStarted { .. } => self.is_open = self.offered.len() > 1,
            EventKind::FlyoverEnded { .. } => (self.is_open, self.offered) = (false, &[]),
            EventKind::Suspended | EventKind::Continued => {
                self.is_open = event.kind == EventKind::Continued && self.offered.len() > 1
            }
            EventKind::ActionPerformed { action: Action::LEFT } => {
                self.claim(player, -1.0, world, out)
            }
            EventKind::ActionPerformed { action: Action::RIGHT } => {
                self.claim(player, 1.0, world, out)
            }
            EventKind::AxisMoved { axis: Axis::STEER, value } if value.abs() > 0.5 => {
                self.claim(player, value, world, out)
            }
            EventKind::Respawned { was, .. } if world.held.values().any(|&id| id == was) => {
                self.hand_out(world)
            }
            _ => {}
        }
    }

    fn describe(&self, world: &World, page: &mut Page) {
        for ((id, player), (role, _)) in (0..).zip(&mut page.game.players).zip(&self.roles) {
            player.role = Some(role.name.into());
            player.looks = role.looks;
            player.holds = world.held.get(&id).map(|&thing| thing.into());
        }
    }
}
