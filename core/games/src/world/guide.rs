//! Guide: shows a player's next press as a cue, with the bearing and the distance of what it is for. With
//! the assist, that is enough to play by with no picture.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{
    Action, Ask, Choice, CueKind, Direction, Event, EventKind, Exits, Name, PlayerId,
};

use super::{Gait, Goal, Rule, Thing, Vec3, Vec3Swizzles, World, wiring};
use crate::Movement;

/// Seconds between looks; that a cue stays at least, so that no view flickers; and that it stays at most.
const GLANCE: f64 = 0.1;
const SHORTEST: f64 = 0.34;
const LONGEST: f64 = 4.0;
/// Degrees within which a mover is on course.
pub(super) const ON_COURSE: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Advice {
    Turn(Direction),
    Go,
    Stop,
    Fire,
}

struct Showing {
    advice: Advice,
    since: f64,
    is_answered: bool,
}

pub(crate) struct Guide {
    player: PlayerId,
    movement: Movement,
    /// Degrees within which a shot finds its target.
    slack: f32,
    /// How many times slower the world runs for the movement. Each cue stays that much longer.
    slowness: f64,
    showing: Option<Showing>,
    cues: u64,
    looked: f64,
}

/// Where a goal is.
fn place_of(goal: Goal, world: &World) -> Option<Vec3> {
    match goal {
        Goal::Way(point) => Some(world.route.at(world.route.along(point))),
        Goal::Target(id) => world.things.get(&id).filter(|thing| thing.is_whole()).map(Thing::at),
    }
}

/// The target that a thing has, if that will still do, or else the nearest that it can hit.
fn choose_target(thing: &Thing, world: &World) -> Option<Goal> {
    let distance = |target: &Thing| target.at().distance(thing.eye());
    let mut near: Vec<_> =
        world.targets().filter(|target| distance(target) < thing.reach).collect();
    let order = |target: &Thing| {
        distance(target) * if thing.goal == Some(Goal::Target(target.id)) { 0.5 } else { 1.0 }
    };
    near.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let can_hit = |target: &&Thing| {
        thing.mount.allows(thing.bearing_of(target.at())) && world.sees(thing.eye(), target)
    };
    near.into_iter().find(can_hit).map(|target| Goal::Target(target.id))
}

fn is_blocked(thing: &Thing, gait: &Gait, world: &World) -> bool {
    let ahead =
        (world.route.at(world.along + gait.stopping) - thing.at()).with_y(0.0).normalize_or_zero();
    let is_barrier =
        |other: &Thing| other.is_fixed() && other.plan.kind.matter != headlong_core::Matter::Ground;
    world.ray(thing.at(), ahead, gait.stopping, is_barrier).is_some()
}

impl Guide {
    pub(crate) fn new(player: PlayerId, movement: Movement, slack: f32, slowness: f64) -> Self {
        Self { player, movement, slack, slowness, showing: None, cues: 0, looked: 0.0 }
    }

    fn longest(&self) -> f64 {
        LONGEST + self.movement.slowest().perform
    }

    fn advise(&self, thing: &Thing, world: &World) -> Option<Advice> {
        let (goal, gait) = (thing.goal?, thing.role?.gait.as_ref());
        let bearing = thing.bearing_of(place_of(goal, world)?);
        let aside = Advice::Turn(if bearing.x < 0.0 { Direction::Left } else { Direction::Right });
        let is_locked = thing.lock == Some(goal);
        let is_going = thing.intent.travel.y > 0.0;
        match goal {
            Goal::Target(_) if bearing.length() <= self.slack.max(1.0) => Some(Advice::Fire),
            Goal::Target(_) if is_locked => None,
            Goal::Target(_) if gait.is_none() && bearing.y.abs() > bearing.x.abs() => {
                Some(Advice::Turn(if bearing.y > 0.0 { Direction::Up } else { Direction::Down }))
            }
            Goal::Target(_) => Some(aside),
            Goal::Way(_) if is_blocked(thing, gait?, world) => is_going.then_some(Advice::Stop),
            Goal::Way(_) if !is_locked && bearing.x.abs() > ON_COURSE => Some(aside),
            Goal::Way(_) => (!is_going).then_some(Advice::Go),
        }
    }

    fn look(&mut self, world: &mut World, out: &mut Outbox) {
        let Some(thing) = world.held_by(self.player) else { return };
        let way = thing
            .role
            .and_then(|role| role.gait.as_ref())
            .map(|gait| Goal::Way(world.route.next(world.along + gait.notice)));
        let goal = choose_target(thing, world).or(way);
        if let Some(thing) = world.held_by_mut(self.player) {
            thing.goal = goal;
        }
        let advice = world.held_by(self.player).and_then(|thing| self.advise(thing, world));
        let stays = |old: &Showing| {
            let is_same = Some(old.advice) == advice && !old.is_answered;
            world.t < old.since + if is_same { self.longest() } else { SHORTEST * self.slowness }
        };
        if !self.showing.as_ref().is_some_and(stays) {
            self.showing =
                advice.map(|advice| Showing { advice, since: world.t, is_answered: false });
            if let Some(advice) = advice {
                self.cues += 1;
                out.publish(EventKind::CourseAdvised { direction: choice(advice).side });
            }
            if let Some(thing) = world.held_by_mut(self.player) {
                thing.advised = advice.map(|advice| choice(advice).side);
            }
        }
    }
}

fn choice(advice: Advice) -> Choice {
    match advice {
        Advice::Turn(side) => Choice::on(side, side.label()),
        Advice::Go => Choice::on(Direction::Up, "Go"),
        Advice::Stop => Choice::on(Direction::Down, "Stop"),
        Advice::Fire => Choice { action: Action::FIRE, ..Choice::on(Direction::Ahead, "Fire") },
    }
}

impl Rule for Guide {
    const WIRING: Wiring = wiring!("world guide": [Ticked, ActionPerformed, PlayerDied, PlayerFinished] -> [CourseAdvised]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Ticked if world.is_on && event.t >= self.looked + GLANCE => {
                self.looked = event.t;
                self.look(world, out);
            }
            EventKind::ActionPerformed { action } => {
                if let Some(old) = &mut self.showing {
                    old.is_answered |= action == choice(old.advice).action;
                }
            }
            EventKind::PlayerDied | EventKind::PlayerFinished => self.showing = None,
            _ => {}
        }
    }

    fn ask(&self) -> Option<Ask> {
        let &Showing { advice, since, .. } = self.showing.as_ref()?;
        let (what, kind, side, action) = match advice {
            Advice::Turn(side) => ("turn", CueKind::Steer, side, None),
            Advice::Go => ("go", CueKind::Press, Direction::Up, None),
            Advice::Stop => ("stop", CueKind::Press, Direction::Down, None),
            Advice::Fire => ("fire", CueKind::Press, Direction::Ahead, Some(Action::FIRE)),
        };
        let ask = Ask::press(
            self.cues,
            Name::new(what),
            Exits::only(side),
            since,
            since + self.longest(),
        );
        Some(Ask { kind, action, ..ask })
    }

    fn describe(&self, world: &World, page: &mut Page) {
        let (Some(showing), Some(ask), Some(thing)) =
            (&self.showing, self.ask(), world.held_by(self.player))
        else {
            return;
        };
        let place = thing.goal.and_then(|goal| place_of(goal, world)).unwrap_or(thing.at());
        let mut choice = self.movement.fit(choice(showing.advice));
        choice.distance = Some(place.xz().distance(thing.at().xz()));
        choice.bearing = Some(thing.bearing_of(place).x);
        let mut cue = ask.cue(self.player, showing.since, page.game.t);
        cue.prompt =
            if matches!(thing.goal, Some(Goal::Target(_))) { "Target" } else { "Way" }.into();
        cue.choices.push(choice);
        page.game.cues.push(cue);
    }
}
