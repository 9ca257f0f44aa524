//! What each page of the menu says and offers.

use headlong_config::{GameKind, Profile};
use headlong_plugin_api::core::{Action, Phase, Snapshot};

use super::settings::{self, Setting, Values};
use crate::{Card, Show};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    /// The title, the pause or the end, as the phase has it.
    Front,
    Settings,
    /// The id of its name, and its settings.
    Group(&'static str, &'static [Setting]),
    Values(Setting),
    Previews,
    /// Whether to keep a setting that may have left the player unable to work the menu.
    Trial,
    /// Whether to quit, as one late press of a switch must not end a session.
    Leaving,
}

/// What choosing an item does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    Act(Action),
    Restart,
    /// Sets a config key.
    Pick(&'static str, String),
    Preview(String),
    /// Ends a trial, and keeps its setting or not.
    Decide(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Do(Deed),
    Open(Page),
    Back,
}

impl Page {
    /// Each item, with its label. The first never does any harm, as that is where scanning rests.
    pub(super) fn items(self, show: &Show) -> Vec<(String, Item)> {
        let language = show.settings.language;
        let named = |id, item| (language.get(id), item);
        let setting = |&setting: &Setting| {
            let value = setting.describe(&setting.current(show), show);
            let label = language.fill(
                "setting",
                [("name", language.get(setting.0).into()), ("value", value.into())],
            );
            let toggle = setting.opposite(show).map(|value| Item::Do(Deed::Pick(setting.1, value)));
            (label, toggle.unwrap_or(Item::Open(Self::Values(setting))))
        };
        let (mut items, quit) =
            (vec![named("back", Item::Back)], Item::Do(Deed::Act(Action::QUIT)));
        match self {
            Self::Front if show.unattended || show.session.is_replay() => items.clear(),
            Self::Front => {
                let phase = show.session.phase();
                let go = match phase {
                    Phase::Title => "start",
                    Phase::Over => "play-again",
                    _ => "continue",
                };
                items = vec![named(go, Item::Do(Deed::Act(Action::START)))];
                items.extend(
                    (phase == Phase::Suspended)
                        .then(|| named("start-again", Item::Do(Deed::Restart))),
                );
                items.extend(
                    show.config
                        .request
                        .remembers
                        .then(|| named("settings", Item::Open(Self::Settings))),
                );
                let asks = show.settings.preferences.one_switch;
                items.push(named("quit", if asks { Item::Open(Self::Leaving) } else { quit }));
            }
            Self::Settings => {
                let groups = [
                    ("setting-sight", settings::SIGHT),
                    ("setting-sound", settings::SOUND),
                    ("setting-controls", settings::CONTROLS),
                ];
                let parts = (show.settings.game.kind == GameKind::Arena)
                    .then(|| ("setting-parts", settings::parts()));
                let has_difficulty = show.settings.game.kind != GameKind::Favourites;
                let applies = |it: &&Setting| has_difficulty || it.2 != Values::Difficulties;
                items.extend(settings::GENERAL.iter().filter(applies).map(setting));
                items.extend(
                    groups
                        .into_iter()
                        .chain(parts)
                        .map(|(id, group)| named(id, Item::Open(Self::Group(id, group)))),
                );
            }
            Self::Group(_, group) => {
                let has_previews = group == settings::SOUND && !show.stage.previews().is_empty();
                items.extend(
                    has_previews.then(|| named("setting-previews", Item::Open(Self::Previews))),
                );
                items.extend(group.iter().map(setting));
            }
            Self::Values(setting) => {
                let pick = |value: String| {
                    let (label, is_new) =
                        (setting.describe(&value, show), value != setting.current(show));
                    (
                        label,
                        if is_new { Item::Do(Deed::Pick(setting.1, value)) } else { Item::Back },
                    )
                };
                items.extend(setting.values(show).into_iter().map(pick));
            }
            Self::Trial => {
                items = [("undo", false), ("keep", true)]
                    .map(|(id, keeps)| named(id, Item::Do(Deed::Decide(keeps))))
                    .into()
            }
            Self::Leaving => items.push(named("quit", quit)),
            Self::Previews => {
                items.extend(
                    show.stage
                        .previews()
                        .into_iter()
                        .map(|label| (label.clone(), Item::Do(Deed::Preview(label)))),
                );
            }
        }
        items
    }

    /// The page's heading and lines.
    pub(super) fn words(self, game: &Snapshot, show: &Show) -> Card {
        let language = show.settings.language;
        let (heading, lines) = match self {
            Self::Front => front(game, show),
            Self::Settings => {
                let profile = show
                    .config
                    .request
                    .profile()
                    .filter(|profile| profile.name != Profile::UNNAMED);
                let line = profile
                    .map(|profile| language.fill("profile", [("name", profile.name.into())]));
                (language.get("settings"), Vec::from_iter(line))
            }
            Self::Group(id, _) | Self::Values(Setting(id, ..)) => (language.get(id), Vec::new()),
            Self::Trial => (language.get("trial"), vec![language.get("trial-undoes")]),
            Self::Leaving => (language.get("leaving"), Vec::new()),
            Self::Previews => (language.get("setting-previews"), Vec::new()),
        };
        Card {
            heading,
            lines,
            link: show.session.link().filter(|_| self == Self::Front),
            ..Card::default()
        }
    }
}

fn front(game: &Snapshot, show: &Show) -> (String, Vec<String>) {
    const MOST_HINTS: usize = 4;
    let language = show.settings.language;
    let best = super::ending::best(game, show);
    let switch = if game.player().role.is_some() {
        ["switch-acts", "switch-rests"]
    } else {
        ["switch-turns", "switch-pauses"]
    };
    let switch = switch.into_iter().filter(|_| game.preferences.one_switch);
    let hints = switch.map(|id| language.get(id)).chain(show.session.hints()).take(MOST_HINTS);
    match game.phase {
        Phase::Title => (
            "HEADLONG".into(),
            [language.get(show.settings.game.aim())].into_iter().chain(hints).chain(best).collect(),
        ),
        Phase::Over => super::ending::words(game, show),
        _ => {
            let loss = show.session.loss().map(|_| language.get("signal-lost"));
            (language.get("paused"), loss.into_iter().chain(hints).collect())
        }
    }
}
