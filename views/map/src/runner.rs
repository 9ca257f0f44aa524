//! The runner from above: a hat, two shoulders and swinging limbs. Higher up is larger.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

use crate::lens::Lens;

/// Seconds that a change of lane takes to show, and that a hurt shows for.
const SIDESTEP: f64 = 0.15;
const HURT: f64 = 0.5;
/// Metres covered by a step of each foot.
const STRIDE: f64 = 3.6;

#[derive(Default)]
pub struct Runner {
    lane: i8,
    /// When the lane last changed, and by how many lanes.
    stepped: Option<(f64, i8)>,
    hurt_at: Option<f64>,
}

impl Runner {
    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::LaneChanged { lane } => {
                (self.stepped, self.lane) = (Some((event.t, (lane - self.lane).signum())), lane);
            }
            EventKind::PlayerHurt => self.hurt_at = Some(event.t),
            _ => {}
        }
    }

    pub fn draw(&self, game: &Snapshot, lane_width: f32, lens: Lens, canvas: &mut Canvas) {
        let (player, theme, is_still) =
            (game.player(), canvas.theme(), game.preferences.reduced_motion);
        let lag = self.stepped.filter(|_| !is_still).map_or(0.0, |(t, lanes)| {
            f32::from(lanes) * (1.0 - (game.t - t) / SIDESTEP).clamp(0.0, 1.0) as f32
        });
        let ground = lens.point(Vec2::X * (f32::from(player.lane.unwrap_or(0)) - lag) * lane_width);
        let size = lens.scale * (1.0 + 0.3 * player.height);
        let shadow = ground + lens.scale * (0.12 + 0.45 * player.height);
        canvas.fill(Shape::circle(shadow, 0.75 * lens.scale), Color::BLACK.opacity(0.4));

        let is_down = matches!(player.stance, Stance::Stumbling | Stance::Fallen);
        if is_down || self.hurt_at.is_some_and(|t| game.t - t < HURT) {
            let spike = |index: u8| {
                let reach = if index.is_multiple_of(2) { 1.8 } else { 1.1 };
                ground + Vec2::from_angle(TAU * f32::from(index) / 16.0) * reach * size
            };
            canvas.fill(Shape::polygon((0..16).map(spike)), theme.danger);
        }
        let is_striding = player.stance == Stance::Running && !is_still;
        let swing = ((player.distances.death / STRIDE).fract() as f32 * TAU).sin();
        let swing = if is_striding { swing } else { 0.0 };
        // In a slide the feet go first, and the head is far behind them.
        let slide = if player.stance == Stance::Sliding { 1.0 } else { 0.0 };
        let mut blob = |x: f32, y: f32, radii: Vec2, color: u32| {
            let shape = Shape::ellipse(ground + vec2(x, y) * size, radii * size);
            canvas.stroke(shape.clone(), 0.12 * size, theme.background);
            canvas.fill(shape, Color::hex(color));
        };
        for side in [-1.0, 1.0] {
            let foot = 0.55 * side * swing - 0.25 - 0.55 * slide;
            blob(0.26 * side, foot, vec2(0.2, 0.38 + 0.35 * slide), 0x6FA0F0);
            blob(0.72 * side, 0.6 * slide - 0.45 * side * swing, Vec2::splat(0.19), 0xE0A878);
        }
        blob(0.0, 0.1 + 0.1 * slide, vec2(0.76 - 0.2 * slide, 0.36 + 0.25 * slide), 0xF7EEDA);
        blob(0.0, 0.8 * slide, Vec2::splat(0.46), 0xF2C14E);
        blob(0.0, 0.8 * slide, Vec2::splat(0.22), 0xD8503C);
    }
}
