//! The report as one HTML page.

use maud::{Markup, html};

use crate::attempts::{Attempt, Mark};
use crate::charts::{Bar, Frame, round_step, tidy};
use crate::tally::{Side, Tally, percent, seconds};
use crate::{Report, by_player, notes, table};

/// The page. It needs no other file.
pub fn page(reports: &[Report]) -> String {
    let body = html! {
        @for (player, own) in by_player(reports) {
            @let attempts = own.iter().flat_map(|report| report.of(player));
            @let tally = Tally::of(attempts.clone());
            @if reports.iter().any(|session| session.players > 1) { h1 { "Player " (player + 1) } }
            p .lead {
                b { (tally.all.cues) } " cues, " b { (percent(tally.all.rate())) } " made in time, with a median reaction of "
                b { (seconds(tally.all.reaction)) } "."
            }
            h2 { "Timing" }
            .charts {
                (timing(attempts))
                ul .key {
                    li { span .early {} "Early: before the window opened" }
                    li { span .made {} "In time" }
                    li { span .late {} "Late: after the window closed" }
                }
            }
            h2 { "Left against right" }
            .charts { (sides(&tally, &SUCCESS)) (sides(&tally, &REACTION)) }
            h2 { "Across sessions" }
            @if own.len() > 1 {
                @let first_assists = own.iter().filter_map(|report| Some(&report.of(player).next()?.assists)).collect::<Vec<_>>();
                @if first_assists.iter().any(|assists| *assists != first_assists[0]) {
                    p { b { "These sessions had different settings, so a trend may be the settings' doing." } " The CSV lists them." }
                }
                .charts { (progress(player, &own, &SUCCESS)) (progress(player, &own, &REACTION)) }
            } @else {
                p { "Give several recordings to see a trend." }
            }
            .scroll { table {
                @for (index, row) in table(player, &own).iter().enumerate() {
                    tr { @for cell in row { @if index == 0 { th { (cell) } } @else { td { (cell) } } } }
                }
            } }
        }
        @for note in notes(reports) { p { (note) } }
        p .note {
            "Reaction runs from the window opening to the press, so it includes the movement. A cue with a choice of sides counts for neither. "
            "These are results of a game, not a clinical measurement."
        }
    };
    headlong_safe_text::page("headlong report", include_str!("page.css"), &body)
}

/// Something that can be said of a set of cues.
struct Measure {
    title: &'static str,
    unit: &'static str,
    /// The scale goes at least this high.
    least_top: f64,
    value: fn(&Side) -> Option<f64>,
    words: fn(&Side) -> String,
}

const SUCCESS: Measure = Measure {
    title: "Cues made in time",
    unit: "%",
    least_top: 100.0,
    value: |side| side.rate().map(|rate| rate * 100.0),
    words: |side| percent(side.rate()),
};
const REACTION: Measure = Measure {
    title: "Median reaction",
    unit: " s",
    least_top: 0.1,
    value: |side| side.reaction,
    words: |side| seconds(side.reaction),
};

impl Measure {
    fn frame<'a>(&self, sides: impl Iterator<Item = &'a Side>, ticks: Vec<(f64, String)>) -> Frame {
        let most = sides.filter_map(self.value).fold(self.least_top, f64::max);
        Frame { title: self.title, most, finest: 0.01, unit: self.unit, ticks, caption: "" }
    }
}

fn timing<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> Markup {
    let classes = [(Mark::Early, "early"), (Mark::Success, "made"), (Mark::Late, "late")];
    let placed = attempts.filter_map(|attempt| {
        let class = classes.iter().position(|class| class.0 == attempt.mark)?;
        Some((attempt.early_by.map(|early| -early.max(1e-9)).or(attempt.reaction)?, class))
    });
    let mut presses: Vec<_> = placed.collect();
    presses.sort_by(|a, b| a.0.total_cmp(&b.0));
    // One very long wait must not squash the rest, so the outermost fiftieths go in the end bars.
    let time = |index: usize| presses.get(index).map_or(0.0, |press| press.0);
    let (low, high) = (
        time(presses.len() / 50).min(0.0),
        time(presses.len().saturating_sub(1 + presses.len() / 50)).max(0.3),
    );
    let step = round_step((high - low) / 30.0);
    let first = (low / step).floor();
    let mut counts = vec![[0.0; 3]; ((high / step).floor() - first) as usize + 1];
    let bins = counts.len();
    for &(time, class) in &presses {
        counts[(((time / step).floor() - first).max(0.0) as usize).min(bins - 1)][class] += 1.0;
    }

    let start = |bin: usize| tidy((first + bin as f64) * step);
    let bar = |(bin, count): (usize, &[f64; 3])| Bar {
        parts: classes.iter().map(|class| class.1).zip(*count).collect(),
        value: String::new(),
        hint: format!(
            "{} presses, {} to {} s",
            count.iter().sum::<f64>(),
            start(bin),
            start(bin + 1)
        ),
    };
    let labelled = (0..=bins)
        .filter(|&bin| (first + bin as f64).rem_euclid(if bins > 12 { 5.0 } else { 2.0 }) == 0.0);
    let frame = Frame {
        title: "Presses, by when they came",
        most: counts.iter().map(|count| count.iter().sum()).fold(1.0, f64::max),
        finest: 1.0,
        unit: "",
        ticks: labelled.map(|bin| (bin as f64 / bins as f64, start(bin).to_string())).collect(),
        caption: "seconds after the window opened",
    };
    frame.bars(&counts.iter().enumerate().map(bar).collect::<Vec<_>>(), 0.9)
}

fn sides(tally: &Tally, measure: &Measure) -> Markup {
    let both = [(0.25, "Left", &tally.left), (0.75, "Right", &tally.right)];
    let ticks = both.map(|(at, name, side)| (at, format!("{name} ({} cues)", side.cues)));
    let bars = both.map(|(_, name, side)| {
        let words = (measure.words)(side);
        Bar {
            parts: vec![("made", (measure.value)(side).unwrap_or(0.0))],
            hint: format!("{name}: {words}"),
            value: words,
        }
    });
    measure.frame(both.iter().map(|side| side.2), ticks.into()).bars(&bars, 0.5)
}

fn progress(player: u8, reports: &[&Report], measure: &Measure) -> Markup {
    let totals: Vec<_> = reports.iter().map(|report| Tally::of(report.of(player)).all).collect();
    let day = |(index, report): (usize, &&Report)| {
        (
            (index as f64 + 0.5) / reports.len() as f64,
            report.when().chars().skip(5).take(5).collect(),
        )
    };
    let ticks = reports.iter().enumerate().step_by(reports.len().div_ceil(8)).map(day).collect();
    let point = |(report, side): (&&Report, &Side)| {
        ((measure.value)(side), format!("{}: {}", report.when(), (measure.words)(side)))
    };
    let frame = Frame { caption: "session (month-day)", ..measure.frame(totals.iter(), ticks) };
    frame.line(&reports.iter().zip(&totals).map(point).collect::<Vec<_>>())
}
