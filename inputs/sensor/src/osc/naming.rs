//! Names every signal in a message, so that `headlong calibrate` can write one into a trigger.

use rosc::{OscMessage, OscType};

use super::message::{ANGLES, angles, number, subject};
use super::selector::is_reserved;
use crate::protocol::Reading;

/// The last words of addresses whose numbers only grow, and would pass for a large movement.
const CLOCKS: [&str; 7] = ["t", "time", "timestamp", "frame", "count", "counter", "seq"];

pub fn name_all(message: &OscMessage, mut give: impl FnMut(&str, Reading)) {
    let last_word = message.addr.rsplit('/').next().unwrap_or_default();
    if CLOCKS.iter().any(|clock| clock.eq_ignore_ascii_case(last_word)) {
        return;
    }
    let first = first_pattern(message);
    let path = address_pattern(&message.addr) + first.as_deref().unwrap_or_default();
    for (index, argument) in message.args.iter().enumerate().skip(first.is_some().into()) {
        // Only a time needs a whole number of 64 bits.
        if let Some(value) = number(argument).filter(|_| !matches!(argument, OscType::Long(_))) {
            give(&format!("{path}:{index}"), Reading::Plain(value));
        }
    }
    for (angle, degrees) in ANGLES.iter().zip(angles(message).into_iter().flatten()) {
        give(&format!("{path}:{angle}"), Reading::Angle(degrees));
    }
}

/// The address with `*` for a device's id, so that another phone can take this one's place.
fn address_pattern(address: &str) -> String {
    let is_uuid =
        |word: &str| word.len() >= 32 && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let mut words: Vec<_> = address.split('/').collect();
    for index in 1..words.len() {
        if words[index - 1] == "ZIGSIM" || is_uuid(words[index]) {
            words[index] = "*";
        }
    }
    words.join("/").replace(is_reserved, "?")
}

/// `[FIRST]`, if one address carries many things: bones by name, or face shapes by number.
fn first_pattern(message: &OscMessage) -> Option<String> {
    let has_subject = matches!(
        message.args[..],
        [OscType::String(_), ..] | [OscType::Int(_), OscType::Float(_), ..]
    );
    // A headset's subject is its serial number, and there is only one headset.
    let is_headset = message.addr.starts_with("/VMC/Ext/Hmd/");
    let first = subject(message).filter(|_| has_subject && !is_headset)?;
    Some(format!("[{}]", first.replace(char::is_control, "?")))
}
