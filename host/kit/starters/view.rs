//! An arrow for each way to turn, which lights up when it is time. Try it with `headlong dev`.

use headlong_plugin_api::prelude::*;

struct Arrows {
    size: f32,
}

impl View for Arrows {
    fn new(options: &mut Options) -> Result<Self> {
        let size = options.number("size", "An arrow's length, in units", 40.0, 10.0..=80.0)?;
        Ok(Self { size })
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        canvas.status(game);
        let Some(cue) = game.cue() else { return };
        let color = if cue.is_open() { canvas.theme().go } else { canvas.theme().wait };
        for choice in &cue.choices {
            let center = canvas.bounds().at(0.5 + 0.25 * choice.side.x(), 0.5);
            canvas.fill(Shape::arrow(center, self.size * canvas.unit(), choice.side), color);
        }
        canvas.text(if cue.is_open() { "Now!" } else { "Wait" }, canvas.bounds().at(0.5, 0.85));
    }
}

export_view!(Arrows);

#[test]
fn it_says_when_to_turn() {
    use headlong_plugin_api::testing::{draw, now, waiting};
    let mut view = Arrows::new(&mut Options::default()).unwrap();
    assert!(draw(&mut view, &waiting(Exits::LEFT)).says("Wait"));
    assert!(draw(&mut view, &now(Exits::LEFT)).says("Now!"));
}
