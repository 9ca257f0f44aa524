//! The score and lives, which nearly every view shows.

use headlong_core::Snapshot;

use super::{Anchor, Canvas};

/// More lives than this are shown as a number, since no one counts hearts at a glance.
const MOST_HEARTS: u32 = 6;

impl Canvas {
    /// Draws the score at the top left and the lives at the top right. They are opaque, so a view
    /// and its overlay can both call this.
    pub fn status(&mut self, game: &Snapshot) {
        let (player, theme, unit) = (game.player(), self.theme(), self.unit());
        let who = match game.players.len() {
            1 => String::new(),
            _ => format!("Player {}: ", game.viewer + 1),
        };
        let lives = match (player.lives, player.max_lives) {
            (Some(left), Some(all @ ..=MOST_HEARTS)) => {
                let hearts = (0..all).map(|life| if life < left { "♥" } else { "♡" });
                hearts.collect::<Vec<_>>().join(" ")
            }
            (Some(left), _) => format!("♥ {left}"),
            (None, _) => "♥ ∞".into(),
        };
        let inside = self.bounds().inset(5.0 * unit);
        for (words, anchor, color) in [
            (format!("{who}{:.0} m", player.score.floor()), Anchor::TOP_LEFT, theme.text),
            (lives, Anchor::TOP_RIGHT, theme.danger),
        ] {
            let text = self.text(words, inside.at(anchor.0, anchor.1)).anchor(anchor).color(color);
            text.size(5.5 * unit).bold().plate(theme.panel).fit(inside.width * 0.45);
        }
    }
}
