//! The distance left to run, shown on the side of each valid exit.
//!
//! A card is dark while the player must wait, and turns bright and says NOW when the window opens.

mod place;

use headlong_plugin_api::prelude::*;

struct TextView {
    decimals: usize,
    feedback: Feedback,
}

/// `word`, with an arrow for each choice on its own side of it.
fn heading(word: &str, choices: &[Choice], game: &Snapshot) -> String {
    let arrow = |choice: &Choice| match choice.side {
        Direction::Left => "◀",
        Direction::Right => "▶",
        Direction::Up => "▲",
        Direction::Down => "▼",
        Direction::UpLeft => "↖",
        Direction::UpRight => "↗",
        Direction::DownLeft => "↙",
        Direction::DownRight => "↘",
        Direction::Ahead => "",
    };
    let arrows = |is_right| {
        choices
            .iter()
            .filter(|choice| (choice.side.x() > 0.0) == is_right)
            .map(arrow)
            .collect::<String>()
    };
    // The mark keeps an arrow on its own side of a word in a script that runs from the right.
    let mark = if game.preferences.language == "ar" { "\u{200E}" } else { "" };
    mark.to_owned() + [&arrows(false), word, &arrows(true)].join(" ").trim()
}

impl TextView {
    fn draw_card(
        &self,
        game: &Snapshot,
        cue: &Cue,
        choices: &[Choice],
        card: Rect,
        canvas: &mut Canvas,
    ) {
        let (theme, first, corner) = (canvas.theme(), &choices[0], 0.1 * card.height);
        let label = if choices.len() > 1 { cue.label() } else { first.label.clone() };
        let (lit, word) = match cue.is_open() && !cue.is_answered {
            // A cue with a bearing is always open, so its word matters more than that.
            true if first.bearing.is_some() => (Some(theme.go), label.as_str()),
            true => (Some(theme.go), game.phrase("NOW")),
            false if cue.forbids() => (Some(theme.danger), game.phrase("STOP")),
            false if cue.question.is_some() || first.distance.is_none() => (None, ""),
            false => (None, label.as_str()),
        };
        // A card that lit up whole in one place at every turn would count as flashing.
        let stays_put = game.preferences.centered_cues
            || game.actions.len() == 1
            || cue.question.is_some()
            || first.bearing.is_some();
        let (paper, ink) = match lit {
            Some(color) if !stays_put => (color, theme.background),
            _ => (theme.panel, lit.unwrap_or(theme.text)),
        };
        canvas.fill(card.rounded(corner), paper);
        if let Some(edge) =
            lit.filter(|_| stays_put).or(game.preferences.high_contrast.then_some(theme.muted))
        {
            canvas.stroke(
                card.rounded(corner),
                if lit.is_some() { 0.04 } else { 0.015 } * card.height,
                edge,
            );
        }

        // The canvas multiplies these sizes by the player's scale, and the card has grown to suit.
        let largest = if stays_put { 72.0 * canvas.unit() } else { f32::MAX };
        let em = card.width.min(card.height * 1.6).min(largest) / canvas.text_scale();
        let mut write = |words: String, down: f32, size: f32| {
            canvas
                .text(words, card.at(0.5, down))
                .size(em * size)
                .fit(card.width * 0.9)
                .bold()
                .color(ink);
        };
        write(heading(word, choices, game), if cue.question.is_some() { 0.2 } else { 0.27 }, 0.17);
        match first.distance {
            _ if cue.question.is_some() => {
                canvas.sign(&label, &first.look, card.part(0.04, 0.38, 0.92, 0.56))
            }
            Some(metres) => {
                let number = format!("{metres:.*}", self.decimals);
                let bearing = first
                    .bearing
                    .filter(|_| cue.kind == CueKind::Steer)
                    .map(|degrees| format!("{:.0}°  ", degrees.abs()));
                write(
                    bearing.unwrap_or_default()
                        + &game.preferences.phrases.fill("{number} m", &[("number", &number)]),
                    0.66,
                    if stays_put { 0.2 } else { 0.26 },
                );
            }
            None => write(label, 0.66, 0.22),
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
        if let Some(real) = game.cue() {
            // In the middle there is room for only one card, which then holds every choice.
            let is_one_card = game.preferences.centered_cues && real.question.is_none();
            for cue in real.with_decoys().take(if is_one_card { 1 } else { usize::MAX }) {
                for choices in
                    cue.choices.chunks(if is_one_card { cue.choices.len().max(1) } else { 1 })
                {
                    let side = if is_one_card { None } else { Some(choices[0].side) };
                    self.draw_card(
                        game,
                        cue,
                        choices,
                        place::card(side, real, game, canvas),
                        canvas,
                    );
                }
            }
        }
        self.feedback.draw(game, canvas);
    }
}

export_view!(TextView);
