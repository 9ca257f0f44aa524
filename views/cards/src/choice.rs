//! A choice's card. When it is time, its band lights up and says NOW, and its arrow turns solid.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

use crate::pictures::Pictures;
use crate::{face, words};

pub fn draw(
    game: &Snapshot,
    cue: &Cue,
    choice: &Choice,
    area: Rect,
    pictures: &Pictures,
    canvas: &mut Canvas,
) {
    let (theme, unit, is_open) = (canvas.theme(), canvas.unit(), cue.is_open());
    let card = area.rounded(2.5 * unit);
    let height =
        ((6.0 + 3.0 * canvas.text_scale()) * unit).min(0.33 * area.height).min(0.3 * area.width);
    let band = Rect { height, ..area };
    // Only the band changes colour: the card stays dark, so its look reads and little can flash.
    let (paper, ink) = match is_open {
        // Centred cues and swipes come fast and on the same spot, where a lit band would flash.
        true if game.preferences.centered_cues || game.player().card.is_some() => {
            (theme.background, theme.go)
        }
        true => (theme.go, theme.background),
        false => (theme.panel.mix(theme.wait, 0.18), theme.wait),
    };
    canvas.fill(card.clone(), theme.panel);
    canvas.clip(card.clone(), |canvas| canvas.fill(band, paper));
    let (width, edge) = if is_open { (1.0, theme.go) } else { (0.35, theme.wait) };
    canvas.stroke(card, width * unit, edge);

    let body = Rect { y: area.y + height, height: area.height - height, ..area };
    let body = body.inset(0.08 * body.size().min_element());
    let has_side = choice.side != Direction::Ahead;
    // With no question and no look, the way itself is the picture.
    let is_bare = has_side && cue.question.is_none() && choice.look == Look::default();
    let mut room = band.part(0.06, 0.04, 0.88, 0.96);
    if is_bare {
        let (square, rest) = face::split(body, &choice.label);
        // A larger arrow, filling and emptying at every turn, would count as a flash.
        let size = Vec2::splat((0.84 * square.width).min(26.0 * unit));
        draw_arrow(Rect::around(square.center(), size), choice.side, is_open, edge, canvas);
        words::write(&choice.label, rest, 9.0 * unit, theme.text, canvas);
    } else {
        face::draw(&choice.label, &choice.look, body, pictures, canvas);
    }
    if has_side && !is_bare {
        let at = if is_open { room.at(0.0, 0.5) + Vec2::X * 0.4 * height } else { room.center() };
        draw_arrow(Rect::around(at, Vec2::splat(0.7 * height)), choice.side, is_open, ink, canvas);
        room = room.right_part(1.0 - 0.85 * height / room.width.max(1.0));
    }
    if is_open {
        words::write(game.phrase("NOW"), room, 6.5 * unit, ink, canvas);
    }
}

fn draw_arrow(square: Rect, side: Direction, is_solid: bool, color: Color, canvas: &mut Canvas) {
    let arrow = Shape::arrow(square.center(), square.width, side);
    if is_solid {
        canvas.fill(arrow.clone(), color);
    }
    canvas.stroke(arrow, (0.03 * square.width).max(0.35 * canvas.unit()), color);
}

/// The sign for keeping still, in place of any choice.
pub fn draw_stop(game: &Snapshot, area: Rect, canvas: &mut Canvas) {
    let (theme, at, radius) = (canvas.theme(), area.center(), 0.48 * area.size().min_element());
    let corner = |index: u8| at + Vec2::from_angle(TAU * (f32::from(index) + 0.5) / 8.0) * radius;
    canvas.fill(Shape::polygon((0..8).map(corner)), theme.danger);
    let room = Rect::around(at, vec2(1.6, 0.8) * radius);
    words::write(game.phrase("STOP"), room, radius, theme.background, canvas);
}
