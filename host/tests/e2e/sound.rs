//! The game by ear: in the rendered file, and on a sound server's speaker.

use crate::check::{failed, reports};
use crate::support::*;

/// The two notes that mean "now", as a player learns them from the menu's previews.
const BELLS: [(&str, f32); 2] = [("left", 440.0), ("right", 1046.0)];

fn render(sandbox: &Sandbox, flags: &str) -> Wav {
    sandbox
        .run(&format!("--display none --audio-out run.wav --events log.jsonl {flags}"))
        .succeeded();
    Wav::open(&sandbox.path("run.wav"))
}

/// The time and the way of the first "now" from `from` on. In stereo the way is the ear that hears it,
/// and in mono it is the note.
fn next_call(wav: &Wav, from: f64, is_mono: bool) -> Option<(f64, &'static str)> {
    let times = (0..).map(|step| from + f64::from(step) * 0.01).take_while(|&t| t < wav.seconds());
    let sounds = times.flat_map(|t| [0, 1].map(|ear| [0, 1].map(|bell| (t, ear, bell)))).flatten();
    let is_struck = |&(t, ear, bell): &(f64, usize, usize)| {
        wav.strength(t, ear, BELLS[bell].1) > if is_mono { 0.14 } else { 0.24 }
    };
    sounds
        .into_iter()
        .find(is_struck)
        .map(|(t, ear, bell)| (t, BELLS[if is_mono { bell } else { ear }].0))
}

/// Each press changes what follows it, so the game is played again, a turn further each time. Nothing
/// but the sound decides the presses.
fn play_by_ear(options: &str, is_mono: bool) {
    const TURNS: usize = 12;
    let (sandbox, mut presses, mut pressed_at) = (Sandbox::new(), String::new(), 0.0);
    for _ in 0..=TURNS {
        let config = format!(
            "seed = 5\naudio.speech = false\nviews = [{{ plugin = 'sound', {options} }}]\ninputs = [{{ plugin = 'script', presses = [{presses}] }}]"
        );
        let wav = render(
            sandbox.write("a.toml", config),
            &format!("--config a.toml --duration {}", f64::max(pressed_at + 2.6, 5.0)),
        );
        let (heard, way) =
            next_call(&if is_mono { wav.in_mono() } else { wav }, pressed_at + 0.02, is_mono)
                .unwrap();
        pressed_at = heard + 0.22;
        presses += &format!("{{ t = {pressed_at}, action = '{way}' }},");
    }
    let log = parse_log(&sandbox.read("log.jsonl"));
    let turns = &named(&log, "TurnSucceeded")[..TURNS];
    assert!(
        turns.iter().all(|turn| turn["forced"].is_null()) && named(&log, "TurnRefused").is_empty(),
        "{options}: {log:#?}"
    );
    assert!(BELLS.iter().all(|(way, _)| turns.iter().any(|turn| turn["direction"] == *way)));
}

#[test]
fn the_game_can_be_played_from_its_sound_alone_in_stereo() {
    ["approach = 'beats'", "approach = 'pitch', clutter = 1"]
        .into_iter()
        .for_each(|options| play_by_ear(options, false));
}

#[test]
fn the_game_can_be_played_from_its_sound_alone_in_mono() {
    ["approach = 'beats', clutter = 1", "approach = 'silent'"]
        .into_iter()
        .for_each(|options| play_by_ear(options, true));
}

#[test]
fn now_is_heard_on_time_at_any_frame_rate_and_early_by_the_latency() {
    let (sandbox, flags) = (
        Sandbox::new(),
        "--seed 1 --duration 2 --set rules.countdown=0 --set audio.speech=false --set views.sound.approach=silent --view sound",
    );
    for (fps, latency) in [(60, 0.0), (7, 0.0), (60, 0.2)] {
        let wav = render(&sandbox, &format!("{flags} --fps {fps} --set audio.latency={latency}"));
        let opens = named(&parse_log(&sandbox.read("log.jsonl")), "TurnWindowOpened")[0]["t"]
            .as_f64()
            .unwrap();
        let heard = wav.first_sound(0.0).unwrap();
        assert!((heard + latency - opens).abs() < 0.001 && wav.seconds() == 2.0, "{heard} {opens}");
    }
}

#[test]
fn the_default_mix_sounds_and_a_replay_sounds_the_same() {
    let (sandbox, quiet) = (Sandbox::new(), "--set audio.speech=false");
    let played = render(&sandbox, &format!("--input bot --duration 8 --record a.jsonl {quiet}"));
    sandbox
        .run(&format!("replay a.jsonl --display none --audio-out again.wav {quiet}"))
        .succeeded();
    assert!(played.first_sound(4.0).is_some() && played == Wav::open(&sandbox.path("again.wav")));
    sandbox.run("--display none --audio-out run.mp3").refused(&["must end in .wav"]);
    sandbox
        .run("--display none --audio-out no/such.wav")
        .refused(&["no/such.wav cannot be written"]);
}

#[test]
fn the_checker_judges_by_ear() {
    let sandbox = Sandbox::new();
    let view = sandbox.install("flawed-sound", ".");
    let flaws: [(&str, &[&str]); 7] = [
        ("none", &[]),
        ("speaks", &[]),
        ("pan-only", &["mono"]),
        ("same-ways", &["left-right", "mono"]),
        ("untimed", &["wait-now"]),
        ("early", &["opening"]),
        ("silent", &["left-right", "wait-now", "mono", "opening"]),
    ];
    for (flaw, checks) in flaws {
        let run = Run::of(sandbox.command(&format!("check --json {view}")).env("FLAW", flaw));
        assert_eq!(failed(&reports(&run)[0]), checks, "{flaw}");
    }
    let play = format!("--display none --duration 5 --audio-out a.wav --view {view}");
    Run::of(sandbox.command(&play).env("FLAW", "nan"))
        .ended(1, &["`flawed-sound` made a sound whose pan is NaN"]);
    for approach in ["pitch", "silent"] {
        sandbox
            .write("r.toml", format!("kind = 'sound'\noptions.approach = '{approach}'"))
            .run("check sound --rubric r.toml")
            .succeeded();
    }
}

#[test]
#[ignore = "needs espeak-ng"]
fn the_end_of_a_game_is_spoken_in_every_language() {
    let (sandbox, mut endings) = (Sandbox::new(), Vec::new());
    for language in &headlong_config::LANGUAGES {
        let flags = format!(
            "--seed 1 --set rules={{lives=1,countdown=0}} --set preferences.language={}",
            language.code
        );
        let wav = render(&sandbox, &flags);
        // The miss itself has died away by then.
        assert!(wav.first_sound(3.2).is_some(), "{language:?}");
        assert!(!endings.contains(&wav), "{language:?}");
        endings.push(wav);
    }
}

#[test]
fn with_no_voice_the_tones_go_on_and_one_line_says_what_to_install() {
    let sandbox = Sandbox::new();
    let run = Run::of(
        sandbox.command("--display none --duration 6 --seed 1 --audio-out a.wav").env("PATH", ""),
    );
    assert_eq!(run.succeeded().err.matches("There is no speech").count(), 1);
    assert!(Wav::open(&sandbox.path("a.wav")).first_sound(3.0).is_some());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs PulseAudio"]
fn a_real_speaker_plays_the_mix_and_is_opened_again_when_lost() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PATIENT);
    let mut command = sandbox.command("--config a.toml --display lines --duration 500");
    let pty = pty::Pty::start_command(&sandbox, pulse::connect(&mut command, &sandbox));
    pty.await_text("There is no sound");
    for _ in 0..2 {
        let server = pulse::Pulse::start(&sandbox);
        eventually(
            || next_call(&server.heard(), 0.0, false).is_some(),
            || format!("a bell, after {}", pty.written()),
        );
        assert_eq!(next_call(&server.heard(), 0.0, false).unwrap().1, "left");
    }
    assert!(!pty.written().contains("ALSA"));
}
