//! Red light: move on green, and hold still on red.

mod light;

use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Gauge, PlayerId, Snapshot};

use self::light::Light;
use crate::kit::{Facts, Held, Judged, Tally, with};
use crate::session::Plan;
use crate::{Common, GameInfo, Message, Rules};

pub(crate) static INFO: GameInfo =
    GameInfo { actions: &[Action::TAP], ..GameInfo::new("red-light", read) };

#[derive(Clone, Debug, PartialEq)]
struct RedLight {
    common: Common,
    /// The steps that win; `None` in a session whose sets end the game.
    goal: Option<u32>,
    /// The usual seconds of each light.
    green: f64,
    red: f64,
}

fn read(options: &mut Options, common: &Common) -> Read<Arc<dyn Rules>> {
    let rules = options.section("red_light", |o| {
        let goal =
            o.number("goal", "The steps that win, unless there are sets", 20, 1..=100_000)?;
        Ok(RedLight {
            common: common.clone(),
            goal: common.session.repetitions.is_none().then_some(goal),
            green: o.number("green", "Seconds of green, give or take a third", 3.5, 1.5..=600.0)?,
            red: o.number("red", "Seconds of red, give or take a third", 2.5, 0.5..=600.0)?,
        })
    })?;
    Ok(Arc::new(rules))
}

impl Rules for RedLight {
    fn build(&self, players: PlayerId, seed: u64) -> Bus {
        let plan =
            Plan { facts: Facts::of_presses(INFO.name, vec![Action::TAP]), ..Plan::default() };
        self.common.build(players, plan, |player| {
            let light = Judged::new(Light::new(self, player, seed), self.common.session.wait);
            vec![with(Held::new(light)), with(Tally::default())]
        })
    }

    fn progress(&self, game: &Snapshot) -> Vec<Message> {
        let Some(&Gauge { value, max: Some(goal), .. }) = game.gauge(Gauge::STEPS) else {
            return Vec::new();
        };
        vec![Message::new("repetitions").number("done", value).number("all", goal)]
    }
}
