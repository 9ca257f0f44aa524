//! What the pictures of convoy and arena share: placing entities, and remembering what has just happened.

use std::collections::{HashMap, VecDeque};

use headlong_plugin_api::prelude::*;

/// The most events that are kept for their effects.
const MOST_KEPT: usize = 64;

pub fn center(entity: &Entity) -> Vec3 {
    entity.position.into()
}

pub fn rotation(entity: &Entity) -> Quat {
    Quat::from_array(entity.rotation).normalize()
}

/// The turn about the upright alone.
pub fn heading(entity: &Entity) -> Quat {
    let right = rotation(entity) * Vec3::X;
    Quat::from_rotation_y((-right.z).atan2(right.x))
}

/// For a mesh that is made in metres, about the entity's centre.
pub fn place(entity: &Entity) -> Affine3A {
    Affine3A::from_rotation_translation(rotation(entity), center(entity))
}

/// For a mesh that is made to fill a one-metre cube.
pub fn stretched(entity: &Entity) -> Affine3A {
    place(entity) * Affine3A::from_scale(entity.size.into())
}

pub fn shifted(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

/// A box, from its centre and its size.
pub fn block(center: [f32; 3], size: [f32; 3], color: u32) -> Mesh {
    Mesh::cuboid(center.into(), size.into(), Color::hex(color))
}

/// A smooth egg, from its centre and its three radii.
pub fn egg(center: [f32; 3], radii: [f32; 3], color: u32) -> Mesh {
    let place =
        Affine3A::from_scale_rotation_translation(radii.into(), Quat::IDENTITY, center.into());
    Mesh::ball(Vec3::ZERO, 1.0, Color::hex(color)).smooth().placed(place)
}

/// A cylinder that lies along -z from its base.
pub fn tube(base: [f32; 3], radius: f32, length: f32, color: u32) -> Mesh {
    let lying = Affine3A::from_rotation_translation(
        Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2),
        base.into(),
    );
    Mesh::cone(Vec3::ZERO, radius, radius, length, 10, Color::hex(color)).placed(lying)
}

/// A level rectangle that faces up, from its centre and its width and depth.
pub fn tile(center: Vec3, size: Vec2, color: Color) -> Mesh {
    Mesh::face(
        &[[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]]
            .map(|[x, z]| center + vec3(x * size.x, 0.0, z * size.y)),
        color,
    )
}

/// An arrowhead on the ground that points to -z, two metres wide.
pub fn chevron(color: u32) -> Mesh {
    let wing = Mesh::face(
        &[vec3(0.0, 0.0, 0.0), vec3(1.0, 0.0, 0.8), vec3(1.0, 0.0, 0.3), vec3(0.0, 0.0, -0.5)],
        Color::hex(color),
    );
    wing.clone().and(wing.placed(Affine3A::from_scale(vec3(-1.0, 1.0, 1.0))))
}

/// A place on the route every so many metres, at the height of its points' centres, facing along it.
pub fn along_the_route(game: &Snapshot, apart: f32) -> Vec<Affine3A> {
    let ways: Vec<_> = game.entities_of("way").map(center).collect();
    let legs = ways.array_windows().flat_map(|&[from, to]| {
        let (count, turn) = (
            (from.distance(to) / apart) as u16,
            Quat::from_rotation_y((from.x - to.x).atan2(from.z - to.z)),
        );
        (0..count).map(move |step| {
            Affine3A::from_rotation_translation(
                turn,
                from.lerp(to, (f32::from(step) + 0.5) / f32::from(count)),
            )
        })
    });
    legs.collect()
}

pub fn gauge(game: &Snapshot, name: &str) -> Option<f32> {
    game.gauge(name).map(|gauge| gauge.value as f32)
}

/// A gauge's value as a share of its full amount.
pub fn share(game: &Snapshot, name: &str) -> Option<f32> {
    game.gauge(name).and_then(|gauge| Some((gauge.value / gauge.max?.max(1e-9)) as f32))
}

/// From 0 to 1 with a gentle start and end.
pub fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A bar on a plate, filled from the left.
pub fn bar(area: Rect, filled: f32, color: Color, canvas: &mut Canvas) {
    canvas.fill(area.inset(-0.25 * area.height).rounded(area.height), canvas.theme().panel);
    canvas.fill(area.left_part(filled.clamp(0.0, 1.0)).rounded(area.height), color);
}

/// Meshes that are made to an entity's own size, each once.
#[derive(Default)]
pub struct Tailor(HashMap<(String, [u32; 3]), Mesh>);

impl Tailor {
    pub fn mesh(&mut self, entity: &Entity, make: impl FnOnce(Vec3) -> Mesh) -> &Mesh {
        self.0
            .entry((entity.kind.clone(), entity.size.map(f32::to_bits)))
            .or_insert_with(|| make(entity.size.into()))
    }
}

/// The latest events that leave something to see.
#[derive(Default)]
pub struct Recent(VecDeque<Event>);

impl Recent {
    pub fn event(&mut self, event: &Event) {
        use EventKind::*;
        match event.kind {
            CountdownStarted { .. } => self.0.clear(),
            ShotFired { .. }
            | ThingHit { .. }
            | ThingBroke { .. }
            | Exploded { .. }
            | PickedUp { .. }
            | Landed { .. }
            | OutOfAmmo
            | WayLost { .. }
            | StretchReset { .. } => self.0.push_back(*event),
            _ => {}
        }
        // The marks of shots outlast everything else, so others make room first.
        if self.0.len() > MOST_KEPT {
            let is_spent = |old: &Event| {
                event.t > old.t + 2.5
                    && !matches!(old.kind, ThingHit { matter: Matter::Ground, .. })
            };
            self.0.remove(self.0.iter().position(is_spent).unwrap_or(0));
        }
    }

    /// Each with its age in seconds, the newest first.
    pub fn aged(&self, game: &Snapshot) -> impl Iterator<Item = (EventKind, f32)> {
        self.0.iter().rev().map(|event| (event.kind, (game.t - event.t).max(0.0) as f32))
    }

    /// The age of the newest that passes a test; infinity if none does.
    pub fn since(&self, game: &Snapshot, test: impl Fn(EventKind) -> bool) -> f32 {
        self.aged(game).find(|&(kind, _)| test(kind)).map_or(f32::INFINITY, |(_, age)| age)
    }
}

/// Bright particles, made smaller near the eye so that they never fill enough of the picture to flash.
pub fn fitted(kind: Particles, at: Vec3, eye: Vec3) -> Particles {
    Particles {
        radius: kind.radius.map(|radius| radius * (at.distance(eye) / 25.0).clamp(0.1, 1.0)),
        ..kind
    }
}

/// Pieces that fly apart and shrink away, `age` seconds after something of this `size` broke.
pub fn shards(piece: &Mesh, at: Vec3, size: f32, colors: [u32; 2], age: f32, scene: &mut Scene) {
    const LIFE: f32 = 1.1;
    for number in (0..12).filter(|_| age < LIFE) {
        let random = |salt| scatter(number ^ u64::from(at.x.to_bits()) << 8, salt) - 0.5;
        let out = vec3(random(0), random(1), random(2));
        let flown = (out * 9.0 + Vec3::Y * (4.0 - 7.0 * age)) * age;
        let scale = Vec3::splat(size * (0.2 + 0.16 * random(3)) * (1.0 - age / LIFE).sqrt());
        let place = Affine3A::from_scale_rotation_translation(
            scale,
            Quat::from_scaled_axis(out * 14.0 * age),
            at + out * size * 0.7 + flown,
        );
        scene.mesh_with(piece, place, Material::Matte(Color::hex(colors[number as usize % 2])));
    }
}
