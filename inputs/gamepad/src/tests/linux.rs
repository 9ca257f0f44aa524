//! The kernel's codes and capability files.

use std::fs;

use crate::driver::{Control, Kind};
use crate::signals::check;
use crate::system::linux::codes::Layout;
use crate::system::linux::scan;

fn layout(keys: &[u16], axes: &[u16]) -> Layout {
    let axes = axes.iter().map(|&axis| (axis, 0..=255)).collect();
    Layout { keys: keys.iter().copied().collect(), axes }
}

#[test]
fn a_gamepad_has_named_controls() {
    let pad = layout(&[0x130, 0x138], &[0, 1, 2, 3, 4, 5, 0x10, 0x11]);
    assert_eq!(pad.kind(), Kind::Gamepad);
    assert_eq!(pad.key(0x130, 2), Some((Control::button("south"), 1.0)));
    assert_eq!(pad.axis(0x11, 0), Some((Control::along("dpad"), -1.0)));
    assert_eq!(pad.axis(2, 0), Some((Control::button("left-trigger"), 0.0)));
    assert_eq!(pad.key(0x138, 1), None);
    assert_eq!(pad.key(0x2c0, 1), Some((Control::raw_button(17), 1.0)));
}

#[test]
fn a_mat_has_numbered_controls_or_arrows_on_spare_codes() {
    let mat = layout(&[0x120, 0x123], &[0, 2]);
    assert_eq!(mat.kind(), Kind::Joystick);
    assert_eq!(mat.key(0x123, 1), Some((Control::raw_button(4), 1.0)));
    assert_eq!(mat.axis(2, 255), Some((Control::raw_axis(2), 1.0)));
    assert_eq!(layout(&[0x130], &[]).key(0x2c1, 1), Some((Control::button("dpad-right"), 1.0)));
}

#[test]
fn every_code_gives_a_name_that_a_trigger_accepts() {
    let axes: Vec<_> = (0..0x40).collect();
    for device in [layout(&[0x130], &axes), layout(&[0x130], &[]), layout(&[0x120], &axes)] {
        let keys = (0..0x300).filter_map(|code| device.key(code, 1));
        for (control, _) in keys.chain(axes.iter().filter_map(|&code| device.axis(code, 0))) {
            let signals = match control {
                Control::Button(signal) => vec![signal],
                Control::Axis(ends) => ends.into(),
            };
            signals.iter().for_each(|signal| assert_eq!(check(signal), Ok(())));
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn pads_are_told_from_keyboards_and_mice() {
    let folder = tempfile::tempdir().unwrap();
    for (name, keys) in [
        ("event0", "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe\n"),
        ("event1", "1f0000 0 0 0 0\n"),
        ("event12", "7cdb000000000000 0 0 0 0\n"),
        ("event3", "3ff00000000 0 0 0 0\n"),
        ("js0", "3ff00000000 0 0 0 0\n"),
        ("event4", ""),
    ] {
        let capabilities = folder.path().join(name).join("device/capabilities");
        fs::create_dir_all(&capabilities).unwrap();
        fs::write(capabilities.join("key"), keys).unwrap();
    }
    assert_eq!(scan::pads(folder.path()), [3, 12]);
    assert_eq!(scan::pads(&folder.path().join("absent")), [0; 0]);
}
