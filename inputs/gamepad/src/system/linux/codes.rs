//! Turns the kernel's codes into controls.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use evdev::{AbsoluteAxisCode as Abs, KeyCode as Key};

use crate::driver::{Control, Kind};

/// A joystick's first 16 buttons.
pub const JOYSTICK_BUTTONS: Range<u16> = 0x120..0x130;
pub const GAMEPAD_BUTTONS: Range<u16> = 0x130..0x140;
/// The buttons after the 16th, of either.
const MORE_BUTTONS: Range<u16> = 0x2c0..0x2e8;
/// Added to any other key's code, to keep its number clear of those.
const OTHER_KEYS: u16 = 1000;

/// The controls that a device has, which decide what some codes mean.
pub struct Layout {
    pub keys: BTreeSet<u16>,
    pub axes: BTreeMap<u16, RangeInclusive<i32>>,
}

impl Layout {
    pub fn kind(&self) -> Kind {
        if self.keys.contains(&Key::BTN_SOUTH.0) { Kind::Gamepad } else { Kind::Joystick }
    }

    /// A key's control and value. The kernel's value is 0 for up, 1 for down and 2 for a repeat.
    pub fn key(&self, code: u16, value: i32) -> Option<(Control, f32)> {
        // Older kernels give an Xbox dance mat's arrows the first spare codes.
        let has_spare_arrows = self.kind() == Kind::Gamepad
            && !self.has(Abs::ABS_HAT0X)
            && !self.keys.contains(&Key::BTN_DPAD_LEFT.0);
        let has_analog = |signal| self.axes.keys().any(|&axis| self.trigger(axis) == Some(signal));
        let signal = match Key(code) {
            Key::BTN_SOUTH => "south",
            Key::BTN_EAST => "east",
            Key::BTN_NORTH => "north",
            Key::BTN_WEST => "west",
            Key::BTN_TL => "left-shoulder",
            Key::BTN_TR => "right-shoulder",
            Key::BTN_TL2 => "left-trigger",
            Key::BTN_TR2 => "right-trigger",
            Key::BTN_SELECT => "select",
            Key::BTN_START => "start",
            Key::BTN_MODE => "mode",
            Key::BTN_THUMBL => "stick-press",
            Key::BTN_THUMBR => "right-stick-press",
            Key::BTN_DPAD_LEFT => "dpad-left",
            Key::BTN_DPAD_RIGHT => "dpad-right",
            Key::BTN_DPAD_UP => "dpad-up",
            Key::BTN_DPAD_DOWN => "dpad-down",
            Key::BTN_TRIGGER_HAPPY1 if has_spare_arrows => "dpad-left",
            Key::BTN_TRIGGER_HAPPY2 if has_spare_arrows => "dpad-right",
            Key::BTN_TRIGGER_HAPPY3 if has_spare_arrows => "dpad-up",
            Key::BTN_TRIGGER_HAPPY4 if has_spare_arrows => "dpad-down",
            _ => return Some((Control::raw_button(number(code).into()), (value != 0).into())),
        };
        // A trigger that is both a key and an axis would contradict itself.
        (!has_analog(signal)).then(|| (Control::button(signal), (value != 0).into()))
    }

    /// An axis's control and scaled value.
    pub fn axis(&self, code: u16, value: i32) -> Option<(Control, f32)> {
        let range = self.axes.get(&code).filter(|range| range.start() < range.end())?;
        let (low, high) = (f64::from(*range.start()), f64::from(*range.end()));
        let share = ((f64::from(value) - low) / (high - low)) as f32;
        if let Some(signal) = self.trigger(code) {
            return Some((Control::button(signal), share));
        }
        let control = match Abs(code) {
            Abs::ABS_X => Control::across("stick"),
            Abs::ABS_Y => Control::along("stick"),
            Abs::ABS_RX => Control::across("right-stick"),
            Abs::ABS_RY => Control::along("right-stick"),
            Abs::ABS_HAT0X => Control::across("dpad"),
            Abs::ABS_HAT0Y => Control::along("dpad"),
            _ => Control::raw_axis(code.into()),
        };
        Some((control, share * 2.0 - 1.0))
    }

    /// The signal of an axis that is a trigger. On a pad with no RX, Z and RZ are a stick.
    fn trigger(&self, code: u16) -> Option<&'static str> {
        match Abs(code) {
            _ if self.kind() == Kind::Joystick => None,
            Abs::ABS_BRAKE => Some("left-trigger"),
            Abs::ABS_GAS => Some("right-trigger"),
            Abs::ABS_Z if self.has(Abs::ABS_RX) => Some("left-trigger"),
            Abs::ABS_RZ if self.has(Abs::ABS_RX) => Some("right-trigger"),
            _ => None,
        }
    }

    fn has(&self, axis: Abs) -> bool {
        self.axes.contains_key(&axis.0)
    }
}

/// A button's number as USB counts them, from 1.
fn number(code: u16) -> u16 {
    if JOYSTICK_BUTTONS.contains(&code) {
        code - JOYSTICK_BUTTONS.start + 1
    } else if MORE_BUTTONS.contains(&code) {
        code - MORE_BUTTONS.start + 17
    } else {
        code + OTHER_KEYS
    }
}
