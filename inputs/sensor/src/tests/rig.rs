//! A running sensor and a loopback socket that sends to it.

use std::net::UdpSocket;
use std::thread::sleep;
use std::time::{Duration, Instant};

use headlong_plugin_api::core::options::{Given, Table};
use headlong_plugin_api::prelude::*;

use crate::Sensor;

/// Only a failing test waits this long.
const LIMIT: Duration = Duration::from_secs(60);
/// Longer than rest takes to be measured, and than any preset's `settle`.
const RESTING: Duration = Duration::from_millis(700);

/// The options in a TOML table.
pub fn options(toml: &str) -> Options {
    options_from(toml_edit::de::from_str(toml).unwrap())
}

pub fn options_from(values: Table) -> Options {
    Options::new(Given { values, actions: vec![Action::LEFT, Action::RIGHT], ..Given::default() })
}

pub struct Rig {
    pub sensor: Sensor,
    pub socket: UdpSocket,
    pub game: Snapshot,
    /// All that the sensor has sent so far.
    pub out: Actions,
}

impl Rig {
    /// One that takes no stall of a busy machine for a lost signal.
    pub fn patient(options: Options) -> Self {
        Self::new(options.with("timeout", 0))
    }

    pub fn new(options: Options) -> Self {
        let mut options = options.with("port", 0);
        let mut sensor = Sensor::new(&mut options).unwrap();
        options.finish().unwrap();
        assert!(sensor.address.ip().is_loopback());
        sensor.start(Waker::default()).unwrap();
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.connect(sensor.address).unwrap();
        Self { sensor, socket, game: Snapshot::default(), out: Actions::default() }
    }

    /// Sends these packets over and over, until `is_done`.
    pub fn send_until(&mut self, packets: &[Vec<u8>], is_done: impl Fn(&Actions) -> bool) {
        let began = Instant::now();
        loop {
            packets.iter().for_each(|packet| _ = self.socket.send(packet));
            sleep(Duration::from_millis(5));
            self.sensor.update(&self.game, &mut self.out);
            if is_done(&self.out) {
                return;
            }
            assert!(began.elapsed() < LIMIT, "gave up at {:?}", self.out);
        }
    }

    pub fn send_for(&mut self, packets: &[Vec<u8>], time: Duration) {
        let began = Instant::now();
        self.send_until(packets, |_| began.elapsed() > time);
    }

    /// Stays at rest until the sensor is ready for a movement.
    pub fn rest(&mut self, packets: &[Vec<u8>]) {
        self.send_until(packets, |out| out.has_signal && out.edges.len().is_multiple_of(2));
        self.send_for(packets, RESTING);
    }

    /// Holds a movement until it counts.
    pub fn perform(&mut self, packets: &[Vec<u8>]) {
        let before = self.out.performed().len();
        self.send_until(packets, |out| out.performed().len() > before);
    }

    /// Checks that one movement turns left and the other right, once each.
    pub fn steers(&mut self, [rest, left, right]: [Vec<u8>; 3]) {
        for movement in [left, right] {
            self.rest(std::slice::from_ref(&rest));
            self.perform(&[movement]);
        }
        assert_eq!(self.out.performed(), [Action::LEFT, Action::RIGHT]);
    }
}
