//! A game's entities from the side: a bird, and the pipes that it flies between.

use headlong_plugin_api::prelude::*;

use crate::{bird, meadow};

/// Metres from the ground to the top of the sky.
const SKY: f32 = 10.0;
/// The fewest metres across the picture, so that the next pipe shows on a narrow screen.
const LEAST_ACROSS: f32 = 11.0;

/// The viewer's entities, and everyone's.
pub fn entities(game: &Snapshot) -> impl Iterator<Item = &Entity> {
    game.entities.iter().filter(|entity| entity.player.is_none_or(|owner| owner == game.viewer))
}

/// From metres ahead and up, to pixels.
#[derive(Clone, Copy)]
pub struct Stage {
    /// The ground under the bird.
    pub origin: Vec2,
    /// Pixels to a metre.
    pub scale: f32,
}

impl Stage {
    pub fn point(self, ahead: f32, up: f32) -> Vec2 {
        self.origin + vec2(ahead, -up) * self.scale
    }
}

#[derive(Default)]
pub struct Flight {
    flapped_at: Option<f64>,
    hurt_at: Option<f64>,
}

impl Flight {
    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => *self = Self::default(),
            EventKind::Jumped { .. } => self.flapped_at = Some(event.t),
            EventKind::PlayerHurt | EventKind::PlayerFailed => self.hurt_at = Some(event.t),
            _ => {}
        }
    }

    pub fn draw(&self, game: &Snapshot, canvas: &mut Canvas) {
        let (bounds, theme, wishes) = (canvas.bounds(), canvas.theme(), &game.preferences);
        // The strip of ground is where the cue's badge goes.
        let origin = bounds.at(if wishes.centered_cues { 0.45 } else { 0.28 }, 0.86);
        let stage = Stage { origin, scale: (origin.y / SKY).min(bounds.width / LEAST_ACROSS) };
        let has_scenery = !wishes.high_contrast && !canvas.is_overlay();
        let flown = if wishes.reduced_motion { 0.0 } else { game.player().distances.total };
        if has_scenery {
            meadow::draw_far(stage, flown, canvas);
        } else {
            canvas.background(theme.background);
        }
        let area = |entity: &Entity| {
            let ([x, y, _], [width, height, _]) = (entity.position, entity.size);
            Rect::around(stage.point(x, y), vec2(width, height) * stage.scale)
        };
        for entity in entities(game) {
            match entity.kind.as_str() {
                "bird" => {}
                "opening" => draw_pipes(area(entity), stage, wishes.high_contrast, canvas),
                _ => {
                    canvas.fill(area(entity), theme.wait);
                    canvas.stroke(area(entity), 0.05 * stage.scale, theme.panel);
                }
            }
        }
        if has_scenery {
            meadow::draw_ground(stage, flown, canvas);
        } else {
            let ground = Shape::line(origin.with_x(0.0), origin.with_x(bounds.width));
            canvas.stroke(ground, 0.08 * stage.scale, theme.text);
        }
        let since = |moment: Option<f64>| moment.map_or(f32::INFINITY, |t| (game.t - t) as f32);
        for entity in entities(game).filter(|entity| entity.kind == "bird") {
            bird::draw(game, area(entity), since(self.flapped_at), since(self.hurt_at), canvas);
        }
    }
}

/// The pipes above and below a gap. No part is wider than the gap says, as that is what the bird hits.
fn draw_pipes(gap: Rect, stage: Stage, is_plain: bool, canvas: &mut Canvas) {
    let (lip, foot, edge) = (0.4 * stage.scale, gap.y + gap.height, 0.05 * stage.scale);
    let greens = [0x4FA83D, 0x9BE06A, 0x5DB843, 0x3A8A36].map(Color::hex);
    let (paint, outline) = match is_plain {
        true => (Color::hex(0x404040).into(), canvas.theme().text),
        false => (Paint::linear(gap.at(0.0, 0.0), gap.at(1.0, 0.0), &greens), Color::hex(0x1F4A2A)),
    };
    let shaft = gap.part(0.1, 0.0, 0.8, 1.0);
    for part in [
        Rect { y: -lip, height: (gap.y + lip).max(0.0), ..shaft },
        Rect { y: foot, height: (stage.origin.y - foot).max(0.0), ..shaft },
        Rect { y: gap.y - lip, height: lip, ..gap },
        Rect { y: foot, height: lip, ..gap },
    ] {
        canvas.fill(part.rounded(edge), paint.clone());
        canvas.stroke(part.rounded(edge), edge, outline);
    }
}
