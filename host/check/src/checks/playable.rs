//! Checks that a view tells the player which way, and when.
//!
//! Anything that moves differs from one moment to the next, so these mostly compare one
//! moment of two games that differ in only one thing: the exit, or the window.

use headlong_render::Pixels;

use crate::film::{OPENS, Scenario};
use crate::light::luminance;
use crate::trial::{Checked, Trial};

/// Pixels of 640x360 that must differ: about one short word at the smallest readable size.
const ENOUGH: usize = 60;
/// How far apart two levels, of 255, must be to count as different.
const CLEARLY: i32 = 30;
/// A moment inside the usual window, by when a view should have shown it.
const JUST_OPEN: f64 = OPENS + 0.15;

/// Each kind of corner: its exits, and what to call it.
pub(super) const PLACES: [(&str, &str); 3] =
    [("left", "a left turn"), ("right", "a right turn"), ("[left,right]", "a T-junction")];

type Sight = fn([u8; 4], [u8; 4]) -> bool;

const IN_COLOUR: Sight =
    |a, b| (0..3).any(|channel| (i32::from(a[channel]) - i32::from(b[channel])).abs() > CLEARLY);
const IN_GREY: Sight = |a, b| {
    let grey = |pixel| (luminance(pixel).powf(1.0 / 2.2) * 255.0) as i32;
    a != b && (grey(a) - grey(b)).abs() > CLEARLY
};

fn differing(a: &Pixels, b: &Pixels, sight: Sight) -> usize {
    a.rgba.iter().zip(&b.rgba).filter(|&(&a, &b)| sight(a, b)).count()
}

/// Fails with `complaint` unless the two games look different. The fault opens the second.
fn tell_apart(
    trial: &mut Trial,
    [other, shown]: [Scenario; 2],
    sight: Sight,
    complaint: &str,
) -> Checked {
    let (other, first, second) = (trial.shot(&other)?, trial.shot(&shown)?, trial.shot(&shown)?);
    // A view that draws at random differs even from itself, which tells the player nothing.
    if differing(&other, &first, sight) >= ENOUGH + 2 * differing(&first, &second, sight) {
        return Ok(());
    }
    for text in super::legible::texts(trial) {
        if trial.renderer.lacks_letters(&text) {
            return Err(trial.fault(format!(
                "no font here has all of {:?}, so it shows as boxes. Use a shape or an image.",
                text.words
            )));
        }
    }
    Err(trial.fault(match trial.picture.why_blank(trial.size) {
        Some(_) if trial.deck.has_sounded => {
            "the picture is blank. If it is only meant to be heard, add `const PICTURE: bool = false;`.".into()
        }
        Some(why) => format!("the picture is blank: {why}"),
        None => complaint.into(),
    }))
}

fn ways() -> [Scenario; 2] {
    ["right", "left"].map(|exit| Scenario::approach(exit, 4.0, JUST_OPEN))
}

/// The same place on the track, with the window still shut and with it open.
fn windows(exits: &str) -> [Scenario; 2] {
    [0.5, 4.0].map(|metres| Scenario::approach(exits, metres, JUST_OPEN))
}

pub(super) fn left_right(trial: &mut Trial) -> Checked {
    tell_apart(
        trial,
        ways(),
        IN_COLOUR,
        "a left turn looks the same as a right one. Use each choice's `side` or `label`.",
    )
}

pub(super) fn wait_now(trial: &mut Trial) -> Checked {
    PLACES.into_iter().try_for_each(|(exits, place)| {
        let complaint = format!(
            "at {place}, it looks the same whether or not the window is open. Use `cue.is_open()`."
        );
        tell_apart(trial, windows(exits), IN_COLOUR, &complaint)
    })
}

pub(super) fn greyscale(trial: &mut Trial) -> Checked {
    let advice = "Let a shape, a place or a word differ too.";
    tell_apart(
        trial,
        ways(),
        IN_GREY,
        &format!("without colour, left looks the same as right. {advice}"),
    )?;
    tell_apart(
        trial,
        windows("left"),
        IN_GREY,
        &format!("without colour, now looks the same as waiting. {advice}"),
    )
}

/// Either the picture jumps at the very instant, or something eases in: then two games whose windows
/// open 0.3 s apart look more unlike once the first has opened than just before.
pub(super) fn opening(trial: &mut Trial) -> Checked {
    let mut at = |offset: f64| trial.shot(&Scenario::approach("left", 4.0, OPENS + offset));
    let (earlier, shut, open) = (at(-0.003)?, at(-0.001)?, at(0.001)?);
    if differing(&shut, &open, IN_COLOUR) >= ENOUGH + 2 * differing(&earlier, &shut, IN_COLOUR) {
        return Ok(());
    }
    let mut unlikeness = |t: f64| {
        let (later, usual) = (
            trial.shot(&Scenario::approach("left", 2.5, t))?,
            trial.shot(&Scenario::approach("left", 4.0, t))?,
        );
        Checked::Ok(differing(&later, &usual, IN_COLOUR))
    };
    let (before, after) = (unlikeness(OPENS - 0.12)?, unlikeness(JUST_OPEN)?);
    match after >= before + before / 4 + ENOUGH {
        true => Ok(()),
        false => Err(trial.fault(
            "nothing new appears as the window opens, so a player would press too early or too late. \
             Change something when `cue.is_open()` turns true.",
        )),
    }
}
