//! No strobe reaches a room: the check for flashing, and the showcase's guard.

use std::path::Path;

use crate::check::{failed, reports};
use crate::support::*;

#[test]
fn a_strobe_is_found_in_any_part_of_a_game_and_outlined() {
    let sandbox = Sandbox::new();
    let view = sandbox.write("r.toml", "points.flashes = 1").install("flawed-view", ".");
    for part in ["late", "resting", "erring", "winning", "late-ending"] {
        let mut check =
            sandbox.command(&format!("check {view} --rubric r.toml --json --html a.html"));
        let report = &reports(&Run::of(check.env("FLAW", format!("{part}-flashes"))))[0];
        assert_eq!(failed(report), ["flashes"], "{part}");

        // The left half flashes.
        let picture = Image::open(Path::new(report["checks"][1]["picture"].as_str().unwrap()));
        let is_outline =
            [0.002, 0.25, 0.497, 0.75].map(|across| picture.at(across, 0.9) == [255, 0, 255]);
        assert_eq!(is_outline, [true, false, true, false], "{part}");
        assert!(sandbox.read("a.html").contains("the area that flashes"));
    }
}

#[test]
fn the_showcase_holds_back_a_strobe_before_the_show_or_during_it() {
    let sandbox = Sandbox::new();
    sandbox.install("flawed-view", "class/ada");
    sandbox.install("bad-view", "class/bea");
    for (flaw, notice) in [("late", "as it flashes"), ("unforeseen", "as it has begun to flash")] {
        let flags =
            "--set rules.lives=7 --duration 4 --size 320x240 --animation a.gif --screenshot a.png";
        let mut showcase = sandbox.command(&format!("showcase class {flags}"));
        let run = Run::of(showcase.env("FLAW", format!("{flaw}-flashes")));
        let run = run.ended(0, &[&format!("ada is held back, {notice}")]);
        assert!(!run.err.contains("bea is held back"));
        assert_no_flash(&sandbox.path("a.gif"), flaw);
        assert_eq!(Image::open(&sandbox.path("a.png")).at(0.9, 0.8), [200, 0, 0]);
    }
}

#[test]
#[cfg(unix)]
fn a_view_that_is_held_back_has_a_caption_that_says_so() {
    let sandbox = Sandbox::new();
    sandbox.install("flawed-view", "class/ada");
    let mut showcase = sandbox.command("showcase class --display terminal");
    let pty = pty::Pty::start_command(&sandbox, showcase.env("FLAW", "winning-flashes"));
    pty.await_text("flashes too much");
}
