//! Measures words mode on synthetic speech at speeds, pitches and noise that it was not taught with.
//!
//! `cargo run -p headlong-input-voice --example accuracy`
//!
//! Add `-- tuning` for other voices, words and rooms. Choose constants on those alone, so that the
//! figures of the plain run stay honest.

mod speech;
mod trial;

use std::collections::BTreeMap;

use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use speech::{Manner, Room, say};
use trial::{ACTIONS, Score};

struct Conditions {
    voices: &'static [&'static str],
    /// Words a minute, and pitch.
    manners: &'static [(u32, u32)],
    rooms: &'static [(&'static str, Room)],
    untaught: &'static [&'static str],
}

const fn room(quietness: f32, dullness: f32) -> Room {
    Room { quietness, dullness, echoes: false }
}

const TUNING: Conditions = Conditions {
    voices: &["en", "en-us+f2", "en+m3"],
    manners: &[(130, 35), (200, 65), (140, 70), (210, 30)],
    rooms: &[
        ("quiet", Room::QUIET),
        ("hiss, 15 dB", room(15.0, 0.2)),
        ("fan, 12 dB", room(12.0, 0.8)),
    ],
    untaught: &[
        "yes",
        "no",
        "go",
        "hello",
        "table",
        "seven",
        "water",
        "jump",
        "green",
        "well done",
    ],
};

const MEASURING: Conditions = Conditions {
    voices: &["en-us", "en+f3", "en-gb-scotland+m2", "en-029+f4", "en-gb-x-rp+m7", "en-us+klatt"],
    manners: &[(110, 40), (125, 75), (145, 25), (190, 80), (205, 60), (230, 20)],
    rooms: &[
        ("quiet", Room::QUIET),
        ("echoes", Room { echoes: true, ..Room::QUIET }),
        ("hiss, 20 dB", room(20.0, 0.0)),
        ("fan, 20 dB", room(20.0, 0.9)),
        ("hiss, 10 dB", room(10.0, 0.0)),
        ("fan, 10 dB", room(10.0, 0.9)),
        ("hiss, 5 dB", room(5.0, 0.0)),
    ],
    untaught: &[
        "stop",
        "again",
        "okay",
        "wait",
        "help",
        "oops",
        "three",
        "faster",
        "thank you",
        "look",
        "mum",
        "is it my turn",
    ],
};

/// Near twins of the taught words, counted apart.
const RHYMES: [&str; 4] = ["light", "cup", "town", "shoes"];

fn main() {
    let is_tuning = std::env::args().any(|argument| argument == "tuning");
    let (conditions, rhymes) = if is_tuning { (TUNING, &[][..]) } else { (MEASURING, &RHYMES[..]) };
    let mut random = Pcg32::seed_from_u64(1);
    let mut scores: Vec<[Score; 2]> = conditions.rooms.iter().map(|_| Default::default()).collect();
    let taught = const { &ACTIONS }.iter().map(|action| action.name());
    let texts: Vec<_> = taught.chain(conditions.untaught.iter().chain(rhymes).copied()).collect();
    for &voice in conditions.voices {
        let mut words = trial::teach(voice, &mut random);
        for &(speed, pitch) in conditions.manners {
            for &text in &texts {
                let sound = say(text, Manner(voice, speed, pitch));
                for (&(_, room), scores) in conditions.rooms.iter().zip(&mut scores) {
                    let score = &mut scores[usize::from(rhymes.contains(&text))];
                    score.add(&mut words, text, &sound, room, &mut random);
                }
            }
        }
    }
    report(&conditions, &scores);
}

fn report(conditions: &Conditions, scores: &[[Score; 2]]) {
    println!("| Room | Right | Missed | Wrong | Untaught words that act | Rhymes that act |");
    println!("|---|---|---|---|---|---|");
    let acting = |score: &Score| format!("{} of {}", score.accepted.len(), score.untaught);
    for ((name, _), [score, rhymes]) in conditions.rooms.iter().zip(scores) {
        let Score { right, missed, wrong, .. } = *score;
        let share = 100.0 * right as f32 / (right + missed + wrong) as f32;
        let (untaught, rhymes) = (acting(score), acting(rhymes));
        println!("| {name} | {right} ({share:.0}%) | {missed} | {wrong} | {untaught} | {rhymes} |");
    }
    let mut accepted = BTreeMap::<_, usize>::new();
    for text in scores.iter().flat_map(|[score, _]| &score.accepted) {
        *accepted.entry(text).or_default() += 1;
    }
    println!("\nUntaught words that act: {accepted:?}");
    let mut delays = scores[0][0].delays.clone();
    delays.sort_by(f32::total_cmp);
    if let (Some(median), Some(longest)) = (delays.get(delays.len() / 2), delays.last()) {
        println!(
            "From a word's end to its action, in quiet: median {median:.3} s, longest {longest:.3} s"
        );
    }
}
