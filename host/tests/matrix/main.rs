//! Every game with every difficulty, session, movement and team. Each mix is refused, or else the real bot
//! plays it to a win, and it replays and reports.

mod checks;
mod mix;
mod presets;

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::thread;

use headlong_config::Preset;

use crate::mix::Mix;

/// The presets of a group, and none of them.
fn any_of(group: &str) -> Vec<Option<&'static str>> {
    [None].into_iter().chain(Preset::names_in(group).into_iter().map(Some)).collect()
}

fn mixes_of(game: &'static str) -> Vec<Mix> {
    let mut mixes = Vec::new();
    for difficulty in Preset::names_in("difficulty") {
        for session in any_of("session") {
            for movement in any_of("movement") {
                for team in [None, Some("versus"), Some("coop")] {
                    let seed = mixes.len() as u64;
                    mixes.push(Mix { game, difficulty, session, movement, team, seed });
                }
            }
        }
    }
    mixes
}

/// The mixes that are refused. docs/games.md gives the reason for each.
fn is_refused(mix: &Mix) -> bool {
    match (mix.game, mix.session) {
        ("favourites" | "convoy" | "arena", Some("rehab" | "adaptive")) => true,
        ("arena", _) if matches!(mix.movement, Some("squat" | "sit-to-stand")) => true,
        ("favourites" | "convoy" | "arena", _) => mix.team.is_some(),
        ("circuit", Some("toddler")) => true,
        _ => false,
    }
}

fn try_out(mix: &Mix) {
    match mix.config() {
        Err(refusal) => {
            assert!(is_refused(mix), "{refusal:#}");
            assert!(refusal.to_string().contains(&format!("does not go with {}. ", mix.game)));
        }
        Ok(config) => {
            assert!(!is_refused(mix));
            checks::all(mix, &mix.play(config));
        }
    }
}

#[test]
fn every_mix_is_refused_or_won() {
    // To look into one failure, put some of its words in this variable, such as "flappy squat".
    let wanted = std::env::var("MATRIX").unwrap_or_default();
    let mut mixes: Vec<_> = Preset::names_in("game").into_iter().flat_map(mixes_of).collect();
    mixes.retain(|mix| wanted.split_whitespace().all(|word| mix.presets().contains(&word)));
    assert!(!mixes.is_empty());

    let queue = Mutex::new(mixes.iter());
    let failed = Mutex::new(Vec::new());
    let next = || queue.lock().unwrap().next();
    thread::scope(|threads| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            threads.spawn(|| {
                while let Some(mix) = next() {
                    if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| try_out(mix))) {
                        let plain = panic.downcast_ref::<&str>().copied().unwrap_or_default();
                        let why = panic.downcast_ref::<String>().map_or(plain, String::as_str);
                        failed.lock().unwrap().push(format!(
                            "{} --seed {}: {why:.200}",
                            mix.presets().join(" "),
                            mix.seed
                        ));
                    }
                }
            });
        }
    });
    let failed = failed.into_inner().unwrap();
    assert!(
        failed.is_empty(),
        "{} of {} failed:\n{}",
        failed.len(),
        mixes.len(),
        failed.join("\n")
    );
}
