//! The directors, which steer a running game: `dev`, `showcase`, `replay`, and live config.

mod builder;
mod console;
mod controls;
mod desk;
mod flash_guard;
mod inspector;
mod panel;
mod projector;
mod reload;
mod saves;
mod showcase;
mod tuner;

pub use desk::{Desk, Start};
pub use projector::Projector;
pub use showcase::{Arrangement, Showcase};
pub use tuner::Tuner;

use headlong_config::Entry;

/// The id of the bots that play while no one else does.
const AUTOPILOT: &str = "autopilot";

/// A bot for each player.
fn autopilots(players: u8) -> impl Iterator<Item = Entry> {
    let mut bot = Entry::input("bot");
    bot.id = AUTOPILOT.into();
    bot.for_each_of(players)
}

/// Starts a game from the title, and another a few seconds after each ends.
fn keep_playing(show: &mut headlong_play::Show) {
    use headlong_plugin_api::core::{Action, Phase};
    const BREATH: f64 = 1.4;
    let has_rested = show.session.ended_at().is_some_and(|t| show.session.now() > t + BREATH);
    if show.session.phase() == Phase::Title || (has_rested && !show.unattended) {
        show.session.act(0, Action::START);
    }
}
