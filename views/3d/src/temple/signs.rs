//! The arrows and the line on the floor that say which way, and when.

use std::f32::consts::FRAC_PI_2;

use headlong_plugin_api::prelude::*;

use super::layout::HALF_WIDTH;
use super::models;
use super::site::{Site, moved, stretched};

/// Metres within which the signs on a wall are large enough.
const NEAR_ENOUGH_TO_READ: f64 = 8.0;

pub struct Signs {
    arrow: Mesh,
    floor_mark: Mesh,
}

/// Turns the arrow model to point this way. `Ahead` points up.
pub fn pointing(way: Direction) -> Affine3A {
    // Up is -y on screen and +y in the scene.
    Affine3A::from_rotation_z(vec2(way.x(), 0.0 - way.y()).normalize_or(Vec2::Y).to_angle())
}

/// The cue for the corner ahead. While there is an obstacle on the way, that is not the first cue.
fn turn_cue(game: &Snapshot) -> Option<&Cue> {
    let index = game.player().track.first()?.index;
    game.cues.iter().find(|cue| cue.player == game.viewer && cue.id == index)
}

impl Signs {
    pub fn new() -> Self {
        Self {
            arrow: models::arrow(),
            floor_mark: models::strip([-0.5, 0.5], 0.0, 1.0, Color::WHITE),
        }
    }

    /// Arrows that run ahead of the player: when it is time to get past an obstacle, and when a slow
    /// movement's window opens while the wall is still far off.
    pub fn draw_ahead(&self, game: &Snapshot, theme: Theme, scene: &mut Scene) {
        let Some(cue) = game.cue().filter(|cue| cue.is_open()) else { return };
        let is_turn = turn_cue(game).is_some_and(|turn| std::ptr::eq(turn, cue));
        if is_turn && game.player().distances.death <= NEAR_ENOUGH_TO_READ {
            return;
        }
        let is_alone = cue.choices.len() == 1;
        let apart = match (game.preferences.centered_cues, is_alone) {
            (true, true) => 0.0,
            (true, false) => 0.9,
            (false, _) => 1.5,
        };
        let is_crowded = !is_alone && cue.choices.iter().any(|choice| choice.side.y() != 0.0);
        for way in cue.choices.iter().map(|choice| choice.side) {
            let (height, size) = match (is_crowded, is_turn) {
                (true, _) => (2.4 - 0.9 * way.y(), 0.85),
                (false, true) => (2.0, 1.6),
                // High enough not to hide the obstacle.
                (false, false) => (3.5, 1.1),
            };
            let place = moved(way.x() * apart, height, -3.0) * pointing(way);
            scene.mesh_with(
                &self.arrow,
                place * stretched(size, size, 1.0),
                Material::Glowing(theme.go),
            );
            if !is_turn {
                // It is seen against the bright sky.
                let shade =
                    place * moved(0.04, 0.0, -0.02) * stretched(1.3 * size, 1.3 * size, 1.0);
                scene.mesh_with(&self.arrow, shade, Material::Glowing(theme.panel));
            }
        }
    }

    /// Arrows on the end wall say which way. A line on the floor marks where the window opens, and
    /// from then on the arrows are large and bright and the floor has arrows too.
    pub fn draw_at_corner(&self, site: &Site, game: &Snapshot, theme: Theme, scene: &mut Scene) {
        let exits = site.piece.segment.exits;
        let is_live = site.piece.turns == 0;
        let is_open = is_live && turn_cue(game).is_some_and(Cue::is_open);
        let (color, size) = if is_open { (theme.go, 1.3) } else { (theme.muted, 0.7) };
        // Several arrows share the wall, each on its own side of it.
        let (apart, size) = match exits.iter().count() {
            1 => (Vec2::ZERO, 1.25 * size),
            _ if exits == Exits::BOTH => (vec2(0.7, 0.0), 0.9 * size),
            _ => (vec2(0.95, 0.65), 0.62 * size),
        };
        for way in exits.iter().filter(|_| site.piece.turns >= 0) {
            let sign = pointing(way) * stretched(size, size, 1.0);
            let on_wall =
                moved(way.x() * apart.x, 1.3 - way.y() * apart.y, 0.05 - HALF_WIDTH) * sign;
            scene.mesh_with(&self.arrow, site.frame * on_wall, Material::Glowing(color));
            if is_open {
                let on_floor = moved(way.x() * 0.95, 0.03, 0.3 + 1.4 * way.y() * apart.y)
                    * Affine3A::from_rotation_x(-FRAC_PI_2);
                let paint = Material::Glowing(models::WINDOW_LINE);
                scene.mesh_with(&self.arrow, site.frame * on_floor * sign, paint);
            }
        }
        let window = game.player().distances.turn as f32;
        if is_live && f64::from(window) < site.piece.segment.length && site.in_sight(window) {
            for (length, height, color) in
                [(0.62, 0.02, Color::hex(0x383878)), (0.34, 0.03, models::WINDOW_LINE)]
            {
                let line = moved(0.0, height, window) * stretched(2.0 * HALF_WIDTH, 1.0, length);
                scene.mesh_with(&self.floor_mark, site.frame * line, Material::Glowing(color));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use headlong_plugin_api::testing::{now, waiting};

    use super::*;

    #[test]
    fn every_arrow_points_its_true_way() {
        for way in Direction::all() {
            let tip = pointing(way).transform_vector3(Vec3::X);
            assert!(tip.abs_diff_eq(vec3(way.x(), -way.y(), 0.0).normalize(), 1e-5), "{way}");
        }
    }

    #[test]
    fn an_obstacles_cue_is_not_taken_for_the_turns() {
        let mut game = waiting(Exits::LEFT);
        game.cues.insert(0, Cue { id: 99, ..now(Exits::RIGHT).cues.remove(0) });
        assert!(turn_cue(&game).is_some_and(|cue| !cue.is_open()));
    }
}
