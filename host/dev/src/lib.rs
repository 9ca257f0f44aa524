//! The tools, which steer a running game: `dev`, `showcase`, `replay`, and live config.

mod builder;
mod console;
mod controls;
mod dev_tool;
mod flash_guard;
mod inspector;
mod panel;
mod reload;
mod replay_controls;
mod saves;
mod showcase;
mod tuner;

pub use dev_tool::{DevTool, Start};
pub use replay_controls::ReplayControls;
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
fn keep_playing(app: &mut headlong_play::App) {
    use headlong_plugin_api::core::{Action, Phase};
    const BREATH: f64 = 1.4;
    let has_rested =
        app.engine.session.ended_at().is_some_and(|t| app.engine.session.game_time() > t + BREATH);
    if app.engine.session.phase() == Phase::Title || (has_rested && app.engine.mode.is_attended()) {
        app.engine.session.act(0, Action::START);
    }
}
