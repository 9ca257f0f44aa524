//! What is printed on a card: its picture, if it has one, and its words.

use headlong_plugin_api::prelude::*;

use crate::pictures::Pictures;
use crate::{avatars, words};

/// Splits a space into a square for a picture and the rest for words, beside it or below it.
pub fn split(area: Rect, words: &str) -> (Rect, Rect) {
    // Long words need the larger part.
    let share = if words.chars().count() > 24 { 0.4 } else { 0.72 };
    let (picture, rest) = if area.width > 1.7 * area.height {
        let share = (area.height / area.width).min(0.4);
        (area.left_part(share), area.right_part(0.96 - share))
    } else {
        (area.part(0.0, 0.0, 1.0, share), area.part(0.0, share + 0.02, 1.0, 0.98 - share))
    };
    (Rect::around(picture.center(), Vec2::splat(picture.size().min_element())), rest)
}

/// Fills `area` with words and their look: the instructor's picture, else an avatar, else a shape.
pub fn draw(words: &str, look: &Look, area: Rect, pictures: &Pictures, canvas: &mut Canvas) {
    let (ink, unit) = (canvas.theme().text, canvas.unit());
    let (square, rest) = split(area, words);
    let has_picture = if let Some(image) = look.shape.as_deref().and_then(|name| pictures.get(name))
    {
        // A photograph is seldom square, so above its words it may take the whole width.
        let is_above = rest.y > area.y;
        canvas.image(
            image,
            if is_above { Rect { x: area.x, width: area.width, ..square } } else { square },
        );
        true
    } else {
        avatars::draw(look, square, canvas)
            || canvas.look(look, square.center(), 0.85 * square.width)
    };
    match has_picture {
        true => words::write(words, rest, 9.0 * unit, ink, canvas),
        false => words::write(words, area, 15.0 * unit, ink, canvas),
    }
}
