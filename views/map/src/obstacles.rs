//! What lies on the track, from above. Each kind has a shape of its own, and marks for what to do.

use headlong_plugin_api::prelude::*;

use crate::layout::Layout;
use crate::lens::Lens;

const GOLD: Color = Color::hex(0xFFC933);

/// Draws in metres from the middle of an obstacle's near edge: x to the right and y onward.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    lens: Lens,
    at: Vec2,
    forward: Vec2,
}

impl Pen<'_> {
    fn place(&self, x: f32, y: f32) -> Vec2 {
        self.at + self.forward.perp() * x + self.forward * y
    }

    fn block(&mut self, x: f32, size: Vec2, color: Color) {
        let shape = self.lens.slab(self.place(x, size.y / 2.0), self.forward, size);
        self.canvas.fill(shape.clone(), color);
        self.canvas.stroke(shape, 0.08 * self.lens.scale, self.canvas.theme().text);
    }

    fn line(&mut self, from: (f32, f32), to: (f32, f32)) {
        let line = self.lens.line(self.place(from.0, from.1), self.place(to.0, to.1));
        self.canvas.stroke(line, 0.16 * self.lens.scale, self.canvas.theme().text);
    }

    /// A chevron in each lane. It points onward if `rise` is positive.
    fn chevrons(&mut self, lane: f32, y: f32, rise: f32) {
        for x in [-lane, 0.0, lane] {
            for side in [-0.4, 0.4] {
                self.line((x + side, y - rise), (x, y + rise));
            }
        }
    }

    fn coin(&mut self, x: f32) {
        let at = self.place(x, 0.0);
        self.canvas.fill(self.lens.circle(at, 0.45), GOLD);
        let rim = GOLD.mix(Color::BLACK, 0.35);
        self.canvas.stroke(self.lens.circle(at, 0.27), 0.08 * self.lens.scale, rim);
    }

    fn obstacle(&mut self, obstacle: &Obstacle, width: f32) {
        let lane = width / 3.0;
        let lanes = (-1..=1).filter(|&lane| obstacle.is_in(lane)).map(|at| f32::from(at) * lane);
        match obstacle.kind {
            ObstacleKind::Coin => lanes.for_each(|x| self.coin(x)),
            ObstacleKind::Hurdle => {
                self.block(0.0, vec2(width, 0.9), Color::hex(0x1F7040));
                self.chevrons(lane, 0.45, 0.18);
            }
            ObstacleKind::Wall => {
                self.block(0.0, vec2(width, 1.6), Color::hex(0x565C70));
                self.chevrons(lane, 0.5, 0.18);
                self.chevrons(lane, 1.1, 0.18);
            }
            ObstacleKind::Beam => {
                self.block(0.0, vec2(width + 1.8, 0.9), Color::hex(0x7040A8));
                self.chevrons(lane, 0.45, -0.18);
            }
            ObstacleKind::Gap => {
                let length = obstacle.length as f32;
                let hole = vec2(width + 0.5, length);
                let hole = self.lens.slab(self.place(0.0, length / 2.0), self.forward, hole);
                self.canvas.fill(hole, Color::BLACK);
                for y in [0.0, length] {
                    self.line((-width / 2.0, y), (width / 2.0, y));
                }
                self.chevrons(lane, -0.55, 0.18);
            }
            _ => lanes.for_each(|x| {
                self.block(x, Vec2::splat(0.86 * lane), Color::hex(0x96404A));
                for side in [-0.22 * lane, 0.22 * lane] {
                    self.line((x - side, 0.21 * lane), (x + side, 0.65 * lane));
                }
            }),
        }
    }
}

pub fn draw(layout: &Layout, player: &Player, lens: Lens, canvas: &mut Canvas) {
    for piece in layout.pieces.iter().filter(|piece| piece.turns >= 0) {
        for obstacle in player.obstacles.iter().filter(|it| it.segment == piece.segment.index) {
            let at = piece.before_end(obstacle.before_end, player);
            let is_in_the_way = piece.turns > 0 && layout.pieces[0].distance_to(at) < layout.width;
            if lens.sees(at, layout.width + obstacle.length as f32) && !is_in_the_way {
                Pen { canvas, lens, at, forward: piece.forward }.obstacle(obstacle, layout.width);
            }
        }
    }
}
