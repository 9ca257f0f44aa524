//! Example 5, 3D: a road that ends in a wall, with a ball on each side that leads out.

use headlong_plugin_api::prelude::*;

const SKY: Color = Color::hex(0x1B2440);

struct Road {
    block: Mesh,
    ball: Mesh,
}

impl View for Road {
    fn new(_: &mut Options) -> Result<Self> {
        // Meshes are made once, here. Each frame then only says where they go.
        let block = Mesh::cuboid(Vec3::ZERO, Vec3::ONE, Color::WHITE);
        Ok(Self { block, ball: Mesh::ball(Vec3::ZERO, 1.0, Color::WHITE) })
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let theme = canvas.theme();
        // The player stands at the origin and looks along -z, so the wall comes to them.
        let wall = -game.player().distances.death.min(100.0) as f32 - 2.0;
        let place = |at, size| Affine3A::from_translation(at) * Affine3A::from_scale(size);
        canvas.background(SKY);
        canvas.scene(Camera::looking(vec3(0.0, 3.0, 4.0), vec3(0.0, 1.0, -5.0)), |scene| {
            scene.fog(SKY, 10.0, 45.0);
            let road = place(vec3(0.0, -0.5, wall + 60.0), vec3(4.0, 1.0, 120.0));
            scene.mesh_with(&self.block, road, Material::Matte(Color::hex(0x7C8496)));
            let end = place(vec3(0.0, 1.0, wall), vec3(4.0, 2.0, 0.5));
            scene.mesh_with(&self.block, end, Material::Matte(Color::hex(0xC9745B)));

            let Some(cue) = game.cue() else { return };
            let (radius, material) = match cue.is_open() {
                true => (1.3, Material::Glowing(theme.go)),
                false => (0.5, Material::Matte(theme.wait)),
            };
            for choice in &cue.choices {
                let at = vec3(3.8 * choice.side.x(), 1.0, wall);
                scene.mesh_with(&self.ball, place(at, Vec3::splat(radius)), material);
            }
        });
        canvas.status(game);
    }
}

export_view!(Road);
