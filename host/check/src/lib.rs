//! `headlong check`: checks and grades plugins.
//!
//! Every check starts the plugin in a new worker process, and plays it films of real games made from
//! a fixed seed. So a plugin that crashes or hangs fails that check, and nothing else.

mod checks;
mod examine;
mod film;
pub mod flash;
mod hearing;
mod light;
pub mod reports;
mod rubric;
mod tape;
mod trial;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;
use headlong_kit::Submission;
use headlong_loader::Catalog;
use headlong_render::Renderer;

pub use checks::{CHECKS, Check};
pub use examine::{Report, Status, Verdict};
pub use rubric::Rubric;

use crate::film::FilmCache;

/// Checks every submission, on all cores, and returns the reports in the order given. `done` is
/// called as each finishes. An error is the machine's fault, such as a full disk.
pub fn check_all(
    submissions: &[Submission],
    rubric: &Rubric,
    catalog: &Catalog,
    done: impl FnMut(&Report) + Send,
) -> Result<Vec<Report>> {
    let (films, next, done) = (FilmCache::new(catalog), AtomicUsize::new(0), Mutex::new(done));
    let work = || {
        let (mut renderer, mut reports) = (Renderer::default(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(submission) = submissions.get(index) else { return reports };
            let report = examine::examine(submission, rubric, &films, &mut renderer);
            match (&report, done.lock()) {
                (Ok(report), Ok(mut done)) => done(report),
                // No thread starts on another submission.
                _ => next.store(submissions.len(), Ordering::Relaxed),
            }
            reports.push((index, report));
        }
    };
    let cores =
        thread::available_parallelism().map_or(1, usize::from).min(submissions.len()).min(8);
    let mut reports: Vec<_> = thread::scope(|threads| {
        let workers: Vec<_> = (0..cores).map(|_| threads.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });
    reports.sort_by_key(|&(index, _)| index);
    reports.into_iter().map(|(_, report)| report).collect()
}
