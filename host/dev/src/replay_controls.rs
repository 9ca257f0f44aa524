//! The keys and the caption of `headlong replay`.

use anyhow::{Result, ensure};
use headlong_play::{App, Signals, Tool};
use headlong_plugin_api::prelude::*;

/// The tool of a replay.
pub struct ReplayControls {
    /// The game time to begin at.
    pub from: Option<f64>,
}

impl Tool for ReplayControls {
    fn begin(&mut self, app: &mut App, _: &Signals) -> Result<()> {
        let Some(from) = self.from else { return Ok(()) };
        app.hurry_to(from, |_| {})?;
        let end = app.engine.session.game_time();
        ensure!(
            end > from - 1e-6,
            "--from is {from}, but the replay's first game, or --duration, ends at {end:.1}."
        );
        Ok(())
    }

    fn intercept(&mut self, key: &Key, app: &mut App) -> bool {
        match key.label.as_deref().unwrap_or(key.name()) {
            "space" | "p" | "enter" => {
                app.engine.speed = if app.engine.speed == 0.0 { 1.0 } else { 0.0 }
            }
            "up" => app.engine.speed = (app.engine.speed * 2.0).clamp(0.125, 16.0),
            "down" => app.engine.speed = (app.engine.speed / 2.0).max(0.125),
            "q" | "escape" => app.engine.session.act(0, Action::QUIT),
            _ => return false,
        }
        true
    }

    fn draw(&mut self, game: &Snapshot, app: &App, canvas: &mut Canvas) {
        if !app.engine.mode.is_attended() {
            return;
        }
        let state = match app.engine.speed {
            _ if !app.engine.session.has_more() => "ended".into(),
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
