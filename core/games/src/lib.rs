//! The rules: one folder a game, one file a controller.
//!
//! Everything here is pure. There is no clock, file, thread or global, so a run is a function of
//! its settings, its seed and its timestamped actions.

mod arena;
mod convoy;
mod countdown;
mod dice;
mod flight;
mod game;
mod lives;
mod movement;
pub mod runner;
mod running;
mod seats;
mod session;
mod sets;
mod taps;
mod team;
mod temple;
mod time_limit;
mod variants;
mod world;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Direction, PlayerId};

pub use crate::arena::PARTS;
pub use crate::movement::{Effort, Movement, Movements};
pub use crate::session::Session;
pub use crate::team::Team;

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Run, and turn before the path ends.
    Runner,
    /// Flap through the gaps.
    Flappy,
    /// Move on green, and hold still on red.
    RedLight,
    /// Do each exercise once.
    Circuit,
    /// Swipe cards, and keep the last.
    Favourites,
    /// Fly between the trees.
    Flight,
    /// Drive and shoot, as two.
    Convoy,
    /// Get past the robots, in first person.
    Arena,
}

/// A game, with its settings. Those of every game are always read, so that one config serves them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Which game it is.
    pub kind: Kind,
    /// The runner's settings. The other games take their lives, countdown, movement and time limit.
    pub settings: runner::Settings,
    taps: taps::Settings,
    flight: flight::Settings,
    convoy: convoy::Settings,
    arena: arena::Settings,
    level: world::Level,
}

impl Game {
    /// Reads `game`, and then the games' own settings.
    pub fn read(options: &mut Options) -> Read<Self> {
        use Kind::*;
        let kinds = [
            ("runner", Runner),
            ("flappy", Flappy),
            ("red-light", RedLight),
            ("circuit", Circuit),
            ("favourites", Favourites),
            ("flight", Flight),
            ("convoy", Convoy),
            ("arena", Arena),
        ];
        let kind = options.choice("game", "The game to play", &kinds)?;
        let game = Self {
            kind,
            settings: runner::Settings::read(options)?,
            taps: taps::Settings::read(options)?,
            flight: options.section("flight", flight::Settings::read)?,
            convoy: options.section("convoy", convoy::Settings::read)?,
            arena: options.section("arena", arena::Settings::read)?,
            level: options.section("level", |o| match kind {
                Convoy => world::Level::read(o, convoy::kinds::ALL, Some(&convoy::kinds::BUGGY)),
                Arena => world::Level::read(o, arena::kinds::ALL, Some(&arena::kinds::SCOUT)),
                _ => world::Level::read(o, &[convoy::kinds::ALL, arena::kinds::ALL].concat(), None),
            })?,
        };
        if kind != Runner && game.settings.team != Team::Race {
            return Err(options.error(
                "team.mode",
                "is only for the runner. Set it to \"race\", where everyone plays their own game.",
            ));
        }
        if kind == Circuit && game.settings.session.any_way {
            return Err(options.error("session.any_way", "does not go with a circuit, which takes each action in turn. For one key, use --preset one-switch."));
        }
        Ok(game)
    }

    /// Refuses a level that cannot be finished. This is apart from [`read`](Self::read), as a
    /// recording of such a level must still open.
    pub fn check_level(&self, options: &Options) -> Read<()> {
        /// The metres that a scout can clear by hopping.
        const LONGEST_HOP: f32 = 10.0;
        match self.kind {
            Kind::Convoy => {
                if self.time_limit().is_some() {
                    world::check_time(&self.level, self.convoy.top_speed(), options)?;
                }
                world::check_finishable(&self.level, self.convoy.widest_gap(), options)
            }
            Kind::Arena => world::check_finishable(&self.level, LONGEST_HOP, options),
            _ => Ok(()),
        }
    }

    /// Whether turns are taken by answering questions.
    pub fn is_quiz(&self) -> bool {
        self.kind == Kind::Runner && self.settings.variants.quiz.is_some()
    }

    /// The runner, with these settings.
    pub fn runner(settings: runner::Settings) -> Self {
        Self { settings, ..Self::read(&mut Options::default()).expect("the defaults are valid") }
    }

    /// Every action that any game answers to.
    pub fn every_action() -> impl Iterator<Item = Action> {
        Direction::all()
            .map(Direction::action)
            .chain([Action::LANE_LEFT, Action::LANE_RIGHT, Action::TAP, Action::FIRE])
            .chain(arena::ACTIONS)
    }

    /// The id of the message that says how to play.
    pub fn aim(&self) -> &'static str {
        match self.kind {
            Kind::Runner if self.is_quiz() => "aim-quiz",
            Kind::Runner if self.settings.team == Team::Versus => "aim-versus",
            Kind::Runner if self.settings.team != Team::Race => "aim-coop",
            Kind::Runner if self.settings.obstacles.is_on() => "aim-temple",
            Kind::Runner => "aim",
            Kind::Flappy => "aim-flappy",
            Kind::RedLight => "aim-red-light",
            Kind::Circuit => "aim-circuit",
            Kind::Favourites => "aim-favourites",
            Kind::Flight => "aim-flight",
            Kind::Convoy => "aim-convoy",
            Kind::Arena => "aim-arena",
        }
    }

    /// The lives that a player starts with; `None` for unlimited.
    pub fn lives(&self) -> Option<u32> {
        let usual = self.settings.rules.lives;
        // A session that no one can lose is one in flight too.
        if self.kind == Kind::Flight { usual.and(self.flight.lives) } else { usual }
    }

    /// How many play it, for a game that takes no other number.
    pub fn players(&self) -> Option<PlayerId> {
        match self.kind {
            Kind::Convoy => Some(2),
            Kind::Arena => Some(1),
            _ => None,
        }
    }

    /// Whether so many can play it.
    pub fn suits(&self, players: PlayerId) -> bool {
        self.players().is_none_or(|needed| needed == players)
    }

    /// Seconds until a level's exit is shut, unless no one can lose.
    fn time_limit(&self) -> Option<f64> {
        let own = self.level.seconds.filter(|_| self.settings.rules.lives.is_some());
        own.map(|seconds| seconds / self.settings.session.pace)
    }

    /// Whether this is the runner with nothing but turns to the left and right, each player for themselves.
    pub fn is_plain(&self) -> bool {
        self.kind == Kind::Runner && self.settings.is_plain()
    }

    /// Whether a run of this game can go on as `other`. Anything but a change of the plain runner's
    /// numbers, or of the arena's weapons and parts, is another list of controllers, or was laid out ahead for the old ones.
    pub fn can_become(&self, other: &Self) -> bool {
        let has_the_shape = self.settings.session.has_the_shape_of(&other.settings.session)
            && self.settings.variants == other.settings.variants;
        *other == Self { arena: self.arena.tuned_as(&other.arena), ..self.clone() }
            || (self.is_plain() && other.is_plain() && has_the_shape)
    }

    /// Gives these settings to a run whose game [can become](Self::can_become) this one.
    pub fn retune(&self, run: &mut Bus) {
        if self.is_plain() {
            run.retune(&self.settings);
        } else if self.kind == Kind::Arena {
            run.retune(&self.arena);
        }
    }

    /// A new run, waiting at its title for [`Action::START`].
    pub fn build(&self, players: PlayerId, seed: u64) -> Bus {
        match self.kind {
            Kind::Runner => runner::build(&self.settings, players, seed),
            Kind::Flight => flight::build(self, players, seed),
            Kind::Convoy => convoy::build(self, players),
            Kind::Arena => arena::build(self, players, seed),
            _ => taps::build(self, players, seed),
        }
    }
}
