//! What every game is played with: lives, the player's movement, sets and rests, a time limit, a window
//! that adapts, teams and one switch. All of it goes by cues and outcomes, and knows no game.

mod adaptive;
mod movement;
mod one_switch;
mod progress;
mod referee;
mod scan;
mod sets;
mod shape;
mod shared_lives;
pub mod shared_picture;
mod team;
mod time_limit;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Name, PlayerId};

use self::adaptive::Adaptive;
pub use self::movement::{Effort, Movement, Movements};
pub use self::one_switch::OneSwitch;
use self::referee::Referee;
pub use self::scan::scan_answers;
use self::sets::Sets;
pub use self::shape::SessionShape;
use self::shared_lives::SharedLives;
pub use self::team::Team;
pub(crate) use self::time_limit::TimeLimit;
use crate::GameInfo;
use crate::kit::{Countdown, Facts, GameFlow, Lives, Slot, read_lives, with};
use crate::world::Level;

/// The settings that every game takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Common {
    /// `None` for unlimited.
    pub lives: Option<u32>,
    /// Seconds before the start.
    pub countdown: f64,
    /// How long the players' movements take.
    pub movement: Movement,
    /// The players whose movement is their own.
    pub movements: Movements,
    /// Whether a game with a level slows down for a slow movement.
    pub(crate) slows_world: bool,
    /// When the game ends, and what helps the player.
    pub session: SessionShape,
    /// How several play.
    pub team: Team,
    /// Whether a co-operative team has one stock of lives.
    pub(crate) shares_lives: bool,
    pub(crate) level: Level,
}

/// What a game tells the session about itself, as a run is built.
#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) facts: Facts,
    /// Seconds from the last death to the end of the game.
    pub(crate) outro: f64,
    /// The only thing asked that sets and an adaptive window count; `None` for everything.
    pub(crate) counts_only: Option<Name>,
}

impl Common {
    /// Reads them, for one game. The other keys in `[rules]` are left for the runner.
    pub fn read(o: &mut Options, game: &GameInfo) -> Read<Self> {
        let (lives, countdown) = o.part_of("rules", |o| {
            let lives = read_lives(o, "Misses that end the game", 3)?;
            Ok((lives, o.number("countdown", "Seconds before the start", 3.0, 0.0..=600.0)?))
        })?;
        let (movement, movements, slows_world) = o.section("movement", |o| {
            let help = "Slow a game with a level down, so that there is time for each movement";
            Ok((Movement::read(o)?, Movements::read(o)?, o.flag("slows_world", help, true)?))
        })?;
        let session = o.section("session", SessionShape::read)?;
        let (team, shares_lives) = o.section("team", |o| {
            let help = "In `coop`, the team has one stock of lives";
            Ok((Team::read(o)?, o.flag("shares_lives", help, true)?))
        })?;
        Ok(Self {
            lives,
            countdown,
            movement,
            movements,
            slows_world,
            session,
            team,
            shares_lives,
            level: o.section("level", |o| Level::read_for(o, game))?,
        })
    }

    /// One player's movement.
    pub fn movement_of(&self, player: PlayerId) -> Movement {
        self.movements.of(player).unwrap_or(self.movement)
    }

    /// Whether so many players all take the same time over their movements.
    pub fn move_alike(&self, players: PlayerId) -> bool {
        (1..players).all(|player| self.movement_of(player) == self.movement_of(0))
    }

    /// A run of a game whose controllers for each player are `own`, with the session's after them.
    pub(crate) fn build(
        &self,
        players: PlayerId,
        plan: Plan,
        own: impl Fn(PlayerId) -> Vec<Slot>,
    ) -> Bus {
        let shared_lives = match self.team {
            Team::Coop(quorum) if self.shares_lives => {
                Some(SharedLives::new(self.lives, quorum, players))
            }
            _ => None,
        };
        let mut bus = Bus::new(players);
        bus.add(None, Box::new(GameFlow::new(players, self.countdown, plan.outro)));
        bus.add(None, Box::new(Countdown::default()));
        for player in 0..players {
            bus.add_all(Some(player), own(player));
            let session = [
                if shared_lives.is_some() { None } else { with(Lives::new(self.lives)) },
                Adaptive::for_session(&self.session, plan.counts_only).and_then(with),
                Sets::for_session(&self.session, plan.counts_only).and_then(with),
                self.session.seconds.map(TimeLimit::new).and_then(with),
            ];
            bus.add_all(Some(player), session);
        }
        let referee = if self.team == Team::Versus { with(Referee::new(players)) } else { None };
        bus.add_all(None, [shared_lives.and_then(with), referee, with(plan.facts)]);
        bus
    }

    /// The help that these give a player, in a few words each.
    pub(crate) fn assists(&self, player: PlayerId) -> Vec<String> {
        let mut assists = Vec::new();
        if self.session.pace != 1.0 {
            assists.push(format!("pace {}", self.session.pace));
        }
        let Movement { left, right } = self.movement_of(player);
        let sides = if left == right {
            vec![("movement", left)]
        } else {
            vec![("left", left), ("right", right)]
        };
        for (side, Effort { perform, recover }) in sides {
            if perform + recover > 0.0 {
                assists.push(format!("{side} {perform:.2} s + {recover:.2} s to recover"));
            }
        }
        for (holds, words) in [
            (self.session.wait, "waits at the turn"),
            (self.session.any_way, "any way"),
            (self.session.target_success.is_some(), "adaptive"),
            (self.lives.is_none(), "unlimited lives"),
        ] {
            if holds {
                assists.push(words.into());
            }
        }
        assists
    }
}
