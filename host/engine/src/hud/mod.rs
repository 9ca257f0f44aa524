//! What the host draws over the views: each player's progress, the list of players, the countdown, the
//! menu and notices. So a thirty-line view is a whole game.

mod overlays;
mod players;
mod progress;

use headlong_plugin_api::core::Snapshot;
use headlong_plugin_api::draw::{Canvas, Frame, Rect};
use headlong_plugin_api::glam::Vec2;
use headlong_render::{Layer, Picture};

pub(crate) use self::players::beside_the_list;
use crate::menu::Spot;
use crate::{Card, Session, Views};

#[derive(Default)]
pub(crate) struct Hud {
    /// The menu that is up, and where each of its items was last drawn.
    pub(crate) card: Option<Card>,
    spots: Vec<(Spot, Rect)>,
    /// What the host has drawn, and then what a tool has drawn over that.
    pictures: [(Rect, Picture); 2],
    pub(crate) has_changed: bool,
}

impl Hud {
    /// Draws on the `whole` display, of which the views have the `room`.
    pub(crate) fn draw(
        &mut self,
        game: &Snapshot,
        session: &Session,
        views: &Views,
        whole: Rect,
        room: Rect,
    ) {
        // What the host draws makes its own room for larger text.
        let frame = Frame { text_scale: 1.0, ..Frame::new(whole.size(), &game.preferences) };
        let mut canvas = Canvas::for_frame(frame);
        let text_scale = game.preferences.text_scale;
        self.spots.clear();
        if session.config.settings.menus {
            progress::draw_all(game, session, views, room, &mut canvas);
            if views.is_shared {
                players::draw_list(game, whole, &mut canvas);
            }
            overlays::draw_countdown(game, &mut canvas);
            if let Some(card) = &self.card {
                self.spots = card.draw(text_scale, room, &mut canvas);
            }
        }
        if let Some(notice) = views.notice() {
            overlays::draw_notice(notice, text_scale, &mut canvas);
        }
        self.show(0, &canvas);
    }

    pub(crate) fn show(&mut self, level: usize, canvas: &Canvas) {
        let (area, picture) = &mut self.pictures[level];
        *area = canvas.bounds();
        self.has_changed |= picture.show(canvas).unwrap_or(true);
    }

    pub(crate) fn layers(&self) -> impl Iterator<Item = Layer<'_>> {
        self.pictures.iter().map(|(area, picture)| Layer { area: *area, picture })
    }

    /// The part of the menu at a point of the display.
    pub(crate) fn spot_at(&self, point: Vec2) -> Option<Spot> {
        self.spots.iter().find(|(_, area)| area.contains(point)).map(|&(spot, _)| spot)
    }
}
