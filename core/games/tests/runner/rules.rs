//! One test for each rule, on a track whose times are round numbers.

use headlong_core::{Direction, Exits, Phase, Refusal, Topic};

use super::*;

/// A steady 5 m/s on 10 m segments with no countdown: the first window is 1.2 s to 2 s.
fn steady(exits: Exits) -> Settings {
    let mut settings = defaults();
    settings.rules.acceleration = 0.0;
    settings.common.countdown = 0.0;
    settings.track.segments = vec![(10.0, exits); 9].into();
    settings
}

/// How each press was judged: `None` for a turn.
fn verdicts(settings: &Settings, presses: &[(f64, Action)]) -> Vec<Option<Refusal>> {
    let mut bus = started(settings, 1);
    presses.iter().for_each(|&(t, action)| bus.act(t, 0, action));
    let verdict = |event: Event| match event.kind {
        EventKind::TurnSucceeded { forced: false, .. } => Some(None),
        EventKind::TurnRefused { reason, .. } => Some(Some(reason)),
        _ => None,
    };
    bus.drain().filter_map(verdict).collect()
}

fn lefts(times: &[f64]) -> Vec<Option<Refusal>> {
    verdicts(&steady(Exits::LEFT), &times.iter().map(|&t| (t, Action::LEFT)).collect::<Vec<_>>())
}

fn timeline(bus: &mut Bus) -> Vec<(f64, Topic)> {
    let topics = events(bus).into_iter().map(|event| (event.t, event.kind.topic().unwrap()));
    topics.filter(|&(_, topic)| topic != Topic::TrackSegmentCreated).collect()
}

#[test]
fn the_countdown_ticks_on_whole_seconds_before_the_start() {
    use Topic::*;
    let mut settings = defaults();
    settings.common.countdown = 2.5;
    let mut bus = started(&settings, 1);
    bus.advance_to(2.5);
    let ticks = [(0.0, CountdownTick), (0.5, CountdownTick), (1.5, CountdownTick)];
    let start = [(2.5, GameStarted), (2.5, ActiveTrackChanged)];
    assert_eq!(timeline(&mut bus), [&[(0.0, CountdownStarted)], &ticks[..], &start].concat());
}

#[test]
fn a_turn_teleports_to_the_end_and_keeps_the_speed() {
    use Topic::*;
    let mut settings = steady(Exits::LEFT);
    settings.rules.acceleration = 1.0;
    let mut bus = started(&settings, 1);
    bus.advance_to(1.5);
    events(&mut bus);
    bus.act(1.5, 0, Action::LEFT);
    let order = [TurnRequested, TurnSucceeded, ActiveTrackChanged].map(|topic| (1.5, topic));
    assert_eq!(timeline(&mut bus), order);
    let game = bus.snapshot();
    assert_eq!((game.player().distances.total, game.player().speed), (10.0, 6.5));
}

#[test]
fn the_window_excludes_both_of_its_ends() {
    assert_eq!(lefts(&[1.2]), [Some(Refusal::Early)]);
    assert_eq!(lefts(&[1.2001]), [None]);
    assert_eq!(lefts(&[1.9999]), [None]);
    assert_eq!(lefts(&[2.0]), [Some(Refusal::Paused)]);
}

#[test]
fn a_slip_starts_the_cool_down_and_mashing_keeps_it_going() {
    let [early, cooling] = [Refusal::Early, Refusal::CoolingDown].map(Some);
    assert_eq!(lefts(&[0.1, 1.3]), [early, None]);
    assert_eq!(lefts(&[0.5, 1.3]), [early, cooling]);
    assert_eq!(lefts(&[0.1, 1.0, 1.9]), [early, cooling, cooling]);
    let wrong_then_right = [(1.3, Action::RIGHT), (1.4, Action::LEFT)];
    assert_eq!(
        verdicts(&steady(Exits::LEFT), &wrong_then_right),
        [Some(Refusal::WrongWay), cooling]
    );
}

#[test]
fn a_press_just_before_the_window_is_forgiven() {
    assert_eq!(lefts(&[0.96, 1.3]), [Some(Refusal::Early), None]);
    assert_eq!(lefts(&[0.94, 1.3]), [Some(Refusal::Early), Some(Refusal::CoolingDown)]);
}

#[test]
fn the_cool_down_ends_with_the_segment_and_no_pause_starts_it() {
    let mut settings = steady(Exits::LEFT);
    settings.rules.cooldown = 60.0;
    settings.common.countdown = 1.0;
    let [early, paused] = [Refusal::Early, Refusal::Paused].map(Some);
    let at = |times: &[f64]| times.iter().map(|&t| (t, Action::LEFT)).collect::<Vec<_>>();
    assert_eq!(verdicts(&settings, &at(&[0.9, 2.5])), [paused, None]);
    assert_eq!(verdicts(&settings, &at(&[1.1, 3.9, 5.5])), [early, paused, None]);
}

#[test]
fn a_missed_junction_is_taken_to_the_right_and_the_speed_resets() {
    use Topic::*;
    let mut bus = started(&steady(Exits::BOTH), 1);
    bus.advance_to(1.9);
    events(&mut bus);
    bus.advance_to(3.0);
    let expected =
        [(2.0, PlayerFailed), (2.0, Pause), (2.85, TurnSucceeded), (2.85, ActiveTrackChanged)];
    assert_eq!(timeline(&mut bus), [&expected[..], &[(3.0, Resume)]].concat());
    assert_eq!(bus.snapshot().player().behind.unwrap().1, Direction::Right);

    let mut bus = started(&defaults(), 1);
    bus.advance_to(4.9);
    assert!(bus.snapshot().player().speed > 5.3);
    (0..3).for_each(|_| bus.advance_to(bus.deadline().unwrap()));
    assert_eq!(bus.snapshot().player().speed, 5.0);
}

#[test]
fn the_last_life_ends_the_game_at_one_instant() {
    use Topic::*;
    let mut bus = started(&steady(Exits::LEFT), 1);
    bus.advance_to(7.9);
    events(&mut bus);
    for action in [Action::LEFT, Action::PAUSE, Action::START] {
        bus.act(100.0, 0, action);
    }
    assert_eq!(timeline(&mut bus), [PlayerFailed, Pause, PlayerDied, GameOver].map(|e| (8.0, e)));
    assert_eq!((bus.snapshot().phase, bus.deadline()), (Phase::Over, None));
}

#[test]
fn the_users_pause_refuses_requests_until_it_ends() {
    let presses = [Action::PAUSE, Action::LEFT, Action::PAUSE, Action::LEFT].map(|a| (1.5, a));
    assert_eq!(verdicts(&steady(Exits::LEFT), &presses), [Some(Refusal::Paused), None]);
}

#[test]
fn players_have_their_own_state_and_the_last_one_ends_the_game() {
    let mut settings = steady(Exits::LEFT);
    settings.common.lives = Some(1);
    let mut bus = settings.build(2, 1);
    bus.act(0.0, 0, Action::START);
    bus.act(1.5, 1, Action::LEFT);
    bus.advance_to(9.0);
    let ends = events(&mut bus).into_iter();
    let ends = ends.filter(|e| matches!(e.kind, EventKind::PlayerDied | EventKind::GameOver));
    assert_eq!(
        ends.map(|e| (e.t, e.player, e.distance)).collect::<Vec<_>>(),
        [(2.0, Some(0), Some(10.0)), (3.5, Some(1), Some(20.0)), (3.5, None, None)]
    );
}

#[test]
fn random_segments_keep_to_their_lengths_and_shares() {
    let mut settings = defaults();
    settings.common.lives = None;
    let mut bus = started(&settings, 7);
    bus.advance_to(30_000.0);
    let made = |event: Event| match event.kind {
        EventKind::TrackSegmentCreated { length, exits, .. } => Some((length, exits)),
        _ => None,
    };
    let made: Vec<_> = bus.drain().filter_map(made).collect();
    assert_eq!(made[0].0, 10.0);
    assert!(made.iter().all(|(length, _)| (7.0..=14.0).contains(length)));
    for (exits, share) in [(Exits::LEFT, 0.4), (Exits::RIGHT, 0.4), (Exits::BOTH, 0.2)] {
        let count = made.iter().filter(|segment| segment.1 == exits).count();
        assert!((count as f64 / made.len() as f64 - share).abs() < 0.02, "{exits:?}: {count}");
    }
}
