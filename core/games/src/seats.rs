//! What every game's list of controllers is made with.

use headlong_core::bus::{Bus, Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Axis, Event, PlayerId};

use crate::countdown::Countdown;
use crate::game::GameFlow;

/// A place in a list, which a game's settings may leave empty.
pub(crate) type Seat = Option<Box<dyn Controller>>;

pub(crate) fn with(controller: impl Controller + 'static) -> Seat {
    Some(Box::new(controller))
}

/// A game with the controllers that all games have, and then each player's own. It ends `outro` seconds
/// after the last death.
pub(crate) fn bus(
    players: PlayerId,
    countdown: f64,
    outro: f64,
    billing: Billing,
    own: impl Fn(PlayerId) -> Vec<Seat>,
) -> Bus {
    let mut bus = Bus::new(players);
    bus.add(None, Box::new(GameFlow::new(players, countdown, outro)));
    bus.add(None, Box::new(Countdown::default()));
    for player in 0..players {
        bus.add_all(Some(player), own(player));
    }
    bus.add(None, Box::new(billing));
    bus
}

/// Billing: tells plugins what sort of game this is.
#[derive(Default)]
pub(crate) struct Billing {
    pub(crate) actions: Vec<Action>,
    pub(crate) axes: Vec<Axis>,
    pub(crate) counts_points: bool,
    pub(crate) is_in_step: bool,
}

impl Controller for Billing {
    fn wiring(&self) -> Wiring {
        Wiring { name: "billing", hears: &[], publishes: &[] }
    }

    fn hear(&mut self, _: &Event, _: &mut Outbox) {}

    fn describe(&self, page: &mut Page) {
        page.game.actions.clone_from(&self.actions);
        page.game.axes.clone_from(&self.axes);
        (page.game.counts_points, page.game.is_in_step) = (self.counts_points, self.is_in_step);
    }
}
