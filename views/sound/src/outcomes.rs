//! How a try went. These are all in the middle, and keep clear of the cues' pitches: good news is
//! high, pure and rising, and bad news is low, rough and falling.

use headlong_plugin_api::prelude::*;

#[derive(Clone, Copy)]
pub enum Outcome {
    Tick,
    Success,
    Slip,
    Miss,
    Finish,
    Coin,
}

impl Outcome {
    pub fn of(event: &Event) -> Option<Self> {
        Some(match event.kind {
            EventKind::CountdownTick { .. } | EventKind::Banked { .. } => Self::Tick,
            EventKind::TurnSucceeded { forced: false, .. }
            | EventKind::TurnCommitted { .. }
            | EventKind::Scored { .. }
            | EventKind::ObstacleCleared { .. }
            | EventKind::CardSwiped { .. }
            | EventKind::CheckpointReached { .. }
            | EventKind::TrapEnded { is_won: true } => Self::Success,
            EventKind::CoinTaken => Self::Coin,
            EventKind::TurnRefused { reason, .. } if reason != Refusal::Paused => Self::Slip,
            EventKind::PlayerFailed | EventKind::PlayerHurt | EventKind::WayLost { .. } => {
                Self::Miss
            }
            EventKind::RestStarted { .. } | EventKind::PlayerFinished => Self::Finish,
            _ => return None,
        })
    }

    pub fn play(self, volume: f32, speaker: &mut Speaker) {
        // Each note's timbre, frequency, start, length and glide.
        let notes: &[(Wave, f32, f32, f32, f32)] = match self {
            Self::Tick => &[(Wave::Sine, 740.0, 0.0, 0.15, 1.0)],
            Self::Success => {
                &[(Wave::Sine, 1568.0, 0.0, 0.1, 1.0), (Wave::Sine, 2093.0, 0.06, 0.2, 1.0)]
            }
            Self::Coin => &[(Wave::Sine, 3136.0, 0.0, 0.09, 1.0)],
            Self::Slip => &[(Wave::Saw, 98.0, 0.0, 0.12, 1.0), (Wave::Saw, 98.0, 0.11, 0.16, 1.0)],
            Self::Miss => {
                &[(Wave::Noise, 250.0, 0.0, 0.5, 0.4), (Wave::Saw, 170.0, 0.0, 0.9, 0.35)]
            }
            Self::Finish => &[
                (Wave::Sine, 1319.0, 0.0, 0.3, 1.0),
                (Wave::Sine, 1568.0, 0.12, 0.3, 1.0),
                (Wave::Sine, 2093.0, 0.24, 0.9, 1.0),
            ],
        };
        for &(wave, hertz, after, seconds, glide) in notes {
            // The ear is far less keen on low notes.
            let volume = if hertz < 300.0 { 2.0 * volume } else { volume };
            speaker.tone(hertz, seconds).wave(wave).glide(glide).fade().volume(volume).after(after);
        }
    }
}
