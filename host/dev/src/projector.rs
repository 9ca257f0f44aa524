//! The keys and the caption of `headlong replay`.

use anyhow::{Result, ensure};
use headlong_play::{Director, Show, Signals};
use headlong_plugin_api::prelude::*;

/// The director of a replay.
pub struct Projector {
    /// The game time to begin at.
    pub from: Option<f64>,
}

impl Director for Projector {
    fn begin(&mut self, show: &mut Show, _: &Signals) -> Result<()> {
        let Some(from) = self.from else { return Ok(()) };
        show.hurry_to(from, |_| {})?;
        let end = show.session.now();
        ensure!(
            end > from - 1e-6,
            "--from is {from}, but the replay's first game, or --duration, ends at {end:.1}."
        );
        Ok(())
    }

    fn update(&mut self, _: &mut Show) {}

    fn intercept(&mut self, key: &Key, show: &mut Show) -> bool {
        match key.label.as_deref().unwrap_or(key.name()) {
            "space" | "p" | "enter" => show.speed = if show.speed == 0.0 { 1.0 } else { 0.0 },
            "up" => show.speed = (show.speed * 2.0).clamp(0.125, 16.0),
            "down" => show.speed = (show.speed / 2.0).max(0.125),
            "q" | "escape" => show.session.act(0, Action::QUIT),
            _ => return false,
        }
        true
    }

    fn draw(&mut self, game: &Snapshot, show: &Show, canvas: &mut Canvas) {
        if show.unattended {
            return;
        }
        let state = match show.speed {
            _ if !show.session.has_more() => "ended".into(),
            0.0 => "paused".into(),
            speed => format!("{speed}x"),
        };
        let (words, theme) = (
            format!(
                "Replay {:.1} s, {state}   Space pause   Up, Down speed   Tab view   Q quit",
                game.t
            ),
            canvas.theme(),
        );
        let (at, width) =
            (canvas.bounds().at(0.5, 0.0) + Vec2::Y * 3.0, canvas.bounds().width * 0.95);
        canvas.text(words, at).anchor(Anchor::TOP).size(13.0).plate(theme.panel).fit(width);
    }
}
