//! The scene that docs/performance.md compares across frameworks: moving shapes, twenty labels,
//! and three squares that a probe reads from the screen. It is an ordinary view, and not bundled.

use headlong_plugin_api::prelude::*;

const EDIT_COLOUR: u32 = 0x3366FF;
const PALETTE: [u32; 8] =
    [0xE06C75, 0xD19A66, 0xE5C07B, 0x98C379, 0x56B6C2, 0x61AFEF, 0xC678DD, 0xABB2BF];

struct PeerScene {
    shapes: u32,
    frames: u32,
    green: bool,
}

impl View for PeerScene {
    fn new(options: &mut Options) -> Result<Self> {
        let shapes = options.number("shapes", "How many shapes move", 200, 0..=100_000)?;
        Ok(Self { shapes, frames: 0, green: false })
    }

    fn event(&mut self, event: &Event) {
        self.green ^= event.kind == EventKind::ActionPerformed { action: Action::LEFT };
    }

    fn draw(&mut self, _: &Snapshot, canvas: &mut Canvas) {
        let t = canvas.clock() as f32;
        canvas.animate();
        canvas.background(Color::hex(0x101820));
        for i in 0..self.shapes {
            let x = ((97 * i) as f32 + (40 + 10 * (i % 13)) as f32 * t) % 1280.0;
            let y = (30 + 61 * i % 660) as f32 + 20.0 * (2.0 * t + i as f32).sin();
            let size = vec2((8 + 7 * i % 33) as f32, (8 + 5 * i % 33) as f32);
            let color = Color::hex(PALETTE[i as usize / 2 % 8]);
            if i % 2 == 0 {
                canvas.fill(Rect::around(vec2(x, y), size), color);
            } else {
                canvas.fill(Shape::circle(vec2(x, y), size.x / 2.0), color);
            }
        }
        for k in 0..20 {
            let words = match k {
                0 => format!("frame {}", self.frames),
                _ => format!("label {k}: the quick brown fox"),
            };
            let at = vec2(16.0, 80.0 + 30.0 * k as f32);
            canvas.text(words, at).anchor(Anchor::TOP_LEFT).size(20.0).color(Color::WHITE);
        }
        let [red, green, blue] = [8, 4, 0].map(|shift| 17 * (self.frames >> shift & 15) as u8);
        let marker = Color::hex(if self.green { 0x00FF00 } else { 0xFF0000 });
        let squares = [marker, Color::hex(EDIT_COLOUR), Color::rgb(red, green, blue)];
        for (x, color) in [0.0, 64.0, 128.0].into_iter().zip(squares) {
            canvas.fill(Rect::new(x, 0.0, 64.0, 64.0), color);
        }
        self.frames += 1;
    }
}

export_view!(PeerScene);
