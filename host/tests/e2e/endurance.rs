//! Long runs, and runs that are killed. Each is paced by its event log, never by the clock.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use crate::support::*;

const ENDLESS: &str = "--display none --events - --input bot --seed 1 --duration 1e9 --fps 1 --set rules.lives=unlimited";

/// A host that is never more than a pipeful ahead of the test.
struct Host(Child);

impl Host {
    /// The host, and the game time of each of its events.
    fn start(sandbox: &Sandbox, flags: &str) -> (Self, impl Iterator<Item = f64> + use<>) {
        let mut command = sandbox.command(&format!("{ENDLESS} {flags}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        (Self(child), lines.map(|line| parse_log(&line.unwrap())[0]["t"].as_f64().unwrap()))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn an_hour_of_play_grows_no_memory() {
    for flags in ["--view text", "--preset temple --view map"] {
        let sandbox = Sandbox::new();
        let (host, mut times) = Host::start(&sandbox, &format!("--record a.jsonl {flags}"));
        let [early, late] = [600.0, 4200.0].map(|until| {
            times.find(|&t| t > until).unwrap();
            let memory = status_of(host.0.id(), "RssAnon").unwrap();
            memory.trim_end_matches(" kB").parse::<usize>().unwrap()
        });
        // Keeping the hour's events would add several times this.
        assert!(late < early + 500, "{flags}: {early} kB became {late}");
    }
}

#[test]
fn a_killed_host_or_worker_leaves_a_recording_that_replays_and_no_process() {
    let sandbox = Sandbox::new();
    let view = sandbox.install("bad-view", ".");
    for (round, events) in [1, 37, 290, 1013].into_iter().enumerate() {
        let flags = format!("--view text --view {view} --record {round}.jsonl");
        let (mut host, mut times) = Host::start(&sandbox, &flags);
        let seen = times.nth(events).unwrap();
        let [worker] = workers_of(host.0.id())[..] else { panic!("there should be one worker") };
        if round % 2 == 1 {
            signal(worker, "KILL");
            assert!(times.nth(2000).is_some(), "the game ended with its worker");
        }
        host.0.kill().and_then(|()| host.0.wait()).unwrap();
        eventually(|| has_ended(worker), || "the worker to end".into());
        let replay = sandbox.run(&format!("replay {round}.jsonl --display none --events -"));
        let kept = parse_log(&replay.ended(0, &["cut short"]).out);
        assert!(kept.last().unwrap()["t"].as_f64().unwrap() >= seen);
    }
}
