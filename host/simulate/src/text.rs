//! Results for the terminal.

use crate::{Estimate, Point, Summary};

fn percent(share: Estimate) -> String {
    format!("{:.1}% ({:.1} to {:.1})", share.value * 100.0, share.low * 100.0, share.high * 100.0)
}

fn amount(estimate: Estimate, unit: &str) -> String {
    format!("{:.0} {unit} ({:.0} to {:.0})", estimate.value, estimate.low, estimate.high)
}

fn bar(share: f64, width: usize) -> String {
    format!("|{:width$}|", "#".repeat((share * width as f64).round() as usize))
}

/// One simulation, with a plot of how long the games lasted.
pub fn describe(summary: &Summary) -> String {
    let Summary { runs, turns, horizon, .. } = summary;
    let mut text = format!(
        "{runs} games of up to {horizon} s, with {turns} cues. In brackets are 95% intervals.\n\n"
    );
    text += &format!("Cues made in time    {}\n", percent(summary.success_rate));
    text += &format!("Games not lost       {}\n", percent(summary.survived));
    text += &format!(
        "Median game          {}, {}\n",
        amount(summary.seconds, "s"),
        amount(summary.metres, summary.unit)
    );
    if summary.stopped > 0 {
        text += &format!(
            "\n{} games were still going at {horizon} s. --duration lets them go on.\n",
            summary.stopped
        );
    }
    if summary.survived.value < 1.0 {
        text += "\nGames not yet lost, after:\n";
        text.extend(
            summary.survival.iter().map(|&[t, share]| {
                format!("{t:6.0} s {} {:3.0}%\n", bar(share, 40), share * 100.0)
            }),
        );
    }
    text
}

/// A row for each value, with a plot of the success rate.
pub fn describe_sweep(points: &[Point]) -> String {
    let key = points.first().map_or("", |point| point.key.as_str());
    let width = points.iter().map(|point| point.value.len()).fold(key.len(), usize::max);
    let rows = points.iter().map(|Point { value, summary, .. }| {
        let success = summary.success_rate;
        format!(
            "{value:>width$}  {} {:24} {}\n",
            bar(success.value, 20),
            percent(success),
            amount(summary.seconds, "s")
        )
    });
    format!(
        "{key:>width$}  {:47} Median game\n{}",
        "Cues made in time (95% interval)",
        rows.collect::<String>()
    )
}
