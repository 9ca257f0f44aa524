//! The menu's front page: the title, the pause or the end.

use headlong_games::Team;
use headlong_plugin_api::Source;
use headlong_plugin_api::core::{Action, Phase, Snapshot};

use super::ending;
use super::pages::{Item, MenuAction, Page, QUIT, RESTART};
use crate::{Card, Engine};

const MOST_HINTS: usize = 4;

/// The item that starts or continues the game.
pub(super) fn go_on(engine: &Engine) -> (String, Item) {
    let id = match engine.session.phase() {
        Phase::Title => "start",
        Phase::Over => "play-again",
        _ => "continue",
    };
    (engine.settings().language.get(id), Item::Do(MenuAction::Act(Action::START)))
}

pub(super) fn items(engine: &Engine) -> Vec<(String, Item)> {
    let session = &engine.session;
    if !engine.mode.is_attended()
        || session.is_replay()
        || (session.is_locked() && session.phase() == Phase::Over)
    {
        return Vec::new();
    }
    let mut items = vec![go_on(engine)];
    if session.is_locked() {
        return items;
    }
    let mut add = |id, item| items.push((engine.settings().language.get(id), item));
    let asks_first = engine.settings().preferences.one_switch || session.has(Source::Device);
    if session.phase() == Phase::Suspended {
        add("start-again", if asks_first { Item::Open(Page::Restarting) } else { RESTART });
    }
    if session.config.request.remembers {
        add("settings", Item::Open(Page::Settings));
    }
    add("quit", if asks_first { Item::Open(Page::Leaving) } else { QUIT });
    items
}

pub(super) fn words(game: &Snapshot, engine: &Engine) -> Card {
    let language = engine.settings().language;
    let played = engine.session.game();
    let mut card = Card { link: engine.session.link(), ..Card::default() };
    match game.phase {
        Phase::Title => {
            card.heading = "HEADLONG".into();
            card.lines.extend(whose_profile(engine));
            // Where one switch scans the answers there is no side to turn to, and its hint says what to do.
            if !(game.preferences.one_switch && played.rules.scan_key().is_some()) {
                card.lines.push(language.get(&played.aim()));
            }
            match played.common.team {
                Team::Race => {}
                Team::Versus => card.lines.push(language.get("aim-versus")),
                Team::Coop(_) => card.lines.push(language.get("aim-coop")),
            }
            card.lines.extend(hints(engine));
            card.lines.extend(ending::best(game, engine));
        }
        Phase::Over => {
            card.heading = ending::heading(game, language);
            card.lines = ending::lines(game, engine);
        }
        _ => {
            card.heading = language.get("paused");
            if engine.session.loss().is_some() {
                card.lines.push(language.get("signal-lost"));
            }
            if engine.session.holds_a_device_back() {
                card.lines.push(language.get("held"));
            }
            card.lines.extend(hints(engine));
        }
    }
    card
}

/// The line that names the profile in use, if one was asked for.
pub(super) fn whose_profile(engine: &Engine) -> Option<String> {
    let name = engine.session.config.request.profile_name()?;
    Some(engine.settings().language.fill("profile", [("name", name.into())]))
}

/// How to play, in a few lines.
fn hints(engine: &Engine) -> Vec<String> {
    let settings = engine.settings();
    let mut hints = Vec::new();
    if settings.preferences.one_switch {
        let [how_to_play, how_to_pause] = engine.session.game().rules.switch_hints();
        hints.push(settings.language.get(how_to_play));
        if !settings.child_lock {
            hints.push(settings.language.get(how_to_pause));
        }
    }
    hints.extend(engine.session.hints());
    hints.truncate(MOST_HINTS);
    hints
}
