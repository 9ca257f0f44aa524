//! Checks for inputs.

use headlong_plugin_api::core::Event;
use headlong_plugin_api::core::EventKind::ActionPerformed;
use headlong_plugin_api::wire::Step;
use headlong_plugin_api::{Actions, DeviceEvent, Key, Source, key_names};

use crate::film::{OPENS, Scenario, Still};
use crate::trial::{Checked, Trial};

/// Plays a game, with or without every key being tapped along the way, and has `judge` look at each
/// answer and the moment it was given in.
fn watch(
    trial: &mut Trial,
    with_keys: bool,
    mut judge: impl FnMut(&mut Trial, &Still, Actions) -> Checked,
) -> Checked {
    let mut keys = key_names().collect::<Vec<_>>().into_iter().cycle().filter(|_| with_keys);
    for moment in &trial.begin(&Scenario::lost_game())? {
        let key = with_keys.then(|| keys.next()).flatten().map(Key::named);
        let taps = key.into_iter().flat_map(|key| {
            [vec![DeviceEvent::KeyDown(key.clone())], vec![DeviceEvent::KeyUp(key)]]
        });
        let mut step = trial.step_for(moment);
        for devices in [Vec::new()].into_iter().chain(taps) {
            let actions = trial.step(Step { devices, ..step.clone() })?.actions;
            step.events.clear();
            judge(trial, moment, actions)?;
        }
    }
    Ok(())
}

pub(super) fn keys(trial: &mut Trial) -> Checked {
    use DeviceEvent::{FocusLost, KeyDown, KeyUp};
    let film = trial.begin(&Scenario::approach("left", 4.0, OPENS + 0.2))?;
    let odd = [
        Key::default(),
        Key { place: None, label: Some("ф".into()) },
        Key { place: Some("a".into()), label: None },
    ];
    for moment in [&film[0], &film[film.len() - 1]] {
        for key in key_names().map(Key::named).chain(odd.clone()) {
            let devices = vec![
                KeyUp(key.clone()),
                KeyDown(key.clone()),
                FocusLost,
                KeyDown(key.clone()),
                KeyUp(key.clone()),
            ];
            let stepped = trial.step(Step { devices, ..trial.step_for(moment) });
            stepped.map_err(|fault| trial.fault(format!("given {key:?}, {}", fault.message)))?;
        }
    }
    Ok(())
}

pub(super) fn ordered(trial: &mut Trial) -> Checked {
    watch(trial, true, |trial, moment, actions| {
        match actions.wake {
        Some(t) if t <= moment.game.t => {
            Err(trial.fault(format!("at t = {:.2} it asked to be woken at {t:.2}. `wake_at` takes a game time, like `game.t + 0.5`.", moment.game.t)))
        }
        _ => Ok(()),
    }
    })
}

pub(super) fn finite(trial: &mut Trial) -> Checked {
    const MOST_ECHOES: usize = 100;
    watch(trial, true, |trial, moment, mut actions| {
        // The host tells an input of its own actions, and one that answers those never stops.
        let mut count = 0;
        loop {
            if let Some(t) = actions.wake.filter(|t| !t.is_finite()) {
                return Err(trial.fault(format!(
                    "it asked to be woken at the time {t}. Look for a division by zero."
                )));
            }
            let performed = actions.performed();
            count += performed.len();
            if count > MOST_ECHOES {
                return Err(trial.fault("it sends actions without end. Each action causes another `update`, so send one only once for each cue or key."));
            }
            if performed.is_empty() {
                return Ok(());
            }
            let events = performed
                .iter()
                .map(|&action| Event::new(moment.game.t, ActionPerformed { action }))
                .collect();
            actions = trial.show(&Still { events, game: moment.game.clone() })?.actions;
        }
    })
}

pub(super) fn quiet(trial: &mut Trial) -> Checked {
    let is_bot = trial.manifest().source == Source::Bot;
    watch(trial, false, |trial, _, actions| {
        match actions.performed().first().filter(|_| !is_bot) {
        Some(action) => Err(trial.fault(format!("it sent `{action}` though no one did anything. If it is meant to play by itself, add `const SOURCE: Source = Source::Bot;`."))),
        None => Ok(()),
    }
    })
}
