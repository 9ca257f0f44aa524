//! Buttons, sticks and mats, for one player with one device.

use headlong_plugin_api::core::options::{Table, Value};

use super::rig::{Rig, button, byte, connected, gamepad, gamepad_from, mat, pad, stick, tap};
use crate::driver::{Control, Event, Kind};

fn with(device: Event, toml: &str) -> Rig {
    let mut rig = Rig::new(&[toml]);
    assert_eq!(rig.play([device]), ["here"]);
    rig
}

fn bytes(rig: &mut Rig, values: &[u8]) -> String {
    rig.play(values.iter().map(|&value| stick(0, byte(value)))).concat()
}

#[test]
fn a_pad_plays_with_no_triggers_set() {
    let mut rig = with(pad(0), "");
    let buttons = ["dpad-left", "dpad-up", "left-shoulder", "right-shoulder", "south", "start"];
    let taps = buttons.into_iter().flat_map(|name| tap(0, name));
    assert_eq!(rig.play(taps), ["left up left right choose pause"]);
    let hat = Event::Moved(0, Control::along("dpad"), 1.0);
    assert_eq!(rig.play([stick(0, -1.0), stick(0, 1.0), hat]), ["left right down"]);
}

#[test]
fn noise_around_the_threshold_gives_one_action() {
    let hovering = [0.55, 0.65, f32::NAN, 0.4, 0.7].repeat(50);
    assert_eq!(with(pad(0), "").play(hovering.into_iter().map(|x| stick(0, x))), ["right"]);
}

#[test]
fn any_button_or_axis_can_be_bound_in_place_of_the_usual_ones() {
    let toml = "triggers = [{ signal = 'button-13', action = 'left' },
                            { signal = 'axis-5-low', action = 'right', reach = 0.4 }]";
    let moves = [(Control::raw_button(13), 1.0), (Control::raw_axis(5), -0.3)];
    let mut rig = with(mat(0), toml);
    assert_eq!(rig.play(moves.map(|(control, to)| Event::Moved(0, control, to))), ["left right"]);
    assert_eq!(rig.play(tap(0, "dpad-left")), [""]);
}

#[test]
fn a_switch_that_opens_when_pressed_can_be_bound() {
    let closed = connected(0, "Switch", Kind::Gamepad, vec![(Control::button("east"), 1.0)]);
    let toml = "triggers = [{ signal = 'east', action = 'left', rest = 1, reach = -1 }]";
    assert_eq!(with(closed, toml).play([button(0, "east", 0.0)]), ["left"]);
}

#[test]
fn holding_left_and_stepping_on_right_registers() {
    assert_eq!(bytes(&mut with(mat(0), ""), &[0, 128, 0, 128, 255, 127]), "left right right");
    assert_eq!(bytes(&mut with(mat(0), ""), &[255, 128, 127]), "right left");
    assert_eq!(bytes(&mut with(mat(0), "both_arrows = false"), &[0, 128]), "left");
    let arrows = [button(0, "dpad-left", 1.0), button(0, "dpad-right", 1.0)];
    assert_eq!(with(mat(0), "").play(arrows), ["left right"]);
}

#[test]
fn a_mat_that_has_not_yet_reported_is_not_a_step() {
    let silent = connected(0, "Mat", Kind::Joystick, vec![(Control::across("stick"), -1.0)]);
    assert_eq!(bytes(&mut with(silent, ""), &[127, 0, 128]), "left right");
}

#[test]
fn a_stick_or_d_pad_that_rests_at_128_is_not_both_arrows() {
    assert_eq!(bytes(&mut with(mat(0), ""), &[128, 127, 60, 0, 128, 127, 128]), "left");
    assert_eq!(bytes(&mut with(mat(0), ""), &[128, 0, 128, 255, 128]), "left right");
}

#[test]
fn the_dance_mat_preset_plays() {
    let file = include_str!("../../../../host/config/presets/dance-mat.toml");
    let file: Table = toml_edit::de::from_str(file).unwrap();
    let Value::List(inputs) = &file["inputs"] else { panic!("no list of inputs") };
    let [Value::Table(input)] = &inputs[..] else { panic!("not one input") };
    let mut values = input.clone();
    assert_eq!(values.remove("plugin"), Some("gamepad".into()));
    let mut rig = Rig::new(&[]);
    rig.join(&gamepad_from(values).unwrap());
    rig.play([mat(0)]);
    assert_eq!(bytes(&mut rig, &[0, 128, 127]), "left right");
    assert_eq!(rig.play([tap(0, "dpad-right"), tap(0, "start")].concat()), ["right"]);
}

#[test]
fn a_signal_that_no_device_has_is_refused() {
    for (signal, advice) in
        [("dpad_left", "`dpad-left`"), ("axis-2", "`axis-2-low`"), ("button-01", "`button-1`")]
    {
        let toml = format!("triggers = [{{ signal = '{signal}', action = 'left' }}]");
        let error = gamepad(&toml).err().unwrap().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
