//! `--display lines`: appended plain text, with no escape codes, for screen readers and pipes.

use std::io::{self, IsTerminal, Write};

use headlong_plugin_api::core::{Event, EventKind, Phase, PlayerId, Refusal, Snapshot};
use headlong_plugin_api::glam::Vec2;

use super::terminal::{Mode, RawTerminal};
use super::{Display, MenuText};
use crate::Signals;
use crate::stage::menus::Menu;
use crate::stage::progress;

pub(crate) struct Lines {
    /// Present when someone is at the keys.
    terminal: Option<RawTerminal>,
    phase: Option<Phase>,
    /// For each player, the last cue that was announced and whether it was open.
    announced: Vec<(PlayerId, u64, bool)>,
}

impl Lines {
    pub(crate) fn open(signals: &Signals, is_demo: bool) -> io::Result<Self> {
        let terminal = io::stdin()
            .is_terminal()
            .then(|| RawTerminal::take(Mode::Lines, signals))
            .transpose()?;
        let lines = Self { terminal, phase: None, announced: Vec::new() };
        if is_demo {
            // A closed pipe is noticed at the next line.
            let _ = lines
                .say("There is no keyboard to play with here, so the bot shows one short game.");
        }
        Ok(lines)
    }

    fn say(&self, line: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let is_raw = self.terminal.is_some() && out.is_terminal();
        write!(out, "{}{}", line.replace(char::is_control, " "), if is_raw { "\r\n" } else { "\n" })
    }

    fn say_to(&self, player: Option<PlayerId>, game: &Snapshot, line: &str) -> io::Result<()> {
        match player.filter(|_| game.players.len() > 1) {
            Some(player) => self.say(&format!("Player {}: {line}", player + 1)),
            None => self.say(line),
        }
    }

    fn read_out(&self, menu: &Menu) -> io::Result<()> {
        self.say(&menu.heading)?;
        menu.lines.iter().try_for_each(|line| self.say(line))?;
        let keys = menu.keys.split("   ").filter(|key| !key.starts_with("Tab"));
        match self.terminal {
            Some(_) => {
                self.say(&[menu.button].into_iter().chain(keys).collect::<Vec<_>>().join(". "))
            }
            None => keys.filter(|key| key.starts_with("Seed")).try_for_each(|seed| self.say(seed)),
        }
    }
}

fn narrate(event: &Event, game: &Snapshot) -> Option<String> {
    Some(match event.kind {
        EventKind::CountdownTick { remaining } => remaining.to_string(),
        EventKind::GameStarted | EventKind::Continued => "Go!".into(),
        EventKind::TurnSucceeded { forced: false, .. } => {
            match progress::words(&Snapshot { viewer: event.player?, ..game.clone() }).join(", ") {
                none if none.is_empty() => format!("Good. {:.0} metres.", event.distance?.floor()),
                progress => format!("Good. {progress}."),
            }
        }
        EventKind::TurnRefused { reason: Refusal::Early, .. } => "Too early.".into(),
        EventKind::TurnRefused { reason: Refusal::WrongWay, .. } => "Wrong way.".into(),
        EventKind::TurnRefused { reason: Refusal::CoolingDown, .. } => "Hands off.".into(),
        EventKind::PlayerFailed => match game.players.get(usize::from(event.player?))?.lives {
            None | Some(0) => "Missed.".into(),
            Some(1) => "Missed. 1 life left.".into(),
            Some(lives) => format!("Missed. {lives} lives left."),
        },
        EventKind::RestStarted { seconds } => format!("Set done. Rest for {seconds:.0} seconds."),
        EventKind::RestEnded => "Next set. Go!".into(),
        _ => return None,
    })
}

impl Display for Lines {
    fn size(&self) -> Option<Vec2> {
        None
    }

    fn tell(&mut self, events: &[Event], game: &Snapshot, text: &MenuText) -> io::Result<()> {
        for event in events {
            if let Some(line) = narrate(event, game) {
                self.say_to(event.player, game, &line)?;
            }
        }
        for cue in &game.cues {
            if !self.announced.contains(&(cue.player, cue.id, cue.is_open())) {
                let line = match cue.is_open() {
                    true => format!("Now {}!", cue.label().to_lowercase()),
                    false if cue.opens_in >= cue.closes_in => continue,
                    false => format!("{} in {:.1} seconds.", cue.label(), cue.opens_in),
                };
                self.say_to(Some(cue.player), game, &line)?;
            }
        }
        self.announced = game.cues.iter().map(|cue| (cue.player, cue.id, cue.is_open())).collect();
        match Menu::for_game(game, text).filter(|_| self.phase != Some(game.phase)) {
            Some(menu) => self.read_out(&menu)?,
            None => io::stdout().flush()?,
        }
        self.phase = Some(game.phase);
        Ok(())
    }
}
