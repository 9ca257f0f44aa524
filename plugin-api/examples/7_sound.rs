//! Example 7, sound: a hum that rises on the side to turn to, a bell for "now", and a knock for a miss.
//!
//! Hear it with `headlong dev`, or save it with `--display none --duration 10 --audio-out run.wav`.

use headlong_plugin_api::prelude::*;

static KNOCK: Sample = Sample::new(include_bytes!("knock.wav"));

#[derive(Default)]
struct Hummer {
    has_missed: bool,
}

impl View for Hummer {
    // It takes no share of the display, and `headlong check` judges it by ear.
    const PICTURE: bool = false;

    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self::default())
    }

    fn event(&mut self, event: &Event) {
        self.has_missed |= event.kind == EventKind::PlayerFailed;
    }

    fn sound(&mut self, game: &Snapshot, speaker: &mut Speaker) {
        // A sound with no name plays each time it is asked for, so ask once.
        if std::mem::take(&mut self.has_missed) {
            speaker.sample(KNOCK);
        }
        if let Some(words) = speaker.narration() {
            speaker.say(words);
        }

        let Some(cue) = game.cue().filter(|_| game.phase == Phase::Playing) else { return };
        for choice in &cue.choices {
            // Some players hear with one ear, so the side sets the note as well as the pan.
            let side = choice.side.x();
            let hertz = 330.0 * 1.5_f32.powf(side);
            // A named sound is asked for in every call. It plays once, and follows what you ask.
            if !cue.is_open() {
                let hum = speaker.tone(hertz, 60.0).named(("hum", cue.id, choice.side));
                hum.pan(side).volume(0.2).pitch(1.0 + 0.3 * cue.progress());
            }
            // Asking ahead of time lets the host allow for slow headphones.
            let bell = speaker.tone(4.0 * hertz, 0.4).named(("bell", cue.id, choice.side));
            bell.pan(side).fade().after(cue.opens_in);
        }
    }
}

export_view!(Hummer);
