//! `headlong dev` in a terminal, on a library that is replaced under it.

use std::fs;

use crate::support::pty::Pty;
use crate::support::*;

/// Saves a plugin as the library being watched, the way a linker does.
fn save(sandbox: &Sandbox, bytes: impl AsRef<[u8]>) {
    sandbox.write("out/draft", bytes);
    fs::rename(sandbox.path("out/draft"), sandbox.path("out/libmine.so")).unwrap();
}

fn built(plugin: &str) -> Vec<u8> {
    fs::read(example(plugin)).unwrap()
}

/// Two views, each with a text that only it shows. The second has a thread and a thread-local.
fn unlike_builds() -> [(Vec<u8>, &'static str); 2] {
    [("tutorial-step3", "Streak"), ("bad-view", "heard")]
        .map(|(plugin, text)| (built(plugin), text))
}

fn start(sandbox: &Sandbox, plugin: &str, flags: &str) -> Pty {
    save(sandbox, built(plugin));
    let pty = Pty::start(
        sandbox,
        &format!("dev out/libmine.so --display terminal --seed 1 --events log.jsonl {flags}"),
    );
    pty.await_text("up to date");
    pty
}

#[test]
fn the_bot_steers_until_a_key_is_pressed_and_the_jumps_arrive() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "bad-view", "--set rules.countdown=0");
    sandbox.await_logged("TurnSucceeded", 1);
    pty.press("36");
    pty.await_text("frozen at");
    pty.press("2/exits\r");
    pty.await_text("game.player().exits = [left, right]");
    assert!(!pty.screen().contents().contains("game.seed"));
    pty.press("7");
    sandbox.await_logged("PlayerFailed", 1);
    pty.press("8");
    sandbox.await_logged("GameOver", 1);
    pty.press("a");
    pty.await_text("you steer");
}

#[test]
fn a_frozen_game_steps_and_takes_an_action_from_the_console() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "bad-view", "--no-bot --at 4.5 --set views.mine.fault=print");
    pty.await_text("frozen at t = 4.50");
    pty.press("4");
    pty.await_text("frozen at t = 4.52");
    pty.press("1");
    pty.await_text("[mine] hello from println");
    pty.press("/turn\r0right\r");
    pty.await_text("4.52  TurnRequested  direction: right");
    pty.await_text("4.17  TurnWindowOpened");
}

#[test]
fn a_half_written_library_leaves_the_last_good_one_running() {
    let sandbox = Sandbox::new();
    let pty = start(&sandbox, "bad-view", "");
    save(&sandbox, &built("tutorial-step3")[..20_000]);
    pty.await_text("cut short");
    assert!(
        ["heard", "showing the last good build"]
            .iter()
            .all(|text| pty.screen().contents().contains(text))
    );
    save(&sandbox, built("tutorial-step3"));
    pty.await_text("Streak");
    pty.await_text("up to date");
    assert_eq!(sandbox.logged("CountdownStarted").len(), 1);
}

#[test]
fn an_input_is_swapped_in_too() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PATIENT);
    let mut pty = start(&sandbox, "starter-input", "--config a.toml --view text --no-bot");
    pty.await_text("NOW");
    pty.press(" ");
    sandbox.await_logged("TurnSucceeded", 1);
    save(&sandbox, built("tutorial-input"));
    let turned = || {
        pty.press("m");
        std::thread::sleep(std::time::Duration::from_millis(150));
        !sandbox.logged("TurnRefused").is_empty()
    };
    eventually(turned, || "the new input's key to work".into());
}

#[test]
#[cfg(target_os = "linux")]
fn two_hundred_reloads_show_the_newest_code_and_grow_no_memory() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "bad-view", "--at 4");
    let builds = unlike_builds();
    let reload = |times: usize| {
        for (bytes, text) in builds.iter().cycle().take(times) {
            save(&sandbox, bytes);
            pty.await_text(text);
        }
        let number = |field| {
            status_of(pty.id(), field).unwrap().trim_end_matches(" kB").parse::<usize>().unwrap()
        };
        (number("RssAnon"), number("Threads"))
    };
    let ((memory, threads), (later_memory, later_threads)) = (reload(20), reload(200));
    // Loading each build into the host would add about 100 MB.
    assert!(
        later_memory < memory + 10_000 && later_threads <= threads + 2,
        "{memory} kB became {later_memory}"
    );
    assert_eq!(workers_of(pty.id()).len(), 1);
    assert!(fs::read_dir(sandbox.path("cache/plugins")).unwrap().count() < 10);
    pty.press("\x03");
    assert!(pty.await_restored());
}

#[test]
fn fifty_reloads_in_process_of_a_plugin_with_a_thread_show_the_newest_code_and_exit_cleanly() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "bad-view", "--at 4 --in-process");
    for (bytes, text) in unlike_builds().iter().cycle().take(100) {
        save(&sandbox, bytes);
        pty.await_text(text);
    }
    pty.press("\x03");
    assert!(pty.await_restored());
}
