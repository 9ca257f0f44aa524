//! What lies on the path. Each kind has its own outline and hue, and arrows for what to do.
//!
//! As in `models`, whatever is large is dim, and only thin trims, arrows and coins are bright.

use std::f32::consts::{FRAC_PI_2, TAU};

use headlong_plugin_api::prelude::*;

use super::layout::{HALF_WIDTH, LANE};
use super::models;
use super::signs::pointing;
use super::site::{Site, moved, stretched};

const TRIM: Color = Color::hex(0xF5E6C4);
const WIDTH: f32 = 2.0 * HALF_WIDTH;
/// Metres behind the runner at which a thing goes, before it can hide them from the camera.
const PASSED: f32 = 1.2;

/// A lit body and its glowing marks. Its near face is at z = 0, and faces +z.
struct Model {
    body: Mesh,
    marks: Mesh,
}

pub struct Obstacles {
    hurdle: Model,
    beam: Model,
    wall: Model,
    block: Model,
    brink: Model,
    coin: Mesh,
}

/// A box, from the heights of its bottom and top.
fn bar(x: f32, [bottom, top]: [f32; 2], width: f32, depth: f32, color: Color) -> Mesh {
    Mesh::cuboid(
        vec3(x, (bottom + top) / 2.0, -depth / 2.0),
        vec3(width, top - bottom, depth),
        color,
    )
}

/// A bright strip across the path, on an obstacle's near face.
fn trim(height: f32) -> Mesh {
    bar(0.0, [height - 0.02, height + 0.02], WIDTH, 0.05, TRIM).placed(moved(0.0, 0.0, 0.02))
}

/// An arrow in each lane.
fn arrows(height: f32, way: Direction) -> Mesh {
    let place = |x| moved(x, height, 0.03) * pointing(way) * stretched(0.42, 0.5, 1.0);
    [-LANE, 0.0, LANE].into_iter().map(|x| models::arrow().placed(place(x))).collect()
}

fn on_posts(heights: [f32; 2], color: Color) -> Mesh {
    let post = |side: f32| bar(side * HALF_WIDTH, [0.0, heights[1] + 0.15], 0.24, 0.3, color);
    bar(0.0, heights, WIDTH, 0.2, color).and(post(-1.0)).and(post(1.0))
}

fn wall() -> Mesh {
    let course = |row: u8| {
        let (bottom, count) = (0.45 * f32::from(row), 4 + row % 2);
        (0..count).map(move |brick| {
            let width = WIDTH / f32::from(count);
            let color =
                Color::hex(if (brick + row).is_multiple_of(3) { 0x506CB0 } else { 0x486098 });
            bar(
                width * (f32::from(brick) + 0.5) - HALF_WIDTH,
                [bottom, bottom + 0.43],
                width - 0.03,
                0.4,
                color,
            )
        })
    };
    (0..4).flat_map(course).collect()
}

/// A gap is thin from afar, and the runner hides it, so a signpost stands at each side of its edge.
fn brink() -> Model {
    let flat = moved(0.0, 0.0, 0.5) * Affine3A::from_rotation_x(-FRAC_PI_2);
    let (mut body, mut marks) =
        (Mesh::default(), trim(0.0).and(arrows(0.0, Direction::Up).placed(flat)));
    for x in [-HALF_WIDTH - 0.3, HALF_WIDTH + 0.3] {
        let paint = Color::hex(0x208048);
        body = body.and(bar(x, [-0.5, 1.0], 0.16, 0.16, paint)).and(bar(
            x,
            [1.0, 1.9],
            0.8,
            0.16,
            paint,
        ));
        let place = moved(x, 1.45, 0.03) * pointing(Direction::Up) * stretched(0.7, 0.7, 1.0);
        marks = marks.and(models::arrow().placed(place));
    }
    Model { body, marks }
}

fn cross() -> Mesh {
    let stroke = |angle| {
        let place = moved(0.0, 0.7, 0.01) * Affine3A::from_rotation_z(angle);
        Mesh::cuboid(Vec3::ZERO, vec3(0.9, 0.1, 0.03), TRIM).placed(place)
    };
    stroke(0.9).and(stroke(-0.9))
}

/// A coin with a raised rim, standing on its edge.
fn coin() -> Mesh {
    let outline =
        [(0.0, -0.03), (0.17, -0.025), (0.24, -0.05), (0.24, 0.05), (0.17, 0.025), (0.0, 0.03)];
    let lying = Mesh::turned(Vec3::ZERO, &outline, 9, Color::hex(0xF8B020));
    let is_rim = |at: Vec3| at.length() > 0.2;
    lying
        .painted(|it| match is_rim(it.position) {
            true if it.normal.y.abs() < 0.5 => Color::hex(0xD88818),
            true => Color::hex(0xFFF070),
            false => it.color,
        })
        .placed(Affine3A::from_rotation_x(FRAC_PI_2))
}

impl Obstacles {
    pub fn new() -> Self {
        Self {
            hurdle: Model {
                body: on_posts([0.08, 0.66], Color::hex(0x208048)),
                marks: trim(0.66).and(arrows(0.35, Direction::Up)),
            },
            beam: Model {
                body: on_posts([1.15, 2.1], Color::hex(0x8C44D8)),
                marks: trim(1.15).and(arrows(1.62, Direction::Down)),
            },
            wall: Model {
                body: wall(),
                marks: trim(1.78).and(arrows(0.7, Direction::Up)).and(arrows(1.22, Direction::Up)),
            },
            block: Model {
                body: bar(0.0, [0.0, 1.4], 0.9 * LANE, 0.8, Color::hex(0xC03860)),
                marks: cross(),
            },
            brink: brink(),
            coin: coin(),
        }
    }

    pub fn draw(&self, site: &Site, game: &Snapshot, scene: &mut Scene) {
        let mut put = |model: &Model, place: Affine3A| {
            scene.mesh(&model.body, site.frame * place);
            scene.mesh_with(&model.marks, site.frame * place, Material::Glowing(Color::WHITE));
        };
        let mut coins = Vec::new();
        // Half a turn a second, in which a coin shows each face once.
        let spin =
            if game.preferences.reduced_motion { 0.0 } else { (game.t / 2.0).fract() as f32 * TAU };
        for (obstacle, z) in site.obstacles(game.player()).filter(|&(_, z)| site.in_sight(z)) {
            // A block that the runner has hit goes at once, or it would hide their flinch.
            let is_hit = obstacle.kind == ObstacleKind::Block
                && game.player().lane.is_some_and(|lane| obstacle.is_in(lane));
            let reach = if is_hit { 0.0 } else { PASSED };
            let is_passed = site.piece.turns == 0 && site.piece.end.y + z > reach;
            let lanes =
                (-1..=1).filter(|&lane| obstacle.is_in(lane)).map(|lane| f32::from(lane) * LANE);
            let across = moved(0.0, 0.0, z);
            match obstacle.kind {
                // The causeway leaves the hole itself.
                ObstacleKind::Gap => put(&self.brink, across),
                ObstacleKind::Hurdle => put(&self.hurdle, across),
                _ if is_passed => {}
                ObstacleKind::Beam => put(&self.beam, across),
                ObstacleKind::Wall => put(&self.wall, across),
                ObstacleKind::Coin => coins.extend(
                    lanes.map(|x| site.frame * moved(x, 0.7, z) * Affine3A::from_rotation_y(spin)),
                ),
                _ => lanes.for_each(|x| put(&self.block, moved(x, 0.0, z))),
            }
        }
        scene.instances(&self.coin, coins, Material::Glowing(Color::WHITE));
    }
}
