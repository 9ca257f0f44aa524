//! Real keys in a real window, under Xvfb.

use std::thread::sleep;
use std::time::Duration;

use crate::support::xvfb::{Window, Xvfb};
use crate::support::*;

/// The theme's colour for "now", and a place where the text view's left and right cards show it.
const GO: [u8; 3] = [0xFF, 0xD8, 0x4D];
const LEFT_CARD: (f32, f32) = (0.08, 0.55);
const RIGHT_CARD: (f32, f32) = (0.92, 0.55);

fn start(x: &Xvfb, sandbox: &Sandbox, flags: &str) -> Window {
    sandbox.write("a.toml", PATIENT);
    let window = x.open(sandbox, &format!("--config a.toml --events log.jsonl {flags}"));
    x.press("Return");
    sandbox.await_logged("GameStarted", 1);
    window
}

fn requests(sandbox: &Sandbox) -> Vec<String> {
    sandbox
        .logged("TurnRequested")
        .iter()
        .map(|event| event["direction"].as_str().unwrap().into())
        .collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_turn_pause_swap_and_quit() {
    let (x, sandbox) = (Xvfb::start(), Sandbox::new());
    let mut window = start(&x, &sandbox, "--view text");
    x.await_pixel(LEFT_CARD.0, LEFT_CARD.1, GO);
    x.press("a");
    x.await_pixel(RIGHT_CARD.0, RIGHT_CARD.1, GO);

    let (log, text) = (sandbox.read("log.jsonl"), x.screen());
    x.press("Tab");
    eventually(|| x.screen().grey_difference(&text) > 0.1, || "another view".into());
    assert_eq!(sandbox.read("log.jsonl"), log);

    x.press("Right p");
    sandbox.await_logged("Suspended", 1);
    sleep(Duration::from_millis(100));
    x.press("a space");
    assert_eq!(sandbox.await_logged("Continued", 1)[0]["t"], sandbox.logged("Suspended")[0]["t"]);
    assert_eq!(sandbox.logged("TurnRefused")[0]["reason"], "paused");
    assert_eq!(sandbox.logged("TurnSucceeded").len(), 2);
    x.press("q q");
    assert_eq!(window.await_exit(), Some(0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn the_default_game_runs_from_title_to_retry_and_keeps_the_best_score() {
    let (x, sandbox) = (Xvfb::start(), Sandbox::new());
    let mut window =
        x.open(&sandbox, "--events log.jsonl --set rules.lives=1 --set rules.countdown=0.5");
    // The pink sky is the same for every seed, where the scenery is not.
    let is_pink = |pixel: &&[u8; 3]| pixel[0].saturating_sub(pixel[1]) > 60;
    let is_lit = || x.screen().pixels[..1280 * 240].iter().filter(is_pink).count() > 30_000;
    eventually(is_lit, || "the temple behind the title".into());
    assert!(sandbox.read("log.jsonl").is_empty());
    x.press("Return");
    sandbox.await_logged("GameOver", 1);
    x.press("Return");
    assert_eq!(sandbox.await_logged("CountdownStarted", 2)[1]["t"], 0.0);
    x.press("ctrl+q");
    assert_eq!(window.await_exit(), Some(0));
    assert!(sandbox.read("data/scores.json").contains(": 10.0"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_key_in_the_place_of_a_turns_in_any_layout_and_with_caps_lock() {
    // X11's codes for the keys that a US keyboard calls A and Caps Lock.
    for (layout, keys) in [("fr", "38"), ("ru", "38"), ("us", "66 38")] {
        let (x, sandbox) = (Xvfb::start(), Sandbox::new());
        // The first faked key makes the server swap keyboards, which would undo the layout.
        x.press("shift");
        x.client(&format!("setxkbmap {layout}"));
        assert!(x.client("setxkbmap -query").contains(layout));
        let _window = start(&x, &sandbox, "--view text");
        x.press(&format!("{keys} Right"));
        sandbox.await_logged("TurnSucceeded", 2);
        assert_eq!(requests(&sandbox), ["left", "right"]);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_turns_once_and_losing_focus_pauses_with_no_phantom_turn() {
    let (x, sandbox, other) = (Xvfb::start(), Sandbox::new(), Sandbox::new());
    let other = x.open(&other, "--view text --size 50x50");
    let window = start(&x, &sandbox, "--view text");
    x.client("xdotool keydown a sleep 1.5");
    x.client(&format!("xdotool windowfocus --sync {} keyup a keydown d", other.id));
    sandbox.await_logged("Suspended", 1);
    x.client(&format!("xdotool windowfocus --sync {} sleep 0.2 keyup d", window.id));
    x.press("Return Right a");
    sandbox.await_logged("TurnSucceeded", 3);
    assert_eq!(requests(&sandbox), ["left", "right", "left"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_stalled_loop_loses_no_life() {
    let (x, sandbox) = (Xvfb::start(), Sandbox::new());
    // Two seconds to the wall, and stalls that add up to more than twice that.
    let window = start(&x, &sandbox, "--view text --set rules.initial_speed=5");
    for seconds in [0.5, 0.5, 0.5, 0.5, 2.5] {
        signal(window.process.id(), "STOP");
        sleep(Duration::from_secs_f32(seconds));
        signal(window.process.id(), "CONT");
        sleep(Duration::from_millis(30));
    }
    sandbox.await_logged("Suspended", 1);
    assert!(sandbox.logged("PlayerFailed").is_empty());
}

#[test]
#[ignore = "needs Xvfb, xdotool and xprop"]
fn any_size_and_scale_factor_keeps_the_layout() {
    let (x, sandbox) = (Xvfb::start(), Sandbox::new());
    let mut window = start(&x, &sandbox, "--view text --size 640x360");
    for (dpi, scale) in [(192, 2.0), (120, 1.25), (96, 1.0)] {
        // The root's property holds the setting, and winit notices a change on its own window.
        for owner in ["-root".into(), format!("-id {}", window.id)] {
            let property = format!("-f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:{dpi}");
            x.client(&format!("xprop {owner} {property}"));
        }
        let size = format!("{}x{}", 640.0 * scale, 360.0 * scale);
        eventually(
            || x.client(&format!("xdotool getwindowgeometry {}", window.id)).contains(&size),
            || size.clone(),
        );
        x.await_pixel(LEFT_CARD.0 * scale / 2.0, LEFT_CARD.1 * scale / 2.0, GO);
        x.await_pixel(0.42 * scale / 2.0, LEFT_CARD.1 * scale / 2.0, GO);
        x.await_pixel(0.47 * scale / 2.0, LEFT_CARD.1 * scale / 2.0, [0x12, 0x16, 0x26]);
    }
    for size in ["1 1", "800 1", "7680 4320", "1280 720"] {
        x.client(&format!("xdotool windowsize --sync {} {size} sleep 0.2", window.id));
    }
    x.await_pixel(0.42, LEFT_CARD.1, GO);
    x.press("ctrl+q");
    assert_eq!(window.await_exit(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_mouse_works_the_menu_and_taps_swipes_and_holds() {
    let (sandbox, screen) = (Sandbox::new(), Xvfb::start());
    sandbox.write("a.toml", PATIENT);
    let _window =
        screen.open(&sandbox, "--config a.toml --view text --input pointer --events log.jsonl");
    let start = || {
        (0..720)
            .find(|&y| screen.screen().at(0.47, y as f32 / 720.0) == [0xFF, 0xD8, 0x4D] && y > 300)
    };
    eventually(|| start().is_some(), || "the title".into());
    screen.client(&format!("xdotool mousemove 640 {} click 1", start().unwrap() + 10));
    sandbox.await_logged("GameStarted", 1);
    screen.client("xdotool mousemove 100 400 click 1");
    screen.client("xdotool mousemove 100 400 mousedown 1 mousemove 300 420 mouseup 1");
    sandbox.await_logged("TurnSucceeded", 2);
    screen.client("xdotool mousedown 1");
    sandbox.await_logged("Suspended", 1);
    screen.client("xdotool mouseup 1");
    assert_eq!(sandbox.logged("TurnRequested").len(), 2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn the_adapter_draws_on_the_window_what_a_screenshot_shows() {
    let (x, sandbox) = (Xvfb::start(), Sandbox::new());
    let flags = "--view 3d --view color-bar --seed 3 --set menus=false --set rules.initial_speed=0.01 --set rules.acceleration=0 \
        --set rules.countdown=500 --set preferences.reduced_motion=true --set views.3d.region=[0,0,0.6,1] --set views.color-bar.region=[0.5,0.5,0.5,0.5]";
    let window =
        x.open(&sandbox, &format!("{flags} --set graphics=full --duration 600 --size 800x600"));
    let expected = sandbox.screenshot(&format!("{flags} --duration 1"));
    x.client(&format!("xdotool windowsize {} 1280 720", window.id));
    // A scene that had been stretched, or had no antialiasing, would differ along every edge.
    let differing = || {
        let is_off = |(a, b): &([u8; 3], &[u8; 3])| (0..3).any(|at| a[at].abs_diff(b[at]) > 24);
        x.screen().pixels.into_iter().zip(&expected.pixels).filter(is_off).count()
    };
    eventually(
        || differing() < 1000,
        || format!("the picture, where {} pixels differ", differing()),
    );
    x.press("Tab");
    eventually(|| differing() > 100_000, || "a view in 2D".into());
}
