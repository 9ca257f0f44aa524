//! Finds flashing, by the limits of WCAG 2.3.1 and the stricter one of Electronic Arts' IRIS.
//!
//! Passing is no proof that a view is safe for someone with photosensitive epilepsy.

use std::collections::VecDeque;

use headlong_plugin_api::glam::{Vec2, Vec3, vec2, vec3};

use crate::light::{LUMINANCE, linear};

/// The screen that the guideline's areas are given for.
pub const SCREEN: Vec2 = vec2(1024.0, 768.0);
/// What the eye takes in at once on that screen. A quarter of it may flash.
const FIELD: Vec2 = vec2(341.0, 256.0);

/// A limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flash {
    /// More than three flashes of light and dark in a second.
    General,
    /// More than three flashes to and from a saturated red in a second.
    Red,
    /// Two flashes a second or more, kept up for four seconds.
    Sustained,
}

/// One place on the screen. A transition is measured from the last peak or valley, not from the last
/// frame, so a smooth fade counts too.
#[derive(Clone, Default)]
struct Spot {
    /// The darkest and the lightest since the last transition.
    range: Option<(f32, f32)>,
    is_rising: Option<bool>,
    /// Whether it was last red, and the furthest it went that way: its redness and its chromaticity.
    hue: Option<(bool, f32, Vec2)>,
    general: VecDeque<f64>,
    red: VecDeque<f64>,
}

impl Spot {
    fn see(&mut self, t: f64, light: Vec3) {
        let luminance = light.dot(LUMINANCE);
        let (low, high) = self.range.map_or((luminance, luminance), |(low, high)| {
            (low.min(luminance), high.max(luminance))
        });
        self.range = Some((low, high));
        let rose = self.is_rising != Some(true) && luminance - low >= 0.1 && low < 0.8;
        let fell = self.is_rising != Some(false) && high - luminance >= 0.1 && luminance < 0.8;
        if rose || fell {
            (self.is_rising, self.range) = (Some(rose), Some((luminance, luminance)));
            note(&mut self.general, t);
        }

        let (redness, place) = (light.x / light.element_sum().max(1e-6), chromaticity(light));
        let is_red = redness >= 0.8;
        let (was_red, furthest, from) = *self.hue.get_or_insert((is_red, redness, place));
        let crossed = is_red != was_red && place.distance(from) > 0.2;
        if crossed || (is_red == was_red && (redness > furthest) == is_red) {
            self.hue = Some((is_red, redness, place));
            if crossed {
                note(&mut self.red, t);
            }
        }
    }

    /// `spare` is how many transitions short of a limit count as passing it.
    fn shows(&self, flash: Flash, t: f64, spare: usize) -> bool {
        let is_fast = |times: &VecDeque<f64>| t < fast_until(times, spare);
        let is_kept_up = |times: &VecDeque<f64>| {
            let first = times.iter().find(|&old| t - old < 4.0 - 1e-6);
            t < many_until(times, spare) && first.is_some_and(|first| t - first > 3.5)
        };
        match flash {
            Flash::General => is_fast(&self.general),
            Flash::Red => is_fast(&self.red),
            Flash::Sustained => is_kept_up(&self.general) || is_kept_up(&self.red),
        }
    }

    /// The time after which it can show no flash, unless it changes again.
    fn busy_until(&self, spare: usize) -> f64 {
        let until = |times| fast_until(times, spare).max(many_until(times, spare));
        until(&self.general).max(until(&self.red))
    }
}

/// Adds a transition, and forgets those that can no longer count.
fn note(times: &mut VecDeque<f64>, t: f64) {
    while times.pop_front_if(|old| t - *old >= 4.0).is_some() {}
    times.push_back(t);
}

/// Until when the last second holds over three flashes, which are six transitions.
fn fast_until(times: &VecDeque<f64>, spare: usize) -> f64 {
    times.iter().rev().nth(6 - spare).map_or(f64::MIN, |old| old + 1.0 - 1e-6)
}

/// Until when the last four seconds hold sixteen transitions.
fn many_until(times: &VecDeque<f64>, spare: usize) -> f64 {
    times.iter().rev().nth(15 - spare).map_or(f64::MIN, |old| old + 4.0 - 1e-6)
}

/// CIE 1976 u'v' of linear sRGB. Black has none, and is given white's.
fn chromaticity(light: Vec3) -> Vec2 {
    let light = light + 1e-5;
    let [x, y, z] = [vec3(0.4124, 0.3576, 0.1805), LUMINANCE, vec3(0.0193, 0.1192, 0.9505)]
        .map(|row| row.dot(light));
    vec2(4.0 * x, 9.0 * y) / (x + 15.0 * y + 3.0 * z)
}

/// Watches frames of the whole [`SCREEN`], at any resolution.
pub struct Watcher {
    size: [usize; 2],
    spare: usize,
    spots: Vec<Spot>,
    /// Each spot's last pixel, and its [`busy_until`](Spot::busy_until). Most never change, and are passed over.
    pixels: Vec<Option<[u8; 4]>>,
    busy_until: Vec<f64>,
}

impl Watcher {
    /// For frames of this width and height.
    pub fn new(size: [usize; 2]) -> Self {
        let count = size[0] * size[1];
        Self {
            size,
            spare: 0,
            spots: vec![Spot::default(); count],
            pixels: vec![None; count],
            busy_until: vec![f64::MIN; count],
        }
    }

    /// One that speaks up a transition early, so that there is one to spare for taking the picture away.
    pub fn wary(size: [usize; 2]) -> Self {
        Self { spare: 1, ..Self::new(size) }
    }

    /// The width and height of its frames.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Takes the frame shown at time `t`, and says which limit it passes, if any.
    pub fn see(&mut self, t: f64, rgba: &[[u8; 4]]) -> Option<Flash> {
        for (index, &pixel) in rgba.iter().enumerate().take(self.spots.len()) {
            if self.pixels[index] != Some(pixel) {
                self.pixels[index] = Some(pixel);
                self.spots[index].see(t, linear(pixel));
                self.busy_until[index] = self.spots[index].busy_until(self.spare);
            }
        }
        self.verdict(t)
    }

    /// The limit that the frames so far pass at time `t`, if any.
    pub fn verdict(&self, t: f64) -> Option<Flash> {
        let busy = self.busy_until.iter().filter(|&&until| t < until).count();
        if (busy as f32) < self.field().element_product() / 4.0 {
            return None;
        }
        [Flash::General, Flash::Red, Flash::Sustained]
            .into_iter()
            .find(|&flash| self.fills_a_field(&self.flashing(flash, t)))
    }

    /// Whether each spot shows that sort of flash, row by row.
    pub fn flashing(&self, flash: Flash, t: f64) -> Vec<bool> {
        self.spots.iter().map(|spot| spot.shows(flash, t, self.spare)).collect()
    }

    /// Forgets what one spot has shown.
    pub fn forget(&mut self, index: usize) {
        self.spots[index] = Spot::default();
        self.pixels[index] = None;
        self.busy_until[index] = f64::MIN;
    }

    /// [`FIELD`], in spots.
    fn field(&self) -> Vec2 {
        let [width, height] = self.size.map(|side| side as f32);
        (FIELD * width / SCREEN.x).min(vec2(width, height)).max(Vec2::ONE)
    }

    /// Whether the flashing spots make a quarter of any field.
    fn fills_a_field(&self, flashing: &[bool]) -> bool {
        let limit = self.field().element_product() / 4.0;
        let [wide, high] = self.field().round().to_array().map(|side| side as usize);
        // Each entry counts the flashing spots above and to the left of it.
        let [width, height] = self.size;
        let mut sums = vec![vec![0_u32; width + 1]; height + 1];
        for y in 0..height {
            for x in 0..width {
                sums[y + 1][x + 1] =
                    u32::from(flashing[y * width + x]) + sums[y][x + 1] + sums[y + 1][x]
                        - sums[y][x];
            }
        }
        for y in high..=height {
            for x in wide..=width {
                let inside =
                    sums[y][x] + sums[y - high][x - wide] - sums[y - high][x] - sums[y][x - wide];
                if inside as f32 >= limit {
                    return true;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    const BLACK: [u8; 4] = [0, 0, 0, 255];
    const WHITE: [u8; 4] = [255; 4];

    /// Watches a square of `side` pixels, on black, for five seconds.
    fn verdict(side: usize, color: impl Fn(f64) -> [u8; 4]) -> Option<Flash> {
        let mut watcher = Watcher::new([128, 96]);
        (0..300).find_map(|frame| {
            let t = f64::from(frame) / 60.0;
            let inside = |index: usize| (index % 128).max(index / 128) * 8 < side;
            watcher.see(
                t,
                &(0..128 * 96)
                    .map(|index| if inside(index) { color(t) } else { BLACK })
                    .collect::<Vec<_>>(),
            )
        })
    }

    fn blink(hertz: f64, on: [u8; 4], off: [u8; 4]) -> impl Fn(f64) -> [u8; 4] {
        move |t| if (t * hertz + 0.01).fract() < 0.5 { on } else { off }
    }

    #[test]
    fn black_and_white_fails_at_4_hz_and_passes_at_one_and_a_half() {
        assert_eq!(verdict(1024, blink(4.0, WHITE, BLACK)), Some(Flash::General));
        assert_eq!(verdict(1024, blink(1.5, WHITE, BLACK)), None);
    }

    #[test]
    fn four_flashes_across_a_whole_second_fail_and_three_pass() {
        let burst = |until: f64| {
            move |t| if (0.5..until).contains(&t) { blink(4.0, WHITE, BLACK)(t) } else { BLACK }
        };
        assert_eq!(verdict(1024, burst(1.45)), Some(Flash::General));
        assert_eq!(verdict(1024, burst(1.2)), None);
    }

    #[test]
    fn a_smooth_fade_counts_from_peak_to_valley() {
        let fade = |t: f64| [(128.0 + 30.0 * (4.0 * TAU * t).sin()) as u8; 4];
        assert_eq!(verdict(1024, fade), Some(Flash::General));
    }

    #[test]
    fn a_140_pixel_square_passes_and_a_160_pixel_one_fails() {
        assert_eq!(verdict(140, blink(5.0, WHITE, BLACK)), None);
        assert_eq!(verdict(160, blink(5.0, WHITE, BLACK)), Some(Flash::General));
    }

    #[test]
    fn red_and_a_grey_of_equal_luminance_fail_the_red_rule_alone() {
        assert_eq!(
            verdict(1024, blink(4.0, [255, 0, 0, 255], [127, 127, 127, 255])),
            Some(Flash::Red)
        );
    }

    #[test]
    fn two_and_a_half_hertz_fails_once_it_is_kept_up() {
        assert_eq!(verdict(1024, blink(2.5, WHITE, BLACK)), Some(Flash::Sustained));
    }

    #[test]
    fn changes_between_two_very_light_states_do_not_count() {
        assert_eq!(verdict(1024, blink(5.0, WHITE, [235, 235, 235, 255])), None);
    }
}
