//! Command mode: its camera, and its cursor, box and marks.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

use crate::world::*;

/// From the point that it looks at to the camera.
const ABOVE: Vec3 = vec3(0.0, 17.0, 6.5);

/// The camera, so far along its `glide` from the player's eyes.
pub(super) fn camera(eyes: Camera, glide: f32, game: &Snapshot) -> Camera {
    let Some(focus) = game.entities_of("overhead").next().filter(|_| glide > 0.0) else {
        return eyes;
    };
    let above = rotation(focus) * ABOVE;
    let (eye, way) = (
        eyes.eye.lerp(center(focus) + above, glide),
        eyes.axes()[2].lerp(-above.normalize(), glide.sqrt()),
    );
    Camera {
        field_of_view: eyes.field_of_view + (1.0 - eyes.field_of_view) * glide,
        ..Camera::looking(eye, eye + way * above.length())
    }
}

pub(super) fn draw(camera: Camera, game: &Snapshot, canvas: &mut Canvas) {
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
    let outline =
        |entity: &Entity, corners: &mut dyn Iterator<Item = Vec3>| {
            Shape::polygon(corners.filter_map(|corner| {
                camera.project(place(entity).transform_point3(corner), bounds)
            }))
        };
    let ring = |entity: &Entity, radius: f32| {
        outline(
            entity,
            &mut (0..20_u8)
                .map(|step| Quat::from_rotation_y(TAU * f32::from(step) / 20.0) * Vec3::X * radius),
        )
    };
    for entity in &game.entities {
        let fade = 1.0 - entity.age / 0.6;
        match entity.kind.as_str() {
            "selected" => canvas.stroke(ring(entity, 0.9), 0.45 * unit, theme.go),
            "orders" => {
                canvas.stroke(ring(entity, 0.3 + 1.5 * fade), 0.5 * unit, theme.go.opacity(fade))
            }
            "selection" => {
                let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]
                    .map(|[x, z]| Vec3::from(entity.size) * vec3(x, 0.0, z));
                let shape = outline(entity, &mut corners.into_iter());
                canvas.fill(shape.clone(), theme.go.opacity(0.15 * fade));
                canvas.stroke(shape, 0.35 * unit, theme.go.opacity(fade));
            }
            "cursor" if let Some(tip) = camera.project(center(entity), bounds) => {
                let arrow = Shape::polygon(
                    [[0.0, 0.0], [2.6, 2.4], [1.1, 2.5], [0.0, 3.6]]
                        .map(|corner| tip + Vec2::from(corner) * unit),
                );
                canvas.stroke(arrow.clone(), 0.5 * unit, theme.background);
                canvas.fill(arrow, theme.text);
            }
            _ => {}
        }
    }
    canvas
        .text(game.phrase("Fire selects. Sights sends."), bounds.at(0.5, 0.07))
        .size(3.6 * unit)
        .plate(theme.panel)
        .fit(0.8 * bounds.width);
}
