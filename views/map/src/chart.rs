//! The track from above: the path, its lanes, the turn window and the arrows at the corner.

use headlong_plugin_api::prelude::*;

use crate::layout::{self, Layout, SIGHT};
use crate::lens::Lens;
use crate::runner::Runner;
use crate::{obstacles, spline, tiles, woods};

/// Seconds that the map takes to swing round. The next window can open in half a second.
const SWING: f64 = 0.25;

#[derive(Clone, Copy)]
pub enum Style {
    Tiles,
    Spline,
}

/// The map's colours. All that is large and moves is within 0.1 of the ground in luminance, so that
/// nothing flashes as it scrolls or swings.
pub struct Paints {
    pub ground: Color,
    pub joint: Color,
    path: Color,
    edge: Color,
    /// The live piece's edges hold still on screen, so they alone may be bright.
    pub live_edge: Color,
    pub window: Color,
}

impl Paints {
    /// Metres of border on each side of the path.
    pub const EDGE: f32 = 0.16;

    fn new(game: &Snapshot, theme: Theme) -> Self {
        let [ground, joint, path, edge, window] = match game.preferences.high_contrast {
            true => [0x000000, 0x000000, 0x484848, 0x555555, 0x005490],
            false => [0x17352E, 0x47372C, 0x70553A, 0x846644, 0x1A5E8E],
        }
        .map(Color::hex);
        let live_edge = if game.preferences.high_contrast { theme.muted } else { edge };
        Self { ground, joint, path, edge, live_edge, window }
    }

    /// The colour of a piece that is so many turns away.
    pub fn path(&self, turns: i32) -> Color {
        self.faded(self.path, turns)
    }

    pub fn edge(&self, turns: i32) -> Color {
        self.faded(self.edge, turns)
    }

    fn faded(&self, color: Color, turns: i32) -> Color {
        color.mix(self.ground, if matches!(turns, 0 | 1) { 0.0 } else { 0.25 })
    }
}

pub struct Chart {
    style: Style,
    runner: Runner,
    /// When the last turn was, and its angle clockwise.
    turn: Option<(f64, f32)>,
}

impl Chart {
    pub fn new(style: Style) -> Self {
        Self { style, runner: Runner::default(), turn: None }
    }

    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => *self = Self::new(self.style),
            EventKind::TurnSucceeded { direction, .. } => {
                self.turn = Some((event.t, layout::rotation(direction).to_angle()));
            }
            _ => self.runner.event(event),
        }
    }

    pub fn draw(&self, game: &Snapshot, canvas: &mut Canvas) {
        let (player, wishes) = (game.player(), &game.preferences);
        // Against black, white edges that swing past would flash.
        let swings =
            game.phase == Phase::Playing && !(wishes.reduced_motion || wishes.high_contrast);
        let swing = self.turn.filter(|_| swings).map_or(0.0, |(t, angle)| {
            angle * (1.0 - (game.t - t) / SWING).clamp(0.0, 1.0).powi(2) as f32
        });
        // Obstacles need to be seen from further off than corners do.
        let span = if player.lane.is_some() { 28.0 } else { 22.0 };
        let (layout, lens) = (Layout::new(player), Lens::new(canvas.bounds(), span, swing));
        let paints = Paints::new(game, canvas.theme());
        canvas.background(paints.ground);
        if !wishes.high_contrast && !canvas.is_overlay() {
            woods::draw(&layout, player, lens, canvas);
        }
        let window = window(player, layout.width, lens);
        match self.style {
            Style::Tiles => {
                tiles::draw(&layout, player, lens, &paints, canvas);
                canvas.fill(window, paints.window);
            }
            Style::Spline => spline::draw(&layout, window, lens, &paints, canvas),
        }
        // A cue for an obstacle may come first, and that one says nothing about the corner.
        let is_turn = |cue: &&Cue| cue.player == game.viewer && cue.id == player.track[0].index;
        let is_open = game.cues.iter().find(is_turn).is_some_and(Cue::is_open);
        draw_lanes(&layout, player, lens, canvas.theme().muted, canvas);
        let [left, right] = [-0.5, 0.5].map(|x| vec2(x * layout.width, -opens_in(player)));
        let (metres, color) =
            if is_open { (0.3, canvas.theme().go) } else { (0.12, canvas.theme().wait) };
        canvas.stroke(lens.line(left, right), metres * lens.scale, color);
        draw_arrows(&layout, is_open, lens, canvas);
        obstacles::draw(&layout, player, lens, canvas);
        self.runner.draw(game, layout.width / 3.0, lens, canvas);
    }
}

fn draw_lanes(layout: &Layout, player: &Player, lens: Lens, color: Color, canvas: &mut Canvas) {
    let near = |piece: &&layout::Piece| player.lane.is_some() && matches!(piece.turns, 0 | 1);
    for piece in layout.pieces.iter().filter(near) {
        for side in [-1.0, 1.0] {
            let aside = piece.forward.perp() * side * layout.width / 6.0;
            let clear = piece.forward * layout.width.min(piece.start.distance(piece.end) / 2.0);
            let line = lens.line(piece.start + aside + clear, piece.end + aside - clear);
            canvas.stroke(line, 0.07 * lens.scale, color.opacity(0.5));
        }
    }
}

/// The stretch where a turn is allowed.
fn window(player: &Player, width: f32, lens: Lens) -> Shape {
    let [near, far] = [opens_in(player), (player.distances.death as f32).min(SIGHT)];
    lens.slab(Vec2::NEG_Y * (near + far) / 2.0, Vec2::NEG_Y, vec2(width, far - near))
}

/// Metres to where the window opens.
fn opens_in(player: &Player) -> f32 {
    let distances = player.distances;
    ((distances.death - distances.turn.min(distances.segment)) as f32).clamp(-SIGHT, SIGHT)
}

/// An arrow on each branch: hollow while the player must wait, and then solid and larger.
fn draw_arrows(layout: &Layout, is_open: bool, lens: Lens, canvas: &mut Canvas) {
    let (theme, live) = (canvas.theme(), &layout.pieces[0]);
    let branches = layout.pieces.iter().filter(|piece| piece.turns == 1);
    let starts = branches.map(|piece| piece.start).chain(std::iter::repeat(live.end));
    for (way, start) in live.segment.exits.iter().zip(starts) {
        let at = lens.point(start + layout::heading(way) * (layout.width / 2.0 + 1.9));
        if is_open {
            let arrow = Shape::arrow(at, 2.4 * lens.scale, way);
            canvas.stroke(arrow.clone(), 0.3 * lens.scale, theme.background);
            canvas.fill(arrow, theme.go);
        } else {
            canvas.stroke(Shape::arrow(at, 1.7 * lens.scale, way), 0.11 * lens.scale, theme.text);
        }
    }
}
