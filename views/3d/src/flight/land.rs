//! The land: tiles of Perlin noise, made as the plane nears them and dropped once it has passed.

use std::collections::BTreeMap;

use fastnoise_lite::{FastNoiseLite, NoiseType};
use headlong_plugin_api::draw::{Vertex, scatter};
use headlong_plugin_api::prelude::*;

use super::{Moment, Point, toned};

/// The cells along a tile's side, and the metres along a cell's.
const CELLS: u8 = 10;
const CELL: f32 = 4.5;
const TILE: f32 = CELLS as f32 * CELL;
/// Metres behind the plane that the camera can see.
const BEHIND: f32 = 15.0;
/// The hills' wavelengths and heights, in metres.
const HILLS: [(f64, f32); 2] = [(120.0, 11.0), (38.0, 2.6)];
/// The share of that height left for a player who wants no camera that rises and falls.
const CALM: f32 = 0.25;

/// From lush to dry. All are shown at one luminance.
const GRASS: [u32; 6] = [0x3A8A5C, 0x468E50, 0x589244, 0x6C923C, 0x829038, 0x988C38];
const GRASS_LUMINANCE: f32 = 0.19;
pub(super) const INK: Color = Color::hex(0x24403F);
const FLOWERS: [Color; 3] = [Color::hex(0xFFE9A8), Color::hex(0xFF9FB2), Color::hex(0xF6F1FF)];

struct Tile {
    ground: Mesh,
    /// What grows on it, which shows the speed.
    tufts: Mesh,
}

pub(super) struct Land {
    seed: u64,
    is_calm: bool,
    noise: FastNoiseLite,
    tiles: BTreeMap<[i64; 2], Tile>,
}

fn corner_of(key: [i64; 2]) -> Point {
    Point(key.map(|tiles| tiles as f64 * f64::from(TILE)))
}

impl Land {
    pub(super) fn new(game: &Snapshot) -> Self {
        let mut noise = FastNoiseLite::with_seed(game.seed as i32);
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(1.0));
        Self {
            seed: game.seed,
            is_calm: game.preferences.reduced_motion,
            noise,
            tiles: BTreeMap::new(),
        }
    }

    pub(super) fn is_for(&self, game: &Snapshot) -> bool {
        (self.seed, self.is_calm) == (game.seed, game.preferences.reduced_motion)
    }

    pub(super) fn height(&self, at: Point) -> f32 {
        let hills: f32 = HILLS.iter().map(|&(length, height)| self.wave(at, length) * height).sum();
        hills * if self.is_calm { CALM } else { 1.0 }
    }

    /// Keeps just the tiles that can be seen from over `origin`.
    pub(super) fn follow(&mut self, origin: Point, sight: f32) {
        let reach = sight + BEHIND;
        let is_seen = |key: [i64; 2]| {
            let corner = corner_of(key) - origin;
            corner.y < BEHIND && Vec2::ZERO.clamp(corner, corner + TILE).length() < reach
        };
        self.tiles.retain(|&key, _| is_seen(key));
        let [low, high] = [-reach, reach].map(|by| {
            (origin + Vec2::splat(by)).0.map(|metres| (metres / f64::from(TILE)).floor() as i64)
        });
        for key in (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |z| [x, z])) {
            if is_seen(key) && !self.tiles.contains_key(&key) {
                self.tiles.insert(
                    key,
                    Tile { ground: self.ground(corner_of(key)), tufts: self.tufts(key) },
                );
            }
        }
    }

    pub(super) fn draw(&self, moment: &Moment, scene: &mut Scene) {
        let (ink, grass) = match moment.plain {
            Some(theme) => (theme.muted, Material::Glowing(Color::hex(0x101010))),
            None => (INK, Material::Toon(Color::WHITE)),
        };
        let placed = self.tiles.iter().map(|(&key, tile)| {
            let corner = corner_of(key) - moment.origin;
            (tile, Affine3A::from_translation(vec3(corner.x, 0.0, corner.y)))
        });
        scene.shadowless(|scene| {
            scene.outlined(ink, moment.line, |scene| {
                placed
                    .clone()
                    .for_each(|(tile, place)| scene.mesh_with(&tile.ground, place, grass));
            });
            for (tile, place) in placed.filter(|_| moment.plain.is_none()) {
                scene.mesh_with(&tile.tufts, place, grass);
            }
        });
    }

    fn wave(&self, at: Point, length: f64) -> f32 {
        // Perlin noise is zero at each whole number, so no two wavelengths may share those.
        let [x, z] = at.0.map(|metres| metres / length + length.sqrt());
        self.noise.get_noise_2d(x, z)
    }

    /// The land so many metres from a tile's corner.
    fn spot(&self, corner: Point, within: Vec2) -> Vec3 {
        vec3(within.x, self.height(corner + within), within.y)
    }

    /// Meadows come in a few flat colours, with ragged borders.
    fn color(&self, at: Point) -> Color {
        let dryness = 0.45 + 0.95 * self.wave(at, 61.0) + 0.22 * self.wave(at, 3.1);
        toned(
            GRASS[((dryness * GRASS.len() as f32) as usize).min(GRASS.len() - 1)],
            GRASS_LUMINANCE,
        )
    }

    fn ground(&self, corner: Point) -> Mesh {
        let row = |z: u8| {
            (0..=CELLS).map(|x| self.spot(corner, vec2(x.into(), z.into()) * CELL)).collect()
        };
        let rows: Vec<Vec<Vec3>> = (0..=CELLS).map(row).collect();
        let facets = rows.array_windows().flat_map(|[far, near]| {
            far.array_windows()
                .zip(near.array_windows())
                .flat_map(|(&[a, b], &[c, d])| [[a, c, d], [a, d, b]])
        });
        let face = |corners: [Vec3; 3]| {
            let middle = corners.iter().sum::<Vec3>() / 3.0;
            Mesh::face(&corners, self.color(corner + vec2(middle.x, middle.z)))
        };
        facets.map(face).collect()
    }

    fn tufts(&self, key: [i64; 2]) -> Mesh {
        let tuft = |count: u64| {
            let number = self.seed ^ (key[0] as u64) << 44 ^ (key[1] as u64) << 8 ^ count;
            let random = |salt| scatter(number, salt);
            let (corner, within) = (corner_of(key), vec2(random(0), random(1)) * TILE);
            let root = Vertex {
                position: self.spot(corner, within),
                normal: Vec3::Y,
                color: self.color(corner + within),
            };
            let tip = FLOWERS
                .get((random(2) * 7.0) as usize)
                .copied()
                .unwrap_or(root.color.mix(INK, 0.45));
            [-1.0_f32, 0.0, 1.0].map(|fan| {
                let height = (0.95 - 0.3 * fan.abs()) * (0.7 + 0.6 * random(3));
                let blade = [
                    (vec3(-0.13, -0.15, 0.0), root.color),
                    (vec3(0.13, -0.15, 0.0), root.color),
                    (vec3(0.3 * fan, height, 0.0), tip),
                ];
                blade.map(|(by, color)| Vertex {
                    position: root.position + by + Vec3::X * 0.15 * fan,
                    color,
                    ..root
                })
            })
        };
        Mesh::new((0..20).flat_map(tuft).flatten().collect())
    }
}
