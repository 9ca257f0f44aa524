//! What each page of the menu says and offers.

use headlong_config::{GameKind, Profile};
use headlong_plugin_api::Source;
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
    /// Whether to quit, as one late press or a stretch must not end a session.
    Leaving,
    /// Whether to start again, for the same reason.
    Restarting,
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
        let mut items = vec![named("back", Item::Back)];
        let (quit, restart) = (Item::Do(Deed::Act(Action::QUIT)), Item::Do(Deed::Restart));
        let phase = show.session.phase();
        let go = match phase {
            Phase::Title => "start",
            Phase::Over => "play-again",
            _ => "continue",
        };
        let go = named(go, Item::Do(Deed::Act(Action::START)));
        match self {
            Self::Front if show.unattended || show.session.is_replay() => items.clear(),
            Self::Front if show.session.is_locked() && phase == Phase::Over => items.clear(),
            Self::Front if show.session.is_locked() => items = vec![go],
            Self::Front => {
                let asks = show.settings.preferences.one_switch || show.session.has(Source::Device);
                items = vec![go];
                if phase == Phase::Suspended {
                    let item = if asks { Item::Open(Self::Restarting) } else { restart };
                    items.push(named("start-again", item));
                }
                if show.config.request.remembers {
                    items.push(named("settings", Item::Open(Self::Settings)));
                }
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
            // Left goes up, and so round to the last item. A player who only sways from side to side
            // would come to that, and so it is a harmless one.
            Self::Leaving => items.extend([named("quit", quit), go]),
            Self::Restarting => items.extend([named("start-again", restart), go]),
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
            Self::Settings => (language.get("settings"), Vec::from_iter(whose_profile(show))),
            Self::Group(id, _) | Self::Values(Setting(id, ..)) => (language.get(id), Vec::new()),
            Self::Trial => (language.get("trial"), vec![language.get("trial-undoes")]),
            Self::Leaving => (language.get("leaving"), Vec::new()),
            Self::Restarting => (language.get("restarting"), Vec::new()),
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

/// The line that names the profile in use, unless that is the unnamed one.
fn whose_profile(show: &Show) -> Option<String> {
    let profile = show.config.request.profile().filter(|it| it.name != Profile::UNNAMED)?;
    Some(show.settings.language.fill("profile", [("name", profile.name.into())]))
}

/// How to play, in a few lines.
fn hints(game: &Snapshot, show: &Show) -> Vec<String> {
    const MOST_HINTS: usize = 4;
    let mut hints = Vec::new();
    if game.preferences.one_switch {
        let ids = if game.player().role.is_some() {
            ["switch-acts", "switch-rests"]
        } else if show.settings.game.is_quiz() || game.player().card.is_some() {
            ["switch-answers", "switch-pauses"]
        } else {
            ["switch-turns", "switch-pauses"]
        };
        let count = if show.settings.child_lock { 1 } else { 2 };
        hints.extend(ids[..count].iter().map(|id| show.settings.language.get(id)));
    }
    hints.extend(show.session.hints());
    hints.truncate(MOST_HINTS);
    hints
}

fn front(game: &Snapshot, show: &Show) -> (String, Vec<String>) {
    let language = show.settings.language;
    let mut lines = Vec::new();
    match game.phase {
        Phase::Title => {
            lines.extend(whose_profile(show));
            // With one switch there is no side to turn to, and its hint says what to do.
            if !(game.preferences.one_switch && show.settings.game.is_quiz()) {
                lines.push(language.get(show.settings.game.aim()));
            }
            lines.extend(hints(game, show));
            lines.extend(super::ending::best(game, show));
            ("HEADLONG".into(), lines)
        }
        Phase::Over => super::ending::words(game, show),
        _ => {
            if show.session.loss().is_some() {
                lines.push(language.get("signal-lost"));
            }
            if show.session.holds_a_device_back() {
                lines.push(language.get("held"));
            }
            lines.extend(hints(game, show));
            (language.get("paused"), lines)
        }
    }
}
