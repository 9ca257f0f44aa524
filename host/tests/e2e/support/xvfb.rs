//! A private X server, and the program in a real window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::{Image, Run, Sandbox, eventually};

pub struct Xvfb {
    server: Child,
    display: String,
    folder: Sandbox,
}

pub struct Window {
    pub process: Child,
    pub id: String,
}

impl Xvfb {
    pub fn start() -> Self {
        Self::of_size("1280x720")
    }

    pub fn of_size(size: &str) -> Self {
        let folder = Sandbox::new();
        let mut server = Command::new("Xvfb")
            .args(
                format!("-screen 0 {size}x24 -nolisten tcp -noreset -displayfd 1 -fbdir")
                    .split(' '),
            )
            .arg(folder.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, display: format!(":{number}"), folder }
    }

    /// Runs an X client such as xdotool, and returns what it printed.
    pub fn client(&self, line: &str) -> String {
        let mut words = line.split(' ');
        Run::of(Command::new(words.next().unwrap()).args(words).env("DISPLAY", &self.display)).out
    }

    pub fn press(&self, keys: &str) {
        self.client(&format!("xdotool key {keys}"));
    }

    /// Starts the program, and gives its window the focus as a window manager would.
    pub fn open(&self, sandbox: &Sandbox, arguments: &str) -> Window {
        self.open_command(&mut sandbox.command(arguments))
    }

    pub fn open_command(&self, command: &mut Command) -> Window {
        let process = command.env("DISPLAY", &self.display).spawn().unwrap();
        let mut window = Window { process, id: String::new() };
        let search = format!("xdotool search --onlyvisible --pid {}", window.process.id());
        let is_open = || {
            window.id = self.client(&search).trim().into();
            !window.id.is_empty()
        };
        eventually(is_open, || "a window".into());
        self.client(&format!("xdotool windowfocus --sync {}", window.id));
        window
    }

    /// The whole screen. Xvfb keeps it in a file, as a header and then blue, green, red, padding.
    pub fn screen(&self) -> Image {
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let pixels =
            file[file.len() - 1280 * 720 * 4..].chunks(4).map(|bgr| [bgr[2], bgr[1], bgr[0]]);
        Image { width: 1280, pixels: pixels.collect() }
    }

    #[track_caller]
    pub fn await_pixel(&self, across: f32, down: f32, color: [u8; 3]) {
        let now = || self.screen().at(across, down);
        eventually(
            || now() == color,
            || format!("{color:?} at {across}, {down}, which is {:?}", now()),
        );
    }
}

impl Window {
    #[track_caller]
    pub fn await_exit(&mut self) -> Option<i32> {
        eventually(|| self.process.try_wait().unwrap().is_some(), || "the program to end".into());
        self.process.wait().unwrap().code()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Drop for Xvfb {
    /// Asked politely, it removes its socket and lock file.
    fn drop(&mut self) {
        super::signal(self.server.id(), "TERM");
        let _ = self.server.wait();
    }
}
