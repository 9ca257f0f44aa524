//! Words of any length, as large as fits in a space.

use headlong_plugin_api::prelude::*;

/// The height of a line, in font sizes.
const LINE: f32 = 1.25;

/// A generous guess at a bold letter's width, in font sizes. A view cannot measure text.
fn width_of(letter: char) -> f32 {
    match letter {
        '\u{2E80}'.. | 'M' | 'W' | 'm' | 'w' => 1.0,
        'A'..='Z' | '0'..='9' => 0.7,
        ' ' | 'i' | 'j' | 'l' | '.' | ',' => 0.3,
        _ => 0.61,
    }
}

/// How many lines the words take when each is `room` font sizes long; `None` if a word is longer.
fn lines(words: &str, room: f32) -> Option<u32> {
    let (mut count, mut used) = (1, 0.0);
    // Chinese and Japanese have no spaces, and may break after any letter.
    for word in words.split_inclusive(|letter: char| letter.is_whitespace() || letter >= '\u{2E80}')
    {
        let width: f32 = word.chars().map(width_of).sum();
        if width > room {
            return None;
        }
        (count, used) =
            if used + width > room { (count + 1, width) } else { (count, used + width) };
        if word.ends_with('\n') {
            (count, used) = (count + 1, 0.0);
        }
    }
    Some(count)
}

/// The largest size, up to `largest`, at which the words fit, and the lines that they then take.
fn fitted(words: &str, space: Vec2, largest: f32) -> (f32, u32) {
    let sizes = (0..60).map(|step| largest * 0.95_f32.powi(step));
    let mut tries = sizes.filter_map(|size| Some((size, lines(words, space.x / size)?)));
    tries
        .find(|&(size, lines)| lines as f32 * LINE * size <= space.y)
        .unwrap_or((space.y / LINE, 1))
}

/// Writes in the middle of `area`, at `size` times the player's text scale if there is room.
pub fn write(words: &str, area: Rect, size: f32, color: Color, canvas: &mut Canvas) {
    let scale = canvas.text_scale();
    let (size, lines) = fitted(words, area.size(), size * scale);
    // The canvas will multiply by the scale again.
    let text = canvas.text(words, area.center()).size(size / scale).bold().color(color);
    if lines > 1 {
        text.wrap(area.width)
    } else {
        text.fit(area.width)
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_words_wrap_and_shrink_and_short_ones_stay_large() {
        let space = vec2(500.0, 300.0);
        assert_eq!(fitted("3 + 4", space, 100.0), (100.0, 1));
        for long in ["Which of these animals lives in the sea? ".repeat(4), "うみ".repeat(40)] {
            let (size, lines) = fitted(&long, space, 100.0);
            assert!(size > 25.0 && lines > 3 && lines as f32 * LINE * size <= space.y);
        }
    }
}
