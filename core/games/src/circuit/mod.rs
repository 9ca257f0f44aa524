//! Circuit: do each exercise once, round after round.

mod exercises;

use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Direction, Exits, Outcome, PlayerId};

use self::exercises::Exercises;
use crate::kit::{Facts, Held, Judged, Tally, with};
use crate::session::Plan;
use crate::{Common, Feature, GameInfo, Rules};

pub(crate) static INFO: GameInfo = GameInfo {
    view: "cards",
    cannot: &[(
        Feature::AnyWay,
        "Each exercise has its own action, so use --preset one-switch for one key.",
    )],
    ..GameInfo::new("circuit", read)
};

#[derive(Clone, Debug, PartialEq)]
struct Circuit {
    common: Common,
    /// Each one's side, which is its action, and its name.
    exercises: Vec<(Direction, String)>,
    /// `None` in a session whose sets end the game.
    rounds: Option<u32>,
    /// The time to start each exercise in.
    seconds: f64,
}

fn read(options: &mut Options, common: &Common) -> Read<Arc<dyn Rules>> {
    let rules = options.section("circuit", |o| {
        let exercises = read_exercises(o)?;
        let help = "How often the whole circuit is done, unless there are sets";
        let rounds = o.number("rounds", help, 5, 1..=10_000)?;
        Ok(Circuit {
            common: common.clone(),
            exercises,
            rounds: common.session.repetitions.is_none().then_some(rounds),
            seconds: o.number("seconds", "The time to start each exercise in", 4.0, 0.5..=600.0)?,
        })
    })?;
    Ok(Arc::new(rules))
}

fn read_exercises(o: &mut Options) -> Read<Vec<(Direction, String)>> {
    let sides: Vec<_> = Direction::all().map(|side| (side.name(), side)).collect();
    let help =
        "Each like { action = \"down\", name = \"Squat\" }; the four main directions if unset";
    let exercises = o.rows("exercises", help, |row| {
        let side = row.optional_choice("action", "Its action", &sides)?;
        let name = row.text("name", "What to call it", "")?;
        let side = row.required("action", side)?;
        Ok((side, if name.trim().is_empty() { side.label() } else { name }))
    })?;
    if exercises.is_empty() {
        return Ok(Direction::all().take(4).map(|side| (side, side.label())).collect());
    }
    for side in Direction::all() {
        if exercises.iter().filter(|(own, _)| *own == side).count() > 1 {
            let problem = format!("has `{side}` twice. Give each exercise its own action.");
            return Err(o.error("exercises", problem));
        }
    }
    Ok(exercises)
}

impl Rules for Circuit {
    fn build(&self, players: PlayerId, _: u64) -> Bus {
        let actions = self.exercises.iter().map(|(side, _)| side.action()).collect();
        let plan = Plan { facts: Facts::of_presses(INFO.name, actions), ..Plan::default() };
        self.common.build(players, plan, |player| {
            let exercises = Judged::new(Exercises::new(self, player), self.common.session.wait);
            vec![with(Held::new(exercises)), with(Tally::default())]
        })
    }

    fn beyond_two_ways(&self) -> Option<&'static str> {
        let is_two_way = self.exercises.iter().all(|&(side, _)| Exits::BOTH.contains(side));
        (!is_two_way).then_some("other movements, in `circuit.exercises`")
    }

    /// The exercise that was done or, if none was, those that were left to do.
    fn name_of(&self, outcome: &Outcome) -> String {
        let mut names = Vec::new();
        for (side, name) in &self.exercises {
            let was_asked = match outcome.chosen {
                Some(chosen) if outcome.is_repetition() => chosen == side.action(),
                _ => outcome.sides.contains(*side),
            };
            if was_asked {
                names.push(name.as_str());
            }
        }
        names.join(" or ")
    }
}
