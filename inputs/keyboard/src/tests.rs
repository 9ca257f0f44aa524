//! Keys as the window and the terminal report them.

use DeviceEvent::{FocusLost, KeyDown, KeyUp};

use super::*;

fn actions(mut options: Options, events: &[DeviceEvent]) -> Vec<Action> {
    let (mut keyboard, mut out) = (Keyboard::new(&mut options).unwrap(), Actions::default());
    events.iter().for_each(|event| keyboard.device(event, &mut out));
    out.performed()
}

fn press(place: Option<&str>, label: &str) -> Vec<Action> {
    let key = Key { place: place.map(Into::into), label: Some(label.into()) };
    actions(Options::default(), &[KeyDown(key.clone()), KeyUp(key)])
}

#[test]
fn the_key_in_the_place_of_a_turns_left_in_any_layout() {
    assert_eq!(press(Some("a"), "q"), [Action::LEFT]);
    assert_eq!(press(Some("a"), "ф"), [Action::LEFT]);
    assert_eq!(press(Some("q"), "a"), []);
}

#[test]
fn a_key_with_no_known_place_goes_by_its_label() {
    assert_eq!(press(None, "a"), [Action::LEFT]);
    assert_eq!(press(Some("numpad6"), "right"), [Action::RIGHT]);
}

#[test]
fn a_held_key_acts_once_and_blocks_no_other() {
    let [a, d] = ["a", "d"].map(|name| KeyDown(Key::named(name)));
    assert_eq!(actions(Options::default(), &[a.clone(), a, d]), [Action::LEFT, Action::RIGHT]);
}

#[test]
fn acting_on_release_needs_a_press_made_with_the_focus() {
    let on_release = || Options::default().with("on", "release");
    let (down, up) = (|| KeyDown(Key::named("a")), || KeyUp(Key::named("a")));
    assert_eq!(actions(on_release(), &[down()]), []);
    assert_eq!(actions(on_release(), &[down(), up()]), [Action::LEFT]);
    assert_eq!(actions(on_release(), &[up(), down(), FocusLost, up()]), []);
}

#[test]
fn a_key_is_not_stuck_after_the_focus_was_lost() {
    let down = || KeyDown(Key::named("a"));
    assert_eq!(actions(Options::default(), &[down(), FocusLost, down()]), [Action::LEFT; 2]);
}

#[test]
fn a_tap_only_presses_and_a_held_key_steers_or_brakes_until_it_is_let_go() {
    let mut keyboard = Keyboard::new(&mut Options::default()).unwrap();
    let mut at = |t, events: &[DeviceEvent]| {
        let (mut out, axes) = (Actions::default(), [Axis::STEER, Axis::BRAKE].into());
        events.iter().for_each(|event| keyboard.device(event, &mut out));
        keyboard
            .update(&Snapshot { t, axes, phase: Phase::Playing, ..Snapshot::default() }, &mut out);
        [Axis::STEER, Axis::BRAKE].map(|axis| out.value(axis).unwrap())
    };
    let [a, space] = ["a", "space"].map(Key::named);
    assert_eq!(at(1.0, &[KeyDown(a.clone())]), [0.0, 0.0]);
    assert_eq!(at(1.4, &[KeyDown(space)]), [-1.0, 1.0]);
    assert_eq!(at(1.5, &[KeyUp(a)]), [0.0, 1.0]);
    assert_eq!(at(1.6, &[FocusLost]), [0.0, 0.0]);
}

#[test]
fn one_key_cannot_do_two_things() {
    let error = Keyboard::new(&mut Options::default().with("left", "D")).err().unwrap();
    assert!(error.to_string().contains("\"d\" to `right`, but `left` gives it"), "{error}");
}
