//! A flight from above: the trees, and the plane turned by its bank.

use headlong_plugin_api::prelude::*;

/// Metres from the plane to the top of the picture, and the most to each side of it.
const AHEAD: f32 = 52.0;
const BESIDE: f32 = 56.0;
/// Metres to each side within which a tree is in the way.
const NEAR: f32 = 9.0;
/// The right half of a flying wing, from its nose, in half spans.
const WING: [Vec2; 5] =
    [vec2(0.0, -0.85), vec2(1.0, 0.4), vec2(0.75, 0.65), vec2(0.4, 0.35), vec2(0.0, 0.75)];

pub fn draw(plane: &Entity, game: &Snapshot, canvas: &mut Canvas) {
    let (bounds, theme, is_plain) =
        (canvas.bounds(), canvas.theme(), game.preferences.high_contrast);
    let origin = bounds.at(0.5, 0.78);
    let scale = (origin.y / AHEAD).max(origin.x / BESIDE);
    canvas.background(if is_plain { theme.background } else { Color::hex(0x1B3A2E) });
    for tree in game.entities_of(Entity::TREE) {
        let at = origin + vec2(tree.position[0], tree.position[2]) * scale;
        let radius = tree.size[0] / 2.0 * scale;
        if is_plain {
            // A whole forest of bright discs would flash.
            let is_near = tree.position[0].abs() < NEAR;
            canvas.fill(
                Shape::circle(at, radius),
                if is_near { theme.wait } else { Color::hex(0x555555) },
            );
        } else {
            canvas.fill(Shape::circle(at + 0.3 * radius, radius), Color::hex(0x122B27));
            canvas.fill(Shape::circle(at, radius), Color::hex(0x2F6B40));
            canvas.fill(Shape::circle(at - 0.2 * radius, 0.55 * radius), Color::hex(0x4A8F4C));
        }
    }
    let bank = game.gauge(Gauge::BANK).map_or(0.0, |gauge| gauge.value as f32);
    let heading = Vec2::from_angle(0.46 * bank);
    let half_span = plane.size[0] / 2.0 * scale;
    let place = |point: Vec2| origin + heading.rotate(point) * half_span;
    if game.player().stance == Stance::Fallen {
        let flame = |index: u8| {
            Vec2::from_angle(0.393 * f32::from(index)) * [1.7, 0.9][usize::from(index % 2)]
        };
        canvas.fill(Shape::polygon((0..16).map(flame).map(place)), theme.danger);
    }
    let left = WING.iter().rev().map(|point| *point * vec2(-1.0, 1.0));
    canvas.fill(Shape::polygon(WING.into_iter().chain(left).map(place)), theme.text);
}
