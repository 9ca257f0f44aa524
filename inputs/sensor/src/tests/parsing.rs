//! Packets to signals, with no socket.

use headlong_plugin_api::prelude::Quat;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rosc::OscType::{self, Float, Int, Long};

use super::{bundle, face, floats, gravity, opentrack, osc, pose};
use crate::protocol::Protocol::{self, OpenSeeFace, OpenTrack, Osc};
use crate::protocol::Reading::{Angle, Plain};
use crate::protocol::{Decoder, Reading};
use crate::socket::mismatch;

fn all(protocol: Protocol, packet: &[u8]) -> Vec<(String, Reading)> {
    let mut found = Vec::new();
    Decoder::new(protocol).all(packet, |signal, reading| found.push((signal.into(), reading)));
    found
}

fn names(packet: &[u8]) -> Vec<String> {
    all(Osc, packet).into_iter().map(|(name, _)| name).collect()
}

fn pick(protocol: Protocol, signal: &str, packet: &[u8]) -> Vec<Reading> {
    let (mut decoder, mut found) = (Decoder::new(protocol), Vec::new());
    decoder.want(signal).unwrap();
    decoder.wanted(packet, |_, reading| found.push(reading));
    found
}

#[test]
fn a_name_picks_by_address_first_argument_and_place() {
    let shapes = bundle(&[osc("/W", [Int(0), Float(0.25)]), osc("/W", [Int(17), Float(0.5)])]);
    assert_eq!(pick(Osc, "/W[17]", &shapes), [Plain(0.5)]);
    assert_eq!(pick(Osc, "/W[1]:1", &shapes), []);
    assert_eq!(pick(Osc, "/grav*:2", &gravity(4.9)), [Plain(8.5)]);
    assert_eq!(pick(Osc, "/gravity", &gravity(4.9)), [Plain(4.9)]);
    assert_eq!(pick(Osc, "/gravity:3", &gravity(4.9)), []);
    assert_eq!(pick(Osc, "/on", &osc("/on", [true.into()])), [Plain(1.0)]);
}

#[test]
fn angles_come_from_a_quaternion_alone_or_after_a_position() {
    let turns = [Quat::from_rotation_y, Quat::from_rotation_x, Quat::from_rotation_z];
    for (signal, turn) in ["/q:yaw", "/q:pitch", "/q:roll"].into_iter().zip(turns) {
        let turn = turn(30_f32.to_radians());
        for packet in [floats("/q", &turn.to_array()), pose("/q", "Head", -turn)] {
            let found = pick(Osc, signal, &packet);
            assert!(matches!(found[..], [Angle(a)] if (a - 30.0).abs() < 0.01), "{found:?}");
        }
    }
    for no_turn in [[0.0; 4], [f32::NAN; 4], [3.0; 4]] {
        assert_eq!(pick(Osc, "/q:yaw", &floats("/q", &no_turn)), []);
    }
}

#[test]
fn learned_names_hold_no_device_id_and_no_clock() {
    assert_eq!(names(&floats("/ZIGSIM/k3JxP0aQ/miclevel", &[1.0])), ["/ZIGSIM/*/miclevel:0"]);
    assert_eq!(names(&floats("/123e4567-e89b-12d3-a456-426614174000/x", &[1.0])), ["/*/x:0"]);
    assert_eq!(names(&osc("/W", [Int(17), Float(0.5)])), ["/W[17]:1"]);
    assert_eq!(names(&osc("/tilt", [Float(0.5), Long(1_700_000)])), ["/tilt:0"]);
    assert_eq!(names(&floats("/VMC/Ext/T", &[12.5])), [""; 0]);
    let headset = names(&pose("/VMC/Ext/Hmd/Pos", "LHR-0A1B", Quat::IDENTITY));
    assert!(headset.contains(&"/VMC/Ext/Hmd/Pos:yaw".into()), "{headset:?}");
}

#[test]
fn nesting_as_deep_as_a_datagram_allows_is_safe() {
    let deep = (0..3200).fold(gravity(1.0), |inner, _| bundle(&[inner]));
    assert_eq!(pick(Osc, "/gravity", &bundle(&[deep, gravity(2.0)])), [Plain(1.0), Plain(2.0)]);
    for depth in [4000, 32_000] {
        let arrays = format!("/a\0\0,{}{}\0\0\0", "[".repeat(depth), "]".repeat(depth));
        assert_eq!(names(arrays.as_bytes()), [""; 0]);
    }
}

#[test]
fn a_cut_packet_gives_only_the_messages_that_are_whole() {
    let whole = bundle(&[gravity(1.0), b"/bad".to_vec(), gravity(2.0)]);
    assert_eq!(pick(Osc, "/gravity", &whole), [Plain(1.0), Plain(2.0)]);
    for size in 0..whole.len() {
        let is_first_whole = size >= bundle(&[gravity(1.0)]).len();
        assert_eq!(pick(Osc, "/gravity", &whole[..size]), vec![Plain(1.0); is_first_whole.into()]);
    }
    for (protocol, whole) in [(OpenTrack, opentrack(9.0)), (OpenSeeFace, face(1.0, 1.0))] {
        assert!((0..whole.len()).all(|size| all(protocol, &whole[..size]).is_empty()));
    }
}

#[test]
fn fields_lie_where_their_senders_put_them() {
    let readings = |protocol, packet: &[u8]| -> Vec<_> {
        all(protocol, packet).into_iter().map(|(_, reading)| reading).collect()
    };
    let head = [[1.0, 2.0, 50.0].map(Plain), [3.0, 4.0, 5.0].map(Angle)].concat();
    assert_eq!(readings(OpenTrack, &opentrack(3.0)), head);
    let (eyes, angles) = ([0.8, 0.9].map(Plain), [179.0, 7.0, 90.0].map(Angle));
    let others = [1.0, 2.0, 3.0, 0.5, 0.5, 0.5, 0.1, 0.2, 0.75, 0.3].map(Plain);
    let two_faces = [face(0.5, 0.75), face(0.0, 0.0)].concat();
    assert_eq!(readings(OpenSeeFace, &two_faces), [&eyes[..], &angles, &others].concat());
}

#[test]
fn useless_packets_are_explained() {
    assert!(mismatch(&Decoder::new(Osc), &floats("/accxyz", &[0.0])).contains("\"/accxyz:0\""));
    assert!(mismatch(&Decoder::new(Osc), &opentrack(0.0)).contains("Check `protocol`"));
}

fn argument() -> impl Strategy<Value = OscType> {
    prop_oneof![
        4 => prop_oneof![Just(0.5), -9.0_f32..9.0].prop_map(Float),
        1 => any::<i32>().prop_map(Int),
        1 => "[a-c :*?\\[\\]é\t]{0,6}".prop_map(OscType::String),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn a_learned_name_picks_the_value_it_was_learned_from(
        address in "/[a-c/ :*?\\[\\]é\t]{0,10}",
        arguments in vec(argument(), 0..10),
    ) {
        let packet = osc(&address, arguments);
        for (name, reading) in all(Osc, &packet) {
            prop_assert_eq!(pick(Osc, name.trim(), &packet), [reading], "{}", name);
        }
    }

    #[test]
    fn damage_to_one_message_spares_the_one_before_it(
        damage in vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        let mut packet = bundle(&[gravity(1.0), bundle(&[pose("/q", "Head", Quat::IDENTITY)])]);
        let tail = &mut packet[bundle(&[gravity(1.0)]).len()..];
        for (place, byte) in damage {
            *place.get_mut(tail) = byte;
        }
        prop_assert_eq!(&all(Osc, &packet)[0], &("/gravity:0".into(), Plain(1.0)));
    }
}
