//! Checks that a view tells the player which way, and when, by ear.
//!
//! As for pictures, these compare two games that differ in one thing. Speech is compared as words, so
//! that no voice need be installed.

use crate::film::{OPENS, Scenario};
use crate::hearing::{self, SLICE, Slice};
use crate::trial::{Checked, Trial};

/// Seconds after the opening by when a view should have sounded it.
const PROMPTLY: f64 = 0.16;
/// Seconds before the opening that are listened to.
const LEAD_IN: f64 = 2.32;
/// More new sounds a second than this cannot be told apart.
const MOST_A_SECOND: f64 = 40.0;

struct Heard {
    slices: Vec<Slice>,
    /// The words spoken, with the slice that each began in.
    words: Vec<(usize, String)>,
}

/// What is heard of a run at one corner, until just after the usual window opens.
fn hear(trial: &mut Trial, exits: &str, window: f64, mono: bool) -> Checked<Heard> {
    let tape = trial.listen(&Scenario {
        fps: 60.0,
        ..Scenario::approach(exits, window, OPENS + PROMPTLY + 0.01)
    })?;
    let skipped = ((OPENS - LEAD_IN) * f64::from(headlong_audio::RATE)) as usize;
    let slice_at = |t: f64| ((t - (OPENS - LEAD_IN)) / SLICE + 0.01) as usize;
    Ok(Heard {
        slices: hearing::slices(&tape.frames[skipped..], mono),
        words: tape.words.into_iter().map(|(t, words)| (slice_at(t), words)).collect(),
    })
}

/// The first slice of the open window.
fn opening_slice() -> usize {
    (LEAD_IN / SLICE).round() as usize
}

/// Fails with `complaint` unless two games sound different from slice `from` on.
fn tell_apart(
    trial: &mut Trial,
    games: [(&str, f64); 2],
    from: usize,
    mono: bool,
    complaint: &str,
) -> Checked {
    let (a, b) =
        (hear(trial, games[0].0, games[0].1, mono)?, hear(trial, games[1].0, games[1].1, mono)?);
    let differs = |(a, b): (&Slice, &Slice)| a.stands_out_from(b) || b.stands_out_from(a);
    let said = |heard: &Heard| {
        heard.words.iter().filter(|(slice, _)| *slice >= from).cloned().collect::<Vec<_>>()
    };
    if a.slices.iter().zip(&b.slices).skip(from).any(differs) || said(&a) != said(&b) {
        return Ok(());
    }
    let is_silent = b.words.is_empty() && b.slices.iter().all(Slice::is_silent);
    Err(trial.fault(if is_silent {
        "it makes no sound that can be heard. Ask for some in `fn sound`."
    } else {
        complaint
    }))
}

const WAYS: [(&str, f64); 2] = [("right", 4.0), ("left", 4.0)];

pub(super) fn left_right(trial: &mut Trial) -> Checked {
    tell_apart(
        trial,
        WAYS,
        0,
        false,
        "a left turn sounds the same as a right one. Use each choice's `side`.",
    )
}

pub(super) fn mono(trial: &mut Trial) -> Checked {
    let complaint = "in mono, or with one good ear, left sounds the same as right. Let the pitch or the wave differ as well as the pan.";
    tell_apart(trial, WAYS, 0, true, complaint)
}

pub(super) fn wait_now(trial: &mut Trial) -> Checked {
    super::playable::PLACES.into_iter().try_for_each(|(exits, place)| {
        let complaint = format!("at {place}, it sounds the same whether or not the window is open. Play something `.after(cue.opens_in)`.");
        tell_apart(trial, [(exits, 0.5), (exits, 4.0)], opening_slice(), true, &complaint)
    })
}

/// Something must begin that the last half second did not have, or a steady sound must stop.
pub(super) fn opening(trial: &mut Trial) -> Checked {
    let (heard, opens) = (hear(trial, "left", 4.0, true)?, opening_slice());
    let (before, after) = (&heard.slices[opens - 12..opens], &heard.slices[opens..]);
    let begins = Slice::loudest(after).stands_out_from(&Slice::loudest(before));
    let stops = !before.iter().any(Slice::is_silent) && after.last().is_some_and(Slice::is_silent);
    if begins || stops || heard.words.iter().any(|(slice, _)| *slice >= opens) {
        return Ok(());
    }
    Err(trial.fault("nothing new is heard as the window opens, so a player would press too early or too late. Play something louder or of another pitch `.after(cue.opens_in)`."))
}

pub(super) fn din(trial: &mut Trial) -> Checked {
    let tape =
        trial.listen(&Scenario { fps: 60.0, ..Scenario::approach("left", 4.0, OPENS + 0.7) })?;
    let advice = "`sound` runs in every frame. Give a sound a name, as in `.named(cue.id)`, and it plays once.";
    let is_crowded =
        |run: &[f64]| (run.len() - 1) as f64 > MOST_A_SECOND * (run[run.len() - 1] - run[0]);
    let mut calls = tape.starts;
    calls.dedup();
    match calls.windows(15).any(is_crowded) {
        true => Err(trial.fault(format!(
            "it starts a sound again in frame after frame, which is heard as a buzz. {advice}"
        ))),
        false => Ok(()),
    }
}
