//! Eases the figure into a new lane, a jump, a slide or a flinch, where the rules change at once.

use std::f32::consts::PI;

use headlong_plugin_api::prelude::*;

use crate::layout::LANE;

/// Seconds that each takes. The rules have already moved the player, so the first two are brief.
const SIDESTEP: f32 = 0.16;
const DROP: f32 = 0.08;
const FLINCH: f32 = 0.45;

/// How the figure is held. `tuck`, `slide` and `flinch` go from 0 for not at all to 1 for fully.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Metres to the right of the path's middle.
    pub aside: f32,
    /// Radians of lean to the left.
    pub tilt: f32,
    pub tuck: f32,
    pub slide: f32,
    pub flinch: f32,
    /// Whether there is paving underneath, for a shadow to fall on.
    pub has_ground: bool,
}

#[derive(Default)]
pub struct Moves {
    lane: i8,
    /// The last change of lane: -1 for leftward and 1 for rightward.
    step: f32,
    stepped_at: Option<f64>,
    slid_at: Option<f64>,
    hurt_at: Option<f64>,
}

impl Moves {
    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => *self = Self::default(),
            EventKind::LaneChanged { lane } => {
                self.step = (lane - self.lane).signum().into();
                (self.lane, self.stepped_at) = (lane, Some(event.t));
            }
            EventKind::Slid => self.slid_at = Some(event.t),
            EventKind::PlayerHurt => self.hurt_at = Some(event.t),
            _ => {}
        }
    }

    pub fn pose(&self, game: &Snapshot) -> Pose {
        let player = game.player();
        // A view that was swapped in has heard nothing, and shows each move as done.
        let done = |began: Option<f64>, seconds: f32| {
            began.map_or(1.0, |t| ((game.t - t) as f32 / seconds).clamp(0.0, 1.0))
        };
        let lag = self.step * (1.0 - done(self.stepped_at, SIDESTEP)).powi(2);
        let is_down = matches!(player.stance, Stance::Stumbling | Stance::Fallen);
        let is_over = |gap: &Obstacle| {
            gap.kind == ObstacleKind::Gap
                && player.track.first().is_some_and(|segment| segment.index == gap.segment)
                && (0.0..gap.length).contains(&(gap.before_end - player.distances.death))
        };
        Pose {
            aside: LANE * (f32::from(player.lane.unwrap_or(0)) - lag),
            tilt: -0.4 * lag,
            tuck: (2.0 * player.height).clamp(0.0, 1.0),
            slide: if player.stance == Stance::Sliding { done(self.slid_at, DROP) } else { 0.0 },
            // Quick to strike, and slow to wear off.
            flinch: if is_down {
                0.0
            } else {
                (PI * done(self.hurt_at, FLINCH).sqrt()).sin().max(0.0)
            },
            has_ground: !player.obstacles.iter().any(is_over),
        }
    }
}

#[cfg(test)]
mod tests {
    use headlong_plugin_api::testing::waiting;

    use super::*;

    #[test]
    fn the_figure_crosses_to_its_new_lane_and_stays_there() {
        let (mut moves, mut game) = (Moves::default(), waiting(Exits::LEFT));
        game.players[0].lane = Some(-1);
        moves.event(&Event::new(game.t, EventKind::LaneChanged { lane: -1 }));
        assert_eq!(moves.pose(&game).aside, 0.0);
        game.t += 1.0;
        assert_eq!(moves.pose(&game).aside, -LANE);
    }
}
