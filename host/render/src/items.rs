//! Cuts a frame's layers into items, and finds the pixels that each can touch.

use headlong_plugin_api::draw::Rect;
use headlong_plugin_api::wire::list::Command;

use crate::Layer;
use crate::area::Area;
use crate::flat::text::Typesetter;
use crate::gpu::Shot;

/// One shape, text or image, a whole scene, or a clip with all that is in it.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub(crate) layer: &'a Layer<'a>,
    /// The layer's area on the display.
    pub(crate) canvas: Area,
    pub(crate) commands: &'a [Command],
    /// It changes no pixel outside this.
    pub(crate) area: Area,
}

impl<'a> Item<'a> {
    pub(crate) fn shot(&self) -> Option<Shot<'a>> {
        shot(self.layer, self.commands)
    }
}

/// The scene that `commands` begin with, if they do.
pub(crate) fn shot<'a>(layer: &Layer<'a>, commands: &'a [Command]) -> Option<Shot<'a>> {
    let area = match commands {
        [Command::BeginScene(_), Command::Viewport(area), ..] => *area,
        [Command::BeginScene(_), ..] => Rect { x: 0.0, y: 0.0, ..layer.area },
        _ => return None,
    };
    Some(Shot { picture: layer.picture, commands: &commands[..span(commands)], area })
}

/// How many commands the first item has.
fn span(commands: &[Command]) -> usize {
    let mut depth = 0;
    let closes = |command: &Command| {
        match command {
            Command::Clip(_) | Command::BeginScene(_) => depth += 1,
            Command::Unclip | Command::EndScene => depth -= 1,
            _ => {}
        }
        depth == 0
    };
    commands.iter().position(closes).map_or(commands.len(), |last| last + 1)
}

fn bounds(command: &Command, typesetter: &mut Typesetter) -> Rect {
    let grown =
        |rect: Rect, margin: f32| Rect::around(rect.center(), rect.size().abs() + 2.0 * margin);
    match command {
        Command::Fill(shape, _) | Command::Clip(shape) => shape.bounds(),
        Command::Stroke(shape, width, _) if *width > 0.0 => grown(shape.bounds(), width / 2.0),
        Command::Image(_, area) => *area,
        Command::Text(text) if text.size > 0.0 && !text.words.is_empty() => typesetter.reach(text),
        _ => Rect::default(),
    }
}

/// The items that show on a display, from back to front.
pub(crate) fn items<'a>(
    layers: &'a [Layer],
    display: Area,
    scale: f32,
    typesetter: &mut Typesetter,
) -> Vec<Item<'a>> {
    let mut items: Vec<Item> =
        Vec::with_capacity(layers.iter().map(|layer| layer.picture.commands.len()).sum());
    for layer in layers {
        let (canvas, mut rest) = (Area::nearest(layer.area, scale), layer.picture.commands());
        while let Some(commands) =
            rest.split_off(..span(rest)).filter(|commands| !commands.is_empty())
        {
            let shot = shot(layer, commands);
            let area = match &shot {
                Some(shot) => Area::nearest(shot.area, scale),
                None => Area::around(bounds(&commands[0], typesetter), scale),
            };
            let area = area.moved(canvas.low).within(canvas).within(display);
            if shot.is_some() && commands.iter().any(|command| matches!(command, Command::Sky(_))) {
                items.retain(|under| !area.holds(under.area));
            }
            items.extend(Some(Item { layer, canvas, commands, area }).filter(|_| !area.is_empty()));
        }
    }
    items
}
