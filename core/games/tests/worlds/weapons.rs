//! The arena's weapons: reloading, switching, spread and recoil.

use headlong_core::*;

use crate::arena::yard;
use crate::rig::*;

const RIFLE: &str = "{ kind = 'rifle', at = [0, 0] }";

fn weapon(run: &mut Run) -> Weapon {
    run.game().player().weapon.clone().unwrap()
}

fn rounds(run: &mut Run) -> (u32, u32) {
    (weapon(run).loaded, weapon(run).reserve)
}

fn fire(run: &mut Run, shots: u8) -> &mut Run {
    (0..shots).for_each(|_| _ = run.act(0, Action::FIRE).wait(0.26));
    run
}

/// The pistol is out, with three rounds and one in the chamber, and the rifle is owned.
fn armed(reserve: u8) -> Run {
    let mut run =
        yard(RIFLE, &format!("arena.weapons.pistol = {{ magazine = 3, reserve = {reserve} }}"));
    run.wait(1.0).act(0, Action::WEAPONS[1]).wait(1.0);
    run
}

#[test]
fn a_reload_keeps_the_chambered_round_and_an_empty_gun_reloads_itself_to_one_fewer() {
    let mut run = armed(9);
    assert_eq!(
        (rounds(run.act(0, Action::RELOAD).wait(2.0)), run.count(Topic::ReloadStarted)),
        ((4, 9), 0)
    );
    assert_eq!(rounds(fire(&mut run, 2).act(0, Action::RELOAD).wait(2.0)), (4, 7));
    assert_eq!(rounds(fire(&mut run, 4).wait(2.0)), (3, 4));
    assert_eq!(rounds(fire(&mut run, 3).wait(2.0)), (3, 1));
    assert_eq!(rounds(fire(&mut run, 3).wait(2.0)), (1, 0));
}

#[test]
fn firing_sprinting_or_switching_cancels_a_reload_but_only_switching_does_from_empty() {
    let interruptions: [fn(&mut Run) -> &mut Run; 3] = [
        |run| run.act(0, Action::FIRE),
        |run| run.hold(0, Axis::SPRINT, 1.0).hold(0, Axis::ADVANCE, 1.0),
        |run| run.act(0, Action::WEAPONS[0]),
    ];
    for (shots, are_done) in [(1, [false; 3]), (4, [true, true, false])] {
        let outcomes = interruptions.map(|interrupt| {
            let mut run = armed(9);
            interrupt(fire(&mut run, shots).act(0, Action::RELOAD).wait(0.3)).wait(2.0);
            matches!(
                run.heard(Topic::ReloadEnded).next().unwrap(),
                EventKind::ReloadEnded { is_done: true, .. }
            )
        });
        assert_eq!(outcomes, are_done);
    }
}

#[test]
fn a_gun_with_nothing_left_switches_to_one_that_has_some_or_else_says_so_and_draws_the_knife() {
    assert_eq!(weapon(fire(&mut armed(0), 4).wait(1.0)).name, "rifle");
    let mut run = yard("", "arena.weapons.pistol = { magazine = 1, reserve = 0 }");
    assert_eq!(
        (
            weapon(fire(&mut run, 3).wait(1.0)).name.as_str(),
            run.count(Topic::ShotFired),
            run.count(Topic::OutOfAmmo)
        ),
        ("knife", 2, 1)
    );
}

#[test]
fn only_an_owned_weapon_can_be_chosen_and_it_cannot_fire_on_its_way_out_or_away() {
    let mut run = yard("", "");
    assert_eq!(weapon(run.act(0, Action::WEAPONS[0]).wait(1.0)).name, "pistol");
    let away = weapon(run.act(0, Action::WEAPONS[2]).act(0, Action::FIRE).wait(0.11));
    let out = weapon(run.wait(0.22).act(0, Action::FIRE));
    assert_eq!(
        (away.name.as_str(), out.name.as_str(), run.wait(1.0).count(Topic::ShotFired)),
        ("pistol", "knife", 0)
    );
    [away, out].into_iter().for_each(|weapon| assert_near(weapon.raised, 0.5, 0.15));

    let cycle = |action, settings| {
        let mut run = yard(RIFLE, settings);
        [(); 3].map(|()| weapon(run.wait(1.0).act(0, action).wait(1.0)).name)
    };
    assert_eq!(cycle(Action::NEXT_WEAPON, ""), ["pistol", "knife", "rifle"]);
    assert_eq!(cycle(Action::PREVIOUS_WEAPON, ""), ["knife", "pistol", "rifle"]);
    assert_eq!(
        cycle(Action::NEXT_WEAPON, "arena.weapons.cycle_knife = false"),
        ["pistol", "rifle", "pistol"]
    );
}

#[test]
fn a_held_trigger_repeats_only_an_automatic() {
    let shots = |things| {
        yard(things, "").wait(1.0).hold(0, Axis::FIRE, 1.0).wait(1.0).count(Topic::ShotFired)
    };
    assert_eq!((shots(""), shots(RIFLE)), (1, 9));
}

#[test]
fn recoil_settles_is_cancelled_by_countering_and_respects_the_pitch_limit() {
    let kicked = |before: f32| {
        let mut run = yard(
            "",
            "arena.weapons.pistol = { least_up = 6, most_up = 6, most_left = 0, most_right = 0 }",
        );
        run.look(0, 0.0, before).act(0, Action::FIRE).wait(0.06);
        run
    };
    let pitch = |run: &mut Run| angles(&run.the("scout"))[1];
    assert_near(pitch(&mut kicked(0.0)), 6.0, 0.01);
    assert_near(pitch(kicked(0.0).wait(2.0)), 0.0, 0.01);
    assert_near(pitch(kicked(0.0).look(0, 0.0, -4.0).wait(2.0)), 0.0, 0.01);
    assert_near(pitch(kicked(0.0).look(0, 0.0, -9.0).wait(2.0)), -3.0, 0.01);
    assert_near(pitch(kicked(0.0).look(0, 0.0, 2.0).wait(2.0)), 2.0, 0.01);
    assert_near(pitch(&mut kicked(83.0)), 85.0, 0.05);
    assert_near(pitch(kicked(83.0).wait(2.0)), 83.0, 0.05);
}

/// The degrees by which each shot has gone right and up.
fn scatter(run: &Run) -> Vec<[f32; 2]> {
    let angles = |kind| match kind {
        EventKind::ShotFired { from, to, .. } => {
            [0, 1].map(|axis| ((to[axis] - from[axis]) / (from[2] - to[2])).atan().to_degrees())
        }
        _ => unreachable!(),
    };
    run.heard(Topic::ShotFired).map(angles).collect()
}

#[test]
fn spread_is_a_circle_that_grows_with_movement_and_fire_or_else_the_pattern() {
    let mut run = yard("", "arena.parts.recoil = false");
    let still = weapon(&mut run).spread;
    let fired = weapon(fire(&mut run, 3)).spread;
    assert!(
        still < 0.41
            && fired > 2.0
            && scatter(&run).iter().all(|[right, up]| (1e-4..fired).contains(&right.hypot(*up)))
    );
    assert_near(weapon(run.wait(3.0).hold(0, Axis::ADVANCE, 1.0).wait(1.0)).spread, 1.48, 0.02);

    let mut run = yard(
        RIFLE,
        "arena.parts.recoil = false\narena.weapons.rifle.pattern = [[0, 0], [1, 2], [-3, 0.5]]",
    );
    run.wait(1.0)
        .hold(0, Axis::FIRE, 1.0)
        .wait(0.4)
        .hold(0, Axis::FIRE, 0.0)
        .wait(1.0)
        .act(0, Action::FIRE)
        .wait(0.1);
    let rounded: Vec<_> =
        scatter(&run).iter().map(|shot| shot.map(|angle| (angle * 10.0).round() / 10.0)).collect();
    assert_eq!(rounded, [[0.0, 0.0], [1.0, 2.0], [-3.0, 0.5], [-3.0, 0.5], [0.0, 0.0]]);
}

#[test]
fn the_sights_are_held_or_toggled_and_have_their_own_sensitivity() {
    for (mode, turned) in [("hold", 30.0), ("toggle", 20.0)] {
        let mut run =
            yard("", &format!("arena = {{ sights = '{mode}', stances.sensitivity = 0.5 }}"));
        run.act(0, Action::SIGHTS).hold(0, Axis::SIGHTS, 1.0).wait(0.1).look(0, 20.0, 0.0);
        run.hold(0, Axis::SIGHTS, 0.0).wait(0.1).look(0, 20.0, 0.0);
        assert_near(angles(&run.the("scout"))[0], turned, 0.01);
    }
}

#[test]
fn weapon_data_and_parts_change_in_the_middle_of_a_run_but_a_level_does_not() {
    let game = |things, settings| read("arena", &level(things), settings).unwrap();
    let scout = "{ kind = 'scout', at = [0, 0] }, { kind = 'floor', at = [0, 0] }";
    let tuned = game(
        scout,
        "arena.weapons.pistol = { magazine = 2, spread = 3 }\narena.parts.crouch = false",
    );
    assert!(
        game(scout, "").can_become(&tuned)
            && !game(&scout.replace("[0, 0]", "[1, 0]"), "").can_become(&tuned)
    );
    let mut run = yard("", "");
    tuned.rules.retune(&mut run.hold(0, Axis::CROUCH, 1.0).wait(1.0).bus);
    assert_eq!(
        (weapon(run.wait(0.1)).spreads[0], rounds(&mut run).0, run.the("scout").size[1]),
        (3.0, 3, 1.8)
    );
}
