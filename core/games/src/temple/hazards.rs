//! Hazards: meets each obstacle and coin as the runner reaches it, and shows the cue for the next.

use std::collections::VecDeque;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{
    Choice, Cue, Direction, Event, EventKind, Gauge, Obstacle, ObstacleKind, Topic,
};

use super::body::{MOVE_SECONDS, Move, Pose};
use super::layout::Layout;
use crate::Movement;
use crate::runner::{Course, Settings};

/// Seconds before a block at which the cue to change lane opens.
const LANE_WINDOW: f64 = 1.0;
/// The same for a wall's first jump, and when that window closes, to leave time for the second.
const FIRST_JUMP: [f64; 2] = [1.1, 0.5];
/// A window opens this long after the earliest move that would do, so that "now" is always safe.
const MARGIN: f64 = 0.02;

pub(super) struct Hazards {
    layout: Layout,
    movement: Movement,
    coin_points: u32,
    course: Course,
    ahead: VecDeque<Obstacle>,
    lane: i8,
    pose: Pose,
    coins: u32,
    /// When the last obstacle was met, or the segment began.
    since: f64,
}

impl Hazards {
    pub(super) fn new(layout: Layout, settings: &Settings) -> Self {
        let (course, ahead, pose) = Default::default();
        let (movement, coin_points) = (settings.movement, settings.obstacles.coin_points);
        Self { layout, movement, coin_points, course, ahead, lane: 0, pose, coins: 0, since: 0.0 }
    }

    /// When the runner reaches an obstacle's near edge and its far one.
    fn times(&self, obstacle: &Obstacle) -> Option<(f64, f64)> {
        let time_at = |metres| self.course.time_within(metres);
        time_at(obstacle.before_end).zip(time_at(obstacle.before_end - obstacle.length))
    }

    /// Whether the player gets past, if they do nothing more.
    fn clears(&self, obstacle: &Obstacle) -> bool {
        let Some((_, far)) = self.times(obstacle) else { return false };
        match (obstacle.kind, self.pose.at(far)) {
            (ObstacleKind::Hurdle | ObstacleKind::Gap, pose) => {
                matches!(pose, Move::Jump | Move::DoubleJump)
            }
            (ObstacleKind::Wall, pose) => pose == Move::DoubleJump,
            (ObstacleKind::Beam, pose) => pose == Move::Slide,
            _ => !obstacle.is_in(self.lane),
        }
    }

    fn cue(&self, obstacle: &Obstacle, now: f64) -> Option<Cue> {
        let (near, far) = self.times(obstacle)?;
        let last_move = [far - MOVE_SECONDS + MARGIN, near];
        let takeoff = Some(self.pose.since).filter(|&since| {
            self.pose.at(now) == Move::Jump && since + MOVE_SECONDS > last_move[0] + 0.1
        });
        // Each step of getting past is a cue of its own.
        let (step, [opens, closes], choices) = match obstacle.kind {
            ObstacleKind::Hurdle | ObstacleKind::Gap => {
                (0, last_move, vec![Choice::on(Direction::Up, "Jump")])
            }
            ObstacleKind::Beam => (0, last_move, vec![Choice::on(Direction::Down, "Slide")]),
            ObstacleKind::Wall if let Some(since) = takeoff => {
                let window = [last_move[0].max(since), near.min(since + MOVE_SECONDS)];
                (1, window, vec![Choice::on(Direction::Up, "Jump again")])
            }
            ObstacleKind::Wall => (
                0,
                FIRST_JUMP.map(|before| near - before),
                vec![Choice::on(Direction::Up, "Double jump")],
            ),
            _ => {
                let is_free = |side: &Direction| {
                    let lane = self.lane + side.x() as i8;
                    lane.abs() <= 1 && !obstacle.is_in(lane)
                };
                let sides = [Direction::Left, Direction::Right].into_iter().filter(is_free);
                (
                    (self.lane + 1) as u64,
                    [near - LANE_WINDOW, near],
                    sides.map(|side| Choice::on(side, side.label())).collect(),
                )
            }
        };
        let metres =
            (self.course.end - obstacle.before_end - self.course.motion.distance_at(now)).max(0.0);
        let choices: Vec<_> = choices
            .into_iter()
            .map(|choice| Choice { distance: Some(metres as f32), ..self.movement.fit(choice) })
            .collect();
        let lead = choices.iter().map(|choice| f64::from(choice.perform)).fold(0.0, f64::max);
        let hazards_left = self.ahead.iter().filter(|later| {
            later.kind != ObstacleKind::Coin && later.before_end < obstacle.before_end
        });
        Some(Cue {
            // A turn's cue has its segment's index, so these keep well above that.
            id: 1 << 48 | self.course.index << 10 | (hazards_left.count() as u64) << 2 | step,
            prompt: "Look out".into(),
            age: (now - self.since) as f32,
            opens_in: ((opens - lead).max(self.since) - now) as f32,
            closes_in: ((closes - now) as f32).max(0.001),
            choices,
            ..Cue::default()
        })
    }
}

impl Controller for Hazards {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "hazards",
            hears: &[ActiveTrackChanged, MotionChanged, LaneChanged, Jumped, Slid],
            publishes: &[ObstacleCleared, ObstacleHit, PlayerHurt, CoinTaken],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        self.course.follow(event);
        self.pose.follow(event);
        match event.kind {
            EventKind::ActiveTrackChanged { index, length, .. } => {
                self.ahead = self.layout.lay(index, length).into()
            }
            EventKind::LaneChanged { lane } => self.lane = lane,
            EventKind::MotionChanged { .. } => self.since = event.t,
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        Some(self.times(self.ahead.front()?)?.0)
    }

    fn wake(&mut self, out: &mut Outbox) {
        let Some(met) = self.ahead.pop_front() else { return };
        let (obstacle, is_clear) = (met.kind, self.clears(&met));
        if obstacle == ObstacleKind::Coin {
            self.coins += u32::from(!is_clear);
            return (!is_clear)
                .then_some(EventKind::CoinTaken)
                .into_iter()
                .for_each(|taken| out.publish(taken));
        }
        self.since = out.now();
        if is_clear {
            out.publish(EventKind::ObstacleCleared { obstacle });
        } else {
            out.publish(EventKind::ObstacleHit { obstacle });
            out.publish(EventKind::PlayerHurt);
        }
    }

    fn amend(&self, page: &mut Page) {
        let is_hazard = |obstacle: &&Obstacle| obstacle.kind != ObstacleKind::Coin;
        let next = self.ahead.iter().filter(is_hazard).find(|obstacle| !self.clears(obstacle));
        if let Some(cue) = next.and_then(|obstacle| self.cue(obstacle, page.game.t)) {
            page.game.cues.push(Cue { player: page.id, ..cue });
        }
        page.game.gauges.push(Gauge {
            name: Gauge::COINS.into(),
            player: Some(page.id),
            value: self.coins.into(),
            max: None,
        });

        let player = page.player();
        player.score += f64::from(self.coins) * f64::from(self.coin_points);
        let (death, mut metres) = (player.distances.death, None);
        for (number, segment) in player.track.iter().take(2).enumerate() {
            let laid = self.layout.lay(segment.index, segment.length);
            let to_end = death + if number == 0 { 0.0 } else { segment.length };
            let to_come = laid.iter().filter(|obstacle| obstacle.before_end <= to_end);
            metres = metres.or(to_come
                .into_iter()
                .find(is_hazard)
                .map(|obstacle| to_end - obstacle.before_end));
            // A gap must not vanish from under the runner, so only coins go once they are met.
            player.obstacles.extend(
                laid.iter().filter(|obstacle| is_hazard(obstacle) || obstacle.before_end < to_end),
            );
        }
        player.distances.obstacle = metres;
    }
}
