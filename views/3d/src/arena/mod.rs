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
