//! The parts that games are built from.

mod countdown;
mod dice;
mod facts;
mod flow;
mod held;
mod judged;
mod lives;
mod running;
mod tally;

use headlong_core::Topic;
use headlong_core::bus::Controller;

pub(crate) use self::countdown::Countdown;
pub(crate) use self::dice::Dice;
pub(crate) use self::facts::Facts;
pub(crate) use self::flow::GameFlow;
pub(crate) use self::held::Held;
pub(crate) use self::judged::Judged;
pub(crate) use self::lives::{Lives, read_lives};
pub(crate) use self::running::Running;
pub(crate) use self::tally::Tally;

/// A place in a list of controllers, which a game's settings may leave empty.
pub(crate) type Slot = Option<Box<dyn Controller>>;

pub(crate) fn with(controller: impl Controller + 'static) -> Slot {
    Some(Box::new(controller))
}

/// Every topic that a controller hears, so that a wrapper passes on no other.
fn topics_heard_by(controller: &impl Controller) -> Vec<Topic> {
    let mut topics = controller.wiring().hears.to_vec();
    for wiring in controller.wrappings() {
        topics.extend(wiring.hears);
    }
    topics
}
