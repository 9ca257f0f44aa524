//! Hazards: meets each obstacle and coin as the runner reaches it, and shows the cue for the next. In a
//! session that waits, it has the runner stand at an obstacle until the right move is made.

use std::collections::VecDeque;
use std::mem;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{
    Action, Ask, Choice, Cue, Direction, Event, EventKind, Exits, Gauge, Name, Obstacle,
    ObstacleKind, PlayerId, Stance, Topic,
};

use super::attempts::Attempts;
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
    attempts: Attempts,
    /// When the last obstacle was met, or the segment began.
    since: f64,
    waits: bool,
    /// Whether the runner is standing at the first obstacle ahead.
    is_waiting: bool,
}

impl Hazards {
    pub(super) fn new(layout: Layout, settings: &Settings) -> Self {
        Self {
            layout,
            movement: settings.common.movement,
            coin_points: settings.obstacles.coin_points,
            course: Course::default(),
            ahead: VecDeque::new(),
            lane: 0,
            pose: Pose::default(),
            coins: 0,
            attempts: Attempts::default(),
            since: 0.0,
            waits: settings.waits_at_obstacles(),
            is_waiting: false,
        }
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

    /// The first obstacle ahead that the player would hit, if they do nothing more.
    fn next_hazard(&self) -> Option<&Obstacle> {
        self.ahead
            .iter()
            .find(|obstacle| obstacle.kind != ObstacleKind::Coin && !self.clears(obstacle))
    }

    /// What it takes to get past an obstacle, and the label for that if it is not a side's own.
    fn demand(&self, obstacle: &Obstacle, now: f64) -> Option<(Ask, Option<&'static str>)> {
        let (near, far) = self.times(obstacle)?;
        let last_move = [far - MOVE_SECONDS + MARGIN, near];
        let takeoff = self.pose.since;
        let can_jump_again =
            self.pose.at(now) == Move::Jump && takeoff + MOVE_SECONDS > last_move[0] + 0.1;
        let up = Exits::only(Direction::Up);
        // Each step of getting past is a cue of its own.
        let (name, step, [opens, closes], sides, label) = match obstacle.kind {
            ObstacleKind::Hurdle => ("hurdle", 0, last_move, up, Some("Jump")),
            ObstacleKind::Gap => ("gap", 0, last_move, up, Some("Jump")),
            ObstacleKind::Beam => {
                ("beam", 0, last_move, Exits::only(Direction::Down), Some("Slide"))
            }
            ObstacleKind::Wall if can_jump_again => {
                let window = [last_move[0].max(takeoff), near.min(takeoff + MOVE_SECONDS)];
                ("wall", 1, window, up, Some("Jump again"))
            }
            ObstacleKind::Wall => {
                ("wall", 0, FIRST_JUMP.map(|before| near - before), up, Some("Double jump"))
            }
            _ => {
                let is_free = |side: &Direction| {
                    let lane = self.lane + side.x() as i8;
                    lane.abs() <= 1 && !obstacle.is_in(lane)
                };
                let sides = Exits::BOTH.iter().filter(is_free).collect();
                ("block", (self.lane + 1) as u64, [near - LANE_WINDOW, near], sides, None)
            }
        };
        let hazards_after = self.ahead.iter().filter(|later| {
            later.kind != ObstacleKind::Coin && later.before_end < obstacle.before_end
        });
        // A turn's cue has its segment's index, so these keep well above that.
        let id = 1 << 48 | self.course.index << 10 | (hazards_after.count() as u64) << 2 | step;
        let opens = (opens - self.movement.lead(sides)).max(self.since);
        Some((Ask::press(id, Name::new(name), sides, opens, closes), label))
    }

    fn cue(&self, player: PlayerId, now: f64) -> Option<Cue> {
        let obstacle = self.next_hazard()?;
        let (ask, label) = self.demand(obstacle, now)?;
        let metres = self.course.end - obstacle.before_end - self.course.motion.distance_at(now);
        let mut cue = ask.cue(player, self.since, now);
        cue.prompt = "Look out".into();
        for side in ask.sides.iter() {
            let mut choice = Choice::on(side, label.map_or_else(|| side.label(), String::from));
            choice.distance = Some(metres.max(0.0) as f32);
            cue.choices.push(self.movement.fit(choice));
        }
        Some(cue)
    }

    /// Notes the cue that is up, and returns its id.
    fn note_cue(&mut self, now: f64) -> Option<u64> {
        let obstacle = *self.next_hazard()?;
        let (ask, _) = self.demand(&obstacle, now)?;
        self.attempts.note(obstacle.before_end, ask);
        Some(ask.id)
    }

    fn meet(&mut self, obstacle: &Obstacle, out: &mut Outbox) {
        let is_clear = self.clears(obstacle);
        if is_clear {
            out.publish(EventKind::ObstacleCleared { obstacle: obstacle.kind });
        } else {
            out.publish(EventKind::ObstacleHit { obstacle: obstacle.kind });
            out.publish(EventKind::PlayerHurt);
        }
        // A block in another lane has had no cue, but a report still lists it.
        if !self.attempts.has(obstacle.before_end)
            && let Some((ask, _)) = self.demand(obstacle, out.now())
        {
            self.attempts.note(obstacle.before_end, ask);
        }
        self.attempts.end(obstacle.before_end, is_clear, out);
        self.since = out.now();
    }
}

impl Controller for Hazards {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "hazards",
            hears: &[
                ActiveTrackChanged,
                MotionChanged,
                LaneChanged,
                Jumped,
                Slid,
                PlayerDied,
                PlayerFinished,
                GameLeft,
            ],
            publishes: &[
                ObstacleCleared,
                ObstacleHit,
                PlayerHurt,
                CoinTaken,
                CueEnded,
                PlayerWaiting,
                Resume,
            ],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        // The window's times still go by the run that came to the obstacle.
        if self.is_waiting && matches!(event.kind, EventKind::MotionChanged { .. }) {
            return;
        }
        let action = match event.kind {
            EventKind::Jumped { .. } => Some(Action::UP),
            EventKind::Slid => Some(Action::DOWN),
            EventKind::LaneChanged { lane } if lane < self.lane => Some(Action::LEFT),
            EventKind::LaneChanged { .. } => Some(Action::RIGHT),
            _ => None,
        };
        if let Some(action) = action
            && let Some(id) = self.note_cue(event.t)
        {
            self.attempts.moved(id, action, event.t);
        }
        self.course.follow(event);
        self.pose.follow(event);
        match event.kind {
            EventKind::ActiveTrackChanged { index, length, .. } => {
                self.attempts.drop_all(out);
                self.ahead = self.layout.lay(index, length).into();
            }
            EventKind::LaneChanged { lane } => self.lane = lane,
            EventKind::MotionChanged { .. } => self.since = event.t,
            EventKind::PlayerDied | EventKind::PlayerFinished | EventKind::GameLeft => {
                self.attempts.drop_all(out);
                if mem::take(&mut self.is_waiting) {
                    self.ahead.clear();
                }
                return;
            }
            _ => {}
        }
        if self.is_waiting && self.ahead.front().is_some_and(|obstacle| self.clears(obstacle)) {
            self.is_waiting = false;
            out.publish(EventKind::Resume);
        }
        self.note_cue(event.t);
    }

    fn deadline(&self) -> Option<f64> {
        if self.is_waiting {
            return None;
        }
        Some(self.times(self.ahead.front()?)?.0)
    }

    fn wake(&mut self, out: &mut Outbox) {
        let Some(&met) = self.ahead.front() else { return };
        if self.waits && met.kind != ObstacleKind::Coin && !self.clears(&met) {
            self.is_waiting = true;
            return out.publish(EventKind::PlayerWaiting);
        }
        self.ahead.pop_front();
        if met.kind != ObstacleKind::Coin {
            self.meet(&met, out);
        } else if !self.clears(&met) {
            self.coins += 1;
            out.publish(EventKind::CoinTaken);
        }
        self.note_cue(out.now());
    }

    fn ask(&self, now: f64, ask: &mut Option<Ask>) {
        if let Some(obstacle) = self.next_hazard()
            && let Some((own, _)) = self.demand(obstacle, now)
        {
            *ask = Some(own);
        }
    }

    fn amend(&self, page: &mut Page) {
        let is_hazard = |obstacle: &&Obstacle| obstacle.kind != ObstacleKind::Coin;
        page.game.cues.extend(self.cue(page.id, page.game.t));
        page.game.gauges.push(Gauge {
            name: Gauge::COINS.into(),
            player: Some(page.id),
            value: self.coins.into(),
            max: None,
        });

        let player = page.player();
        if self.is_waiting && player.stance == Stance::Running {
            player.stance = Stance::Standing;
        }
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
