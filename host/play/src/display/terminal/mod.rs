//! `--display terminal`: text as text, and pictures in coloured cells.

mod keys;
mod raw;
mod repeats;

use std::cell::OnceCell;
use std::io::{self, Write};

use crossterm::style::{
    self, Attribute, Print, SetAttribute, SetBackgroundColor, SetForegroundColor,
};
use crossterm::{cursor, queue, terminal};
use headlong_plugin_api::draw::Color;
use headlong_plugin_api::glam::Vec2;
use headlong_render::{CELL, Cell, Cells, Layer, Renderer};

pub(super) use self::raw::{Mode, RawTerminal};
use super::Display;
use crate::Signals;

pub(crate) struct Terminal {
    _raw: RawTerminal,
    size: [u16; 2],
    has_true_color: bool,
    /// The nearest of the 256 standard colours, for a terminal that has no more.
    palette: Vec<OnceCell<u8>>,
    shown: Cells,
}

impl Terminal {
    pub(crate) fn open(signals: &Signals) -> io::Result<Self> {
        // Here the colours are the picture, not decoration, so NO_COLOR does not apply.
        style::force_color_output(true);
        let has_true_color = style::available_color_count() > 256;
        let raw = RawTerminal::take(Mode::FullScreen, signals)?;
        Ok(Self {
            _raw: raw,
            size: size(),
            has_true_color,
            palette: vec![OnceCell::new(); 4096],
            shown: Cells::default(),
        })
    }

    fn color(&self, Color([r, g, b, _]): Color) -> style::Color {
        if self.has_true_color {
            return style::Color::Rgb { r, g, b };
        }
        // The search is slow, and four bits a channel are finer than the palette.
        let rounded = [r, g, b].map(|channel| ((u16::from(channel) + 8) / 17) as u8);
        let [r, g, b] = rounded.map(|level| level * 17);
        let slot = rounded.into_iter().fold(0, |slot, level| slot * 16 + usize::from(level));
        let nearest = || anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).0;
        style::Color::AnsiValue(*self.palette[slot].get_or_init(nearest))
    }

    /// The codes that change what is shown into `cells`.
    fn changes(&self, cells: &Cells) -> io::Result<Vec<u8>> {
        let look =
            |cell: &Cell| (self.color(cell.foreground), self.color(cell.background), cell.bold);
        let (mut out, mut pen) = (Vec::new(), None);
        for (y, row) in cells.rows.iter().enumerate() {
            let mut cursor = None;
            for (x, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.symbol.is_empty()) {
                let old = self.shown.rows.get(y).and_then(|row| row.get(x));
                if old.is_some_and(|old| {
                    old == cell || (old.symbol == cell.symbol && look(old) == look(cell))
                }) {
                    continue;
                }
                if cursor.replace(x + 1) != Some(x) {
                    queue!(out, cursor::MoveTo(x as u16, y as u16))?;
                }
                let new @ (foreground, background, bold) = look(cell);
                if pen.replace(new) != Some(new) {
                    let weight = if bold { Attribute::Bold } else { Attribute::NormalIntensity };
                    queue!(
                        out,
                        SetAttribute(weight),
                        SetForegroundColor(foreground),
                        SetBackgroundColor(background)
                    )?;
                }
                queue!(out, Print(&cell.symbol))?;
            }
        }
        Ok(out)
    }
}

/// A serial line or a fresh pseudo-terminal reports no size.
fn size() -> [u16; 2] {
    let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    <[u16; 2]>::from(size.unwrap_or((80, 24))).map(|side| side.min(1000))
}

impl Display for Terminal {
    fn size(&self) -> Option<Vec2> {
        Some(Vec2::from(self.size.map(f32::from)) * CELL)
    }

    fn show(&mut self, layers: &[Layer], renderer: &mut Renderer, changed: bool) -> io::Result<()> {
        if !changed && !self.shown.rows.is_empty() {
            return Ok(());
        }
        let cells = renderer.cells(layers, self.size);
        let mut out = io::stdout().lock();
        out.write_all(&self.changes(&cells)?)?;
        self.shown = cells;
        out.flush()
    }

    fn invalidate(&mut self) {
        (self.size, self.shown) = (size(), Cells::default());
    }
}
