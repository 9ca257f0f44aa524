//! A private PulseAudio whose speaker is a null sink, and an ear on that sink.

use std::fs::File;
use std::process::{Child, Command, Stdio};

use super::{Sandbox, Wav, eventually};

pub struct Pulse {
    processes: Vec<Child>,
    heard: std::path::PathBuf,
}

/// Has a program use the sandbox's server, and no other sound system.
pub fn connect<'a>(command: &'a mut Command, sandbox: &Sandbox) -> &'a mut Command {
    for name in ["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH"] {
        command.env(name, sandbox.path(""));
    }
    let server = format!("unix:{}", sandbox.path("pulse.socket").display());
    command
        .env("PULSE_SERVER", server)
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .env("HEADLONG_AUDIO__SPEAKER", "true")
}

impl Pulse {
    pub fn start(sandbox: &Sandbox) -> Self {
        let tool = |line: &str| {
            let mut command = Command::new("env");
            connect(&mut command, sandbox).args(line.split(' ')).stderr(Stdio::null());
            command
        };
        let socket = sandbox.path("pulse.socket").display().to_string();
        let server = tool(
            "pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm",
        )
        .arg("--load=module-null-sink sink_name=room rate=48000 norewinds=1")
        .arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={socket}"))
        .spawn();
        let mut pulse = Self {
            processes: vec![server.expect("pulseaudio is installed")],
            heard: sandbox.path("heard.raw"),
        };
        eventually(
            || tool("pactl info").output().unwrap().status.success(),
            || "PulseAudio".into(),
        );
        let ear = tool(
            "parec -d room.monitor --format=s16le --rate=48000 --channels=2 --latency-msec=50",
        )
        .stdout(File::create(&pulse.heard).unwrap())
        .spawn();
        pulse.processes.push(ear.unwrap());
        pulse
    }

    /// Everything that has been played so far.
    pub fn heard(&self) -> Wav {
        Wav::of(
            std::fs::read(&self.heard)
                .unwrap()
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| i16::from_le_bytes(bytes)),
        )
    }
}

impl Drop for Pulse {
    fn drop(&mut self) {
        for process in &mut self.processes {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}
