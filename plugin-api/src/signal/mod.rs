//! The one stage that turns any signal into actions and axes: a tilt, a weight, a loudness, a pad's axis.
//!
//! An input names its signals and feeds their values to a [`Listener`]. That gives it the options
//! that every such input has, a thread for its device, and `headlong calibrate`.
//!
//! ```
//! use headlong_plugin_api::prelude::*;
//! use headlong_plugin_api::signal::{Listener, Trigger, Tuning};
//!
//! struct Dial(Listener);
//!
//! impl Input for Dial {
//!     const SOURCE: Source = Source::Device;
//!
//!     fn new(options: &mut Options) -> Result<Self> {
//!         let usual = [(Action::LEFT, -40.0), (Action::RIGHT, 40.0)];
//!         let usual = usual.map(|(action, reach)| Trigger::new("dial", action, reach));
//!         Ok(Self(Listener::new(options, Tuning::default(), &usual)?))
//!     }
//!
//!     fn start(&mut self, waker: Waker) -> Result<()> {
//!         self.0.start(waker, |feed| {
//!             while feed.is_wanted() {
//!                 feed.value("dial", std::fs::read_to_string("dial.txt")?.trim().parse()?);
//!                 std::thread::sleep(std::time::Duration::from_millis(20));
//!             }
//!             Ok(())
//!         });
//!         Ok(())
//!     }
//!
//!     fn update(&mut self, game: &Snapshot, out: &mut Actions) {
//!         self.0.update(game, out);
//!     }
//! }
//! ```

mod channel;
mod listener;
mod shaper;
mod tuning;

pub use listener::{Feed, Listener, Readings};
pub use shaper::Shaper;
pub use tuning::{Trigger, Tuning};

#[cfg(test)]
mod tests;
