//! The settings that fit the game to a player's eyes, ears and hands.

use headlong_core::Preferences;
use headlong_core::options::{Options, Read, words};
use headlong_words::{LANGUAGES, Language};

/// `[audio]`: how sound is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Mixing {
    /// Whether to play on the system's speaker.
    pub speaker: bool,
    /// From 0 to 1.
    pub volume: f32,
    /// Seconds by which the output is late, and so by which sounds start early.
    pub latency: f64,
    /// Whether both ears get the same.
    pub mono: bool,
    /// Whether views may speak; `None` for yes, unless a screen reader is likely to.
    pub speech: Option<bool>,
    /// What the voice's pace is multiplied by.
    pub speech_rate: f32,
}

impl Mixing {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let latency = "Seconds that sound takes to reach the ear; about 0.2 in wireless headphones";
        let speech = "Whether views may speak; if unset, on every display but `lines`";
        Ok(Self {
            speaker: o.flag("speaker", "Play on the system's speaker", true)?,
            volume: o.number("volume", "How loud", 0.8, 0.0..=1.0)?,
            latency: o.number("latency", latency, 0.0, 0.0..=1.0)?,
            mono: o.flag("mono", "Give both ears the same", false)?,
            speech: o.optional_flag("speech", speech)?,
            speech_rate: o.number("speech_rate", "Multiplies the voice's pace", 1.0, 0.5..=2.5)?,
        })
    }
}

impl Default for Mixing {
    fn default() -> Self {
        Self::read(&mut Options::default()).expect("the defaults are valid")
    }
}

/// `[switch]`: how a person's presses are judged, from any input. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Switching {
    /// A control that goes down again this soon after coming up never came up.
    pub debounce: f64,
    /// How long a control must be down.
    pub hold: f64,
    /// How long after an accepted press the next is ignored.
    pub delay: f64,
    /// Whether a press acts when it ends.
    pub on_release: bool,
    /// How long one-switch menus stay on each item.
    pub scan: f64,
}

impl Switching {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let mut seconds = |name, help| o.number(name, help, 0.0, 0.0..=10.0);
        Ok(Self {
            debounce: seconds("debounce", "Seconds after a release in which a press is a bounce")?,
            hold: seconds("hold", "Seconds that a press must last")?,
            delay: seconds("delay", "Seconds after an accepted press in which others are ignored")?,
            on_release: o.flag("on_release", "Act when a press ends, not when it begins", false)?,
            scan: o.number(
                "scan",
                "Seconds that one-switch menus stay on each item",
                1.5,
                0.2..=30.0,
            )?,
        })
    }
}

impl Default for Switching {
    fn default() -> Self {
        Self::read(&mut Options::default()).expect("the defaults are valid")
    }
}

/// Reads `[preferences]`.
pub(crate) fn preferences(o: &mut Options) -> Read<(&'static Language, Preferences)> {
    let codes: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
    let accepts = format!("one of system, {}", codes.join(", "));
    let language =
        o.custom("language", "The players' language", &accepts, "system".into(), |value| {
            let tag = words(value)?;
            if tag.trim().eq_ignore_ascii_case("system") {
                Some(Language::of_the_system())
            } else {
                Language::find(&tag)
            }
        })?;
    let preferences = Preferences {
        language: language.code.into(),
        phrases: language.phrases(),
        text_scale: o.number("text_scale", "Multiplies the size of all text", 1.0, 1.0..=2.0)?,
        high_contrast: o.flag("high_contrast", "Light on black, with no scenery", false)?,
        color_blind: o.flag(
            "color_blind",
            "Colours that colour blindness does not merge",
            false,
        )?,
        reduced_motion: o.flag(
            "reduced_motion",
            "No swinging camera and nothing that pulses",
            false,
        )?,
        centered_cues: o.flag(
            "centered_cues",
            "Keep everything that matters in the middle",
            false,
        )?,
        one_switch: o.flag(
            "one_switch",
            "Any press takes the valid choice, and menus scan",
            false,
        )?,
    };
    Ok((language, preferences))
}
