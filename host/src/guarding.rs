//! Tells the output guard what a game reads.

use std::path::Path;

use anyhow::Result;
use headlong_config::Config;
use headlong_files::{Format, Guard};
use headlong_play::Outputs;

use crate::cli::PlayFlags;

/// The files that a game is to write, once it is sure that none replaces what it should not.
/// `plugins` are any that the command names beside those in the config.
pub fn outputs(flags: &PlayFlags, config: &Config, plugins: &[&Path]) -> Result<Outputs> {
    let outputs = flags.outputs();
    let log_file = outputs.events.as_deref().filter(|path| *path != Path::new("-"));
    let files = [
        ("--events", log_file, Format::EventLog),
        ("--screenshot", outputs.screenshot.as_deref(), Format::Png),
        ("--animation", outputs.animation.as_deref(), Format::Gif),
        ("--audio-out", outputs.audio_out.as_deref(), Format::Wav),
        ("--record", outputs.record.as_deref(), Format::Recording),
    ];
    if files.iter().all(|(_, path, _)| path.is_none()) {
        return Ok(outputs);
    }

    let mut guard = Guard::default();
    for file in config.files() {
        guard.reads(&file);
    }
    let entries = config.views.entries.iter().chain(&config.inputs.entries);
    for plugin in entries.filter_map(|entry| entry.path.as_deref()).chain(plugins.iter().copied()) {
        for file in headlong_kit::files_read_from(plugin) {
            guard.reads(&file);
        }
    }
    for (flag, path, format) in files {
        if let Some(path) = path {
            guard.writes(flag, path, format)?;
        }
    }
    Ok(outputs)
}
