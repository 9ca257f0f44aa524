//! The cue in words: a badge for each choice, with its arrow and a bar that fills until it is time.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use headlong_core::{Choice, Cue, Direction, Look, Snapshot};

use super::{Canvas, Rect, Shape};

/// A badge's size, in canvas units, that can light up all over and not count as a flash.
const SMALL: Vec2 = vec2(36.0, 9.0);

impl Canvas {
    /// Draws the cue as small badges at the foot of a picture, each on its choice's side.
    pub fn small_cue(&mut self, game: &Snapshot) {
        let unit = self.unit();
        let area = self.bounds().inset(2.0 * unit).part(0.0, 0.74, 1.0, 0.26);
        draw(game, area, SMALL * unit * self.text_scale(), 1.0, self);
    }

    /// Draws the cue as large badges, which are enough to play any game by.
    pub fn large_cue(&mut self, game: &Snapshot) {
        let (unit, bounds) = (self.unit(), self.bounds());
        let is_asked = game.cue().is_some_and(|cue| cue.question.is_some());
        if let Some(card) = &game.player().card
            && !is_asked
        {
            self.sign(&card.words, &card.look, bounds.part(0.25, 0.22, 0.5, 0.18));
        }
        let area = bounds.inset(3.0 * unit).part(0.0, 0.4, 1.0, 0.6);
        draw(game, area, vec2(64.0, 18.0) * unit * self.text_scale(), 0.25, self);
    }
}

/// `sink` is where in `area` the badges go: 0 for its top and 1 for its bottom.
fn draw(game: &Snapshot, area: Rect, largest: Vec2, sink: f32, canvas: &mut Canvas) {
    let Some(cue) = game.cue() else { return };
    if cue.forbids() {
        let size = largest.min(area.size());
        let at = area.at(0.5, 0.0) + Vec2::Y * (size.y / 2.0 + sink * (area.height - size.y));
        return draw_stop(game, Rect::around(at, size), canvas);
    }
    let mut columns = [-1.0, 0.0, 1.0]
        .map(|x| {
            let mut column: Vec<_> =
                cue.choices.iter().filter(|choice| choice.side.x() == x).collect();
            column.sort_by(|a, b| a.side.y().total_cmp(&b.side.y()));
            (x, column)
        })
        .to_vec();
    let has_middle = !columns[1].1.is_empty();
    columns.retain(|(_, column)| !column.is_empty());
    let across = if has_middle && columns.len() > 1 { 3.0 } else { 2.0 };
    let rows = columns.iter().map(|(_, column)| column.len()).max().unwrap_or(1) as f32;
    let cell = (largest * 1.1).min(area.size() / vec2(across, rows));
    for (index, (x, column)) in columns.iter().enumerate() {
        let offset = match game.preferences.centered_cues {
            true => (index as f32 - (columns.len() - 1) as f32 / 2.0) * cell.x,
            false => x * (area.width / 4.0).max((across - 1.0) / 2.0 * cell.x),
        };
        let top = area.y + sink * (area.height - cell.y * column.len() as f32);
        for (row, choice) in column.iter().enumerate() {
            let at = vec2(area.center().x + offset, top + cell.y * (row as f32 + 0.5));
            draw_badge(game, cue, choice, Rect::around(at, cell / 1.1), canvas);
        }
    }
}

fn draw_badge(game: &Snapshot, cue: &Cue, choice: &Choice, area: Rect, canvas: &mut Canvas) {
    let (theme, height) = (canvas.theme(), area.height.min(area.width / 3.0));
    let (paper, ink, words) = if cue.is_open() {
        let words = game.preferences.phrases.fill("{way} NOW", &[("way", &choice.label)]);
        let is_small = area.width * area.height <= 1.01 * (SMALL * canvas.unit()).element_product();
        if is_small { (theme.go, theme.background, words) } else { (theme.panel, theme.go, words) }
    } else {
        (theme.panel, theme.text, choice.label.clone())
    };
    canvas.fill(area.rounded(0.22 * height), paper);
    canvas.stroke(
        area.rounded(0.22 * height),
        if cue.is_open() { 0.06 } else { 0.02 } * height,
        ink,
    );
    let slot = |heights: f32| area.at(0.0, 0.45) + Vec2::X * heights * height;
    let mut used = 0.2;
    if choice.side != Direction::Ahead {
        canvas.fill(Shape::arrow(slot(0.5), 0.58 * height, choice.side), ink);
        used += 0.7;
    }
    if choice.look != Look::default() {
        // A look is made to be seen on a dark plate.
        let plate = Rect::around(slot(used + 0.36), Vec2::splat(0.72 * height));
        canvas.fill(plate.rounded(0.15 * height), theme.panel);
        canvas.look(&choice.look, plate.center(), 0.56 * height);
        used += 0.8;
    }
    let width = area.width - (used + 0.2) * height;
    // The canvas multiplies the size by the player's scale, and the badge has grown to suit.
    let size = 0.5 * height / canvas.text_scale();
    canvas.text(words, slot(used) + Vec2::X * width / 2.0).size(size).fit(width).bold().color(ink);

    // The bar fills up to the moment that the window opens, and then runs out with it.
    let (progress, opens) = (cue.progress(), cue.window_start());
    let share = match cue.is_open() {
        true => (1.0 - progress) / (1.0 - opens).max(f32::EPSILON),
        false => progress / opens.max(f32::EPSILON),
    };
    let bar = area.part(0.06, 0.84, 0.88 * share.clamp(0.0, 1.0), 0.08);
    canvas.fill(bar.rounded(bar.height / 2.0), if cue.is_open() { ink } else { theme.wait });
}

fn draw_stop(game: &Snapshot, area: Rect, canvas: &mut Canvas) {
    let (theme, radius) = (canvas.theme(), 1.05 * area.height);
    // It is taller than a badge, so it stands on the badge's foot.
    let at = area.at(0.5, 1.0) - Vec2::Y * radius;
    let corner = |index: u8| at + Vec2::from_angle(TAU * (f32::from(index) + 0.5) / 8.0) * radius;
    canvas.fill(Shape::polygon((0..8).map(corner)), theme.danger);
    let size = 0.55 * radius / canvas.text_scale();
    canvas
        .text(game.phrase("STOP"), at)
        .size(size)
        .fit(1.6 * radius)
        .bold()
        .color(theme.background);
}
