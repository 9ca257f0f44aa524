//! What the menu says of a game that is over.

use headlong_config::{GameKind, Team};
use headlong_plugin_api::core::{Gauge, Player, PlayerId, Snapshot, Stance};

use crate::Show;
use crate::scores::top_score;
use crate::stage::progress;

/// A class's results would not fit, so the rest are left to the list of players.
const MOST_LISTED: usize = 4;

/// The best score so far, in words.
pub(super) fn best(game: &Snapshot, show: &Show) -> Option<String> {
    let score = game.score_of(&Player { score: show.best?, ..Player::default() });
    Some(show.settings.language.fill("best", [("score", score.into())]))
}

/// The heading and the lines.
pub(super) fn words(game: &Snapshot, show: &Show) -> (String, Vec<String>) {
    let language = show.settings.language;
    let is_standing = |player: &Player| player.stance != Stance::Fallen;
    let mut ranked: Vec<(PlayerId, &Player)> = (0..).zip(&game.players).collect();
    let merit = |player: &Player| (is_standing(player), player.score.floor(), player.lives);
    ranked.sort_by(|a, b| merit(b.1).partial_cmp(&merit(a.1)).unwrap_or(std::cmp::Ordering::Equal));

    let result = |&(id, player): &(PlayerId, &Player)| match (&player.card, game.players.len()) {
        (Some(card), 1) => language.fill("you-keep", [("card", card.words.clone().into())]),
        (Some(card), _) => format!("{}: {}", game.name_of(id), card.words),
        (_, 2..) => format!("{}: {}", game.name_of(id), game.score_of(player)),
        _ if let Some(turns) = progress::turns_made(game) => {
            language.fill("you-made", [("count", turns.into())])
        }
        _ if game.counts_points => {
            language.fill("points", [("points", player.score.floor().into())])
        }
        _ if show.settings.game.kind == GameKind::Flight => {
            language.fill("you-flew", [("metres", player.score.floor().into())])
        }
        _ => language.fill("you-ran", [("metres", player.score.floor().into())]),
    };
    let is_record = show.best.is_some_and(|best| top_score(game).floor() > best.floor());
    let best = if is_record { Some(language.get("new-best")) } else { best(game, show) };
    let seed = language.fill("seed", [("seed", game.seed.to_string().into())]);
    let heading = match ranked[..] {
        [(id, first), (_, second), ..]
            if show.settings.game.settings.team == Team::Versus && merit(first) > merit(second) =>
        {
            language.fill("wins", [("name", game.name_of(id).into())])
        }
        _ => language.get(if game.players.iter().any(is_standing) {
            "well-done"
        } else {
            "game-over"
        }),
    };
    if let Some((elapsed, hits)) = game.gauge(Gauge::ELAPSED).zip(game.gauge(Gauge::HITS)) {
        let shots = hits.max.unwrap_or(0.0);
        let accuracy = [
            ("hits", hits.value),
            ("shots", shots),
            ("percent", (100.0 * hits.value / shots.max(1.0)).round()),
        ];
        let lines = [
            language.fill("level-time", [("clock", progress::clock(elapsed.value).into())]),
            language.fill("level-accuracy", accuracy.map(|(name, number)| (name, number.into()))),
            language.fill("points", [("points", top_score(game).floor().into())]),
        ];
        return (heading, lines.into_iter().chain(best).collect());
    }
    (heading, ranked.iter().take(MOST_LISTED).map(result).chain(best).chain([seed]).collect())
}
