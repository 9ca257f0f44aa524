//! Plays a recording's causes through today's rules, and checks that they give its events.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};
use headlong_core::{Event, EventKind};

use crate::{Cause, Item, Recording, Run, Timed, game_in};

/// However long the player sat at game over, the next game comes after this many seconds.
const LONGEST_GAME_OVER: f64 = 2.0;

const ADVICE: &str = "It was changed, or made under other rules. `headlong report` still reads it.";

struct Playback<'a, F> {
    recording: &'a Recording,
    run: Run,
    /// The stored events that the rules have yet to give, each with its line.
    expected: VecDeque<(&'a Event, &'a str)>,
    take: F,
}

impl Recording {
    /// Its causes, for a replay. It is an error if today's rules make other events of them than the stored ones.
    pub fn checked_causes(&self) -> Result<Vec<Timed>> {
        let mut causes = Vec::new();
        self.play(|item| {
            if let Item::Cause(cause) = item {
                causes.push(cause);
            }
        })?;
        Ok(causes)
    }

    /// Plays it through, unseen, and gives `take` each cause and each event that today's rules log. It stops
    /// with an error at the first event that is not the stored one.
    pub fn play(&self, take: impl FnMut(Item)) -> Result<()> {
        let (game, players) = game_in(&self.header.config)?;
        let mut expected = VecDeque::new();
        for item in &self.items {
            if let Item::Event(event, line) = item {
                expected.push_back((event, &**line));
            }
        }
        let mut playback =
            Playback { recording: self, run: Run::new(game, players), expected, take };
        let mut latest = f64::INFINITY;
        let mut t = 0.0;
        for item in &self.items {
            t = item.t().min(latest);
            match item {
                Item::Event(event, _) if event.kind == EventKind::GameOver => {
                    latest = event.t + LONGEST_GAME_OVER;
                }
                Item::Event(..) => {}
                Item::Cause(Timed { cause, .. }) => {
                    playback.apply(t, cause)?;
                    if matches!(cause, Cause::Game { .. }) {
                        latest = f64::INFINITY;
                        t = 0.0;
                    }
                }
            }
        }
        if !self.is_whole {
            playback.apply(t, &Cause::End)?;
        }
        ensure!(playback.expected.is_empty(), "it has more events than its actions give. {ADVICE}");
        Ok(())
    }
}

impl<F: FnMut(Item)> Playback<'_, F> {
    fn apply(&mut self, t: f64, cause: &Cause) -> Result<()> {
        // One deadline at a time, so that a damaged time is found out long before it is reached.
        while let Some(next) = self.run.bus.deadline().filter(|&next| next < t) {
            self.run.bus.advance_to(next);
            self.check_events(t)?;
        }
        self.run.bus.advance_to(t);
        if matches!(cause, Cause::Game { .. } | Cause::End) {
            self.run.bus.leave();
        }
        self.check_events(t)?;
        (self.take)(Item::Cause(Timed { t, cause: cause.clone() }));
        self.run.apply(cause);
        self.check_events(t)
    }

    fn check_events(&mut self, until: f64) -> Result<()> {
        for event in self.run.bus.drain().filter(Event::is_logged) {
            // The order within one instant is not compared, as it differs between versions.
            let mut at_once = self.expected.iter().take_while(|(stored, _)| stored.t == event.t);
            // A recording may have been cut short in the middle of its last instant.
            let is_cut_off =
                self.expected.is_empty() && !self.recording.is_whole && event.t == until;
            if let Some(place) = at_once.position(|(stored, _)| **stored == event) {
                self.expected.remove(place);
            } else if self.recording.header.logs(&event) && !is_cut_off {
                let stored = self.expected.front().map_or("nothing", |(_, line)| line);
                let given = serde_json::to_string(&event)?;
                bail!(
                    "its actions do not give its events. It has {stored:.200}, where they give {given}. {ADVICE}"
                );
            }
            (self.take)(Item::Event(event, "".into()));
        }
        Ok(())
    }
}
