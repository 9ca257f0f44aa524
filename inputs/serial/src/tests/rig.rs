//! A running input, and a pretend board that can be plugged into its port and out.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

use headlong_plugin_api::prelude::*;
use serialport::{SerialPort, TTYPort};
use tempfile::TempDir;

use crate::Serial;

/// Only a failing test waits this long.
const LIMIT: Duration = Duration::from_secs(60);
/// Longer than rest takes to be measured.
const RESTING: Duration = Duration::from_millis(700);

pub struct Rig {
    pub serial: Serial,
    /// The board's end, and the other, which is held so that the board's never hangs up.
    ends: Option<(TTYPort, TTYPort)>,
    folder: TempDir,
    /// If set, the board prints only in answer to this.
    pub request: Option<&'static [u8]>,
    pub game: Snapshot,
    /// All that the input has sent so far.
    pub out: Actions,
}

impl Rig {
    /// One whose input is not started, and whose board is not plugged in.
    pub fn new(options: Options) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // With no timeout, no stall of a busy machine passes for a lost signal.
        let mut options =
            options.with("port", folder.path().join("port").display()).with("timeout", 0);
        let serial = Serial::new(&mut options).unwrap();
        options.finish().unwrap();
        let (game, out) = Default::default();
        Self { serial, ends: None, folder, request: None, game, out }
    }

    pub fn running(options: Options) -> Self {
        let mut rig = Self::new(options);
        rig.plug();
        rig.serial.start(Waker::default()).unwrap();
        rig
    }

    pub fn port(&self) -> PathBuf {
        self.folder.path().join("port")
    }

    pub fn plug(&mut self) {
        let mut ends = TTYPort::pair().unwrap();
        ends.0.set_timeout(LIMIT).unwrap();
        std::os::unix::fs::symlink(ends.1.name().unwrap(), self.port()).unwrap();
        self.ends = Some(ends);
    }

    pub fn unplug(&mut self) {
        std::fs::remove_file(self.port()).unwrap();
        self.ends = None;
    }

    pub fn print(&mut self, bytes: &[u8]) {
        let Some((board, _)) = &mut self.ends else { return };
        if let Some(request) = self.request {
            let mut heard = vec![0; request.len()];
            board.read_exact(&mut heard).unwrap();
            assert_eq!(heard, request);
        }
        board.write_all(bytes).unwrap();
    }

    /// Prints this over and over, until `is_done`.
    pub fn print_until(&mut self, bytes: &[u8], is_done: impl Fn(&Actions) -> bool) {
        let began = Instant::now();
        while !is_done(&self.out) {
            assert!(began.elapsed() < LIMIT, "gave up at {:?}", self.out);
            self.print(bytes);
            sleep(Duration::from_millis(5));
            self.serial.update(&self.game, &mut self.out);
        }
    }

    pub fn print_for_a_while(&mut self, bytes: &[u8]) {
        let began = Instant::now();
        self.print_until(bytes, |_| began.elapsed() > RESTING);
    }

    /// Stays at rest until the input is ready for a step.
    pub fn rest(&mut self, bytes: &[u8]) {
        self.print_until(bytes, |out| out.has_signal && out.edges.len().is_multiple_of(2));
        self.print_for_a_while(bytes);
    }

    /// Holds a step until it counts.
    pub fn step(&mut self, bytes: &[u8]) {
        let before = self.out.performed().len();
        self.print_until(bytes, |out| out.performed().len() > before);
    }
}
