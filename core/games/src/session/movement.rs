//! `[movement]`: how long the player's actions take. A key tap takes no time; a squat takes seconds.

use headlong_core::options::{Options, Read};
use headlong_core::{Choice, Direction, Exits, MOST_PLAYERS, PlayerId};

/// The seconds that one movement takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// From starting it until the game hears of it, the input's latency included.
    pub perform: f64,
    /// From then until another can be started.
    pub recover: f64,
}

impl Effort {
    /// A choice that takes this long.
    pub(crate) fn fit(self, choice: Choice) -> Choice {
        Choice { perform: self.perform as f32, recover: self.recover as f32, ..choice }
    }

    fn or_slower(self, other: Self) -> Self {
        Self { perform: self.perform.max(other.perform), recover: self.recover.max(other.recover) }
    }
}

/// The player's movement on each side. They can differ, as after a stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Movement {
    /// To turn left.
    pub left: Effort,
    /// To turn right.
    pub right: Effort,
}

impl Movement {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        const SECONDS: std::ops::RangeInclusive<f64> = 0.0..=60.0;
        let perform =
            o.number("perform", "Seconds from starting a movement until it counts", 0.0, SECONDS)?;
        let recover =
            o.number("recover", "Seconds after that before the next can start", 0.0, SECONDS)?;
        let latency =
            o.number("latency", "Seconds that the input takes to report it", 0.0, 0.0..=5.0)?;
        let mut side = |name| {
            o.section(name, |o| {
                let own_perform =
                    o.optional_number("perform", "`perform`, for this action alone", SECONDS)?;
                let own_recover =
                    o.optional_number("recover", "`recover`, for this action alone", SECONDS)?;
                Ok(Effort {
                    perform: own_perform.unwrap_or(perform) + latency,
                    recover: own_recover.unwrap_or(recover),
                })
            })
        };
        Ok(Self { left: side("left")?, right: side("right")? })
    }

    /// The movement that goes this way. One that has no side takes as long as the slower side.
    #[inline]
    pub fn effort(&self, direction: Direction) -> Effort {
        match direction.x() {
            ..0.0 => self.left,
            0.0 => self.slowest(),
            _ => self.right,
        }
    }

    #[inline]
    pub(crate) fn slowest(&self) -> Effort {
        self.left.or_slower(self.right)
    }

    /// A choice, with the time that its movement takes.
    pub(crate) fn fit(&self, choice: Choice) -> Choice {
        self.effort(choice.side).fit(choice)
    }

    /// The longest that any of these turns takes to perform.
    #[inline]
    pub(crate) fn lead(&self, exits: Exits) -> f64 {
        match exits {
            Exits::LEFT => self.left.perform,
            Exits::RIGHT => self.right.perform,
            Exits::BOTH => self.slowest().perform,
            _ => exits.iter().map(|exit| self.effort(exit).perform).fold(0.0, f64::max),
        }
    }
}

/// `[[movement.players]]`: the players whose movement is not the common one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Movements(Vec<(PlayerId, Movement)>);

impl Movements {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let help = "Players with a movement of their own, each like { player = 1, perform = 2 }";
        let own = o.rows("players", help, |row| {
            let player = row.optional_number("player", "Who, from 0", 0..=MOST_PLAYERS - 1)?;
            let movement = Movement::read(row)?;
            Ok((row.required("player", player)?, movement))
        });
        own.map(Self)
    }

    /// A player's own movement, if they have one.
    pub fn of(&self, player: PlayerId) -> Option<Movement> {
        self.0.iter().rfind(|(whose, _)| *whose == player).map(|&(_, movement)| movement)
    }

    /// The movement that allows for every player's, where those with none of their own have `common`.
    pub(crate) fn slowest(&self, common: Movement, players: PlayerId) -> Movement {
        let slower = |a: Movement, b: Movement| Movement {
            left: a.left.or_slower(b.left),
            right: a.right.or_slower(b.right),
        };
        (0..players)
            .map(|player| self.of(player).unwrap_or(common))
            .fold(Movement::default(), slower)
    }
}
