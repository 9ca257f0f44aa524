//! A traffic light on each side that the player can turn to.

use headlong_plugin_api::prelude::*;

const RED: Color = Color::hex(0xE5484D);
const GREEN: Color = Color::hex(0x46D17A);

struct Lights;

impl View for Lights {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self)
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        canvas.status(game);
        let Some(cue) = game.cue() else { return };
        for choice in &cue.choices {
            let center = canvas.bounds().at(0.5 + 0.25 * choice.side.x(), 0.5);
            let color = if cue.is_open() { GREEN } else { RED };
            canvas.fill(Shape::circle(center, 15.0 * canvas.unit()), color);
        }
    }
}

export_view!(Lights);
