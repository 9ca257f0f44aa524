//! Times everything that users wait for, on a small input and one about ten times larger, and prints
//! the tables in docs/performance.md.
//!
//! `cargo bench -p headlong` runs all of it, on Linux with Xvfb. `-- WORD` keeps the rows with that word.

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod steps;
#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports)]
#[path = "../../tests/e2e/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    {
        let word = std::env::args().skip(1).find(|word| word != "--bench").unwrap_or_default();
        frames::measure(&word);
        steps::measure(&word);
        commands::measure(&word);
    }
}
