//! Draws layers into terminal cells: pictures as two coloured half-blocks a cell, text as text.

use headlong_plugin_api::draw::{Color, Overflow, Paint, Rect, Shape, Text};
use headlong_plugin_api::glam::{Vec2, vec2};
use headlong_plugin_api::wire::list::Command;
use headlong_safe_text::is_command;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{Layer, Quality, Renderer};

/// The size that views are told a cell has, so that they lay out as they would in a small window.
pub const CELL: Vec2 = vec2(8.0, 16.0);

/// One character of a terminal.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// The character with its accents. It is empty in the right half of a wide character.
    pub symbol: String,
    /// The character's colour.
    pub foreground: Color,
    /// The cell's colour.
    pub background: Color,
    /// Whether the character is bold.
    pub bold: bool,
}

/// A screenful of cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cells {
    /// The rows, from the top.
    pub rows: Vec<Vec<Cell>>,
}

impl Renderer {
    /// Draws layers for a terminal of `columns` by `rows`.
    pub fn cells(&mut self, layers: &[Layer], [columns, rows]: [u16; 2]) -> Cells {
        let pixels = self.pixels(layers, [columns, rows * 2], 1.0 / CELL.x, Quality::Textless);
        let cell = |x, y: usize| {
            let [foreground, background] = [0, 1].map(|half| Color(pixels.at(x, 2 * y + half)));
            let symbol = if foreground == background { " " } else { "▀" };
            Cell { symbol: symbol.into(), foreground, background, bold: false }
        };
        let row = |y| (0..columns.into()).map(|x| cell(x, y)).collect();
        let mut cells = Cells { rows: (0..rows.into()).map(row).collect() };

        let mut texts: Vec<(Vec2, Rect, &Text)> = Vec::new();
        for layer in layers {
            let corner = layer.area.at(0.0, 0.0);
            for command in layer.picture.commands() {
                match command {
                    Command::Text(text) => texts.push((corner + text.at, layer.area, text)),
                    // A solid panel, such as a menu's, hides the text under it.
                    Command::Fill(
                        Shape::Rect(panel) | Shape::RoundedRect(panel, _),
                        Paint::Solid(color),
                    ) if color.0[3] > 200 => {
                        texts.retain(|&(at, ..)| {
                            !(layer.area.contains(at) && panel.contains(at - corner))
                        });
                    }
                    _ => {}
                }
            }
        }
        texts.into_iter().for_each(|(at, area, text)| cells.write(text, at, area));
        cells
    }
}

impl Cells {
    fn write(&mut self, text: &Text, at: Vec2, area: Rect) {
        if text.color.0[3] == 0 || text.size <= 0.0 || !area.inset(-CELL.y).contains(at) {
            return;
        }
        let [low, high] = [0.0, 1.0].map(|end| (area.at(end, end) / CELL).round());
        let lines = lines(text);
        // Text that would hang over an edge is moved inside, as it cannot be made smaller.
        let place = |at: f32, anchor: f32, extent: usize, low: f32, high: f32| {
            (at - anchor * extent as f32).round().min(high - extent as f32).max(low) as usize
        };
        let top = place(at.y / CELL.y, text.anchor.1, lines.len(), low.y, high.y);
        for (row, line) in self.rows.iter_mut().take(high.y as usize).skip(top).zip(&lines) {
            let left = place(at.x / CELL.x, text.anchor.0, line.width(), low.x, high.x);
            let end = row.len().min(high.x as usize);
            write_line(&mut row[..end], left, line, text);
        }
    }
}

fn write_line(row: &mut [Cell], mut column: usize, line: &str, text: &Text) {
    let mut last: Option<usize> = None;
    for letter in line.chars() {
        let width = letter.width().unwrap_or(0);
        if let (0, Some(last)) = (width, last) {
            row[last].symbol.push(letter);
        }
        let Some(cells) = row.get_mut(column..column + width) else { return };
        for (half, cell) in cells.iter_mut().enumerate() {
            let is_picture = cell.symbol == "▀";
            let under = cell.background.mix(cell.foreground, if is_picture { 0.5 } else { 0.0 });
            let background = text.plate.over(under);
            let symbol = if half == 0 { letter.into() } else { String::new() };
            *cell = Cell {
                symbol,
                foreground: text.color.over(background),
                background,
                bold: text.bold,
            };
            last = Some(column);
        }
        column += width;
    }
}

/// A text's lines, wrapped and padded for its plate. Control characters are left out, so that no
/// text can send the terminal a command.
fn lines(text: &Text) -> Vec<String> {
    let limit = match text.overflow {
        Overflow::Wrap(width) => (width / CELL.x) as usize,
        _ => usize::MAX,
    };
    let mut lines = Vec::new();
    for paragraph in text.words.lines() {
        let mut line = String::new();
        for word in paragraph.replace(is_command, "").split_inclusive(' ') {
            if !line.is_empty() && line.width() + word.trim_end().width() > limit {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line += word;
        }
        lines.push(line);
    }
    if text.plate != Color::TRANSPARENT {
        lines.iter_mut().for_each(|line| *line = format!(" {line} "));
    }
    lines
}
