//! What many games add up to, with 95% intervals.

use headlong_games::model::Played;
use serde::Serialize;

/// Standard errors to each side of a 95% interval.
const Z: f64 = 1.96;

/// A number and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

/// What many games add up to.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The games played.
    pub runs: usize,
    /// The cues in them all.
    pub turns: u64,
    /// The `t` at which a game that was still going was stopped.
    pub horizon: f64,
    /// How many games were stopped there.
    pub stopped: usize,
    /// The share of cues made in time.
    pub success_rate: Estimate,
    /// The share of games that did not run out of lives.
    pub survived: Estimate,
    /// The median length of a game, countdown included.
    pub seconds: Estimate,
    /// The median score.
    pub metres: Estimate,
    /// What that score counts: `m` or `points`.
    pub unit: &'static str,
    /// Times, each with the share of games that still had a life then.
    pub survival: Vec<[f64; 2]>,
    /// How fast the simulation went. Nothing else here depends on the machine.
    pub turns_per_second_per_core: f64,
}

impl Summary {
    pub(crate) fn of(runs: &[Played], unit: &'static str, horizon: f64, core_seconds: f64) -> Self {
        let sorted = |measure: fn(&Played) -> f64| {
            let mut values: Vec<_> = runs.iter().map(measure).collect();
            values.sort_by(f64::total_cmp);
            values
        };
        let (lengths, count, turns) =
            (sorted(|run| run.seconds), runs.len() as f64, runs.iter().map(|run| run.cues).sum());
        let alive_at =
            |t: f64| runs.iter().filter(|run| !run.died || run.seconds > t).count() as f64;
        let step = (lengths[runs.len() * 95 / 100] / 10.0).ceil().max(1.0);
        Self {
            runs: runs.len(),
            turns,
            horizon,
            unit,
            stopped: runs.iter().filter(|run| run.seconds >= horizon).count(),
            success_rate: success_rate(runs, turns as f64),
            survived: wilson(alive_at(f64::INFINITY), count),
            seconds: median(&lengths),
            metres: median(&sorted(|run| run.score)),
            survival: (0..=10)
                .map(|row| (step * f64::from(row)).min(horizon))
                .map(|t| [t, alive_at(t) / count])
                .collect(),
            turns_per_second_per_core: turns as f64 / core_seconds,
        }
    }
}

/// Wilson's interval for a share, which holds up near 0 and 1.
fn wilson(hits: f64, count: f64) -> Estimate {
    let value = hits / count.max(1.0);
    let center = (hits + Z * Z / 2.0) / (count + Z * Z);
    let reach = Z * (hits * (1.0 - value) + Z * Z / 4.0).sqrt() / (count + Z * Z);
    Estimate {
        value,
        low: (center - reach).clamp(0.0, value),
        high: (center + reach).clamp(value, 1.0),
    }
}

/// The turns of one game are not independent, so the error is measured between games. Where that
/// gives a narrower interval than independent turns would, as when none is missed, the wider is kept.
fn success_rate(runs: &[Played], turns: f64) -> Estimate {
    let plain = wilson(runs.iter().map(|run| run.in_time as f64).sum(), turns);
    let squares: f64 =
        runs.iter().map(|run| (run.in_time as f64 - plain.value * run.cues as f64).powi(2)).sum();
    let reach = Z * squares.sqrt() / turns.max(1.0);
    Estimate {
        low: plain.low.min(plain.value - reach).max(0.0),
        high: plain.high.max(plain.value + reach).min(1.0),
        ..plain
    }
}

/// The interval is between the two ranks that hold the true median 95% of the time.
fn median(sorted: &[f64]) -> Estimate {
    let (middle, reach) = (sorted.len() as f64 / 2.0, Z * (sorted.len() as f64).sqrt() / 2.0);
    let at = |rank: f64| sorted[(rank as usize).min(sorted.len() - 1)];
    Estimate { value: at(middle), low: at(middle - reach - 0.5), high: at(middle + reach + 0.5) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilsons_interval_matches_its_known_values() {
        let rounded = |e: Estimate| [e.low, e.high].map(|end| (end * 1000.0).round());
        assert_eq!(rounded(wilson(50.0, 100.0)), [404.0, 596.0]);
        assert_eq!(rounded(wilson(10.0, 10.0)), [722.0, 1000.0]);
    }
}
