//! The options that every input with signals shares.

use headlong_core::Action;
use headlong_core::options::{Options, Read};
use serde::{Deserialize, Serialize};

/// No device's numbers are this large, and sums of them stay far inside an `f32`.
pub(super) const LARGEST: f32 = 1e12;

/// A movement of one signal that performs an action.
#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    /// The signal's name, as its input gives it.
    pub signal: String,
    /// What it does.
    pub action: Action,
    /// How far a full movement takes the signal from rest; below zero for one that lowers it. Each
    /// side has its own, so a weak side needs no more effort than a strong one.
    pub reach: f32,
    /// The signal at rest; `None` to measure it at the start and in each countdown.
    pub rest: Option<f32>,
    /// Whether its signal is only ever off or on, and so gives presses even when others are
    /// [analog](Tuning::analog).
    pub is_button: bool,
}

impl Trigger {
    /// A trigger whose rest is measured.
    pub fn new(signal: &str, action: Action, reach: f32) -> Self {
        Self { signal: signal.into(), action, reach, rest: None, is_button: false }
    }

    /// The same, with a known rest.
    pub fn resting_at(self, rest: f32) -> Self {
        Self { rest: Some(rest), ..self }
    }

    /// Reads the option `triggers`. With none set, the result is `usual`.
    pub(super) fn read_all(options: &mut Options, usual: &[Self]) -> Read<Vec<Self>> {
        let help = "The movements, each like { signal = \"x\", action = \"left\", reach = -5 }; \
                    `headlong calibrate` writes them";
        let typed = options.rows("triggers", help, |row| {
            let signal = row.text("signal", "The signal's name", "")?.trim().to_owned();
            let action = row.action("action", "What it does")?;
            let help = "How far a full movement takes the signal from rest, with its sign";
            let reach = row.number("reach", help, 1.0, -LARGEST..=LARGEST)?;
            let help = "The signal at rest; measured if unset";
            let rest = row.optional_number("rest", help, -LARGEST..=LARGEST)?;
            if reach == 0.0 {
                return Err(row.error("reach", "is 0, which is no movement. Give it a size."));
            }
            let signal = row.required("signal", Some(signal).filter(|name| !name.is_empty()))?;
            let is_button = usual.iter().any(|usual| usual.is_button && usual.signal == signal);
            Ok(Self { signal, action: row.required("action", action)?, reach, rest, is_button })
        })?;
        Ok(if typed.is_empty() { usual.into() } else { typed })
    }
}

/// How signals are judged. Times are in seconds, and levels are shares of a trigger's reach.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// The time over which a signal is averaged.
    pub smoothing: f64,
    /// The level at which a movement counts.
    pub threshold: f32,
    /// The level under which the signal is at rest. The gap to `threshold` absorbs noise.
    pub release: f32,
    /// How long the level must stay up.
    pub dwell: f64,
    /// How long the signal must be back at rest, so that a rebound is not the next movement.
    pub settle: f64,
    /// The time in which the baseline follows a signal at rest; 0 for never.
    pub drift: f64,
    /// The silence after which the signal is lost; 0 for never.
    pub timeout: f64,
    /// The rest of a trigger that gives none; `None` to measure it.
    pub rest: Option<f32>,
    /// Whether, in a game with axes, a movement sets an axis by how far it goes, in place of a press.
    pub analog: bool,
}

impl Default for Tuning {
    /// For a body's movement, through a sensor that reports steadily.
    fn default() -> Self {
        Self {
            smoothing: 0.04,
            threshold: 0.6,
            release: 0.3,
            dwell: 0.04,
            settle: 0.15,
            drift: 30.0,
            timeout: 2.0,
            rest: None,
            analog: false,
        }
    }
}

impl Tuning {
    /// For buttons and sticks, which rest at zero and report only their changes.
    pub const IMMEDIATE: Self = Self {
        smoothing: 0.0,
        threshold: 0.6,
        release: 0.3,
        dwell: 0.0,
        settle: 0.0,
        drift: 0.0,
        timeout: 0.0,
        rest: Some(0.0),
        analog: false,
    };

    /// Reads the options, with these values as their defaults.
    pub(super) fn read(self, o: &mut Options) -> Read<Self> {
        let help = "The share of its reach at which a movement counts";
        let threshold = o.number("threshold", help, self.threshold, 0.05..=1.0)?;
        let help = "The share under which the signal is back at rest";
        let release = o.number("release", help, self.release, 0.01..=0.95)?;
        o.ordered(("release", release), ("threshold", threshold))?;
        let help = "In a game with axes, steer by how far a movement goes, and not by presses";
        let analog = o.flag("analog", help, self.analog)?;
        let mut seconds = |name, help, usual| o.number(name, help, usual, 0.0..=600.0);
        Ok(Self {
            threshold,
            release,
            smoothing: seconds("smoothing", "Seconds to average a signal over", self.smoothing)?,
            dwell: seconds("dwell", "Seconds that a movement must be held", self.dwell)?,
            settle: seconds("settle", "Seconds at rest before the next movement", self.settle)?,
            drift: seconds("drift", "Seconds for rest to follow a drift; 0 for never", self.drift)?,
            timeout: seconds(
                "timeout",
                "Seconds of silence that pause; 0 for never",
                self.timeout,
            )?,
            rest: self.rest,
            analog,
        })
    }
}
