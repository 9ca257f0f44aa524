//! The configs that users run by name.

use anyhow::{Result, anyhow};
use headlong_core::options::suggestion;
use headlong_games::{GAME_PRESETS, GameInfo};

/// A config file built into the program.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// What `--preset` calls it.
    pub name: &'static str,
    /// What it is about: one of the [`GROUPS`]. Presets from different groups combine in any order.
    pub group: &'static str,
    /// The game that it belongs to, unless it goes with every game.
    pub game: Option<&'static GameInfo>,
    /// The file.
    pub toml: &'static str,
}

/// The groups. Where presets from two of them set one key, the later group here has it.
pub const GROUPS: [&str; 7] =
    ["difficulty", "game", "presentation", "controls", "players", "movement", "session"];

macro_rules! presets {
    ($($group:literal: $($name:literal)*,)*) => {
        &[$($(Preset { name: $name, group: $group, game: None, toml: include_str!(concat!("../presets/", $name, ".toml")) },)*)*]
    };
}

/// The presets that go with every game.
const GENERAL: &[Preset] = presets![
    "difficulty": "easy" "medium" "hard" "insane",
    "presentation": "moles" "plain" "side-by-side" "by-ear" "screen-reader" "low-vision",
    "controls": "one-switch" "one-key" "phone-tilt" "balance-ball" "vr-head" "head-tracker" "face" "body-tracker" "plates" "dance-mat",
    "players": "versus" "coop" "class",
    "movement": "swipe" "arm-raise" "squat" "sit-to-stand",
    "session": "toddler" "gentle" "rehab" "minute" "adaptive",
];

impl Preset {
    /// The difficulty of a config that names none.
    pub const USUAL_DIFFICULTY: &str = "medium";

    /// Every preset, group by group.
    pub fn all() -> Vec<Self> {
        let mut all = GENERAL.to_vec();
        for &(name, group, game, toml) in GAME_PRESETS {
            let preset = Self { name, group, game: Some(game), toml };
            // A game's own preset goes before its variants.
            let first = all.iter().position(|other| other.game.is_some_and(|its| its.name == name));
            all.insert(first.unwrap_or(all.len()), preset);
        }
        all.sort_by_key(Self::rank);
        all
    }

    /// The names of the presets in one group.
    pub fn names_in(group: &str) -> Vec<&'static str> {
        Self::all()
            .iter()
            .filter(|preset| preset.group == group)
            .map(|preset| preset.name)
            .collect()
    }

    /// What it is for: the comment on its first line.
    pub fn about(&self) -> &'static str {
        self.toml.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// Its group's place among the groups.
    pub(crate) fn rank(&self) -> Option<usize> {
        GROUPS.iter().position(|&group| group == self.group)
    }

    pub(crate) fn find(name: &str) -> Result<Self> {
        let all = Self::all();
        let found = all.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            let names: Vec<_> = all.iter().map(|preset| preset.name).collect();
            anyhow!("there is no preset `{name}`. {}", suggestion(name, &names))
        })
    }
}
