//! A traffic light.

use headlong_plugin_api::prelude::*;

struct Lights;

impl View for Lights {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self)
    }

    fn draw(&mut self, _game: &Snapshot, canvas: &mut Canvas) {
        let center = canvas.bounds().center();
        let radius = 15.0 * canvas.unit();
        canvas.fill(Shape::circle(center, radius), Color::hex(0xE5484D));
    }
}

export_view!(Lights);
