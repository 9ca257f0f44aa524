//! `headlong simulate`: plays many games, on the real controllers, with a modelled player.

mod player;
mod study;
mod summary;
mod text;

use std::thread;
use std::time::Instant;

use headlong_config::Settings;

pub use study::{Point, solve, sweep};
pub use summary::{Estimate, Summary};
pub use text::{describe, describe_sweep};

/// A game that is still going at this `t` is stopped, unless `duration` says otherwise.
const HORIZON: f64 = 600.0;

/// Plays `runs` games on all cores. The result depends only on the settings.
pub fn simulate(settings: &Settings, runs: u32) -> Summary {
    let (seed, horizon) = (settings.seed.unwrap_or(1), settings.duration.unwrap_or(HORIZON));
    let cores = thread::available_parallelism().map_or(1, usize::from).min(runs as usize);
    let began = Instant::now();
    let mut results: Vec<_> = thread::scope(|threads| {
        let share = |core: usize| {
            let play =
                |run| (run, player::play(settings, seed.wrapping_add(u64::from(run)), horizon));
            (core as u32..runs).step_by(cores).map(play).collect::<Vec<_>>()
        };
        let workers: Vec<_> = (0..cores).map(|core| threads.spawn(move || share(core))).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("the rules do not panic"))
            .collect()
    });
    let core_seconds = began.elapsed().as_secs_f64() * cores as f64;
    results.sort_unstable_by_key(|&(run, _)| run);
    let games: Vec<_> = results.into_iter().map(|(_, played)| played).collect();
    let counts_points = settings.game.build(settings.players, seed).snapshot().counts_points;
    Summary::of(&games, if counts_points { "points" } else { "m" }, horizon, core_seconds)
}
