//! The games with no track. Each is one controller, with the runner's lives and time limit beside it.

mod circuit;
mod favourites;
mod flappy;
mod red_light;
mod tally;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Direction, PlayerId};

use crate::lives::Lives;
use crate::seats::{self, Billing, with};
use crate::time_limit::TimeLimit;
use crate::{Game, Kind};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    flappy: flappy::Settings,
    red_light: red_light::Settings,
    circuit: circuit::Settings,
    favourites: favourites::Settings,
}

impl Settings {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        Ok(Self {
            flappy: o.section("flappy", flappy::Settings::read)?,
            red_light: o.section("red_light", red_light::Settings::read)?,
            circuit: o.section("circuit", circuit::Settings::read)?,
            favourites: o.section("favourites", favourites::Settings::read)?,
        })
    }
}

/// Whether an action counts as the one tap, so that any input can play.
fn is_tap(action: Action) -> bool {
    matches!(action, Action::TAP | Action::CHOOSE) || Direction::of(action).is_some()
}

pub(crate) fn build(Game { kind, settings, taps, .. }: &Game, players: PlayerId, seed: u64) -> Bus {
    let actions = match kind {
        Kind::Circuit => taps.circuit.actions(),
        Kind::Favourites => vec![Action::LEFT, Action::RIGHT],
        _ => vec![Action::TAP],
    };
    let billing = Billing { actions, counts_points: true, ..Billing::default() };
    seats::bus(players, settings.rules.countdown, 0.0, billing, |player| {
        let (movement, pace) =
            (settings.movements.of(player).unwrap_or(settings.movement), settings.session.pace);
        let rule = match kind {
            Kind::Circuit => with(circuit::Circuit::new(&taps.circuit, movement, pace)),
            Kind::Favourites => with(favourites::Favourites::new(&taps.favourites, movement, seed)),
            Kind::RedLight => {
                with(red_light::RedLight::new(&taps.red_light, movement.slowest(), pace, seed))
            }
            _ => with(flappy::Flappy::new(&taps.flappy, movement.slowest(), pace, seed)),
        };
        // A deck has its own timer, and cannot be lost.
        let can_end = *kind != Kind::Favourites;
        let limit = settings.session.seconds.filter(|_| can_end).map(TimeLimit::new);
        vec![
            rule,
            with(tally::Tally::default()),
            with(Lives::new(settings.rules.lives.filter(|_| can_end))),
            limit.and_then(with),
        ]
    })
}
