//! Inputs with devices of their own, through the whole program: playing, losing the signal, `calibrate`
//! and `doctor`. Each input's own crate tests its formats.

use std::net::UdpSocket;
use std::sync::{Arc, Mutex};
use std::thread::{self, sleep};
use std::time::Duration;

use crate::support::pty::Pty;
use crate::support::*;

/// A head tracker that sends OpenTrack's packets on loopback until it is dropped.
struct Tracker {
    port: u16,
    /// Its yaw and pitch; `None` while it is switched off.
    head: Arc<Mutex<Option<[f64; 2]>>>,
}

impl Tracker {
    fn start() -> Self {
        let free = || UdpSocket::bind("127.0.0.1:0").unwrap();
        let (socket, port) = (free(), free().local_addr().unwrap().port());
        let head = Arc::new(Mutex::new(Some([0.0; 2])));
        let shared = Arc::downgrade(&head);
        thread::spawn(move || {
            while let Some(pose) = shared.upgrade().map(|head| *head.lock().unwrap()) {
                if let Some([yaw, pitch]) = pose {
                    let packet = [0.0, 0.0, 0.0, yaw, pitch, 0.0].map(f64::to_ne_bytes);
                    let _ = socket.send_to(packet.as_flattened(), ("127.0.0.1", port));
                }
                sleep(Duration::from_millis(10));
            }
        });
        Self { port, head }
    }

    fn flags(&self) -> String {
        format!("--input sensor --set inputs.sensor={{protocol=opentrack,port={}}}", self.port)
    }

    fn set(&self, pose: Option<[f64; 2]>) {
        *self.head.lock().unwrap() = pose;
    }

    /// Moves, and comes back to rest.
    fn gesture(&self, pose: [f64; 2]) {
        for pose in [pose, [0.0; 2]] {
            self.set(Some(pose));
            sleep(Duration::from_millis(500));
        }
    }
}

#[test]
fn a_calibrated_sensor_plays_pauses_when_lost_and_works_the_menu() {
    let (sandbox, tracker) = (Sandbox::new(), Tracker::start());
    // Nothing like the usual triggers: left is a small nod, and right a large turn the other way.
    let (left, right) = ([0.0, 6.0], [-50.0, 0.0]);
    let mut pty = Pty::start(
        &sandbox,
        &format!("calibrate --display lines --rounds 2 --seconds 1.5 {}", tracker.flags()),
    );
    for round in 1..=2 {
        for (prompt, pose) in [("Now: Left", left), ("Now: Right", right)] {
            eventually(|| pty.written().matches(prompt).count() == round, || pty.written());
            tracker.gesture(pose);
        }
    }
    assert!(pty.await_restored(), "{}", pty.written());
    let config = sandbox.read("sensor.toml");
    for part in [
        "reach = 6, rest = 0, signal = \"pitch\"",
        "reach = -50, rest = 0, signal = \"yaw\"",
        "[movement.right]\nperform = 0.",
    ] {
        assert!(config.contains(part), "no {part} in {config}");
    }
    sandbox.run(&format!("calibrate {}", tracker.flags())).refused(&["sensor.toml, which exists"]);

    let pty = Pty::start(
        sandbox.write("a.toml", PATIENT),
        "--display lines --config sensor.toml --config a.toml --events log.jsonl",
    );
    pty.await_text("Move left or right");
    [right, left, right].into_iter().for_each(|pose| tracker.gesture(pose));
    sandbox.await_logged("TurnSucceeded", 2);
    tracker.set(None);
    pty.await_text("was lost");
    // It comes back in the middle of a movement, which must not count.
    tracker.gesture(right);
    sleep(Duration::from_millis(500));
    assert_eq!(sandbox.logged("Continued").len(), 0);
    tracker.gesture(left);
    pty.await_text("Quit, 4 of 4");
    assert_eq!(sandbox.logged("TurnRequested").len(), 2);
}

#[test]
fn no_swaying_quits_and_a_pause_at_the_keyboard_holds() {
    let (sandbox, tracker) = (Sandbox::new(), Tracker::start());
    let triggers = "inputs.sensor.triggers=[{signal=yaw,action=left,reach=-30},{signal=yaw,action=right,reach=30}]";
    let flags = format!(
        "--display lines --config a.toml --events log.jsonl {} --set {triggers}",
        tracker.flags()
    );
    let mut pty = Pty::start(sandbox.write("a.toml", PATIENT), &flags);
    let sway = || [[-40.0, 0.0], [40.0, 0.0]].into_iter().for_each(|pose| tracker.gesture(pose));
    pty.await_text("Move left or right");
    sleep(Duration::from_secs(1));
    sway();
    pty.await_text("Quit the game?");
    sway();
    sandbox.await_logged("CountdownStarted", 1);

    pty.press("p");
    pty.await_text("Only the keyboard can continue");
    sleep(Duration::from_secs(1));
    let before = pty.written();
    sway();
    sway();
    assert_eq!(pty.written(), before);
    pty.press("p");
    sandbox.await_logged("Continued", 1);
    sway();
    sandbox.await_logged("TurnSucceeded", 2);
}

#[test]
fn a_sensor_that_is_lost_in_mid_tilt_lets_go_of_its_axis() {
    let (sandbox, tracker) = (Sandbox::new(), Tracker::start());
    let game =
        "--preset flight --set flight={initial_density=0,max_density=0} --set rules.countdown=0";
    let flags = format!(
        "{game} --display lines --duration 999 --events log.jsonl --record a.jsonl {}",
        tracker.flags()
    );
    let mut pty = Pty::start(&sandbox, &flags);
    let await_level = |level: &str| {
        let last = || {
            sandbox
                .read("a.jsonl")
                .lines()
                .rfind(|line| line.contains("\"steer\""))
                .map(String::from)
        };
        eventually(
            || last().is_some_and(|line| line.ends_with(level)),
            || format!("{level} in {:?}", last()),
        );
    };
    sandbox.await_logged("GameStarted", 1);
    sleep(Duration::from_secs(1));
    tracker.set(Some([-60.0, 0.0]));
    await_level(":-1.0}");
    tracker.set(None);
    pty.await_text("was lost");
    pty.press("p");
    await_level(":0.0}");
    assert_eq!(sandbox.logged("Banked").len(), 0);
}

#[test]
fn an_unwatched_run_goes_on_when_its_signal_is_back_and_ends_when_it_is_not() {
    let (sandbox, tracker) = (Sandbox::new(), Tracker::start());
    let flags = format!(
        "--display none --config a.toml --events log.jsonl {} --set inputs.sensor.timeout=0.5",
        tracker.flags()
    );
    let mut pty = Pty::start(sandbox.write("a.toml", PATIENT), &flags);
    sandbox.await_logged("GameStarted", 1);
    sleep(Duration::from_millis(500));
    tracker.set(None);
    sandbox.await_logged("Suspended", 1);
    tracker.set(Some([0.0; 2]));
    sandbox.await_logged("Continued", 1);
    tracker.set(None);
    pty.await_text("has not come back");
    assert!(pty.await_restored());
}

#[test]
fn saving_a_config_reopens_the_same_port() {
    let (sandbox, tracker) = (Sandbox::new(), Tracker::start());
    let config = |more| {
        format!(
            "inputs = [{{ plugin = 'sensor', protocol = 'opentrack', port = {}{more} }}]",
            tracker.port
        )
    };
    let pty = Pty::start(sandbox.write("a.toml", config("")), "--display lines --config a.toml");
    pty.await_text("Move left or right");
    sandbox.write("a.toml", config(", dwell = 0.1"));
    pty.await_text("apply now");
}

#[test]
fn a_lesson_that_cannot_work_says_why_and_writes_nothing() {
    let (sandbox, tracker) = (Sandbox::new(), Tracker::start());
    sandbox.run("calibrate --display none").ended(1, &["has no signals", "--input sensor"]);
    let lesson = format!("calibrate --display none --rounds 1 --seconds 0.5 {}", tracker.flags());
    sandbox.run(&lesson).ended(1, &["no signal moved clearly for `left`"]);
    sandbox.run(&format!("{lesson} --action lfet")).refused(&["Did you mean `left`?"]);
    assert!(!sandbox.path("sensor.toml").exists() && !sandbox.path("keyboard.toml").exists());
}

#[test]
fn the_doctor_says_what_to_install() {
    let sandbox = Sandbox::new();
    let run = Run::of(sandbox.command("doctor --json").env("PATH", "")).succeeded();
    let rows: Vec<serde_json::Value> = serde_json::from_str(&run.out).unwrap();
    let row = |name: &str| {
        rows.iter().find(|row| row["name"] == name).unwrap_or_else(|| panic!("no {name}"))
    };
    for (name, is_ok, words) in [
        ("rust", false, "rustup.rs"),
        ("speech", false, "Install"),
        ("camera", false, "ffmpeg"),
        ("plugins", true, "gamepad"),
    ] {
        assert!(
            row(name)["ok"] == is_ok && row(name)["detail"].as_str().unwrap().contains(words),
            "{}",
            row(name)
        );
    }
    ["display", "gpu", "audio", "fonts", "gamepad", "sensor", "serial", "voice"]
        .into_iter()
        .for_each(|name| _ = row(name));
    assert!(sandbox.run("doctor").succeeded().out.contains("ok      rust"));
}
