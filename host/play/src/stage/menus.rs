//! The title, countdown, pause and game-over screens, and notices. The host draws them over the
//! views, with the same canvas, so that a thirty-line view is a whole game.

use headlong_plugin_api::prelude::*;

/// What the menus say beyond the snapshot.
#[derive(Clone, Debug, Default)]
pub struct MenuText {
    /// How to play, from the inputs.
    pub hints: Vec<String>,
    /// The best score before this game.
    pub best: Option<f64>,
    /// Whether this is a replay, where the menus' keys do nothing.
    pub is_replay: bool,
}

/// A menu in words, which a display may draw or read out.
pub(crate) struct Menu {
    pub(crate) heading: String,
    pub(crate) lines: Vec<String>,
    /// The thing to do next.
    pub(crate) button: &'static str,
    pub(crate) keys: String,
}

impl Menu {
    pub(crate) fn for_game(game: &Snapshot, text: &MenuText) -> Option<Self> {
        let hints = text.hints.iter().flat_map(|hint| hint.lines()).take(4).map(String::from);
        let best = text.best.map(|best| format!("Best: {:.0} m", best.floor()));
        let (heading, lines, button, keys) = match game.phase {
            Phase::Title => {
                let aim = "Turn just before the path ends.".to_owned();
                let lines = [aim].into_iter().chain(hints).chain(best).collect();
                ("HEADLONG", lines, "Enter to start", "P pause   Tab next view   Q quit".into())
            }
            Phase::Suspended => {
                ("Paused", hints.collect(), "Enter to continue", "Tab next view   Q quit".into())
            }
            Phase::Over => {
                let score = |(index, player): (usize, &Player)| match game.players.len() {
                    1 if let Some(turns) = super::progress::turns_made(game) => {
                        format!("You made {turns} turns")
                    }
                    1 => format!("You ran {:.0} m", player.score.floor()),
                    _ => format!("Player {}: {:.0} m", index + 1, player.score.floor()),
                };
                let is_record =
                    text.best.is_some_and(|best| top_score(game).floor() > best.floor());
                let best = best.map(|best| if is_record { "A new best!".into() } else { best });
                let lines = game.players.iter().enumerate().map(score).chain(best).collect();
                let is_finished = game.players.iter().any(|player| player.stance != Stance::Fallen);
                let button = if text.is_replay { "Replay" } else { "Enter to play again" };
                (
                    if is_finished { "Well done!" } else { "Game over" },
                    lines,
                    button,
                    format!("Seed {}   Q quit", game.seed),
                )
            }
            _ => return None,
        };
        Some(Self { heading: heading.into(), lines, button, keys })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (bounds, theme) = (canvas.bounds(), canvas.theme());
        // Rows are this high so that each falls on its own line of a terminal.
        let rows = self.lines.len() as f32 + 6.5;
        let row = (6.25 * canvas.unit()).min(bounds.height * 0.9 / rows).min(bounds.width / 15.0);
        let panel = Rect::around(bounds.center(), vec2(14.0, rows) * row);
        let at = |rows_down: f32| panel.at(0.5, rows_down / rows);
        let width = panel.width * 0.9;
        canvas.fill(bounds, theme.background.opacity(0.3));
        canvas.fill(panel.rounded(0.6 * row), theme.background);
        canvas.stroke(panel.rounded(0.6 * row), 0.06 * row, theme.muted);
        canvas.text(&self.heading, at(1.6)).size(1.8 * row).bold().color(theme.go).fit(width);
        for (index, line) in self.lines.iter().enumerate() {
            canvas.text(line, at(3.3 + index as f32)).size(0.68 * row).fit(width);
        }
        canvas
            .text(self.button, at(rows - 2.4))
            .size(0.75 * row)
            .bold()
            .color(theme.background)
            .plate(theme.go);
        canvas.text(&self.keys, at(rows - 0.95)).size(0.55 * row).color(theme.muted).fit(width);
    }
}

pub(crate) fn top_score(game: &Snapshot) -> f64 {
    game.players.iter().map(|player| player.score).fold(0.0, f64::max)
}

pub(super) fn draw(game: &Snapshot, text: &MenuText, canvas: &mut Canvas) {
    if let Some(menu) = Menu::for_game(game, text) {
        menu.draw(canvas);
    } else if game.phase == Phase::Countdown {
        let (theme, unit, at) = (canvas.theme(), canvas.unit(), canvas.bounds().at(0.5, 0.2));
        canvas.fill(Shape::circle(at, 12.0 * unit), theme.background.opacity(0.93));
        let sweep = std::f32::consts::TAU * game.countdown.fract();
        canvas.stroke(
            Shape::Arc { center: at, radius: 10.5 * unit, start: 0.0, sweep },
            unit,
            theme.go,
        );
        canvas.text(game.countdown.ceil(), at).size(14.0 * unit).bold().fit(16.0 * unit);
    }
}

pub(super) fn draw_notice(notice: &str, canvas: &mut Canvas) {
    let (bounds, theme, size) = (canvas.bounds(), canvas.theme(), (3.0 * canvas.unit()).max(13.0));
    let text =
        canvas.text(notice, bounds.at(0.5, 1.0) - Vec2::Y * size * 0.5).anchor(Anchor::BOTTOM);
    text.size(size).plate(theme.panel).wrap(bounds.width * 0.92);
}
