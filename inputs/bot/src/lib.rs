//! Plays any game from its cues, as a person with a steady reaction time would.

use headlong_plugin_api::prelude::*;
use rand_core::Rng;
use rand_pcg::Pcg32;

struct Bot {
    reaction: f64,
    error_rate: f64,
    /// The last cue that a plan was made for.
    seen: Option<u64>,
    /// When to act, and how.
    plan: Option<(f64, Action)>,
}

impl Bot {
    fn plan_for(&self, cue: &Cue, game: &Snapshot) -> Option<(f64, Action)> {
        // The dice depend only on the game and the cue, so the same seed replays the same slips.
        let mut dice = Pcg32::new(game.seed, cue.id << 8 | u64::from(cue.player));
        let mut roll = || f64::from(dice.next_u32()) / 2_f64.powi(32);
        let pick = (roll() * cue.choices.len() as f64) as usize;
        let action = if roll() < self.error_rate {
            // Go the wrong way. Where there is none, as at a T-junction, freeze.
            let offered =
                |action: &Action| cue.choices.iter().any(|choice| choice.action == *action);
            [Action::LEFT, Action::RIGHT].into_iter().find(|action| !offered(action))?
        } else {
            cue.choices.get(pick)?.action
        };
        Some((game.t + f64::from(cue.opens_in.max(0.0)) + self.reaction, action))
    }
}

impl Input for Bot {
    const SOURCE: Source = Source::Bot;

    fn new(options: &mut Options) -> Result<Self> {
        let help = "Seconds from the window opening to the press";
        let reaction: f64 = options.number("reaction", help, 0.1, 0.0..=60.0)?;
        let help = "The share of cues answered wrongly";
        let error_rate = options.number("error_rate", help, 0.0, 0.0..=1.0)?;
        // At the very instant the window opens, a press is still early.
        Ok(Self { reaction: reaction.max(0.001), error_rate, seen: None, plan: None })
    }

    fn hint(&self) -> String {
        "A bot is playing.".into()
    }

    fn event(&mut self, event: &Event) {
        if let EventKind::CountdownStarted { .. } = event.kind {
            (self.seen, self.plan) = (None, None);
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        let Some(cue) = game.cue().filter(|_| game.phase == Phase::Playing) else { return };
        if self.seen.replace(cue.id) != Some(cue.id) {
            self.plan = self.plan_for(cue, game);
        }
        match self.plan {
            Some((t, _)) if t > game.t => out.wake_at(t),
            Some((_, action)) => {
                out.send(action);
                self.plan = None;
            }
            None => {}
        }
    }
}

export_input!(Bot);
