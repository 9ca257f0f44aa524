//! The score and lives, which nearly every view shows.

use glam::Vec2;
use headlong_core::{Gauge, Snapshot};

use super::{Anchor, Canvas};

/// More lives than this are shown as a number, since no one counts hearts at a glance.
const MOST_HEARTS: u32 = 6;

impl Canvas {
    /// Draws the score at the top left and the lives at the top right or, for centred cues, both in the
    /// middle. They are opaque, so a view and its overlay can both call this.
    pub fn status(&mut self, game: &Snapshot) {
        let (player, theme, unit) = (game.player(), self.theme(), self.unit());
        // The host lists the players of a shared display, and a game of cards has no score or lives.
        if (game.is_shared && game.is_in_step) || player.card.is_some() {
            return;
        }
        let name = player
            .role
            .as_ref()
            .map_or_else(|| game.name_of(game.viewer), |role| game.phrase(role).into());
        let who = if game.players.len() > 1 { name + ": " } else { String::new() };
        let stocks = [("♥", Gauge::HEALTH), ("●", Gauge::AMMO)].into_iter();
        let stocks = stocks.filter_map(|(sign, name)| {
            Some(format!("{sign} {:.0}", game.gauge(name)?.value.ceil()))
        });
        let lives = match (player.lives, player.max_lives) {
            _ if player.role.is_some() => stocks.collect::<Vec<_>>().join("  "),
            (Some(left), Some(all @ ..=MOST_HEARTS)) => {
                let hearts = (0..all).map(|life| if life < left { "♥" } else { "♡" });
                hearts.collect::<Vec<_>>().join(" ")
            }
            (Some(left), _) => format!("♥ {left}"),
            (None, _) => "♥ ∞".into(),
        };
        let inside = self.bounds().inset((2.25 + 2.75 * self.text_scale()) * unit);
        for (words, side, color) in
            [(who + &game.score_of(player), -1.0, theme.text), (lives, 1.0, theme.danger)]
        {
            let (at, anchor) = match game.preferences.centered_cues {
                true => (
                    inside.at(0.5, 0.0) + Vec2::X * side * 4.0 * unit * self.text_scale(),
                    0.5 - side / 2.0,
                ),
                false => (inside.at(0.5 + side / 2.0, 0.0), 0.5 + side / 2.0),
            };
            let text = self.text(words, at).anchor(Anchor(anchor, 0.0)).color(color);
            text.size(5.5 * unit).bold().plate(theme.panel).fit(inside.width * 0.42);
        }
    }
}
