//! A good view for the ear, but for the one flaw that the variable `FLAW` names.

use headlong_plugin_api::prelude::*;

struct Flawed(String);

impl View for Flawed {
    const PICTURE: bool = false;

    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self(std::env::var("FLAW").unwrap_or_default()))
    }

    fn sound(&mut self, game: &Snapshot, speaker: &mut Speaker) {
        let Some(cue) = game.cue() else { return };
        let (side, now) = (cue.choices[0].side.x(), cue.opens_in);
        let (pan, note, after) = match self.0.as_str() {
            "silent" => return,
            "speaks" => {
                speaker.say(cue.label()).after(now).named(cue.id);
                return;
            }
            "same-ways" => (0.0, 0.0, now),
            "pan-only" => (side, 0.0, now),
            "untimed" => (side, side, cue.closes_in - 0.75),
            "early" => (side, side, now - 0.4),
            "nan" => (f32::NAN, side, now),
            _ => (side, side, now),
        };
        speaker.tone(440.0 + 100.0 * note, 0.7).pan(pan).after(after).named(cue.id);
    }
}

export_view!(Flawed);
