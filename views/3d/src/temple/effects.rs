//! Dust, sparkles and rubble, each set off by an event.

use headlong_plugin_api::prelude::*;

use super::moves::Pose;

const DUST: Particles = Particles {
    count: 7,
    life: 0.45,
    velocity: vec3(0.0, 0.7, 3.5),
    spread: 0.9,
    radius: [0.05, 0.16],
    colors: &[Color::hex(0xC08858).opacity(0.3)],
    ..Particles::PUFF
};
const SKID: Particles = Particles { count: 22, spread: 2.0, radius: [0.08, 0.24], ..DUST };
const TAKE_OFF: Particles = Particles { count: 16, spread: 2.2, ..DUST };
const SPARKLE: Particles = Particles {
    count: 9,
    life: 0.45,
    velocity: vec3(0.0, 2.2, 0.0),
    spread: 2.4,
    radius: [0.045, 0.02],
    colors: &[Color::WHITE, Color::hex(0xFFD040)],
    ..Particles::PUFF
};
const RUBBLE: Particles = Particles {
    count: 30,
    life: 0.7,
    velocity: vec3(0.0, 2.6, 1.0),
    spread: 3.6,
    gravity: vec3(0.0, -11.0, 0.0),
    radius: [0.08, 0.05],
    colors: &[Color::hex(0xD08850), Color::hex(0xA05838)],
};

#[derive(Default)]
pub struct Effects {
    /// The latest of each kind: what it is, its height, and when it began.
    bursts: [Option<(Particles<'static>, f32, f64)>; 3],
}

impl Effects {
    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => *self = Self::default(),
            EventKind::Jumped { double: false } => self.bursts[0] = Some((TAKE_OFF, 0.1, event.t)),
            EventKind::CoinTaken => self.bursts[1] = Some((SPARKLE, 1.0, event.t)),
            EventKind::PlayerFailed | EventKind::PlayerHurt => {
                self.bursts[2] = Some((RUBBLE, 1.0, event.t))
            }
            _ => {}
        }
    }

    pub fn draw(&self, game: &Snapshot, pose: Pose, scene: &mut Scene) {
        if game.preferences.reduced_motion || game.preferences.high_contrast {
            return;
        }
        let feet = vec3(pose.aside, 0.08, 0.0);
        match game.player().stance {
            Stance::Running => scene.stream(&DUST, feet, game.t),
            Stance::Sliding => scene.stream(&SKID, feet + Vec3::NEG_Z * 0.7, game.t),
            _ => {}
        }
        for (kind, height, t) in self.bursts.iter().flatten() {
            scene.burst(kind, feet + vec3(0.0, *height, -0.3), (game.t - t) as f32);
        }
    }
}
