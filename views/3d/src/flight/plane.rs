//! The plane: a faceted flying wing, with its exhausts, vapour trails and air brakes.

use headlong_plugin_api::prelude::*;

use super::{Moment, gauge};

const INK: Color = Color::hex(0x0E1020);
const SKIN: [Color; 3] = [Color::hex(0x565F80), Color::hex(0x414863), Color::hex(0x727C9E)];
const GLASS: Color = Color::hex(0xFFC45C);
const FLAME: Color = Color::hex(0x7FE8FF);
/// Radians that the nose turns at full bank.
const YAW: f32 = 0.3;

// The right half, for a plane whose wing tips are at x = ±1 and whose nose is toward -z.
const NOSE: Vec3 = vec3(0.0, 0.0, -0.95);
const TIP: Vec3 = vec3(1.0, 0.0, 0.32);
const TIP_BACK: Vec3 = vec3(0.84, 0.0, 0.52);
const NOTCH: Vec3 = vec3(0.5, 0.0, 0.26);
const HEEL: Vec3 = vec3(0.27, 0.0, 0.5);
const TAIL: Vec3 = vec3(0.0, 0.0, 0.72);
const SHOULDER: Vec3 = vec3(0.27, 0.09, -0.02);
const CREST: Vec3 = vec3(0.0, 0.2, -0.22);
const KEEL: Vec3 = vec3(0.0, -0.12, 0.0);

pub(super) struct Plane {
    body: Mesh,
    /// A unit long, from the tail.
    flames: Mesh,
    trails: Mesh,
    /// They lie flat, from their hinge at z = 0.
    brakes: Mesh,
}

fn both_sides(right: Mesh) -> Mesh {
    right.clone().placed(Affine3A::from_scale(vec3(-1.0, 1.0, 1.0))).and(right)
}

/// A spike from a triangle, whose corners run anticlockwise as seen from the point.
fn spike([a, b, c]: [Vec3; 3], point: Vec3, color: Color) -> Mesh {
    [[a, b, point], [b, c, point], [c, a, point], [c, b, a]]
        .iter()
        .map(|face| Mesh::face(face, color))
        .collect()
}

/// A thin spike from `root`, straight back.
fn streak(root: Vec3, radius: f32, length: f32, color: Color) -> Mesh {
    let base = [vec3(-1.0, -0.4, 0.0), vec3(1.0, -0.4, 0.0), vec3(0.0, 0.6, 0.0)];
    spike(base.map(|corner| root + corner * radius), root + Vec3::Z * length, color)
}

fn body() -> Mesh {
    let top = [
        ([NOSE, CREST, SHOULDER], 2),
        ([NOSE, SHOULDER, TIP], 0),
        ([SHOULDER, NOTCH, TIP], 1),
        ([NOTCH, TIP_BACK, TIP], 2),
        ([SHOULDER, HEEL, NOTCH], 0),
        ([SHOULDER, TAIL, HEEL], 1),
        ([CREST, TAIL, SHOULDER], 0),
    ];
    let top = top.iter().map(|(corners, shade)| Mesh::face(corners, SKIN[*shade]));
    let edge = [NOSE, TIP, TIP_BACK, NOTCH, HEEL, TAIL];
    let under = edge.array_windows().map(|&[a, b]| Mesh::face(&[KEEL, a, b], SKIN[1]));
    let fin = spike(
        [vec3(0.2, 0.04, 0.1), vec3(0.2, 0.0, 0.46), vec3(0.26, 0.0, 0.42)],
        vec3(0.4, 0.33, 0.62),
        SKIN[2],
    );
    let peak = vec3(0.0, 0.27, -0.33);
    let [front, side, back] =
        [vec3(0.0, 0.08, -0.68), vec3(0.11, 0.13, -0.3), vec3(0.0, 0.17, -0.02)];
    let canopy = [[front, peak, side], [peak, back, side]].map(|face| Mesh::face(&face, GLASS));
    both_sides(top.chain(under).chain([fin]).chain(canopy).collect())
}

impl Plane {
    pub(super) fn new() -> Self {
        let flap = [vec3(0.52, 0.0, 0.0), vec3(0.54, 0.0, 0.17), vec3(0.8, 0.0, 0.17)];
        Self {
            body: body(),
            flames: both_sides(streak(vec3(0.13, 0.0, 0.0), 0.075, 1.0, FLAME)),
            trails: both_sides(streak(TIP, 0.014, 1.5, Color::hex(0xF4EEF4))),
            brakes: both_sides(spike(flap, vec3(0.8, 0.015, 0.0), Color::hex(0xFF8A5C))),
        }
    }

    /// `wreck` is where it has fallen to, if it has.
    pub(super) fn draw(
        &self,
        moment: &Moment,
        plane: &Entity,
        at: Vec3,
        wreck: Option<Affine3A>,
        scene: &mut Scene,
    ) {
        let [bank, brake] = [Gauge::BANK, Gauge::BRAKE].map(|name| gauge(moment.game, name) as f32);
        let turn = Quat::from_rotation_y(-YAW * bank)
            * Quat::from_rotation_x(0.06 + 0.14 * brake)
            * Quat::from_array(plane.rotation);
        let flying = Affine3A::from_rotation_translation(turn, at);
        let place =
            wreck.unwrap_or(flying) * Affine3A::from_scale(Vec3::splat(plane.size[0] / 2.0));
        let (ink, skin) = match moment.plain {
            Some(theme) => (theme.go, Material::Toon(Color::WHITE)),
            None if wreck.is_some() => (INK, Material::Toon(Color::hex(0xC8B8B0))),
            None => (INK, Material::Toon(Color::WHITE)),
        };
        scene.outlined(ink, 1.3 * moment.line, |scene| {
            scene.mesh_with(&self.body, place, skin);
            if brake > 0.05 {
                let raised = Affine3A::from_rotation_translation(
                    Quat::from_rotation_x(-1.3 * brake),
                    vec3(0.0, 0.02, 0.14),
                );
                scene.mesh_with(&self.brakes, place * raised, Material::Glowing(Color::WHITE));
            }
        });
        if wreck.is_some() {
            return;
        }
        let is_moving = moment.game.player().speed > 0.0;
        let length = if is_moving { 0.75 - 0.5 * brake } else { 0.25 };
        let jet = Affine3A::from_scale_rotation_translation(
            vec3(1.0, 1.0, length),
            Quat::IDENTITY,
            vec3(0.0, 0.03, 0.56),
        );
        scene.shadowless(|scene| {
            scene.mesh_with(&self.flames, place * jet, Material::Glowing(Color::WHITE));
            if is_moving && moment.plain.is_none() {
                scene.mesh_with(&self.trails, place, Material::Glowing(Color::WHITE));
            }
        });
    }
}
