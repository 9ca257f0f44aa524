//! Which way, and when. A side has its ear, and also its own register and timbre, for a player with
//! one good ear or one speaker: left is low and hollow, and right is high and soft.

use headlong_plugin_api::prelude::*;

/// Seconds before the opening at which beats fall. Each gap is about a third longer than the next.
const BEATS: [f32; 10] = [0.12, 0.28, 0.5, 0.8, 1.2, 1.7, 2.4, 3.3, 4.5, 6.0];
/// The longest that a pitch rises for, in seconds. Any slower and no rise is heard.
const LONGEST_RISE: f32 = 3.0;
/// Seconds of silence before "now", so that it stands out.
const BREATH: f32 = 0.06;
/// Seconds between reminders, while a window stays open.
const REMINDER: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    Beats,
    Pitch,
    Silent,
}

pub struct Cues {
    pub approach: Approach,
    pub says_the_way: bool,
    pub pitch: f32,
    pub approach_volume: f32,
    pub now_volume: f32,
}

/// A side's timbre, and its frequency as it nears. "Now" is an octave above.
fn instrument(side: Direction) -> (Wave, f32) {
    let (wave, hertz) = match side.x() {
        ..0.0 => (Wave::Square, 220.0),
        0.0 => (Wave::Saw, 349.0),
        _ => (Wave::Triangle, 523.0),
    };
    // Up is a third higher, and down a third lower.
    (wave, hertz * 1.26_f32.powf(-side.y()))
}

impl Cues {
    /// Asks for the sounds of the cue that the player is being given.
    pub fn play(&self, cue: &Cue, preferences: &Preferences, speaker: &mut Speaker) {
        // After a slip the keys can stay locked until it is too late.
        if cue.opens_in >= cue.closes_in || cue.is_answered {
            return;
        }
        if cue.kind == CueKind::Refrain {
            // It starts with the warning, softly, and lasts for as long as it is asked for.
            let share = if cue.forbids() { 1.0 } else { 0.4 };
            self.drone(600.0, speaker).volume(share * self.approach_volume * 2.0).named(cue.id);
            return;
        }
        for decoy in &cue.decoys {
            // A decoy nears as any turn does, but its bell never rings.
            let name = |sound: &mut Sound, part: (Direction, i32)| {
                sound.volume *= if part.1 < 0 { 0.7 } else { 0.0 };
                sound.named((cue.id, part));
            };
            self.arrange(decoy, preferences, speaker, name);
        }
        let name = |sound: &mut Sound, part: (Direction, i32)| _ = sound.named((cue.id, part));
        self.arrange(cue, preferences, speaker, name);
        if self.says_the_way && cue.question.is_none() && self.approach != Approach::Silent {
            speaker.say(cue.label()).named(cue.id);
        }
    }

    /// The sound of "keep still".
    pub fn drone<'a>(&self, seconds: f32, speaker: &'a mut Speaker) -> &'a mut Sound {
        speaker.tone(123.0 * self.pitch, seconds).wave(Wave::Saw)
    }

    /// Plays a whole cue, from this one call.
    pub fn preview(&self, cue: &Cue, preferences: &Preferences, speaker: &mut Speaker) {
        self.arrange(cue, preferences, speaker, |_, _| {});
    }

    fn arrange(
        &self,
        cue: &Cue,
        preferences: &Preferences,
        speaker: &mut Speaker,
        name: impl Fn(&mut Sound, (Direction, i32)),
    ) {
        let (warning, share) = (cue.age + cue.opens_in, (cue.choices.len() as f32).sqrt().recip());
        // The window can stay open for long, as when the runner waits.
        let reminders = (-cue.opens_in / REMINDER + 0.5).max(0.0) as i32;
        let now = cue.opens_in + reminders as f32 * REMINDER;
        for side in cue.choices.iter().map(|choice| choice.side) {
            let (wave, hertz) = instrument(side);
            let pan = if preferences.centered_cues { 0.0 } else { side.x() };
            // The number tells one sound of an approach from another.
            let mut near = |number: i32, seconds: f32, after: f32, glide: f32| {
                let sound = speaker.tone(hertz * self.pitch, seconds).wave(wave).glide(glide);
                name(
                    sound.pan(pan).volume(self.approach_volume * share).after(after),
                    (side, -number),
                );
            };
            // The first beat comes with the cue, to say which way as early as can be.
            let first_gap = BEATS[0] + 0.01;
            match self.approach {
                Approach::Beats if warning > first_gap => {
                    near(1, 0.07, -cue.age, 1.0);
                    let beats =
                        (2..).zip(BEATS).filter(|&(_, before)| before < warning - first_gap);
                    beats.for_each(|(number, before)| {
                        near(number, 0.055, cue.opens_in - before, 1.0)
                    });
                }
                Approach::Pitch if warning > first_gap => {
                    let rise = warning.min(LONGEST_RISE);
                    near(2, rise - BREATH, cue.opens_in - rise, 1.5);
                    if warning > rise + first_gap {
                        near(1, 0.1, -cue.age, 1.0);
                    }
                }
                _ => {}
            }
            let bell = speaker.tone(2.0 * hertz * self.pitch, 0.45).wave(wave).fade();
            name(bell.pan(pan).volume(self.now_volume * share).after(now), (side, 2 * reminders));
            // The strike is the same on every side, and nothing else sounds like it.
            let strike = speaker.tone(5000.0, 0.04).wave(Wave::Noise).fade();
            name(
                strike.pan(pan).volume(0.6 * self.now_volume * share).after(now),
                (side, 2 * reminders + 1),
            );
        }
    }
}
