//! Makes an attempt of each cue's outcome in a recording, and of each slip on the way to it.

use std::rc::Rc;

use headlong_core::{Action, Event, EventKind, Exits, Outcome, PlayerId, Refusal, Verdict};
use headlong_games::Game;
use headlong_recording::{Cause, Item, game_in};

/// What a report calls an attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Success,
    /// The press came after the window had closed, whether or not the game waited for it.
    Late,
    /// No press that could count came at all.
    Missed,
    Early,
    WrongWay,
    LockedOut,
}

impl Mark {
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

    /// `None` for a cue that was never judged.
    fn of(outcome: &Outcome) -> Option<Self> {
        match outcome.verdict {
            Verdict::Dropped => None,
            _ if outcome.late_by.is_some() => Some(Self::Late),
            Verdict::Made => Some(Self::Success),
            Verdict::Slipped if outcome.decided < outcome.opened => Some(Self::Early),
            _ => Some(Self::Missed),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Attempt {
    /// From 1.
    pub(crate) game: u64,
    pub(crate) player: PlayerId,
    /// The number of the player's cue in that game, from 1.
    pub(crate) cue: u64,
    pub(crate) t: f64,
    pub(crate) asked: String,
    pub(crate) sides: Exits,
    pub(crate) pressed: Option<Action>,
    pub(crate) mark: Mark,
    /// Each cue has exactly one attempt that decides it. The others are slips on the way.
    pub(crate) decides: bool,
    /// Seconds before the window opened.
    pub(crate) early_by: Option<f64>,
    /// Seconds after it closed.
    pub(crate) late_by: Option<f64>,
    /// Seconds after it opened.
    pub(crate) reaction: Option<f64>,
    pub(crate) assists: Rc<str>,
}

impl Attempt {
    pub(crate) fn side(&self) -> String {
        if self.sides == Exits::BOTH {
            return "either".into();
        }
        let names: Vec<_> = self.sides.iter().map(|side| side.name()).collect();
        names.join(" or ")
    }
}

/// Where one player stands.
#[derive(Clone, Default)]
struct Standing {
    /// How many of their cues have been judged.
    cues: u64,
    /// The places in the list of their slips at the cue that is up.
    slips: Vec<usize>,
    window_scale: Option<f64>,
    assists: Option<Rc<str>>,
}

/// Reads a recording's items in order.
pub(crate) struct Reader {
    pub(crate) attempts: Vec<Attempt>,
    /// What the games have to say of themselves.
    pub(crate) notes: Vec<String>,
    /// Seconds of play, over all its games.
    pub(crate) played: f64,
    pub(crate) most_players: PlayerId,
    in_force: Game,
    next: Game,
    has_bot: bool,
    games: u64,
    /// The game time of the last item, while a game is under way.
    last: Option<f64>,
    standings: Vec<Standing>,
}

impl Reader {
    pub(crate) fn new(game: Game, players: PlayerId, has_bot: bool) -> Self {
        Self {
            attempts: Vec::new(),
            notes: Vec::new(),
            played: 0.0,
            most_players: players,
            in_force: game.clone(),
            next: game,
            has_bot,
            games: 0,
            last: None,
            standings: vec![Standing::default(); players.into()],
        }
    }

    pub(crate) fn read(&mut self, item: &Item) {
        if let Some(last) = &mut self.last {
            self.played += (item.t() - *last).max(0.0);
            *last = item.t();
        }
        match item {
            Item::Cause(timed) => self.follow(&timed.cause),
            Item::Event(event, _) => self.hear(event),
        }
    }

    fn follow(&mut self, cause: &Cause) {
        match cause {
            Cause::Game { .. } => {
                self.in_force = self.next.clone();
                self.last = Some(0.0);
                self.standings.fill(Standing::default());
            }
            Cause::Change { has_bot, config } if let Ok((game, players)) = game_in(config) => {
                if self.in_force.can_become(&game) {
                    self.in_force = game.clone();
                }
                self.next = game;
                self.has_bot = *has_bot;
                self.most_players = self.most_players.max(players);
                self.standings.resize(self.most_players.into(), Standing::default());
                for standing in &mut self.standings {
                    standing.assists = None;
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, event: &Event) {
        if let Some(line) = self.in_force.rules.report(event) {
            self.notes.push(format!("Game {}, {}: {line}.", self.games, self.in_force.title()));
        }
        match (event.kind, event.player) {
            (EventKind::CountdownStarted { .. }, _) => self.games += 1,
            (EventKind::GameOver, _) => self.last = None,
            (EventKind::WindowScaled { scale }, Some(player)) => {
                self.standings[usize::from(player)].window_scale = Some(scale);
                self.standings[usize::from(player)].assists = None;
            }
            (EventKind::TurnRefused { direction, reason, early_by }, Some(player)) => {
                let mark = match reason {
                    Refusal::Paused => return,
                    Refusal::Early => Mark::Early,
                    Refusal::WrongWay => Mark::WrongWay,
                    _ => Mark::LockedOut,
                };
                let slip = Attempt {
                    pressed: Some(direction.action()),
                    early_by,
                    ..self.attempt(player, event.t, mark)
                };
                self.standings[usize::from(player)].slips.push(self.attempts.len());
                self.attempts.push(slip);
            }
            (EventKind::CueEnded { outcome }, Some(player)) => self.end_cue(player, &outcome),
            _ => {}
        }
    }

    fn end_cue(&mut self, player: PlayerId, outcome: &Outcome) {
        let asked = self.in_force.rules.name_of(outcome);
        for place in std::mem::take(&mut self.standings[usize::from(player)].slips) {
            let slip = &mut self.attempts[place];
            slip.asked.clone_from(&asked);
            slip.sides = outcome.sides;
            slip.reaction = (slip.t > outcome.opened).then_some(slip.t - outcome.opened);
        }
        let Some(mark) = Mark::of(outcome) else { return };
        let reaction = outcome.reaction();
        let needed_no_move = mark == Mark::Success && outcome.chosen.is_none();
        let attempt = Attempt {
            asked,
            sides: if needed_no_move { Exits::default() } else { outcome.sides },
            pressed: outcome.chosen,
            decides: true,
            early_by: reaction.filter(|&seconds| seconds < 0.0).map(f64::abs),
            late_by: outcome.late_by.map(f64::from),
            reaction: reaction.filter(|&seconds| seconds >= 0.0),
            ..self.attempt(player, outcome.decided, mark)
        };
        self.attempts.push(attempt);
        self.standings[usize::from(player)].cues += 1;
    }

    /// An attempt at the player's cue that is up, with nothing yet known of that cue.
    fn attempt(&mut self, player: PlayerId, t: f64, mark: Mark) -> Attempt {
        let standing = &mut self.standings[usize::from(player)];
        let assists = standing.assists.get_or_insert_with(|| {
            let mut assists = self.in_force.assists(player, standing.window_scale.unwrap_or(1.0));
            if self.has_bot {
                assists.push("bot or script".into());
            }
            assists.join(", ").into()
        });
        Attempt {
            game: self.games,
            player,
            cue: standing.cues + 1,
            t,
            asked: String::new(),
            sides: Exits::default(),
            pressed: None,
            mark,
            decides: false,
            early_by: None,
            late_by: None,
            reaction: None,
            assists: Rc::clone(assists),
        }
    }
}
