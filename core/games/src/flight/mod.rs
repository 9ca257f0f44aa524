//! Flight: a plane flies low through an endless forest, and banks to miss the trees.
//!
//! A place is so many metres `along` from the forest's near edge and `across` to the right, in `f64`.

mod controls;
mod course;
mod forest;
mod guide;
mod milestones;
mod plane;
mod route;
mod settings;
mod trees;

use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Axis, PlayerId, Snapshot};

use self::controls::Controls;
use self::forest::Forest;
use self::guide::Guide;
use self::milestones::Milestones;
use self::plane::Plane;
use self::settings::Settings;
use self::trees::Trees;
use crate::kit::{Facts, Held, Judged, with};
use crate::session::Plan;
use crate::{Common, GameInfo, Message, Rules};

pub(crate) static INFO: GameInfo =
    GameInfo { view: "3d", inputs: &["keyboard", "pointer"], ..GameInfo::new("flight", read) };

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    along: f64,
    across: f64,
}

#[derive(Debug, PartialEq)]
struct Flight {
    common: Common,
    settings: Settings,
}

fn read(options: &mut Options, common: &Common) -> Read<Arc<dyn Rules>> {
    let settings = options.section("flight", Settings::read)?;
    // Flight has lives of its own, but a session that no one can lose is one here too.
    let common = Common { lives: common.lives.and(settings.lives), ..common.clone() };
    Ok(Arc::new(Flight { common, settings }))
}

impl Rules for Flight {
    fn build(&self, players: PlayerId, seed: u64) -> Bus {
        let session = &self.common.session;
        let facts = Facts {
            name: INFO.name,
            actions: vec![Action::LEFT, Action::RIGHT, Action::DOWN],
            axes: vec![Axis::STEER, Axis::BRAKE],
            ..Facts::default()
        };
        let plan = Plan { facts, outro: self.settings.wreck, ..Plan::default() };
        self.common.build(players, plan, |player| {
            let movement = self.common.movement_of(player);
            let settings = self.settings.fitted(session, movement.slowest());
            let forest = Forest::new(settings, seed);
            vec![
                with(Held::new(Controls::new(session.any_way))),
                with(Held::new(Plane::new(settings))),
                with(Held::new(Trees::new(forest))),
                with(Milestones::new(&settings)),
                with(Held::new(Judged::new(
                    Guide::new(forest, movement, session.any_way),
                    session.wait,
                ))),
            ]
        })
    }

    fn result(&self, game: &Snapshot) -> Vec<Message> {
        if game.players.len() > 1 {
            return Vec::new();
        }
        vec![Message::new("you-flew").number("metres", game.player().score.floor())]
    }
}
