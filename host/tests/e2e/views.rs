//! What the bundled views show.

use crate::support::*;

/// A steady 5 m/s on a 15 m segment: the window opens at 2.2 s and closes at 3 s.
fn shot(sandbox: &Sandbox, view: &str, exits: &str, t: f32) -> Image {
    let rules = "[rules]\ncountdown = 0\nacceleration = 0";
    sandbox.write(
        "a.toml",
        format!("seed = 1\n{rules}\n[track]\nsegments = [{{ length = 15, exits = {exits} }}]"),
    );
    sandbox.screenshot(&format!("--config a.toml --size 640x360 --duration {t} --view {view}"))
}

#[track_caller]
fn shows_which_way_and_when_without_colour(view: &str) {
    let sandbox = Sandbox::new();
    let [left, right, both] =
        ["'left'", "'right'", "['left', 'right']"].map(|exits| shot(&sandbox, view, exits, 2.25));
    for (a, b) in [(&left, &right), (&left, &both), (&right, &both)] {
        assert!(a.grey_difference(b) > 0.004, "{view}: the ways look alike");
    }
    // Over the same span of time, opening the window must change far more than merely running does.
    let [before, waiting, open] = [2.197, 2.199, 2.201].map(|t| shot(&sandbox, view, "'left'", t));
    let (running, opening) = (before.grey_difference(&waiting), waiting.grey_difference(&open));
    assert!(
        opening > 0.003 && opening > 2.0 * running,
        "{view}: {running} running, {opening} opening"
    );
}

#[test]
fn each_2d_view_shows_which_way_and_when_without_colour() {
    let styles = ["linear", "radial", "field"]
        .map(|style| format!("color-bar --set views.color-bar.style={style}"));
    ["text", "whack-a-mole"]
        .into_iter()
        .chain(styles.iter().map(String::as_str))
        .for_each(shows_which_way_and_when_without_colour);
}

#[test]
#[ignore = "needs a graphics adapter, such as Mesa's"]
fn the_3d_view_shows_which_way_and_when_without_colour() {
    shows_which_way_and_when_without_colour("3d");
}

#[test]
fn the_mole_gives_nothing_away_until_the_window_opens_and_reacts_to_a_hit() {
    let sandbox = Sandbox::new();
    assert!(
        shot(&sandbox, "whack-a-mole", "'left'", 2.1)
            == shot(&sandbox, "whack-a-mole", "'right'", 2.1)
    );
    let empty = shot(&sandbox, "whack-a-mole", "'left'", 2.1);
    let [hit, missed] = [("whack-a-mole --input bot", 2.4), ("whack-a-mole", 3.2)]
        .map(|(view, t)| shot(&sandbox, view, "'left'", t));
    let up = shot(&sandbox, "whack-a-mole", "'left'", 2.9);
    assert!([&empty, &up].iter().all(|other| hit.grey_difference(other) > 0.01 && missed.grey_difference(other) > 0.005));
}

#[test]
fn an_overlay_leaves_the_view_under_it_showing() {
    let sandbox = Sandbox::new();
    let alone = shot(&sandbox, "whack-a-mole", "'left'", 1.0);
    let covered =
        shot(&sandbox, "whack-a-mole --view text --set views.text.region=overlay", "'left'", 1.0);
    assert!(alone.at(0.5, 0.5) == covered.at(0.5, 0.5) && alone != covered);
}

#[test]
fn with_no_graphics_adapter_the_default_is_color_bar_with_a_notice() {
    let sandbox = Sandbox::new();
    let run = |flags: &str| {
        let mut command = sandbox.command(&format!("--display none --seed 1 --duration 4 {flags}"));
        Run::of(command.env("WGPU_BACKEND", "noop"))
    };
    run("--screenshot default.png")
        .ended(0, &["Showing color-bar in place of 3d, as there is no graphics adapter."]);
    run("--screenshot bar.png --view color-bar").succeeded();
    let [default, bar] = ["default.png", "bar.png"].map(|name| Image::open(&sandbox.path(name)));
    assert!(default.pixels[..1280 * 600] == bar.pixels[..1280 * 600] && default != bar);
    run("--screenshot 3d.png --view 3d")
        .ended(1, &["the view `3d` draws in 3D, but there is no graphics adapter"]);
    run("--view 3d").succeeded();
}

fn draws_at_any_size(views: &str) {
    for (width, height) in [(1, 1), (800, 1), (3, 700), (7680, 4320)] {
        let shot = Sandbox::new().screenshot(&format!(
            "--seed 1 --duration 4.5 --fps 2 --size {width}x{height} {views}"
        ));
        assert_eq!((shot.width, shot.height()), (width, height));
    }
}

#[test]
fn the_2d_views_draw_at_any_size() {
    draws_at_any_size("--view text --view color-bar --view whack-a-mole");
}

#[test]
#[ignore = "needs a graphics adapter, such as Mesa's"]
fn the_3d_view_draws_at_any_size() {
    draws_at_any_size("--view 3d");
}

#[test]
#[ignore = "needs a graphics adapter, such as Mesa's"]
fn the_3d_view_looks_the_same_after_ten_thousand_kilometres() {
    let sandbox = Sandbox::new();
    let [near, far] = [200, 10_000_000].map(|first| {
        let rest = "{ length = 12, exits = 'left' }, { length = 9, exits = 'right' }, ".repeat(4);
        let presses = "[{ t = 0.1, action = 'left' }, { t = 0.2, action = 'left' }]";
        sandbox.write(
            "a.toml",
            format!(
                "
            rules = {{ countdown = 0, acceleration = 0, turn_distance = 2e7 }}
            track.segments = [{{ length = {first}, exits = 'left' }}, {rest}]
            inputs = [{{ plugin = 'script', presses = {presses} }}]
        "
            ),
        );
        let shot = sandbox.screenshot("--config a.toml --view 3d --size 640x360 --duration 1");
        // Below the score.
        Image { pixels: shot.pixels[640 * 60..].into(), ..shot }
    });
    assert!(near.pixels.iter().any(|pixel| pixel[0] > pixel[1] + 20), "no path was drawn");
    assert_eq!(near.grey_difference(&far), 0.0);
}

#[test]
fn an_overlay_lies_over_the_view_before_it_unless_it_is_given_a_place() {
    let sandbox = Sandbox::new();
    let [under, over] = ["bad-view", "example-overlay"].map(|plugin| sandbox.install(plugin, "."));
    for (place, is_overlaid) in [("", true), ("--set views.example-overlay.region=tile", false)] {
        let shot =
            sandbox.screenshot(&format!("--duration 1 --view {under} --view {over} {place}"));
        assert_eq!(shot.at(0.8, 0.8) == [200, 0, 0], is_overlaid);
    }
}

#[test]
fn a_frame_of_too_many_scenes_or_texts_is_refused_undrawn() {
    let sandbox = Sandbox::new();
    let view = sandbox.install("bad-view", ".");
    for (fault, limit) in [("scenes", "256 scenes"), ("texts", "16000 texts")] {
        let flags = format!("--view {view} --set views.bad-view.fault={fault} --screenshot a.png");
        sandbox.run(&format!("--display none --duration 0 {flags}")).ended(1, &[limit]);
    }
}
