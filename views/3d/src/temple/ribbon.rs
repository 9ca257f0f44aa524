//! The path as one smooth ribbon: a cross-section, swept along straights and Bézier bends.

use headlong_plugin_api::prelude::*;

use super::layout::HALF_WIDTH;
use super::models::stone::{DECK, EDGE};
use super::models::{JADE, SAND, STONE, dusky};
use super::site::{Site, moved, stretched};

/// Straight steps to a bend: enough that none shows.
const STEPS: u8 = 14;
/// The step at which a bend's outer rail crosses the middle of a fork.
const FORK: usize = 8;

/// Points of a cross-section, from left to right, each with the colour from there to the next.
type Section = [(f32, f32, Color)];

const FLOOR: &Section = &[
    (-HALF_WIDTH, 0.0, STONE),
    (-1.42, 0.0, JADE),
    (-1.3, 0.0, SAND),
    (-0.4, 0.0, STONE),
    (0.4, 0.0, SAND),
    (1.3, 0.0, JADE),
    (1.42, 0.0, STONE),
    (HALF_WIDTH, 0.0, STONE),
];
const RAIL: &Section = &[
    (-0.2, DECK, STONE),
    (-0.2, 0.28, SAND),
    (-0.27, 0.38, SAND),
    (-0.14, 0.53, SAND),
    (0.14, 0.53, SAND),
    (0.27, 0.38, SAND),
    (0.2, 0.28, STONE),
    (0.2, DECK, STONE),
];

/// A point on the ground, and the way to its right.
type Station = (Vec2, Vec2);

fn sweep(section: &Section, aside: f32, stations: &[Station]) -> Mesh {
    let bands = section.array_windows().map(|&[(x0, y0, color), (x1, y1, _)]| {
        let point = |(at, right): Station, x: f32, y: f32| {
            let at = at + right * (x + aside);
            vec3(at.x, y, at.y)
        };
        let quads = stations.array_windows().map(|&[near, far]| {
            Mesh::face(
                &[point(near, x0, y0), point(near, x1, y1), point(far, x1, y1), point(far, x0, y0)],
                color,
            )
        });
        quads.collect::<Mesh>().smooth()
    });
    dusky(bands.collect())
}

/// A bend to the left, with the corner's middle at the origin.
fn bend() -> Vec<Station> {
    let (from, to) = (Vec2::Y * Ribbon::MARGIN, Vec2::NEG_X * Ribbon::MARGIN);
    let stations = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS)).map(|share| {
        let (a, b) = (from * (1.0 - share), to * share);
        (a.lerp(b, share), (b - a).normalize().perp())
    });
    stations.collect()
}

pub struct Ribbon {
    floor: Mesh,
    rails: Mesh,
    /// A bend's floor, its inner rail, and its outer rail before and after the fork.
    bend: [Mesh; 4],
}

impl Ribbon {
    /// Metres from a corner's middle to where the straight begins. A runner who goes right to the
    /// middle is still on the ribbon.
    pub const MARGIN: f32 = 2.0 * HALF_WIDTH;

    pub fn new() -> Self {
        let (straight, bend) = ([0.5, -0.5].map(|z| (Vec2::Y * z, Vec2::X)), bend());
        let end =
            Mesh::cuboid(Vec3::Y * (DECK - 0.02) / 2.0, vec3(2.0 * EDGE, -DECK - 0.02, 1.0), STONE);
        let end = dusky(end);
        Self {
            floor: sweep(FLOOR, 0.0, &straight).and(end),
            rails: sweep(RAIL, -EDGE, &straight).and(sweep(RAIL, EDGE, &straight)),
            bend: [
                sweep(FLOOR, 0.0, &bend),
                sweep(RAIL, -EDGE, &bend),
                sweep(RAIL, EDGE, &bend[..=FORK]),
                sweep(RAIL, EDGE, &bend[FORK..]),
            ],
        }
    }

    /// `place` stretches one metre of path to its length.
    pub fn draw_straight(&self, place: Affine3A, slot: i64, scene: &mut Scene) {
        // Faint bands show the speed.
        let band = Material::Matte(Color::hex(if slot % 2 == 0 { 0xFFFFFF } else { 0xE8E4EC }));
        scene.shadowless(|scene| scene.mesh_with(&self.floor, place, band));
        scene.mesh(&self.rails, place);
    }

    pub fn draw_corner(&self, site: &Site, scene: &mut Scene) {
        for side in [-1.0, 1.0].into_iter().filter(|&side| site.leads(side)) {
            // Where floors overlap, one lies a hair lower.
            let place =
                site.frame * moved(0.0, 0.003 * (side - 1.0), 0.0) * stretched(-side, 1.0, 1.0);
            let is_shown = [true, true, !site.leads(0.0) && !site.leads(-side), !site.leads(0.0)];
            self.bend
                .iter()
                .zip(is_shown)
                .filter(|part| part.1)
                .for_each(|(mesh, _)| scene.mesh(mesh, place));
        }
        if site.leads(0.0) {
            scene.mesh(
                &self.floor,
                site.frame * moved(0.0, 0.003, 0.0) * stretched(1.0, 1.0, 2.0 * Self::MARGIN),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bend_leaves_and_joins_its_straights_without_a_kink_and_holds_the_corner() {
        let bend = bend();
        assert_eq!(bend[0], (Vec2::Y * Ribbon::MARGIN, Vec2::X));
        assert_eq!(bend[usize::from(STEPS)], (Vec2::NEG_X * Ribbon::MARGIN, Vec2::NEG_Y));
        assert!(bend.array_windows().all(|[a, b]| a.1.angle_to(b.1).abs() < 0.15));
        assert!(bend.iter().any(|(at, _)| at.length() < HALF_WIDTH - 0.4));
        let (at, right) = bend[FORK];
        assert!((at + right * EDGE).x.abs() < 0.2);
    }
}
