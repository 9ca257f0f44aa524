//! The arena's overhead mode.

use headlong_core::*;

use crate::arena::yard;
use crate::rig::*;

const THINGS: &str = "{ kind = 'helper', at = [2, -6], to = [12, -6], count = 3 }, { kind = 'sentry', at = [4, -7] }, { kind = 'crate', at = [5, -5] }";

/// Moves the cursor by so many metres.
fn point(run: &mut Run, right: f32, up: f32) -> &mut Run {
    run.look(0, right / 0.3, up / 0.3).wait(0.05)
}

#[test]
fn a_box_takes_only_the_selectable_units_in_it_and_they_go_where_they_are_sent() {
    let mut run = yard(THINGS, "arena.robots.sight = 1");
    run.act(0, Action::COMMAND).wait(1.0);
    point(&mut run, -2.0, -6.0).hold(0, Axis::FIRE, 1.0).wait(0.05);
    point(&mut run, 11.0, 11.0).hold(0, Axis::FIRE, 0.0).wait(0.3);
    assert_eq!(
        run.heard(Topic::UnitsSelected).collect::<Vec<_>>(),
        [EventKind::UnitsSelected { count: 2 }]
    );
    assert!(run.the("selection").age > 0.2 && run.wait(0.5).all("selection").is_empty());

    point(&mut run, 0.0, -12.0).act(0, Action::SIGHTS).wait(9.0);
    let places: Vec<_> =
        run.all("helper").iter().map(|helper| helper.position[2].round()).collect();
    assert!(places[..2].iter().all(|z| (2.0..=4.0).contains(z)) && places[2] == -6.0, "{places:?}");
    assert_eq!(
        (run.the("sentry").position[2], angles(&run.the("scout")), run.count(Topic::ShotFired)),
        (-7.0, [0.0; 2], 0)
    );
}

#[test]
fn switching_never_fires_a_shot_or_starts_a_box() {
    let mut run = yard("{ kind = 'rifle', at = [0, 0] }", "");
    let shots = run
        .wait(1.0)
        .hold(0, Axis::FIRE, 1.0)
        .wait(0.3)
        .act(0, Action::COMMAND)
        .count(Topic::ShotFired);
    assert!(shots > 0 && run.wait(2.0).all("selection").is_empty());
    run.hold(0, Axis::FIRE, 0.0).wait(0.1).hold(0, Axis::FIRE, 1.0).wait(0.1);
    assert_eq!(run.all("selection").len(), 1);
    run.act(0, Action::COMMAND).wait(2.0).hold(0, Axis::FIRE, 0.0).wait(0.1);
    assert_eq!((run.count(Topic::ShotFired), run.count(Topic::UnitsSelected)), (shots, 0));
    assert!(run.act(0, Action::FIRE).meets(Topic::ShotFired, 0.1));
}

#[test]
fn the_camera_glides_and_moves_within_its_limit_while_the_body_stays() {
    let mut run = yard("", "");
    assert_near(run.act(0, Action::COMMAND).wait(0.3).gauge(Gauge::COMMAND), 0.5, 0.05);
    assert!(run.hold(0, Axis::STEER, 1.0).wait(0.05).the("overhead").position[0] < 0.4);
    assert_near(run.wait(9.0).the("overhead").position[0], 30.0, 0.1);
    assert_eq!(run.the("scout").position[0], 0.0);
}
