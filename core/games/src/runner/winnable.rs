//! Refuses a game that cannot be won, and says which number to change.
//!
//! A slow movement is never the cause: the windows and segments are stretched to fit it.

use headlong_core::options::{Options, Read};
use headlong_core::{Direction, Exits, Motion};

use super::{Settings, Window};
use crate::Common;

/// A chance to turn that is shorter than this can fall between two frames, and never be seen.
const SHORTEST: f64 = 0.02;

pub(super) fn check(settings: &Settings, options: &Options) -> Read<()> {
    let Settings { rules, track, common: Common { movement, session, .. }, .. } = settings;
    let reachable = session
        .seconds
        .map_or(f64::INFINITY, |limit| rules.initial_speed + rules.acceleration * limit);
    let speed = rules.top_speed().min(reachable);
    // `has` is the key's value, and `seconds` the time that it leaves.
    let demand = |key: &str, has: f64, seconds: f64| {
        if seconds >= SHORTEST - 1e-9 || session.wait {
            return Ok(());
        }
        let (milliseconds, needs) = (seconds * 1000.0, round_up(has * SHORTEST / seconds));
        let problem = format!(
            "is {has}, which leaves {milliseconds:.1} ms to turn at {speed} m/s. That cannot be won. Raise it to {needs} or more."
        );
        Err(options.clash(key, "rules.max_speed", problem))
    };
    let most_turns =
        session.repetitions.map_or(f64::INFINITY, |each| f64::from(each) * f64::from(session.sets));
    let least_scale = libm::pow(1.0 - session.narrow_by, most_turns).max(session.narrowest);
    let (key, has, seconds) = match rules.window {
        Window::Metres(metres) => ("rules.turn_distance", metres, metres / speed),
        Window::Seconds(seconds) => ("rules.turn_seconds", seconds, seconds),
    };
    demand(key, has, seconds)?;
    demand("session.narrowest", round_up(least_scale), seconds * least_scale)?;
    demand("track.min_length", track.min_length, track.min_length / speed)?;
    if track.segments.is_empty() {
        demand("track.start_length", track.start_length, track.start_length / rules.initial_speed)?;
    }
    for (index, &(length, _)) in track.segments.iter().enumerate() {
        demand(&format!("track.segments[{index}].length"), length, length / speed)?;
    }

    let run = Motion {
        speed: rules.initial_speed,
        acceleration: rules.acceleration,
        max_speed: rules.max_speed,
        ..Motion::default()
    };
    let first = track.segments.first().map_or(track.start_length, |segment| segment.0);
    let opens = match rules.window {
        Window::Metres(metres) => run.time_at(first - metres),
        Window::Seconds(seconds) => run.time_at(first).map(|closes| closes - seconds),
    };
    let first_turn = opens.unwrap_or_default().max(0.0) + movement.lead(Exits::BOTH);
    match session.seconds {
        Some(limit) if limit < first_turn => {
            let problem = format!(
                "is {limit}, which ends the game before its first turn. Raise it to {} or more.",
                first_turn.ceil()
            );
            Err(options.error("session.seconds", problem))
        }
        _ => Ok(()),
    }
}

/// Refuses two things that cannot be played together.
pub(super) fn check_mix(settings: &Settings, options: &Options) -> Read<()> {
    let Settings { track, obstacles, variants, .. } = settings;
    let refuse = |key: &str, why: &str| {
        let problem = format!("does not go with this `track.ways`, {why}. Change one.");
        Err(options.clash(key, "track.ways", problem))
    };
    let ways = track.steered();
    if obstacles.is_on() && (ways.contains(Direction::Up) || ways.contains(Direction::Down)) {
        return refuse("obstacles.kinds", "as up and down then jump and slide");
    }
    if variants.quiz.is_some() && track.ways.iter().count() < 2 {
        return refuse("quiz.kind", "which leaves no room for a wrong answer");
    }
    Ok(())
}

/// To three decimal places.
fn round_up(number: f64) -> f64 {
    (number * 1000.0 - 1e-6).ceil() / 1000.0
}
