//! Progress: how far along the route a player has come, and how fast they are going.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Stance};

use super::{Rule, Vec3Swizzles, World, wiring};

#[derive(Default)]
pub(crate) struct Progress {
    stance: Stance,
}

impl Rule for Progress {
    const WIRING: Wiring =
        wiring!("progress": [GameStarted, Stepped, PlayerDied, PlayerFinished] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        match event.kind {
            EventKind::GameStarted => self.stance = Stance::Running,
            EventKind::PlayerDied => self.stance = Stance::Fallen,
            EventKind::PlayerFinished => self.stance = Stance::Standing,
            _ => {}
        }
        let was = world.is_on.then_some(world.along).filter(|_| event.kind == EventKind::Stepped);
        world.along = world.mover().map_or(0.0, |mover| world.route.find(mover.at(), was));
    }

    fn describe(&self, world: &World, page: &mut Page) {
        let speed = world
            .mover()
            .filter(|_| self.stance == Stance::Running)
            .map_or(0.0, |mover| world.velocity(mover).xz().length());
        let player = page.player();
        player.distances.total = world.along.into();
        player.speed = speed.into();
        player.stance = self.stance;
    }

    fn odometer(&self, world: &World) -> Option<f64> {
        Some(world.along.into())
    }
}
