//! The theme: colours by their job, to suit the player's eyes.

use headlong_core::Preferences;
use serde::{Deserialize, Serialize};

use super::Color;

/// Colours by their job. The light ones all have a contrast of 4.5:1 or more on the two dark ones,
/// and 7:1 in high contrast.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Theme {
    /// Behind everything.
    pub background: Color,
    /// A card or track on the background.
    pub panel: Color,
    /// Ordinary text.
    pub text: Color,
    /// Less important text.
    pub muted: Color,
    /// Not yet.
    pub wait: Color,
    /// Now.
    pub go: Color,
    /// A slip or a miss.
    pub danger: Color,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            background: Color::hex(0x121626),
            panel: Color::hex(0x242B45),
            text: Color::hex(0xF7F4EC),
            muted: Color::hex(0xA3ACC9),
            wait: Color::hex(0x6FA8E6),
            go: Color::hex(0xFFD84D),
            danger: Color::hex(0xFF8577),
        }
    }
}

impl Theme {
    /// The theme for a player with these preferences.
    pub fn preferred(preferences: &Preferences) -> Self {
        let mut theme = Self::default();
        if preferences.high_contrast {
            let [panel, muted, wait, go, danger] =
                [0x141414, 0xE0E0E0, 0x66CCFF, 0xFFFF00, 0xFF9C91].map(Color::hex);
            let (background, text) = (Color::BLACK, Color::WHITE);
            theme = Self { background, panel, text, muted, wait, go, danger };
        }
        if preferences.color_blind {
            // Okabe and Ito's sky blue, yellow and orange.
            [theme.wait, theme.go, theme.danger] = [0x56B4E9, 0xF0E442, 0xE69F00].map(Color::hex);
        }
        theme
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_the_contrast_that_it_promises() {
        for (high_contrast, color_blind) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            let theme = Theme::preferred(&Preferences {
                high_contrast,
                color_blind,
                ..Preferences::default()
            });
            for ink in [theme.text, theme.muted, theme.wait, theme.go, theme.danger] {
                let ratio = (ink.luminance() + 0.05) / (theme.panel.luminance() + 0.05);
                assert!(ratio >= if high_contrast { 7.0 } else { 4.5 }, "{ink:?}: {ratio}");
            }
        }
    }
}
