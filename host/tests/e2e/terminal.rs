//! Real keys in a real pseudo-terminal.

use std::thread::sleep;
use std::time::Duration;

use crate::support::pty::Pty;
use crate::support::*;

fn start(sandbox: &Sandbox, flags: &str) -> Pty {
    sandbox.write("a.toml", PATIENT);
    let display = if cfg!(target_os = "linux") { "" } else { "--display terminal" };
    let mut pty =
        Pty::start(sandbox, &format!("--config a.toml --events log.jsonl {display} {flags}"));
    pty.await_text("Enter chooses");
    pty.press("\r");
    sandbox.await_logged("GameStarted", 1);
    pty
}

#[test]
fn with_no_screen_the_default_command_plays_in_the_terminal() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "");
    pty.await_text("NOW");
    pty.press("A");
    pty.await_text(" 10 m ");
    pty.press("\x1b[C");
    pty.await_text(" 20 m ");
    let screen = pty.screen();
    assert!(screen.alternate_screen() && screen.contents().contains('▀'));
    assert_ne!(screen.cell(23, 0).unwrap().bgcolor(), vt100::Color::Default);
    pty.press("q");
    pty.await_text("Paused");
    sleep(Duration::from_millis(200));
    pty.press("q");
    assert!(pty.await_restored());

    let pty = Pty::start(&sandbox, "--config a.toml --display terminal --view text");
    pty.await_text("Best: 20 m");
}

#[test]
fn a_held_key_gives_no_free_turns() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "--view text");
    pty.press("a");
    sandbox.await_logged("TurnRequested", 1);
    // The repeats are written together, so that a busy machine cannot spread them into taps.
    pty.press(&("a".repeat(150) + "p"));
    sandbox.await_logged("Suspended", 1);
    assert_eq!(sandbox.logged("TurnRequested").len(), 1);
}

#[test]
fn a_terminal_that_reports_releases_gives_one_action_a_press() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "--view text");
    let [a, d] = [97, 100].map(|key| format!("\x1b[{key}u\x1b[{key};1:2u\x1b[{key};1:3u"));
    pty.press(&format!("{a}{d}{a}\x1b[O"));
    sandbox.await_logged("Suspended", 1);
    assert_eq!(
        (sandbox.logged("TurnRequested").len(), sandbox.logged("TurnSucceeded").len()),
        (3, 3)
    );
}

#[test]
fn the_terminal_is_given_back_however_the_program_ends() {
    for ending in ["TERM", "HUP", "INT"] {
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, "--view text");
        signal(pty.id(), ending);
        assert!(pty.await_restored());
    }
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "--view text");
    pty.press("\x03");
    assert!(pty.await_restored());

    for fault in ["abort", "exit", "segfault", "recursion"] {
        let sandbox = Sandbox::new();
        let view = sandbox.install("bad-view", ".");
        let flags = format!(
            "--in-process --view {view} --set views.bad-view.fault={fault} --set views.bad-view.from=0.2"
        );
        assert_eq!(start(&sandbox, &flags).await_restored(), fault == "exit");
    }
}

#[test]
fn a_views_text_cannot_command_the_terminal() {
    let sandbox = Sandbox::new();
    let view = sandbox.install("bad-view", ".");
    let pty = start(&sandbox, &format!("--view {view} --set views.bad-view.fault=escape"));
    pty.await_text("hijackedwords");
    assert!(!pty.written().contains("\x1b]"));
}

#[test]
fn a_library_replaced_and_then_deleted_mid_game_keeps_two_hosts_playing() {
    let sandbox = Sandbox::new();
    let view = sandbox.write("a.toml", PATIENT).install("bad-view", ".");
    let flags = format!("--config a.toml --display terminal --duration 1000 --view {view}");
    let mut hosts = ["--in-process", ""].map(|how| Pty::start(&sandbox, &format!("{flags} {how}")));
    hosts.iter().for_each(|host| host.await_text("heard 0"));
    let mut turn = |key, text| {
        for host in &mut hosts {
            host.press(key);
            host.await_text(text);
        }
    };
    sandbox.write(&view, "half a libr");
    turn("a", "heard 1");
    std::fs::remove_file(sandbox.path(&view)).unwrap();
    turn("d", "heard 2");
}

#[test]
fn lines_are_plain_text_and_take_keys() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "--display lines");
    pty.await_text("Now left!");
    pty.press("a");
    pty.await_text("Now left!\nNow right!");
    pty.press("\x03");
    assert!(pty.await_restored());
    assert!(!pty.written().contains('\x1b'));
}
