//! Finds where a frame differs from the one before, by comparing their items in order.

use headlong_plugin_api::wire::list::Command;

use crate::area::Area;
use crate::items::Item;

/// Each patch is tested against each item. With more such pairs, drawing it all is quicker.
const MOST_PAIRS: usize = 200_000;

/// What is remembered of the last frame.
#[derive(Default)]
pub(crate) struct Damage {
    scale: f32,
    marks: Vec<Mark>,
}

#[derive(Default)]
struct Mark {
    area: Area,
    /// The item's canvas and commands. Most things that change also move, so these are copied only
    /// once it has stayed in one place.
    content: Option<Box<(Area, Vec<Command>)>>,
}

impl Mark {
    /// Remembers an item, and says whether it differs from the last.
    fn take(&mut self, item: &Item) -> bool {
        if std::mem::replace(&mut self.area, item.area) != item.area {
            self.content = None;
            return true;
        }
        if self.content.as_deref().is_some_and(|it| it.0 == item.canvas && it.1 == item.commands) {
            return false;
        }
        // The same number can stand for another image or mesh by the next frame.
        let refers = |it: &Command| matches!(it, Command::Image(..) | Command::BeginScene(_));
        let is_whole = !item.commands.iter().any(refers);
        self.content = is_whole.then(|| Box::new((item.canvas, item.commands.to_vec())));
        true
    }
}

impl Damage {
    /// Areas that hold every pixel that has changed, and may overlap. `None` if it is better to draw
    /// the whole window, or its pixels were not `kept`.
    pub(crate) fn since_last(
        &mut self,
        items: &[Item],
        window: Area,
        scale: f32,
        kept: bool,
        mut is_quick: impl FnMut(&Item) -> bool,
    ) -> Option<Vec<Area>> {
        let (mut changed, most) = (Vec::new(), MOST_PAIRS / items.len().max(1));
        let mut note = |area: Area| {
            if area.touches(window) && changed.len() <= most {
                changed.push(area.in_eights().within(window));
            }
        };
        self.marks.iter().skip(items.len()).for_each(|gone| note(gone.area));
        self.marks.resize_with(items.len(), Mark::default);
        for (mark, item) in self.marks.iter_mut().zip(items) {
            let was = mark.area;
            match mark.take(item) {
                true if was.touches(item.area) => note(was.and(item.area)),
                true => [was, item.area].into_iter().for_each(&mut note),
                false => {}
            }
        }
        let has_scene = || items.iter().any(|item| item.layer.picture.has_scene());
        let is_rescaled = std::mem::replace(&mut self.scale, scale) != scale;
        if !kept || is_rescaled || changed.len() > most || has_scene() {
            return None;
        }

        // An outline is traced whole for each patch that it touches, so those patches are joined.
        let traced: Vec<_> =
            items.iter().filter(|item| !is_quick(item)).map(|item| item.area).collect();
        let (slow, mut patches): (Vec<_>, Vec<_>) =
            changed.into_iter().partition(|area| traced.iter().any(|it| it.touches(*area)));
        patches.extend(Area::patches(slow));
        let pixels: usize = patches.iter().map(|patch| patch.pixels()).sum();
        (pixels < window.pixels() / 2).then_some(patches)
    }
}
