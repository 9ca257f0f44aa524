//! Plots where the weapon in hand puts its shots, and how a burst kicks the view. It reads the snapshot, so it
//! follows the weapon's data as that is edited.

use headlong_plugin_api::prelude::*;

struct SpreadView {
    shots: u8,
}

/// A square of the canvas with its origin at the point of aim. Degrees go in, and pixels come out.
struct Plot {
    area: Rect,
    origin: Vec2,
    scale: f32,
}

impl Plot {
    /// One that shows `reach` degrees from an origin that is so far `down` its area.
    fn new(area: Rect, down: f32, reach: f32, title: &str, canvas: &mut Canvas) -> Self {
        let (theme, em) = (canvas.theme(), area.width / 20.0 / canvas.text_scale());
        let plot =
            Self { area, origin: area.at(0.5, down), scale: (down - 0.14) * area.height / reach };
        let step = [0.5, 1.0, 2.0, 5.0, 10.0, 30.0]
            .into_iter()
            .find(|step| reach / step <= 6.0)
            .unwrap_or(reach / 6.0);
        canvas.fill(area.rounded(0.03 * area.width), theme.panel);
        canvas.clip(area.part(0.0, 0.11, 1.0, 0.89), |canvas| {
            for line in (-12..=12_i8).map(|index| plot.at(Vec2::splat(f32::from(index) * step))) {
                let ink = theme.muted.opacity(if line == plot.origin { 0.7 } else { 0.18 });
                canvas.fill(Rect::new(line.x - 0.5, area.y, 1.0, area.height), ink);
                canvas.fill(Rect::new(area.x, line.y - 0.5, area.width, 1.0), ink);
            }
        });
        canvas
            .text(title, area.at(0.04, 0.06))
            .anchor(Anchor::LEFT)
            .size(1.15 * em)
            .bold()
            .fit(0.66 * area.width);
        canvas
            .text(format!("□ {step}°"), area.at(0.96, 0.06))
            .anchor(Anchor::RIGHT)
            .size(em)
            .color(theme.muted);
        plot
    }

    fn at(&self, degrees: Vec2) -> Vec2 {
        self.origin + degrees * vec2(self.scale, -self.scale)
    }

    /// Joins the points, and numbers those that have room.
    fn trace(&self, points: &[Vec2], canvas: &mut Canvas) {
        let (theme, size) = (canvas.theme(), self.area.width / 100.0);
        let places: Vec<_> = points.iter().map(|&point| self.at(point)).collect();
        for &[from, to] in places.array_windows() {
            canvas.stroke(Shape::line(from, to), 0.4 * size, theme.go.opacity(0.6));
        }
        let mut numbered: Vec<Vec2> = Vec::new();
        for (number, &at) in (1..).zip(&places) {
            canvas.fill(Shape::circle(at, 1.1 * size), theme.go);
            if numbered.iter().all(|other| other.distance(at) > 6.0 * size) {
                let size = size / canvas.text_scale();
                canvas.text(number, at + vec2(3.6, 0.0) * size).size(3.6 * size);
                numbered.push(at);
            }
        }
    }
}

impl SpreadView {
    fn draw_spread(weapon: &Weapon, area: Rect, canvas: &mut Canvas) {
        let (theme, pattern) =
            (canvas.theme(), Vec::from_iter(weapon.pattern.iter().map(|&point| Vec2::from(point))));
        let reach = pattern
            .iter()
            .map(|point| point.length())
            .reduce(f32::max)
            .unwrap_or(weapon.spreads[1])
            .max(0.5);
        let title =
            format!("{}: {}", weapon.name, if pattern.is_empty() { "spread" } else { "pattern" });
        let plot = Plot::new(area, 0.555, reach, &title, canvas);
        if pattern.is_empty() {
            canvas.fill(
                Shape::circle(plot.origin, weapon.spread * plot.scale),
                theme.go.opacity(0.35),
            );
            for degrees in weapon.spreads {
                canvas.stroke(
                    Shape::circle(plot.origin, degrees * plot.scale),
                    0.005 * area.width,
                    theme.wait,
                );
            }
        }
        plot.trace(&pattern, canvas);
    }

    /// Each box holds all the places that the view can be in for that shot, if it has had no time to settle.
    fn draw_recoil(&self, weapon: &Weapon, area: Rect, canvas: &mut Canvas) {
        let [least, most] = weapon.recoil.map(Vec2::from);
        let (kicks, widest) = (f32::from(self.shots - 1), least.x.abs().max(most.x));
        let plot = Plot::new(
            area,
            0.92,
            (kicks * most.y.max(1.7 * widest)).max(0.5),
            &format!("{}: recoil", weapon.name),
            canvas,
        );
        let counts = (0..self.shots).map(f32::from);
        for count in counts.clone() {
            let range = Rect::around(
                plot.at((least + most) / 2.0 * count),
                (most - least) * count * plot.scale,
            );
            canvas.fill(range, canvas.theme().wait.opacity(0.14));
        }
        plot.trace(&counts.map(|count| (least + most) / 2.0 * count).collect::<Vec<_>>(), canvas);
    }
}

impl View for SpreadView {
    const OVERLAY: bool = true;

    fn new(options: &mut Options) -> Result<Self> {
        Ok(Self {
            shots: options.number(
                "shots",
                "The shots in the burst whose recoil is plotted",
                8,
                2..=50,
            )?,
        })
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (theme, unit) = (canvas.theme(), canvas.unit());
        canvas.background(theme.background);
        // Over another view it keeps to the left edge.
        let room = if canvas.is_overlay() {
            canvas.bounds().part(0.0, 0.04, 0.2, 0.78)
        } else {
            canvas.bounds()
        }
        .inset(unit);
        let Some(weapon) = &game.player().weapon else {
            canvas
                .text("Spread plots the weapon in hand, in the arena.", room.center())
                .size(4.0 * unit)
                .plate(theme.panel)
                .wrap(0.8 * room.width);
            return;
        };
        let along = if room.width > room.height { Vec2::X } else { Vec2::Y };
        let side = (room.size() / (1.0 + along)).min_element();
        let [first, second] = [-0.5, 0.5].map(|half| {
            Rect::around(room.center() + along * half * side, Vec2::splat(side)).inset(unit)
        });
        if first.width > 1.0 {
            Self::draw_spread(weapon, first, canvas);
            self.draw_recoil(weapon, second, canvas);
        }
    }
}

export_view!(SpreadView);

#[cfg(test)]
mod tests {
    use headlong_plugin_api::wire::list::Command;

    use super::*;

    #[test]
    fn each_point_of_the_pattern_is_plotted_to_scale_with_up_upwards() {
        let weapon =
            Some(Weapon { pattern: vec![[0.0, 0.0], [1.0, 0.0], [0.0, 2.0]], ..Weapon::default() });
        let (game, mut canvas) = (
            Snapshot {
                players: vec![Player { weapon, ..Player::default() }],
                ..Snapshot::default()
            },
            Canvas::new(vec2(800.0, 400.0)),
        );
        SpreadView { shots: 2 }.draw(&game, &mut canvas);
        let dots = canvas.commands().iter().filter_map(|command| {
            if let Command::Fill(Shape::Ellipse(dot), _) = command {
                Some(dot.center())
            } else {
                None
            }
        });
        let [aim, right, up, ..] = dots.collect::<Vec<_>>()[..] else { panic!("too few dots") };
        assert!(
            right.x > aim.x + 20.0
                && (up - aim).abs_diff_eq(vec2(0.0, -2.0 * (right.x - aim.x)), 0.01)
        );
    }
}
