//! The whole input, from packets on a loopback socket to actions.

use std::net::UdpSocket;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::prelude::*;

use super::rig::{Rig, options};
use super::{bundle, face, floats, gravity, opentrack};
use crate::Sensor;

#[test]
fn each_protocol_plays_with_no_triggers_set() {
    Rig::patient(options("")).steers([0.0, 4.0, -4.0].map(gravity));
    Rig::patient(options("protocol = 'opentrack'")).steers([0.0, -25.0, 25.0].map(opentrack));
    let faces = [face(0.0, 0.0), face(0.7, 0.0), face(0.0, 0.7)];
    Rig::patient(options("protocol = 'openseeface'")).steers(faces);
}

#[test]
fn it_listens_on_loopback_at_the_usual_port() {
    let hint = |toml| Sensor::new(&mut options(toml)).unwrap().hint();
    assert_eq!(hint(""), "Waiting for the sensor.\nOSC 127.0.0.1:9000");
    assert!(hint("protocol = 'opentrack'").ends_with("OpenTrack 127.0.0.1:4242"));
    assert!(hint("protocol = 'openseeface'").ends_with("OpenSeeFace 127.0.0.1:11573"));
    assert!(hint("listen = '0.0.0.0'\nport = 3333").ends_with("OSC 0.0.0.0:3333"));
}

#[test]
fn damaged_packets_between_good_ones_change_nothing() {
    let among_junk = |x| {
        let deep = (0..3000).fold(floats("/other", &[1.0]), |inner, _| bundle(&[inner]));
        let cut = gravity(-9.0)[..26].to_vec();
        let odd = [f32::NAN, f32::INFINITY, -f32::MAX].map(gravity);
        [&[gravity(x), vec![], cut, vec![0xff; 9000]], &odd[..], &[deep]].concat()
    };
    let mut rig = Rig::patient(options(""));
    rig.rest(&among_junk(0.0));
    rig.perform(&among_junk(4.0));
    rig.rest(&among_junk(0.0));
    assert_eq!((rig.out.performed(), rig.out.lost), (vec![Action::LEFT], false));
}

#[test]
fn movements_register_during_a_flood() {
    let mut rig = Rig::patient(options(""));
    let (socket, running) = (rig.socket.try_clone().unwrap(), Arc::new(()));
    let (is_running, noise) = (Arc::downgrade(&running), floats("/gyroscope", &[9.0; 3]));
    let flood = thread::spawn(move || {
        while is_running.strong_count() > 0 {
            _ = socket.send(&noise);
        }
    });
    rig.steers([0.0, 4.0, -4.0].map(gravity));
    drop(running);
    flood.join().unwrap();
}

#[test]
fn noise_around_the_threshold_gives_one_action() {
    let mut rig = Rig::patient(options("smoothing = 0\ndwell = 0"));
    rig.rest(&[gravity(0.0)]);
    let hovering = [2.1, 2.7, 1.9, 2.9].map(gravity);
    rig.perform(&hovering);
    rig.send_for(&hovering, Duration::from_millis(300));
    rig.rest(&[gravity(0.0)]);
    assert_eq!(rig.out.performed(), [Action::LEFT]);
}

#[test]
fn silence_loses_the_signal_and_other_addresses_do_not_keep_it() {
    let mut rig = Rig::new(options("timeout = 0.3"));
    rig.send_until(&[gravity(0.0)], |out| out.has_signal);
    rig.send_until(&[floats("/light", &[1.0])], |out| out.lost && !out.has_signal);
    assert!(rig.sensor.hint().starts_with("Waiting for the sensor.\n"));
    rig.send_until(&[gravity(0.0)], |out| out.has_signal);
}

#[test]
fn a_lesson_hears_signals_that_no_trigger_names() {
    let mut rig = Rig::patient(options(""));
    rig.game.lesson = Some(Lesson::default());
    let has_light = |out: &Actions| {
        out.readings.as_ref().is_some_and(|all| all.values.get("/light:0") == Some(&7.0))
    };
    rig.send_until(&[floats("/light", &[7.0])], has_light);
    assert_eq!(rig.sensor.hint(), "Move left or right to turn.");
}

#[test]
fn a_port_in_use_is_an_error_at_the_start() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut sensor = Sensor::new(&mut options("").with("port", port)).unwrap();
    for error in [sensor.survey().unwrap_err(), sensor.start(Waker::default()).unwrap_err()] {
        assert!(error.to_string().contains("set `port` to another"), "{error}");
    }
}

#[test]
fn mistakes_in_the_options_come_with_advice() {
    let trigger = |protocol, signal| {
        format!("protocol = '{protocol}'\ntriggers = [{{ signal = '{signal}', action = 'left' }}]")
    };
    for (toml, advice) in [
        ("listen = '0.0.0.0:9000'".into(), "with no port"),
        (
            trigger("opentrack", "yawn"),
            "`triggers[0].signal` cannot be \"yawn\". Did you mean `yaw`?",
        ),
        (trigger("openseeface", "mouth_open"), "Did you mean `mouth-open`?"),
        (trigger("opentrack", "/gravity:0"), "Set `protocol` to \"osc\""),
        (trigger("osc", "gravity"), "starts with a slash"),
        (trigger("osc", "/gravity 0"), "no spaces"),
        (trigger("osc", "/gravity:x"), "0 for the first"),
        (trigger("osc", "/head:rol"), "Did you mean `:roll`?"),
        (trigger("osc", "/W[3]:0"), "Did you mean `/W[3]:1`?"),
    ] {
        let error = Sensor::new(&mut options(&toml)).err().unwrap().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
