//! Eases the figure into a new lane, a jump, a slide, a flinch or a fall, where the rules change at once.

use std::f32::consts::PI;

use headlong_plugin_api::prelude::*;

use super::layout::LANE;
use super::ribbon::Ribbon;

/// Seconds that each takes. The rules have already moved the player, so the first two are brief.
const SIDESTEP: f32 = 0.16;
const DROP: f32 = 0.08;
const FLINCH: f32 = 0.45;

/// How the figure is held. From `running` on, each goes from 0 for not at all to 1 for fully.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Metres to the right of the path's middle.
    pub aside: f32,
    /// Radians of lean to the left.
    pub tilt: f32,
    pub running: f32,
    pub fallen: f32,
    pub tuck: f32,
    pub slide: f32,
    pub flinch: f32,
}

#[derive(Default)]
pub struct Moves {
    lane: i8,
    /// The last change of lane: -1 for leftward and 1 for rightward.
    step: f32,
    stepped_at: Option<f64>,
    slid_at: Option<f64>,
    hurt_at: Option<f64>,
    failed_at: Option<f64>,
    /// Whether corners are round. The figure then keeps to the inside of a bend, whatever its lane.
    rounds_corners: bool,
}

impl Moves {
    pub fn new(rounds_corners: bool) -> Self {
        Self { rounds_corners, ..Self::default() }
    }

    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => *self = Self::new(self.rounds_corners),
            EventKind::LaneChanged { lane } => {
                self.step = (lane - self.lane).signum().into();
                (self.lane, self.stepped_at) = (lane, Some(event.t));
            }
            EventKind::Slid => self.slid_at = Some(event.t),
            EventKind::PlayerHurt => self.hurt_at = Some(event.t),
            EventKind::PlayerFailed => self.failed_at = Some(event.t),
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
        let to_corner = player.distances.death.min(player.distances.relative) as f32;
        let room = if self.rounds_corners { (to_corner / Ribbon::MARGIN).min(1.0) } else { 1.0 };
        let tuck = (2.0 * player.height).clamp(0.0, 1.0);
        let slide = if player.stance == Stance::Sliding { done(self.slid_at, DROP) } else { 0.0 };
        // Quick to strike, and slow to wear off.
        let flinch = (PI * done(self.hurt_at, FLINCH).sqrt()).sin().max(0.0);
        let since_miss = self.failed_at.map_or(0.5, |t| (game.t - t) as f32);
        let (running, fallen, flinch) = match player.stance {
            Stance::Standing => (0.0, 0.0, flinch),
            Stance::Stumbling => {
                (0.0, (since_miss.min(1.0) * PI).sin().max(0.0).sqrt() * 0.75, 0.0)
            }
            Stance::Fallen => (0.0, 1.0, 0.0),
            _ => ((1.0 - tuck - slide).max(0.0), 0.0, flinch),
        };
        let inward = match player.behind {
            Some((_, way)) if player.distances.relative < player.distances.death => way.x(),
            _ if player.distances.relative < player.distances.death => 0.0,
            _ => player.exits.iter().map(Direction::x).sum::<f32>().clamp(-1.0, 1.0),
        };
        let aside = room * LANE * (f32::from(player.lane.unwrap_or(0)) - lag)
            + inward * (1.0 - room).powi(2);
        Pose { aside, tilt: -0.4 * lag, running, fallen, tuck, slide, flinch }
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
