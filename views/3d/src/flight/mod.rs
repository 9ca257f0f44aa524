//! Flight: a stealth plane low over wooded hills, at sunset.
//!
//! The plane is always over the origin, and the world is placed around it in `f64`. Land, trees and haze
//! are all of about one luminance and differ by hue, so that a forest rushing past does not flash.

mod crash;
mod horizon;
mod instruments;
mod land;
mod plane;
mod point;
mod trees;

use headlong_plugin_api::prelude::*;

use self::horizon::Horizon;
use self::land::Land;
use self::plane::Plane;
use self::point::Point;
use self::trees::Trees;

/// From the plane to the camera, and to the point that it looks at.
const EYE: Vec3 = vec3(0.0, 5.2, 13.5);
const TARGET: Vec3 = vec3(0.0, 0.9, -13.0);
/// The camera's roll at full bank, in radians.
const LEAN: f32 = 0.1;

/// What every part of the picture goes by.
struct Moment<'a> {
    game: &'a Snapshot,
    /// The land under the plane.
    origin: Point,
    sight: f32,
    /// The theme, if the picture is to be only lines in its colours.
    plain: Option<Theme>,
    /// The width of an outline, in pixels.
    line: f32,
}

/// A colour of this hue, at this luminance.
fn toned(hex: u32, luminance: f32) -> Color {
    let color = Color::hex(hex);
    Color::from_linear(color.linear().map(|light| light * luminance / color.luminance()))
}

fn gauge(game: &Snapshot, name: &str) -> f64 {
    game.gauge(name).map_or(0.0, |gauge| gauge.value)
}

struct Models {
    horizon: Horizon,
    plane: Plane,
    trees: Trees,
}

/// It makes nothing until it is first drawn, so it costs other games nothing.
#[derive(Default)]
pub struct Flight {
    models: Option<Models>,
    land: Option<Land>,
    crashed_at: Option<f64>,
}

impl Flight {
    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => self.crashed_at = None,
            EventKind::PlayerHurt => self.crashed_at = Some(event.t),
            _ => {}
        }
    }

    pub fn draw(&mut self, plane: &Entity, game: &Snapshot, canvas: &mut Canvas) {
        let Preferences { high_contrast, reduced_motion, .. } = game.preferences;
        let moment = Moment {
            game,
            origin: Point([gauge(game, Gauge::ACROSS), -gauge(game, Gauge::ALONG)]),
            sight: (gauge(game, Gauge::SIGHT) as f32).clamp(40.0, 300.0),
            plain: high_contrast.then(|| canvas.theme()),
            line: (0.3 * canvas.unit()).max(1.0),
        };
        let models = self.models.get_or_insert_with(|| Models {
            horizon: Horizon::new(),
            plane: Plane::new(),
            trees: Trees::new(),
        });
        self.land.take_if(|land| !land.is_for(game));
        let land = self.land.get_or_insert_with(|| Land::new(game));
        land.follow(moment.origin, moment.sight);

        let ground = land.height(moment.origin);
        let at = Vec3::from(plane.position) + Vec3::Y * ground;
        let lean = if reduced_motion { 0.0 } else { LEAN * gauge(game, Gauge::BANK) as f32 };
        let up = vec3(lean.sin(), lean.cos(), 0.0);
        let camera = Camera { up, field_of_view: 1.0, ..Camera::looking(at + EYE, at + TARGET) };
        let is_down = game.player().stance == Stance::Fallen;
        // A view that is swapped in after the crash finds it long past.
        let since_crash = self.crashed_at.map(|t| (game.t - t) as f32).or(is_down.then_some(60.0));
        canvas.scene(camera.fitted(canvas.bounds(), 1.3), |scene| {
            models.horizon.draw(&moment, camera.eye, scene);
            land.draw(&moment, scene);
            models.trees.draw(&moment, land, scene);
            let wreck = since_crash.filter(|_| is_down).map(|age| crash::fall(at, ground, age));
            models.plane.draw(&moment, plane, at, wreck, scene);
            if let Some(age) = since_crash {
                crash::draw(&moment, at, wreck, age, scene);
            }
        });
        canvas.status(game);
        instruments::draw(game, canvas);
    }
}

#[cfg(test)]
mod tests;
