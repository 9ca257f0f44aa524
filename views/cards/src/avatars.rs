//! The built-in cards' animals, and their robot, drawn from ovals and polygons.

use headlong_plugin_api::prelude::*;

const DARK: Color = Color::hex(0x23202E);
const CREAM: Color = Color::hex(0xFFF7E8);
const PINK: Color = Color::hex(0xFF9FB0);
const AMBER: Color = Color::hex(0xFFB52E);

/// Draws the avatar that a look names, in its colour. Returns whether there is one of that name.
pub fn draw(look: &Look, square: Rect, canvas: &mut Canvas) -> bool {
    let avatar = match look.shape.as_deref().map(str::to_lowercase).as_deref() {
        Some("fox") => fox,
        Some("owl") => owl,
        Some("frog") => frog,
        Some("cat") => cat,
        Some("panda") => panda,
        Some("robot") => robot,
        Some("whale") => whale,
        Some("bee") => bee,
        _ => return false,
    };
    let coat =
        look.color.map_or(canvas.theme().wait, |[red, green, blue]| Color::rgb(red, green, blue));
    let (center, radius) = (square.center(), square.width / 2.0);
    // On a pale disc, dark ears and whiskers show in every theme. A white coat needs a tint.
    let tint = if coat.luminance() > 0.8 { Color::hex(0x5CB88A) } else { coat };
    canvas.fill(Shape::circle(center, radius), tint.mix(Color::WHITE, 0.72));
    avatar(&mut Pen { canvas, center, scale: radius / 112.0 }, coat);
    true
}

/// Draws in hundredths of an avatar's reach, from its middle, with y down.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    center: Vec2,
    scale: f32,
}

type Point = (i16, i16);

impl Pen<'_> {
    fn at(&self, (x, y): Point) -> Vec2 {
        self.center + vec2(x.into(), y.into()) * self.scale
    }

    fn ellipse(&self, center: Point, radii: Point) -> Shape {
        Shape::ellipse(self.at(center), self.at(radii) - self.center)
    }

    fn outlined(&mut self, shape: Shape, color: Color) {
        self.canvas.fill(shape.clone(), color);
        self.canvas.stroke(shape, 4.0 * self.scale, DARK);
    }

    fn oval(&mut self, center: Point, radii: Point, color: Color) {
        self.outlined(self.ellipse(center, radii), color);
    }

    /// An oval with no outline.
    fn spot(&mut self, center: Point, radii: Point, color: Color) {
        self.canvas.fill(self.ellipse(center, radii), color);
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        self.outlined(Shape::polygon(corners.iter().map(|&corner| self.at(corner))), color);
    }

    fn plate(&mut self, center: Point, size: Point, color: Color) {
        let area = Rect::around(self.at(center), self.at(size) - self.center);
        self.outlined(area.rounded(0.22 * area.size().min_element()), color);
    }

    /// A line that bends towards `bend`.
    fn curve(&mut self, from: Point, bend: Point, to: Point) {
        let [from, bend, to] = [from, bend, to].map(|point| self.at(point));
        let path = Path::start(from).curve_to(from.lerp(bend, 0.67), to.lerp(bend, 0.67), to);
        self.canvas.stroke(path, 4.0 * self.scale, DARK);
    }

    fn eye(&mut self, (x, y): Point, radius: i16) {
        self.spot((x, y), (radius, radius), DARK);
        self.spot((x + radius / 3, y - radius / 3), (radius / 3, radius / 3), Color::WHITE);
    }
}

fn fox(pen: &mut Pen, coat: Color) {
    for side in [-1, 1] {
        pen.polygon(&[(side * 14, -42), (side * 60, -82), (side * 66, -14)], coat);
        pen.polygon(&[(side * 36, -42), (side * 54, -60), (side * 56, -32)], DARK);
    }
    pen.polygon(
        &[(-32, -46), (32, -46), (64, -24), (86, 22), (0, 78), (-86, 22), (-64, -24)],
        coat,
    );
    for side in [-1, 1] {
        pen.polygon(&[(side * 86, 22), (side * 30, 22), (0, 66), (0, 78)], CREAM);
        pen.eye((side * 30, 0), 9);
    }
    pen.spot((0, 69), (13, 11), DARK);
}

fn owl(pen: &mut Pen, coat: Color) {
    for side in [-1, 1] {
        pen.polygon(&[(side * 20, -60), (side * 62, -80), (side * 60, -28)], coat);
        pen.oval((side * 22, 82), (14, 9), AMBER);
    }
    pen.oval((0, 6), (70, 76), coat);
    pen.spot((0, 46), (42, 31), coat.mix(CREAM, 0.6));
    for side in [-1, 1] {
        pen.oval((side * 30, -16), (29, 29), CREAM);
        pen.eye((side * 28, -15), 15);
        pen.curve((side * 6, 48), (side * 15, 62), (side * 24, 48));
    }
    pen.polygon(&[(-11, 8), (11, 8), (0, 32)], AMBER);
}

fn frog(pen: &mut Pen, coat: Color) {
    pen.oval((0, 16), (88, 58), coat);
    for side in [-1, 1] {
        pen.oval((side * 42, -40), (28, 28), coat);
        pen.spot((side * 42, -40), (19, 19), CREAM);
        pen.eye((side * 40, -39), 12);
        pen.spot((side * 63, 16), (12, 9), PINK);
        pen.spot((side * 9, 2), (3, 4), DARK);
    }
    pen.curve((-48, 26), (0, 70), (48, 26));
}

fn cat(pen: &mut Pen, coat: Color) {
    for side in [-1, 1] {
        pen.polygon(&[(side * 14, -48), (side * 62, -80), (side * 70, -8)], coat);
        pen.polygon(&[(side * 36, -44), (side * 55, -60), (side * 58, -30)], PINK);
    }
    pen.oval((0, 12), (76, 64), coat);
    for side in [-1, 1] {
        pen.spot((side * 15, 38), (21, 18), CREAM);
        pen.oval((side * 31, -2), (15, 16), Color::hex(0xD6F08A));
        pen.spot((side * 31, -2), (5, 13), DARK);
        pen.curve((0, 34), (side * 10, 52), (side * 21, 40));
        pen.curve((side * 46, 26), (side * 70, 18), (side * 96, 20));
        pen.curve((side * 46, 38), (side * 70, 38), (side * 92, 46));
    }
    pen.polygon(&[(-9, 22), (9, 22), (0, 33)], PINK);
}

/// A panda is black and white whatever its card's colour, so it wears that as a bow.
fn panda(pen: &mut Pen, coat: Color) {
    for side in [-1, 1] {
        pen.oval((side * 54, -52), (25, 25), DARK);
    }
    pen.oval((0, 2), (78, 68), Color::WHITE);
    for side in [-1, 1] {
        pen.spot((side * 32, -2), (20, 25), DARK);
        pen.spot((side * 29, -5), (10, 10), Color::WHITE);
        pen.eye((side * 28, -5), 6);
        pen.curve((0, 34), (side * 9, 52), (side * 19, 41));
        pen.polygon(&[(0, 78), (side * 32, 64), (side * 32, 94)], coat);
    }
    pen.spot((0, 28), (13, 9), DARK);
    pen.oval((0, 78), (8, 8), coat);
}

fn robot(pen: &mut Pen, coat: Color) {
    pen.curve((0, -46), (0, -60), (0, -74));
    pen.oval((0, -80), (11, 11), Color::hex(0xFF6B57));
    pen.plate((0, 10), (170, 42), AMBER);
    pen.plate((0, 12), (136, 118), coat);
    pen.plate((0, -8), (108, 48), DARK);
    pen.plate((0, 44), (72, 24), CREAM);
    for side in [-1, 1] {
        pen.spot((side * 27, -8), (13, 13), Color::hex(0x7DF3FF));
        pen.curve((side * 12, 33), (side * 12, 44), (side * 12, 55));
    }
}

fn whale(pen: &mut Pen, coat: Color) {
    pen.polygon(
        &[(30, 58), (76, 22), (82, -14), (98, -42), (72, -30), (50, -48), (60, -12), (36, 2)],
        coat,
    );
    let body = pen.ellipse((-16, 22), (74, 52));
    pen.canvas.fill(body.clone(), coat);
    let belly = pen.ellipse((-26, 80), (74, 32));
    pen.canvas.clip(body.clone(), |canvas| canvas.fill(belly, CREAM));
    pen.outlined(body, Color::TRANSPARENT);
    pen.eye((-42, 10), 8);
    pen.spot((-22, 24), (10, 7), PINK);
    pen.curve((-86, 30), (-60, 48), (-38, 34));
    for side in [-1, 1] {
        pen.curve((-20, -32), (-20 + side * 2, -76), (-20 + side * 22, -68));
        pen.oval((-20 + side * 29, -62), (8, 10), Color::hex(0x7DD8FF));
    }
}

fn bee(pen: &mut Pen, coat: Color) {
    pen.oval((38, -44), (22, 32), Color::hex(0xDDF4FF));
    pen.oval((6, -50), (24, 36), Color::WHITE);
    pen.polygon(&[(68, 10), (96, 22), (68, 34)], DARK);
    let body = pen.ellipse((-2, 22), (76, 52));
    let stripes = [4, 44].map(|x| pen.ellipse((x, 22), (11, 90)));
    pen.outlined(body.clone(), coat);
    pen.canvas
        .clip(body, |canvas| stripes.into_iter().for_each(|stripe| canvas.fill(stripe, DARK)));
    for x in [-60, -38] {
        pen.curve((x + 8, -20), (x + 8, -42), (x - 6, -52));
        pen.spot((x - 6, -52), (6, 6), DARK);
    }
    pen.eye((-46, 10), 9);
    pen.spot((-26, 30), (10, 7), PINK);
    pen.curve((-66, 34), (-54, 48), (-40, 40));
}
