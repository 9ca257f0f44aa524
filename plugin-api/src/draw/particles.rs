//! Fire, smoke, dust and sparks. Each is a function of time alone, so a view keeps no state for them,
//! and they stop with the game and look the same at any frame rate.

use glam::{Vec3, vec3};

use super::{Color, Scene};

/// A kind of particles.
///
/// ```
/// # use headlong_plugin_api::prelude::*;
/// const FIRE: Particles = Particles {
///     velocity: vec3(0.0, 2.0, 0.0),
///     colors: &[Color::hex(0xFFE080), Color::hex(0xE04810)],
///     ..Particles::PUFF
/// };
/// # let (mut canvas, game) = (Canvas::new(vec2(800.0, 600.0)), Snapshot::default());
/// # let camera = Camera::looking(Vec3::Z * 3.0, Vec3::ZERO);
/// canvas.scene(camera, |scene| scene.stream(&FIRE, Vec3::ZERO, game.t));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Particles<'a> {
    /// How many there are at once.
    pub count: u32,
    /// Seconds that each lasts. It fades over the last third.
    pub life: f32,
    /// The velocity that they all start with, in metres a second.
    pub velocity: Vec3,
    /// The most that each adds to that, in a direction of its own.
    pub spread: f32,
    /// Their acceleration: down for sparks, and up for smoke.
    pub gravity: Vec3,
    /// A particle's radius at the start of its life and at the end.
    pub radius: [f32; 2],
    /// The colours that it passes through.
    pub colors: &'a [Color],
}

impl Particles<'_> {
    /// A puff of white dust, to build other kinds from.
    pub const PUFF: Particles<'static> = Particles {
        count: 24,
        life: 0.8,
        velocity: Vec3::ZERO,
        spread: 1.0,
        gravity: Vec3::ZERO,
        radius: [0.1, 0.3],
        colors: &[Color::WHITE],
    };

    fn draw(&self, number: u64, origin: Vec3, age: f32, scene: &mut Scene) {
        if !(0.0..self.life).contains(&age) {
            return;
        }
        let [x, y, z, speed, size] = [0, 1, 2, 3, 4].map(|salt| scatter(number, salt));
        let own = (vec3(x, y, z) - 0.5).normalize_or_zero() * self.spread * speed.sqrt();
        let at = origin + (self.velocity + own + self.gravity * age / 2.0) * age;
        let (spent, [young, old]) = (age / self.life, self.radius);
        let along = spent * self.colors.len().saturating_sub(1) as f32;
        let Some(&from) = self.colors.get(along as usize) else { return };
        let color = from.mix(*self.colors.get(along as usize + 1).unwrap_or(&from), along.fract());
        let color = color.mix(color.opacity(0.0), 3.0 * spent - 2.0);
        scene.particle(at, (young + (old - young) * spent) * (0.7 + 0.6 * size), color);
    }
}

/// A number from 0 to 1 that looks random, and is always the same for the same two inputs. With it a
/// view can scatter trees or stars without remembering where they are.
pub fn scatter(number: u64, salt: u64) -> f32 {
    let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (stir(stir(stir(number.wrapping_add(1)) ^ salt)) >> 40) as f32 / (1 << 24) as f32
}

impl Scene<'_> {
    /// Particles that all left `origin` together, `age` seconds ago.
    pub fn burst(&mut self, kind: &Particles, origin: Vec3, age: f32) {
        (0..kind.count).for_each(|number| kind.draw(number.into(), origin, age, self));
    }

    /// Particles that leave `origin` one after another, as they are at time `t`.
    pub fn stream(&mut self, kind: &Particles, origin: Vec3, t: f64) {
        let apart = f64::from(kind.life) / f64::from(kind.count);
        let newest = (t / apart).floor() as i64;
        for number in (0..kind.count).map(|back| newest.wrapping_sub(back.into())) {
            kind.draw(number as u64, origin, (t - number as f64 * apart) as f32, self);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Camera, Canvas};
    use crate::wire::list::Command;

    fn places(draw: impl FnOnce(&mut Scene)) -> Vec<Vec3> {
        let mut canvas = Canvas::new(glam::Vec2::ONE);
        canvas.scene(Camera::looking(Vec3::Z, Vec3::ZERO), draw);
        let places = canvas.commands().iter().filter_map(|command| match command {
            Command::Particle(at, ..) => Some(*at),
            _ => None,
        });
        places.collect()
    }

    #[test]
    fn a_burst_spreads_every_way_and_is_gone_after_its_life() {
        let at = |age| places(|scene| scene.burst(&Particles::PUFF, Vec3::ZERO, age));
        assert_eq!([-0.1, 0.5, 0.8].map(|age| at(age).len()), [0, 24, 0]);
        assert!(at(0.5).iter().all(|place| place.length() <= 0.5));
        assert!(at(0.5).iter().sum::<Vec3>().length() / 24.0 < 0.15);
    }

    #[test]
    fn a_stream_keeps_its_count_after_a_year() {
        for t in [0.01, 3e7 + 0.01] {
            assert_eq!(places(|scene| scene.stream(&Particles::PUFF, Vec3::ZERO, t)).len(), 24);
        }
    }
}
