//! The configs that users run by name.

use anyhow::{Result, anyhow};
use headlong_core::options::suggestion;

/// A config file built into the program.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// What `--preset` calls it.
    pub name: &'static str,
    /// What it is about. Presets on different axes combine.
    pub axis: &'static str,
    /// The file.
    pub toml: &'static str,
}

macro_rules! presets {
    ($($axis:literal: $($name:literal)*,)*) => {
        &[$($(Preset { name: $name, axis: $axis, toml: include_str!(concat!("../presets/", $name, ".toml")) },)*)*]
    };
}

/// Every preset.
pub const PRESETS: &[Preset] = presets![
    "difficulty": "easy" "medium" "hard" "insane",
    "game": "temple" "compass" "coarse" "decoys" "sums" "colours" "shapes" "quiz" "flappy" "red-light" "circuit" "favourites" "flight" "convoy" "arena",
    "players": "versus" "coop" "class" "crew",
    "session": "toddler" "gentle" "rehab" "minute" "adaptive",
    "movement": "swipe" "arm-raise" "squat" "sit-to-stand",
    "presentation": "moles" "plain" "side-by-side" "by-ear" "screen-reader" "low-vision",
    "controls": "one-switch" "one-key" "phone-tilt" "balance-ball" "vr-head" "head-tracker" "face" "body-tracker" "plates" "dance-mat",
];

impl Preset {
    /// What it is for: the comment on its first line.
    pub fn about(&self) -> &'static str {
        self.toml.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    pub(crate) fn find(name: &str) -> Result<&'static Self> {
        PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim())).ok_or_else(
            || {
                let names: Vec<_> = PRESETS.iter().map(|preset| preset.name).collect();
                anyhow!("there is no preset `{name}`. {}", suggestion(name, &names))
            },
        )
    }
}
