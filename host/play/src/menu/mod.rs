//! The menu: where the player is in it, and how they move through it with keys, two movements or one
//! switch.

mod card;
mod ending;
mod pages;
mod qr;
mod settings;

use headlong_config::Request;
use headlong_plugin_api::core::{Direction, Phase, Snapshot};

pub use self::card::Card;
pub(crate) use self::card::Spot;
pub(crate) use self::pages::Deed;
use self::pages::{Item, Page};
use crate::Show;

/// How the keys on the debug page begin.
pub(crate) const PARTS: &str = "arena.parts.";

/// Scanning goes round this often with no press, and then rests on the first item.
const ROUNDS: usize = 3;
/// Seconds between looks at whether the voice has finished.
const LISTEN: f64 = 0.1;

#[derive(Clone, Debug)]
pub(crate) struct Menu {
    /// The phase that the trail is for.
    phase: Option<Phase>,
    /// The pages that were opened, each with its marked item. The last is on show.
    trail: Vec<(Page, usize)>,
    /// What came of the last choice.
    pub(crate) note: Option<String>,
    /// While scanning: the real time of the next step, and the steps made since the last press.
    scan: Option<(f64, usize)>,
    pub(crate) is_lines: bool,
    /// The setting that is on trial.
    pub(crate) trial: Option<Trial>,
}

/// A setting that is in force, but not yet saved.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) key: &'static str,
    pub(crate) value: String,
    /// What the config was read from before.
    pub(crate) before: Request,
    /// The real time at which it is undone.
    pub(crate) until: f64,
}

impl Menu {
    pub(crate) fn new(is_lines: bool) -> Self {
        Self { phase: None, trail: Vec::new(), note: None, scan: None, is_lines, trial: None }
    }

    /// The real time at which scanning next needs [`follow`](Self::follow).
    pub(crate) fn alarm(&self, now: f64) -> Option<f64> {
        let scan = self.scan.map(|(due, _)| due.min(now + LISTEN));
        scan.or(self.trial.as_ref().map(|trial| trial.until))
    }

    /// Asks whether to keep a setting. Only someone who can still work the menu can say yes.
    pub(crate) fn begin_trial(&mut self, trial: Trial) {
        self.trail.push((Page::Trial, 0));
        self.trial = Some(trial);
    }

    /// Asks whether to quit.
    pub(crate) fn ask_about_leaving(&mut self, show: &Show) {
        self.follow(show);
        self.trail = vec![(Page::Front, 0), (Page::Leaving, 0)];
        self.begin_scan(show);
    }

    /// Takes the trial, if it has been `decided`, left or not answered in time.
    pub(crate) fn end_trial(&mut self, now: f64, decided: bool) -> Option<Trial> {
        let is_left = self.trail.last().is_none_or(|(page, _)| *page != Page::Trial);
        let trial = self.trial.take_if(|trial| decided || is_left || now >= trial.until)?;
        self.trail.retain(|(page, _)| *page != Page::Trial);
        Some(trial)
    }

    /// Keeps up with the game's phase and, for one switch, with the time.
    pub(crate) fn follow(&mut self, show: &Show) {
        let (phase, step) = (show.session.phase(), show.settings.switch.scan);
        if self.phase.replace(phase) != Some(phase) {
            self.trail = Vec::from_iter((!phase.is_running()).then_some((Page::Front, 0)));
            self.note = None;
            self.begin_scan(show);
        }
        let Some((due, steps)) = self.scan else { return };
        if show.stage.sound.audio.is_speaking() {
            // An item's time is counted from when its name has been heard.
            self.scan = Some((due.max(show.now + 0.7 * step), steps));
        } else if show.now >= due {
            self.step(1, show);
            let rests = steps >= ROUNDS * self.items(show).len() - 1 && self.marked() == 0;
            self.scan = (!rests).then_some((show.now + step, steps + 1));
        }
    }

    /// Marks the item so many places on.
    pub(crate) fn step(&mut self, places: isize, show: &Show) {
        let count = self.items(show).len().max(1) as isize;
        self.mark((self.marked() as isize + places).rem_euclid(count) as usize);
    }

    pub(crate) fn mark(&mut self, index: usize) {
        self.trail.last_mut().into_iter().for_each(|(_, marked)| *marked = index);
    }

    /// Takes the marked item. Returns what the show must do about it.
    pub(crate) fn choose(&mut self, show: &Show) -> Option<Deed> {
        let (_, item) = self.items(show).into_iter().nth(self.marked())?;
        self.note = None;
        match item {
            Item::Back => drop(self.trail.pop()),
            Item::Open(page @ Page::Values(setting)) if !show.settings.preferences.one_switch => {
                let place =
                    setting.values(show).iter().position(|value| *value == setting.current(show));
                self.trail.push((page, place.map_or(0, |index| index + 1)));
            }
            Item::Open(page) => self.trail.push((page, 0)),
            Item::Do(deed) => {
                self.trail.pop_if(|(page, _)| matches!(page, Page::Values(_)));
                return Some(deed);
            }
        }
        None
    }

    /// Goes back a page, and says whether there was one.
    pub(crate) fn back(&mut self) -> bool {
        self.trail.pop_if(|(page, _)| *page != Page::Front).is_some()
    }

    /// Starts scanning, if the player has one switch. They have just pressed it, or are yet to
    /// read the page, so the first item gets twice the time.
    pub(crate) fn begin_scan(&mut self, show: &Show) {
        let scans = show.settings.preferences.one_switch
            && !show.session.is_locked()
            && !self.items(show).is_empty();
        self.scan = scans.then_some((show.now + 2.0 * show.settings.switch.scan, 0));
    }

    /// The page on show.
    pub(crate) fn card(&self, game: &Snapshot, show: &Show) -> Option<Card> {
        let (page, marked) = *self.trail.last()?;
        let mut card = page.words(game, show);
        card.lines.extend(self.note.clone());
        card.lines.extend(show.is_senseless().then(|| show.settings.language.get("no-speaker")));
        (card.items, card.marked) =
            (self.items(show).into_iter().map(|(label, _)| label).collect(), marked);
        let keys: &[_] = match page {
            _ if show.session.is_locked() && !show.unattended => &["keys-locked"],
            _ if card.items.is_empty() => &[],
            _ if game.preferences.one_switch => &["keys-switch"],
            Page::Front if show.settings.child_lock => &["keys-menu"],
            // Q is then a diagonal.
            Page::Front if game.actions.contains(&Direction::UpLeft.action()) => &["keys-menu"],
            Page::Front => &["keys-menu", if self.is_lines { "keys-lines" } else { "keys-more" }],
            _ => &[],
        };
        card.keys = keys.iter().map(|id| show.settings.language.get(id)).collect();
        Some(card)
    }

    fn marked(&self) -> usize {
        self.trail.last().map_or(0, |&(_, marked)| marked)
    }

    fn items(&self, show: &Show) -> Vec<(String, Item)> {
        self.trail.last().map(|(page, _)| page.items(show)).unwrap_or_default()
    }
}
