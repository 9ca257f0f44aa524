//! Example 3, an image: a star appears on the side to turn to.

use headlong_plugin_api::prelude::*;

// The file is compiled into the plugin. Its path starts at this source file's folder.
static STAR: Image = Image::new(include_bytes!("star.png"));

struct Star;

impl View for Star {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self)
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (bounds, unit) = (canvas.bounds(), canvas.unit());
        let night = [Color::hex(0x0B1030), Color::hex(0x35286B)];
        canvas.background(Paint::linear(bounds.at(0.0, 0.0), bounds.at(0.0, 1.0), &night));
        canvas.status(game);
        let Some(cue) = game.cue() else { return };
        let size = if cue.is_open() { 50.0 } else { 10.0 } * unit;
        for choice in &cue.choices {
            let center = bounds.at(0.5 + 0.27 * choice.side.x(), 0.55);
            canvas.image(STAR, Rect::around(center, Vec2::splat(size)));
        }
    }
}

export_view!(Star);
