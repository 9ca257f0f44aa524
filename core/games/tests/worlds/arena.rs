//! The arena's movement, robots and level.

use headlong_core::*;

use crate::rig::*;

/// A wide floor with the player at its middle, and these things.
pub fn yard(things: &str, settings: &str) -> Run {
    let floor =
        "{ kind = 'scout', at = [0, 0] }, { kind = 'floor', at = [0, 0], size = [200, 3, 200] }";
    Run::start(
        "arena",
        &level(&format!("{floor}{}{things}", if things.is_empty() { "" } else { ", " })),
        settings,
    )
}

#[test]
fn one_who_follows_the_cues_finishes_in_about_three_minutes_and_accuracy_is_hits_over_shots() {
    for (reaction, settings, seconds) in
        [(0.1, "", 120.0..200.0), (0.7, "session.pace = 0.4", 200.0..900.0)]
    {
        let mut run = Run::start("arena", ARENA, settings);
        let scout = run.the("scout").id as u32;
        run.follow_cues(&[0], reaction, seconds.end, |_| {});
        let is_own = |kind: &EventKind| match *kind {
            EventKind::ShotFired { by, .. }
            | EventKind::ThingHit { by, matter: Matter::Foe | Matter::Target, .. } => by == scout,
            _ => false,
        };
        let [hits, shots] = [Topic::ThingHit, Topic::ShotFired]
            .map(|topic| run.heard(topic).filter(is_own).count() as u32);
        let Some(EventKind::LevelFinished { seconds: took, hits: counted, shots: fired }) =
            run.heard(Topic::LevelFinished).next()
        else {
            panic!(
                "{:?}, {:?}, {} restarts",
                run.the("scout"),
                run.game().cues,
                run.count(Topic::WayLost)
            );
        };
        assert!(
            seconds.contains(&took) && hits > 100 && hits <= shots,
            "{took} s, {hits} of {shots}"
        );
        assert_eq!(
            (counted, fired, run.count(Topic::WayLost), run.count(Topic::GateOpened)),
            (hits, shots, 0, 6)
        );
    }
}

#[test]
fn no_battle_is_fought_before_the_player_gets_there() {
    assert_eq!(Run::start("arena", ARENA, "").wait(30.0).count(Topic::ShotFired), 0);
}

/// Whether the gap of the bundled level, 9.2 m, is crossed from a run-up that ends with so many hops.
fn crosses(hops: u8, strafes: bool) -> bool {
    let floors = "{ kind = 'floor', at = [0, 0], size = [60, 3, 200] }";
    let attempt = |edge: f32| {
        let things = format!(
            "{{ kind = 'scout', at = [0, {}] }}, {floors}, {{ kind = 'floor', at = [0, -129.2], size = [60, 3, 40] }}",
            edge - 100.0
        );
        let mut run = Run::start("arena", &level(&things), "");
        run.hold(0, Axis::SPRINT, 1.0).hold(0, Axis::ADVANCE, 1.0).wait(1.0).hold(
            0,
            Axis::JUMP,
            1.0,
        );
        let mut before = run.the("scout").position;
        while run.count(Topic::Landed) < hops.into() && before[1] > -1.0 {
            let scout = run.wait(1.0 / 60.0).the("scout");
            let course =
                (scout.position[0] - before[0]).atan2(before[2] - scout.position[2]).to_degrees();
            // The best wish is square to the velocity, on whichever side keeps the course straight.
            let wish = if strafes { course - 90.0 * course.signum() } else { 0.0 };
            run.look(0, wish - angles(&scout)[0], 0.0);
            before = scout.position;
        }
        before[1] > 0.5 && before[2] < -105.0
    };
    (0..60_u8).any(|step| attempt(6.0 + 7.5 * f32::from(hops - 1) + 0.15 * f32::from(step)))
}

#[test]
fn the_gap_needs_a_strafe_jump() {
    assert!(crosses(3, true) && !crosses(3, false) && !crosses(1, false));
}

#[test]
fn a_held_jump_rises_further_and_each_lands_once() {
    let height = |seconds: f64| {
        let mut run = yard("", "");
        run.hold(0, Axis::JUMP, 1.0).wait(seconds).hold(0, Axis::JUMP, 0.0);
        let top = (0..90)
            .map(|_| run.wait(1.0 / 60.0).the("scout").position[1] - 0.9)
            .fold(0.0, f32::max);
        assert_eq!((run.count(Topic::Jumped), run.count(Topic::Landed)), (1, 1));
        top
    };
    // 270 squared over twice 800 is 45.6 units.
    assert_near(height(0.02), 1.14, 0.1);
    assert!(height(0.3) > 1.6);
}

#[test]
fn sprinting_is_faster_and_a_crouch_passes_under_a_beam_and_stays_down_there() {
    let mut run = yard("{ kind = 'block', at = [0, 1.2, -30], size = [9, 1, 10] }", "");
    let speed = |run: &mut Run| run.wait(1.0).game().player().speed;
    assert_near(speed(run.hold(0, Axis::ADVANCE, 1.0)), 5.75, 0.01);
    assert_near(speed(run.hold(0, Axis::SPRINT, 1.0)), 8.0, 0.01);
    assert!(run.wait(3.0).the("scout").position[2] > -25.0);
    run.hold(0, Axis::CROUCH, 1.0).wait(1.5).hold(0, Axis::CROUCH, 0.0);
    assert_eq!(run.wait(0.5).the("scout").size[1], 0.95);
    assert_eq!(run.wait(4.0).the("scout").size[1], 1.8);
}

#[test]
fn a_trigger_opens_only_its_own_gates() {
    let gates = "{ kind = 'gate', at = [20, 0], to = [30, 0], count = 2, on = 'shot' }, { kind = 'gate', at = [40, 0], on = 'walked' }";
    let sources = "{ kind = 'target', at = [0, -9], emits = 'shot' }, { kind = 'target', at = [9, 0], turn = 90, emits = 'Shot ' }, { kind = 'area', at = [-9, 0], emits = 'walked' }";
    let mut run = yard(&format!("{gates}, {sources}"), "");
    let open =
        |run: &mut Run| run.all("gate").iter().map(|gate| gate.state == "open").collect::<Vec<_>>();
    assert_eq!(open(run.act(0, Action::FIRE).wait(1.0)), [false; 3]);
    assert_eq!(open(run.look(0, 90.0, 0.0).act(0, Action::FIRE).wait(1.0)), [true, true, false]);
    assert_eq!(open(run.hold(0, Axis::ADVANCE, -1.0).wait(2.0)), [true; 3]);
    assert_eq!(run.count(Topic::Triggered), 2);
}

#[test]
fn robots_chase_strike_and_shoot_and_with_no_health_left_the_level_starts_again() {
    let things = "{ kind = 'bumper', at = [0, -12] }, { kind = 'sentry', at = [12, 0] }, { kind = 'target', at = [0, -3] }";
    let mut run = yard(things, "");
    assert!(
        run.act(0, Action::FIRE).wait(0.1).all("target").is_empty()
            && run.meets(Topic::WayLost, 30.0)
    );
    let weapons: Vec<_> = run
        .heard(Topic::ShotFired)
        .filter_map(|kind| {
            if let EventKind::ShotFired { weapon, .. } = kind { Some(weapon) } else { None }
        })
        .collect();
    assert!(weapons[1..].contains(&1) && weapons.contains(&2) && run.count(Topic::Footstep) > 2);
    assert!(run.gauge(Gauge::HEALTH) == 0.0 && run.meets(Topic::StretchReset, 3.0));
    assert_eq!(
        (run.gauge(Gauge::HEALTH), run.all("target").len(), run.the("bumper").position[2]),
        (100.0, 1, -12.0)
    );
    assert!(run.hold(0, Axis::STEER, -1.0).wait(1.0).the("scout").position[0] < -3.0);

    for harmless in
        ["rules.lives = 'unlimited'", "arena.parts.enemies = false", "arena.parts.weapons = false"]
    {
        assert_eq!(yard(things, harmless).wait(20.0).gauge(Gauge::HEALTH), 100.0, "{harmless}");
    }
}

#[test]
fn a_robot_stops_at_an_edge_and_a_player_who_falls_is_put_back() {
    let things = "{ kind = 'scout', at = [0, 0] }, { kind = 'floor', at = [0, 0] }, { kind = 'floor', at = [0, -20] }, { kind = 'bumper', at = [0, -22] }";
    let mut run = Run::start("arena", &level(things), "");
    assert_near(run.wait(9.0).the("bumper").position[2], -15.7, 0.7);
    run.hold(0, Axis::ADVANCE, 1.0).wait(1.2).hold(0, Axis::ADVANCE, 0.0).wait(3.0);
    assert_eq!(
        (run.gauge(Gauge::HEALTH), run.the("scout").position.map(f32::round)),
        (85.0, [0.0, 1.0, 0.0])
    );
}

#[test]
fn a_thing_that_falls_out_of_the_world_counts_as_broken() {
    let mut run = yard(
        "{ kind = 'crate', at = [300, 0], emits = 'a' }, { kind = 'gate', at = [9, 0], on = 'a' }",
        "",
    );
    assert!(run.meets(Topic::GateOpened, 5.0));
}

#[test]
fn with_any_one_part_off_the_rest_goes_on() {
    for &(part, _) in headlong_games::GameInfo::find("arena").unwrap().parts.unwrap().names {
        let mut run = yard(
            "{ kind = 'target', at = [0, -40], size = [9, 9, 1] }",
            &format!("arena.parts.{part} = false"),
        );
        run.hold(0, Axis::ADVANCE, 1.0).wait(1.0).act(0, Action::FIRE).wait(0.1);
        assert!(run.the("scout").position[2] < -4.0 && !run.game().has_part(part));
        assert_eq!(run.all("target").is_empty(), part != "weapons", "{part}");
    }
}
