//! Where the cards go: the question in the middle, and each choice on its own side of it.

use headlong_plugin_api::prelude::*;

pub struct Table {
    pub question: Rect,
    /// One for each side that was asked for, in the same order.
    pub choices: Vec<Rect>,
}

impl Table {
    pub fn new(area: Rect, sides: &[Direction], has_question: bool, is_centered: bool) -> Self {
        let gap = 0.015 * area.size().min_element();
        let Self { question, choices } = match is_centered {
            true => Self::in_the_middle(area, sides, has_question),
            false => Self::around(area, sides, has_question),
        };
        let trimmed = |cell: Rect| {
            let size = cell.size().min(vec2(2.8 * cell.height, 1.25 * cell.width));
            Rect::around(cell.center(), size).inset(gap)
        };
        Self { question: question.inset(gap), choices: choices.into_iter().map(trimmed).collect() }
    }

    /// A grid of three by three, whose top and bottom rows are there only if they are needed.
    fn around(area: Rect, sides: &[Direction], has_question: bool) -> Self {
        // A choice with no side goes under the question.
        let cell_of = |side: Direction| match side {
            Direction::Ahead if has_question => (1, 2),
            _ => ((side.x() + 1.0) as usize, (side.y() + 1.0) as usize),
        };
        let cells: Vec<_> = sides.iter().map(|&side| cell_of(side)).collect();
        let uses_row = |row| cells.iter().any(|cell| cell.1 == row);
        let (columns, rows) = if has_question {
            let [top, bottom] = [0, 2].map(|row| if uses_row(row) { 0.28 } else { 0.0 });
            ([0.0, 0.27, 0.73, 1.0], [0.0, top, 1.0 - bottom, 1.0])
        } else {
            let rows = match (uses_row(0), uses_row(1), uses_row(2)) {
                (false, _, false) => [0.0, 0.0, 1.0, 1.0],
                (_, false, _) => [0.0, 0.5, 0.5, 1.0],
                _ => [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0],
            };
            ([0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0], rows)
        };
        let rect = |(column, row): (usize, usize)| {
            let (x, y) = (columns[column], rows[row]);
            area.part(x, y, columns[column + 1] - x, rows[row + 1] - y)
        };
        // Choices on the same side share its cell.
        let share = |(index, cell): (usize, &(usize, usize))| {
            let among = |cells: &[_]| cells.iter().filter(|&other| other == cell).count() as f32;
            let (before, all) = (among(&cells[..index]), among(&cells));
            rect(*cell).part(before / all, 0.0, 1.0 / all, 1.0)
        };
        Self { question: rect((1, 1)), choices: cells.iter().enumerate().map(share).collect() }
    }

    /// The question above rows of choices, which keep their order from left to right.
    fn in_the_middle(area: Rect, sides: &[Direction], has_question: bool) -> Self {
        let area = Rect::around(area.center(), area.size().min(vec2(1.4, 1.0) * area.height));
        let split = match (has_question, sides.len()) {
            (false, _) => 0.0,
            (true, 0) => 1.0,
            (true, 1..=4) => 0.62,
            (true, _) => 0.44,
        };
        let below = area.part(0.0, split, 1.0, 1.0 - split);
        let (across, down) = (sides.len().clamp(1, 4), sides.len().div_ceil(4));
        // A choice that is alone is no wider than one of a pair.
        let (width, height) = (1.0 / across.max(2) as f32, 1.0 / down.max(1) as f32);
        let left = 0.5 - width * across as f32 / 2.0;
        let key = |index: usize| (sides[index].x() as i8, sides[index].y() as i8, index);
        let place = |index| {
            let rank = (0..sides.len()).filter(|&other| key(other) < key(index)).count();
            below.part(
                left + (rank / down) as f32 * width,
                (rank % down) as f32 * height,
                width,
                height,
            )
        };
        Self {
            question: area.part(0.0, 0.0, 1.0, split),
            choices: (0..sides.len()).map(place).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(0.0, 0.0, 1200.0, 500.0);

    fn overlap(a: Rect, b: Rect) -> bool {
        (a.center() - b.center()).abs().cmplt((a.size() + b.size()) / 2.0).all()
    }

    #[test]
    fn each_choice_is_on_its_side_of_the_question() {
        let sides: Vec<_> = Direction::all().collect();
        let table = Table::new(AREA, &sides, true, false);
        for (side, card) in sides.iter().zip(table.choices) {
            let offset = (card.center() - table.question.center()).round();
            assert_eq!(offset.clamp(Vec2::NEG_ONE, Vec2::ONE), vec2(side.x(), side.y()));
        }
    }

    #[test]
    fn no_set_of_sides_makes_cards_overlap_or_leave_the_table() {
        let all: Vec<_> = Direction::all().chain([Direction::Ahead]).collect();
        for bits in 0..1 << 11 {
            let sides: Vec<_> =
                (0..9).filter(|bit| bits >> bit & 1 == 1).map(|bit| all[bit]).collect();
            let (has_question, is_centered) = (bits >> 9 & 1 == 1, bits >> 10 == 1);
            let Table { question, choices: mut cards } =
                Table::new(AREA, &sides, has_question, is_centered);
            cards.extend(has_question.then_some(question));
            for (index, &card) in cards.iter().enumerate() {
                assert!(
                    card.height > 50.0
                        && AREA.contains(card.at(0.0, 0.0))
                        && AREA.contains(card.at(1.0, 1.0))
                );
                assert!(!cards[..index].iter().any(|&other| overlap(card, other)), "{sides:?}");
            }
        }
    }
}
