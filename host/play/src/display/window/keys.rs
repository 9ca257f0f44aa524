//! winit's keys, by headlong's names.

use headlong_plugin_api::Key;
use winit::keyboard::{Key as Logical, KeyCode, PhysicalKey};

pub(super) fn translate(physical: PhysicalKey, logical: &Logical) -> Key {
    let place = match physical {
        PhysicalKey::Code(code) => Some(place(code)),
        PhysicalKey::Unidentified(_) => None,
    };
    let label = match logical {
        Logical::Character(text) => Some(text.to_lowercase()),
        Logical::Named(named) => Some(from_web_name(&format!("{named:?}"))),
        _ => None,
    };
    Key { place, label }
}

fn place(code: KeyCode) -> String {
    use KeyCode::*;
    let marks = [
        Comma,
        Period,
        Slash,
        Semicolon,
        Quote,
        BracketLeft,
        BracketRight,
        Backslash,
        Minus,
        Equal,
        Backquote,
    ];
    let mark = marks.into_iter().zip(",./;'[]\\-=`".chars()).find(|&(mark, _)| mark == code);
    mark.map_or_else(|| from_web_name(&format!("{code:?}")), |(_, mark)| mark.into())
}

/// winit names keys as the web does: `KeyA`, `Digit1`, `ArrowLeft`, `PageUp`.
fn from_web_name(name: &str) -> String {
    let short = ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| name.strip_prefix(prefix));
    short.unwrap_or(name).to_lowercase()
}

#[cfg(test)]
mod tests {
    use winit::keyboard::{NamedKey, NativeKeyCode};

    use super::*;

    #[test]
    fn places_have_the_names_that_can_be_bound() {
        use KeyCode::*;
        let codes =
            [KeyA, Digit1, ArrowLeft, Space, PageUp, F12, ShiftLeft, Numpad4, Slash, Backquote];
        let names = ["a", "1", "left", "space", "pageup", "f12", "shiftleft", "numpad4", "/", "`"];
        assert_eq!(codes.map(place), names);
        assert!(
            names.iter().all(|name| headlong_plugin_api::key_names().any(|known| known == *name))
        );
    }

    #[test]
    fn a_key_from_assistive_software_keeps_its_label() {
        let unknown = PhysicalKey::Unidentified(NativeKeyCode::Windows(0));
        assert_eq!(translate(unknown, &Logical::Character("A".into())).name(), "a");
        assert_eq!(translate(unknown, &Logical::Named(NamedKey::ArrowRight)).name(), "right");
    }
}
