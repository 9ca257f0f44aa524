//! Large cards: one for the question or the favourite on show, and one for each choice on its side.

mod avatars;
mod choice;
mod deck;
mod face;
mod layout;
mod pictures;
mod timer;
mod words;

use headlong_plugin_api::prelude::*;

use crate::deck::Deck;
use crate::layout::Table;
use crate::pictures::Pictures;

struct Cards {
    pictures: Pictures,
    deck: Deck,
    feedback: Feedback,
}

impl View for Cards {
    fn new(options: &mut Options) -> Result<Self> {
        let help = "A folder with NAME.png or NAME.jpg for each card";
        let pictures = match options.file("pictures", help)? {
            Some(folder) => {
                Pictures::read(&folder).map_err(|why| options.error("pictures", why))?
            }
            None => Pictures::default(),
        };
        Ok(Self { pictures, deck: Deck::default(), feedback: Feedback::default() })
    }

    fn event(&mut self, event: &Event) {
        self.deck.event(event);
        self.feedback.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (bounds, unit, cue) = (canvas.bounds(), canvas.unit(), game.cue());
        canvas.background(canvas.theme().background);
        // The score goes above the cards, and the timer below them.
        let top = (7.0 + 11.0 * canvas.text_scale()) * unit;
        let mut area =
            Rect { y: top, height: bounds.height - top - 11.0 * unit, ..bounds.inset(4.0 * unit) };
        if canvas.is_overlay() {
            // Over another view the cards keep low, to leave the way ahead clear.
            area = area.part(0.0, 0.55, 1.0, 0.45);
        }
        let sign = game.player().card.as_ref().or(cue.and_then(|cue| cue.question.as_ref()));
        let is_forbidden = cue.is_some_and(Cue::forbids);
        let cues = cue.filter(|_| !is_forbidden).into_iter().flat_map(Cue::with_decoys);
        let offers: Vec<_> =
            cues.flat_map(|cue| cue.choices.iter().map(move |it| (cue, it))).collect();
        let sides: Vec<_> = offers.iter().map(|(_, choice)| choice.side).collect();
        let table = Table::new(area, &sides, sign.is_some(), game.preferences.centered_cues);

        for (&(cue, choice), &place) in offers.iter().zip(&table.choices) {
            choice::draw(game, cue, choice, place, &self.pictures, canvas);
        }
        self.deck.draw(game, sign, table.question, &self.pictures, canvas);
        if is_forbidden {
            choice::draw_stop(game, area, canvas);
        }
        let foot = bounds.at(0.5, 1.0) - Vec2::Y * 5.5 * unit;
        if let Some(cue) = cue {
            timer::draw(game, cue, Rect::around(foot, vec2(0.6 * area.width, 2.6 * unit)), canvas);
        }
        canvas.status(game);
        // On the cards' top edge it hides no question.
        self.feedback.draw_at(game, bounds.at(0.5, 0.0) + Vec2::Y * top, canvas);
    }
}

export_view!(Cards);

#[cfg(test)]
mod tests {
    use headlong_plugin_api::testing::*;

    use super::*;

    fn cards() -> Cards {
        Cards::new(&mut Options::default()).unwrap()
    }

    #[test]
    fn a_question_and_its_answers_show_whether_or_not_it_is_time() {
        for (mut game, is_time) in [(waiting(Exits::BOTH), false), (now(Exits::BOTH), true)] {
            game.cues[0].question = Some(Sign::saying("3 + 4"));
            game.cues[0].choices =
                vec![Choice::on(Direction::Left, "7"), Choice::on(Direction::Up, "8")];
            let drawing = draw(&mut cards(), &game);
            assert!(drawing.says("3 + 4") && drawing.says("7") && drawing.says("8"));
            assert_eq!(drawing.says("NOW"), is_time);
        }
    }

    #[test]
    fn a_swiped_card_lingers_for_a_moment_unless_motion_is_reduced() {
        for (reduced_motion, seconds, lingers) in
            [(false, 0.1, true), (false, 1.0, false), (true, 0.1, false)]
        {
            let (mut view, mut game) = (cards(), now(Exits::BOTH));
            game.preferences.reduced_motion = reduced_motion;
            game.players[0].card = Some(Sign::saying("Fox"));
            draw(&mut view, &game);
            view.event(&Event::new(game.t, EventKind::CardSwiped { card: 0, liked: true }));
            game.players[0].card = Some(Sign::saying("Owl"));
            game.t += seconds;
            let drawing = draw(&mut view, &game);
            assert!(drawing.says("Owl"));
            assert_eq!(drawing.says("Fox"), lingers);
        }
    }
}
