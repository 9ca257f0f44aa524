//! The modelled player: reacts to "now", moves, recovers, and tries again while the window is open.

use headlong_config::Model;
use headlong_core::{Action, Direction, EventKind, Exits};
use headlong_games::Game;
use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

/// How one game went.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    pub(crate) turns: u64,
    /// Turns made before the end of their segment.
    pub(crate) in_time: u64,
    /// The `t` at which it ended or was stopped.
    pub(crate) seconds: f64,
    pub(crate) metres: f64,
    pub(crate) died: bool,
}

struct Player<'a> {
    model: &'a Model,
    dice: Pcg64Mcg,
    /// When the last movement will have been recovered from.
    ready: f64,
}

impl Player<'_> {
    /// When the press that answers a "now" at `seen` arrives, and which way it goes.
    fn answer(&mut self, seen: f64, exits: Exits, game: &Game) -> (f64, Direction) {
        let [spread, choice] = [self.dice.next_u64(), self.dice.next_u64()];
        // The sum of four uniform numbers is near enough normal, and is the same on every platform.
        let sum: f64 =
            (0..4).map(|part| f64::from((spread >> (16 * part)) as u16) / 65_535.0).sum();
        let reaction =
            (self.model.reaction + self.model.jitter * (sum - 2.0) * 3_f64.sqrt()).max(0.001);
        let is_wrong = f64::from(choice as u32) < self.model.wrong_way * 2_f64.powi(32);
        let goes_left = if exits == Exits::BOTH {
            choice >> 63 == 0
        } else {
            (exits == Exits::LEFT) != is_wrong
        };
        let direction = if goes_left { Direction::Left } else { Direction::Right };

        let effort = game.settings.movement.effort(direction);
        let arrives = (seen + reaction).max(self.ready) + effort.perform;
        self.ready = arrives + effort.recover;
        (arrives, direction)
    }
}

pub(crate) fn play(game: &Game, model: &Model, seed: u64, horizon: f64) -> Run {
    let mut player =
        Player { model, dice: rand_core::SeedableRng::seed_from_u64(seed), ready: 0.0 };
    let (mut bus, mut run) = (game.build(1, seed), Run::default());
    // The open window and when it was seen, and whether the runner is waiting or a press was refused.
    let (mut window, mut is_late, mut was_refused) = (None, false, false);
    bus.act(0.0, 0, Action::START);
    loop {
        let mut ended = None;
        for event in bus.drain() {
            match event.kind {
                EventKind::TurnWindowOpened { exits } => window = Some((event.t, exits)),
                EventKind::TurnRefused { .. } => was_refused = true,
                EventKind::PlayerWaiting => is_late = true,
                EventKind::TurnSucceeded { forced: false, .. } | EventKind::PlayerFailed => {
                    run.turns += 1;
                    run.in_time += u64::from(!is_late && event.kind != EventKind::PlayerFailed);
                    (window, is_late) = (None, false);
                }
                EventKind::PlayerDied => run.died = true,
                EventKind::GameOver => ended = Some(event.t),
                _ => {}
            }
        }
        if ended.is_some() || bus.now() >= horizon {
            return Run {
                seconds: ended.unwrap_or(horizon),
                metres: bus.snapshot().player().score,
                ..run
            };
        }
        let Some((mut seen, exits)) = window else {
            bus.advance_to(bus.deadline().unwrap_or(horizon).min(horizon));
            continue;
        };
        if std::mem::take(&mut was_refused) {
            // Views hold back "now" until the cool-down is over.
            let shut_for = f64::from(bus.snapshot().player().cooldown);
            if shut_for > 0.0 {
                was_refused = true;
                bus.advance_to(
                    bus.deadline().unwrap_or(horizon).min(bus.now() + shut_for + 1e-6).min(horizon),
                );
                continue;
            }
            seen = bus.now();
        }
        match player.answer(seen, exits, game) {
            (t, direction) if t < horizon => bus.act(t, 0, direction.action()),
            _ => bus.advance_to(horizon),
        }
    }
}
