//! Finds the pads from what sysfs tells everyone, so that no keyboard is ever opened.

use std::fs;
use std::path::Path;

use super::codes::{GAMEPAD_BUTTONS, JOYSTICK_BUTTONS};
use crate::driver::PadId;

/// The `N` of each `eventN` in this folder that has a joystick's or a gamepad's buttons, in order.
pub fn pads(folder: &Path) -> Vec<PadId> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.strip_prefix("event")?.parse().ok()?;
        let keys = fs::read_to_string(entry.path().join("device/capabilities/key")).ok()?;
        JOYSTICK_BUTTONS.chain(GAMEPAD_BUTTONS).any(|code| has_bit(&keys, code)).then_some(id)
    });
    let mut ids: Vec<_> = found.collect();
    ids.sort_unstable();
    ids
}

/// The bitmap is machine words in hexadecimal, the highest first.
fn has_bit(bitmap: &str, code: u16) -> bool {
    let (index, bit) = (u32::from(code) / usize::BITS, u32::from(code) % usize::BITS);
    let word = bitmap.split_whitespace().rev().nth(index as usize).unwrap_or("0");
    usize::from_str_radix(word, 16).is_ok_and(|word| word >> bit & 1 == 1)
}
