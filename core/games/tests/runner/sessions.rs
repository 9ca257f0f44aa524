//! Movement profiles, session shapes and live changes.

use headlong_core::options::Given;
use headlong_core::{Direction, Exits, Gauge, Phase, Refusal, Topic};
use serde_json::{Value, json};

use super::*;

/// A steady 5 m/s on 10 m segments to the left, with no countdown, under `extra`.
fn read(extra: Value) -> Result<Settings, String> {
    let mut all = json!({
        "rules": { "acceleration": 0, "countdown": 0, "lives": "unlimited" },
        "track": { "min_length": 10, "max_length": 10, "junctions": 0, "left_share": 1 },
    });
    for (section, keys) in extra.as_object().unwrap() {
        keys.as_object().unwrap().iter().for_each(|(key, value)| all[section][key] = value.clone());
    }
    let given = Given { values: serde_json::from_value(all).unwrap(), ..Given::default() };
    settings_in(&mut Options::new(given)).map_err(|error| error.to_string())
}

fn run(extra: Value) -> Bus {
    started(&read(extra).unwrap(), 1)
}

/// Seconds until the window opens and closes, to the millisecond.
fn window(bus: &Bus) -> (f32, f32) {
    let cue = bus.snapshot().cue().unwrap().clone();
    ((cue.opens_in * 1e3).round() / 1e3, (cue.closes_in * 1e3).round() / 1e3)
}

/// Presses left so many seconds after the window opens, and lets any failure run its course.
fn turn_after(bus: &mut Bus, seconds: f64) {
    bus.act(
        bus.now() + f64::from(bus.snapshot().cue().unwrap().opens_in) + seconds,
        0,
        Action::LEFT,
    );
    while bus.snapshot().cue().is_none()
        && let Some(next) = bus.deadline()
    {
        bus.advance_to(next);
    }
}

fn times(events: &[Event], topic: Topic) -> Vec<f64> {
    let matching = events.iter().filter(|event| event.kind.topic() == Some(topic));
    matching.map(|event| (event.t * 1e3).round() / 1e3).collect()
}

#[test]
fn a_movement_opens_the_window_earlier_and_leaves_time_to_recover() {
    assert_eq!(window(&run(json!({}))), (1.2, 2.0));
    let squat = json!({ "perform": 2, "recover": 1, "latency": 0.5 });
    let mut bus = run(json!({ "movement": squat }));
    assert_eq!(window(&bus), (1.2, 4.5));
    turn_after(&mut bus, 2.6);
    assert_eq!(window(&bus), (2.2, 5.5));
    let weak_right = json!({ "perform": 1, "right": { "perform": 3 } });
    assert_eq!(window(&run(json!({ "movement": weak_right }))), (1.2, 3.0));
    assert_eq!(
        window(&run(json!({ "movement": weak_right, "track": { "left_share": 0 } }))),
        (1.2, 5.0)
    );
}

#[test]
fn a_window_in_seconds_is_the_same_at_every_speed() {
    let mut bus = run(json!({ "rules": { "turn_seconds": 0.5, "acceleration": 1 } }));
    for _ in 0..20 {
        let (opens, closes) = window(&bus);
        assert!((closes - opens - 0.5).abs() < 0.002);
        turn_after(&mut bus, 0.1);
    }
    assert_eq!(bus.snapshot().player().speed, 10.0);
}

#[test]
fn the_window_narrows_with_each_good_turn_down_to_its_floor() {
    let mut bus = run(json!({ "session": { "narrow_by": 0.5, "narrowest": 0.2 } }));
    let widths = [(); 4].map(|()| {
        let width = bus.snapshot().player().distances.turn;
        turn_after(&mut bus, 0.01);
        width
    });
    assert_eq!(widths, [4.0, 2.0, 1.0, 0.8]);
}

#[test]
fn an_adaptive_window_holds_the_target_for_quick_and_slow_players() {
    for (target, typical) in [(0.8, 0.3), (0.8, 2.5), (0.6, 0.5), (0.95, 0.5)] {
        let mut bus =
            run(json!({ "session": { "target_success": target }, "rules": { "cooldown": 0 } }));
        // Reaction times spread evenly from half the typical one to one and a half times it.
        (0..2000).for_each(|turn| {
            turn_after(&mut bus, typical * (0.5 + (f64::from(turn) * 0.618).fract()))
        });
        let events = events(&mut bus);
        let rate = 1.0
            - times(&events, Topic::PlayerFailed).len() as f64
                / times(&events, Topic::TurnSucceeded).len() as f64;
        assert!((rate - target).abs() < 0.02, "{target} at {typical} s gave {rate}");
    }
}

#[test]
fn a_waiting_runner_cannot_miss_and_runs_on_after_the_turn() {
    let mut bus = run(json!({ "session": { "wait": true }, "rules": { "lives": 1 } }));
    bus.act(50.0, 0, Action::RIGHT);
    let game = bus.snapshot();
    assert_eq!(
        (game.player().distances.total, game.player().speed, game.phase),
        (10.0, 0.0, Phase::Playing)
    );
    bus.act(60.0, 0, Action::LEFT);
    assert_eq!(window(&bus), (1.2, 2.0));
    let events = events(&mut bus);
    assert_eq!(
        [Topic::PlayerWaiting, Topic::TurnSucceeded].map(|topic| times(&events, topic)),
        [[2.0], [60.0]]
    );
}

#[test]
fn a_waiting_runner_gains_no_speed() {
    let mut bus = run(json!({ "session": { "wait": true }, "rules": { "acceleration": 1.2 } }));
    bus.act(100.0, 0, Action::LEFT);
    assert!((bus.snapshot().player().speed - 7.0).abs() < 1e-9);
}

#[test]
fn a_movement_begun_too_late_ends_inside_the_failures_pause() {
    let mut bus = run(json!({ "movement": { "perform": 2 } }));
    bus.act(5.9, 0, Action::LEFT);
    bus.advance_to(7.0);
    let events = events(&mut bus);
    assert_eq!(
        [Topic::PlayerFailed, Topic::Resume].map(|topic| times(&events, topic)),
        [[4.0], [7.0]]
    );
    assert_eq!(bus.snapshot().player().cooldown, 0.0);
}

#[test]
fn a_short_session_is_not_refused_for_what_it_never_reaches() {
    assert!(read(json!({ "rules": { "max_speed": 250, "acceleration": 0.2 }, "session": { "seconds": 60 } })).is_ok());
    assert!(
        read(json!({ "session": { "repetitions": 5, "narrow_by": 0.02, "narrowest": 0.01 } }))
            .is_ok()
    );
}

#[test]
fn sets_count_good_turns_with_rests_between() {
    let mut bus = run(json!({ "session": { "repetitions": 2, "sets": 2, "rest": 10 } }));
    [0.3, 1.0].into_iter().for_each(|delay| turn_after(&mut bus, delay));
    bus.act(6.0, 0, Action::LEFT);
    bus.act(9.0, 0, Action::LEFT);
    let game = bus.snapshot();
    assert_eq!(
        (game.gauge(Gauge::REST).unwrap().value, game.cue(), game.player().distances.total),
        (7.0, None, 30.0)
    );
    [17.5, 19.0, 30.0].into_iter().for_each(|t| bus.act(t, 0, Action::LEFT));
    let events = events(&mut bus);
    let topics = [Topic::RestStarted, Topic::RestEnded, Topic::PlayerFinished, Topic::GameOver];
    assert_eq!(topics.map(|topic| times(&events, topic)), [[6.0], [16.0], [19.0], [19.0]]);
    assert_eq!((events.last().unwrap().kind, bus.deadline()), (EventKind::GameOver, None));
    assert!(
        events.iter().any(|e| e.t == 9.0
            && matches!(e.kind, EventKind::TurnRefused { reason: Refusal::Paused, .. }))
    );
}

#[test]
fn a_time_limit_ends_the_game_while_running_failing_or_resting() {
    for (seconds, distance) in [(4.0, 15.0), (2.5, 10.0)] {
        let mut bus = run(json!({ "session": { "seconds": seconds } }));
        bus.advance_to(99.0);
        let last = *events(&mut bus).last().unwrap();
        assert_eq!(
            (last.kind, last.t, bus.snapshot().player().score),
            (EventKind::GameOver, seconds, distance)
        );
    }
    let mut bus = run(json!({ "session": { "seconds": 5, "repetitions": 1, "sets": 2 } }));
    bus.act(1.5, 0, Action::LEFT);
    bus.advance_to(99.0);
    assert_eq!(
        events(&mut bus).last().map(|event| (event.kind, event.t)),
        Some((EventKind::GameOver, 5.0))
    );
}

#[test]
fn any_way_takes_the_open_exit() {
    let mut bus = run(json!({ "session": { "any_way": true } }));
    bus.act(1.5, 0, Action::RIGHT);
    assert_eq!(bus.snapshot().player().behind.unwrap().1, Direction::Left);
}

#[test]
fn pace_and_speed_up_apply_over_any_speeds() {
    let mut bus = run(
        json!({ "rules": { "acceleration": 3 }, "session": { "pace": 0.5, "speed_up": false } }),
    );
    bus.advance_to(3.0);
    assert_eq!(bus.snapshot().player().speed, 2.5);
}

#[test]
fn corners_keep_to_the_chosen_ratio() {
    let mut bus = run(json!({ "track": { "left_share": 0.75 } }));
    bus.advance_to(15_000.0);
    let count = |events: &[Event], wanted| {
        events.iter().filter(|e| e.kind == EventKind::TurnWindowOpened { exits: wanted }).count()
            as f64
    };
    let events = events(&mut bus);
    assert!(
        (count(&events, Exits::LEFT) / count(&events, Exits::RIGHT) - 3.0).abs() < 0.25
            && count(&events, Exits::BOTH) == 0.0
    );
}

#[test]
fn a_game_that_cannot_be_won_is_refused_with_a_number_that_mends_it() {
    for (section, key, value, advice) in [
        ("rules", "turn_distance", 0.05, 0.1),
        ("rules", "turn_seconds", 0.01, 0.02),
        ("track", "min_length", 0.03, 0.1),
        ("session", "narrowest", 0.01, 0.025),
        ("session", "seconds", 1.0, 2.0),
    ] {
        let with = |value: f64| {
            let mut extra =
                json!({ "session": { "narrow_by": if key == "narrowest" { 0.1 } else { 0.0 } } });
            extra[section][key] = json!(value);
            read(extra)
        };
        let message = with(value).unwrap_err();
        assert!(
            message.starts_with(&format!("`{section}.{key}`"))
                && message.ends_with(&format!("to {advice} or more.")),
            "{message}"
        );
        assert!(with(advice).is_ok());
    }
}

#[test]
fn new_settings_apply_in_the_middle_of_a_run() {
    let mut bus = run(json!({ "rules": { "lives": 3 } }));
    bus.advance_to(4.0);
    let new = json!({ "rules": { "lives": 9, "initial_speed": 1, "turn_distance": 2 }, "movement": { "recover": 4 } });
    read(new).unwrap().retune(&mut bus);
    let game = bus.snapshot();
    assert_eq!(
        (game.player().lives, game.player().distances.total, window(&bus)),
        (Some(8), 15.0, (3.0, 5.0))
    );
    assert_eq!(game.player().track[1].length, 14.0);
}
