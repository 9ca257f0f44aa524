//! The QR code that phones join by.

use headlong_plugin_api::draw::PathStep;
use headlong_plugin_api::prelude::*;
use qrcode::{EcLevel, QrCode};

/// Modules of white round the code, which a camera needs to find it.
const QUIET: usize = 3;

/// Draws the code for `link` in a square. A link that is too long for one is left out.
pub(super) fn draw(link: &str, square: Rect, canvas: &mut Canvas) {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return };
    let (width, mut path) = (code.width(), Path::default());
    let share = |modules: usize| (QUIET + modules) as f32 / (width + 2 * QUIET) as f32;
    // One path, as separate squares would show a hair of white between them.
    for (index, _) in
        code.to_colors().iter().enumerate().filter(|(_, color)| **color == qrcode::Color::Dark)
    {
        let (x, y) = (index % width, index / width);
        let [first, rest @ ..] = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
            .map(|(x, y)| square.at(share(x), share(y)));
        path.0.extend(
            [PathStep::Move(first)]
                .into_iter()
                .chain(rest.map(PathStep::Line))
                .chain([PathStep::Close]),
        );
    }
    canvas.fill(square, Color::WHITE);
    canvas.fill(path, Color::BLACK);
}
