//! Plays a recording's causes to a session, in place of inputs.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};
use headlong_config::Settings;
use headlong_plugin_api::core::EventKind;
use headlong_recording::{Cause, Item, Recording, Timed, game_in};

use crate::Session;

/// However long the player sat at game over, a replay moves on after this many seconds.
const LONGEST_GAME_OVER: f64 = 2.0;

/// A recording that is known to play back as it was played.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) causes: VecDeque<Timed>,
    /// The event log, as it was first written.
    pub(crate) lines: VecDeque<Box<str>>,
}

impl Replay {
    /// Makes `settings` the recording's game, and plays it through once, unseen. It is an error if
    /// today's rules give other events than the stored ones.
    pub fn check(recording: Recording, settings: &mut Settings) -> Result<Self> {
        settings.game = game_in(&recording.header.config)?;
        let advice = "It was changed, or made under other rules. `headlong report` still reads it.";
        ensure!(
            settings.game.suits(settings.players),
            "it has the wrong number of players. {advice}"
        );
        let (mut causes, mut stored, mut limit, mut last) =
            (VecDeque::new(), VecDeque::new(), f64::INFINITY, 0.0);
        for item in recording.items {
            last = item.t().min(limit);
            match item {
                Item::Cause(Timed { cause, .. }) => {
                    let is_new_game = matches!(cause, Cause::Game { .. });
                    causes.push_back(Timed { t: last, cause });
                    if is_new_game {
                        (limit, last) = (f64::INFINITY, 0.0);
                    }
                }
                Item::Event(event, line) => {
                    if event.kind == EventKind::GameOver {
                        limit = event.t + LONGEST_GAME_OVER;
                    }
                    stored.push_back((event, line));
                }
            }
        }
        causes.push_back(Timed { t: last, cause: Cause::End });

        let (mut session, mut expected) =
            (Session::replaying(settings, causes.clone()), stored.iter());
        loop {
            let events = session.take_news().events;
            for event in events.iter().filter(|event| event.is_logged()) {
                match expected.next() {
                    Some((stored, _)) if stored == event => {}
                    // It was cut short in the middle of this instant.
                    None if !recording.is_whole && event.t == last => {}
                    other => {
                        let stored = other.map_or("nothing", |(_, line)| line);
                        bail!(
                            "its actions do not give its events. It has {stored:.200}, where they give {}. {advice}",
                            serde_json::to_string(event)?
                        );
                    }
                }
            }
            let Some(next) = session.deadline() else { break };
            session.advance_to(next);
        }
        ensure!(expected.next().is_none(), "it has more events than its actions give. {advice}");
        Ok(Self { causes, lines: stored.into_iter().map(|(_, line)| line).collect() })
    }
}
