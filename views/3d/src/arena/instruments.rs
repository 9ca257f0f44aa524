//! The crosshair, the hit marker, health and ammunition.

use headlong_plugin_api::prelude::*;

use crate::world::*;

/// Seconds that the hit marker takes to fade.
const MARKER: f32 = 0.35;
/// Where full ammunition is not told from empty by hue alone.
const FULL: Color = Color::hex(0x6EE89A);

/// Four strokes that point away from the middle, the first along `way`.
fn strokes(way: Vec2, from: f32, to: f32, color: Color, canvas: &mut Canvas) {
    let (middle, unit, shade) =
        (canvas.bounds().center(), canvas.unit(), canvas.theme().background);
    for way in [way, way.perp(), -way, -way.perp()] {
        let line = Shape::line(middle + way * from, middle + way * to);
        canvas.stroke(line.clone(), 0.65 * unit, shade.opacity(f32::from(color.0[3]) / 400.0));
        canvas.stroke(line, 0.3 * unit, color);
    }
}

fn draw_ammunition(weapon: &Weapon, is_dry: bool, game: &Snapshot, canvas: &mut Canvas) {
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
    let ink = match weapon.loaded {
        0 => theme.danger,
        loaded if loaded >= weapon.magazine && game.preferences.color_blind => theme.wait,
        loaded if loaded >= weapon.magazine => FULL,
        _ => theme.text,
    };
    let corner = bounds.at(1.0, 1.0) - vec2(6.0, 7.0) * unit;
    canvas
        .text(format!("{} / {}", weapon.loaded, weapon.reserve), corner)
        .anchor(Anchor::BOTTOM_RIGHT)
        .size(5.0 * unit)
        .bold()
        .color(ink)
        .plate(theme.panel);
    if let Some(done) = weapon.reloading {
        bar(Rect::around(bounds.at(0.5, 0.6), vec2(14.0, 0.9) * unit), done, theme.go, canvas);
    }
    if is_dry || weapon.loaded + weapon.reserve == 0 {
        canvas
            .text(game.phrase("No ammo"), bounds.at(0.5, 0.68))
            .size(4.5 * unit)
            .bold()
            .color(theme.danger)
            .plate(theme.panel);
    }
}

/// `clarity` is how much of the crosshair shows: none down the sights or from overhead.
pub(super) fn draw(
    scout: &Entity,
    camera: Camera,
    clarity: f32,
    recent: &Recent,
    game: &Snapshot,
    canvas: &mut Canvas,
) {
    if game.phase == Phase::Title {
        return;
    }
    let (bounds, theme, unit, weapon) =
        (canvas.bounds(), canvas.theme(), canvas.unit(), game.player().weapon.as_ref());
    if game.has_part("crosshair") && clarity > 0.02 {
        let degrees = weapon.filter(|weapon| weapon.magazine > 0).map_or(0.0, |gun| gun.spread);
        let gap = 0.6 * unit
            + degrees.to_radians().tan() / (camera.field_of_view / 2.0).tan() * bounds.height / 2.0;
        strokes(Vec2::X, gap, gap + 1.3 * unit, theme.text.opacity(clarity), canvas);
    }
    for (kind, age) in recent.aged(game).take_while(|&(_, age)| age < 1.0) {
        match kind {
            EventKind::ThingHit { by, matter, .. }
                if u64::from(by) == scout.id
                    && matter != Matter::Ground
                    && age < MARKER
                    && game.has_part("marker") =>
            {
                let color = match matter {
                    Matter::Foe => theme.danger,
                    Matter::Target => theme.go,
                    Matter::Friend => theme.wait,
                    _ => theme.text,
                };
                strokes(
                    Vec2::splat(0.707),
                    1.8 * unit,
                    3.4 * unit,
                    color.opacity(1.0 - age / MARKER),
                    canvas,
                );
            }
            EventKind::ThingHit { matter: Matter::Player, normal, .. } => {
                // The surface that was hit faces whoever hit it.
                let from = heading(scout).inverse() * Vec3::from(normal);
                let arc = Shape::Arc {
                    center: bounds.center(),
                    radius: 17.0 * unit,
                    start: from.x.atan2(-from.z) - 0.35,
                    sweep: 0.7,
                };
                canvas.stroke(arc, 1.1 * unit, theme.danger.opacity(1.0 - age));
            }
            _ => {}
        }
    }
    if let Some(gun) = weapon.filter(|weapon| weapon.magazine > 0 && game.has_part("ammo")) {
        draw_ammunition(
            gun,
            recent.since(game, |kind| kind == EventKind::OutOfAmmo) < 1.0,
            game,
            canvas,
        );
    }
    let (health, corner) =
        (1.0 - scout.damage.min(1.0), bounds.at(0.0, 1.0) + vec2(6.0, -7.0) * unit);
    let ink = if health < 0.3 { theme.danger } else { theme.text };
    canvas
        .text(format!("♥ {:.0}", (100.0 * health).ceil()), corner)
        .anchor(Anchor::BOTTOM_LEFT)
        .size(5.0 * unit)
        .bold()
        .color(ink)
        .plate(theme.panel);
    bar(
        Rect::new(corner.x - 2.2 * unit, corner.y + 2.4 * unit, 24.0 * unit, 1.2 * unit),
        health,
        theme.danger,
        canvas,
    );
    if health == 0.0 {
        canvas
            .text(game.phrase("Try that again."), bounds.at(0.5, 0.3))
            .size(7.0 * unit)
            .bold()
            .plate(theme.panel)
            .fit(0.8 * bounds.width);
    }
}
