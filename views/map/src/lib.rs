//! A flat picture of the game: the track or the forest from above, or flappy from the side.
//!
//! The map is laid out afresh each frame with the runner at the origin, heading up the screen. So
//! every exit lies on its own side, and the picture is the same after any distance.

mod aerial;
mod bird;
mod chart;
mod flight;
mod layout;
mod lens;
mod meadow;
mod obstacles;
mod runner;
mod spline;
mod tiles;
mod woods;

use headlong_plugin_api::prelude::*;

use crate::chart::{Chart, Style};
use crate::flight::Flight;

struct Map {
    chart: Chart,
    flight: Flight,
    feedback: Feedback,
}

impl View for Map {
    const GAMES: &[&str] = &["runner", "flight", "flappy"];

    fn new(options: &mut Options) -> Result<Self> {
        let styles = [("tiles", Style::Tiles), ("spline", Style::Spline)];
        let style = options.choice("style", "How the track is drawn", &styles)?;
        Ok(Self {
            chart: Chart::new(style),
            flight: Flight::default(),
            feedback: Feedback::default(),
        })
    }

    fn event(&mut self, event: &Event) {
        self.chart.event(event);
        self.flight.event(event);
        self.feedback.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        match (game.name.as_str(), game.entities_of(Entity::PLANE).next()) {
            ("flight", Some(plane)) => aerial::draw(plane, game, canvas),
            ("flappy", _) => self.flight.draw(game, canvas),
            _ if game.player().track.is_empty() => canvas.background(canvas.theme().background),
            _ => self.chart.draw(game, canvas),
        }
        canvas.small_cue(game);
        canvas.status(game);
        self.feedback.draw(game, canvas);
    }
}

export_view!(Map);

#[cfg(test)]
mod tests {
    use headlong_plugin_api::testing::*;

    use super::*;

    fn map(style: &str) -> Map {
        Map::new(&mut Options::default().with("style", style)).unwrap()
    }

    #[test]
    fn the_picture_is_the_same_after_ten_thousand_kilometres() {
        let (near, mut far) = (now(Exits::BOTH), now(Exits::BOTH));
        far.t += 1e6;
        far.players[0].distances.total += 1e7;
        far.players[0].distances.track += 1e7;
        far.players[0].track[0].index = 700_000;
        far.cues[0].id = 700_000;
        for style in ["tiles", "spline"] {
            assert_eq!(draw(&mut map(style), &near), draw(&mut map(style), &far));
        }
    }

    #[test]
    fn words_say_which_way_and_when() {
        assert!(!draw(&mut map("tiles"), &waiting(Exits::LEFT)).says("NOW"));
        assert!(draw(&mut map("tiles"), &now(Exits::LEFT)).says("Left NOW"));
    }

    #[test]
    fn a_tree_ahead_and_to_the_right_of_a_plane_is_shown_there() {
        let mut game = now(Exits::LEFT);
        game.players[0].track.clear();
        game.name = "flight".into();
        game.preferences.high_contrast = true;
        let entity = |kind: &str, position| Entity {
            kind: kind.into(),
            position,
            size: [4.0; 3],
            ..Entity::default()
        };
        game.entities =
            vec![entity(Entity::PLANE, [0.0; 3]), entity(Entity::TREE, [5.0, 0.0, -30.0])];
        let drawing = draw(&mut map("tiles"), &game);
        let theme = Theme::preferred(&game.preferences);
        let [tree, plane] =
            [theme.wait, theme.text].map(|color| drawing.filled_with(color)[0].center());
        assert!(tree.x > plane.x + 40.0 && tree.y < plane.y - 300.0, "{tree} {plane}");
    }
}
