//! Arena: a training ground under an open sky, in first person or from overhead. Each part of its feel asks
//! [`Snapshot::has_part`], so any can be switched off.

mod building;
mod effects;
mod feel;
mod hands;
mod instruments;
mod overhead;
mod robots;

use headlong_plugin_api::prelude::*;

use self::feel::Feel;
use crate::world::{Recent, eased, gauge};

struct Models {
    building: building::Building,
    robots: robots::Robots,
    hands: hands::Hands,
    piece: Mesh,
}

/// It makes nothing until it is first drawn, so it costs other games nothing.
#[derive(Default)]
pub struct Arena {
    models: Option<Models>,
    feel: Feel,
    recent: Recent,
}

impl Arena {
    pub fn event(&mut self, event: &Event) {
        self.recent.event(event);
    }

    pub fn draw(&mut self, scout: &Entity, game: &Snapshot, canvas: &mut Canvas) {
        let models = self.models.get_or_insert_with(|| Models {
            building: building::Building::new(),
            robots: robots::Robots::new(),
            hands: hands::Hands::new(),
            piece: Mesh::cuboid(Vec3::ZERO, Vec3::ONE, Color::WHITE),
        });
        self.feel.follow(scout, game);
        let eyes = self.feel.camera(scout, &self.recent, game);
        let glide = gauge(game, Gauge::COMMAND).unwrap_or(0.0);
        let glide = if game.preferences.reduced_motion { glide.round() } else { eased(glide) };
        let camera = overhead::camera(eyes, glide, game).fitted(canvas.bounds(), 1.4);
        let line = (0.25 * canvas.unit()).max(1.0);
        canvas.scene(camera, |scene| {
            let middle = eyes.eye + eyes.axes()[2] * 14.0;
            scene.shadows(middle.lerp(camera.target, glide).with_y(0.0), 24.0);
            models.building.draw(camera.eye, game, scene);
            models.robots.draw(camera.eye, glide > 0.1, line, game, scene);
            effects::draw(scout, eyes, &models.piece, &self.recent, game, scene);
            if glide == 0.0 && scout.damage < 1.0 {
                scene.shadowless(|scene| {
                    models.hands.draw(
                        eyes,
                        &self.feel,
                        self.feel.kick(scout, &self.recent, game),
                        game,
                        scene,
                    )
                });
            }
        });
        if glide > 0.0 {
            overhead::draw(camera, game, canvas);
        }
        instruments::draw(
            scout,
            camera,
            (1.0 - self.feel.sights) * (1.0 - glide),
            &self.recent,
            game,
            canvas,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_of_the_feel_can_be_switched_off_by_itself() {
        let picture = |off: &str| {
            let scout = Entity {
                size: [0.8, 1.8, 0.8],
                state: "sprinting".into(),
                ..Entity::at(1, "scout", [0.0, 0.9, 0.0])
            };
            let weapon = Some(Weapon {
                name: "rifle".into(),
                magazine: 9,
                loaded: 3,
                raised: 1.0,
                ..Weapon::default()
            });
            let players = vec![Player { speed: 8.0, weapon, ..Player::default() }];
            let game = Snapshot {
                phase: Phase::Playing,
                players,
                switched_off: vec![off.into()],
                ..Snapshot::default()
            };
            let (mut arena, mut canvas) = (Arena::default(), Canvas::new(vec2(640.0, 360.0)));
            arena.draw(&scout, &game, &mut canvas);
            for matter in [Matter::Ground, Matter::Foe] {
                arena.event(&Event::new(
                    0.0,
                    EventKind::ThingHit {
                        thing: 2,
                        by: 1,
                        matter,
                        damage: 1.0,
                        at: [0.0, 1.0, -5.0],
                        normal: [0.0, 0.0, 1.0],
                    },
                ));
            }
            arena.draw(&scout, &Snapshot { t: 0.1, ..game }, &mut canvas);
            canvas.into_commands()
        };
        let whole = picture("");
        assert!(picture("no such part") == whole);
        for part in ["bob", "sway", "zoom", "sparks", "decals", "marker", "crosshair", "ammo"] {
            assert!(picture(part) != whole, "{part}");
        }
    }
}
