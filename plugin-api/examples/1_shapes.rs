//! Example 1, shapes: a ring closes in on a target, on the side to turn to.

use headlong_plugin_api::prelude::*;

struct Target;

impl View for Target {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self)
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        // `unit` is a hundredth of the shorter side, so the picture fits any display.
        let (theme, unit) = (canvas.theme(), canvas.unit());
        canvas.status(game);
        let Some(cue) = game.cue() else { return };
        for choice in &cue.choices {
            let center = canvas.bounds().at(0.5 + 0.25 * choice.side.x(), 0.55);
            if cue.is_open() {
                canvas.fill(Shape::circle(center, 16.0 * unit), theme.go);
                canvas.fill(Shape::arrow(center, 20.0 * unit, choice.side), theme.background);
            } else {
                let radius = (16.0 + 15.0 * cue.opens_in.min(1.5)) * unit;
                canvas.fill(Shape::circle(center, 16.0 * unit), theme.panel);
                canvas.stroke(Shape::circle(center, radius), unit, theme.wait);
            }
        }
    }
}

export_view!(Target);
