//! Example 6, an overlay: a speedometer to lay over any other view.
//!
//! Try it with `--view 3d --view ./NAME --set views.NAME.region=overlay`.

use headlong_plugin_api::prelude::*;

struct Speedometer;

impl View for Speedometer {
    // Tells `headlong check` that this need not be playable alone.
    const OVERLAY: bool = true;

    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self)
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (theme, unit) = (canvas.theme(), canvas.unit());
        let words = format!("{:.0} km/h", game.player().speed * 3.6);
        canvas.text(words, canvas.bounds().at(0.5, 0.88)).size(5.0 * unit).plate(theme.panel);
    }
}

export_view!(Speedometer);
