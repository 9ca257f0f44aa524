//! A private PulseAudio with one null sink. What is played to that is heard by its monitor, which
//! programs take for a microphone.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, thread};

use super::speech::RATE;

/// The variable that holds the server's folder.
const FOLDER: &str = "HEADLONG_TEST_PULSE";

/// Runs the calling test again as a child, whose only sound server is in a temporary folder. A test
/// cannot safely change its own variables.
pub fn in_private(test: impl FnOnce(&Path)) {
    if let Some(folder) = env::var_os(FOLDER) {
        return test(&PathBuf::from(folder));
    }
    let (folder, this) = (tempfile::tempdir().unwrap(), thread::current());
    let (folder, mut again) = (folder.path(), Command::new(env::current_exe().unwrap()));
    again.args(["--ignored", "--exact", this.name().unwrap()]);
    for name in [FOLDER, "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH"] {
        again.env(name, folder);
    }
    again.env("PULSE_SERVER", format!("unix:{}/socket", folder.display()));
    // An empty ALSA has no devices, so that no real microphone is opened while the server is down.
    again.env("ALSA_CONFIG_PATH", "/dev/null").env_remove("PULSE_SOURCE").env_remove("PULSE_SINK");
    let output = again.output().unwrap();
    let [report, errors] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(report.contains("ok. 1 passed"), "{report}{errors}");
}

/// It ends when this is dropped.
pub struct Server(Child);

impl Server {
    pub fn start(folder: &Path) -> Self {
        let socket = folder.join("socket");
        let modules = [
            // Without `norewinds`, an idle sink works in blocks of 2 s.
            "module-null-sink sink_name=room norewinds=1 sink_properties=device.description=Room",
            &format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()),
        ];
        let mut command = Command::new("pulseaudio");
        command.args(["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"]);
        command.args(["--disable-shm", "--realtime=no", "--high-priority=no"]);
        command.args(modules.map(|module| format!("--load={module}")));
        Self(command.spawn().expect("pulseaudio should be installed"))
    }

    /// Returns when the sound has been played.
    pub fn play(&self, sound: &[f32]) {
        let mut command = Command::new("pacat");
        command.args(["--format=float32le", "--channels=1", &format!("--rate={RATE}")]);
        let mut player = command.stdin(Stdio::piped()).spawn().expect("pacat should be installed");
        let bytes: Vec<_> = sound.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        player.stdin.take().unwrap().write_all(&bytes).unwrap();
        assert!(player.wait().unwrap().success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
