//! What the menu says of a game that is over.

use headlong_config::Language;
use headlong_plugin_api::core::{Player, Snapshot, Stance};

use crate::Engine;
use crate::best::top_score;

/// A class's results would not fit, so the rest are left to the list of players.
const MOST_LISTED: usize = 4;

/// The best score so far, in words.
pub(super) fn best(game: &Snapshot, engine: &Engine) -> Option<String> {
    let score = game.score_of(&Player { score: engine.best.before?, ..Player::default() });
    Some(engine.settings().language.fill("best", [("score", score.into())]))
}

pub(super) fn heading(game: &Snapshot, language: &Language) -> String {
    let is_out = |player: &Player| player.stance == Stance::Fallen || player.lives == Some(0);
    if let Some(winner) = game.winner {
        language.fill("wins", [("name", game.name_of(winner).into())])
    } else if game.players.iter().all(is_out) {
        language.get("game-over")
    } else {
        language.get("well-done")
    }
}

pub(super) fn lines(game: &Snapshot, engine: &Engine) -> Vec<String> {
    let language = engine.settings().language;
    let played = engine.session.game();
    let mut lines = Vec::from_iter(played.dose(game).map(|dose| language.say(&dose)));
    let own = played.rules.result(game);
    if own.is_empty() {
        lines.extend(scores(game, language));
    }
    lines.extend(language.say_all(&own));
    lines.truncate(MOST_LISTED);
    if engine.best.before.is_some_and(|best| top_score(game).floor() > best.floor()) {
        lines.push(language.get("new-best"));
    } else {
        lines.extend(best(game, engine));
    }
    // A level is the same whatever the seed.
    if played.info.level.is_none() {
        lines.push(language.fill("seed", [("seed", game.seed.to_string().into())]));
    }
    lines
}

/// Each player's score, the winner's first.
fn scores(game: &Snapshot, language: &Language) -> Vec<String> {
    if let [player] = &game.players[..] {
        return vec![language.fill("points", [("points", player.score.floor().into())])];
    }
    let mut ranked: Vec<_> = (0..).zip(&game.players).collect();
    ranked.sort_by_key(|&(id, player)| {
        (game.winner != Some(id), player.stance == Stance::Fallen, -(player.score as i64))
    });
    ranked
        .iter()
        .map(|&(id, player)| format!("{}: {}", game.name_of(id), game.score_of(player)))
        .collect()
}
