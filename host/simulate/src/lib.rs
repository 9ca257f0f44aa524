//! `headlong simulate`: plays many games, on the real controllers, with a modelled player.

mod study;
mod summary;
mod text;

use std::thread;
use std::time::Instant;

use headlong_config::Settings;
use headlong_games::model;

pub use study::{Point, solve, sweep};
pub use summary::{Estimate, Summary};
pub use text::{describe, describe_sweep};

/// A game that is still going at this `t` is stopped, unless `duration` says otherwise.
const HORIZON: f64 = 600.0;

/// Plays `runs` games on all cores. The result depends only on the settings.
pub fn simulate(settings: &Settings, runs: u32) -> Summary {
    let (seed, horizon) = (settings.seed.unwrap_or(1), settings.duration.unwrap_or(HORIZON));
    let Settings { game, players, model, .. } = settings;
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u32).min(runs);
    let each = runs.div_ceil(cores);
    let began = Instant::now();
    let play =
        |run: u32| model::play(game, *players, model, seed.wrapping_add(run.into()), horizon);
    let mut games = Vec::new();
    thread::scope(|threads| {
        let mut workers = Vec::new();
        for core in 0..cores {
            let share = core * each..runs.min((core + 1) * each);
            workers.push(threads.spawn(move || share.map(play).collect::<Vec<_>>()));
        }
        for worker in workers {
            games.extend(worker.join().expect("the rules do not panic"));
        }
    });
    let core_seconds = began.elapsed().as_secs_f64() * f64::from(cores);
    let counts_points = game.build(*players, seed).snapshot().counts_points;
    Summary::of(&games, if counts_points { "points" } else { "m" }, horizon, core_seconds)
}
