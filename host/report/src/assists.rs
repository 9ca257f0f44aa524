//! The help that a player had, in words.

use headlong_games::runner::Window;
use headlong_games::{Effort, Game, Kind};

pub(crate) fn describe(game: &Game, player: u8, window_scale: f64, has_bot: bool) -> String {
    let (settings, session) = (&game.settings, &game.settings.session);
    let window = match settings.rules.window {
        Window::Metres(metres) => format!("window {:.2} m", metres * window_scale),
        Window::Seconds(seconds) => format!("window {:.2} s", seconds * window_scale),
    };
    let effort = |side: &str, Effort { perform, recover }| {
        (perform + recover > 0.0)
            .then(|| format!("{side} {perform:.2} s + {recover:.2} s to recover"))
    };
    let movement = match settings.movements.of(player).unwrap_or(settings.movement) {
        both if both.left == both.right => [effort("movement", both.left), None],
        each => [effort("left", each.left), effort("right", each.right)],
    };
    let flags = [
        (session.wait, "waits at the turn"),
        (session.any_way, "any way"),
        (session.target_success.is_some(), "adaptive"),
        (settings.rules.acceleration == 0.0, "no speed-up"),
        (settings.rules.cooldown == 0.0, "no cool-down"),
        (game.lives().is_none(), "unlimited lives"),
        (has_bot, "bot or script"),
    ];
    let flags = flags.into_iter().map(|(holds, words)| holds.then(|| words.to_owned()));
    let pace = (settings.session.pace != 1.0).then(|| format!("pace {}", settings.session.pace));
    [(game.kind == Kind::Runner).then_some(window), pace]
        .into_iter()
        .chain(movement)
        .chain(flags)
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}
