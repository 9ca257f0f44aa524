//! Puts the game and its menus into words, for the `lines` display and for views that speak.

use headlong_config::Language;
use headlong_plugin_api::core::{
    Choice, Cue, CueKind, Direction, Event, EventKind, Gauge, PlayerId, Refusal, Snapshot,
};

use crate::Card;
use crate::stage::{progress, shared};

/// The most players whose doings are each put into words.
const MOST_TOLD: usize = 4;

/// What has happened since the last moment, and how things stand.
pub struct Moment<'a> {
    pub(crate) events: &'a [Event],
    pub(crate) game: &'a Snapshot,
    /// The menu that is up.
    pub(crate) card: Option<&'a Card>,
    pub(crate) language: &'static Language,
    /// Whether the player has asked for the score.
    pub(crate) wants_status: bool,
}

/// How much is said. Each says what those before it do.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Detail {
    /// The menus, lives and rests: what sounds cannot say.
    State,
    /// Also the cues, in a word each. A screen reader queues what it is given, and must keep up.
    Brief,
    /// Everything, for a transcript.
    Full,
}

pub(crate) struct Narrator {
    detail: Detail,
    card: Option<Card>,
    /// The help on keys that was last given. Once is enough.
    keys: Vec<String>,
    /// For each player, the last cue that was announced and whether it was open.
    announced: Vec<(Option<PlayerId>, u64, bool)>,
    /// With one switch, the answers that were last on offer.
    offered: Vec<(Option<PlayerId>, Direction)>,
}

impl Narrator {
    pub(crate) fn new(detail: Detail) -> Self {
        Self { detail, card: None, keys: Vec::new(), announced: Vec::new(), offered: Vec::new() }
    }

    /// The lines that are new at this moment.
    pub(crate) fn tell(&mut self, moment: &Moment) -> Vec<String> {
        let Moment { game, language, .. } = *moment;
        // Players who are in step have one cue between them.
        let for_all = game.is_in_step.then(|| shared::snapshot(game));
        let to = |player: Option<PlayerId>, line: String| match player
            .filter(|_| game.players.len() > 1)
        {
            Some(player) => format!("{}: {line}", game.name_of(player)),
            None => line,
        };
        // No voice could keep up with a class.
        let is_told = |event: &&Event| {
            event.player.is_none() || self.detail == Detail::Full || game.players.len() <= MOST_TOLD
        };
        let events = moment
            .events
            .iter()
            .filter(is_told)
            .filter_map(|event| Some(to(event.player, self.event(event, moment)?)));
        let soonest = |player| game.cues.iter().find(|cue| cue.player == player);
        let mut asked: Vec<_> = match &for_all {
            Some(shared) => Vec::from_iter(shared.cue().map(|cue| (None, cue))),
            None => (0..game.players.len() as PlayerId)
                .filter_map(|player| Some((Some(player), soonest(player)?)))
                .collect(),
        };
        asked.retain(|(_, cue)| {
            moment.card.is_none() && !game.players[usize::from(cue.player)].is_stand_in
        });
        let cues = asked
            .iter()
            .filter_map(|&(player, cue)| Some(to(player, self.cue(player, cue, game, language)?)));
        let players = (0..game.players.len() as PlayerId).filter(|_| moment.wants_status);
        let statuses = players
            .map(|viewer| to(Some(viewer), status(&Snapshot { viewer, ..game.clone() }, language)));
        let mut lines: Vec<_> = events.chain(cues).chain(statuses).collect();
        // After a pause the player needs to hear the way again.
        self.announced =
            asked.iter().map(|&(player, cue)| (player, cue.id, cue.opens_in <= 0.0)).collect();
        self.offered.clear();
        for &(player, cue) in &asked {
            self.offered.extend(on_offer(cue, game).map(|choice| (player, choice.side)));
        }
        if self.card.as_ref() != moment.card {
            let before = std::mem::replace(&mut self.card, moment.card.cloned());
            lines.extend(
                moment
                    .card
                    .into_iter()
                    .flat_map(|card| self.read_out(card, before.as_ref(), language)),
            );
        }
        lines
    }

    fn event(&self, event: &Event, Moment { game, language, .. }: &Moment) -> Option<String> {
        let slip = |id| (self.detail >= Detail::Brief).then(|| language.get(id) + ".");
        Some(match event.kind {
            EventKind::CountdownTick { remaining } => remaining.to_string(),
            EventKind::GameStarted | EventKind::Continued => language.get("go"),
            EventKind::TurnSucceeded { forced: false, .. } => {
                let progress = progress::words(
                    &Snapshot { viewer: event.player?, ..(*game).clone() },
                    language,
                );
                let counts = game.gauges.iter().any(|gauge| gauge.name == Gauge::REPETITIONS);
                let good = language.get("good");
                match self.detail {
                    Detail::Full if progress.is_empty() => {
                        format!("{good} {}", metres(event.distance?, language))
                    }
                    Detail::Full => format!("{good} {}.", progress.join(", ")),
                    _ if counts => format!("{}.", progress.first()?),
                    _ => return None,
                }
            }
            EventKind::TurnRefused { reason: Refusal::Early, .. } => slip("plugin-too-early")?,
            EventKind::TurnRefused { reason: Refusal::WrongWay, .. } => slip("plugin-wrong-way")?,
            EventKind::TurnRefused { reason: Refusal::CoolingDown, .. } => {
                slip("plugin-hands-off")?
            }
            EventKind::Scored { .. } | EventKind::ObstacleCleared { .. }
                if self.detail == Detail::Full =>
            {
                language.get("good")
            }
            EventKind::PlayerFailed | EventKind::PlayerHurt => {
                match game.players.get(usize::from(event.player?))?.lives {
                    None | Some(0) => language.get("missed"),
                    Some(lives) => language.fill("missed-lives", [("count", lives.into())]),
                }
            }
            EventKind::RestStarted { seconds } => {
                language.fill("rest-started", [("count", seconds.round().into())])
            }
            EventKind::RestEnded => language.get("rest-ended"),
            EventKind::CountdownStarted { .. }
                if game.gauge(Gauge::FLYOVER).is_some() && !game.preferences.one_switch =>
            {
                language.get("plugin-roles")
            }
            EventKind::RoleClaimed { .. } => {
                game.phrase(game.players.get(usize::from(event.player?))?.role.as_ref()?).into()
            }
            EventKind::CheckpointReached { .. } => language.get("call-checkpoint"),
            EventKind::TrapSprung => language.get("plugin-trap"),
            EventKind::TrapEnded { is_won: true } => language.get("good"),
            EventKind::WayLost { .. } => language.get("plugin-try-again"),
            EventKind::GateOpened { .. } => language.get("call-gate"),
            EventKind::WeaponDrawn { by, .. } if game.player().holds == Some(by.into()) => {
                language.name_of(&game.player().weapon.as_ref()?.name)
            }
            EventKind::ReloadStarted { by } if game.player().holds == Some(by.into()) => {
                slip("plugin-reload")?
            }
            EventKind::ModeChanged { is_commanding } => {
                language.get(if is_commanding { "plugin-command" } else { "go" })
            }
            EventKind::OutOfAmmo => language.get("plugin-no-ammo"),
            _ => return None,
        })
    }

    fn cue(
        &self,
        player: Option<PlayerId>,
        cue: &Cue,
        game: &Snapshot,
        language: &Language,
    ) -> Option<String> {
        let was = |is_open| self.announced.contains(&(player, cue.id, is_open));
        if let Some(question) = cue.question.as_ref().filter(|_| !was(false) && !was(true)) {
            // No tone can say these, so every detail has them.
            let answer = |choice: &Choice| match game.phrase(&choice.side.label()) {
                side if side == choice.label => format!("{side}."),
                side => format!("{side}: {}.", choice.label),
            };
            let answers: Vec<_> = cue.choices.iter().map(answer).collect();
            return Some(format!(
                "{}. {}",
                question.words.trim_end_matches(['.', '?']),
                answers.join(" ")
            ));
        }
        if let Some(choice) = on_offer(cue, game) {
            let is_new = !self.offered.contains(&(player, choice.side));
            return is_new.then(|| format!("{}?", choice.label));
        }
        if self.detail == Detail::State || was(cue.opens_in <= 0.0) {
            return None;
        }
        let way = || ("way", cue.label().into());
        Some(match (cue.is_open(), self.detail) {
            _ if let Some(line) = bearing(cue, language) => line,
            _ if cue.forbids() => game.phrase("STOP").into(),
            (true, _) if cue.question.is_some() => language.get("now"),
            (true, Detail::Brief) if was(false) => language.get("now"),
            (true, _) => language.fill("way-now", [("way", cue.label().to_lowercase().into())]),
            _ if cue.opens_in >= cue.closes_in => return None,
            (false, Detail::Brief) => cue.label(),
            _ => {
                language.fill("way-in", [way(), ("seconds", format!("{:.1}", cue.opens_in).into())])
            }
        })
    }

    /// What is new on a card, ending with the item that a press would take.
    fn read_out(&mut self, card: &Card, before: Option<&Card>, language: &Language) -> Vec<String> {
        let before = before.filter(|before| before.heading == card.heading);
        let mut lines = Vec::from_iter(before.is_none().then(|| card.heading.clone()));
        let is_new = |line: &&String| before.is_none_or(|before| !before.lines.contains(line));
        lines.extend(card.lines.iter().filter(is_new).cloned());
        if self.keys != card.keys && !card.keys.is_empty() {
            self.keys.clone_from(&card.keys);
            lines.extend_from_slice(&card.keys);
        }
        let marked = |card: &Card| card.items.get(card.marked).cloned();
        if let Some(item) =
            marked(card).filter(|item| before.and_then(marked).as_ref() != Some(item))
        {
            let place = [("number", (card.marked + 1).into()), ("all", card.items.len().into())];
            lines.push(language.fill("item-of", place.into_iter().chain([("item", item.into())])));
        }
        lines
    }
}

/// The answer that a press of the one switch would take now.
fn on_offer<'a>(cue: &'a Cue, game: &Snapshot) -> Option<&'a Choice> {
    let is_scanned =
        game.preferences.one_switch && cue.question.is_some() && !cue.decoys.is_empty();
    cue.choices.first().filter(|_| is_scanned && cue.is_open())
}

/// A cue's way with its bearing and distance, if it has them.
fn bearing(cue: &Cue, language: &Language) -> Option<String> {
    let (degrees, metres) =
        cue.choices.first().and_then(|choice| choice.bearing.zip(choice.distance))?;
    Some(match cue.kind {
        CueKind::Steer => language.fill(
            "way-bearing",
            [
                ("way", cue.label().into()),
                ("degrees", degrees.abs().round().into()),
                ("metres", metres.round().into()),
            ],
        ),
        _ => cue.label(),
    })
}

fn metres(distance: f64, language: &Language) -> String {
    language.fill("metres-run", [("count", distance.floor().into())])
}

fn status(game: &Snapshot, language: &Language) -> String {
    let lives = game.player().lives.map(|lives| language.fill("lives", [("count", lives.into())]));
    let progress = progress::words(game, language).into_iter().map(|words| words + ".");
    let points = || language.fill("points", [("points", game.player().score.floor().into())]) + ".";
    [if game.counts_points { points() } else { metres(game.player().score, language) }]
        .into_iter()
        .chain(lives)
        .chain(progress)
        .chain(
            game.gauge(Gauge::HEALTH)
                .map(|health| language.fill("health", [("number", health.value.ceil().into())])),
        )
        .chain(
            game.gauge(Gauge::AMMO)
                .map(|ammo| language.fill("ammo", [("number", ammo.value.into())])),
        )
        .chain(game.cue().and_then(|cue| bearing(cue, language)))
        .collect::<Vec<_>>()
        .join(" ")
}
