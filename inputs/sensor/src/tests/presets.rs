//! Each preset file, played with packets like those of the senders that it is for.

use headlong_plugin_api::core::options::{Table, Value};
use headlong_plugin_api::prelude::*;

use super::rig::{Rig, options_from};
use super::{bundle, face, floats, gravity, opentrack, osc, pose};

fn preset(name: &str) -> Rig {
    let path = format!("{}/../../host/config/presets/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    let file: Table = toml_edit::de::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let Value::List(inputs) = &file["inputs"] else { panic!("no list of inputs") };
    let [Value::Table(input)] = &inputs[..] else { panic!("not one input") };
    let mut values = input.clone();
    assert_eq!(values.remove("plugin"), Some("sensor".into()));
    Rig::patient(options_from(values))
}

fn zig_sim(x: f32) -> Vec<u8> {
    let about = osc("/ZIGSIM/k3JxP0aQ/deviceinfo", ["phone".into(), "ios".into()]);
    bundle(&[about, floats("/ZIGSIM/k3JxP0aQ/gravity", &[x, 0.0, -0.9])])
}

#[test]
fn phone_tilt() {
    preset("phone-tilt").steers([0.5, 4.9, -3.5].map(gravity));
    preset("phone-tilt").steers([0.0, -0.4, 0.4].map(zig_sim));
}

#[test]
fn balance_ball() {
    preset("balance-ball").steers([-1.0, 0.7, -2.7].map(gravity));
    preset("balance-ball").steers([0.1, -0.07, 0.27].map(zig_sim));
}

#[test]
fn vr_head_for_a_player_who_faces_backwards() {
    let headset = |yaw: f32| {
        let turn = Quat::from_rotation_y(yaw.to_radians()) * Quat::from_rotation_x(0.3);
        bundle(&[floats("/VMC/Ext/T", &[yaw]), pose("/VMC/Ext/Hmd/Pos", "LHR-0A1B", turn)])
    };
    preset("vr-head").steers([175.0, 145.0, -155.0].map(headset));
}

#[test]
fn body_tracker() {
    let body = |lean: f32| {
        let bone = |name, roll: f32| {
            pose("/VMC/Ext/Bone/Pos", name, Quat::from_rotation_z(roll.to_radians()))
        };
        bundle(&[bone("Hips", 0.0), bone("Spine", lean), bone("Head", -lean)])
    };
    preset("body-tracker").steers([1.0, 11.0, -9.0].map(body));
}

#[test]
fn head_tracker() {
    preset("head-tracker").steers([3.0, -17.0, 23.0].map(opentrack));
}

#[test]
fn facial_expressions() {
    preset("face").steers([face(0.0, 0.0), face(0.7, 0.0), face(0.0, 0.7)]);
}

#[test]
fn phone_tilt_steers_a_game_with_axes_by_how_far_it_is_tilted() {
    let mut rig = preset("phone-tilt");
    rig.rest(&[gravity(0.5)]);
    (rig.game.axes, rig.game.phase) = (vec![Axis::STEER], Phase::Playing);
    for (tilt, levels) in [(5.5, -1.0..=-1.0), (-2.1, 0.4..=0.6), (0.5, 0.0..=0.0)] {
        let is_there =
            |out: &Actions| out.value(Axis::STEER).is_some_and(|at| levels.contains(&at));
        rig.send_until(&[gravity(tilt)], is_there);
    }
    assert_eq!(rig.out.performed(), []);
}
