//! The large card in the middle, and the one before it as it is swiped away.

use headlong_plugin_api::prelude::*;

use crate::face;
use crate::pictures::Pictures;

/// Seconds that a swipe takes: gone before the player has looked at the next card.
const SWIPE: f64 = 0.3;
/// Seconds between swipes below which cards just change. Flying by that often, they would flash.
const CALM: f64 = 1.0;

#[derive(Default)]
pub struct Deck {
    /// The card last drawn. By the time a swipe is heard, the snapshot has the next one.
    showing: Option<Sign>,
    /// The card last swiped, when, and whether it was liked.
    swiped: Option<(Sign, f64, bool)>,
    /// Until when another swipe would be too soon to animate.
    hurried_until: f64,
}

impl Deck {
    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => *self = Self::default(),
            EventKind::CardSwiped { liked, .. } => {
                let card = self.showing.take().filter(|_| event.t >= self.hurried_until);
                self.swiped = card.map(|card| (card, event.t, liked));
                self.hurried_until = event.t + CALM;
            }
            _ => {}
        }
    }

    pub fn draw(
        &mut self,
        game: &Snapshot,
        sign: Option<&Sign>,
        area: Rect,
        pictures: &Pictures,
        canvas: &mut Canvas,
    ) {
        self.showing.clone_from(&game.player().card);
        let Some(sign) = sign else { return };
        let theme = canvas.theme();
        if game.phase == Phase::Over && self.showing.is_some() {
            // This is the card that is kept. It moves out from under the host's closing words.
            return draw_card(
                sign,
                canvas.bounds().part(0.27, 0.7, 0.46, 0.28),
                theme.go,
                pictures,
                canvas,
            );
        }
        draw_card(sign, area, theme.text, pictures, canvas);

        // The game's clock stops at the end, which would leave a card hanging half way.
        let moves = game.phase == Phase::Playing && !game.preferences.reduced_motion;
        if let Some((card, t, liked)) =
            self.swiped.as_ref().filter(|(_, t, _)| moves && game.t - t < SWIPE)
        {
            let gone = ((game.t - t) / SWIPE).max(0.0) as f32;
            let (way, edge) = if *liked { (1.0, theme.go) } else { (-1.0, theme.muted) };
            let away = vec2(way * 0.55 * canvas.bounds().width, 0.25 * area.height * gone) * gone;
            let place = Rect::around(area.center() + away, area.size() * (1.0 - 0.6 * gone));
            draw_card(card, place, edge, pictures, canvas);
        }
    }
}

fn draw_card(sign: &Sign, area: Rect, edge: Color, pictures: &Pictures, canvas: &mut Canvas) {
    let card = area.rounded(3.5 * canvas.unit());
    canvas.fill(card.clone(), canvas.theme().panel);
    canvas.stroke(card, 0.6 * canvas.unit(), edge);
    face::draw(
        &sign.words,
        &sign.look,
        area.inset(0.07 * area.size().min_element()),
        pictures,
        canvas,
    );
}
