//! Example 8, a model of your own: a rocket that sinks to its pad as the cue runs out.

use headlong_plugin_api::prelude::*;

/// Any `.glb` file will do. `fitted` makes it one metre tall, whatever its units.
static ROCKET: Model = Model::fitted(include_bytes!("rocket.glb"));

const EXHAUST: Particles = Particles {
    velocity: vec3(0.0, -2.0, 0.0),
    spread: 0.5,
    colors: &[Color::hex(0xFFF0A0), Color::hex(0xF08030), Color::hex(0x707078)],
    ..Particles::PUFF
};

struct Launch {
    land: Mesh,
}

impl View for Launch {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self { land: Mesh::cone(Vec3::NEG_Y, 90.0, 90.0, 1.0, 12, Color::hex(0x6FA058)) })
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme(), canvas.bounds());
        let foot = Vec3::Y * (2.5 - 2.5 * game.cue().map_or(1.0, Cue::progress));
        let camera = Camera::looking(vec3(0.0, 3.0, 7.0), Vec3::Y * 2.0);
        canvas.scene(camera, |scene| {
            scene.sky(Sky::DAY);
            scene.fog(Sky::DAY.below, 15.0, 70.0);
            scene.shadows(Vec3::ZERO, 6.0);
            scene.mesh(&self.land, Affine3A::IDENTITY);
            scene.decal(Color::hex(0x585860), Affine3A::from_scale(vec3(4.0, 0.1, 4.0)));
            scene.stream(&EXHAUST, foot, game.t);
            scene.outlined(Color::BLACK, 2.0, |scene| {
                let place =
                    Affine3A::from_translation(foot) * Affine3A::from_scale(Vec3::splat(2.5));
                scene.model_with(ROCKET, place, Material::Toon(Color::WHITE));
            });
        });
        // 2D goes on top, and `project` says where a point of the scene has ended up.
        let Some(cue) = game.cue() else { return };
        let (size, color) = if cue.is_open() { (24.0, theme.go) } else { (10.0, theme.wait) };
        for choice in &cue.choices {
            let beside = vec3(4.0 * choice.side.x(), 1.2 - 3.0 * choice.side.y(), 0.0);
            let Some(at) = camera.project(beside, area) else { continue };
            canvas.fill(Shape::circle(at, 0.7 * size * canvas.unit()), theme.panel);
            canvas.fill(Shape::arrow(at, size * canvas.unit(), choice.side), color);
        }
        canvas.status(game);
    }
}

export_view!(Launch);
