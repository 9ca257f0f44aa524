//! Simulations with one setting varied. Every value plays the same tracks with the same dice, so a
//! difference between two is the setting's doing.

use anyhow::{Context, Result, bail, ensure};
use headlong_config::{Config, Request, Settings};
use serde::Serialize;

use crate::{Summary, simulate};

const MOST_VALUES: usize = 100;

/// One value of the setting, and how it went.
#[derive(Clone, Debug, Serialize)]
pub struct Point {
    /// The setting.
    pub key: String,
    /// The value, as it would be typed.
    pub value: String,
    /// How it went.
    #[serde(flatten)]
    pub summary: Summary,
}

fn settings_with(request: &Request, flag: &str, key: &str, value: &str) -> Result<Settings> {
    let mut request = request.clone();
    request.flags.push((flag.into(), key.into(), value.into()));
    Ok(Config::load(&request)?.settings)
}

/// A number as it would be typed for `key`: whole if it must be, and else to four figures.
fn typed(key: &str, number: f64) -> String {
    let is_whole = key == "rules.lives"
        || Settings::declared().iter().any(|option| option.name == key && option.kind == "integer");
    if is_whole { number.round() } else { format!("{number:.3e}").parse().unwrap_or(number) }
        .to_string()
}

fn numbers(spec: &str) -> Option<Vec<f64>> {
    spec.split(':')
        .map(|part| part.trim().parse().ok().filter(|number: &f64| number.is_finite()))
        .collect()
}

/// Simulates each value in `spec`: `A,B,C` or `FROM:TO:COUNT`.
pub fn sweep(request: &Request, key: &str, spec: &str, runs: u32) -> Result<Vec<Point>> {
    let usage =
        format!("--sweep: write KEY=A,B,C or KEY=FROM:TO:COUNT, with 2 to {MOST_VALUES} values");
    let mut values: Vec<String> = match numbers(spec).as_deref() {
        _ if !spec.contains(':') => spec.split(',').map(|value| value.trim().into()).collect(),
        Some(&[from, to, count]) if (2.0..=MOST_VALUES as f64).contains(&count) => (0..count
            as u32)
            .map(|step| typed(key, from + (to - from) * f64::from(step) / (count.floor() - 1.0)))
            .collect(),
        _ => bail!(usage),
    };
    values.dedup();
    ensure!(values.len() <= MOST_VALUES, usage);
    // A bad value is refused before any time is spent on the good ones.
    let all: Vec<_> = values
        .iter()
        .map(|value| settings_with(request, "--sweep", key, value))
        .collect::<Result<_>>()?;
    let point =
        |(value, settings)| Point { key: key.into(), value, summary: simulate(settings, runs) };
    Ok(values.into_iter().zip(&all).map(point).collect())
}

/// Finds, by halving `LOW:HIGH`, the value whose success rate is nearest to `target`.
pub fn solve(request: &Request, key: &str, spec: &str, target: f64, runs: u32) -> Result<Point> {
    let range = numbers(spec).and_then(|ends| <[f64; 2]>::try_from(ends).ok());
    let [mut low, mut high] =
        range.context("--solve: write KEY=LOW:HIGH, like rules.turn_distance=1:10")?;
    let at = |number: f64| {
        let value = typed(key, number);
        anyhow::Ok(Point {
            summary: simulate(&settings_with(request, "--solve", key, &value)?, runs),
            key: key.into(),
            value,
        })
    };
    let gap = |point: &Point| point.summary.success_rate.value - target;
    let (mut below, mut above) = (at(low)?, at(high)?);
    ensure!(
        gap(&below) * gap(&above) <= 0.0,
        "--solve: success goes from {:.1}% at {low} to {:.1}% at {high}, and never {:.1}%. Widen the range, or try another setting.",
        below.summary.success_rate.value * 100.0,
        above.summary.success_rate.value * 100.0,
        target * 100.0
    );
    for _ in 0..20 {
        let middle = low.midpoint(high);
        if [&below.value, &above.value].contains(&&typed(key, middle))
            || gap(&below).abs().min(gap(&above).abs()) < 0.0005
        {
            break;
        }
        let point = at(middle)?;
        if gap(&point) * gap(&below) > 0.0 {
            (low, below) = (middle, point)
        } else {
            (high, above) = (middle, point)
        }
    }
    let jump = [&below, &above].map(|point| {
        format!("{:.1}% at {}", point.summary.success_rate.value * 100.0, point.value)
    });
    let nearest = if gap(&below).abs() <= gap(&above).abs() { below } else { above };
    let rate = nearest.summary.success_rate;
    ensure!(
        gap(&nearest).abs() <= (rate.high - rate.low).max(0.02),
        "--solve: no value gives {:.1}%. Success jumps from {} to {}.",
        target * 100.0,
        jump[0],
        jump[1]
    );
    Ok(nearest)
}
