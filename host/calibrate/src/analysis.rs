//! Finds the signal that tells each movement best, and then tries it out on the lesson itself.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use headlong_plugin_api::core::Action;
use headlong_plugin_api::signal::{Shaper, Trigger};

use crate::{Plan, Take};

/// A movement must be this many times the signal's wander at rest.
const CLEAR_OF_NOISE: f32 = 4.0;

/// An input that learns whole examples acts this many seconds after one ends, when it knows that it has.
const RECOGNITION: f64 = 0.2;

/// What was learned of one movement.
#[derive(Clone, Debug)]
pub struct Taught {
    /// What tells it.
    pub trigger: Trigger,
    /// The demonstrations in which that gives this action and no other.
    pub recognised: usize,
    /// Seconds from its start until it counts.
    pub perform: f64,
    /// Seconds from then until another can start.
    pub recover: f64,
}

/// The value that this share of them lie under.
fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    values
        .get((values.len().saturating_sub(1) as f32 * share).round() as usize)
        .copied()
        .unwrap_or(0.0)
}

/// A signal's rest, and how far it wanders from that.
fn stillness(take: &Take, plan: &Plan, signal: &str) -> (f32, f32) {
    let still = || take.values(signal, |t| plan.is_still(t));
    let rest = quantile(still(), 0.5);
    (rest, quantile(still().map(|value| (value - rest).abs()), 0.8))
}

/// The times of an action's demonstrations. A slow start may spill into the rest that follows.
fn turns(plan: &Plan, action: Action) -> impl Iterator<Item = Range<f64>> {
    let own = plan.demonstrations().filter(move |(asked, _)| *asked == action);
    own.map(|(_, time)| time.start..time.end + 0.4 * plan.seconds)
}

/// The trigger that best tells `action` from rest and, if `is_exclusive`, from the other actions.
fn best_trigger(take: &Take, plan: &Plan, action: Action, is_exclusive: bool) -> Option<Trigger> {
    let mut candidates = Vec::new();
    for signal in take.signals.keys() {
        let (rest, noise) = stillness(take, plan, signal);
        for sign in [-1.0, 1.0] {
            let usual_peak = |action| {
                let peak = |time: Range<f64>| {
                    take.values(signal, |t| time.contains(&t))
                        .map(|value| sign * (value - rest))
                        .fold(0.0, f32::max)
                };
                quantile(turns(plan, action).map(peak), 0.5)
            };
            let others = plan.actions.iter().filter(|&&other| other != action && is_exclusive);
            let (reach, rival) =
                (usual_peak(action), others.map(|&other| usual_peak(other)).fold(0.0, f32::max));
            if reach > CLEAR_OF_NOISE * noise && rival < take.tuning.threshold * reach {
                // Among signals that are all but perfect, the one that moves most is the one meant.
                let flaws = (rival + 2.0 * noise) / reach + 0.01 / (1.0 + reach);
                candidates
                    .push((flaws, Trigger::new(signal, action, sign * reach).resting_at(rest)));
            }
        }
    }
    candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, trigger)| trigger)
}

/// The time of each press and release that these triggers give for the lesson.
fn rehearse(take: &Take, triggers: &[Trigger]) -> Vec<(f64, Action, bool)> {
    let (mut shaper, mut edges) = (Shaper::new(take.tuning, triggers), Vec::new());
    for (index, &t) in take.times.iter().enumerate() {
        for Trigger { signal, .. } in triggers {
            shaper.value(t, signal, take.signals[signal][index]);
        }
        edges.extend(shaper.take_edges().iter().map(|edge| (t, edge.action, edge.is_down)));
    }
    edges
}

fn measure(take: &Take, plan: &Plan, trigger: &Trigger, edges: &[(f64, Action, bool)]) -> Taught {
    let (rest, noise) = stillness(take, plan, &trigger.signal);
    let at_rest = (2.0 * noise).max(0.03 * trigger.reach.abs());
    let rests = take
        .times
        .iter()
        .zip(&take.signals[&trigger.signal])
        .filter(|(_, value)| (**value - rest).abs() <= at_rest);
    let rests: Vec<f64> = rests.map(|(&t, _)| t).collect();
    let timing = |time: Range<f64>| {
        let presses: Vec<_> =
            edges.iter().filter(|(t, _, is_down)| *is_down && time.contains(t)).collect();
        let &&(counted, ..) =
            presses.first().filter(|_| presses.iter().all(|press| press.1 == trigger.action))?;
        let (before, after) = rests.split_at(rests.partition_point(|&t| t < counted));
        let (began, ended) = (*before.last()?, *after.first()?);
        Some([counted - began, ended - counted + take.tuning.settle].map(|seconds| seconds as f32))
    };
    let timings: Vec<_> = turns(plan, trigger.action).filter_map(timing).collect();
    let [perform, recover] =
        [0, 1].map(|part| quantile(timings.iter().map(|timing| timing[part]), 0.5).into());
    Taught { trigger: trigger.clone(), recognised: timings.len(), perform, recover }
}

/// What a lesson taught. An error says what to do differently.
pub fn analyse(take: &Take, plan: &Plan) -> Result<Vec<Taught>> {
    // An input that learns by itself tells its actions apart. Its signals give only their times.
    let is_exclusive = take.learned.is_empty();
    let mut triggers = Vec::new();
    for &action in &plan.actions {
        match best_trigger(take, plan, action, is_exclusive) {
            Some(trigger) => triggers.push(trigger),
            None if best_trigger(take, plan, action, false).is_some() => bail!(
                "`{action}` moves the same signals in the same way as another action. Make the movements less alike or, for one movement, use --action left."
            ),
            None => bail!(
                "no signal moved clearly for `{action}`. Make the movement larger, keep still in between, or allow more --seconds."
            ),
        }
    }
    let taught = triggers.iter().map(|trigger| {
        let together = if is_exclusive { &triggers[..] } else { std::slice::from_ref(trigger) };
        let taught = measure(take, plan, trigger, &rehearse(take, together));
        let whole = taught.perform + taught.recover - take.tuning.settle + RECOGNITION;
        if is_exclusive { taught } else { Taught { perform: whole, recover: 0.0, ..taught } }
    });
    let taught: Vec<_> = taught.collect();
    for Taught { trigger, recognised, .. } in &taught {
        ensure!(
            2 * recognised > plan.rounds,
            "`{}` could be told in only {recognised} of {} tries. Make it the same way each time, and come back to rest.",
            trigger.action,
            plan.rounds
        );
    }
    Ok(taught)
}

#[cfg(test)]
mod tests {
    use headlong_plugin_api::signal::{Readings, Tuning};

    use super::*;

    fn plan() -> Plan {
        Plan { actions: vec![Action::LEFT, Action::RIGHT], rounds: 3, seconds: 4.0 }
    }

    /// A lesson in which each movement ramps up and down over so many seconds. `signals` is given how
    /// far through left and right the player is, and some noise.
    fn lesson(
        seconds: [f64; 2],
        signals: impl Fn(f32, f32, f32) -> Vec<(&'static str, f32)>,
    ) -> Result<Vec<Taught>> {
        let (plan, mut take) = (plan(), Take::default());
        for step in 0..(plan.length() * 50.0) as u32 {
            let t = f64::from(step) / 50.0;
            let amount = |action, seconds: f64| {
                let ramp =
                    |time: Range<f64>| 1.0 - ((t - time.start - 0.5) / seconds * 2.0 - 1.0).abs();
                turns(&plan, action).map(ramp).fold(0.0, f64::max) as f32
            };
            let noise = (step.wrapping_mul(2_654_435_761) >> 16) as f32 / 32_768.0 - 1.0;
            let values =
                signals(amount(Action::LEFT, seconds[0]), amount(Action::RIGHT, seconds[1]), noise);
            let values = values.into_iter().map(|(name, value)| (name.into(), value)).collect();
            take.add(t, Readings { values, tuning: Tuning::default() });
        }
        analyse(&take, &plan)
    }

    #[test]
    fn the_telling_signal_is_found_and_each_side_is_scaled_and_timed_on_its_own() {
        let taught = lesson([3.0, 1.0], |left, right, noise| {
            let tilt = 5.0 + 2.0 * left - 8.0 * right + 0.02 * noise;
            vec![
                ("both", 100.0 * (left + right)),
                ("noise", 500.0 * noise),
                ("still", 1.0),
                ("tilt", tilt),
            ]
        });
        for (taught, (reach, seconds)) in taught.unwrap().iter().zip([(2.0, 3.0), (-8.0, 1.0)]) {
            assert_eq!((taught.trigger.signal.as_str(), taught.recognised), ("tilt", 3));
            assert!(
                (taught.trigger.reach / reach - 1.0).abs() < 0.05
                    && (taught.trigger.rest.unwrap() - 5.0).abs() < 0.05
            );
            // It counts at 0.6 of the way up, after the smoothing and the dwell.
            assert!((taught.perform - (0.3 * seconds + 0.08)).abs() < 0.08, "{taught:?}");
            assert!((taught.recover - (0.7 * seconds + 0.07)).abs() < 0.08, "{taught:?}");
        }
    }

    #[test]
    fn a_word_takes_until_it_has_ended() {
        let (plan, mut take) =
            (plan(), Take { learned: [("examples".into(), "".into())].into(), ..Take::default() });
        for t in (0..(plan.length() * 50.0) as u32).map(|step| f64::from(step) / 50.0) {
            let is_spoken =
                plan.demonstrations().any(|(_, time)| (0.5..0.9).contains(&(t - time.start)));
            take.add(
                t,
                Readings {
                    values: [("loudness".into(), 40.0 * f32::from(is_spoken))].into(),
                    tuning: Tuning::default(),
                },
            );
        }
        assert!(
            analyse(&take, &plan).unwrap().iter().all(|word| (word.perform - 0.6).abs() < 0.05)
        );
    }

    #[test]
    fn a_lesson_that_teaches_nothing_says_why() {
        let complaint = |signals: fn(f32, f32, f32) -> f32| {
            lesson([1.0; 2], |left, right, noise| vec![("x", signals(left, right, noise))])
                .unwrap_err()
                .to_string()
        };
        assert!(
            complaint(|left, _, noise| left + 0.01 * noise)
                .contains("no signal moved clearly for `right`")
        );
        assert!(complaint(|_, _, noise| noise).contains("no signal moved clearly for `left`"));
        assert!(complaint(|left, right, _| left + right).contains("in the same way"));
    }
}
