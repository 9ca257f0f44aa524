//! Tells a dance mat's "both arrows" from a stick's centre.
//!
//! Some mats put two arrows on one axis: 0 is left, 255 right, 127 neither and 128 both. A stick
//! rests at 128 too, but it passes through the values between, which a mat never does.

use std::ops::Range;

/// Beyond this, a value from -1 to 1 is at an end.
const END: f32 = 0.99;
/// Within this it is 127 or 128, however the system has scaled it.
const MIDDLE: f32 = 0.01;
/// From 127 to 128 is 2/255.
const ONE_STEP: Range<f32> = 0.006..0.01;

#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    is_analog: bool,
    /// The value for neither arrow: the last middle value before an end was first reached.
    neither: Option<f32>,
    has_reached_end: bool,
}

impl Axis {
    /// Takes the axis's next value, and says whether it means that both arrows are down.
    pub fn is_both(&mut self, value: f32) -> bool {
        if value.abs() > END {
            // Until a device's first report, Linux shows its axes at their low ends.
            self.has_reached_end = self.neither.is_some();
        } else if value.abs() > MIDDLE {
            self.is_analog = true;
        } else if self.has_reached_end {
            let is_one_above = |neither| ONE_STEP.contains(&(value - neither));
            return !self.is_analog && self.neither.is_some_and(is_one_above);
        } else {
            self.neither = Some(value);
        }
        false
    }
}
