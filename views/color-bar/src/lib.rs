//! A bar or dial that fills as a turn nears, going green, yellow, red, and then pulsing inside the
//! marked zone. Or a plain field of colour that reaches a set hue when it is time.

mod choices;
mod field;
mod linear;
mod radial;

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

const GREEN: Color = Color::hex(0x3CCB7F);
const YELLOW: Color = Color::hex(0xF5D547);
const RED: Color = Color::hex(0xF2545B);
/// Anything that pulses stays under 2 Hz, below the rates that flash guidelines warn of.
const PULSES_A_SECOND: f32 = 1.5;

#[derive(Clone, Copy)]
enum Style {
    Linear,
    Radial,
    Field,
}

struct ColorBar {
    style: Style,
    hue: f32,
    feedback: Feedback,
}

/// How near the window is: 0 when the cue appears, 1 from when it opens.
fn approach(cue: &Cue) -> f32 {
    if cue.opens_in <= 0.0 { 1.0 } else { cue.age / (cue.age + cue.opens_in) }
}

fn bar_color(cue: &Cue, game: &Snapshot, theme: Theme) -> Color {
    if cue.kind == CueKind::Refrain {
        return if cue.forbids() { theme.danger } else { YELLOW };
    }
    // Where red means stop, it cannot also mean now.
    if game.gauge(Gauge::STEPS).is_some() {
        return if game.preferences.color_blind { theme.wait } else { GREEN };
    }
    let Preferences { color_blind, high_contrast, .. } = game.preferences;
    let [far, middle, here] = match color_blind || high_contrast {
        true => [theme.wait, theme.wait, theme.go],
        false => [GREEN, YELLOW, RED],
    };
    if !cue.is_open() {
        let near = approach(cue);
        return far
            .mix(middle, near * 2.0 - 0.2)
            .mix(if far == middle { far } else { here }, near * 3.0 - 2.1);
    }
    let beat = 0.5 - 0.5 * (cue.opens_in * PULSES_A_SECOND * TAU).cos();
    here.mix(Color::WHITE, if game.preferences.reduced_motion { 0.0 } else { 0.35 * beat })
}

impl View for ColorBar {
    fn new(options: &mut Options) -> Result<Self> {
        let styles =
            [("linear", Style::Linear), ("radial", Style::Radial), ("field", Style::Field)];
        Ok(Self {
            style: options.choice("style", "A bar, a dial or a plain field of colour", &styles)?,
            hue: options.number(
                "hue",
                "The field's hue in degrees when it is time",
                130.0,
                0.0..=360.0,
            )?,
            feedback: Feedback::default(),
        })
    }

    fn event(&mut self, event: &Event) {
        self.feedback.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        canvas.background(canvas.theme().background);
        match self.style {
            Style::Linear => linear::draw(game, canvas),
            Style::Radial => radial::draw(game, canvas),
            Style::Field => field::draw(game, self.hue, canvas),
        }
        canvas.status(game);
        self.feedback.draw(game, canvas);
    }
}

export_view!(ColorBar);
