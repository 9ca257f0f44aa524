//! Convoy: a buggy on garden islands in a sea of honey, seen from behind it or from its turret.

mod cameras;
mod effects;
mod instruments;
mod land;
mod props;
mod sea;
mod vehicle;

use headlong_plugin_api::prelude::*;

use self::cameras::Cameras;
use crate::world::{Recent, center, share};

/// Metres that a player sees.
const SIGHT: f32 = 125.0;

struct Models {
    sea: sea::Sea,
    land: land::Land,
    props: props::Props,
    vehicle: vehicle::Vehicle,
    piece: Mesh,
}

/// It makes nothing until it is first drawn, so it costs other games nothing.
#[derive(Default)]
pub struct Convoy {
    models: Option<Models>,
    cameras: Cameras,
    recent: Recent,
}

impl Convoy {
    pub fn event(&mut self, event: &Event) {
        self.recent.event(event);
    }

    pub fn draw(&mut self, buggy: &Entity, game: &Snapshot, canvas: &mut Canvas) {
        let models = self.models.get_or_insert_with(|| Models {
            sea: sea::Sea::new(),
            land: land::Land::new(),
            props: props::Props::new(),
            vehicle: vehicle::Vehicle::new(),
            piece: Mesh::cuboid(Vec3::ZERO, Vec3::ONE, Color::WHITE),
        });
        let (flyover, turret) =
            (share(game, Gauge::FLYOVER), game.held().filter(|_| game.player().looks));
        let turret = turret.filter(|_| flyover.is_none());
        let mut camera =
            self.cameras.follow(buggy, turret, flyover, game).fitted(canvas.bounds(), 0.9);
        // In a low, wide picture the same angle would make everything small.
        camera.field_of_view *= (1.8 * canvas.bounds().height / canvas.bounds().width)
            .sqrt()
            .clamp(if turret.is_some() { 0.7 } else { 0.88 }, 1.0);
        // From high up the whole level is in sight, but not its flowers.
        let sight = SIGHT + 5.0 * (camera.eye.y - 12.0).max(0.0) * f32::from(flyover.is_some());
        let is_near = |entity: &&Entity| {
            center(entity).distance(camera.eye) < sight + Vec3::from(entity.size).length() / 2.0
        };
        let near: Vec<_> = game.entities.iter().filter(is_near).collect();
        let (line, ink) =
            (0.0028 * canvas.bounds().size().element_product().sqrt(), Color::hex(0x3A2A20));
        canvas.scene(camera, |scene| {
            models.sea.draw(camera.eye, sight, game, scene);
            if flyover.is_none() {
                scene.shadows(camera.eye.with_y(1.0) + camera.axes()[2].with_y(0.0) * 20.0, 27.0);
            }
            models.land.draw(&near, camera.eye, game, scene);
            let width = if game.preferences.high_contrast { 2.0 * line } else { line };
            models.props.draw(&near, camera.eye, (ink, width), game, scene);
            scene.outlined(ink, width, |scene| {
                models.vehicle.draw(
                    buggy,
                    turret.is_some(),
                    self.cameras.lean,
                    &self.recent,
                    game,
                    scene,
                )
            });
            effects::draw(&near, camera.eye, &models.piece, &self.recent, game, scene);
        });
        instruments::draw(camera, flyover.is_some(), &self.recent, game, canvas);
    }
}
