//! `[flight]`, and what follows from it.

use headlong_core::options::{Options, Read};

use crate::kit::read_lives;
use crate::{Effort, SessionShape};

/// The windows that a leg must have time for: the presses at its two ends can each be a window out,
/// once the error of the press before is counted.
const WINDOWS_A_LEG: f64 = 2.4;

/// In metres and seconds. A bank is a share of the fullest, from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) lives: Option<u32>,
    pub(super) shield: f64,
    pub(super) wreck: f64,
    pub(super) start: f64,
    ramp: f64,
    speeds: [f64; 2],
    densities: [f64; 2],
    pub(super) spacing: f64,
    pub(super) tree_width: f64,
    pub(super) wingspan: f64,
    pub(super) sight: f64,
    pub(super) drift: f64,
    pub(super) notches: u8,
    pub(super) roll_rate: f64,
    pub(super) steer_rate: f64,
    pub(super) brake: f64,
    pub(super) brake_rate: f64,
    pub(super) brake_seconds: f64,
    leg: f64,
    window: f64,
    /// What the speed is multiplied by, in a slow session.
    pace: f64,
    speeds_up: bool,
    /// What an adaptive window is multiplied by. A longer one slows the plane, and leaves the forest as it is.
    pub(super) window_scale: f64,
}

impl Settings {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let lives = read_lives(o, "Crashes that end the flight", 1)?;
        let notches = o.number("notches", "Presses from level to the fullest bank", 2, 2..=4)?;
        let mut number = |name, usual: f64, range, help| o.number(name, help, usual, range);
        let settings = Self {
            lives,
            notches,
            shield: number(
                "shield",
                2.0,
                0.0..=60.0,
                "Seconds after a crash in which no other counts",
            )?,
            wreck: number("wreck", 1.8, 0.0..=60.0, "Seconds from the last crash to the menu")?,
            start: number("start", 0.0, 0.0..=1e9, "Metres into the forest at which to start")?,
            ramp: number("ramp", 4000.0, 1.0..=1e9, "Metres over which speed and density grow")?,
            speeds: [
                number("initial_speed", 26.0, 5.0..=150.0, "Metres a second at first")?,
                number("max_speed", 46.0, 5.0..=150.0, "Metres a second after the ramp")?,
            ],
            densities: [
                number(
                    "initial_density",
                    0.45,
                    0.0..=1.0,
                    "The share of plots with a tree at first",
                )?,
                number("max_density", 0.95, 0.0..=1.0, "The share after the ramp")?,
            ],
            spacing: number(
                "spacing",
                10.0,
                6.0..=100.0,
                "The side of one tree's plot, in metres",
            )?,
            tree_width: number("tree_width", 4.6, 0.5..=12.0, "The widest tree, in metres")?,
            wingspan: number("wingspan", 4.6, 0.5..=12.0, "The plane's width, in metres")?,
            sight: number("sight", 150.0, 40.0..=300.0, "Metres ahead at which trees appear")?,
            drift: number(
                "drift",
                0.5,
                0.1..=1.0,
                "Metres aside for each one ahead, at full bank",
            )?,
            roll_rate: number(
                "roll_rate",
                3.0,
                2.0..=50.0,
                "The fastest roll, in full banks a second",
            )?,
            steer_rate: number("steer_rate", 1.8, 0.1..=50.0, "Full banks a second at full tilt")?,
            brake: number("brake", 0.45, 0.0..=0.9, "The share of its speed that the brake takes")?,
            brake_rate: number(
                "brake_rate",
                3.0,
                0.1..=50.0,
                "How fast the brake acts: 1 takes a second",
            )?,
            brake_seconds: number(
                "brake_seconds",
                0.6,
                0.0..=60.0,
                "How long a press of `down` brakes",
            )?,
            leg: number(
                "leg",
                1.6,
                0.5..=60.0,
                "Seconds between bends of the way through, at top speed",
            )?,
            window: number("window", 0.65, 0.4..=10.0, "Seconds in which a cue can be answered")?,
            pace: 1.0,
            speeds_up: true,
            window_scale: 1.0,
        };
        let Self { speeds, densities, leg, window, .. } = settings;
        o.ordered(("initial_speed", speeds[0]), ("max_speed", speeds[1]))?;
        o.ordered(("initial_density", densities[0]), ("max_density", densities[1]))?;
        if leg < WINDOWS_A_LEG * window {
            let problem = format!(
                "is {window}, so one bend's cue would run into the next. Lower it, or raise `flight.leg` to {:.2}.",
                WINDOWS_A_LEG * window + 0.005
            );
            return Err(o.clash("window", "flight.leg", problem));
        }
        Ok(settings)
    }

    /// The same at the session's pace, and with time on each leg for the player's movement.
    pub(super) fn fitted(
        self,
        session: &SessionShape,
        Effort { perform, recover }: Effort,
    ) -> Self {
        let (speeds, leg) =
            (self.speeds.map(|speed| speed * session.pace.max(1.0)), self.leg + perform + recover);
        // A slow pace leaves the forest as it is, and so makes each window longer.
        Self { speeds, leg, pace: session.pace.min(1.0), speeds_up: session.speed_up, ..self }
    }

    fn grown(&self, [first, last]: [f64; 2], along: f64) -> f64 {
        first + (last - first) * (along / self.ramp).clamp(0.0, 1.0)
    }

    /// The speed with no brake.
    pub(super) fn speed(&self, along: f64) -> f64 {
        let pace = self.pace / self.window_scale.max(1.0);
        pace * self.grown(self.speeds, if self.speeds_up { along } else { 0.0 })
    }

    pub(super) fn density(&self, along: f64) -> f64 {
        self.grown(self.densities, along)
    }

    /// Metres aside for each one ahead, at a bank of one notch.
    pub(super) fn slant(&self) -> f64 {
        self.drift / f64::from(self.notches)
    }

    /// The time that a roll through one notch takes.
    pub(super) fn notch_seconds(&self) -> f64 {
        1.0 / (f64::from(self.notches) * self.roll_rate)
    }

    /// How far inside a bend that roll takes the plane.
    pub(super) fn corner_cut(&self, along: f64) -> f64 {
        self.slant() * self.grown(self.speeds, along) * self.notch_seconds() / 8.0
    }

    pub(super) fn leg_metres(&self) -> f64 {
        self.leg * self.speeds[1]
    }

    pub(super) fn window_metres(&self, along: f64) -> f64 {
        self.window * self.grown(self.speeds, along)
    }

    /// How far from the middle of the way a press at either end of its window leaves the plane.
    pub(super) fn leeway(&self, along: f64) -> f64 {
        self.slant() * self.window_metres(along) / 2.0
    }
}
