//! The tests that need system programs: synthetic speech, and a sound server for a microphone.

#[cfg(target_os = "linux")]
mod microphone;
#[cfg(target_os = "linux")]
mod server;
#[path = "../../examples/accuracy/speech.rs"]
mod speech;
#[path = "../../examples/accuracy/trial.rs"]
mod trial;

use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use speech::{Manner, Room, say};
use trial::{ACTIONS, Score};

#[test]
#[ignore = "needs espeak-ng"]
fn words_are_known_at_other_speeds_and_pitches_in_noise() {
    let (mut random, mut score) = (Pcg32::seed_from_u64(1), Score::default());
    let mut words = trial::teach("en", &mut random);
    let room = Room { quietness: 15.0, ..Room::QUIET };
    for manner in [Manner("en", 130, 35), Manner("en", 200, 65)] {
        let taught = const { &ACTIONS }.iter().map(|action| action.name());
        for text in taught.chain(["yes", "hello", "table", "seven", "green", "well done"]) {
            score.add(&mut words, text, &say(text, manner), room, &mut random);
        }
    }
    // One slip each way is allowed, as versions of espeak-ng differ.
    assert!(score.missed <= 1 && score.wrong == 0, "{} of 12 were right", score.right);
    assert!(score.accepted.len() <= 1, "{:?}", score.accepted);
    assert!(score.delays.iter().all(|&delay| delay < 0.25), "{:?}", score.delays);
}
