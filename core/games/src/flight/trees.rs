//! Trees: hurts a plane that touches one, and shows those that are in sight of it.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Entity, Event, EventKind, Gauge, ObstacleKind, Topic};

use super::Place;
use super::forest::Forest;

/// The trees that are shown lie in a wedge, which starts so many metres behind the plane, reaches so
/// many to each side of it, and widens by so many for each one ahead.
const BEHIND: f64 = 18.0;
const BESIDE: f64 = 50.0;
const WIDENING: f64 = 0.7;
/// A tree's height, in widths.
const TALL: f64 = 2.8;

pub(super) struct Trees {
    forest: Forest,
    last: Option<Place>,
    /// The tree that was last hit, and the time until which no other counts.
    hit: Option<(u64, f64)>,
}

impl Trees {
    pub(super) fn new(forest: Forest) -> Self {
        Self { forest, last: None, hit: None }
    }
}

impl Controller for Trees {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring { name: "trees", hears: &[PlaneMoved], publishes: &[ObstacleHit, PlayerHurt] }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        let EventKind::PlaneMoved { along, across, .. } = event.kind else { return };
        let here = Place { along, across };
        let from = self.last.replace(here).unwrap_or(here);
        let counts = |id| self.hit.is_none_or(|(last, until)| id != last && event.t > until);
        let struck =
            self.forest.touched(from, here).map(|(_, tree)| tree.id).find(|&id| counts(id));
        if let Some(id) = struck {
            self.hit = Some((id, event.t + self.forest.settings.shield));
            out.publish(EventKind::ObstacleHit { obstacle: ObstacleKind::Tree });
            out.publish(EventKind::PlayerHurt);
        }
    }

    /// Trees are placed from the plane, so the plane must have said where it is at this very moment.
    fn amend(&self, page: &mut Page) {
        let (player, sight) = (Some(page.id), self.forest.settings.sight);
        let [along, across] = [Gauge::ALONG, Gauge::ACROSS].map(|name| {
            let mut own = page.game.gauges.iter().filter(|gauge| gauge.player == player);
            own.find(|gauge| gauge.name == name).map_or(0.0, |gauge| gauge.value)
        });
        page.gauge(Gauge::SIGHT, sight, sight);
        let low = Place { along: along - BEHIND, across: across - sight };
        let high = Place { along: along + sight, across: across + sight };
        page.game.entities.extend(self.forest.between(low, high).filter_map(|tree| {
            let (ahead, aside) = (tree.place.along - along, tree.place.across - across);
            let is_in_sight = ahead >= -BEHIND
                && aside.abs() <= BESIDE + WIDENING * ahead.max(0.0)
                && ahead * ahead + aside * aside <= sight * sight;
            let height = TALL * tree.width;
            is_in_sight.then(|| Entity {
                id: tree.id,
                player,
                kind: Entity::TREE.into(),
                position: [aside, height / 2.0, -ahead].map(|metres| metres as f32),
                rotation: [0.0, 0.0, 0.0, 1.0],
                size: [tree.width, height, tree.width].map(|metres| metres as f32),
                ..Entity::default()
            })
        }));
    }
}
