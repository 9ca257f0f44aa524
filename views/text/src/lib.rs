//! The distance left to run, shown on the side of each valid exit.
//!
//! A card is dark while the player must wait, and turns bright and says NOW when the window opens.

use headlong_plugin_api::prelude::*;

struct TextView {
    decimals: usize,
    feedback: Feedback,
}

impl TextView {
    fn draw_card(&self, cue: &Cue, choice: &Choice, canvas: &mut Canvas) {
        let (bounds, theme) = (canvas.bounds(), canvas.theme());
        // Over another view the cards shrink and move aside, to leave the way ahead clear.
        let (share, spread, level) =
            if canvas.is_overlay() { (0.19, 0.37, 0.76) } else { (0.4, 0.25, 0.55) };
        let width = (bounds.width * share).min(bounds.height * share * 1.7);
        let center = bounds.at(0.5 + spread * choice.side.x(), level + 0.3 * choice.side.y());
        let card = Rect::around(center, vec2(width, width * 0.8));
        let (paper, ink, word) = match cue.is_open() {
            true => (theme.go, theme.background, "NOW".to_owned()),
            false => (theme.panel, theme.text, choice.label.clone()),
        };
        canvas.fill(card.rounded(width * 0.08), paper);

        let heading = match choice.side {
            Direction::Left => format!("◀ {word}"),
            Direction::Right => format!("{word} ▶"),
            _ => word,
        };
        let figure = match choice.distance {
            Some(metres) => format!("{metres:.*} m", self.decimals),
            None => choice.label.clone(),
        };
        for (words, down, size) in [(heading, 0.27, 0.17), (figure, 0.66, 0.26)] {
            let text = canvas.text(words, card.at(0.5, down));
            text.size(width * size).fit(width * 0.88).bold().color(ink);
        }
    }
}

impl View for TextView {
    fn new(options: &mut Options) -> Result<Self> {
        let decimals = options.number("decimals", "Digits after the point", 1, 0..=3)?;
        Ok(Self { decimals, feedback: Feedback::default() })
    }

    fn event(&mut self, event: &Event) {
        self.feedback.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        canvas.background(canvas.theme().background);
        canvas.status(game);
        if let Some(cue) = game.cue() {
            cue.choices.iter().for_each(|choice| self.draw_card(cue, choice, canvas));
        }
        self.feedback.draw(game, canvas);
    }
}

export_view!(TextView);
