//! Charts, as inline SVG.

use maud::{Markup, html};

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 240.0;
/// The plot's left, top, right and bottom edges. The labels go outside them.
const PLOT: [f64; 4] = [48.0, 20.0, 470.0, 200.0];

/// A bar in parts, from the bottom up: each one's class and size.
pub(crate) struct Bar {
    pub(crate) parts: Vec<(&'static str, f64)>,
    /// Written over it.
    pub(crate) value: String,
    /// Shown when it is pointed at.
    pub(crate) hint: String,
}

/// The first of 1, 2, 5, 10, 20... or 0.5, 0.2... that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.max(1e-3).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|step| step * decade)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * decade)
}

/// A number without the dust that arithmetic leaves.
pub(crate) fn tidy(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

/// A chart's scales.
pub(crate) struct Frame {
    pub(crate) title: &'static str,
    /// The largest value that must fit, and the least gap between grid lines.
    pub(crate) most: f64,
    pub(crate) finest: f64,
    pub(crate) unit: &'static str,
    /// Labels along the bottom, each at a fraction of the way across.
    pub(crate) ticks: Vec<(f64, String)>,
    pub(crate) caption: &'static str,
}

fn across(fraction: f64) -> f64 {
    tidy(PLOT[0] + fraction * (PLOT[2] - PLOT[0]))
}

impl Frame {
    /// The gap between grid lines, and how many there are above zero.
    fn grid(&self) -> (f64, f64) {
        let step = round_step((self.most / 5.0).max(self.finest));
        (step, tidy(self.most / step).ceil().max(1.0))
    }

    fn up(&self, value: f64) -> f64 {
        let (step, count) = self.grid();
        tidy(PLOT[3] - value / (step * count) * (PLOT[3] - PLOT[1]))
    }

    fn around(&self, marks: &Markup) -> Markup {
        let (step, count) = self.grid();
        html! {
            figure {
                figcaption { (self.title) }
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(self.title) {
                    @for value in (0..=count as u32).map(|line| tidy(step * f64::from(line))) {
                        line .grid x1=(PLOT[0]) x2=(PLOT[2]) y1=(self.up(value)) y2=(self.up(value)) {}
                        text x=(PLOT[0] - 6.0) y=(self.up(value) + 4.0) text-anchor="end" { (value) (self.unit) }
                    }
                    @for (fraction, label) in &self.ticks {
                        text x=(across(*fraction)) y=(PLOT[3] + 16.0) text-anchor="middle" { (label) }
                    }
                    text x=(across(0.5)) y=(HEIGHT - 4.0) text-anchor="middle" { (self.caption) }
                    (marks)
                }
            }
        }
    }

    /// Bars side by side, each filling `fill` of its share of the width.
    pub(crate) fn bars(&self, bars: &[Bar], fill: f64) -> Markup {
        let at = |index: usize, inside: f64| across((index as f64 + inside) / bars.len() as f64);
        self.around(&html! {
            @for (index, bar) in bars.iter().enumerate() {
                @let tops = bar.parts.iter().scan(0.0, |sum, part| { *sum += part.1; Some(*sum) }).collect::<Vec<_>>();
                @let (left, right) = (at(index, 0.5 - fill / 2.0), at(index, 0.5 + fill / 2.0));
                @for (&(class, size), &top) in bar.parts.iter().zip(&tops).filter(|(part, _)| part.1 > 0.0) {
                    rect class=(class) x=(left) width=(tidy(right - left)) y=(self.up(top)) height=(tidy(self.up(top - size) - self.up(top))) {
                        title { (bar.hint) }
                    }
                }
                text x=(at(index, 0.5)) y=(self.up(tops.last().copied().unwrap_or(0.0)) - 5.0) text-anchor="middle" { (bar.value) }
            }
        })
    }

    /// A line through evenly spaced values, each with a hint. A missing value is passed over.
    pub(crate) fn line(&self, values: &[(Option<f64>, String)]) -> Markup {
        let place = |(index, (value, hint)): (usize, &(Option<f64>, String))| {
            Some((
                across((index as f64 + 0.5) / values.len() as f64),
                self.up((*value)?),
                hint.clone(),
            ))
        };
        let points: Vec<_> = values.iter().enumerate().filter_map(place).collect();
        self.around(&html! {
            polyline points=(points.iter().map(|(x, y, _)| format!("{x},{y} ")).collect::<String>()) {}
            @for (x, y, hint) in &points { circle .made cx=(x) cy=(y) r="4" { title { (hint) } } }
        })
    }
}
