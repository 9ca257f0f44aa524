//! The canvas: what a view draws on.

use glam::Vec2;
use headlong_core::Preferences;
use serde::{Deserialize, Serialize};

use super::{Camera, Image, Paint, Rect, Scene, Sent, Shape, Style, Text, Theme};
use crate::wire::list::{Command, push};

/// What the host says about the frame it wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Frame {
    /// The width and height of the view's part of the display.
    pub size: Vec2,
    /// Seconds since the program started, not counting pauses.
    pub clock: f64,
    /// Whether another view lies underneath.
    pub overlay: bool,
    /// The colours to draw with.
    pub theme: Theme,
    /// What every text's size is multiplied by.
    pub text_scale: f32,
}

impl Frame {
    /// A frame for a player with these preferences.
    pub fn new(size: Vec2, preferences: &Preferences) -> Self {
        let (theme, text_scale) = (Theme::preferred(preferences), preferences.text_scale);
        Self { size, clock: 0.0, overlay: false, theme, text_scale }
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::new(Vec2::ZERO, &Preferences::default())
    }
}

/// One frame of one view. Later drawing covers earlier drawing.
#[derive(Debug)]
pub struct Canvas {
    frame: Frame,
    commands: Vec<Command>,
    animated: bool,
    sent: Sent,
}

impl Canvas {
    /// An empty canvas. The host makes one for each frame; a test can make its own.
    pub fn new(size: Vec2) -> Self {
        Self::for_frame(Frame { size, ..Frame::default() })
    }

    /// An empty canvas for this frame.
    pub fn for_frame(frame: Frame) -> Self {
        Self::resume(frame, Sent::default())
    }

    pub(crate) fn resume(frame: Frame, mut sent: Sent) -> Self {
        let commands = sent.take_dropped().into_iter().map(Command::Forget).collect();
        Self { frame, commands, animated: false, sent }
    }

    /// Texts are scaled last, as their sizes are set after they are added.
    pub(crate) fn finish(mut self) -> (Vec<Command>, Sent) {
        for command in &mut self.commands {
            if let Command::Text(text) = command {
                text.size *= self.frame.text_scale;
            }
        }
        (self.commands, self.sent)
    }

    /// The whole canvas. Lay things out from this, as it can be any size.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.frame.size.x, self.frame.size.y)
    }

    /// A hundredth of the canvas's shorter side: a length that scales with the display.
    pub fn unit(&self) -> f32 {
        self.frame.size.min_element() / 100.0
    }

    /// What the player has every text's size multiplied by, from 1 to 2. That is done for you: use
    /// this to leave room.
    pub fn text_scale(&self) -> f32 {
        self.frame.text_scale
    }

    /// Colours that read well together, and suit the player's eyes.
    pub fn theme(&self) -> Theme {
        self.frame.theme
    }

    /// Seconds since the program started, not counting pauses. Unlike the game's `t`, it runs on
    /// the title and never restarts.
    pub fn clock(&self) -> f64 {
        self.frame.clock
    }

    /// Whether another view lies underneath this one.
    pub fn is_overlay(&self) -> bool {
        self.frame.overlay
    }

    /// Asks for another frame even if nothing happens in the game.
    pub fn animate(&mut self) {
        self.animated = true;
    }

    /// Whether [`animate`](Self::animate) was called.
    pub fn is_animated(&self) -> bool {
        self.animated
    }

    /// Fills the canvas, unless that would hide a view underneath.
    pub fn background(&mut self, paint: impl Into<Paint>) {
        if !self.is_overlay() {
            self.fill(self.bounds(), paint);
        }
    }

    /// Fills a shape with a colour or gradient.
    #[track_caller]
    pub fn fill(&mut self, shape: impl Into<Shape>, paint: impl Into<Paint>) {
        push(&mut self.commands, Command::Fill(shape.into(), paint.into()));
    }

    /// Draws a shape's outline, `width` wide.
    #[track_caller]
    pub fn stroke(&mut self, shape: impl Into<Shape>, width: f32, paint: impl Into<Paint>) {
        push(&mut self.commands, Command::Stroke(shape.into(), width, paint.into()));
    }

    /// Writes text centred on a point. Chain calls on the result to style it.
    ///
    /// ```
    /// # use headlong_plugin_api::prelude::*;
    /// # let mut canvas = Canvas::new(vec2(800.0, 600.0));
    /// canvas.text("Score", vec2(10.0, 10.0)).anchor(Anchor::TOP_LEFT).size(30.0).bold();
    /// ```
    #[track_caller]
    pub fn text(&mut self, text: impl ToString, at: Vec2) -> &mut Text {
        let text = Text::new(text.to_string(), at, 8.0 * self.unit(), self.theme().text);
        match push(&mut self.commands, Command::Text(text)) {
            Command::Text(text) => text,
            _ => unreachable!("a text was just pushed"),
        }
    }

    /// Draws an image as large as fits in `area`, keeping its shape.
    #[track_caller]
    pub fn image(&mut self, image: Image, area: Rect) {
        let number = image.number(&mut self.sent, &mut self.commands);
        push(&mut self.commands, Command::Image(number, area));
    }

    /// Shows only the part of what `draw` draws that lies inside `shape`.
    pub fn clip(&mut self, shape: impl Into<Shape>, draw: impl FnOnce(&mut Self)) {
        self.commands.push(Command::Clip(shape.into()));
        draw(self);
        self.commands.push(Command::Unclip);
    }

    /// Renders in 3D what `draw` puts in the scene. Later drawing goes on top of it.
    pub fn scene(&mut self, camera: Camera, draw: impl FnOnce(&mut Scene<'_>)) {
        self.commands.push(Command::BeginScene(camera));
        draw(&mut Scene {
            sent: &mut self.sent,
            commands: &mut self.commands,
            style: Style::default(),
        });
        self.commands.push(Command::EndScene);
    }

    /// The same in a part of the canvas, such as a mirror or one half of a split screen.
    pub fn scene_in(&mut self, area: Rect, camera: Camera, draw: impl FnOnce(&mut Scene<'_>)) {
        self.scene(camera, |scene| {
            scene.commands.push(Command::Viewport(area));
            draw(scene);
        });
    }

    /// Everything drawn so far.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Everything drawn, with the texts at the player's scale.
    pub fn into_commands(self) -> Vec<Command> {
        self.finish().0
    }
}
