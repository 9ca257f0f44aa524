//! The distance left to run, shown on the side of each valid exit.
//!
//! A card is dark while the player must wait, and turns bright and says NOW when the window opens.

use headlong_plugin_api::prelude::*;

struct TextView {
    decimals: usize,
    feedback: Feedback,
}

impl TextView {
    fn draw_card(&self, game: &Snapshot, cue: &Cue, choices: &[Choice], canvas: &mut Canvas) {
        let (bounds, theme, scale) = (canvas.bounds(), canvas.theme(), canvas.text_scale());
        // Over another view the cards shrink and move aside, to leave the way ahead clear.
        let (share, room) =
            if canvas.is_overlay() { (0.19 * scale, 0.4) } else { (0.36 * scale, 0.62) };
        let widest = if game.preferences.centered_cues { 0.8 } else { 0.47 };
        let width = (bounds.width * share.min(widest)).min(bounds.height * share * 1.8);
        let size = vec2(width, (width * 0.8).min(bounds.height * room));
        let center = match (game.preferences.centered_cues, choices[0].side) {
            (true, _) => bounds.center(),
            (_, side) if canvas.is_overlay() => {
                bounds.at(0.5 + 0.465 * side.x(), 0.5 + 0.3 * side.y())
                    - Vec2::X * side.x() * width / 2.0
            }
            (_, side) => bounds.at(0.5 + 0.25 * side.x(), 0.5 + 0.3 * side.y()),
        };
        let drop = if canvas.is_overlay() {
            bounds.height * 0.39 - size.y / 2.0
        } else {
            bounds.height * 0.05 * scale
        };
        let card = Rect::around(center + Vec2::Y * drop, size);
        let (paper, ink, word) = match cue.is_open() {
            true => (theme.go, theme.background, game.phrase("NOW").to_owned()),
            false if choices.len() > 1 => (theme.panel, theme.text, cue.label()),
            false => (theme.panel, theme.text, choices[0].label.clone()),
        };
        canvas.fill(card.rounded(width * 0.08), paper);
        if game.preferences.high_contrast {
            canvas.stroke(card.rounded(width * 0.08), width * 0.015, theme.text);
        }

        // The mark keeps an arrow on its own side of a word in a script that runs from the right.
        let mark = if game.preferences.language == "ar" { "\u{200E}" } else { "" };
        let arrow =
            |side, arrow| if choices.iter().any(|choice| choice.side == side) { arrow } else { "" };
        let heading =
            [mark, arrow(Direction::Left, "◀ "), &word, arrow(Direction::Right, " ▶")].concat();
        let figure = match choices[0].distance {
            Some(metres) => game
                .preferences
                .phrases
                .fill("{number} m", &[("number", &format!("{metres:.*}", self.decimals))]),
            None => cue.label(),
        };
        // The canvas multiplies these sizes by the player's scale, and the card has grown to suit.
        let em = width.min(size.y * 1.6) / scale;
        for (words, down, size) in [(heading, 0.27, 0.17), (figure, 0.66, 0.26)] {
            canvas
                .text(words, card.at(0.5, down))
                .size(em * size)
                .fit(width * 0.9)
                .bold()
                .color(ink);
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
            // In the middle there is room for only one card, which then holds every choice.
            let on_each = if game.preferences.centered_cues { cue.choices.len().max(1) } else { 1 };
            cue.choices
                .chunks(on_each)
                .for_each(|choices| self.draw_card(game, cue, choices, canvas));
        }
        self.feedback.draw(game, canvas);
    }
}

export_view!(TextView);
