//! The menu: where the player is in it, and how they move through it with keys, two movements or one
//! switch.

mod card;
mod ending;
mod front;
mod pages;
mod qr;
mod settings;

use headlong_config::Request;
use headlong_plugin_api::core::{Direction, Phase, Snapshot};

pub use self::card::Card;
pub(crate) use self::card::Spot;
pub(crate) use self::pages::MenuAction;
use self::pages::{Item, Page};
pub(crate) use self::settings::Setting;
use crate::Engine;

/// Scanning goes round this often with no press, and then rests on the first item.
const ROUNDS: usize = 3;
/// Seconds between looks at whether the voice has finished.
const LISTEN: f64 = 0.1;

#[derive(Debug, Default)]
pub(crate) struct Menu {
    /// The phase that the trail is for.
    phase: Option<Phase>,
    /// The pages that were opened, each with its marked item. The last is on show.
    trail: Vec<(Page, usize)>,
    /// What came of the last choice.
    pub(crate) note: Option<String>,
    scan: Option<Scan>,
    trial: Option<Trial>,
}

/// The mark, as it moves by itself for a player with one switch.
#[derive(Clone, Copy, Debug)]
struct Scan {
    /// The real time of its next step.
    due: f64,
    /// Its steps since the last press.
    steps: usize,
}

/// A setting that is in force, but not yet saved.
#[derive(Debug)]
pub(crate) struct Trial {
    pub(crate) setting: Setting,
    pub(crate) value: String,
    /// What the config was read from before.
    pub(crate) before: Request,
    /// The real time at which it is undone.
    pub(crate) until: f64,
}

impl Menu {
    /// The real time at which the menu next has something to do.
    pub(crate) fn alarm(&self, real_time: f64) -> Option<f64> {
        let scan = self.scan.map(|scan| scan.due.min(real_time + LISTEN));
        scan.or(self.trial.as_ref().map(|trial| trial.until))
    }

    /// Asks whether to keep a setting. Only someone who can still work the menu can say yes.
    pub(crate) fn begin_trial(&mut self, trial: Trial) {
        self.trail.push((Page::Trial, 0));
        self.trial = Some(trial);
    }

    pub(crate) fn take_trial(&mut self) -> Option<Trial> {
        self.trail.retain(|(page, _)| *page != Page::Trial);
        self.trial.take()
    }

    /// Takes the trial if its page has been left, or has not been answered in time.
    pub(crate) fn take_lapsed_trial(&mut self, real_time: f64) -> Option<Trial> {
        let has_lapsed =
            real_time >= self.trial.as_ref()?.until || self.page() != Some(Page::Trial);
        if has_lapsed { self.take_trial() } else { None }
    }

    pub(crate) fn mark(&mut self, index: usize) {
        if let Some((_, marked)) = self.trail.last_mut() {
            *marked = index;
        }
    }

    /// Goes back a page, and says whether there was one.
    pub(crate) fn back(&mut self) -> bool {
        self.trail.pop_if(|(page, _)| *page != Page::Front).is_some()
    }

    fn page(&self) -> Option<Page> {
        self.trail.last().map(|&(page, _)| page)
    }

    fn marked(&self) -> usize {
        self.trail.last().map_or(0, |&(_, marked)| marked)
    }
}

impl Engine {
    /// Keeps the menu up with the game's phase and, for one switch, with the time.
    pub(crate) fn update_menu(&mut self) {
        let phase = self.session.phase();
        if self.menu.phase != Some(phase) {
            self.menu.phase = Some(phase);
            self.menu.trail = if phase.is_running() { Vec::new() } else { vec![(Page::Front, 0)] };
            self.menu.note = None;
            self.begin_scan();
        }
        let Some(Scan { due, steps }) = self.menu.scan else { return };
        let now = self.session.real_time();
        let seconds_each = self.settings().switch.scan;
        if self.platform.speaker().is_speaking {
            // An item's time is counted from when its name has been heard.
            self.menu.scan = Some(Scan { due: due.max(now + 0.7 * seconds_each), steps });
        } else if now >= due {
            self.step_menu(1);
            let rests = steps + 1 >= ROUNDS * self.menu_items().len() && self.menu.marked() == 0;
            self.menu.scan = (!rests).then_some(Scan { due: now + seconds_each, steps: steps + 1 });
        }
    }

    /// Starts scanning, if the player has one switch. They have just pressed it, or are yet to read the
    /// page, so the first item gets twice the time.
    pub(crate) fn begin_scan(&mut self) {
        let scans = self.settings().preferences.one_switch
            && !self.session.is_locked()
            && !self.menu_items().is_empty();
        let due = self.session.real_time() + 2.0 * self.settings().switch.scan;
        self.menu.scan = scans.then_some(Scan { due, steps: 0 });
    }

    pub(crate) fn ask_about_leaving(&mut self) {
        self.update_menu();
        self.menu.trail = vec![(Page::Front, 0), (Page::Leaving, 0)];
        self.begin_scan();
    }

    /// Marks the item so many places on.
    pub(crate) fn step_menu(&mut self, places: isize) {
        let count = self.menu_items().len().max(1) as isize;
        self.menu.mark((self.menu.marked() as isize + places).rem_euclid(count) as usize);
    }

    /// Opens or leaves a page, or else returns what the marked item does.
    pub(crate) fn take_marked_item(&mut self) -> Option<MenuAction> {
        let (_, item) = self.menu_items().into_iter().nth(self.menu.marked())?;
        self.menu.note = None;
        match item {
            Item::Back => drop(self.menu.trail.pop()),
            Item::Open(page @ Page::Values(setting)) if !self.settings().preferences.one_switch => {
                let current = setting.current(self);
                let place = setting.values(self).iter().position(|value| *value == current);
                self.menu.trail.push((page, place.map_or(0, |index| index + 1)));
            }
            Item::Open(page) => self.menu.trail.push((page, 0)),
            Item::Do(action) => {
                self.menu.trail.pop_if(|(page, _)| matches!(page, Page::Values(_)));
                return Some(action);
            }
        }
        None
    }

    /// The page on show.
    pub(crate) fn menu_card(&self, game: &Snapshot) -> Option<Card> {
        let page = self.menu.page()?;
        let language = self.settings().language;
        let mut card = page.words(game, self);
        card.lines.extend(self.menu.note.clone());
        if self.has_lost_its_sound() {
            card.lines.push(language.get("no-speaker"));
        }
        card.items = self.menu_items().into_iter().map(|(label, _)| label).collect();
        card.marked = self.menu.marked();
        let keys: &[_] = match page {
            _ if self.session.is_locked() && self.mode.is_attended() => &["keys-locked"],
            _ if card.items.is_empty() => &[],
            _ if game.preferences.one_switch => &["keys-switch"],
            Page::Front if self.settings().child_lock => &["keys-menu"],
            // Q is then a diagonal.
            Page::Front if game.actions.contains(&Direction::UpLeft.action()) => &["keys-menu"],
            Page::Front if self.mode.is_lines() => &["keys-menu", "keys-lines"],
            Page::Front => &["keys-menu", "keys-more"],
            _ => &[],
        };
        card.keys = keys.iter().map(|id| language.get(id)).collect();
        Some(card)
    }

    fn menu_items(&self) -> Vec<(String, Item)> {
        self.menu.page().map(|page| page.items(self)).unwrap_or_default()
    }
}
