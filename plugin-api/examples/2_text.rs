//! Example 2, text and options: the game as a story, told in one line at a time.

use headlong_plugin_api::prelude::*;

struct Story {
    hero: String,
}

impl View for Story {
    fn new(options: &mut Options) -> Result<Self> {
        // One call declares the option, checks it and reads it: --set views.NAME.hero=Ada
        Ok(Self { hero: options.text("hero", "Who is running", "Robin")? })
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
        let (line, color) = match game.cue() {
            Some(cue) if cue.is_open() => {
                (format!("\"{}!\" cries {}.", cue.label(), self.hero), theme.go)
            }
            Some(cue) => {
                (format!("The path ahead bends {}...", cue.label().to_lowercase()), theme.text)
            }
            None if game.player().stance == Stance::Standing => {
                (format!("{} waits.", self.hero), theme.text)
            }
            None => (format!("{} meets the wall.", self.hero), theme.danger),
        };
        canvas.text(line, bounds.center()).size(11.0 * unit).color(color).wrap(bounds.width * 0.85);
        canvas.status(game);
    }
}

export_view!(Story);
