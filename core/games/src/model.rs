//! The modelled player: reacts to "now", moves, recovers, and tries again while the window is open.
//!
//! It sees only what the game asks, and is judged only by outcomes, so it plays any game.

use headlong_core::options::{Options, Read};
use headlong_core::{
    Action, Ask, CueKind, Direction, EventKind, PlayerId, Snapshot, Topic, Verdict,
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Game, Movement};

/// A player, in three numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// Mean seconds from "now" to starting the movement.
    pub reaction: f64,
    /// The standard deviation of that.
    pub jitter: f64,
    /// The share of movements that go the wrong way.
    pub wrong_way: f64,
}

impl Model {
    /// Reads `[model]`.
    pub fn read(o: &mut Options) -> Read<Self> {
        let reaction = "For `simulate`: mean seconds from \"now\" to starting to move";
        let jitter = "For `simulate`: the standard deviation of that";
        let wrong_way = "For `simulate`: the share of movements that go the wrong way";
        Ok(Self {
            reaction: o.number("reaction", reaction, 0.3, 0.0..=60.0)?,
            jitter: o.number("jitter", jitter, 0.08, 0.0..=60.0)?,
            wrong_way: o.number("wrong_way", wrong_way, 0.02, 0.0..=1.0)?,
        })
    }
}

/// How one game went, for all its players together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Played {
    /// The cues that were judged.
    pub cues: u64,
    /// Those that were made in time.
    pub in_time: u64,
    /// The `t` at which it ended or was stopped.
    pub seconds: f64,
    /// The best player's.
    pub score: f64,
    /// Whether no one had a life left.
    pub died: bool,
}

struct Player<'a> {
    model: &'a Model,
    movement: Movement,
    dice: Pcg64Mcg,
    /// The movement under way: when the game will hear of it, and as what. It cannot be taken back.
    moving: Option<(f64, Action)>,
    /// When the last movement will have been recovered from.
    ready: f64,
    /// The last cue to keep still that has been seen.
    kept_still_for: Option<u64>,
}

impl Player<'_> {
    /// Starts a movement if it is time for one. Returns when the player next has something to do.
    fn look(&mut self, ask: &Ask, now: f64, actions: &[Action]) -> f64 {
        if now < ask.opens {
            return ask.opens;
        }
        if ask.kind == CueKind::Refrain && self.kept_still_for.replace(ask.id) == Some(ask.id) {
            return f64::INFINITY;
        }
        let [spread, choice] = [self.dice.next_u64(), self.dice.next_u64()];
        let errs = f64::from(choice as u32) < self.model.wrong_way * 2_f64.powi(32);
        if ask.kind == CueKind::Refrain && !errs {
            return f64::INFINITY;
        }
        let place = ((choice >> 32) * ask.sides.count() as u64) >> 32;
        let mut side = ask.sides.iter().nth(place as usize).unwrap_or_default();
        let mut action = ask.action_on(side);
        if errs && let Some(&wrong) = actions.iter().find(|&&action| !ask.takes(action)) {
            action = wrong;
            side = Direction::of(wrong).unwrap_or_default();
        }
        let effort = self.movement.effort(side);
        let arrives = (now + self.reaction(spread)).max(self.ready) + effort.perform;
        self.ready = arrives + effort.recover;
        self.moving = Some((arrives, action));
        arrives
    }

    fn reaction(&self, random: u64) -> f64 {
        // The sum of four uniform numbers is near enough normal, and is the same on every platform.
        let sum: f64 =
            (0..4).map(|part| f64::from((random >> (16 * part)) as u16) / 65_535.0).sum();
        (self.model.reaction + self.model.jitter * (sum - 2.0) * 3_f64.sqrt()).max(0.001)
    }
}

/// Plays one game, until it ends or the game time is `horizon`.
pub fn play(game: &Game, count: PlayerId, model: &Model, seed: u64, horizon: f64) -> Played {
    let mut bus = game.build(count, seed);
    bus.keep_only(&[Topic::CueEnded, Topic::PlayerDied, Topic::GameOver]);
    let Snapshot { actions, .. } = bus.snapshot();
    let new_player = |id: PlayerId| Player {
        model,
        movement: game.common.movement_of(id),
        dice: Pcg64Mcg::seed_from_u64(seed ^ u64::from(id) << 56),
        moving: None,
        ready: 0.0,
        kept_still_for: None,
    };
    let mut players: Vec<_> = (0..count).map(new_player).collect();
    let mut played = Played { seconds: horizon, ..Played::default() };
    let mut deaths = 0;
    bus.act(0.0, 0, Action::START);
    loop {
        let now = bus.now();
        for (id, player) in (0..).zip(&mut players) {
            if let Some((_, action)) = player.moving.take_if(|(t, _)| *t <= now) {
                bus.act(now, id, action);
            }
        }
        for event in bus.drain() {
            match &event.kind {
                EventKind::CueEnded { outcome } if outcome.verdict != Verdict::Dropped => {
                    played.cues += 1;
                    played.in_time += u64::from(outcome.is_success());
                }
                EventKind::PlayerDied => deaths += 1,
                EventKind::GameOver => played.seconds = event.t,
                _ => {}
            }
        }
        if now >= played.seconds {
            let score =
                bus.snapshot().players.iter().map(|player| player.score).fold(0.0, f64::max);
            return Played { score, died: deaths == count, ..played };
        }
        let mut next = horizon;
        let mut is_anyone_looking = false;
        for (id, player) in (0..).zip(&mut players) {
            if player.moving.is_none()
                && let Some(ask) = &bus.ask(id)
            {
                next = next.min(player.look(ask, now, &actions));
            }
            match player.moving {
                Some((t, _)) => next = next.min(t),
                None => is_anyone_looking = true,
            }
        }
        if is_anyone_looking {
            next = next.min(bus.deadline().unwrap_or(horizon));
        }
        bus.advance_to(next);
    }
}
