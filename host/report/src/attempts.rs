//! Finds each attempt in a recording's events: every press, and every turn that got none in time.

use std::rc::Rc;

use headlong_core::{Direction, Event, EventKind, Exits, Refusal};
use headlong_recording::{Cause, Item, Recording, Timed, game_in};

use crate::assists;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Success,
    /// The press came after the end of the segment, whether or not the runner waited for it.
    Late,
    /// No press that could count came at all.
    Missed,
    Early,
    WrongWay,
    LockedOut,
}

impl Outcome {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Late => "late",
            Self::Missed => "missed",
            Self::Early => "early",
            Self::WrongWay => "wrong way",
            Self::LockedOut => "locked out",
        }
    }

    /// Each turn has exactly one attempt that decides it. The others are slips on the way.
    pub(crate) fn decides(self) -> bool {
        matches!(self, Self::Success | Self::Late | Self::Missed)
    }
}

pub(crate) struct Attempt {
    /// From 1, as is `turn`.
    pub(crate) game: u64,
    pub(crate) player: u8,
    pub(crate) turn: u64,
    pub(crate) t: f64,
    pub(crate) exits: Exits,
    pub(crate) pressed: Option<Direction>,
    pub(crate) outcome: Outcome,
    /// Seconds before the window opened.
    pub(crate) early_by: Option<f64>,
    /// Seconds after it closed.
    pub(crate) late_by: Option<f64>,
    /// Seconds after it opened.
    pub(crate) reaction: Option<f64>,
    pub(crate) assists: Rc<str>,
}

impl Attempt {
    pub(crate) fn side(&self) -> &'static str {
        match self.exits {
            Exits::LEFT => "left",
            Exits::RIGHT => "right",
            _ => "either",
        }
    }
}

/// Where one player stands.
#[derive(Clone, Default)]
struct Runner {
    turn: u64,
    exits: Exits,
    opened: Option<f64>,
    closed: Option<f64>,
    /// A miss that a press in the failure's pause would turn into a late attempt: its place in the
    /// list, and when its window had opened.
    miss: Option<(usize, Option<f64>)>,
    /// Whether this turn is decided, by a press that waits for the other players or by a wrong answer.
    is_decided: bool,
    has_track: bool,
    scale: Option<f64>,
    assists: Option<Rc<str>>,
}

impl Runner {
    fn hear(
        &mut self,
        event: &Event,
        blank: impl FnOnce(&mut Self) -> Attempt,
        attempts: &mut Vec<Attempt>,
    ) {
        let since = |then: Option<f64>| then.map(|then| event.t - then);
        let (outcome, pressed, early_by) = match event.kind {
            EventKind::ActiveTrackChanged { index, exits, .. } => {
                (self.is_decided, self.has_track) = (false, true);
                return (self.turn, self.exits, self.opened, self.closed) =
                    (index + 1, exits, None, None);
            }
            EventKind::TurnWindowOpened { .. } => return self.opened = Some(event.t),
            EventKind::PlayerWaiting => return self.closed = Some(event.t),
            // A press in the user's own pause was not meant for that turn.
            EventKind::Resume | EventKind::Suspended => return self.miss = None,
            EventKind::PlayerFinished if self.closed.take().is_some() => {
                (Outcome::Missed, None, None)
            }
            EventKind::WindowScaled { scale } => {
                return (self.scale, self.assists) = (Some(scale), None);
            }
            EventKind::TurnRefused { reason: Refusal::Paused, direction, .. } => {
                if let Some((index, opened)) =
                    self.miss.take_if(|miss| attempts[miss.0].exits.contains(direction))
                {
                    let miss = &mut attempts[index];
                    (miss.outcome, miss.pressed) = (Outcome::Late, Some(direction));
                    (miss.late_by, miss.reaction) = (since(Some(miss.t)), since(opened));
                }
                return;
            }
            EventKind::TurnRefused { reason, direction, early_by } => match reason {
                Refusal::Early => (Outcome::Early, Some(direction), early_by),
                Refusal::WrongWay => (Outcome::WrongWay, Some(direction), None),
                _ => (Outcome::LockedOut, Some(direction), None),
            },
            EventKind::TurnSucceeded { .. }
            | EventKind::TurnCommitted { .. }
            | EventKind::PlayerFailed
            | EventKind::PlayerHurt
                if self.is_decided =>
            {
                return;
            }
            // In a game with no track, each point or lost life is an attempt of its own.
            EventKind::Scored { .. } | EventKind::PlayerHurt if !self.has_track => {
                self.turn += 1;
                (
                    if event.kind == EventKind::PlayerHurt {
                        Outcome::Missed
                    } else {
                        Outcome::Success
                    },
                    None,
                    None,
                )
            }
            // Before the window it was an obstacle, which is no turn.
            EventKind::PlayerHurt if self.opened.is_some() => (Outcome::Missed, None, None),
            EventKind::TurnSucceeded { direction, forced: false }
            | EventKind::TurnCommitted { direction } => (
                if self.closed.is_some() { Outcome::Late } else { Outcome::Success },
                Some(direction),
                None,
            ),
            EventKind::PlayerFailed => {
                self.miss = Some((attempts.len(), self.opened));
                (Outcome::Missed, None, None)
            }
            _ => return,
        };
        self.is_decided |= self.has_track
            && matches!(event.kind, EventKind::TurnCommitted { .. } | EventKind::PlayerHurt);
        let (late_by, reaction) = (since(self.closed), pressed.and(since(self.opened)));
        attempts.push(Attempt {
            t: event.t,
            turn: self.turn,
            exits: self.exits,
            outcome,
            pressed,
            early_by,
            late_by,
            reaction,
            ..blank(self)
        });
    }
}

/// The attempts, and the seconds of play.
pub(crate) fn in_recording(recording: &Recording) -> (Vec<Attempt>, f64) {
    let header = &recording.header;
    let Ok(mut in_force) = game_in(&header.config) else { return (Vec::new(), 0.0) };
    let (mut next, mut has_bot) = (in_force.clone(), header.has_bot);
    let mut runners = vec![Runner::default(); header.players.into()];
    let (mut attempts, mut game, mut played, mut last, mut is_over) =
        (Vec::new(), 0, 0.0, 0.0, false);
    // Quitting while the runner waits leaves that turn unmade, as running out of time does.
    let end = recording
        .items
        .last()
        .map(|item| Item::Event(Event::new(item.t(), EventKind::PlayerFinished), "".into()));
    for item in recording.items.iter().chain(&end) {
        if !is_over {
            played += (item.t() - std::mem::replace(&mut last, item.t())).max(0.0);
        }
        let event = match item {
            Item::Event(event, _) => event,
            Item::Cause(Timed {
                cause: Cause::Change { has_bot: now_has_bot, config }, ..
            }) => {
                (next, has_bot) = (game_in(config).unwrap_or(next), *now_has_bot);
                in_force = if in_force.can_become(&next) { next.clone() } else { in_force };
                runners.iter_mut().for_each(|runner| runner.assists = None);
                continue;
            }
            Item::Cause(Timed { cause: Cause::Game { .. }, .. }) => {
                (in_force, last, is_over) = (next.clone(), 0.0, false);
                runners.fill(Runner::default());
                continue;
            }
            Item::Cause(_) => continue,
        };
        is_over |= event.kind == EventKind::GameOver;
        game += u64::from(matches!(event.kind, EventKind::CountdownStarted { .. }));
        for (player, runner) in
            (0..).zip(&mut runners).filter(|(player, _)| event.concerns(*player))
        {
            let blank = |runner: &mut Runner| {
                let describe = || {
                    assists::describe(&in_force, player, runner.scale.unwrap_or(1.0), has_bot)
                        .into()
                };
                let assists = Rc::clone(runner.assists.get_or_insert_with(describe));
                let (outcome, exits) = (Outcome::Missed, Exits::default());
                Attempt {
                    game,
                    player,
                    turn: 0,
                    t: 0.0,
                    exits,
                    pressed: None,
                    outcome,
                    early_by: None,
                    late_by: None,
                    reaction: None,
                    assists,
                }
            };
            runner.hear(event, blank, &mut attempts);
        }
    }
    (attempts, played)
}
