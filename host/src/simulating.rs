//! `headlong simulate`.

use anyhow::Result;
use clap::Args;
use headlong_simulate::{describe, describe_sweep, simulate, solve, sweep};
use serde_json::to_string_pretty;

use crate::cli::{ConfigFlags, assignment};

#[derive(Args)]
pub struct SimulateFlags {
    /// How many games to play
    #[arg(long, default_value = "2000", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    runs: u32,
    /// Try several values of a setting: KEY=A,B,C or KEY=FROM:TO:COUNT
    #[arg(long, value_name = "KEY=VALUES", value_parser = assignment)]
    sweep: Option<(String, String)>,
    /// Find the value of a setting that gives the target success rate
    #[arg(long, value_name = "KEY=LOW:HIGH", value_parser = assignment, conflicts_with = "sweep")]
    solve: Option<(String, String)>,
    /// The success rate to solve for, like 0.8 or 80%
    #[arg(long, default_value = "0.8", value_name = "SHARE", value_parser = share, requires = "solve")]
    target: f64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub config: ConfigFlags,
}

fn share(typed: &str) -> Result<f64, &'static str> {
    let (number, whole) = typed.strip_suffix('%').map_or((typed, 1.0), |percent| (percent, 100.0));
    let share = number.trim().parse::<f64>().ok().map(|number| number / whole);
    share
        .filter(|&share| share > 0.0 && share < 1.0)
        .ok_or("give a share between 0 and 1, like 0.8 or 80%")
}

pub fn run(flags: &SimulateFlags) -> Result<String> {
    let SimulateFlags { runs, json, .. } = *flags;
    let request = flags.config.request()?;
    Ok(if let Some((key, values)) = &flags.sweep {
        let points = sweep(&request, key, values, runs)?;
        if json { to_string_pretty(&points)? + "\n" } else { describe_sweep(&points) }
    } else if let Some((key, range)) = &flags.solve {
        let point = solve(&request, key, range, flags.target, runs)?;
        if json {
            to_string_pretty(&point)? + "\n"
        } else {
            format!("--set {key}={}\n\n{}", point.value, describe(&point.summary))
        }
    } else {
        let (config, _) = crate::load_request(&request, &flags.config)?;
        let summary = simulate(&config.settings, runs);
        if json { to_string_pretty(&summary)? + "\n" } else { describe(&summary) }
    })
}
