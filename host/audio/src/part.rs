//! One view's part in the mix: checks what it asks for, and works out what is new.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_4;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use headlong_config::Mixing;
use headlong_plugin_api::sound::{MOST_SOUNDS, Sound, Soundtrack, Voice};

use crate::clip::Clip;
use crate::mixer::Entry;
use crate::note::{Note, Source};
use crate::speech::Speech;
use crate::{Frame, RATE};

/// The frames that one view's samples may hold: ten minutes, or 230 MB.
const MOST_FRAMES: usize = 600 * RATE as usize;
const MOST_SAMPLES: usize = 10_000;
/// A named sound that has begun, and is then put off by this many seconds, begins again.
const PUT_OFF: f64 = 0.1;

/// A view's samples and named sounds. Dropping it silences those.
#[derive(Debug, Default)]
pub struct Part {
    samples: HashMap<u64, Arc<Clip>>,
    /// In all its samples.
    frames: usize,
    named: HashMap<u64, Arc<Mutex<Note>>>,
}

impl Part {
    /// Takes the view's latest soundtrack, and returns the notes that are new in it.
    pub(crate) fn follow(
        &mut self,
        track: &Soundtrack,
        now: f64,
        speed: f64,
        mixing: &Mixing,
        speech: &mut Speech,
    ) -> Result<Vec<Entry>> {
        ensure!(track.sounds.len() <= MOST_SOUNDS, "made more than {MOST_SOUNDS} sounds at once");
        ensure!(
            self.samples.len() + track.samples.len() <= MOST_SAMPLES,
            "holds more than {MOST_SAMPLES} samples. Make each once, in `new`"
        );
        for (number, file) in &track.samples {
            let clip = Clip::decode(file, MOST_FRAMES - self.frames).context(
                "played a sample that cannot be read. Save it as an uncompressed WAV file",
            )?;
            self.frames += clip.frames.len();
            let replaced = self.samples.insert(*number, Arc::new(clip));
            self.frames -= replaced.map_or(0, |clip| clip.frames.len());
        }
        let (mut earlier, mut entries) = (std::mem::take(&mut self.named), Vec::new());
        for sound in &track.sounds {
            check(sound)?;
            // Nothing comes nearer in a frozen game.
            let is_wanted = mixing.volume > 0.0 && (speed > 0.0 || sound.name.is_none());
            let Some(source) = is_wanted.then(|| self.source(sound, mixing, speech)).flatten()
            else {
                continue;
            };
            let after = f64::from(sound.after) / if speed > 0.0 { speed } else { 1.0 };
            let note = Note {
                source,
                at: now + (after - mixing.latency).max(0.0),
                skip: (-after).max(0.0),
                pitch: sound.pitch.clamp(0.01, 100.0).into(),
                gains: gains(sound, mixing),
                fades: sound.fades,
            };
            match sound.name {
                None => entries.push(Entry::new(note, None)),
                Some(name) if self.named.contains_key(&name) => {
                    bail!(
                        "gave two sounds one name. Add what tells them apart, as in `.named((cue.id, choice.side))`"
                    )
                }
                Some(name) => {
                    let kept = earlier.remove(&name).filter(|known| revise(known, &note, now));
                    let shared = kept.unwrap_or_else(|| {
                        let shared = Arc::new(Mutex::new(note.clone()));
                        entries.push(Entry::new(note, Some(Arc::downgrade(&shared))));
                        shared
                    });
                    self.named.insert(name, shared);
                }
            }
        }
        Ok(entries)
    }

    fn source(&self, sound: &Sound, mixing: &Mixing, speech: &mut Speech) -> Option<Source> {
        match &sound.voice {
            &Voice::Tone { hertz, seconds } => Some(Source::Tone {
                wave: sound.wave,
                hertz: hertz.clamp(0.0, 20_000.0).into(),
                glide: sound.glide.clamp(0.01, 100.0).into(),
                seconds: seconds.into(),
            }),
            Voice::Sample { number } => self.samples.get(number).cloned().map(Source::Sample),
            Voice::Speech { words } if mixing.speech != Some(false) => {
                speech.say(words).map(Source::Speech)
            }
            _ => None,
        }
    }
}

/// Brings a named sound up to date, unless it has to begin again.
fn revise(known: &Mutex<Note>, new: &Note, now: f64) -> bool {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    let has_begun = known.at <= now;
    if has_begun && new.at > now && new.at > known.at + PUT_OFF {
        return false;
    }
    *known = if has_begun {
        Note { at: known.at, skip: known.skip, ..new.clone() }
    } else {
        new.clone()
    };
    true
}

fn check(sound: &Sound) -> Result<()> {
    let (hertz, seconds) = match sound.voice {
        Voice::Tone { hertz, seconds } => (hertz, seconds),
        _ => (0.0, 0.0),
    };
    let Sound { after, pan, pitch, glide, volume, .. } = *sound;
    let names = ["frequency", "length", "`after`", "pan", "pitch", "glide", "volume"];
    for (name, value) in names.into_iter().zip([hertz, seconds, after, pan, pitch, glide, volume]) {
        ensure!(
            value.is_finite(),
            "made a sound whose {name} is {value}. Look for a division by zero"
        );
    }
    Ok(())
}

/// The gains that keep a sound equally loud wherever it is panned.
fn gains(sound: &Sound, mixing: &Mixing) -> [Frame; 2] {
    let volume = sound.volume.clamp(0.0, 1.0) * mixing.volume;
    if mixing.mono {
        return [[volume * FRAC_PI_4.cos() / 2.0; 2]; 2];
    }
    let (right, left) = ((sound.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
    [[volume * left.max(0.0), 0.0], [0.0, volume * right]]
}
