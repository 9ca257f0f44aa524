//! Lays obstacles and coins on a segment, so that it can always be passed.
//!
//! No two obstacles are nearer than one's window and the player's movement take at top speed, the last
//! is as far from the turn's window, and a block always leaves a lane that is one move from any other.

use headlong_core::{Obstacle, ObstacleKind};

use crate::kit::Dice;
use crate::runner::{Settings, Window};

/// The least spacing, in seconds: a wall's window, which is the longest, and a moment to see its cue.
pub(super) const CLOSEST: f64 = 1.2;
/// Seconds that the slowest runner takes to cross a gap.
const GAP_SECONDS: f64 = 0.2;
/// A movement that takes longer than this, in seconds, cannot be made twice in one jump.
const QUICK: f64 = 0.15;
const COINS_IN_A_ROW: u8 = 3;
/// A segment may be very long, and its obstacles are all in the snapshot.
const MOST_OBSTACLES: usize = 40;

pub(super) struct Layout {
    seed: u64,
    hazards: Vec<ObstacleKind>,
    has_coins: bool,
    /// Metres between obstacles, and from the last one to the segment's end.
    pitch: f64,
    run_out: f64,
    gap: f64,
}

impl Layout {
    pub(super) fn new(settings: &Settings, seed: u64) -> Self {
        let Settings { rules, obstacles, common, .. } = settings;
        let session = &common.session;
        let speed = rules.top_speed();
        let effort = common.movement.slowest();
        let slowness = effort.perform + effort.recover;
        let window = match rules.window {
            Window::Metres(metres) => metres,
            Window::Seconds(seconds) => seconds * speed,
        };
        // An adaptive window grows, and its segments grow with it, but not what is kept clear for it.
        let window = window * if session.target_success.is_some() { 2.0 } else { 1.0 };
        // A wall takes two movements, and neither a rest nor a wait must come between them.
        let has_sets = session.repetitions.is_some() && obstacles.count;
        let has_walls = slowness <= QUICK && !has_sets && !settings.waits_at_obstacles();
        let is_hazard = |kind: &ObstacleKind| {
            *kind != ObstacleKind::Coin && (*kind != ObstacleKind::Wall || has_walls)
        };
        Self {
            seed,
            hazards: obstacles.kinds.iter().copied().filter(is_hazard).collect(),
            has_coins: obstacles.kinds.contains(&ObstacleKind::Coin),
            pitch: speed * (obstacles.spacing + slowness),
            run_out: window + speed * (GAP_SECONDS + 0.4 + slowness),
            gap: rules.initial_speed * GAP_SECONDS,
        }
    }

    /// The length of a segment that has just room for so many obstacles, with a hair more for rounding.
    pub(super) fn length_for(&self, count: u8) -> f64 {
        self.run_out + f64::from(count) * self.pitch + 0.001
    }

    /// What lies on a segment, nearest to its start first.
    pub(super) fn lay(&self, segment: u64, length: f64) -> Vec<Obstacle> {
        let mut dice = Dice::new(self.seed, 1, segment);
        let count = (((length - self.run_out) / self.pitch) as usize).min(MOST_OBSTACLES);
        let mut laid = Vec::new();
        for slot in (0..count).rev() {
            // Whatever room is left over is shared out evenly.
            let step = (length - self.run_out) / count as f64;
            let before_end = self.run_out + step * slot as f64;
            let coin_lane = dice.below(3);
            for coin in (0..COINS_IN_A_ROW).filter(|_| self.has_coins) {
                let before_end = before_end + step * (0.62 - 0.12 * f64::from(coin));
                let lanes = [0, 1, 2].map(|lane| lane == coin_lane);
                laid.push(Obstacle {
                    kind: ObstacleKind::Coin,
                    segment,
                    before_end,
                    length: 0.0,
                    lanes,
                });
            }
            let Some(&kind) = self.hazards.get(dice.below(self.hazards.len())) else { continue };
            let blocks = [
                [false, true, false],
                [true, false, true],
                [false, true, false],
                [true, false, false],
                [false, false, true],
            ];
            let lanes = if kind == ObstacleKind::Block {
                blocks[dice.below(blocks.len())]
            } else {
                [true; 3]
            };
            let length = if kind == ObstacleKind::Gap { self.gap } else { 0.0 };
            laid.push(Obstacle { kind, segment, before_end, length, lanes });
        }
        laid
    }
}
