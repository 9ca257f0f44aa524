//! Plays any game from its cues, as a person would who has a steady reaction time and keeps to the
//! movement profile.

use headlong_plugin_api::prelude::*;
use rand_core::Rng;
use rand_pcg::Pcg32;

struct Bot {
    reaction: f64,
    error_rate: f64,
    /// The last cue that a plan was made for.
    seen: Option<u64>,
    /// When to act, how, and the seconds needed to recover from it.
    plan: Option<(f64, Action, f32)>,
    /// When it will have recovered from its last movement.
    ready: f64,
    /// Whether the game is waiting for it, which gives it time to get things right.
    is_awaited: bool,
}

impl Bot {
    fn plan_for(&self, cue: &Cue, game: &Snapshot) -> Option<(f64, Action, f32)> {
        // The dice depend only on the game and the cue, so the same seed replays the same slips.
        let mut dice = Pcg32::new(game.seed, cue.id << 8 | u64::from(cue.player));
        let mut roll = || f64::from(dice.next_u32()) / 2_f64.powi(32);
        let any = cue.choices.get((roll() * cue.choices.len() as f64) as usize)?;
        let choice =
            cue.choices.iter().find(|choice| Some(choice.action) == cue.answer).unwrap_or(any);
        let errs = roll() < self.error_rate && !self.is_awaited;
        let action = match cue.kind {
            // Its slip is to move when it should keep still, and by then the light has surely changed.
            CueKind::Refrain => {
                return errs.then_some((
                    game.t + f64::from(cue.opens_in + cue.closes_in) / 2.0,
                    choice.action,
                    0.0,
                ));
            }
            _ if errs => {
                // Go the wrong way. Where there is none, as at a T-junction, freeze.
                let is_right = |action: &Action| {
                    cue.answer.map_or(
                        cue.choices.iter().any(|choice| choice.action == *action),
                        |answer| answer == *action,
                    )
                };
                game.actions.iter().copied().find(|action| !is_right(action))?
            }
            _ => choice.action,
        };
        let starts = (game.t + f64::from(cue.opens_in.max(0.0)) + self.reaction).max(self.ready);
        Some((starts + f64::from(choice.perform), action, choice.recover))
    }
}

impl Input for Bot {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Bot;
    const STANDS_IN: bool = true;

    fn new(options: &mut Options) -> Result<Self> {
        let help = "Seconds from the window opening to starting the movement";
        let reaction: f64 = options.number("reaction", help, 0.1, 0.0..=60.0)?;
        let help = "The share of cues answered wrongly";
        let error_rate = options.number("error_rate", help, 0.0, 0.0..=1.0)?;
        // At the very instant the window opens, a press is still early.
        Ok(Self {
            reaction: reaction.max(0.001),
            error_rate,
            seen: None,
            plan: None,
            ready: 0.0,
            is_awaited: false,
        })
    }

    fn hint(&self) -> String {
        "A bot is playing.".into()
    }

    fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => {
                (self.seen, self.plan, self.ready) = (None, None, 0.0)
            }
            // A cue that was up before a rest has another window after it.
            EventKind::RestStarted { .. } => {
                self.seen = None;
                self.plan = None;
            }
            EventKind::PlayerWaiting => self.is_awaited = true,
            EventKind::CueEnded { .. } => self.is_awaited = false,
            _ => {}
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        let Some(cue) = game.cue().filter(|_| game.phase == Phase::Playing) else { return };
        if self.seen.replace(cue.id) != Some(cue.id) || (self.is_awaited && self.plan.is_none()) {
            self.plan = self.plan_for(cue, game);
        }
        match self.plan {
            Some((t, ..)) if t > game.t => out.wake_at(t),
            Some((_, action, recover)) => {
                out.send(action);
                (self.plan, self.ready) = (None, game.t + f64::from(recover));
            }
            None => {}
        }
    }
}

export_input!(Bot);
