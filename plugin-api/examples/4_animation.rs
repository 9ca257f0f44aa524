//! Example 4, animation: confetti for each good turn.
//!
//! The view keeps only when each burst began, and works out the rest from `game.t`. So the confetti
//! is the same at any frame rate, stops when the game is paused, and replays exactly.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

const LIFETIME: f64 = 1.2;

struct Confetti {
    /// When and on which side each burst began.
    bursts: Vec<(f64, Direction)>,
}

fn place(side: Direction, bounds: Rect) -> Vec2 {
    bounds.at(0.5 + 0.25 * side.x(), 0.5)
}

impl View for Confetti {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self { bursts: Vec::new() })
    }

    fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::TurnSucceeded { direction, forced: false } => {
                self.bursts.push((event.t, direction))
            }
            EventKind::CountdownStarted { .. } => self.bursts.clear(),
            _ => {}
        }
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
        self.bursts.retain(|(began, _)| game.t - began < LIFETIME);
        for &(began, side) in &self.bursts {
            let age = (game.t - began) as f32;
            for piece in 0..24 {
                // Steps of the golden angle spread the pieces evenly, with no dice.
                let turn = piece as f32 * 0.382;
                let velocity = Vec2::from_angle(turn * TAU) * (30.0 + piece as f32);
                let flight = velocity * (age + 0.4) + vec2(0.0, 40.0) * age * age;
                let color = Color::hsv(turn * 360.0, 0.6, 1.0).opacity(1.0 - age / LIFETIME as f32);
                canvas.fill(Shape::circle(place(side, bounds) + flight * unit, unit), color);
            }
        }
        if let Some(cue) = game.cue() {
            for choice in &cue.choices {
                let arrow = Shape::arrow(place(choice.side, bounds), 30.0 * unit, choice.side);
                match cue.is_open() {
                    true => canvas.fill(arrow, theme.go),
                    false => canvas.stroke(arrow, unit, theme.wait),
                }
            }
        }
        canvas.status(game);
    }
}

export_view!(Confetti);
