//! What each page of the menu says and offers.

use headlong_plugin_api::core::{Action, Snapshot};

use super::front;
use super::settings::{GENERAL, Group, Setting};
use crate::{Card, Engine};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    /// The title, the pause or the end, as the phase has it.
    Front,
    Settings,
    Group(Group),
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
pub(crate) enum MenuAction {
    Act(Action),
    Restart,
    Pick(Setting, String),
    Preview(String),
    /// Ends a trial.
    Decide {
        keeps: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Do(MenuAction),
    Open(Page),
    Back,
}

pub(super) const QUIT: Item = Item::Do(MenuAction::Act(Action::QUIT));
pub(super) const RESTART: Item = Item::Do(MenuAction::Restart);

impl Page {
    /// Each item, with its label. The first never does any harm, as that is where scanning rests.
    pub(super) fn items(self, engine: &Engine) -> Vec<(String, Item)> {
        let named = |id, item| (engine.settings().language.get(id), item);
        let mut items = vec![named("back", Item::Back)];
        match self {
            Self::Front => items = front::items(engine),
            Self::Settings => {
                items.extend(GENERAL.iter().map(|&setting| item_for(setting, engine)));
                for group in Group::ALL {
                    if !group.settings(engine).is_empty() {
                        items.push(named(group.name(), Item::Open(Self::Group(group))));
                    }
                }
            }
            Self::Group(group) => {
                if group == Group::Sound && !engine.views.previews().is_empty() {
                    items.push(named("setting-previews", Item::Open(Self::Previews)));
                }
                items.extend(
                    group.settings(engine).into_iter().map(|setting| item_for(setting, engine)),
                );
            }
            Self::Values(setting) => {
                let current = setting.current(engine);
                for value in setting.values(engine) {
                    let label = setting.describe(&value, engine);
                    let item = if value == current {
                        Item::Back
                    } else {
                        Item::Do(MenuAction::Pick(setting, value))
                    };
                    items.push((label, item));
                }
            }
            Self::Trial => {
                let decide = |keeps| Item::Do(MenuAction::Decide { keeps });
                items = vec![named("undo", decide(false)), named("keep", decide(true))];
            }
            // Left goes up, and so round to the last item. A player who only sways from side to side
            // would come to that, and so it is a harmless one.
            Self::Leaving => items.extend([named("quit", QUIT), front::go_on(engine)]),
            Self::Restarting => items.extend([named("start-again", RESTART), front::go_on(engine)]),
            Self::Previews => {
                for label in engine.views.previews() {
                    items.push((label.clone(), Item::Do(MenuAction::Preview(label))));
                }
            }
        }
        items
    }

    /// The page's heading and lines.
    pub(super) fn words(self, game: &Snapshot, engine: &Engine) -> Card {
        let language = engine.settings().language;
        let (heading, line) = match self {
            Self::Front => return front::words(game, engine),
            Self::Settings => ("settings", front::whose_profile(engine)),
            Self::Group(group) => (group.name(), None),
            Self::Values(setting) => (setting.name, None),
            Self::Trial => ("trial", Some(language.get("trial-undoes"))),
            Self::Leaving => ("leaving", None),
            Self::Restarting => ("restarting", None),
            Self::Previews => ("setting-previews", None),
        };
        Card { heading: language.get(heading), lines: Vec::from_iter(line), ..Card::default() }
    }
}

/// A setting with its value. Choosing a flag turns it over, and any other opens its values.
fn item_for(setting: Setting, engine: &Engine) -> (String, Item) {
    let language = engine.settings().language;
    let value = setting.describe(&setting.current(engine), engine);
    let label = language
        .fill("setting", [("name", language.get(setting.name).into()), ("value", value.into())]);
    match setting.opposite(engine) {
        Some(value) => (label, Item::Do(MenuAction::Pick(setting, value))),
        None => (label, Item::Open(Page::Values(setting))),
    }
}
