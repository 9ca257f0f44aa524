//! Makes what a player typed fit to show as their name.

/// In characters: it must fit a row of the scores.
const LONGEST: usize = 16;

/// The name on one line, with nothing in it that commands a terminal or reorders the text around it.
/// Markup stays, because a name is only ever shown as text.
pub fn clean(typed: &str) -> String {
    let spaced = typed.replace(char::is_whitespace, " ");
    let visible = spaced.replace(|letter: char| letter.is_control() || is_hidden(letter), "");
    let words: Vec<_> = visible.split_whitespace().collect();
    words.join(" ").chars().take(LONGEST).collect::<String>().trim_end().into()
}

/// Direction marks and blanks. The two joiners stay, because Persian and emoji are spelled with them.
fn is_hidden(letter: char) -> bool {
    matches!(
        letter,
        '\u{AD}'
            | '\u{61C}'
            | '\u{200B}'
            | '\u{200E}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{3164}'
            | '\u{FEFF}'
            | '\u{FFF9}'..='\u{FFFF}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line_of_visible_text() {
        for (typed, shown) in [
            ("  Ada \r\n\t L. ", "Ada L."),
            ("\u{1b}[2J\u{202E}Bo\u{2066}\u{9b}\0", "[2JBo"),
            ("<b>Zoë</b>", "<b>Zoë</b>"),
            ("あいうえおかきくけこさしすせそ たちつ", "あいうえおかきくけこさしすせそ"),
            ("\u{200B}\u{3164}", ""),
        ] {
            assert_eq!(clean(typed), shown);
        }
    }
}
