//! The tests, and the packets that they share.

mod parsing;
mod presets;
mod rig;
mod wire;

use headlong_plugin_api::prelude::Quat;
use rosc::{OscMessage, OscPacket, OscType};

fn osc(address: &str, args: impl IntoIterator<Item = OscType>) -> Vec<u8> {
    let message = OscMessage { addr: address.into(), args: args.into_iter().collect() };
    rosc::encoder::encode(&OscPacket::Message(message)).unwrap()
}

fn floats(address: &str, values: &[f32]) -> Vec<u8> {
    osc(address, values.iter().copied().map(OscType::Float))
}

fn gravity(x: f32) -> Vec<u8> {
    floats("/gravity", &[x, 0.0, 8.5])
}

/// A VMC message: a name, a position and a rotation.
fn pose(address: &str, name: &str, turn: Quat) -> Vec<u8> {
    let numbers = [0.0, 1.5, 0.0].into_iter().chain(turn.to_array()).map(OscType::Float);
    osc(address, [name.into()].into_iter().chain(numbers))
}

fn bundle(elements: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = b"#bundle\0\0\0\0\0\0\0\0\x01".to_vec();
    for element in elements {
        bytes.extend((element.len() as u32).to_be_bytes());
        bytes.extend(element);
    }
    bytes
}

fn opentrack(yaw: f64) -> Vec<u8> {
    [1.0, 2.0, 50.0, yaw, 4.0, 5.0].into_iter().flat_map(f64::to_le_bytes).collect()
}

/// An OpenSeeFace record, built field by field as its sender does, not from our offsets.
fn face(brows: f32, mouth: f32) -> Vec<u8> {
    let mut bytes = [&1.7e9_f64.to_le_bytes()[..], &0_i32.to_le_bytes()].concat();
    let (size, eyes) = ([640.0, 480.0], [0.8, 0.9]);
    bytes.extend([size, eyes].concat().into_iter().flat_map(f32::to_le_bytes));
    bytes.push(1);
    let error_and_pose = [0.1, 0.0, 0.0, 0.0, 1.0, 179.0, 7.0, 90.0, 1.0, 2.0, 3.0];
    let landmarks = [0.5; 68 + 68 * 2 + 70 * 3];
    let features = [0.0, 0.0, 0.0, brows, 0.0, 0.0, brows, 0.0, 0.1, 0.0, 0.2, 0.0, mouth, 0.3];
    let rest = [&error_and_pose[..], &landmarks, &features].concat();
    bytes.extend(rest.into_iter().flat_map(f32::to_le_bytes));
    bytes
}
