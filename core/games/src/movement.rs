//! `[movement]`: how long the player's actions take. A key tap takes no time; a squat takes seconds.

use headlong_core::options::{Options, Read};
use headlong_core::{Direction, Exits};

/// The seconds that one movement takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// From starting it until the game hears of it, the input's latency included.
    pub perform: f64,
    /// From then until another can be started.
    pub recover: f64,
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

    /// The movement that turns this way.
    pub fn effort(&self, direction: Direction) -> Effort {
        if direction == Direction::Left { self.left } else { self.right }
    }

    /// The longest that any of these turns takes to perform.
    pub(crate) fn lead(&self, exits: Exits) -> f64 {
        let side = |direction| {
            if exits.contains(direction) { self.effort(direction).perform } else { 0.0 }
        };
        side(Direction::Left).max(side(Direction::Right))
    }

    pub(crate) fn longest_recovery(&self) -> f64 {
        self.left.recover.max(self.right.recover)
    }
}
