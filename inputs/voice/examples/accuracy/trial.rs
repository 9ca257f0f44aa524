//! Teaches words as `headlong calibrate` does, and scores what is then made of others.

use headlong_input_voice::ear::Ear;
use headlong_input_voice::words::Words;
use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::core::options::Given;
use headlong_plugin_api::prelude::*;
use rand_pcg::Pcg32;

use super::speech::{Manner, RATE, Room, say};

/// Each is taught by its own name.
pub const ACTIONS: [Action; 6] =
    [Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::CHOOSE, Action::PAUSE];
/// The speed and pitch of a lesson's three rounds.
const ROUNDS: [(u32, u32); 3] = [(165, 50), (155, 46), (175, 54)];
/// Seconds of the room before and after each word.
const PAUSES: [f32; 2] = [0.8, 0.5];

#[derive(Default)]
pub struct Score {
    pub right: usize,
    pub wrong: usize,
    pub missed: usize,
    pub untaught: usize,
    /// The untaught words that acted.
    pub accepted: Vec<&'static str>,
    /// Seconds of sound from the end of each right word to its action.
    pub delays: Vec<f32>,
}

pub fn teach(voice: &'static str, random: &mut Pcg32) -> Words {
    let (mut words, mut ear) = (Words::new(&mut Options::default()).unwrap(), Ear::new(RATE));
    for (speed, pitch) in ROUNDS {
        for action in ACTIONS {
            words.learn(Lesson { action: Some(action) });
            let word = say(action.name(), Manner(voice, speed, pitch));
            for frame in ear.hear(&Room::QUIET.around(&word, PAUSES, random)) {
                words.hear(&frame);
            }
        }
    }
    let values = words.learn(Lesson { action: None });
    let given = Given { values, actions: ACTIONS.into(), ..Given::default() };
    Words::new(&mut Options::new(given)).unwrap()
}

impl Score {
    /// Plays `sound`, in which `text` is said, and counts the outcome.
    pub fn add(
        &mut self,
        words: &mut Words,
        text: &'static str,
        sound: &[f32],
        room: Room,
        random: &mut Pcg32,
    ) {
        let (heard, mut ear) = (room.around(sound, PAUSES, random), Ear::new(RATE));
        words.interrupt();
        // Blocks of 10 ms, as from a microphone.
        let (block, mut acts) = (RATE as usize / 100, Vec::new());
        for (index, samples) in heard.chunks(block).enumerate() {
            let delay =
                (((index + 1) * block) as f32 - sound.len() as f32) / RATE as f32 - PAUSES[0];
            let frames = ear.hear(samples);
            acts.extend(frames.iter().filter_map(|frame| Some((words.hear(frame)?, delay))));
        }
        match (ACTIONS.iter().find(|action| action.name() == text), &acts[..]) {
            (None, acts) => {
                self.untaught += 1;
                self.accepted.extend(acts.first().map(|_| text));
            }
            (Some(_), []) => self.missed += 1,
            (Some(&meant), &[(action, delay)]) if action == meant => {
                self.right += 1;
                self.delays.push(delay);
            }
            (Some(_), _) => self.wrong += 1,
        }
    }
}
