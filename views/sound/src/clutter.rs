//! Footsteps, birds and gusts: something to hear the cues through, for a harder game.

use headlong_plugin_api::prelude::*;

/// Seconds between chances for a sound, which is also the time of one stride.
const SLOT: f64 = 0.3;

pub fn play(amount: f32, game: &Snapshot, speaker: &mut Speaker) {
    let this_slot = (game.t / SLOT) as i64;
    // A named sound lasts only while it is asked for, so the slots just past are asked for too.
    for slot in (this_slot - 4..this_slot + 3).filter(|_| amount > 0.0) {
        let (random, after) = (
            |salt| scatter(game.seed << 32 ^ slot as u64, salt),
            (slot as f64 * SLOT - game.t) as f32,
        );
        if game.player().stance == Stance::Running {
            let step = speaker.tone(400.0 + 200.0 * random(0), 0.08).wave(Wave::Noise).fade();
            step.volume(0.3 * amount).after(after).named(("step", slot));
        }
        let wildlife = match random(1) / amount {
            ..0.35 => speaker.tone(2400.0 + 1500.0 * random(2), 0.14).glide(0.6 + random(3)),
            ..0.5 => speaker.tone(600.0 + 900.0 * random(2), 1.0).wave(Wave::Noise).glide(0.5),
            _ => continue,
        };
        wildlife.fade().volume(0.25 * amount).pan(2.0 * random(4) - 1.0);
        wildlife.after(after + 0.2 * random(5)).named(("wildlife", slot));
    }
}
