//! The runner's settings: `[rules]` and `[track]`, with those of its variants. The defaults are the
//! `medium` preset.

use std::ops::RangeInclusive;
use std::sync::Arc;

use headlong_core::options::{Number, Options, Read, Value, words};
use headlong_core::{Direction, Exits};

use super::temple::Obstacles;
use super::variants::Variants;
use crate::{Common, Movements, Team};

const SPEEDS: RangeInclusive<f64> = 0.01..=1000.0;
const LENGTHS: RangeInclusive<f64> = 0.01..=100_000_000.0;
const SECONDS: RangeInclusive<f64> = 0.0..=600.0;

/// Everything that shapes a run, apart from its seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// How the player moves and is judged.
    pub rules: Handling,
    /// What the track is like.
    pub track: Track,
    /// What every game takes.
    pub common: Common,
    /// What lies on the track.
    pub obstacles: Obstacles,
    /// What a turn's cue shows and asks.
    pub variants: Variants,
}

/// When a turn is allowed, counted back from the segment's end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Window {
    /// A distance, which takes less time as the runner speeds up.
    Metres(f64),
    /// A time, the same at every speed.
    Seconds(f64),
}

/// How the player moves and is judged, in metres and seconds. The speeds are those of the run: the
/// session's `pace` and `speed_up` have been applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Handling {
    /// The speed at the start and after a failure.
    pub initial_speed: f64,
    /// The cap.
    pub max_speed: f64,
    /// Speed gained each second.
    pub acceleration: f64,
    /// How near the segment's end a turn is allowed.
    pub window: Window,
    /// How long requests are refused after a slip.
    pub cooldown: f64,
    /// How early a request may be without starting the cool-down.
    pub grace: f64,
}

/// What the track is like, in metres.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// The first segment's length, unless `segments` gives it.
    pub start_length: f64,
    /// The shortest random segment.
    pub min_length: f64,
    /// The longest random segment.
    pub max_length: f64,
    /// With a window in seconds, the least seconds of a random segment that come before its window.
    pub run_up: Option<f64>,
    /// The share of random corners that go left.
    pub left_share: f64,
    /// The share of random segments that end in a T-junction.
    pub junctions: f64,
    /// The ways that random segments can lead.
    pub ways: Exits,
    /// Lengths and exits to use before the random ones.
    pub segments: Arc<[(f64, Exits)]>,
}

impl Settings {
    /// Reads its sections, and fits them to the session.
    pub fn read(options: &mut Options, common: &Common) -> Read<Self> {
        let mut settings = Self {
            rules: options.section("rules", rules)?,
            track: options.section("track", track)?,
            common: common.clone(),
            obstacles: options.section("obstacles", Obstacles::read)?,
            variants: Variants::read(options)?,
        };
        let session = &common.session;
        settings.rules.initial_speed *= session.pace;
        settings.rules.max_speed *= session.pace;
        settings.rules.acceleration *= if session.speed_up { session.pace } else { 0.0 };
        super::variants::make_time_for_answers(&mut settings);
        settings.make_room_for_the_window();
        Ok(settings)
    }

    /// A turn jumps to the segment's end. If windows were longer than segments, the next would be open at once.
    fn make_room_for_the_window(&mut self) {
        if let (Window::Seconds(window), Some(run_up)) = (self.rules.window, self.track.run_up) {
            let shortest = (window + run_up) * self.rules.top_speed();
            let more = (shortest - self.track.min_length).max(0.0);
            self.track.min_length += more;
            self.track.max_length += more;
        }
    }

    /// Whether there is nothing but turns to the left and right, each player for themselves.
    pub(super) fn is_plain(&self) -> bool {
        let has_extras = self.obstacles.is_on()
            || self.variants.quiz.is_some()
            || self.common.movements != Movements::default();
        !has_extras && self.common.team == Team::Race && self.track.steered() == Exits::BOTH
    }
}

impl Track {
    /// The ways that can be asked for: left, right and any others that a segment may have.
    pub(crate) fn steered(&self) -> Exits {
        let fixed = self.segments.iter().flat_map(|(_, exits)| exits.iter());
        Exits::BOTH.iter().chain(self.ways.iter()).chain(fixed).collect()
    }
}

impl Handling {
    /// The fastest that the runner ever goes.
    pub fn top_speed(&self) -> f64 {
        if self.acceleration > 0.0 { self.max_speed } else { self.initial_speed }
    }
}

fn rules(o: &mut Options) -> Read<Handling> {
    o.also_known(&["lives", "countdown"]);
    let rules = Handling {
        initial_speed: o.number(
            "initial_speed",
            "Speed at the start and after a miss, in m/s",
            5.0,
            SPEEDS,
        )?,
        max_speed: o.number("max_speed", "Top speed, in m/s", 10.0, SPEEDS)?,
        acceleration: o.number("acceleration", "Speed gained each second", 0.2, 0.0..=1000.0)?,
        window: window(o)?,
        cooldown: o.number("cooldown", "Seconds locked out after a slip", 1.0, SECONDS)?,
        grace: o.number(
            "grace",
            "Seconds before the window in which a slip starts no cool-down",
            0.25,
            SECONDS,
        )?,
    };
    o.ordered(("initial_speed", rules.initial_speed), ("max_speed", rules.max_speed))?;
    Ok(rules)
}

fn window(o: &mut Options) -> Read<Window> {
    let metres = o.number(
        "turn_distance",
        "The turn window: metres before the segment's end",
        4.0,
        LENGTHS,
    )?;
    let seconds = o.optional_number(
        "turn_seconds",
        "The window in seconds, in place of `turn_distance`",
        0.001..=600.0,
    )?;
    Ok(seconds.map_or(Window::Metres(metres), Window::Seconds))
}

fn track(o: &mut Options) -> Read<Track> {
    let fixed = "Segments to use first, each like { length = 10, exits = [\"left\"] }";
    let run_up = "With `turn_seconds`, segments grow until so many seconds come before each window";
    let track = Track {
        start_length: o.number("start_length", "The first segment, in metres", 10.0, LENGTHS)?,
        min_length: o.number("min_length", "The shortest random segment", 7.0, LENGTHS)?,
        max_length: o.number("max_length", "The longest random segment", 14.0, LENGTHS)?,
        run_up: o.custom(
            "run_up",
            run_up,
            "a number from 0 to 600, or \"none\"",
            Value::Number(0.3),
            seconds_or_none,
        )?,
        left_share: o.number("left_share", "The share of corners that go left", 0.5, 0.0..=1.0)?,
        junctions: o.number(
            "junctions",
            "The share of segments that end in a T-junction",
            0.2,
            0.0..=1.0,
        )?,
        ways: o
            .choices(
                "ways",
                "The ways that random segments can lead",
                &["left", "right"],
                &sides(),
            )?
            .into(),
        segments: o.rows("segments", fixed, segment)?.into(),
    };
    o.ordered(("min_length", track.min_length), ("max_length", track.max_length))?;
    if track.ways == Exits::default() {
        return Err(o.error("ways", "is empty. Give at least one, such as [\"left\", \"right\"]."));
    }
    Ok(track)
}

fn seconds_or_none(value: &Value) -> Option<Option<f64>> {
    if words(value)?.trim().eq_ignore_ascii_case("none") {
        return Some(None);
    }
    f64::read(value).filter(|seconds| SECONDS.contains(seconds)).map(Some)
}

fn sides() -> Vec<(&'static str, Direction)> {
    Direction::all().map(|side| (side.name(), side)).collect()
}

fn segment(row: &mut Options) -> Read<(f64, Exits)> {
    let length = row.optional_number("length", "Metres", LENGTHS)?;
    let exits = row.choices("exits", "The ways out", &[], &sides())?;
    let length = row.required("length", length)?;
    if exits.is_empty() {
        row.finish()?;
        return Err(row.error("exits", "needs a way out: [\"left\"], [\"right\"] or both."));
    }
    Ok((length, exits.into()))
}
