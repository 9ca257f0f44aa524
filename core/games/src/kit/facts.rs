//! Facts: tells plugins what sort of game this is.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Axis, Event};

#[derive(Default)]
pub(crate) struct Facts {
    pub(crate) name: &'static str,
    pub(crate) actions: Vec<Action>,
    pub(crate) axes: Vec<Axis>,
    pub(crate) counts_points: bool,
    pub(crate) is_in_step: bool,
}

impl Facts {
    /// Of a game that is played by presses and scored in points.
    pub(crate) fn of_presses(name: &'static str, actions: Vec<Action>) -> Self {
        Self { name, actions, counts_points: true, ..Self::default() }
    }
}

impl Controller for Facts {
    fn wiring(&self) -> Wiring {
        Wiring { name: "facts", hears: &[], publishes: &[] }
    }

    fn hear(&mut self, _: &Event, _: &mut Outbox) {}

    fn describe(&self, page: &mut Page) {
        page.game.name = self.name.into();
        page.game.actions.clone_from(&self.actions);
        page.game.axes.clone_from(&self.axes);
        page.game.counts_points = self.counts_points;
        page.game.is_in_step = self.is_in_step;
    }
}
