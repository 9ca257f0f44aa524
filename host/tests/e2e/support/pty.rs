//! The program in a real pseudo-terminal, with an emulator reading its screen.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{Sandbox, eventually};

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    modes_at_start: String,
}

impl Pty {
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::start_command(sandbox, &sandbox.command(arguments))
    }

    pub fn start_command(sandbox: &Sandbox, plain: &std::process::Command) -> Self {
        Self::of_size(sandbox, plain, 80, 24)
    }

    pub fn of_size(sandbox: &Sandbox, plain: &std::process::Command, cols: u16, rows: u16) -> Self {
        let mut command = CommandBuilder::new(plain.get_program());
        command.args(plain.get_args());
        command.cwd(sandbox.path(""));
        command.env("TERM", "xterm-256color");
        for (name, value) in plain.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            }
        }
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new((vt100::Parser::new(rows, cols, 0), Vec::new())));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        std::thread::spawn(move || {
            let mut bytes = [0; 65536];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                let mut seen = shared.lock().unwrap();
                seen.0.process(&bytes[..length]);
                seen.1.extend(&bytes[..length]);
            }
        });
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            seen,
            modes_at_start,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    /// Everything written so far, escape codes and all.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into()
    }

    #[track_caller]
    pub fn await_text(&self, text: &str) {
        eventually(
            || self.screen().contents().contains(text),
            || format!("{text:?} in\n{}", self.screen().contents()),
        );
    }

    /// Waits for the end, checks that the terminal is as it was found, and says if it was a success.
    #[track_caller]
    pub fn await_restored(&mut self) -> bool {
        eventually(|| self.child.try_wait().unwrap().is_some(), || "the program to end".into());
        let is_restored = || !self.screen().alternate_screen() && !self.screen().hide_cursor();
        eventually(is_restored, || "the screen to be given back".into());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_at_start);
        self.child.wait().unwrap().success()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
