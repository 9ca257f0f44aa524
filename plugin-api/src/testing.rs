//! Test a plugin with plain `cargo test`: build a snapshot, draw it, and look at what was drawn.
//!
//! ```
//! use headlong_plugin_api::prelude::*;
//! use headlong_plugin_api::testing::*;
//!
//! struct Word;
//!
//! impl View for Word {
//!     fn new(_: &mut Options) -> Result<Self> {
//!         Ok(Self)
//!     }
//!
//!     fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
//!         if let Some(cue) = game.cue().filter(|cue| cue.is_open()) {
//!             canvas.text(cue.label(), canvas.bounds().center());
//!         }
//!     }
//! }
//!
//! let mut view = Word::new(&mut Options::default()).unwrap();
//! assert!(draw(&mut view, &waiting(Exits::LEFT)).is_empty());
//! assert!(draw(&mut view, &now(Exits::LEFT)).says("Left"));
//! ```

use glam::{Vec2, vec2};
use headlong_core::{
    Action, Choice, Cue, Direction, Distances, Exits, Phase, Player, Segment, Snapshot, Stance,
};

use crate::draw::{Canvas, Color, Frame, Paint, Rect, Text};
use crate::sound::{Sound, Speaker};
use crate::wire::list::Command;
use crate::{Actions, DeviceEvent, Input, Key, View};

/// The size of the canvas that [`draw`] uses.
pub const SIZE: Vec2 = vec2(1280.0, 720.0);

/// A runner one second before the window opens on a segment with these exits.
pub fn waiting(exits: Exits) -> Snapshot {
    running(exits, 1.0)
}

/// A runner just inside the window.
pub fn now(exits: Exits) -> Snapshot {
    running(exits, -0.2)
}

/// A runner whose window opens in so many seconds, from 2 down to -0.8, when it closes. The fields
/// are public, so change whatever the test is about.
pub fn running(exits: Exits, opens_in: f32) -> Snapshot {
    let (speed, length, turn) = (5.0, 14.0, 4.0);
    let death = turn + speed * f64::from(opens_in);
    let total = length - death;
    let player = Player {
        distances: Distances {
            total,
            segment: length,
            turn,
            track: length,
            death,
            relative: total,
            obstacle: None,
        },
        speed,
        lives: Some(3),
        max_lives: Some(3),
        score: total,
        stance: Stance::Running,
        exits,
        track: vec![Segment { index: 0, length, exits }],
        ..Player::default()
    };
    let cue = Cue {
        prompt: "Turn".into(),
        age: (total / speed) as f32,
        opens_in,
        closes_in: (death / speed) as f32,
        choices: exits.iter().map(|side: Direction| Choice::turn(side, death as f32)).collect(),
        ..Cue::default()
    };
    Snapshot {
        t: total / speed,
        name: "runner".into(),
        phase: Phase::Playing,
        players: vec![player],
        cues: vec![cue],
        ..Snapshot::default()
    }
}

/// Has a view draw one frame.
pub fn draw(view: &mut impl View, game: &Snapshot) -> Drawing {
    let mut canvas = Canvas::for_frame(Frame::new(SIZE, &game.preferences));
    view.draw(game, &mut canvas);
    Drawing(canvas.into_commands())
}

/// Has a view ask for its sounds.
pub fn listen(view: &mut impl View, game: &Snapshot) -> Vec<Sound> {
    let mut speaker = Speaker::resume(Default::default(), Default::default());
    view.sound(game, &mut speaker);
    speaker.finish().0.sounds
}

/// Presses and releases a key, and returns the actions that the input sent.
pub fn press(input: &mut impl Input, key: &str, game: &Snapshot) -> Vec<Action> {
    let mut out = Actions::default();
    for event in [DeviceEvent::KeyDown, DeviceEvent::KeyUp] {
        input.device(&event(Key::named(key)), &mut out);
        input.update(game, &mut out);
    }
    out.performed()
}

/// What a view drew. Two drawings can be compared with `assert_ne!`.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing(pub Vec<Command>);

impl Drawing {
    /// Whether nothing was drawn.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any text holds `words`.
    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.words.contains(words))
    }

    /// Every text, in the order drawn.
    pub fn texts(&self) -> Vec<&Text> {
        let texts = self.0.iter().filter_map(|command| match command {
            Command::Text(text) => Some(text),
            _ => None,
        });
        texts.collect()
    }

    /// The bounds of every shape filled with `color`, in the order drawn.
    pub fn filled_with(&self, color: Color) -> Vec<Rect> {
        let shapes = self.0.iter().filter_map(|command| match command {
            Command::Fill(shape, Paint::Solid(solid)) if *solid == color => Some(shape.bounds()),
            _ => None,
        });
        shapes.collect()
    }

    /// How many meshes were put in 3D scenes.
    pub fn meshes(&self) -> usize {
        self.0
            .iter()
            .filter(|command| matches!(command, Command::Mesh(..) | Command::FittedMesh(..)))
            .count()
    }
}
