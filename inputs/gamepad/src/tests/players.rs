//! Who gets which pad, as pads come and go.

use super::rig::{Rig, button, connected, gamepad, mat, pad, stick, tap};
use crate::driver::Event::Disconnected;
use crate::driver::{Control, Kind};

#[test]
fn a_pad_unplugged_with_a_button_down_comes_back_with_no_phantom_press() {
    let mut rig = Rig::new(&[""]);
    assert_eq!(
        rig.play([pad(0), button(0, "dpad-left", 1.0), Disconnected(0)]),
        ["here left lost"]
    );
    let held = vec![(Control::button("dpad-left"), 1.0), (Control::across("stick"), 0.9)];
    let back = connected(7, "Pad over Bluetooth", Kind::Gamepad, held);
    assert_eq!(rig.play([back, stick(7, 1.0)]), ["here"]);
    assert_eq!(rig.play(tap(7, "right-shoulder")), ["right"]);
    assert_eq!(rig.play([button(7, "dpad-left", 0.0), button(7, "dpad-left", 1.0)]), ["left"]);
}

#[test]
fn only_another_of_the_same_kind_takes_over() {
    let mut rig = Rig::new(&[""]);
    assert_eq!(rig.play([mat(0), stick(0, -1.0), pad(1), Disconnected(0)]), ["here left lost"]);
    assert_eq!(rig.play(tap(1, "dpad-left")), [""]);
    assert_eq!(rig.play([mat(2), stick(2, 1.0)]), ["here right"]);
}

#[test]
fn a_spare_pad_takes_over_after_a_pause() {
    let mut rig = Rig::new(&[""]);
    assert_eq!(rig.play([pad(0), pad(1), stick(0, -1.0), stick(1, 1.0)]), ["here left"]);
    assert_eq!(rig.play([Disconnected(0), stick(1, 0.0), stick(1, -1.0)]), ["lost here left"]);
}

#[test]
fn an_untouched_pad_gives_way_to_the_one_in_use() {
    let mut rig = Rig::new(&[""]);
    assert_eq!(rig.play([pad(0), mat(1), stick(1, 1.0)]), ["here right"]);
    assert_eq!(rig.play([stick(0, -1.0), Disconnected(0)]), [""]);
}

#[test]
fn two_players_never_share_a_pad() {
    let mut rig = Rig::new(&["", ""]);
    assert_eq!(rig.play([pad(0), pad(0), stick(0, -1.0)]), ["here left", ""]);
    assert_eq!(rig.play([pad(1), Disconnected(0), stick(1, 1.0)]), ["lost", "here right"]);
    assert_eq!(rig.play([pad(2), stick(2, 1.0)]), ["here right", ""]);
}

#[test]
fn a_replugged_pad_goes_back_to_the_player_who_had_it() {
    let mut rig = Rig::new(&["", ""]);
    let blue = |id| connected(id, "Blue", Kind::Gamepad, Vec::new());
    rig.play([pad(0), blue(1), stick(0, 1.0), stick(1, 1.0), Disconnected(0), Disconnected(1)]);
    assert_eq!(rig.play([blue(2)]), ["", "here"]);
}

#[test]
fn a_player_who_names_a_device_gets_it() {
    for choosy in ["name = 'DANCE'", "kind = 'joystick'"] {
        let mut rig = Rig::new(&[""]);
        rig.play([mat(0), pad(1)]);
        rig.join(&gamepad(choosy).unwrap());
        assert_eq!(rig.play([stick(0, -1.0), stick(1, 1.0)]), ["right", "here left"]);
    }
}

#[test]
fn two_pads_can_serve_one_player() {
    let mut rig = Rig::new(&["pads = 2"]);
    assert_eq!(rig.play([pad(0), mat(1), stick(0, -1.0), stick(1, 1.0)]), ["here left right"]);
    // A twitch of one pad does not release, and so press again, what the other holds.
    assert_eq!(rig.play([stick(1, -0.1), stick(0, -0.9), stick(0, 0.0)]), [""]);
    assert_eq!(rig.play([Disconnected(1), stick(0, -1.0)]), ["lost here left"]);
}
