//! What each role is shown over the picture.

use headlong_plugin_api::prelude::*;

use crate::world::*;

/// Sizes follow the display and not the picture, which changes as the divider moves.
fn unit(canvas: &Canvas) -> f32 {
    (canvas.bounds().size().element_product().sqrt() / 100.0)
        .clamp(3.0, 1.6 * canvas.unit().max(2.0))
}

fn banner(words: &str, down: f32, color: Color, canvas: &mut Canvas) {
    let (bounds, size, theme) = (canvas.bounds(), 4.4 * unit(canvas), canvas.theme());
    canvas
        .text(words, bounds.at(0.5, down))
        .size(size)
        .bold()
        .color(color)
        .plate(theme.panel)
        .fit(0.85 * bounds.width);
}

fn draw_roles(game: &Snapshot, canvas: &mut Canvas) {
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
    for (id, player) in (0..).zip(&game.players) {
        let (role, name) =
            (game.phrase(player.role.as_deref().unwrap_or_default()), game.name_of(id));
        let (words, across) = if player.looks {
            (format!("{role}: {name} ▶"), 0.76)
        } else {
            (format!("◀ {role}: {name}"), 0.24)
        };
        canvas
            .text(words, bounds.at(across, 0.76))
            .size(5.5 * unit)
            .bold()
            .color(theme.go)
            .plate(theme.panel)
            .fit(0.4 * bounds.width);
    }
    let help = game.phrase("Left to drive, right to shoot. Fire skips.");
    canvas
        .text(help, bounds.at(0.5, 0.88))
        .size(4.0 * unit)
        .plate(theme.panel)
        .fit(0.85 * bounds.width);
}

fn draw_sight(camera: Camera, game: &Snapshot, canvas: &mut Canvas) {
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), unit(canvas));
    let ring = Shape::circle(bounds.center(), 2.6 * unit);
    canvas.stroke(ring.clone(), 0.9 * unit, theme.background.opacity(0.7));
    canvas.stroke(ring, 0.45 * unit, theme.text);
    canvas.fill(Shape::circle(bounds.center(), 0.4 * unit), theme.background);
    for hornet in game.entities_of("hornet").filter(|_| game.gauge(Gauge::TRAP).is_some()) {
        // One that is behind the gunner is marked on the side to turn to.
        let side = (center(hornet) - camera.eye).dot(camera.axes()[0]);
        let at =
            camera.project(center(hornet), bounds).unwrap_or(bounds.at((side > 0.0).into(), 0.5));
        let (inside, left) = (bounds.inset(9.0 * unit), share(game, Gauge::TRAP).unwrap_or(0.0));
        let center = at.max(inside.at(0.0, 0.0)).min(inside.at(1.0, 1.0));
        canvas.stroke(
            Shape::Arc {
                center,
                radius: 7.0 * unit,
                start: 0.0,
                sweep: std::f32::consts::TAU * left,
            },
            unit,
            Color::hex(0xD82E3C),
        );
    }
}

pub(super) fn draw(
    camera: Camera,
    is_flying: bool,
    recent: &Recent,
    game: &Snapshot,
    canvas: &mut Canvas,
) {
    if is_flying {
        return draw_roles(game, canvas);
    }
    let (bounds, theme, unit, player) =
        (canvas.bounds(), canvas.theme(), unit(canvas), game.player());
    if game.phase == Phase::Title || canvas.unit() < 1.2 {
        return;
    }
    let corner = bounds.at(0.0, 1.0) + vec2(4.0, -3.5) * unit;
    let role = game.phrase(player.role.as_deref().unwrap_or_default());
    if player.looks {
        draw_sight(camera, game, canvas);
        let (held, full) =
            (gauge(game, Gauge::AMMO).unwrap_or(0.0), share(game, Gauge::AMMO).unwrap_or(0.0));
        let ink = if held == 0.0 { theme.danger } else { theme.go };
        canvas
            .text(format!("{role}  ● {held}"), corner - Vec2::Y * 3.5 * unit)
            .anchor(Anchor::BOTTOM_LEFT)
            .size(3.6 * unit)
            .bold()
            .color(ink)
            .plate(theme.panel)
            .fit(0.42 * bounds.width);
        bar(
            Rect::new(corner.x - 1.4 * unit, corner.y - unit, 22.0 * unit, 1.4 * unit),
            full,
            theme.go,
            canvas,
        );
    } else {
        canvas
            .text(format!("{role}  {}", game.score_of(player)), corner - Vec2::Y * 3.5 * unit)
            .anchor(Anchor::BOTTOM_LEFT)
            .size(3.6 * unit)
            .bold()
            .plate(theme.panel)
            .fit(0.3 * bounds.width);
        let ways: Vec<_> = game.entities_of("way").map(center).collect();
        let length: f32 = ways.array_windows().map(|[from, to]| from.distance(*to)).sum();
        bar(
            Rect::new(corner.x - 1.4 * unit, corner.y - unit, 22.0 * unit, 1.4 * unit),
            player.distances.total as f32 / length.max(1.0),
            theme.wait,
            canvas,
        );
    }
    if game.gauge(Gauge::TRAP).is_some() && player.looks {
        banner(game.phrase("Shoot the hornet!"), 0.12, theme.danger, canvas);
    } else if recent.since(game, |kind| kind == EventKind::OutOfAmmo) < 1.5 {
        banner(game.phrase("No ammo"), 0.3, theme.danger, canvas);
    }
}
