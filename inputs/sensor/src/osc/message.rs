//! Takes the messages out of a packet, and the numbers out of a message.

use std::borrow::Cow;
use std::{iter, mem};

use headlong_plugin_api::glam::{EulerRot, Quat};
use rosc::{OscMessage, OscPacket, OscType};

const BUNDLE: &[u8] = b"#bundle\0";
/// That tag, and a time that is of no use here.
const BUNDLE_HEADER: usize = 16;
/// In bytes: room for a face mesh. It also bounds how deep arrays nest, as `rosc` frees them by
/// recursion.
const LONGEST_MESSAGE: usize = 8192;
/// In bytes. It bounds the time that matching a pattern takes.
const LONGEST_NAME: usize = 200;

/// The names of a quaternion's angles: about the y, x and z axes.
pub const ANGLES: [&str; 3] = ["yaw", "pitch", "roll"];

/// Every sound message in a packet. A damaged one does not take its neighbours with it.
pub fn messages(packet: &[u8]) -> impl Iterator<Item = OscMessage> {
    let (lone, mut rest) = match packet.starts_with(BUNDLE) {
        true => (None, packet.get(BUNDLE_HEADER..).unwrap_or_default()),
        false => (Some(packet), &[][..]),
    };
    lone.into_iter().chain(iter::from_fn(move || next_in_bundle(&mut rest))).filter_map(decode)
}

/// A bundle is a row of elements, each after its size. An inner bundle's elements lie in the same
/// row, so stepping over its header is enough. `rosc` would recurse, and overflow the stack.
fn next_in_bundle<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    loop {
        let (size, after) = mem::take(rest).split_first_chunk()?;
        if after.starts_with(BUNDLE) {
            *rest = after.get(BUNDLE_HEADER..)?;
        } else {
            let element;
            (element, *rest) = after.split_at_checked(u32::from_be_bytes(*size) as usize)?;
            return Some(element);
        }
    }
}

fn decode(bytes: &[u8]) -> Option<OscMessage> {
    if !bytes.starts_with(b"/") || bytes.len() > LONGEST_MESSAGE {
        return None;
    }
    match rosc::decoder::decode_udp(bytes).ok()?.1 {
        OscPacket::Message(message) if message.addr.len() <= LONGEST_NAME => Some(message),
        _ => None,
    }
}

pub fn number(argument: &OscType) -> Option<f32> {
    match *argument {
        OscType::Float(value) => Some(value),
        OscType::Double(value) => Some(value as f32),
        OscType::Int(value) => Some(value as f32),
        OscType::Long(value) => Some(value as f32),
        OscType::Bool(value) => Some(value.into()),
        _ => None,
    }
}

/// The first argument as text, if it could be saying what the others are about.
pub fn subject(message: &OscMessage) -> Option<Cow<'_, str>> {
    match message.args.first()? {
        OscType::String(name) if name.len() <= LONGEST_NAME => Some(name.into()),
        OscType::Int(index) => Some(index.to_string().into()),
        _ => None,
    }
}

/// The [`ANGLES`], in degrees, of a quaternion (x y z w) that is alone or follows a position.
pub fn angles(message: &OscMessage) -> Option<[f32; 3]> {
    let is_fraction = |value: &&OscType| matches!(value, OscType::Float(_) | OscType::Double(_));
    let numbers = message.args.iter().filter(is_fraction).filter_map(number);
    let position = if numbers.clone().count() >= 7 { 3 } else { 0 };
    let mut parts = numbers.skip(position);
    let turn = Quat::from_xyzw(parts.next()?, parts.next()?, parts.next()?, parts.next()?);
    // A rotation has length 1, give or take a sender's rounding. NaN fails this too.
    ((turn.length() - 1.0).abs() < 0.1)
        .then(|| <[f32; 3]>::from(turn.normalize().to_euler(EulerRot::YXZ)).map(f32::to_degrees))
}
