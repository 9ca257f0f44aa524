//! A menu in words, and how it is drawn. The host draws it over the views, so that a thirty-line view
//! is a whole game.

use headlong_plugin_api::prelude::*;

/// A row's height in canvas units. At this, no two fall on one line of a terminal.
const ROW: f32 = 6.25;
/// The rows that the heading takes, with the margins.
const FRAME_ROWS: f32 = 3.4;
/// Rows for each item, which is two lines of a terminal, and for each line about keys.
const ITEM_ROWS: f32 = 4.0 / 3.0;
const KEY_ROWS: f32 = 0.8;

/// A menu in words, which may be drawn, written as lines or spoken.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// Its title.
    pub heading: String,
    /// What it has to say.
    pub lines: Vec<String>,
    /// What can be chosen.
    pub items: Vec<String>,
    /// The item that a press would take.
    pub marked: usize,
    /// How to work it.
    pub keys: Vec<String>,
    /// An address to show beside it, as a QR code.
    pub link: Option<String>,
}

/// What a click or a touch on a part of a card does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    /// Takes this item.
    Item(usize),
    /// Marks this item, which is out of sight, and so scrolls to it.
    More(usize),
}

impl Card {
    /// Returns the places that can be touched. Where two overlap, the first counts.
    pub(crate) fn draw(
        &self,
        text_scale: f32,
        mut bounds: Rect,
        canvas: &mut Canvas,
    ) -> Vec<(Spot, Rect)> {
        let (theme, wanted) = (canvas.theme(), ROW * canvas.unit() * text_scale);
        canvas.fill(bounds, theme.background.opacity(0.3));
        if let Some(link) = &self.link {
            let side = bounds.left_part(0.36);
            super::qr::draw(
                link,
                Rect::around(side.center(), Vec2::splat(0.9 * side.size().min_element())),
                canvas,
            );
            bounds = bounds.right_part(0.64);
        }
        // When the text is large the help on keys goes, then the list scrolls, and only then does it shrink.
        let room = bounds.height * 0.96 / wanted - FRAME_ROWS - self.lines.len() as f32;
        let shown = self.items.len().min(((room / ITEM_ROWS) as usize).max(3));
        let has_room = room - shown as f32 * ITEM_ROWS >= self.keys.len() as f32 * KEY_ROWS - 1.0;
        let keys = if has_room { &self.keys[..] } else { &[] };
        let rows = FRAME_ROWS
            + self.lines.len() as f32
            + shown as f32 * ITEM_ROWS
            + keys.len() as f32 * KEY_ROWS;
        let row = wanted.min(bounds.height * 0.96 / rows).min(bounds.width / 12.0);

        let panel =
            Rect::around(bounds.center(), vec2((17.0 * row).min(bounds.width * 0.96), rows * row));
        let (width, mut y) = (panel.width - 2.0 * row, panel.y + 0.3 * row);
        let mut next = |rows: f32| {
            y += rows * row;
            vec2(panel.center().x, y - rows * row / 2.0)
        };
        canvas.fill(panel.rounded(0.6 * row), theme.background);
        canvas.stroke(panel.rounded(0.6 * row), 0.06 * row, theme.muted);
        canvas.text(&self.heading, next(2.2)).size(1.5 * row).bold().color(theme.go).fit(width);
        for line in &self.lines {
            canvas.text(line, next(1.0)).size(0.68 * row).fit(width);
        }
        next(0.25);
        let first = self.marked.saturating_sub(shown / 2).min(self.items.len() - shown);
        let mut places = Vec::new();
        for (index, item) in self.items.iter().enumerate().skip(first).take(shown) {
            let (at, is_marked) = (next(ITEM_ROWS), index == self.marked);
            let place = Rect::around(at, vec2(width, ITEM_ROWS * row));
            if is_marked {
                canvas.fill(place.inset(0.08 * row).rounded(0.35 * row), theme.go);
                canvas
                    .text("▶", place.at(0.0, 0.5) + Vec2::X * 0.7 * row)
                    .size(0.55 * row)
                    .color(theme.background);
            }
            let ink = if is_marked { theme.background } else { theme.text };
            canvas.text(item, at).size(0.72 * row).bold().color(ink).fit(width - 2.5 * row);
            let above = (index == first && first > 0).then(|| ("▲", index - 1));
            let is_last = index + 1 == first + shown && index + 1 < self.items.len();
            if let Some((arrow, hidden)) = above.or(is_last.then_some(("▼", index + 1))) {
                let at = place.at(1.0, 0.5) + Vec2::X * 0.45 * row;
                canvas.text(arrow, at).size(0.55 * row).color(theme.muted);
                places.push((Spot::More(hidden), Rect::around(at, vec2(3.0, ITEM_ROWS) * row)));
            }
            places.push((Spot::Item(index), place));
        }
        next(0.25);
        for line in keys {
            canvas.text(line, next(KEY_ROWS)).size(0.52 * row).color(theme.muted).fit(width);
        }
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_of_a_long_list_can_be_reached_by_touch() {
        let mut card = Card { items: vec!["item".into(); 12], ..Card::default() };
        for wanted in [11, 0, 6] {
            let is_reached = (0..12).any(|_| {
                let mut canvas = Canvas::new(vec2(1280.0, 720.0));
                let places = card.draw(2.0, canvas.bounds(), &mut canvas);
                let touch = |at| places.iter().find(|(_, area)| area.contains(at)).unwrap().0;
                let spots: Vec<_> = places.iter().map(|(_, area)| touch(area.center())).collect();
                for &spot in &spots {
                    match spot {
                        Spot::More(hidden) if (hidden > card.marked) == (wanted > card.marked) => {
                            card.marked = hidden;
                            break;
                        }
                        _ => {}
                    }
                }
                spots.contains(&Spot::Item(wanted))
            });
            assert!(is_reached, "{wanted}");
        }
    }
}
