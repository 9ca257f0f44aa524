//! The runner's settings: `[rules]` and `[track]`, with those of its variants. The defaults are the
//! `medium` preset.

use std::ops::RangeInclusive;
use std::sync::Arc;

use headlong_core::options::{Number, Options, Read, Value, words};
use headlong_core::{Direction, Exits};

use crate::temple::Obstacles;
use crate::variants::Variants;
use crate::{Movement, Movements, Session, Team};

const SPEEDS: RangeInclusive<f64> = 0.01..=1000.0;
const LENGTHS: RangeInclusive<f64> = 0.01..=100_000_000.0;
const SECONDS: RangeInclusive<f64> = 0.0..=600.0;

/// Everything that shapes a run, apart from its seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// How the player moves and is judged.
    pub rules: Rules,
    /// What the track is like.
    pub track: Track,
    /// How long the player's movements take.
    pub movement: Movement,
    /// When the game ends, and what helps the player.
    pub session: Session,
    /// The players whose movement is their own.
    pub movements: Movements,
    /// What lies on the track.
    pub obstacles: Obstacles,
    /// What a turn's cue shows and asks.
    pub variants: Variants,
    /// How several play.
    pub team: Team,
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
pub struct Rules {
    /// The speed at the start and after a failure.
    pub initial_speed: f64,
    /// The cap.
    pub max_speed: f64,
    /// Speed gained each second.
    pub acceleration: f64,
    /// How near the segment's end a turn is allowed.
    pub window: Window,
    /// `None` for unlimited.
    pub lives: Option<u32>,
    /// How long requests are refused after a slip.
    pub cooldown: f64,
    /// How early a request may be without starting the cool-down.
    pub grace: f64,
    /// The wait before the start.
    pub countdown: f64,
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
    /// Reads its sections, and refuses a game that cannot be won.
    pub fn read(options: &mut Options) -> Read<Self> {
        let (rules, track) = (options.section("rules", rules)?, options.section("track", track)?);
        let (movement, movements) =
            options.section("movement", |o| Ok((Movement::read(o)?, Movements::read(o)?)))?;
        let mut settings = Self {
            rules,
            track,
            movement,
            movements,
            session: options.section("session", Session::read)?,
            obstacles: options.section("obstacles", Obstacles::read)?,
            variants: Variants::read(options)?,
            team: options.section("team", Team::read)?,
        };
        let Self { rules, session, .. } = &mut settings;
        rules.initial_speed *= session.pace;
        rules.max_speed *= session.pace;
        rules.acceleration *= if session.speed_up { session.pace } else { 0.0 };
        crate::variants::make_time_for_answers(&mut settings);
        super::winnable::check(&settings, options)?;
        super::winnable::check_mix(&settings, options)?;
        Ok(settings)
    }

    pub(crate) fn is_plain(&self) -> bool {
        let has_extras = self.obstacles.is_on()
            || self.variants.quiz.is_some()
            || self.movements != Movements::default();
        !has_extras && self.team == Team::Race && self.track.steered() == Exits::BOTH
    }
}

impl Track {
    /// The ways that can be asked for: left, right and any others that a segment may have.
    pub(crate) fn steered(&self) -> Exits {
        let fixed = self.segments.iter().flat_map(|(_, exits)| exits.iter());
        Exits::BOTH.iter().chain(self.ways.iter()).chain(fixed).collect()
    }
}

impl Rules {
    /// The fastest that the runner ever goes.
    pub fn top_speed(&self) -> f64 {
        if self.acceleration > 0.0 { self.max_speed } else { self.initial_speed }
    }
}

fn rules(o: &mut Options) -> Read<Rules> {
    let rules = Rules {
        initial_speed: o.number(
            "initial_speed",
            "Speed at the start and after a miss, in m/s",
            5.0,
            SPEEDS,
        )?,
        max_speed: o.number("max_speed", "Top speed, in m/s", 10.0, SPEEDS)?,
        acceleration: o.number("acceleration", "Speed gained each second", 0.2, 0.0..=1000.0)?,
        window: window(o)?,
        lives: read_lives(o, "Misses that end the game", 3)?,
        cooldown: o.number("cooldown", "Seconds locked out after a slip", 1.0, SECONDS)?,
        grace: o.number(
            "grace",
            "Seconds before the window in which a slip starts no cool-down",
            0.25,
            SECONDS,
        )?,
        countdown: o.number("countdown", "Seconds before the start", 3.0, SECONDS)?,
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

pub(crate) fn read_lives(o: &mut Options, help: &str, usual: u8) -> Read<Option<u32>> {
    let accepts = "a whole number from 1 to 1000000, or \"unlimited\"";
    o.custom("lives", help, accepts, Value::Whole(usual.into()), lives)
}

fn lives(value: &Value) -> Option<Option<u32>> {
    if words(value)?.trim().eq_ignore_ascii_case("unlimited") {
        return Some(None);
    }
    u32::read(value).filter(|lives| (1..=1_000_000).contains(lives)).map(Some)
}

fn track(o: &mut Options) -> Read<Track> {
    let fixed = "Segments to use first, each like { length = 10, exits = [\"left\"] }";
    let track = Track {
        start_length: o.number("start_length", "The first segment, in metres", 10.0, LENGTHS)?,
        min_length: o.number("min_length", "The shortest random segment", 7.0, LENGTHS)?,
        max_length: o.number("max_length", "The longest random segment", 14.0, LENGTHS)?,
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
