//! The game by ear, enough to play with the screen off.
//!
//! Every sound for a cue is asked for ahead of time and by name, so the host can start it early for
//! slow headphones, and calls it off when the cue changes or the game pauses.

mod clutter;
mod cues;
mod effects;
mod outcomes;

use headlong_plugin_api::prelude::*;

use crate::cues::{Approach, Cues};
use crate::effects::Effects;
use crate::outcomes::Outcome;

struct SoundView {
    cues: Cues,
    outcome_volume: f32,
    effects: Effects,
    effects_volume: f32,
    clutter: f32,
    narrates: bool,
    /// What has happened since the last call. After a leap in time only the latest is worth hearing.
    outcome: Option<Outcome>,
    has_committed: bool,
}

impl SoundView {
    fn offer_previews(&self, game: &Snapshot, speaker: &mut Speaker) {
        let cues = [
            ("Left", Exits::LEFT, 1.6),
            ("Right", Exits::RIGHT, 1.6),
            ("Either way", Exits::BOTH, 1.6),
            ("Time to turn", Exits::BOTH, 0.0),
        ];
        let others = [Direction::Up, Direction::Down]
            .into_iter()
            .filter(|way| game.actions.contains(&way.action()));
        let others: Vec<_> = others.map(|way| (way.label(), Exits::from_iter([way]))).collect();
        if game.gauge(Gauge::STEPS).is_some() && speaker.preview(game.phrase("STOP")) {
            self.cues.drone(1.5, speaker);
        }
        if game.actions.contains(&Action::FIRE) && speaker.preview(game.phrase("Fire")) {
            let cue = Cue { closes_in: 0.5, choices: vec![Choice::default()], ..Cue::default() };
            self.cues.preview(&cue, &game.preferences, speaker);
        }
        if game.gauge(Gauge::COINS).is_some() && speaker.preview(game.phrase("A coin")) {
            Outcome::Coin.play(self.outcome_volume, speaker);
        }
        for (label, exits, opens_in) in cues
            .into_iter()
            .chain(others.iter().map(|(label, exits)| (label.as_str(), *exits, 1.6)))
        {
            if speaker.preview(game.phrase(label)) {
                let choices = exits.iter().map(|side| Choice::turn(side, 0.0)).collect();
                let cue = Cue { opens_in, closes_in: opens_in + 0.5, choices, ..Cue::default() };
                self.cues.preview(&cue, &game.preferences, speaker);
            }
        }
        for (label, outcome) in [
            ("A good turn", Outcome::Success),
            ("A slip", Outcome::Slip),
            ("A miss", Outcome::Miss),
        ] {
            if speaker.preview(game.phrase(label)) {
                outcome.play(self.outcome_volume, speaker);
            }
        }
    }
}

impl View for SoundView {
    const PICTURE: bool = false;

    fn new(o: &mut Options) -> Result<Self> {
        let approaches =
            [("beats", Approach::Beats), ("pitch", Approach::Pitch), ("silent", Approach::Silent)];
        let help =
            "How a turn nears: quickening beats, a rising pitch, or silence until it is time";
        let cues = Cues {
            approach: o.choice("approach", help, &approaches)?,
            says_the_way: o.flag("say_way", "Speak each turn's direction too", false)?,
            pitch: o.number("pitch", "Multiplies the cues' frequencies", 1.0, 0.5..=2.0)?,
            approach_volume: o.number(
                "approach_volume",
                "How loud a nearing turn is",
                0.3,
                0.0..=1.0,
            )?,
            now_volume: o.number("now_volume", "How loud \"now\" is", 0.8, 0.0..=1.0)?,
        };
        Ok(Self {
            cues,
            outcome_volume: o.number(
                "outcome_volume",
                "How loud success and failure are",
                0.4,
                0.0..=1.0,
            )?,
            effects: Effects::default(),
            effects_volume: o.number(
                "effects_volume",
                "How loud shots, hits and footsteps are",
                0.35,
                0.0..=1.0,
            )?,
            clutter: o.number(
                "clutter",
                "How much jungle there is to hear through",
                0.0,
                0.0..=1.0,
            )?,
            narrates: o.flag("narrate", "Speak the menus, lives and rests", true)?,
            outcome: None,
            has_committed: false,
        })
    }

    fn event(&mut self, event: &Event) {
        self.effects.event(event);
        // A turn that waited for the other players was praised when it was asked for.
        let was_praised = matches!(event.kind, EventKind::TurnSucceeded { .. })
            && std::mem::take(&mut self.has_committed);
        self.has_committed |= matches!(event.kind, EventKind::TurnCommitted { .. });
        self.outcome = Outcome::of(event).filter(|_| !was_praised).or(self.outcome);
    }

    fn sound(&mut self, game: &Snapshot, speaker: &mut Speaker) {
        let has_role = game.player().role.is_some();
        // Those who can see a world, and have axes to move in it by, would only be nagged by its cues.
        let has_cues = !has_role || speaker.is_alone() || !game.axes.contains(&Axis::STEER);
        let cue = game
            .cue()
            .filter(|_| has_cues && game.phase == Phase::Playing && !game.player().is_stand_in);
        cue.into_iter().for_each(|cue| self.cues.play(cue, &game.preferences, speaker));
        // Two who share a world share its sounds too.
        if has_role && game.viewer > 0 && !game.is_shared {
            return;
        }
        self.effects.play(self.effects_volume, game, speaker);
        if let Some(outcome) = self.outcome.take() {
            outcome.play(self.outcome_volume, speaker);
        }
        if let Some(words) = speaker.narration().filter(|_| self.narrates) {
            speaker.say(words);
        }
        if game.phase == Phase::Playing {
            clutter::play(self.clutter, game, speaker);
        } else {
            self.offer_previews(game, speaker);
        }
    }
}

export_view!(SoundView);

#[cfg(test)]
mod tests {
    use headlong_plugin_api::sound::Voice;
    use headlong_plugin_api::testing::*;

    use super::*;

    fn heard(options: Options, game: &Snapshot) -> Vec<Sound> {
        listen(&mut SoundView::new(&mut { options }).unwrap(), game)
    }

    fn with(approach: &str) -> Options {
        Options::default().with("approach", approach)
    }

    #[test]
    fn beats_quicken_and_a_pitch_rises_up_to_the_opening() {
        let game = running(Exits::LEFT, 2.0);
        let mut beats: Vec<_> =
            heard(with("beats"), &game).iter().map(|sound| sound.after).collect();
        beats.sort_by(f32::total_cmp);
        beats.dedup();
        let gaps: Vec<_> = beats[1..].windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(gaps.len() > 4 && gaps.is_sorted_by(|a, b| a > b), "{gaps:?}");
        assert_eq!(beats.last(), Some(&2.0));
        assert!(
            heard(with("pitch"), &game).iter().any(|sound| sound.glide > 1.0 && sound.after < 0.1)
        );
    }

    #[test]
    fn the_silent_approach_has_nothing_before_the_opening() {
        let sounds = heard(with("silent"), &running(Exits::RIGHT, 2.0));
        assert!(!sounds.is_empty() && sounds.iter().all(|sound| sound.after == 2.0));
    }

    #[test]
    fn nothing_says_now_in_a_pause_or_while_a_cool_down_outlasts_the_window() {
        let paused = Snapshot { phase: Phase::Suspended, ..waiting(Exits::LEFT) };
        let mut locked = waiting(Exits::LEFT);
        locked.cues[0].opens_in = locked.cues[0].closes_in + 0.1;
        assert_eq!([paused, locked].map(|game| heard(Options::default(), &game)), [[], []]);
    }

    #[test]
    fn centred_cues_are_in_both_ears_and_still_differ() {
        let centred = |exits| {
            let mut game = waiting(exits);
            game.preferences.centered_cues = true;
            let sounds = heard(Options::default(), &game);
            assert!(sounds.iter().all(|sound| sound.pan == 0.0));
            sounds.into_iter().map(|sound| sound.voice).collect::<Vec<Voice>>()
        };
        assert_ne!(centred(Exits::LEFT), centred(Exits::RIGHT));
    }
}
