//! The preferences reach every bundled view, and the language reaches everything that a player reads.

use headlong_plugin_api::core::Direction;

use crate::check::{failed, reports};
use crate::support::*;

/// Just inside the window of a left turn.
const NOW: &str = "--seed 1 --size 640x360 --duration 2.3 --set rules.countdown=0 --set track.segments=[{length=15,exits=left}]";

fn every_preference_shows_in(view: &str) {
    let sandbox = Sandbox::new();
    let with = |flags: &str| sandbox.screenshot(&format!("{NOW} --view {view} {flags}"));
    let usual = with("");
    for preference in
        ["text_scale=2", "high_contrast=true", "color_blind=true", "centered_cues=true"]
    {
        assert_ne!(
            with(&format!("--set preferences.{preference}")).pixels,
            usual.pixels,
            "{view} {preference}"
        );
    }
    let plain = with("--set preferences.high_contrast=true");
    assert_eq!([plain.at(0.5, 0.01), plain.at(0.99, 0.22)], [[0; 3]; 2], "{view}");

    // In 3D and on the map, the path itself has two sides.
    let centred = |exits| {
        with(&format!(
            "--set preferences.centered_cues=true --set track.segments=[{{length=15,exits={exits}}}]"
        ))
    };
    let (left, right) = (centred("left"), centred("right"));
    let columns = (0..left.pixels.len()).filter(|&index| left.pixels[index] != right.pixels[index]);
    let columns: Vec<_> = columns.map(|index| index % 640).collect();
    assert!(
        columns.len() > 200
            && (["3d", "map"].contains(&view) || columns.iter().all(|x| (160..480).contains(x))),
        "{view}"
    );
}

#[test]
fn every_preference_shows_in_every_flat_view() {
    ["text", "color-bar", "whack-a-mole", "cards"].into_iter().for_each(every_preference_shows_in);
    ["radial", "field"]
        .map(|style| format!("color-bar --set views.color-bar.style={style}"))
        .iter()
        .for_each(|view| every_preference_shows_in(view));
}

#[test]
#[ignore = "needs a graphics adapter, such as Mesa's"]
fn every_preference_shows_in_3d_and_every_view_still_passes_with_them() {
    ["3d", "map"].into_iter().for_each(every_preference_shows_in);
    let sandbox = Sandbox::new();
    for preferences in [
        "high_contrast = true, text_scale = 2",
        "high_contrast = true, text_scale = 2, centered_cues = true",
        "color_blind = true, centered_cues = true, reduced_motion = true",
    ] {
        let points = "left-right = 1, wait-now = 1, greyscale = 1, opening = 1, contrast = 1, text-size = 1, flashes = 1";
        sandbox
            .write("r.toml", format!("points = {{ {points} }}\npreferences = {{ {preferences} }}"));
        for report in reports(
            &sandbox.run("check --json --rubric r.toml text color-bar whack-a-mole 3d map cards"),
        ) {
            assert_eq!(failed(&report), [""; 0], "{preferences}: {report:#}");
        }
    }
}

#[test]
fn the_language_comes_from_the_system_unless_the_config_names_one() {
    let sandbox = Sandbox::new();
    let transcript = |system: &str, flags: &str| {
        let flags = format!("--display lines --seed 2 --duration 6 {flags}");
        Run::of(sandbox.command(&flags).env("LANG", system)).succeeded().out
    };
    let has = |text: String, word| assert!(text.contains(word), "no {word} in {text}");
    has(transcript("de_AT.UTF-8", ""), "Sekunden");
    has(transcript("de_AT.UTF-8", "--set preferences.language=PT-br"), "segundos");
    has(transcript("fi_FI.UTF-8", ""), "seconds");
    sandbox
        .run("--set preferences.language=klingon")
        .refused(&["preferences.language", "es, fr, de"]);
}

#[test]
#[cfg(unix)]
fn plugins_get_the_language_too() {
    let sandbox = Sandbox::new();
    let flags = "--display terminal --set preferences.language=es --view color-bar --config a.toml";
    let mut pty = pty::Pty::start(sandbox.write("a.toml", PATIENT), flags);
    pty.await_text("Izquierda: A o flecha");
    pty.press("\r");
    eventually(|| !pty.screen().contents().contains("HEADLONG"), || "the title to go".into());
    pty.await_text("Izquierda");
}

#[test]
#[ignore = "needs the Noto fonts"]
fn every_language_has_its_letters() {
    let sandbox = Sandbox::new();
    for language in &headlong_config::LANGUAGES {
        let flags = format!(
            "--display none --view color-bar --screenshot a.png --seed 1 --set preferences.language={}",
            language.code
        );
        assert_eq!(sandbox.run(&flags).succeeded().err, "");
    }
}

/// A plugin finds a phrase by its English, so a slip of one letter would quietly leave it untranslated.
#[test]
fn every_phrase_is_one_that_a_bundled_plugin_uses() {
    let folders =
        ["views", "inputs", "plugin-api/src", "core"].map(|folder| repository().join(folder));
    let files = folders
        .iter()
        .flat_map(walkdir::WalkDir::new)
        .flatten()
        .filter(|file| file.path().extension().is_some_and(|end| end == "rs"));
    let source: String = files.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
    let phrases = serde_json::to_value(headlong_config::LANGUAGES[1].phrases()).unwrap();
    let is_put_together = |phrase: &str| {
        phrase.ends_with(" arrow") || Direction::all().any(|way| way.label() == phrase)
    };
    let unused = phrases
        .as_object()
        .unwrap()
        .keys()
        .filter(|phrase| !source.contains(&format!("\"{phrase}")) && !is_put_together(phrase));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}
