//! Flappy: flap through the openings.

mod bird;

use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, PlayerId};

use self::bird::Bird;
use crate::kit::{Facts, Held, Judged, Tally, with};
use crate::session::Plan;
use crate::{Common, GameInfo, Rules};

pub(crate) static INFO: GameInfo =
    GameInfo { view: "map", actions: &[Action::TAP], ..GameInfo::new("flappy", read) };

#[derive(Debug, PartialEq)]
struct Flappy {
    common: Common,
    /// The height of each opening, in metres.
    opening: f64,
}

fn read(options: &mut Options, common: &Common) -> Read<Arc<dyn Rules>> {
    let help = "The height of each opening, in metres; the sky is 10";
    let opening = options.section("flappy", |o| o.number("opening", help, 3.8, 2.8..=7.0))?;
    Ok(Arc::new(Flappy { common: common.clone(), opening }))
}

impl Rules for Flappy {
    fn build(&self, players: PlayerId, seed: u64) -> Bus {
        let session = &self.common.session;
        let plan =
            Plan { facts: Facts::of_presses(INFO.name, vec![Action::TAP]), ..Plan::default() };
        self.common.build(players, plan, |player| {
            let effort = self.common.movement_of(player).slowest();
            let bird = Bird::new(self.opening, effort, session.pace, seed);
            vec![with(Held::new(Judged::new(bird, session.wait))), with(Tally::default())]
        })
    }
}
